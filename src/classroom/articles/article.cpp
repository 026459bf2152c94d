#include "classroom/articles/article.h"

#include "classroom/articles/glossary.h"
#include "classroom/user_folder.h"
#include "core/error.h"
#include "core/files.h"
#include "core/json.h"
#include "core/platform/storage.h"
#include "engine/tick.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace pixelaula {
namespace {

const QRegularExpression& builtInMarker()
{
    static const QRegularExpression marker(R"( *<!-- built-in: ([\w ]+) -->\s*$)");
    return marker;
}

/// Knows every name that an article about one lesson may use.
class LinkChecker {
public:
    explicit LinkChecker(const Lesson& lesson)
        : m_lesson(lesson), m_facts(lesson.facts(*startWorld(lesson, openingScene(lesson)))),
          m_setups(sectionSetups(lesson)), m_terms(loadGlossary("en"))
    {
    }

    [[nodiscard]] bool resolves(const Link& link) const
    {
        switch (link.kind) {
        case Link::Kind::Param:
            return findById(m_lesson.parameters, link.name) != nullptr;
        case Link::Kind::Value:
            return m_facts.find(link.name) != nullptr;
        case Link::Kind::Try:
            return m_setups.contains(link.name);
        case Link::Kind::Step:
            return link.name == handOver.id ||
                   std::ranges::count(m_lesson.operations, link.name, &Step::id) > 0;
        case Link::Kind::Term:
            return findById(m_terms, link.name) != nullptr;
        case Link::Kind::Figure:
            return findById(m_lesson.illustrations, link.name) != nullptr;
        case Link::Kind::Formula:
            return findById(m_lesson.formulas, link.name) != nullptr;
        case Link::Kind::Table: {
            const Overlay* overlay = findById(m_lesson.overlays, link.name);
            return overlay != nullptr && overlay->table;
        }
        case Link::Kind::Code:
            return !link.listing().empty();
        default:
            return link.kind == Link::Kind::Web;
        }
    }

private:
    const Lesson& m_lesson;
    Variables m_facts;
    QMap<QString, Setup> m_setups;
    std::vector<GlossaryTerm> m_terms;
};

/// One tag that is not closed would make Qt drop the rest of the article without a word.
void checkTags(QString prose)
{
    static const QRegularExpression script(R"(<(su[bp])>[^<]*</\1>)");
    static const QRegularExpression tag(R"((?<!\\)<(?!https?:)[A-Za-z/!?][^\s>]*>?)");
    if (const QRegularExpressionMatch match = tag.match(prose.remove(script)); match.hasMatch()) {
        throw Error(Text("Article", "{tag} cannot be shown; remove it, or put it between ` signs"),
                    {{"tag", match.captured()}});
    }
}

void readProse(QString line, const LinkChecker& checker, Section& section)
{
    static const QRegularExpression codeSpan("`[^`]*`");
    static const QRegularExpression linkPattern(R"((!?)\[([^\]]*)\]\(([^)\s]*)\))");
    line.remove(builtInMarker()).replace(codeSpan, "code");
    checkTags(line);
    for (const QRegularExpressionMatch& match : linkPattern.globalMatch(line)) {
        const Link link = Link::parse(match.captured(3));
        if (!checker.resolves(link) || link.isBlock() != (match.capturedLength(1) > 0)) {
            throw Error(Text("Article", "the link {link} leads to nothing in this lesson"),
                        {{"link", match.captured()}});
        }
        if (match.captured(2).trimmed().isEmpty() ||
            (link.isBlock() && match.captured() != line.trimmed())) {
            throw Error(Text("Article", "{link} needs words in its square brackets, and a picture "
                                        "needs a line of its own"),
                        {{"link", match.captured()}});
        }
        section.links.push_back(link);
    }
}

QString lineName(int number)
{
    return Text("Article", "line {number}").fill({{"number", number}});
}

} // namespace

Link Link::parse(const QString& target)
{
    static const QStringList schemes{"param",  "value",   "try",   "step", "term",
                                     "figure", "formula", "table", "code"};
    const QString scheme = target.section(':', 0, 0);
    if (scheme == "http" || scheme == "https") {
        return {Kind::Web, target};
    }
    const qsizetype index = schemes.indexOf(scheme);
    return {index < 0 ? Kind::Unknown : static_cast<Kind>(index), target.section(':', 1)};
}

Listing Link::listing() const
{
    const QString file = name.section('#', 0, 0);
    const QString function = name.section('#', 1);
    if (Listing listing = listingOf(file, function); !listing.empty()) {
        return listing;
    }
    // A teacher's copy may name code by where it was, and what it was called, in an earlier
    // release.
    static const QJsonObject moved = json::parseFolder(":/articles/moved_code");
    const QJsonValue now = moved[file][function];
    if (now.isNull()) {
        return {{.comment = Text("Article", "The program no longer has the function {name}.")
                                .fill({{"name", function}})}};
    }
    return listingOf(now.toString().section('#', 0, 0), now.toString().section('#', 1));
}

