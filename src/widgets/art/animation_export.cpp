#include "widgets/art/animation_export.h"

#include "atlas/pixels.h"
#include "core/platform/storage.h"
#include "widgets/art/animation_look.h"
#include "widgets/file_dialogs.h"
#include "widgets/platform/host.h"
#include "widgets/tasks.h"

#include <QFileInfo>
#include <QPushButton>
#include <QUrl>

#include <algorithm>

namespace pixelaula {
namespace {

QString onePathALine(QStringList paths)
{
    std::ranges::transform(paths, paths.begin(), shownPath);
    return paths.join('\n');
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

void AnimationExport::accept()
{
    const QString name = m_inputFiles.isEmpty()
                             ? "sprite"
                             : QFileInfo(m_inputFiles[0]).completeBaseName() + "-sheet";
    askSavePath(this, Text("Animation", "Export the sprite sheet"), name + ".png",
                [this](QString path) {
                    // The name of any of the four files names them all. The PNG's suffix is the
                    // first.
                    for (const QString& suffix : atlas::exportPaths({})) {
                        if (path.endsWith(suffix, Qt::CaseInsensitive)) {
                            path.chop(suffix.size());
                        }
                    }
                    askBeforeReplacing(path);
                });
}

void AnimationExport::askBeforeReplacing(const QString& prefix)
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
    if (paragraphs.isEmpty()) {
        return write(prefix);
    }
    confirm(this, paragraphs.join("\n\n"), Text("Files", "Replace"),
            [this, prefix] { write(prefix); });
}

void AnimationExport::write(const QString& prefix)
{
    const auto pack = [animation = m_animation, chosen = options(),
                       prefix](const Progress& progress) {
        atlas::exportSheet(animation, chosen, prefix, progress);
    };
    runTask(this, Text("Animation", "Writing the sprite sheet…"), pack, [this, prefix] {
        const QStringList paths = atlas::exportPaths(prefix);
        QWidget* window = parentWidget();
        done(Accepted);
        std::vector<Reply> replies{{Text("Animation", "Close"), QMessageBox::RejectRole}};
        if (platform::isDesktop()) {
            replies.push_back({Text("Animation", "Play in the browser"), QMessageBox::ActionRole,
                               [window, page = QUrl::fromLocalFile(paths.last())] {
                                   openElsewhere(window, page);
                               }});
        }
        ask(window, QMessageBox::Information,
            Text("Animation", "Saved:").toString() + "\n" + onePathALine(paths), replies);
    });
}

} // namespace pixelaula
