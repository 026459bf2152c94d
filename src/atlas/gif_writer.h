// A looping GIF, written through giflib a frame at a time.
#pragma once

#include "raster/pixel_buffer.h"

struct GifFileType;

namespace pixelaula::atlas {

class GifWriter {
public:
    /// Each pixel of a frame becomes a square of `scale`. Throws Error if that is too large.
    GifWriter(QSize size, int scale);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    /// An opaque frame of that size, shown for so many hundredths of a second.
    void add(const PixelBuffer& frame, int hundredths);
    QByteArray finish();

private:
    void writeWaiting();
    void check(int result) const;

    int m_scale;
    QByteArray m_bytes;
    GifFileType* m_file = nullptr;
    PixelBuffer m_shown;
    PixelBuffer m_waiting; ///< The next may be the same, and only make it last longer.
    int m_hundredths = 0;
};

} // namespace pixelaula::atlas
