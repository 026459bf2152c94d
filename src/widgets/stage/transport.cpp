#include "widgets/stage/transport.h"

#include "core/numbers.h"
#include "ui_transport.h"
#include "widgets/icons.h"
#include "widgets/theme.h"

#include <array>

namespace pixelaula {
namespace {

constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

} // namespace

Transport::Transport(Player& player, QWidget* parent)
    : Localized(parent), m_player(player), m_ui(std::make_unique<Ui::Transport>())
{
    m_ui->setupUi(this);
    connectActions();
    m_ui->speed->addItems(QStringList(speeds.size(), {}));
    connect(m_ui->speed, &QComboBox::activated, this,
            [this](int index) { m_player.setSpeed(speeds.at(index)); });
    connect(m_ui->scrubber, &QSlider::valueChanged, this, &Transport::scrub);
    connect(&player, &Player::moved, this, &Transport::showPlace);
    connect(&player, &Player::playingChanged, this, &Transport::showMode);
    Transport::retranslate();
}

Transport::~Transport() = default;

void Transport::connectActions()
{
    const auto wire = [this](QToolButton* button, QAction* action, Glyph glyph,
                             const std::function<void()>& slot) {
        action->setIcon(iconOf(glyph));
        action->setIconVisibleInMenu(false);
        if (button != nullptr) {
            button->setDefaultAction(action);
        }
        addAction(action);
        connect(action, &QAction::triggered, this, slot);
    };
    const Ui::Transport& ui = *m_ui;
    wire(ui.play, ui.playAction, Glyph::Play,
         [this] { m_player.setPlaying(!m_player.isPlaying()); });
    wire(ui.back, ui.backAction, Glyph::Back, [this] {
        m_stepping ? m_player.move(Move::PreviousStep)
                   : m_player.seek(m_player.timeline().ticks() - 1);
    });
    wire(ui.forward, ui.forwardAction, Glyph::Forward,
         [this] { m_stepping ? m_player.move(Move::NextStep) : m_player.nextTick(); });
    wire(ui.start, ui.startAction, Glyph::Start, [this] { m_player.seek(1); });
    wire(ui.stepThrough, ui.stepAction, Glyph::Over, [this] { toggleStepping(); });
    wire(ui.over, ui.overAction, Glyph::Over, [this] { m_player.move(Move::NextOperation); });
    wire(ui.overBack, ui.overBackAction, Glyph::OverBack,
         [this] { m_player.move(Move::PreviousOperation); });
    wire(ui.out, ui.outAction, Glyph::Out, [this] { m_player.move(Move::Out); });
    wire(ui.nextEvent, ui.nextEventAction, Glyph::Event,
         [this] { m_player.move(Move::NextEvent); });
    wire(ui.previousEvent, ui.previousEventAction, Glyph::EventBack,
         [this] { m_player.move(Move::PreviousEvent); });
    wire(ui.restart, ui.restartAction, Glyph::Restart, [this] { m_player.restart(); });
    wire(nullptr, ui.defaultsAction, Glyph::Restart, [this] { m_player.restoreDefaults(); });
}

void Transport::retranslate()
{
    m_ui->retranslateUi(this);
    for (int i = 0; i < std::ssize(speeds); ++i) {
        m_ui->speed->setItemText(i, formatNumber(speeds.at(i)) + "×");
    }
    for (QToolButton* button : findChildren<QToolButton*>()) {
        button->setIconSize(QSize(scaled(16), scaled(16)));
    }
    showMode();
}

void Transport::setCompact(bool compact)
{
    if (std::exchange(m_compact, compact) != compact) {
        showMode();
    }
}

void Transport::toggleStepping()
{
    if (m_stepping) {
        m_player.seek(m_player.timeline().ticks());
        m_player.setPlaying(true);
    } else {
        m_player.move(Move::LastEvent);
    }
}

void Transport::scrub(int value)
{
    if (m_stepping) {
        m_player.showStep(m_player.timeline().ticks() - 1, value);
    } else {
        m_player.seek(value);
    }
}

void Transport::showMode()
{
    m_stepping = m_player.isStepping();
    const Ui::Transport& ui = *m_ui;
    const Text play = m_stepping ? Text("Transport", "Slow motion") : Text("Transport", "Play");
    ui.playAction->setText((m_player.isPlaying() ? Text("Transport", "Pause") : play).toString());
    ui.playAction->setIcon(iconOf(m_player.isPlaying() ? Glyph::Pause : Glyph::Play, true));
    ui.backAction->setText(
        (m_stepping ? Text("Transport", "Previous step") : Text("Transport", "Previous tick"))
            .toString());
    ui.forwardAction->setText(
        (m_stepping ? Text("Transport", "Next step") : Text("Transport", "Next tick")).toString());
    ui.stepAction->setText(
        (m_stepping ? Text("Transport", "Done") : Text("Transport", "Step through")).toString());
    for (QAction* action : actions()) {
        action->setToolTip(action->text() + "  (" +
                           action->shortcut().toString(QKeySequence::NativeText) + ")");
    }
    for (QWidget* widget : {ui.previousEvent, ui.overBack, ui.out, ui.nextEvent}) {
        widget->setVisible(m_stepping && !m_compact);
    }
    ui.over->setVisible(m_stepping);

    ui.start->setVisible(!m_stepping && !m_compact);
    ui.restart->setVisible(!m_stepping);
    ui.place->setHidden(m_compact);
    ui.speed->setHidden(m_compact);
    ui.speed->setCurrentIndex(
        static_cast<int>(std::ranges::find(speeds, m_player.speed()) - speeds.begin()));
    // Wide enough for its longest text, so that the scrubber stays still under the mouse.
    // With its height fixed too, a new text does not lay out and repaint the whole page.
    ui.place->setFixedSize(
        fontMetrics().horizontalAdvance(m_stepping ? "88888 / 88888" : "8888,8 s"),
        ui.place->fontMetrics().height());
    m_shown.invalidate();
    showPlace();
}

void Transport::showPlace()
{
    if (m_stepping != m_player.isStepping()) {
        return showMode();
    }
    constexpr int restMs = 100;
    if (m_player.isPlaying() && m_shown.isValid() && m_shown.elapsed() < restMs) {
        return;
    }
    m_shown.start();
    const Timeline& timeline = m_player.timeline();
    const qint64 place = m_stepping ? timeline.step()->index : timeline.ticks();
    const qint64 end = m_stepping ? timeline.surveyOfStep().count : timeline.run().length();
    const QSignalBlocker quiet(m_ui->scrubber);
    m_ui->scrubber->setRange(1, static_cast<int>(std::min<qint64>(end, INT_MAX)));
    if (m_player.replayer().isIdle() || m_player.isPlaying()) {
        m_ui->scrubber->setValue(static_cast<int>(std::min<qint64>(place, INT_MAX)));
    }
    const double seconds = 1.0 * timeline.ticks() / m_player.lesson().ticksPerSecond;
    const QString steps =
        QString::number(place) + (end < 100'000 ? " / " + QString::number(end) : "");
    m_ui->place->setText(
        m_stepping ? steps
                   : formatFixed(seconds, m_player.isPlaying() || seconds >= 1000 ? 1 : 2) + " s");
}

} // namespace pixelaula
