// A bar for each racer, with its time and how it compares in words.
#pragma once

#include <QWidget>

#include <vector>

namespace pixelaula {

class RaceChart : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// `times` are in milliseconds, one for each name; or empty, before any is known.
    void setResults(QStringList names, std::vector<double> times);
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool isFastest(qsizetype racer) const;
    [[nodiscard]] QString timeOf(qsizetype racer) const;
    [[nodiscard]] QString verdictOn(qsizetype racer) const;
    void paintLane(QPainter& painter, qsizetype racer) const;

    QStringList m_names;
    std::vector<double> m_times;
};

} // namespace pixelaula
