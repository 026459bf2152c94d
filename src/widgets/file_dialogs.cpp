// Saving. The dialogs themselves are in platform/.
#include "widgets/file_dialogs.h"

#include "core/files.h"
#include "core/platform/storage.h"
#include "widgets/tasks.h"

#include <QLabel>
#include <QRegularExpression>
#include <QTimer>

namespace pixelaula {

void showNote(QWidget* window, const QString& words)
{
    delete window->findChild<QLabel*>("saved", Qt::FindDirectChildrenOnly);
    auto* note = new QLabel(words, window);
    note->setObjectName("saved");
    note->setTextFormat(Qt::PlainText);
    note->setProperty("role", "hint");
    note->setAttribute(Qt::WA_TransparentForMouseEvents);
    note->setWordWrap(note->sizeHint().width() > window->width());
    note->setMaximumWidth(window->width());
    note->adjustSize();
    note->move((window->width() - note->width()) / 2, window->height() - 2 * note->height());
    note->show();
    QTimer::singleShot(std::chrono::seconds(4), note, &QObject::deleteLater);
}

QString fileNameFrom(const QString& words, const QString& suffix)
{
    static const QRegularExpression forbidden(R"([\\/:*?"<>|¿\p{Cc}]|^\.|\.$)");
    return words.simplified().left(80).remove(forbidden).simplified() + suffix;
}

void saveBytes(QWidget* parent, const QString& path, const MakeBytes& make, const Then& done,
               const Worker::Failed& failed)
{
    const auto write = [path, make](const Progress& progress) {
        const QString name = shownPath(path);
        writeFiles({{path, within(name, [&] { return make(progress); })}}, progress);
    };
    runTask(parent, Text("Files", "Saving…"), write, Then([window = parent->window(), path, done] {
                showNote(window, Text("Files", "Saved: {name}").fill({{"name", shownPath(path)}}));
                if (done) {
                    done();
                }
            }),
            failed);
}

} // namespace pixelaula
