// A sprite with no script: a box whose background jumps from frame to frame.
#include "atlas/export_formats.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace pixelaula::atlas {
namespace {

/// In quotes, with every ASCII character that could mean something written as its code.
QString cssString(const QString& text)
{
    QString escaped;
    for (const QChar c : text) {
        const bool isPlain = c.isLetterOrNumber() || c.unicode() > 127 || c == '-' || c == '_';
        escaped += isPlain ? QString(c) : QString("\\%1 ").arg(int{c.unicode()}, 0, 16);
    }
    return '"' + escaped + '"';
}

/// The declarations that show one frame, with its pivot where the others have theirs. Without a
/// `stage`, no frame needs shifting; otherwise each must, or it would keep another's shift.
QString showFrame(const Exported& sheet, int frame, const std::optional<QRect>& stage)
{
    const QRect place = sheet.layout.frames[frame];
    const QString box = QString("width: %1px; height: %2px; background-position: %3px %4px;")
                            .arg(place.width())
                            .arg(place.height())
                            .arg(-place.x())
                            .arg(-place.y());
    if (!stage) {
        return box;
    }
    const QPoint corner = sheet.cornerOf(frame, *stage);
    return box + QString(" translate: %1px %2px;").arg(corner.x()).arg(corner.y());
}

/// The distance from each frame to the next, if `steps(F)` can play them: they must be alike,
/// equally long, and evenly spaced in one row.
std::optional<int> evenStride(const Exported& sheet, const std::vector<int>& order)
{
    const Frame& first = sheet.animation.frames[order[0]];
    const QRect start = sheet.layout.frames[order[0]];
    const int stride = order.size() > 1 ? sheet.layout.frames[order[1]].x() - start.x()
                                        : start.width() + sheet.layout.spacing.gap();
    for (int i = 0; i < std::ssize(order); ++i) {
        const Frame& frame = sheet.animation.frames[order[i]];
        if (sheet.layout.frames[order[i]] != start.translated(i * stride, 0) ||
            frame.duration != first.duration || frame.pivot != first.pivot) {
            return {};
        }
    }
    return stride;
}

QString cssRule(const Exported& sheet, const std::optional<QRect>& stage, const Tag& tag,
                const QString& selector, const QString& keyframesName)
{
    const std::vector<int> order = playOrder(tag);
    const auto durationOf = [&](int i) { return std::max(1, sheet.animation.frames[i].duration); };
    double total = 0;
    for (const int frame : order) {
        total += durationOf(frame);
    }
    const std::optional<int> stride = evenStride(sheet, order);
    QString keyframes;
    if (stride) {
        keyframes = QString("  to { background-position-x: %1px; }\n")
                        .arg(cssEnd(sheet.layout.frames[order[0]].x(), std::ssize(order), *stride));
    } else {
        double elapsed = 0;
        for (const int frame : order) {
            keyframes += QString("  %1% { %2 }\n")
                             .arg(QString::number(100 * elapsed / total, 'g', 9),
                                  showFrame(sheet, frame, stage));
            elapsed += durationOf(frame);
        }
    }
    return QString("\n%1 {\n  %2\n  animation: %3 %4ms steps(%5) %7;\n}\n"
                   "@keyframes %3 {\n%6}\n")
        .arg(selector, showFrame(sheet, order[0], stage), keyframesName,
             QString::number(total, 'f', 0), QString::number(stride ? order.size() : 1), keyframes,
             tag.repeat > 0 ? QString::number(sheet.roundsOf(tag), 'g', 12) + " forwards"
                            : "infinite");
}

} // namespace

QString cssClassOf(const Exported& sheet)
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_-]+)");
    return "sprite-" + QString(sheet.name).replace(unsafe, "-");
}

QByteArray atlasCss(const Exported& sheet)
{
    const QString name = cssClassOf(sheet);
    std::optional<QRect> stage = sheet.stage();
    if (std::ranges::all_of(sheet.layout.frames,
                            [&](const QRect& place) { return place.size() == stage->size(); })) {
        stage.reset();
    }
    QString css = QString("@charset \"UTF-8\";\n\n.%1 {\n  background: url(\"%2\") no-repeat;\n"
                          "  image-rendering: pixelated;\n}\n")
                      .arg(name, sheet.urlOf(".png"));
    const Tag all = sheet.allFrames();
    css += cssRule(sheet, stage, all, QString(".%1").arg(name), name);
    int number = 0;
    for (const Tag& tag : sheet.animation.tags) {
        if (!tag.frames.empty() && (playOrder(tag) != all.frames || tag.repeat > 0)) {
            css += cssRule(sheet, stage, tag,
                           QString(".%1[data-tag=%2]").arg(name, cssString(tag.name)),
                           name + "--" + QString::number(++number));
        }
    }
    return css.toUtf8();
}

} // namespace pixelaula::atlas
