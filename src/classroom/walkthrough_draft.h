// A walkthrough that is being edited: undo, and a copy that survives a crash.
#pragma once

#include "classroom/keeper.h"
#include "classroom/walkthrough.h"
#include "core/undo_history.h"

#include <QLockFile>

namespace pixelaula {

/// A file in the user's folder, locked for as long as this program looks after it.
class SafeCopy {
public:
    /// Throws Error.
    void write(const Walkthrough& walkthrough);
    void remove();
    /// Returns false if a program that is still running looks after that file.
    bool takeOver(const QString& path);

private:
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

/// Work that a program left unsaved when it died.
struct Orphan {
    Walkthrough walkthrough;
    std::shared_ptr<SafeCopy> copy;
};

struct Orphans {
    std::vector<Orphan> found; ///< The newest first.
    QStringList problems;      ///< One for each damaged file, which has been set aside.
};

Orphans findOrphans(const Catalog& catalog);

class WalkthroughDraft {
public:
    /// `path` is the file that it came from, if any.
    WalkthroughDraft(Keeper& keeper, Walkthrough saved, QString path = {});
    WalkthroughDraft(Keeper& keeper, Orphan orphan);

    [[nodiscard]] const Walkthrough& walkthrough() const { return m_walkthrough; }
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isModified() const { return m_walkthrough != m_saved; }

    /// Changes in a row with the same non-empty `field`, such as typing, are undone together.
    void change(Walkthrough changed, const QString& field = {});
    [[nodiscard]] bool can(Travel way) const { return m_history.can(way); }
    void travel(Travel way);

    void noteSaved(Walkthrough saved, const QString& path);
    /// The user has chosen to let the unsaved work go.
    void discardSafeCopy();

private:
    void keepSafeCopy();

    Keeper& m_keeper;
    Walkthrough m_walkthrough;
    UndoHistory<Walkthrough> m_history;
    Walkthrough m_saved;
    QString m_path;
    std::shared_ptr<SafeCopy> m_copy; ///< Null until it is needed. Only the keeper touches it.
};

} // namespace pixelaula
