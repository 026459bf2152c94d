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

    [[nodiscard]] QTransform toWidget() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] const QImage& picture() const { return m_image; }

private:
    QImage m_image;
    std::vector<QRect> m_cells;
};

} // namespace pixelaula
