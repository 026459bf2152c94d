// A student's work in the user's folder: one scene file, with a small picture, for each run.
#pragma once

#include "core/progress.h"
#include "engine/lesson.h"

#include <QDateTime>

namespace pixelaula {

/// Where a run was made. Only the student's own scene comes back at the next start.
enum class WorkKind { Own, Visit };

/// No two windows share one, so neither can write over the other's work.
class WorkFile {
public:
    // Of each kind, in each lesson.
    static constexpr int mostKept = 100;
    static constexpr qint64 mostBytes = 100 << 20;
    static constexpr QSize pictureSize{160, 110};

    /// It stays with the student who is working now.
    WorkFile(const QString& lesson, WorkKind kind);
    /// The first call names the file, and removes the oldest if there are too many. Throws Error.
    void write(const Scene& scene, const QImage& canvas);

private:
    QString m_folder;
    WorkKind m_kind;
    QString m_path;
};

struct KeptWork {
    [[nodiscard]] QString picturePath() const;

    QString path;
    WorkKind kind;
    QDateTime time;
};

/// The newest first.
std::vector<KeptWork> keptWork(const QString& lesson);

struct LastWork {
    std::optional<Scene> scene;
    bool visitIsNewer = false;
    QStringList problems; ///< One for each damaged file that was set aside on the way.
};

/// The student's newest own scene that can be read.
LastWork readLastWork(const Lesson& lesson, const Progress& progress);

} // namespace pixelaula
