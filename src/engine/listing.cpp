#include "engine/listing.h"

#include "core/json.h"
#include "engine/source_lines.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace pixelaula {
namespace {

bool isAllComment(const ListingLine& line)
{
    return !line.comment.isEmpty() && line.code.trimmed().isEmpty();
}

ListingLine splitComment(const QString& text, int number)
{
    static const QRegularExpression comment(R"(^((?:[^"/]|"[^"]*"|/(?!/))*)//[/<]* ?(.*)$)");
    const QRegularExpressionMatch match = comment.match(text);
    return match.hasMatch() ? ListingLine{match.captured(1), match.captured(2), number}
                            : ListingLine{text, {}, number};
}

void append(Listing& listing, ListingLine line)
{
    static const QRegularExpression argument(
        R"(,\s*(Trace& )?trace\b(?=[,)])|(?<=\()(Trace& )?trace(?=\)))");
    const QString code = line.code.trimmed();
    const bool isBlank = code.isEmpty() && line.comment.isEmpty();
    if (listing.empty()) {
        listing.assign(isBlank ? 0 : 1, line);
        return;
    }
    ListingLine& last = listing.back();
    const bool lastIsBlank = last.code.isEmpty() && last.comment.isEmpty();
    if (isBlank && (lastIsBlank || last.code.endsWith('{'))) {
        return;
    }
    if (code.startsWith('}') && lastIsBlank) {
        listing.pop_back();
        append(listing, line);
    } else if (code == "}" && last.code.trimmed() == "} else {") {
        // That branch only reported a step.
        last.code = line.code;
    } else if (isAllComment(line) && isAllComment(last) && line.code == last.code) {
        last.comment += " " + line.comment;
    } else if (last.code.endsWith(',') && ("," + line.code).indexOf(argument) == 0) {
        // The trace was wrapped onto a line of its own.
        last.code.append(line.code).remove(argument);
    } else {
        line.code.remove(argument);
        listing.push_back(line);
    }
}

struct Definition {
    QString name;
    Listing::const_iterator first;
    Listing::const_iterator end;
};

std::vector<Definition> definitionsIn(const Listing& listing)
{
    static const QRegularExpression head(R"(^\s*(?!return\b|else\b)[\w\[][^=(]*?(\w+)\()");
    static const QRegularExpression control(R"(^\s*(if|for|while|switch)\b)");
    static const QRegularExpression oneLiner(R"(\)( const)?( override)? \{ .*; \}\s*$)");
    std::vector<Definition> found;
    for (auto line = listing.begin(); line != listing.end(); ++line) {
        const QRegularExpressionMatch match = head.match(line->code);
        if (!match.hasMatch() || line->code.contains(control)) {
            continue;
        }
        const QString indent(indentOf(line->code), ' ');
        auto last = line;
        if (!line->code.contains(oneLiner)) {
            // A definition's brace has a line of its own, before any semicolon.
            last = std::find_if(line, listing.end(), [&](const ListingLine& each) {
                return each.code == indent + '{' || each.code.trimmed().endsWith(';');
            });
            if (last == listing.end() || last->code != indent + '{') {
                continue;
            }
            last = std::ranges::find(last, listing.end(), indent + '}', &ListingLine::code);
        }
        auto first = line;
        while (first != listing.begin() &&
               (isAllComment(first[-1]) || first[-1].code.trimmed().startsWith("template"))) {
            --first;
        }
        if (last != listing.end()) {
            found.push_back({match.captured(1), first, std::next(last)});
            line = last;
        }
    }
    return found;
}

} // namespace

const QStringList& listedFiles()
{
    static const QStringList files = [] {
        QStringList all;
        for (QDirIterator it(":/src", QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
            all << it.next().mid(2);
        }
        all.sort();
        return all;
    }();
    return files;
}

bool isRuleFile(const QString& file)
{
    return file.contains("/rules/");
}

Listing listingOf(const QString& file)
{
    static const QRegularExpression boilerplate(
        R"(^(#include|#pragma|namespace\b|using namespace\b|\} // namespace))");
    const QStringList source = sourceLines(file);
    Listing listing;
    for (int i = 0; i < source.size(); ++i) {
        if (startsReport(source[i])) {
            i = statementEnd(source, i);
        } else if (!source[i].contains(boilerplate)) {
            append(listing, splitComment(source[i], i + 1));
        }
    }
    if (!listing.empty() && listing.back().code.isEmpty() && listing.back().comment.isEmpty()) {
        listing.pop_back();
    }
    return listing;
}

Listing listingOf(const QString& file, const QString& function)
{
    const Listing whole = listingOf(file);
    for (const auto& [name, first, end] : definitionsIn(whole)) {
        if (name == function) {
            return {first, end};
        }
    }
    return {};
}

Listing listingOf(const TypedRule& rule)
{
    constexpr int mostLines = 40;
    Listing listing{{.comment = Text("Code", "Your rule:").toString()}};
    for (const QString& line : rule.text().split('\n', Qt::SkipEmptyParts).mid(0, mostLines)) {
        listing.push_back({.code = line.trimmed()});
    }
    return listing;
}

QStringList functionsIn(const QString& file)
{
    const Listing whole = listingOf(file);
    QStringList names;
    for (const Definition& definition : definitionsIn(whole)) {
        names << definition.name;
    }
    return names;
}

Listing ruleNamed(const QString& function, const QString& file)
{
    static const QMultiHash<QString, QString> filesDefining = [] {
        QMultiHash<QString, QString> files;
        for (const QString& each : listedFiles()) {
            for (const QString& name : isRuleFile(each) ? functionsIn(each) : QStringList()) {
                files.insert(name, each);
            }
        }
        return files;
    }();
    QString found;
    for (const QString& candidate : filesDefining.values(function)) {
        const bool isOwn = QFileInfo(candidate).path() == QFileInfo(file).path();
        if (isOwn || (found.isEmpty() && !candidate.startsWith("src/lessons/"))) {
            found = candidate;
        }
    }
    return listingOf(found, function);
}

bool isFormula(const Listing& function)
{
    return std::ranges::any_of(function, [](const ListingLine& line) {
        return line.number == 0 || line.code.contains("(auto ") ||
               (line.code.contains("(Number ") && !line.code.contains("named("));
    });
}

QString translatedComment(const QString& comment, const QString& language)
{
    static const QJsonObject all = json::parseFolder(":/comments");
    return all[comment][language].toString(comment);
}

QStringList shownLines(const ListingLine& line, const QString& language, int columns)
{
    const QString indent(indentOf(line.code) / 2, ' ');
    const QString code = line.code.trimmed();
    const QString comment = translatedComment(line.comment, language);
    if (comment.isEmpty()) {
        return {code.isEmpty() ? QString() : indent + code};
    }
    if (const QString one = indent + code + " // " + comment;
        !code.isEmpty() && one.size() <= columns) {
        return {one};
    }
    QStringList lines;
    for (const QString& word : comment.split(' ')) {
        if (lines.isEmpty() || lines.last().size() + 1 + word.size() > columns) {
            lines << indent + "//";
        }
        lines.last() += " " + word;
    }
    return code.isEmpty() ? lines : lines << indent + code;
}

} // namespace pixelaula
