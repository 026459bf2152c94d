// All the hand-ins in a folder and its subfolders, whatever their names.
#pragma once

#include "classroom/assignments/hand_in.h"

namespace pixelaula {

struct HandInFile {
    QString name; ///< From the folder.
    HandIn handIn;
};

struct HandInFolder {
    /// The assignment that most of them answer. Empty if there are none.
    [[nodiscard]] QString commonestAssignment() const;
    /// Each student's latest for that assignment, in the order of the class's list. The others go
    /// into `problems`.
    void keepOnlyThoseFor(const Walkthrough& assignment);

    std::vector<HandInFile> files;
    QMap<QString, QString> assignments; ///< The paths of any teacher's copies among them, by id.
    QStringList problems;
};

/// Throws Error only if there is no such folder.
HandInFolder readHandIns(const QString& folder, const Progress& progress = {});

} // namespace pixelaula
