#include "classroom/assignments/hand_in_folder.h"

#include "core/error.h"
#include "core/files.h"
#include "core/json.h"
#include "core/platform/storage.h"

#include <QDir>
#include <QDirIterator>

namespace pixelaula {
namespace {

void readInto(HandInFolder& found, const QString& path, const QString& name)
{
    constexpr Text otherKind = Text("Homework", "this is not a hand-in");
    const QByteArray bytes = readFile(path);
    if (!path.contains(".pixelaula") && !bytes.left(16).contains('{')) {
        throw Error(otherKind);
    }
    const QJsonObject document = within(
        [] { return Text("Homework", "this file is damaged, so ask for it again").toString(); },
        [&] { return json::parse(bytes); });
    checkVersion(document);
    if (isHandIn(document)) {
        found.files.push_back({name, handInFromJson(document)});
    } else if (isWalkthrough(document) && document["forStudents"].toBool()) {
        throw Error(Text("Homework", "this is the assignment itself, with nobody's answers"));
    } else if (isWalkthrough(document) && document.contains("id")) {
        found.assignments[document["id"].toString()] = path;
    } else {
        throw Error(otherKind);
    }
}

} // namespace

HandInFolder readHandIns(const QString& folder, const Progress& progress)
{
    if (!QFileInfo(folder).isDir()) {
        throw Error(shownPath(folder) + ": " +
                    Text("Files", "the folder does not exist").toString());
    }
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        progress.update(0, 1);
        // The table of marks is often saved beside them.
        if (const QString path = files.next(); !path.endsWith(".csv", Qt::CaseInsensitive)) {
            paths << path;
        }
    }
    paths.sort();
    HandInFolder found;
    for (int done = 0; const QString& path : paths) {
        progress.update(done++, static_cast<double>(paths.size()));
        const QString name = QDir(folder).relativeFilePath(path);
        try {
            within(name, [&] { readInto(found, path, name); });
        } catch (const Error& error) {
            found.problems << error.message();
        }
    }
    return found;
}

QString HandInFolder::commonestAssignment() const
{
    QMap<QString, int> counts;
    for (const HandInFile& file : files) {
        ++counts[file.handIn.assignment];
    }
    return counts.isEmpty() ? QString() : std::max_element(counts.begin(), counts.end()).key();
}

void HandInFolder::keepOnlyThoseFor(const Walkthrough& assignment)
{
    const std::vector<const Stop*> asking = assignment.askingStops();
    const auto belongs = [&](const HandIn& handIn) {
        // A file that began as a copy of last week's has its id, but none of its tasks.
        return handIn.assignment == assignment.id &&
               (handIn.answers.isEmpty() || std::ranges::any_of(asking, [&](const Stop* stop) {
                    return handIn.answers.contains(stop->task->key);
                }));
    };
    std::ranges::stable_sort(files, std::greater(),
                             [](const HandInFile& file) { return file.handIn.time; });
    QHash<QString, QString> latest;
    QHash<QString, QString> places;
    std::vector<HandInFile> kept;
    for (const HandInFile& file : files) {
        const Student& student = file.handIn.student;
        const QString place = student.key().section('\n', 1);
        const auto note = [&](const Text& text, const QString& other) {
            problems << file.name + ": " + text.fill({{"name", student.name}, {"other", other}});
        };
        if (!belongs(file.handIn)) {
            note(Text("Homework", "{name} answers another assignment: “{other}”"),
                 file.handIn.title);
        } else if (latest.contains(student.key())) {
            note(Text("Homework",
                      "{name} handed in more than once; {other} is marked, as the latest"),
                 latest[student.key()]);
        } else {
            if (!student.number.isEmpty() && places.contains(place)) {
                note(Text("Homework", "{name} has the same group and number as {other}, and so the "
                                      "same questions"),
                     places[place]);
            }
            latest[student.key()] = file.name;
            places[place] = student.name;
            kept.push_back(file);
        }
    }
    std::ranges::sort(kept, &Student::comesBefore,
                      [](const HandInFile& file) -> const Student& { return file.handIn.student; });
    files = std::move(kept);
}

} // namespace pixelaula
