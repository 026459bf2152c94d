// A mouse reports only a few points of a quick stroke. This finds the pixels between them.
#pragma once

#include <QPoint>

#include <vector>

namespace pixelaula {

/// Up to and with `to`, but without `from`, which the stroke has reached already. Each is at most
/// `stride` from the one before.
std::vector<QPoint> pixelsTowards(QPoint from, QPoint to, int stride = 1);

} // namespace pixelaula
