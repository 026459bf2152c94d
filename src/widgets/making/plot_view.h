// The plots of a rule, one under the other.
#pragma once

#include "core/mark.h"

#include <QWidget>

namespace pixelaula {

class PlotView : public QWidget {
public:
    explicit PlotView(QWidget* parent = nullptr);

    void setFigures(std::vector<Figure> figures);
    [[nodiscard]] const std::vector<Figure>& figures() const { return m_figures; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Figure> m_figures;
};

} // namespace pixelaula
