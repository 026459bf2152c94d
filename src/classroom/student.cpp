#include "classroom/student.h"

#include "classroom/user_folder.h"
#include "core/files.h"
#include "core/json.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>

namespace pixelaula {
namespace {

QString folderOf(const Student& student)
{
    return student.isNamed()
               ? "students/" +
                     QCryptographicHash::hash(student.key().toUtf8(), QCryptographicHash::Sha1)
                         .toHex()
                         .left(12) +
                     '/'
               : QString();
}

QString currentFolder()
{
    static const QRegularExpression fit("^students/[0-9a-f]+/$");
    const QString folder = userSettings().value("student").toString();
    return folder.contains(fit) && QFile::exists(userPath(folder + "student.json")) ? folder
                                                                                    : QString();
}

Student studentIn(const QString& folder)
{
    try {
        return studentFromJson(json::parse(readFile(userPath(folder + "student.json"))));
    } catch (const Error&) {
        // Typing the name again finds the same folder.
        return {};
    }
}

/// With its digits widened, so that 9 sorts before 10.
QString sortable(const QString& words)
{
    static const QRegularExpression piece(R"(\d+|\D)");
    QString wide;
    for (const QRegularExpressionMatch& match :
         piece.globalMatch(words.normalized(QString::NormalizationForm_D).toCaseFolded())) {
        const QChar first = match.captured().front();
        wide += first.isDigit() ? match.captured().rightJustified(9, '0')
                                : (first.isMark() ? QString() : match.captured());
    }
    return wide;
}

} // namespace

QString Student::key() const
{
    const QString roll = rollNumberOf(*this) > 0 ? QString::number(rollNumberOf(*this)) : number;
    return QStringList{name.simplified(), group.simplified().remove(' '), roll}
        .join('\n')
        .normalized(QString::NormalizationForm_C)
        .toCaseFolded();
}

QString Student::toString() const
{
    QStringList parts{name, group, number};
    parts.removeAll(QString());
    return parts.join(" · ");
}

bool Student::comesBefore(const Student& other) const
{
    if (group != other.group && sortable(group) != sortable(other.group)) {
        return sortable(group) < sortable(other.group);
    }
    return sortable(number) + '\n' + sortable(name) <
           sortable(other.number) + '\n' + sortable(other.name);
}

int rollNumberOf(const Student& student)
{
    return std::max(0, student.number.toInt());
}

Student studentFromJson(const QJsonObject& object)
{
    const auto field = [&](const char* name, const QJsonValue& value) {
        return (value.isDouble() ? QString::number(value.toDouble()) : json::text(value, name))
            .simplified()
            .left(Student::longestField)
            .trimmed();
    };
    const Student student{field("name", object["name"]),
                          field("group", json::optional(object, "group", "")),
                          field("number", json::optional(object, "number", ""))};
    if (!student.isNamed()) {
        throw Error(Text("Homework", "the student has no name"));
    }
    return student;
}

QJsonObject studentToJson(const Student& student)
{
    return {{"name", student.name}, {"group", student.group}, {"number", student.number}};
}

std::vector<Student> knownStudents()
{
    std::vector<Student> students;
    for (const QString& folder :
         QDir(userPath("students")).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const Student student = studentIn("students/" + folder + '/'); student.isNamed()) {
            students.push_back(student);
        }
    }
    std::ranges::sort(students, &Student::comesBefore);
    return students;
}

Student currentStudent()
{
    return currentFolder().isEmpty() ? Student() : studentIn(currentFolder());
}

void setCurrentStudent(const Student& student, bool takesUnnamedWork)
{
    const QString folder = folderOf(student);
    if (student.isNamed()) {
        writeFile(writableUserPath(folder + "student.json"),
                  QJsonDocument(studentToJson(student)).toJson());
    }
    if (takesUnnamedWork) {
        const QDir unnamed(userPath(""));
        QFile::copy(unnamed.filePath("progress.json"), userPath(folder + "progress.json"));
        for (QDirIterator files(userPath("work"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            QFile::copy(path, writableUserPath(folder + unnamed.relativeFilePath(path)));
        }
    }
    userSettings().setValue("student", folder);
}

QString studentPath(const QString& relative)
{
    return userPath(currentFolder() + relative);
}

} // namespace pixelaula
