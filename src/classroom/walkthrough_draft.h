// A walkthrough that is being edited: undo, saving, and a copy that survives a crash.
#pragma once

#include "classroom/walkthrough.h"

#include <QLockFile>

namespace pixelaula {

class WalkthroughDraft {
public:
    /// `path` is the file that it came from, if any.
    explicit WalkthroughDraft(Walkthrough saved, QString path = {});
    /// The unsaved work of a program that has died, if there is any. That of a copy which is still
    /// running is left alone.
    static std::unique_ptr<WalkthroughDraft> recover(const Catalog& catalog);

    [[nodiscard]] const Walkthrough& walkthrough() const { return m_versions[m_current]; }
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isModified() const { return walkthrough() != m_saved; }

    /// Changes in a row with the same non-empty `field`, such as typing, are undone together.
    void change(Walkthrough changed, const QString& field = {});
    [[nodiscard]] bool canUndo() const { return m_current > 0; }
    [[nodiscard]] bool canRedo() const { return m_current + 1 < m_versions.size(); }
    void undo();
    void redo();

    /// These two throw Error when they cannot write.
    void save(const QString& path);
    void keepSafeCopy();
    /// The user has chosen to let the unsaved work go.
    void discardSafeCopy();

private:
    std::vector<Walkthrough> m_versions;
    size_t m_current = 0;
    QString m_lastField;
    Walkthrough m_saved;
    QString m_path;
    QString m_safeCopy;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace pixelaula