QString Section::id() const
{
    const auto found = std::ranges::find(links, Link::Kind::Try, &Link::kind);
    return found == links.end() ? QString() : found->name;
}

Article withOwnRules(Article article, const Lesson& lesson, const QStringList& replaced)
{
    static const QRegularExpression formulaLine(R"(^ *!\[.*\]\(formula:(\w+)\) *$)");
    for (Section& section : article.sections) {
        QStringList lines;
        QStringList told;
        for (QString line : section.markdown.split('\n')) {
            QStringList rules = builtInMarker().match(line).captured(1).split(' ');
            rules.removeIf([&](const QString& id) { return !replaced.contains(id); });
            line.remove(builtInMarker());
            if (const QString id = formulaLine.match(line).captured(1); replaced.contains(id)) {
                lines << "![" + Text("Article", "Your own rule.").toString() + "](formula:" + id +
                             ")";
            } else if (rules.isEmpty()) {
                lines << line;
            } else if (!told.contains(rules.first())) {
                told << rules.first();
                const Text note =
                    Text("Article", "You have replaced the rule “{title}”. What is said here about "
                                    "the built-in one comes back when you restore it.");
                lines << "\n*" +
                             note.fill(
                                 {{"title",
                                   findById(lesson.formulas, rules.first())->title.toString()}}) +
                             "*\n";
            }
        }
        section.markdown = lines.join('\n');
    }
    return article;
}

Article parseArticle(const QByteArray& bytes, const Lesson& lesson)
{
    const LinkChecker checker(lesson);
    Article article{.sections = {Section()}};
    QTextStream stream(bytes);
    int fenceLine = 0;
    for (int number = 1; !stream.atEnd(); ++number) {
        const QString line = stream.readLine();
        if (fenceLine == 0 && line.startsWith("## ")) {
            article.sections.emplace_back();
        }
        Section& section = article.sections.back();
        within([number] { return lineName(number); },
               [&] {
                   if (line.contains(QChar::ReplacementCharacter)) {
                       throw Error(
                           Text("Article",
                                "a letter here is not in UTF-8; save the file again as UTF-8"));
                   }
                   if (line.trimmed().startsWith("```")) {
                       fenceLine = fenceLine == 0 ? number : 0;
                   } else if (fenceLine == 0) {
                       readProse(line, checker, section);
                   }
               });
        if (fenceLine == 0 && section.title.isEmpty() && line.startsWith('#')) {
            section.title = line.section(' ', 1).trimmed();
        }
        section.markdown += line + '\n';
    }
    if (fenceLine != 0) {
        throw Error(lineName(fenceLine) + ": " +
                    Text("Article", "this code block has no closing ```").toString());
    }
    if (article.sections.front().title.isEmpty()) {
        throw Error(lineName(1) + ": " +
                    Text("Article", "an article starts with “# ” and its title").toString());
    }
    return article;
}

Article loadArticle(const Lesson& lesson, const QString& language)
{
    const auto read = [&](const QString& path) {
        Article article =
            within(shownPath(path), [&] { return parseArticle(readFile(path), lesson); });
        for (Section& section : article.sections) {
            section.language = language;
        }
        return article;
    };
    QString problem;
    if (const QString own = ownArticlePath(lesson, language); QFileInfo::exists(own)) {
        try {
            return read(own);
        } catch (const Error& error) {
            problem = error.message();
        }
    }
    return {read(builtInArticlePath(lesson.id, language)).sections, problem};
}

QString ownArticlePath(const Lesson& lesson, const QString& language)
{
    return userPath("articles/" + language + "/" + lesson.id + ".md");
}

void makeOwnArticle(const Lesson& lesson, const QString& language)
{
    const QString path = ownArticlePath(lesson, language);
    if (!QFileInfo::exists(path)) {
        writeFile(writableUserPath(path), readFile(builtInArticlePath(lesson.id, language)));
    }
}

QString builtInArticlePath(const QString& name, const QString& language)
{
    const QString pattern = ":/articles/%1/" + name + ".md";
    return pattern.arg(QFileInfo::exists(pattern.arg(language)) ? language : "en");
}

QMap<QString, Setup> sectionSetups(const Lesson& lesson)
{
    const QString path = ":/articles/setups/" + lesson.id + ".json";
    const QJsonObject file = QFileInfo::exists(path) ? json::parse(readFile(path)) : QJsonObject();
    ImageTable images;
    QMap<QString, Setup> setups;
    for (const QString& name : file.keys()) {
        setups[name] = setupFromJson(file[name].toObject(), images);
        setups[name].takesOwnArt = file[name]["ownArt"].toBool();
    }
    return setups;
}

} // namespace pixelaula
