#include "classroom/work_files.h"

#include "classroom/student.h"
#include "classroom/user_folder.h"
#include "core/error.h"
#include "core/files.h"
#include "core/image_file.h"
#include "engine/scene_check.h"

#include <QDir>
#include <QUuid>

namespace pixelaula {
namespace {

constexpr auto visitEnding = "-visit.pixelaula";

/// The names start with a count, because the clocks of two computers that share a stick may
/// disagree by years.
QString newWorkPath(const QString& folder, WorkKind kind, const std::vector<KeptWork>& kept)
{
    const qint64 last =
        kept.empty() ? 0 : QFileInfo(kept.front().path).fileName().section('-', 0, 0).toLongLong();
    return folder + QString("/%1-%2%3")
                        .arg(last + 1, 8, 10, QChar('0'))
                        .arg(QUuid::createUuid().toString(QUuid::Id128).left(6),
                             kind == WorkKind::Visit ? visitEnding : ".pixelaula");
}

std::vector<KeptWork> workIn(const QString& folder)
{
    std::vector<KeptWork> kept;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"[0-9]*-*.pixelaula"}, QDir::Files,
                                                            QDir::Name | QDir::Reversed)) {
        kept.push_back({file.filePath(),
                        file.fileName().endsWith(visitEnding) ? WorkKind::Visit : WorkKind::Own,
                        file.lastModified()});
    }
    return kept;
}

} // namespace

WorkFile::WorkFile(const QString& lesson, WorkKind kind)
    : m_folder(studentPath("work/" + lesson)), m_kind(kind)
{
}

void WorkFile::write(const Scene& scene, const QImage& canvas)
{
    std::vector<KeptWork> older;
    if (m_path.isEmpty()) {
        older = workIn(m_folder);
        m_path = newWorkPath(m_folder, m_kind, older);
    }
    const QSize size = canvas.size().scaled(pictureSize, Qt::KeepAspectRatio).expandedTo({1, 1});
    writeFiles({{writableUserPath(m_path), serializeScene(scene)},
                {KeptWork{m_path}.picturePath(), encodePng(canvas.scaled(size))}});
    int count = 1;
    qint64 bytes = 0;
    std::erase_if(older, [this](const KeptWork& work) { return work.kind != m_kind; });
    for (const KeptWork& work : older) {
        bytes += QFileInfo(work.path).size();
        if (++count > mostKept || bytes > mostBytes) {
            QFile::remove(work.path);
            QFile::remove(work.picturePath());
        }
    }
}

QString KeptWork::picturePath() const
{
    return path.section('.', 0, -2) + ".png";
}

std::vector<KeptWork> keptWork(const QString& lesson)
{
    return workIn(studentPath("work/" + lesson));
}

LastWork readLastWork(const Lesson& lesson, const Progress& progress)
{
    LastWork last;
    for (const KeptWork& work : keptWork(lesson.id)) {
        if (work.kind == WorkKind::Visit) {
            last.visitIsNewer = true;
            continue;
        }
        try {
            Scene scene = parseScene(readFile(work.path), progress);
            checkScene(lessonNamed({&lesson}, scene.lesson), scene);
            last.scene = std::move(scene);
            break;
        } catch (const Error& error) {
            last.problems << setAside(work.path, error);
        }
    }
    return last;
}

} // namespace pixelaula
