#include "classroom/articles/glossary.h"

#include "classroom/articles/article.h"
#include "core/files.h"
#include "core/language.h"
#include "core/numbers.h"

#include <QRegularExpression>

namespace pixelaula {

std::vector<GlossaryTerm> loadGlossary(const QString& language)
{
    static const QRegularExpression entry(R"(## \[(.+)\]\(term:(\w+)\)\s+((?:.+\n?)+))");
    const QString file =
        QString::fromUtf8(readFile(builtInArticlePath("glossary", language))).remove('\r');
    std::vector<GlossaryTerm> terms;
    for (const QRegularExpressionMatch& match : entry.globalMatch(file)) {
        terms.push_back({match.captured(2), match.captured(1), match.captured(3).trimmed()});
    }
    return terms;
}

QString glossaryMarkdown(const QString& language, const QString& id)
{
    QMap<QString, QStringList> otherNames;
    for (const QString& other : availableLanguages()) {
        for (const GlossaryTerm& term :
             other == language ? std::vector<GlossaryTerm>() : loadGlossary(other)) {
            otherNames[term.id] << other + ": " + term.name;
        }
    }
    std::vector<GlossaryTerm> terms = loadGlossary(language);
    std::ranges::sort(terms, {}, [](const GlossaryTerm& term) {
        return term.name.normalized(QString::NormalizationForm_D).toLower();
    });
    QString markdown;
    for (const GlossaryTerm& term : terms) {
        if (id.isEmpty() || term.id == id) {
            markdown += "**" + term.name + "** · *" + otherNames[term.id].join(" · ") + "*  \n" +
                        withRegionalDecimals(term.meaning) + "\n\n";
        }
    }
    return markdown;
}

} // namespace pixelaula
