#include "widgets/stepping/pixel_panel.h"

#include "core/numbers.h"
#include "engine/history.h"
#include "ui_pixel_panel.h"
#include "widgets/stage/magnifier.h"
#include "widgets/theme.h"

#include <QPainter>

namespace pixelaula {

PixelPanel::PixelPanel(Player& player, QWidget* parent)
    : Localized(parent), m_player(player), m_ui(std::make_unique<Ui::PixelPanel>())
{
    m_ui->setupUi(this);
    m_ui->magnifier->installEventFilter(this);
    m_settle.setSingleShot(true);
    m_settle.setInterval(120);
    m_settle.callOnTimeout(this, &PixelPanel::findHistory);
    connect(&player, &Player::moved, this, &PixelPanel::onMoved);
    connect(&player, &Player::settingsChanged, this, [this] { m_jumped = false; });
    connect(&player, &Player::playingChanged, this, &PixelPanel::onMoved);
    connect(m_ui->history, &QListWidget::currentRowChanged, this, &PixelPanel::jumpTo);
}

PixelPanel::~PixelPanel() = default;

void PixelPanel::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->magnifier->setFixedHeight(scaled(150));
    showPixel();
    findHistory();
}

void PixelPanel::showEvent(QShowEvent* /*event*/)
{
    m_picked = false;
    m_pixel = m_player.timeline().canvas().rect().center();
    retranslate();
}

void PixelPanel::hover(QPoint pixel)
{
    if (!m_picked && isVisible() && m_player.timeline().canvas().contains(pixel)) {
        m_pixel = pixel;
        showPixel();
    }
}

void PixelPanel::pick(QPoint pixel)
{
    m_player.setPlaying(false);
    m_pixel = pixel;
    m_picked = true;
    showPixel();
    findHistory();
    m_settle.stop();
}

void PixelPanel::onMoved()
{
    if (isVisible()) {
        showPixel();
        const auto& step = m_player.timeline().step();
        m_jumped = m_jumped && step && std::ranges::any_of(m_history, [&](const PixelStep& each) {
                       return each.record.tick == step->tick && each.record.index == step->index;
                   });
        if (m_picked && !m_jumped) {
            m_worker.drop();
            m_ui->history->setEnabled(false);
            m_settle.start();
        }
    }
}

void PixelPanel::showPixel()
{
    const PixelBuffer& canvas = m_player.timeline().canvas();
    const Rgba colour = canvas.at(m_pixel);
    const QString index = QString("%1·%2 + %3 = %4")
                              .arg(m_pixel.y())
                              .arg(canvas.width())
                              .arg(m_pixel.x())
                              .arg(pixelIndex(m_pixel.x(), m_pixel.y(), canvas.width()));
    m_ui->position->setText(formatPoint(m_pixel));
    m_ui->index->setText(index);
    m_ui->bytes->setText(Value(colour).toString(0));
    m_ui->word->setText("0x" + formatHex(colour.packed(), 8));
    m_ui->magnifier->update();
}

void PixelPanel::findHistory()
{
    const QSignalBlocker quiet(m_ui->history);
    m_ui->history->clear();
    m_ui->history->setEnabled(true);
    m_history.clear();
    m_worker.drop();
    if (!m_picked || !isVisible() || m_player.isPlaying()) {
        m_ui->cause->setText(
            Text("Pixel", "Click a pixel to see why it has its colour.").toString());
        return;
    }
    const Timeline& timeline = m_player.timeline();
    m_ui->cause->setText(Text("Pixel", "Finding the pixel's history…").toString());
    m_worker.start(
        [run = timeline.run(), ticks = timeline.ticks(), pixel = m_pixel](
            const Progress& progress) { return pixelHistory(run, ticks, pixel, progress); },
        [this](std::vector<PixelStep> history) { showHistory(std::move(history)); },
        [this](const Error& error) { m_ui->cause->setText(error.message()); });
}

void PixelPanel::showHistory(std::vector<PixelStep> history)
{
    const QSignalBlocker quiet(m_ui->history);
    m_history = std::move(history);
    constexpr qsizetype mostRows = 300;
    const qsizetype all = std::ssize(m_history);
    m_history.erase(m_history.begin(), m_history.end() - std::min(all, mostRows));
    for (const PixelStep& step : m_history) {
        m_ui->history->addItem(
            Text("Pixel", "Tick {tick}. {sentence}")
                .fill({{"tick", step.record.tick},
                       {"sentence", step.sentence(m_player.lesson(), m_pixel)}}));
    }
    const Text some =
        all > mostRows
            ? Text("Pixel", "The last {shown} of its {all} steps. Click one to go there.")
            : Text("Pixel", "Each test and each write, in order. Click one to go there.");
    m_ui->cause->setText((all == 0 ? Text("Pixel", "No step has touched this pixel.") : some)
                             .fill({{"shown", mostRows}, {"all", all}}));
}

void PixelPanel::jumpTo(int row)
{
    if (row >= 0) {
        m_player.showStep(m_history.at(row).record.tick, m_history.at(row).record.index);
        m_jumped = true;
    }
}

bool PixelPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Paint) {
        return false;
    }
    QPainter painter(m_ui->magnifier);
    paintMagnifier(painter, m_ui->magnifier->rect(), m_player.timeline().canvas(), m_pixel,
                   scaled(20));
    return true;
}

} // namespace pixelaula
