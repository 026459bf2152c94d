#include "widgets/race/race_dialog.h"

#include "ui_race_dialog.h"
#include "widgets/dialogs.h"

namespace pixelaula {

RaceDialog::RaceDialog(QWidget* parent, std::vector<Racer> racers)
    : QDialog(parent), m_ui(std::make_unique<Ui::RaceDialog>()),
      m_timing(std::make_shared<RaceTiming>(std::move(racers)))
{
    m_ui->setupUi(this);
    for (const Racer& racer : m_timing->racers()) {
        m_names << racer.label.toString();
    }
    connect(m_ui->again, &QPushButton::clicked, this, &RaceDialog::startRace);
    connect(m_ui->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    startRace();
}

RaceDialog::~RaceDialog() = default;

void RaceDialog::startRace()
{
    m_timing->reset();
    m_ui->chart->setResults(m_names, {});
    m_ui->laps->setValue(0);
    m_ui->status->setCurrentWidget(m_ui->running);
    m_ui->again->setEnabled(false);
    startLap();
}

void RaceDialog::startLap()
{
    m_worker.start(
        [timing = m_timing](const Progress&) {
            timing->runLap();
            return timing->medians();
        },
        [this](std::vector<double> medians) { finishLap(std::move(medians)); },
        [this](const Error& error) { showError(this, error.message()); });
}

void RaceDialog::finishLap(std::vector<double> medians)
{
    m_ui->chart->setResults(m_names, std::move(medians));
    m_ui->laps->setValue(m_ui->laps->value() + 1);
    if (m_ui->laps->value() < m_ui->laps->maximum()) {
        startLap();
        return;
    }
    m_ui->status->setCurrentWidget(m_ui->finished);
    m_ui->again->setEnabled(true);
    m_ui->again->setFocus();
}

} // namespace pixelaula
