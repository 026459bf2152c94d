#include "engine/recording.h"

#include "atlas/gif_writer.h"
#include "core/mark_painter.h"
#include "core/slices.h"
#include "engine/tick.h"

#include <QPainter>

namespace pixelaula {
namespace {

/// A GIF has no half-transparent pixels, and one size throughout.
PixelBuffer onBackdrop(const PixelBuffer& canvas, QSize size)
{
    QImage flat(size, QImage::Format_RGB32);
    flat.fill(QColor(canvasBackdrop));
    QPainter(&flat).drawImage(0, 0, canvas.image());
    return PixelBuffer(flat);
}

} // namespace

TickRange lastSecondsOf(const Timeline& timeline)
{
    const int second = timeline.lesson().ticksPerSecond;
    const int afterInput = timeline.run().take().events.end() + 3 * second;
    const int now = timeline.worldAfterTick().isStill() ? std::min(timeline.ticks(), afterInput)
                                                        : timeline.ticks();
    // A run that has only just begun plays on a little.
    const int end = std::max(now, 2 * second);
    return {std::max(0, end - 6 * second), end};
}

QByteArray recordGif(Run run, TickRange range, int scale, const Progress& progress)
{
    // A browser slows down a frame that lasts less than two hundredths of a second.
    constexpr int mostFramesPerSecond = 50;
    const int second = run.lesson().ticksPerSecond;
    const int stride = (second + mostFramesPerSecond - 1) / mostFramesPerSecond;
    const int count = std::min(range.end - range.first, longestRecordingSeconds * second);
    const auto hundredthsAt = [second](int ticks) { return roundHalfUp(100.0 * ticks / second); };

    std::unique_ptr<World> last;
    run.bring(last, range.first + count, progress.part(0, 0.1));
    const QSize size = last->canvasSize();
    struct Film {
        std::unique_ptr<atlas::GifWriter> writer;
        std::unique_ptr<World> world;
        int done;
    };
    Resumable<Film> film(progress);
    if (!film->writer) {
        film->writer = std::make_unique<atlas::GifWriter>(size, scale);
    }
    PixelBuffer canvas;
    for (; film->done < count; film.pauseIfDue()) {
        const int done = film->done;
        // The first frame takes what is left over, so that the last is the last tick's.
        const int next = done + (count - done - 1) % stride + 1;
        const double share = 0.1 + 0.9 * done / count;
        progress.update(share, 1);
        run.bring(film->world, range.first + next, progress.part(share, share));
        Trace silent;
        drawFrame(*film->world, canvas, silent);
        film->writer->add(onBackdrop(canvas, size), hundredthsAt(next) - hundredthsAt(done));
        film->done = next;
    }
    return film->writer->finish();
}

} // namespace pixelaula
