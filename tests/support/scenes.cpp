#include "support/scenes.h"

#include "classroom/articles/article.h"
#include "engine/scene_check.h"
#include "lessons/catalog.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTest>

namespace pixelaula::testing {

const Lesson& lessonOf(const QString& id)
{
    return lessonNamed(allLessons(), id);
}

Timeline runScene(QByteArray json)
{
    const Scene scene = parseScene(json.replace('\'', '"').insert(1, "\"version\": 1,"));
    return {lessonOf(scene.lesson), scene};
}

Timeline playAtRandom(const Lesson& lesson, const Scene& start, Random random, int ticks)
{
    Timeline timeline(lesson, start);
    Keys keys;
    while (timeline.ticks() < ticks) {
        if (random.chance(0.2)) {
            keys = {random.chance(0.3), random.chance(0.3), random.chance(0.4), random.chance(0.2),
                    false};
        }
        keys.action = random.chance(0.3);
        Events input = lesson.steer(timeline.world(), keys);
        if (random.chance(0.05)) {
            const QSize size = timeline.canvas().size();
            const double x = random.unit() * size.width();
            const double y = random.unit() * size.height();
            const QString tool = lesson.tools.empty() ? QString() : random.pick(lesson.tools).id;
            std::ranges::move(lesson.point(timeline.world(), {{x, y}, false, tool}),
                              std::back_inserter(input));
        }
        timeline.advance(input);
    }
    return timeline;
}

std::vector<Scene> scenesOf(const Lesson& lesson)
{
    std::vector<Scene> scenes{openingScene(lesson)};
    for (const Setup& setup : sectionSetups(lesson)) {
        checkSetup(lesson, setup);
        scenes.push_back(setup.scene);
    }
    return scenes;
}

void addLessonRows()
{
    QTest::addColumn<QString>("id");
    for (const Lesson* lesson : allLessons()) {
        QTest::newRow(qPrintable(lesson->id)) << lesson->id;
    }
}

QString errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

Outcome runProgram(const QStringList& arguments)
{
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/pixelaula", arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace pixelaula::testing
