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
    m_controls = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    connectActions();
    for (QToolButton* button : findChildren<QToolButton*>()) {
        connect(button, &QToolButton::pressed, this, [this, button] {
            if (!button->hasFocus()) {
                emit clicked();
            }
        });
    }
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
    const auto wire = [this](QToolButton* button, QAction* action,
                             const std::function<void()>& slot) {
        action->setIconVisibleInMenu(false);
        if (button != nullptr) {
            button->setDefaultAction(action);
        }
        addAction(action);
        connect(action, &QAction::triggered, this, slot);
    };
    const auto moving = [this](Move move) { return [this, move] { m_player.move(move); }; };
    const Ui::Transport& ui = *m_ui;
    ui.backAction->setIcon(iconOf(Glyph::Back));
    ui.forwardAction->setIcon(iconOf(Glyph::Forward));
    ui.startAction->setIcon(iconOf(Glyph::Start));
    wire(ui.play, ui.playAction, [this] { m_player.setPlaying(!m_player.isPlaying()); });
    wire(ui.back, ui.backAction, [this] {
        m_stepping ? m_player.move(Move::PreviousStep)
                   : m_player.seek(m_player.timeline().ticks() - 1);
    });
    wire(ui.forward, ui.forwardAction, [this] {
        if (m_stepping) {
            m_player.move(Move::NextStep);
        } else {
            m_presenting ? emit blankRequested() : m_player.nextTick();
        }
    });
    connect(ui.oneStep, &QToolButton::clicked, ui.forwardAction, &QAction::trigger);
    wire(ui.start, ui.startAction, [this] { m_player.seek(1); });
    wire(ui.stepThrough, ui.stepAction, [this] { toggleStepping(); });
    wire(ui.nextNew, ui.nextNewAction,
         [this] { m_player.move(m_stepping ? Move::NextNew : Move::LastEvent); });
    wire(ui.previousNew, ui.previousNewAction, moving(Move::PreviousNew));
    wire(nullptr, ui.overAction, moving(Move::NextOperation));
    wire(nullptr, ui.overBackAction, moving(Move::PreviousOperation));
    wire(nullptr, ui.outAction, moving(Move::Out));
    wire(nullptr, ui.nextEventAction, moving(Move::NextEvent));
    wire(nullptr, ui.previousEventAction, moving(Move::PreviousEvent));
    wire(ui.restart, ui.restartAction, [this] { m_player.restart(); });
    wire(nullptr, ui.defaultsAction, [this] { m_player.restoreDefaults(); });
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

void Transport::fit(int width, bool presenting)
{
    m_width = width;
    m_presenting = presenting;
    showWhatFits();
}

void Transport::showWhatFits()
{
    const Ui::Transport& ui = *m_ui;
    QWidgetList wanted = m_stepping ? QWidgetList{ui.nextNew,     ui.stepThrough, ui.oneStep,
                                                  ui.previousNew, ui.scrubber,    ui.play}
                                    : QWidgetList{ui.play, ui.stepThrough, ui.scrubber, ui.restart};
    if (!m_presenting) {
        wanted += m_stepping ? QWidgetList{ui.place, ui.speed}
                             : QWidgetList{ui.back, ui.forward, ui.place, ui.speed, ui.start};
    }
    int room = m_width - ui.row->contentsMargins().left() - ui.row->contentsMargins().right();
    const auto widthOf = [&](const QWidget* widget) {
        return ui.row->spacing() + (widget == ui.scrubber ? scaled(60)
                                                          : std::max(widget->minimumWidth(),
                                                                     widget->sizeHint().width()));
    };
    wanted.removeIf([&](const QWidget* widget) { return (room -= widthOf(widget)) < 0; });
    for (QWidget* widget : std::as_const(m_controls)) {
        widget->setVisible(wanted.contains(widget));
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
    ui.nextNewAction->setIconText(Text("Transport", "Next").toString() + " ▸");
    ui.previousNewAction->setIconText("◂ " + Text("Transport", "Back").toString());
    ui.oneStep->setToolTip(ui.forwardAction->toolTip());
    ui.play->setToolButtonStyle(m_stepping ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
    // The one bright button is the next thing to do.
    for (QToolButton* button : {ui.play, ui.stepThrough}) {
        setStyleRole(button, m_stepping ? "" : "primary");
    }
    ui.speed->setCurrentIndex(
        static_cast<int>(std::ranges::find(speeds, m_player.speed()) - speeds.begin()));
    // Wide enough for its longest text, so that the scrubber stays still under the mouse.
    // With its height fixed too, a new text does not lay out and repaint the whole page.
    ui.place->setFixedSize(
        fontMetrics().horizontalAdvance(m_stepping ? "88888 / 88888" : "8888,8 s"),
        ui.place->fontMetrics().height());
    showWhatFits();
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
