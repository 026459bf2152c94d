// Times a lesson's racers on this computer, and shows the result as it settles.
#pragma once

#include "core/worker.h"
#include "widgets/race/race_timing.h"

#include <QDialog>

#include <memory>

namespace Ui {
class RaceDialog;
}

namespace pixelaula {

class RaceDialog : public QDialog {
    Q_OBJECT

public:
    /// The racers draw on another thread, so they must not touch a widget.
    RaceDialog(QWidget* parent, std::vector<Racer> racers);
    ~RaceDialog() override;

private:
    void startRace();
    void startLap();
    void finishLap(std::vector<double> medians);

    std::unique_ptr<Ui::RaceDialog> m_ui;
    QStringList m_names;
    std::shared_ptr<RaceTiming> m_timing; ///< Only the worker touches it while a lap runs.
    Worker m_worker;
};

} // namespace pixelaula
