#include "core/files.h"
#include "core/image_file.h"
#include "support/scenes.h"
#include "support/sprites.h"
#include "support/suite.h"

#include <QImageWriter>
#include <QTemporaryDir>
#include <QTest>

namespace pixelaula::testing {

class ImageFileTest : public QObject {
    Q_OBJECT

private slots:
    /// Red, white and all but white in 16-bit RGB, with a gamma of 2.5 and white as transparent.
    void keepsTheTransparentColourOfADeepPng()
    {
        const QByteArray png = QByteArray::fromBase64(
            "iVBORw0KGgoAAAANSUhEUgAAAAMAAAABEAIAAADEEl+gAAAABGdBTUEAA9CQ+FSITwAAAAZ0Uk5T////////"
            "nr1LMgAAABNJREFUeJxjOHGCAQj+Q8A/EAEAaRgNhC5dqDwAAAAASUVORK5CYII=");
        QCOMPARE(spriteText(PixelBuffer(decodePng(png))), "r_w");
    }

    void turnsAPhotoUprightWhateverItIsCalled()
    {
        const QTemporaryDir folder;
        {
            QImageWriter writer(folder.filePath("photo.png"), "jpeg");
            writer.setTransformation(QImageIOHandler::TransformationRotate90);
            QVERIFY(writer.write(spriteFrom("rrr").image()));
        }
        QCOMPARE(readImage(folder.filePath("photo.png")).size(), QSize(1, 3));
    }

    void refusesAHugePictureFromItsHeader()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("huge.ppm"), "P6 9000 9000 255 ");
        QVERIFY(errorOf([&] { readImage(folder.filePath("huge.ppm")); }).contains("64 megapixels"));
    }
};

const bool imageFileSuite = addSuite<ImageFileTest>();

} // namespace pixelaula::testing

#include "image_file_test.moc"
