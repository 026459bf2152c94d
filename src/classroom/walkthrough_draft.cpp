#include "classroom/walkthrough_draft.h"

#include "classroom/user_folder.h"
#include "core/files.h"

#include <QDir>
#include <QUuid>

namespace pixelaula {

bool SafeCopy::takeOver(const QString& path)
{
    m_path = path;
    m_lock = std::make_unique<QLockFile>(path + ".lock");
    m_lock->setStaleLockTime(0);
    // Qt cannot tell whether another computer's program has died. But the system knows whether
    // anyone holds the lock file, and while someone does, it cannot be removed.
    return m_lock->tryLock() || (m_lock->removeStaleLockFile() && m_lock->tryLock());
}

void SafeCopy::write(const Walkthrough& walkthrough)
{
    if (m_path.isEmpty()) {
        takeOver(writableUserPath("drafts/" + QUuid::createUuid().toString(QUuid::Id128) +
                                  ".pixelaula"));
    }
    writeFile(writableUserPath(m_path), serializeWalkthrough(walkthrough));
}

void SafeCopy::remove()
{
    if (!m_path.isEmpty()) {
        QFile::remove(std::exchange(m_path, {}));
    }
    m_lock.reset();
}

Orphans findOrphans(const Catalog& catalog)
{
    Orphans orphans;
    for (const QFileInfo& file :
         QDir(userPath("drafts")).entryInfoList({"*.pixelaula"}, QDir::Files, QDir::Time)) {
        if (const auto copy = std::make_shared<SafeCopy>(); copy->takeOver(file.filePath())) {
            try {
                const QJsonObject document = parseDocument(readFile(file.filePath()));
                orphans.found.push_back({walkthroughFromJson(document, catalog), copy});
            } catch (const Error& error) {
                orphans.problems << setAside(file.filePath(), error);
            }
        }
    }
    return orphans;
}

WalkthroughDraft::WalkthroughDraft(Keeper& keeper, Walkthrough saved, QString path)
    : m_keeper(keeper), m_walkthrough(saved), m_saved(std::move(saved)), m_path(std::move(path))
{
}

WalkthroughDraft::WalkthroughDraft(Keeper& keeper, Orphan orphan)
    : m_keeper(keeper), m_walkthrough(std::move(orphan.walkthrough)), m_copy(std::move(orphan.copy))
{
}

void WalkthroughDraft::change(Walkthrough changed, const QString& field)
{
    if (changed != m_walkthrough) {
        // A ready assignment that is changed is another one, and gets other numbers.
        if (!changed.askingStops().empty() && (changed.id.isEmpty() || isReadyId(changed.id))) {
            changed.id = newKey();
        }
        m_history.record(std::exchange(m_walkthrough, std::move(changed)), field);
        keepSafeCopy();
    }
}

void WalkthroughDraft::travel(Travel way)
{
    m_walkthrough = m_history.travel(way, std::move(m_walkthrough));
    keepSafeCopy();
}

void WalkthroughDraft::noteSaved(Walkthrough saved, const QString& path)
{
    m_saved = std::move(saved);
    m_path = path;
    keepSafeCopy();
}

void WalkthroughDraft::keepSafeCopy()
{
    if (!isModified()) {
        return discardSafeCopy();
    }
    if (!m_copy) {
        m_copy = std::make_shared<SafeCopy>();
    }
    m_keeper.keep(m_copy.get(),
                  [copy = m_copy, walkthrough = m_walkthrough] { copy->write(walkthrough); });
}

void WalkthroughDraft::discardSafeCopy()
{
    if (const std::shared_ptr<SafeCopy> copy = std::exchange(m_copy, nullptr)) {
        m_keeper.keep(copy.get(), [copy] { copy->remove(); });
    }
}

} // namespace pixelaula
