#include "widgets/art/page_editor.h"

#include "core/error.h"
#include "core/image_file.h"
#include "ui_page_editor.h"
#include "widgets/art/page_picture.h"
#include "widgets/play/gestures.h"
#include "widgets/tasks.h"
#include "widgets/theme.h"

namespace pixelaula {
namespace {

/// The art with the picture filling the page, and the whole picture where there is that choice.
struct PageSource {
    Art art;
    QImage whole;
};

class PageEditor : public QDialog {
public:
    PageEditor(QWidget* parent, const Lesson& lesson, Scene scene, PageSource source);

    [[nodiscard]] const Art& art() const { return m_scene.art; }
    void reject() override;

private:
    /// The lesson judges each change. One that it refuses is explained, and not made.
    void change(const atlas::PageElements& elements, int selected);
    void edit(const atlas::PageElements& elements, int selected);
    void travel(Travel way);
    void refresh(const QStringList& labels);
    void add();
    void remove();
    void markAsImage(bool isImage);

    Ui::PageEditor m_ui;
    const Lesson& m_lesson;
    Scene m_scene;
    PageSource m_source;
    atlas::PageElements m_elements;
    UndoHistory<atlas::PageElements> m_history;
    int m_selected = -1;
};

PageEditor::PageEditor(QWidget* parent, const Lesson& lesson, Scene scene, PageSource source)
    : QDialog(parent), m_lesson(lesson), m_scene(std::move(scene)), m_source(std::move(source))
{
    m_ui.setupUi(this);
    m_ui.view->setMinimumSize(m_source.art.image.size() + QSize(8, 8));
    m_ui.list->setFixedWidth(scaled(210));
    m_ui.whole->setVisible(!m_source.whole.isNull());
    m_ui.buttons->button(QDialogButtonBox::Ok)->setProperty("role", "primary");
    resizeWithText(*this, {990, 570});

    connect(m_ui.view, &PageView::edited, this, &PageEditor::edit);
    connect(m_ui.list, &QListWidget::currentRowChanged, this,
            [this](int row) { change(m_elements, row); });
    connect(m_ui.whole, &QCheckBox::clicked, this, [this] { change(m_elements, m_selected); });
    connect(m_ui.isImage, &QCheckBox::clicked, this, &PageEditor::markAsImage);
    connect(m_ui.add, &QPushButton::clicked, this, &PageEditor::add);
    connect(m_ui.remove, &QPushButton::clicked, this, &PageEditor::remove);
    connect(m_ui.buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    addAction(QString(), Qt::Key_Insert, this, &PageEditor::add);
    addAction(QString(), QKeySequence::Delete, this, &PageEditor::remove);
    for (const Travel way : {Travel::Undo, Travel::Redo}) {
        addAction(QString(), this, [this, way] { travel(way); })->setShortcuts(keysFor(way));
    }

    change(atlas::pageElementsOf(m_source.art.layout, m_source.art.image.size()), -1);
    m_ui.view->setFocus();
}

void PageEditor::change(const atlas::PageElements& elements, int selected)
{
    Scene changed = m_scene;
    changed.art = {m_ui.whole->isChecked() ? m_source.whole : m_source.art.image,
                   atlas::pageLayoutOf(elements)};
    try {
        const QStringList labels = m_lesson.page(*startWorld(m_lesson, changed)).labels;
        m_scene = changed;
        m_elements = elements;
        m_selected = selected;
        refresh(labels);
    } catch (const Error& error) {
        m_ui.problem->setText(Text("PageEditor", "That cannot be done: {reason}.")
                                  .fill({{"reason", error.message()}}));
    }
}

void PageEditor::edit(const atlas::PageElements& elements, int selected)
{
    const atlas::PageElements before = m_elements;
    change(elements, selected);
    if (m_elements != before) {
        m_history.record(before, QString::number(currentGesture()));
    }
}

void PageEditor::travel(Travel way)
{
    if (m_history.can(way)) {
        change(m_history.travel(way, m_elements), -1);
    }
}

void PageEditor::refresh(const QStringList& labels)
{
    m_ui.problem->clear();
    m_ui.view->present(art().image, m_elements, labels, m_selected);
    const QSignalBlocker quiet(m_ui.list);
    while (m_ui.list->count() > m_elements.size()) {
        delete m_ui.list->takeItem(m_ui.list->count() - 1);
    }
    for (int i = 0; i < m_elements.size(); ++i) {
        if (i == m_ui.list->count()) {
            m_ui.list->addItem(QString());
        }
        const QRect& rect = m_elements[i].rect;
        m_ui.list->item(i)->setText(QString("%1: %2×%3 · %4")
                                        .arg(i + 1)
                                        .arg(rect.width())
                                        .arg(rect.height())
                                        .arg(labels.value(i)));
    }
    m_ui.list->setCurrentRow(m_selected);
    m_ui.remove->setEnabled(m_selected >= 0);
    m_ui.isImage->setEnabled(m_selected >= 0);
    m_ui.isImage->setChecked(m_selected >= 0 && m_elements[m_selected].isImage);
}

void PageEditor::add()
{
    // Each starts a little farther on, so that it does not hide the one before.
    const QSize size = art().image.size() / 5;
    const int count = static_cast<int>(m_elements.size());
    const QPoint corner = QPoint(size.width(), size.height()) * (1 + count % 8 / 3.0);
    edit(m_elements + atlas::PageElements{{{corner, size}}}, count);
    m_ui.view->setFocus();
}

void PageEditor::remove()
{
    if (m_selected >= 0) {
        atlas::PageElements elements = m_elements;
        elements.removeAt(m_selected);
        edit(elements, std::min(m_selected, static_cast<int>(elements.size()) - 1));
    }
}

void PageEditor::markAsImage(bool isImage)
{
    atlas::PageElements elements = m_elements;
    elements[m_selected].isImage = isImage;
    edit(elements, m_selected);
}

void PageEditor::reject()
{
    if (m_elements == atlas::pageElementsOf(m_source.art.layout, m_source.art.image.size())) {
        return QDialog::reject();
    }
    confirm(this, Text("PageEditor", "Discard your changes to the elements?").toString(),
            Text("PageEditor", "Discard"), [this] { done(Rejected); });
}

} // namespace

void editPage(QWidget* parent, const Lesson& lesson, const Scene& scene, const QImage& picture,
              const std::function<void(const Art&)>& then)
{
    const auto prepare = [&lesson, scene, picture](const Progress& progress) -> PageSource {
        const std::unique_ptr<World> world = startWorld(lesson, scene);
        if (picture.isNull()) {
            return {lesson.page(*world).art};
        }
        checkImageSize(picture.width(), picture.height());
        const QImage filled = reduceToPage(picture, world->canvasSize(), PageFit::Fill);
        progress.update(1, 2);
        const QImage whole = reduceToPage(picture, world->canvasSize(), PageFit::Whole);
        return {{filled, atlas::pageLayoutOf({})}, whole == filled ? QImage() : whole};
    };
    runTask(parent, Text("PageEditor", "Preparing the picture…"), prepare,
            [parent, &lesson, scene, then](const PageSource& source) {
                auto* editor = new PageEditor(parent, lesson, scene, source);
                openDialog(editor, [editor, then] { then(editor->art()); });
            });
}

} // namespace pixelaula
