#include "classroom/practice/progress_store.h"

#include "classroom/student.h"
#include "classroom/user_folder.h"
#include "core/error.h"
#include "core/files.h"
#include "core/platform/storage.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

namespace pixelaula {
namespace {

constexpr auto progressName = "progress.json";
constexpr auto damagedProgressName = "progress-damaged.json";

} // namespace

ProgressStore::ProgressStore() : m_folder(QDir(studentPath("")).absolutePath() + '/')
{
    refresh();
}

QString ProgressStore::troubleText() const
{
    const auto naming = [this](const Text& text, const char* name) {
        return text.fill({{"file", shownPath(m_folder + name)}});
    };
    switch (m_trouble) {
    case Trouble::Damaged:
        return naming(Text("Practice", "The progress file was damaged, so a new one was started. "
                                       "The old one is kept as {file}"),
                      damagedProgressName);
    case Trouble::Newer:
        return naming(Text("Practice", "Progress is not being saved, because a newer version of "
                                       "Pixelaula wrote {file}"),
                      progressName);
    case Trouble::Unsaved:
        return naming(Text("Practice", "Save a result sheet before you close the window, because "
                                       "progress cannot be written to {file}"),
                      progressName);
    default:
        return {};
    }
}

void ProgressStore::refresh()
{
    try {
        if (!m_waiting.empty()) {
            saveWaitingChanges();
        } else if (const std::optional<Results> saved = readOrSetAside()) {
            m_results = *saved;
        }
    } catch (const Error&) {
        m_trouble = Trouble::Unsaved;
    }
}

void ProgressStore::apply(Change change)
{
    change(m_results);
    m_waiting.push_back(std::move(change));
    refresh();
}

void ProgressStore::clear()
{
    apply([](Results& results) { results = {.sets = results.sets}; });
    QFile::remove(m_folder + damagedProgressName);
}

std::optional<Results> ProgressStore::readOrSetAside()
{
    const QString path = m_folder + progressName;
    if (!QFile::exists(path)) {
        return Results();
    }
    const QByteArray bytes = readFile(path);
    try {
        std::optional<Results> saved = parseResults(bytes);
        if (!saved) {
            m_trouble = Trouble::Newer;
        }
        return saved;
    } catch (const Error&) {
        writeFile(m_folder + damagedProgressName, bytes);
        m_trouble = Trouble::Damaged;
        return Results();
    }
}

void ProgressStore::saveWaitingChanges()
{
    const QString path = writableUserPath(m_folder + progressName);
    QLockFile lock(path + ".lock");
    m_trouble = lock.tryLock() ? Trouble::None : Trouble::Unsaved;
    std::optional<Results> saved = lock.isLocked() ? readOrSetAside() : std::nullopt;
    if (saved) {
        for (const Change& change : m_waiting) {
            change(*saved);
        }
        writeFile(path, serializeResults(*saved));
        m_results = *saved;
        m_waiting.clear();
    }
}

} // namespace pixelaula
