#include "classroom/walkthrough_draft.h"

#include "classroom/user_folder.h"
#include "core/error.h"
#include "core/files.h"

#include <QDir>
#include <QUuid>

namespace pixelaula {
namespace {

/// Null while a running program holds it.
std::unique_ptr<QLockFile> lockFor(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

WalkthroughDraft::WalkthroughDraft(Walkthrough saved, QString path)
    : m_versions{saved}, m_saved(std::move(saved)), m_path(std::move(path))
{
}

std::unique_ptr<WalkthroughDraft> WalkthroughDraft::recover(const Catalog& catalog)
{
    for (const QFileInfo& file :
         QDir(userPath("drafts")).entryInfoList({"*.pixelaula"}, QDir::Files, QDir::Time)) {
        if (std::unique_ptr<QLockFile> lock = lockFor(file.filePath())) {
            auto draft = std::make_unique<WalkthroughDraft>(within(file.filePath(), [&] {
                return walkthroughFromJson(parseDocument(readFile(file.filePath())), catalog);
            }));
            draft->m_saved = {};
            draft->m_safeCopy = file.filePath();
            draft->m_lock = std::move(lock);
            return draft;
        }
    }
    return nullptr;
}

void WalkthroughDraft::change(Walkthrough changed, const QString& field)
{
    if (changed == walkthrough()) {
        return;
    }
    m_current += field.isEmpty() || field != m_lastField ? 1 : 0;
    m_versions.resize(m_current);
    m_versions.push_back(std::move(changed));
    m_lastField = field;
}

void WalkthroughDraft::undo()
{
    m_current -= canUndo() ? 1 : 0;
    m_lastField.clear();
}

void WalkthroughDraft::redo()
{
    m_current += canRedo() ? 1 : 0;
    m_lastField.clear();
}

void WalkthroughDraft::save(const QString& path)
{
    writeFile(path, within(path, [&] { return serializeWalkthrough(walkthrough()); }));
    m_saved = walkthrough();
    m_path = path;
    discardSafeCopy();
}

void WalkthroughDraft::keepSafeCopy()
{
    if (!isModified()) {
        discardSafeCopy();
        return;
    }
    if (m_safeCopy.isEmpty()) {
        m_safeCopy =
            writableUserPath("drafts/" + QUuid::createUuid().toString(QUuid::Id128) + ".pixelaula");
        m_lock = lockFor(m_safeCopy);
    }
    writeFile(m_safeCopy, serializeWalkthrough(walkthrough()));
}

void WalkthroughDraft::discardSafeCopy()
{
    if (!m_safeCopy.isEmpty()) {
        QFile::remove(std::exchange(m_safeCopy, {}));
    }
    m_lock.reset();
}

} // namespace pixelaula
