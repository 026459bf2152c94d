// A lesson's article: plain Markdown, whose link targets tie it to the lesson.
#pragma once

#include "engine/lesson.h"
#include "engine/listing.h"

#include <QMap>

namespace pixelaula {

/// A link target such as `param:hardness`.
struct Link {
    enum class Kind { Param, Value, Try, Step, Term, Figure, Formula, Table, Code, Web, Unknown };

    static Link parse(const QString& target);
    /// Whether it is written as an image, and takes a paragraph of its own.
    [[nodiscard]] bool isBlock() const { return kind >= Kind::Figure && kind <= Kind::Code; }
    /// For Kind::Code.
    [[nodiscard]] Listing listing() const;
    bool operator==(const Link&) const = default;

    Kind kind;
    QString name;
};

struct Section {
    /// The name in its "Try it" link, which also chooses the formulas in view.
    [[nodiscard]] QString id() const;

    QString title;
    QString markdown;
    std::vector<Link> links;
    QString language; ///< For the comments in its code.
};

struct Article {
    std::vector<Section> sections; ///< The introduction is the first.
    QString problem;               ///< Why the teacher's own copy is not the one shown.
};

/// Throws an Error that gives the line.
Article parseArticle(const QByteArray& bytes, const Lesson& lesson);
/// The teacher's own copy if there is a sound one; otherwise the built-in article.
Article loadArticle(const Lesson& lesson, const QString& language);

/// A line that ends in `<!-- built-in: edge hp -->` holds only for those rules as they are built
/// in. This puts aside each whose rule is among `replaced`, and says so.
Article withOwnRules(Article article, const Lesson& lesson, const QStringList& replaced);

QString ownArticlePath(const Lesson& lesson, const QString& language);
/// Puts a copy of the built-in article there, unless there is one already.
void makeOwnArticle(const Lesson& lesson, const QString& language);

/// The built-in file of that name in that language, or in English if it has not been translated.
QString builtInArticlePath(const QString& name, const QString& language);
/// What each "Try it" sets up.
QMap<QString, Setup> sectionSetups(const Lesson& lesson);

} // namespace pixelaula
