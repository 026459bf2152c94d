#include "widgets/art/animation_export.h"

#include "atlas/pixels.h"
#include "widgets/art/animation_look.h"
#include "widgets/tasks.h"

#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QUrl>

#include <algorithm>

namespace pixelaula {
namespace {

QString onePathALine(const QStringList& paths)
{
    return QDir::toNativeSeparators(paths.join('\n'));
}

/// The first few frames, small enough for one pixel of padding to show.
atlas::Animation sampleOf(const atlas::Animation& animation)
{
    constexpr size_t frames = 3;
    constexpr QSize largest(48, 48);
    atlas::Animation sample;
    for (size_t i = 0; i < std::min(frames, animation.frames.size()); ++i) {
        const QImage& image = animation.frames[i].pixels.image();
        const QSize size =
            image.size().scaled(largest.boundedTo(image.size()), Qt::KeepAspectRatio);
        sample.frames.push_back({PixelBuffer(image.scaled(size.expandedTo({1, 1})))});
    }
    return sample;
}

} // namespace

AnimationExport::AnimationExport(QWidget* parent, atlas::Animation animation,
                                 QStringList inputFiles)
    : QDialog(parent), m_animation(std::move(animation)), m_inputFiles(std::move(inputFiles))
{
    m_ui.setupUi(this);
    resizeWithText(*this, size());
    showAsPrimary(*m_ui.buttons->button(QDialogButtonBox::Save));
    for (QSpinBox* box : {m_ui.padding, m_ui.extrude}) {
        box->setMaximum(atlas::ExportOptions::widestBorder);
        connect(box, &QSpinBox::valueChanged, this, &AnimationExport::showSheet);
    }
    connect(m_ui.bleed, &QCheckBox::toggled, this, &AnimationExport::showSheet);
    showSheet();
}

atlas::ExportOptions AnimationExport::options() const
{
    return {{m_ui.padding->value(), m_ui.extrude->value()}, m_ui.bleed->isChecked()};
}

void AnimationExport::showSheet()
{
    const auto [spacing, bleed] = options();
    atlas::Sheet sample = atlas::pack(sampleOf(m_animation), spacing, bleed);
    if (bleed) {
        // The bled colours are invisible in the file. Here they show faintly.
        for (Rgba& pixel : atlas::writablePixelsOf(sample.pixels)) {
            pixel.alpha = atlas::isClear(pixel) && pixel != transparent ? 90 : pixel.alpha;
        }
    }
    m_ui.sheet->setPicture(sample.pixels.image(), sample.layout.frames);
    const QSize size = atlas::layOutFrames(m_animation, spacing).size;
    m_ui.summary->setText(Text("Animation", "Frames: {frames}   Sheet: {width}×{height} pixels")
                              .fill({{"frames", m_animation.frames.size()},
                                     {"width", size.width()},
                                     {"height", size.height()}}));
}

QString AnimationExport::askPrefix()
{
    const QString name = m_inputFiles.isEmpty()
                             ? "sprite"
                             : QFileInfo(m_inputFiles[0]).completeBaseName() + "-sheet";
    const QString path =
        askSavePath(this, Text("Animation", "Export the sprite sheet"), name + ".png");
    // The name of any of the four files names them all.
    for (const QString& suffix : atlas::exportPaths({})) {
        if (path.endsWith(suffix, Qt::CaseInsensitive)) {
            return path.chopped(suffix.size());
        }
    }
    return path;
}

bool AnimationExport::mayReplace(const QString& prefix)
{
    QStringList existing = atlas::exportPaths(prefix);
    existing.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    const QStringList inputs = atlas::replacedInputs(prefix, m_inputFiles);
    QStringList paragraphs;
    if (!inputs.isEmpty()) {
        paragraphs << Text("Animation", "Your art came from these files. If you replace them, the "
                                        "originals are lost:")
                              .toString() +
                          "\n" + onePathALine(inputs);
    }
    existing.removeIf([&](const QString& path) { return inputs.contains(path); });
    if (!existing.isEmpty()) {
        paragraphs << Text("Animation", "These files already exist:").toString() + "\n" +
                          onePathALine(existing);
    }
    return paragraphs.isEmpty() ||
           confirm(this, paragraphs.join("\n\n"), Text("Animation", "Replace"));
}

void AnimationExport::reportSaved(const QString& prefix)
{
    const QStringList paths = atlas::exportPaths(prefix);
    QMessageBox box(QMessageBox::Information, "Pixelaula",
                    Text("Animation", "Saved:").toString() + "\n" + onePathALine(paths),
                    QMessageBox::Close, this);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* play =
        box.addButton(Text("Animation", "Play in the browser").toString(), QMessageBox::ActionRole);
    box.setDefaultButton(QMessageBox::Close);
    box.exec();
    if (box.clickedButton() == play) {
        QDesktopServices::openUrl(QUrl::fromLocalFile(paths.last()));
    }
}

void AnimationExport::accept()
{
    const QString prefix = askPrefix();
    const atlas::ExportOptions chosen = options();
    const auto write = [&](const Progress& progress) {
        atlas::exportSheet(m_animation, chosen, prefix, progress);
    };
    if (!prefix.isEmpty() && mayReplace(prefix) &&
        attemptWithProgress(this, Text("Animation", "Writing the sprite sheet…"), write)) {
        reportSaved(prefix);
        QDialog::accept();
    }
}

} // namespace pixelaula
