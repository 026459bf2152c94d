// The terms that the articles share, with their meanings.
#pragma once

#include <QString>

#include <vector>

namespace pixelaula {

struct GlossaryTerm {
    QString id;
    QString name;
    QString meaning; ///< Markdown.
};

std::vector<GlossaryTerm> loadGlossary(const QString& language);

/// Markdown for one term or, with no id, for all: each with its name in the other languages.
QString glossaryMarkdown(const QString& language, const QString& id = {});

} // namespace pixelaula
