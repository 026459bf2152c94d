#include "lesson/listing.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace pixelaula {

Listing listingOf(const QString& file)
{
    static const QRegularExpression boilerplate(
        R"(^(#include|#pragma|namespace\b|\} // namespace))");
    static const QRegularExpression report(R"(^\s*trace\.(report|announce)\()");
    static const QRegularExpression argument(
        R"(,\s*(Trace& )?trace\b(?=[,)])|(?<=\()(Trace& )?trace(?=\)))");

    QFile source(QDir::cleanPath(":/" + file));
    if (!source.fileName().startsWith(":/src/") ||
        !source.open(QIODevice::ReadOnly | QIODevice::Text)) {
        return {};
    }
    Listing listing;
    bool inReport = false;
    int number = 0;
    for (QString line : QString::fromUtf8(source.readAll()).split('\n')) {
        ++number;
        inReport = inReport || line.contains(report);
        const bool extraBlank =
            line.isEmpty() && (listing.empty() || listing.back().text.isEmpty());
        if (inReport || extraBlank || line.contains(boilerplate)) {
            inReport = inReport && !line.endsWith(';');
        } else if (!listing.empty() && listing.back().text.endsWith(',') &&
                   ("," + line).indexOf(argument) == 0) {
            // The trace was wrapped onto a line of its own.
            listing.back().text.append(line).remove(argument);
        } else {
            listing.push_back({line.remove(argument), number});
        }
    }
    return listing;
}

Listing listingOf(const QString& file, const QString& function)
{
    const QRegularExpression opening(R"(^(?!//)\S.*\b)" + QRegularExpression::escape(function) +
                                     R"(\()");
    const Listing whole = listingOf(file);
    const auto first = std::ranges::find_if(
        whole, [&](const ListingLine& line) { return line.text.contains(opening); });
    const auto last = std::ranges::find(first, whole.end(), "}", &ListingLine::text);
    return last == whole.end() ? Listing() : Listing(first, std::next(last));
}

size_t lineBeforeReport(const Listing& listing, int sourceLine)
{
    size_t found = 0;
    for (size_t i = 0; i < listing.size() && listing[i].number <= sourceLine; ++i) {
        const QString code = listing[i].text.trimmed();
        if (code.size() > 1 && !code.startsWith("//")) {
            found = i;
        }
    }
    return found;
}

} // namespace pixelaula
