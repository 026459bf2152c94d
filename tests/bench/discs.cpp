// Discs by the buffer, at each instruction set, beside QPainter and pixman.
#include "bench/measure.h"
#include "bench/peer_discs.h"
#include "bench/sections.h"

#include <hwy/targets.h>

#include <cmath>

namespace pixelaula::bench {
namespace {

struct Workload {
    QString name;
    QSize canvas;
    int count;
    int smallest;
    int largest;
    int rounds;

    [[nodiscard]] buffer::Discs frame(int round, const Brush& brush) const
    {
        return buffer::randomDiscs(Random(7).fork(round), canvas, count, smallest, largest, brush);
    }
};

struct Style {
    QString name;
    Brush brush;
    Rgba ground = transparent;
    bool dithered = false;
};

using PeerDraw = void (PeerDiscs::*)(QImage&, const buffer::Discs&) const;
constexpr std::array<PeerDraw, 3> peerDraws{&PeerDiscs::drawByQPainter, &PeerDiscs::drawByMasks,
                                            &PeerDiscs::drawBySpans};

void drawOurs(PixelBuffer& canvas, const buffer::Discs& discs, const Style& style)
{
    Trace silent;
    for (const auto& [disc, brush] : discs) {
        (style.dithered ? drawDitherDisc : drawDisc)(canvas, disc, brush, silent);
    }
}

/// Leftovers in the upper halves of the AVX registers slow SSE code, ours and the peers', up to
/// threefold. A processor that has only SSE never pays that.
void clearWideRegisters()
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx")) {
        asm volatile("vzeroupper");
    }
#endif
}

/// A peer that drew less would look quicker than it is.
void checkPixman(const Workload& load, const Style& style, const PeerDiscs& peers)
{
    const buffer::Discs discs = load.frame(0, {});
    PixelBuffer ours(load.canvas);
    drawOurs(ours, discs, style);
    for (const PeerDraw draw : {&PeerDiscs::drawByMasks, &PeerDiscs::drawBySpans}) {
        QImage theirs = PixelBuffer(load.canvas).image();
        (peers.*draw)(theirs, discs);
        if (theirs != ours.image()) {
            qFatal("pixman's opaque discs differ from ours");
        }
    }
}

/// The medians of `peerDraws`, and then ours at each of `targets`.
Times raceCell(const Workload& load, const Style& style, const std::vector<std::int64_t>& targets)
{
    const PeerDiscs peers(load.largest, style.dithered);
    checkPixman(load, style, peers);
    PixelBuffer canvas(load.canvas);
    QImage view(reinterpret_cast<uchar*>(canvas.pixels()), canvas.width(), canvas.height(),
                QImage::Format_RGBA8888);

    std::vector<std::function<double(int)>> racers;
    racers.reserve(peerDraws.size() + targets.size());
    // No frame is drawn twice, so the processor cannot learn its branches.
    int frames = 0;
    const auto timeFrame = [&](const auto& draw) {
        const buffer::Discs discs = load.frame(++frames, style.brush);
        canvas.fill(canvas.rect(), style.ground);
        clearWideRegisters();
        return millisecondsOf([&] { draw(discs); });
    };
    for (const PeerDraw draw : peerDraws) {
        racers.emplace_back([&, draw](int /*round*/) {
            return timeFrame([&](const buffer::Discs& discs) { (peers.*draw)(view, discs); });
        });
    }
    for (const std::int64_t target : targets) {
        racers.emplace_back([&, target](int /*round*/) {
            hwy::SetSupportedTargetsForTest(target);
            blended({}, transparent); // The choice of instruction set is made outside the timing.
            return timeFrame([&](const buffer::Discs& discs) { drawOurs(canvas, discs, style); });
        });
    }
    return interleave(load.rounds, racers);
}

} // namespace

void measureDiscs()
{
    std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    std::erase_if(targets, [best = targets.front()](std::int64_t target) {
        return target != best && target != HWY_AVX2 && target != HWY_SSE4;
    });
    QStringList columns{"Discs", "QPainter", "pixman masks", "pixman spans"};
    for (const std::int64_t target : targets) {
        columns << hwy::TargetName(target);
    }
    printHeading("Discs: ms a frame (times as fast as QPainter, as pixman's best)", columns);

    const std::vector<Workload> loads{{"small", {160, 90}, 300, 2, 12, 301},
                                      {"large", {1920, 1080}, 5000, 4, 48, 15}};
    const std::vector<Style> styles{{"opaque", {}},
                                    {"0.3 on clear", {.alpha = 0.3}},
                                    {"0.3 on opaque", {.alpha = 0.3}, {20, 24, 40}},
                                    {"additive", {.alpha = 0.06, .blend = Blend::Additive}},
                                    {"dither", {}, transparent, true}};
    std::vector<double> products(targets.size(), 1);
    for (const Workload& load : loads) {
        for (const Style& style : styles) {
            const Times ms = raceCell(load, style, targets);
            const double pixman = std::min(ms[1], ms[2]);
            QStringList row{load.name + ", " + style.name, figure(ms[0]), figure(ms[1]),
                            figure(ms[2])};
            for (size_t i = 0; i < targets.size(); ++i) {
                const double ours = ms[peerDraws.size() + i];
                products[i] *= pixman / ours;
                row << QString("%1 (%2×, %3×)")
                           .arg(figure(ours))
                           .arg(ms[0] / ours, 0, 'f', 1)
                           .arg(pixman / ours, 0, 'f', 1);
            }
            printRow(row);
        }
    }
    QStringList means{"geometric mean against pixman", "", "", ""};
    for (const double product : products) {
        const auto cells = static_cast<double>(loads.size() * styles.size());
        means << figure(std::pow(product, 1 / cells)) + "×";
    }
    printRow(means);
}

} // namespace pixelaula::bench
