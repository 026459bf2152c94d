// A student makes a page in the real dialog, by mouse and by keyboard.
#include "core/maths.h"
#include "core/scene_file.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"
#include "widgets/art/page_editor.h"
#include "widgets/art/page_picture.h"
#include "widgets/art/page_view.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QTest>

namespace pixelaula::testing {

class PageEditorTest : public QObject {
    Q_OBJECT

    QDialog* m_dialog = nullptr;
    PageView* m_view = nullptr;

    static QImage plainPicture(QSize size, const QColor& colour = Qt::red)
    {
        QImage picture(size, QImage::Format_RGBA8888);
        picture.fill(colour);
        return picture;
    }

    /// Does `work` in the dialog, and then presses Enter if it is still open.
    std::optional<Art> edit(const QImage& picture, const std::function<void()>& work)
    {
        std::optional<Art> made;
        const Response use = [&](QDialog& dialog) {
            m_dialog = &dialog;
            m_view = dialog.findChild<PageView*>();
            QVERIFY(QTest::qWaitForWindowActive(m_dialog));
            work();
            if (m_dialog->isVisible()) {
                QTest::keyClick(m_view, Qt::Key_Return);
            }
        };
        answering({use}, [&] {
            editPage(nullptr, lessonOf("crater"), openingScene(lessonOf("crater")), picture,
                     [&](const Art& art) { made = art; });
        });
        return made;
    }

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {})
    {
        const auto place = [this](QPoint pixel) {
            return cellAt(m_view->toWidget().map(centreOf(pixel)));
        };
        QTest::mousePress(m_view, Qt::LeftButton, keys, place(from));
        QTest::mouseMove(m_view, place((from + to) / 2));
        QTest::mouseMove(m_view, place(to));
        QTest::mouseRelease(m_view, Qt::LeftButton, keys, place(to));
    }

    [[nodiscard]] QString row(int index) const
    {
        return m_dialog->findChild<QListWidget*>()->item(index)->text();
    }

private slots:
    void theMouseMakesMovesAndResizes()
    {
        const std::optional<Art> art = edit(plainPicture({4000, 3000}), [this] {
            drag({49, 33}, {10, 20});
            QCOMPARE(row(0), "1: 40×14 · hp 38.9");
            drag({20, 25}, {300, 35});
            drag({100, 100}, {119, 119});
            drag({119, 119}, {129, 124});
            drag({105, 105}, {110, 105}, Qt::ShiftModifier);
        });
        QVERIFY(art);
        QCOMPARE(art->image, plainPicture({240, 135}));
        QCOMPARE(
            atlas::pageElementsOf(art->layout, {240, 135}),
            (atlas::PageElements{{{200, 30, 40, 14}}, {{100, 100, 30, 25}}, {{105, 105, 6, 1}}}));

        Scene scene = openingScene(lessonOf("crater"));
        scene.art = *art;
        Timeline reopened(lessonOf("crater"), parseScene(serializeScene(scene)));
        QCOMPARE(reopened.canvas().image(), art->image);
    }

    void undoTakesBackOneDrag()
    {
        const std::optional<Art> art = edit(plainPicture({240, 135}), [this] {
            drag({10, 20}, {49, 33});
            drag({20, 25}, {120, 35});
            drag({100, 100}, {119, 119});
            for (const Qt::Key key : {Qt::Key_Z, Qt::Key_Z, Qt::Key_Z, Qt::Key_Y}) {
                QTest::keyClick(m_view, key, Qt::ControlModifier);
            }
        });
        QCOMPARE(atlas::pageElementsOf(art->layout, {240, 135}),
                 (atlas::PageElements{{{10, 20, 40, 14}}}));
    }

    void theKeysDoAllOfIt()
    {
        const std::optional<Art> art = edit(plainPicture({64, 64}), [this] {
            QTest::keyClick(m_view, Qt::Key_Insert);
            QTest::keyClick(m_view, Qt::Key_Insert);
            QTest::keyClick(m_view, Qt::Key_Delete);
            QTest::keyClick(m_view, Qt::Key_Right);
            QTest::keyClick(m_view, Qt::Key_Up, Qt::ControlModifier);
            QTest::keyClick(m_view, Qt::Key_Left, Qt::ShiftModifier);
            const QString before = row(0);
            QTest::keyClick(m_dialog->findChild<QCheckBox*>("isImage"), Qt::Key_Space);
            QVERIFY(row(0) != before);
        });
        QCOMPARE(atlas::pageElementsOf(art.value().layout, {240, 135}),
                 (atlas::PageElements{{{49, 17, 47, 27}, true}}));
    }

    void noPictureEditsThePageInUse()
    {
        const std::optional<Art> art = edit({}, [this] {
            QCOMPARE(row(1), "2: 132×70 · hp 81.5, never detaches");
            QTest::keyClick(m_view, Qt::Key_Space);
            QTest::keyClick(m_view, Qt::Key_Delete);
        });
        QCOMPARE(atlas::pageElementsOf(art.value().layout, {240, 135}).size(), 7);
        QCOMPARE(art->image, runScene("{'lesson': 'crater'}").canvas().image());
    }

    void oneElementTooManyIsExplained()
    {
        const std::optional<Art> art = edit({}, [this] {
            for (int i = 0; i < 53; ++i) {
                QTest::keyClick(m_view, Qt::Key_Insert);
            }
            QVERIFY(m_dialog->findChild<QLabel*>("problem")->text().contains("at most 60"));
        });
        QCOMPARE(atlas::pageElementsOf(art.value().layout, {240, 135}).size(), 60);
    }

    void cancellingAsksBeforeWorkIsLost()
    {
        QVERIFY(!edit({}, [this] { QTest::keyClick(m_view, Qt::Key_Escape); }));
        QVERIFY(edit({}, [this] {
            QTest::keyClick(m_view, Qt::Key_Insert);
            QTest::keyClick(m_view, Qt::Key_Escape);
            clicking("Cancel")(*frontDialog());
        }));
    }

    void theWholePictureCanBeKept()
    {
        const std::optional<Art> art = edit(plainPicture({300, 900}), [this] {
            QTest::keyClick(m_dialog->findChild<QCheckBox*>("whole"), Qt::Key_Space);
        });
        QCOMPARE(art.value().image.pixelColor(120, 0), QColor(Qt::red));
        QCOMPARE(art->image.pixelColor(0, 0), QColor(Qt::white));
    }

    void anyShapeBecomesAnOpaquePage()
    {
        for (const QSize size : {QSize(1, 1), QSize(1, 30000), QSize(30000, 1)}) {
            for (const PageFit fit : {PageFit::Fill, PageFit::Whole}) {
                QCOMPARE(reduceToPage(plainPicture(size, Qt::transparent), {240, 135}, fit),
                         plainPicture({240, 135}, Qt::white));
            }
        }
    }
};

const bool pageEditorSuite = addSuite<PageEditorTest>();

} // namespace pixelaula::testing

#include "page_editor_test.moc"
