// A sheet or a frame on a chequered ground, as large as fits, with its cells outlined.
#pragma once

#include <QImage>
#include <QWidget>

#include <vector>

namespace pixelaula {

class AnimationPicture : public QWidget {
public:
    using QWidget::QWidget;

    void setPicture(const QImage& image, std::vector<QRect> cells = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QTransform toWidget() const;

    QImage m_image;
    std::vector<QRect> m_cells;
};

} // namespace pixelaula
