// Scenes as JSON. Whether a scene suits its lesson is for the lesson to check.
#pragma once

#include "core/progress.h"
#include "core/scene.h"

#include <QHash>

namespace pixelaula {

/// A file's pictures, each held once however many of its scenes use it.
class ImageTable {
public:
    /// `progress` follows each picture that is encoded or decoded.
    explicit ImageTable(const QJsonObject& file = {}, Progress progress = {});

    QString add(const QImage& image);
    QImage get(const QString& key);
    [[nodiscard]] const QJsonObject& toJson() const { return m_encoded; }

private:
    Progress m_progress;
    QJsonObject m_encoded;
    QHash<QString, QImage> m_decoded;
    qint64 m_decodedPixels = 0;
};

/// Parses a scene or walkthrough file, and refuses one from a newer release.
QJsonObject parseDocument(const QByteArray& bytes);
/// That refusal alone, for a file that is parsed already.
void checkVersion(const QJsonObject& document);
/// Adds the version and the pictures. Throws if the result would be too large to open again.
QByteArray serializeDocument(QJsonObject document, const ImageTable& images);

Scene sceneFromJson(const QJsonObject& object, ImageTable& images);
QJsonObject sceneToJson(const Scene& scene, ImageTable& images);

Scene parseScene(const QByteArray& bytes, const Progress& progress = {});
QByteArray serializeScene(const Scene& scene, const Progress& progress = {});

/// "event 3", for errors; `index` counts from 0.
QString eventName(size_t index);

} // namespace pixelaula
