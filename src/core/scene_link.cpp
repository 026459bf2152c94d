#include "core/scene_link.h"

#include "core/error.h"
#include "core/files.h"

#include <QtEndian>

namespace pixelaula {
namespace {

constexpr QLatin1String sceneMarker("#scene=");
constexpr auto linkAlphabet = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
constexpr int longestLink = 30'000;

} // namespace

QString linkTo(const QString& address, const QByteArray& sceneFile)
{
    const QString link = address + sceneMarker + qCompress(sceneFile, 9).toBase64(linkAlphabet);
    if (link.size() > longestLink) {
        throw Error(
            Text("Files", "This scene is too large for a link. Save it, and send the file."));
    }
    return link;
}

bool isSceneLink(const QString& link)
{
    return link.contains(sceneMarker);
}

QByteArray sceneFileIn(const QString& link)
{
    const QByteArray packed = QByteArray::fromBase64(
        link.section(sceneMarker, 1).left(longestLink).toLatin1(), linkAlphabet);
    if (packed.size() > qsizetype{sizeof(quint32)}) {
        // Its size comes first.
        checkFileSize(qFromBigEndian<quint32>(packed.constData()));
        if (QByteArray file = qUncompress(packed); !file.isEmpty()) {
            return file;
        }
    }
    throw Error(Text("Files", "This link is damaged or cut short. Ask for it again."));
}

} // namespace pixelaula
