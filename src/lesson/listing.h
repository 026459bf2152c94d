// The project's own source, as a student reads it: with the tracing taken out.
#pragma once

#include <QString>

#include <vector>

namespace pixelaula {

struct ListingLine {
    QString text;
    int number; ///< In the source file.
};

using Listing = std::vector<ListingLine>;

/// `file` is relative to the repository. Empty if it is not built in.
Listing listingOf(const QString& file);
/// One function of the file, or nothing if it has none of that name.
Listing listingOf(const QString& file, const QString& function);

/// The index of the line that a report on that line of the source tells of.
size_t lineBeforeReport(const Listing& listing, int sourceLine);

} // namespace pixelaula
