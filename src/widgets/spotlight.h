// Dims the whole window but for a circle round the pointer.
#pragma once

#include <QTimer>
#include <QWidget>

namespace pixelaula {

class Spotlight : public QWidget {
public:
    explicit Spotlight(QWidget* parent);

    void setOn(bool on);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    /// Asking where the pointer is works over every widget, whether or not that tracks it.
    QTimer m_timer;
    QRect m_circle;
};

} // namespace pixelaula
