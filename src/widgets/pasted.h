// What was pasted or dropped: files, or else a picture.
#pragma once

#include <QImage>
#include <QMimeData>
#include <QUrl>

namespace pixelaula {

struct Pasted {
    static Pasted from(const QMimeData& data)
    {
        Pasted pasted;
        for (const QUrl& url : data.urls()) {
            if (url.isLocalFile()) {
                pasted.paths << url.toLocalFile();
            }
        }
        // A file manager may send the file's icon along.
        pasted.image = pasted.paths.isEmpty() ? qvariant_cast<QImage>(data.imageData()) : QImage();
        return pasted;
    }

    QStringList paths;
    QImage image;
};

} // namespace pixelaula
