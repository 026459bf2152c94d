#include "support/readers.h"

#include "atlas/import/import.h"
#include "classroom/articles/article_document.h"
#include "classroom/assignments/marker.h"
#include "classroom/practice/answers.h"
#include "classroom/walkthrough.h"
#include "core/error.h"
#include "core/files.h"
#include "core/formula/javascript.h"
#include "core/image_file.h"
#include "engine/cards.h"
#include "engine/own_rules.h"
#include "engine/scene_check.h"
#include "engine/timeline.h"
#include "engine/typeset.h"
#include "lessons/catalog.h"

#include <QJsonDocument>
#include <QPainter>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace pixelaula::testing {
namespace {

/// Whatever opens must save, and reopen as the same.
template <class Save, class Reopen>
void requireRoundTrip(const Save& save, const Reopen& reopen)
{
    const QByteArray saved = save();
    try {
        if (reopen(saved) != saved) {
            qFatal("It reopens as something else: %s", saved.constData());
        }
    } catch (const Error& error) {
        qFatal("It does not reopen: %s", qPrintable(error.message()));
    }
}

/// Large canvases and long strips are allowed, but one would take the time of a thousand inputs.
bool isSlowToRun(const Scene& scene)
{
    const auto isLarge = [](const QString& id, const QJsonValue& value) {
        static const QMap<QString, double> largest{
            {"width", 512}, {"height", 512}, {"frames", 64}, {"frameSize", 128}};
        return largest.contains(id) && value.toDouble() > largest[id];
    };
    return std::ranges::any_of(scene.params.keys(),
                               [&](const QString& id) { return isLarge(id, scene.params[id]); }) ||
           std::ranges::any_of(scene.events, [&](const Event& event) {
               return isLarge(event.word("param"), event.fields["value"]);
           });
}

} // namespace

void feedScene(const QByteArray& bytes)
{
    constexpr int mostTicks = 40;
    Scene scene = parseScene(bytes);
    const Lesson& lesson = lessonNamed(allLessons(), scene.lesson);
    checkScene(lesson, scene);
    requireRoundTrip([&] { return serializeScene(scene); },
                     [](const QByteArray& saved) { return serializeScene(parseScene(saved)); });
    if (isSlowToRun(scene)) {
        return;
    }
    scene.ticks = std::min(scene.ticks, mostTicks);
    const Timeline timeline(lesson, scene);
    std::ignore = timeline.state();
    std::ignore = lesson.facts(timeline.world());
    if (timeline.step()) {
        std::ignore = sentenceOf(timeline.lesson(), *timeline.step());
    }
}

void feedWalkthrough(const QByteArray& bytes)
{
    const auto read = [](const QByteArray& file) {
        return walkthroughFromJson(parseDocument(file), allLessons());
    };
    const Walkthrough walkthrough = read(bytes);
    requireRoundTrip([&] { return serializeWalkthrough(walkthrough); },
                     [&](const QByteArray& saved) { return serializeWalkthrough(read(saved)); });
    for (const Stop* stop : walkthrough.askingStops()) {
        answerText(questionAt(*stop, lessonNamed(allLessons(), stop->setup.scene.lesson),
                              walkthrough.id, 0));
    }
}

void feedHandIn(const QByteArray& bytes)
{
    static const Walkthrough assignment =
        readAssignment(TESTS_FOLDER "/formats/assignment-2.pixelaula", allLessons());
    static Marker marker(assignment, allLessons());
    const HandIn handIn = handInFromJson(parseDocument(bytes));
    requireRoundTrip([&] { return serializeHandIn(handIn); },
                     [](const QByteArray& saved) {
                         return serializeHandIn(handInFromJson(parseDocument(saved)));
                     });
    for (const Stop* stop : assignment.askingStops()) {
        marker.score(*stop, handIn.student, handIn.answers.value(stop->task->key));
    }
}

void feedAtlas(const QByteArray& bytes)
{
    // An atlas may name a picture anywhere, but a made-up one must not lead out of its folder.
    static const QRegularExpression pathToPicture(R"("image":"[^"]*[/\\])");
    static const QRegularExpression pathInXml(R"(imagePath\s*=\s*("[^"]*|'[^']*)[/\\&])");
    if (QString(QJsonDocument::fromJson(bytes).toJson(QJsonDocument::Compact))
            .contains(pathToPicture) ||
        QString::fromLatin1(bytes).contains(pathInXml)) {
        return;
    }
    static const QTemporaryDir folder;
    if (const QString path = folder.filePath("sheet.png"); !QFile::exists(path)) {
        QImage picture(64, 64, QImage::Format_RGBA8888);
        picture.fill(Qt::red);
        writeFile(path, encodePng(picture));
    }
    // Not writeFile, which waits for the disk each time.
    QFile file(folder.filePath("sheet.json"));
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) < 0) {
        qFatal("%s", qPrintable(file.errorString()));
    }
    if (!bytes.contains("<TextureAtlas") && !bytes.startsWith("GIF8") &&
        !bytes.trimmed().startsWith('{')) {
        return; // Other pictures are read by Qt.
    }
    atlas::readArt({file.fileName()});
}

void feedArticle(const QByteArray& bytes)
{
    const qsizetype firstLineEnd = bytes.indexOf('\n');
    const Lesson& lesson = lessonNamed(allLessons(), bytes.left(firstLineEnd));
    const Article article = parseArticle(bytes.mid(firstLineEnd + 1), lesson);
    const std::unique_ptr<World> world = startWorld(lesson, openingScene(lesson));
    ArticleDocument document(lesson, {article}, *world, {});
    document.follow(*world);
    document.findLoosely("a", 0);

    QImage page(320, 480, QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    document.setTextWidth(page.width());
    document.drawContents(&painter, page.rect());
}

void feedRule(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const QString heading = text.section('\n', 0, 0);
    const Lesson& lesson = lessonNamed(allLessons(), heading.section(' ', 0, 0));
    const RuleSpec& rule = ruleWithId(lesson, heading.section(' ', 1));
    Scene scene = rule.showcase;
    scene.ticks = std::min(scene.ticks, 20) + 2;
    scene.rules = {{rule.id, text.section('\n', 1)}};
    const Timeline timeline(lesson, scene);
    typesetCard(lesson, cardsAt(timeline, {rule.id}).front(), Ground::Light);
    if (const auto typed = rule.load(timeline.world())) {
        JavaScriptWriter().function("rule", typed->shape().inputs, typed->equation());
        for (const Knob& knob : typed->knobs()) {
            std::ignore = knob.turnedTo(1, 0, typed->text());
        }
    }
    if (timeline.ruleTrouble()) {
        std::ignore = timeline.ruleTrouble()->message();
    }
}

} // namespace pixelaula::testing
