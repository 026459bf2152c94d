// A canvas as the screen shows it, at any scale.
#pragma once

#include "raster/pixel_buffer.h"

#include <QTransform>

namespace pixelaula {

enum class Enlarging {
    Crisp, ///< A pixel of the screen mixes two of the canvas's only where it straddles their
           ///< border.
    Smooth,
};

/// That part of the screen, as Format_RGB32. `backdrop` shows through what is transparent.
QImage enlarged(const PixelBuffer& canvas, const QTransform& toScreen, const QRect& part,
                Enlarging how, QRgb backdrop);

} // namespace pixelaula
