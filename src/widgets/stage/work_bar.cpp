#include "widgets/stage/work_bar.h"

#include "widgets/icons.h"
#include "widgets/theme.h"

#include <QAction>
#include <QHBoxLayout>
#include <QToolButton>

namespace pixelaula {

namespace {

bool hasWorkAhead(const Timeline& timeline)
{
    const Event* last = timeline.run().take().events.lastAction();
    return last != nullptr && last->tick >= timeline.ticks();
}

} // namespace

WorkBar::WorkBar(Player& player, QAction* earlierWork, QWidget* parent)
    : Localized(parent), m_player(player)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_earlier = addButton("earlier");
    m_toEnd = addButton("toEnd");
    m_afresh = addButton("afresh");
    m_keep = addButton("keepVisit");
    m_back = addButton("goBack");
    m_back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_back->setIcon(iconOf(Glyph::Back));
    m_back->setProperty("role", "way");

    connect(m_earlier, &QToolButton::clicked, earlierWork, &QAction::trigger);
    connect(m_afresh, &QToolButton::clicked, &player, &Player::restoreDefaults);
    connect(m_back, &QToolButton::clicked, &player, &Player::leaveVisit);
    connect(m_keep, &QToolButton::clicked, this, &WorkBar::keepRequested);
    connect(&player, &Player::edited, this, &WorkBar::onEdited);
    connect(&player, &Player::moved, this, &WorkBar::onMoved);
    connect(m_toEnd, &QToolButton::clicked, this,
            [this] { m_player.seek(m_player.timeline().run().length()); });
    connect(&player, &Player::visitChanged, this, &WorkBar::onVisitChanged);
    WorkBar::retranslate();
}

QToolButton* WorkBar::addButton(const QString& name)
{
    auto* button = new QToolButton(this);
    button->setObjectName(name);
    button->setAutoRaise(true);
    button->setProperty("role", "link");
    // A click must leave the arrows and Space with the game.
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    return button;
}

void WorkBar::retranslate()
{
    m_earlier->setText(Text("Work", "Earlier work…").toString());
    m_toEnd->setText(Text("Work", "Go there").toString());
    m_afresh->setText(Text("Work", "Begin afresh").toString());
    m_keep->setText(Text("Work", "Keep as my scene").toString());
    m_back->setIconSize(QSize(scaled(12), scaled(12)));
    setFixedHeight(scaled(currentTheme().isForFingers ? 40 : 22));
    showButtons();
}

QString WorkBar::notice() const
{
    switch (m_notice) {
    case Notice::Resumed:
        return Text("Work", "This is your work from last time.").toString();
    case Notice::VisitKept:
        return Text("Work", "What you made there is kept, in File ▸ Earlier work.").toString();
    case Notice::Swept:
        return Text("Work", "Ctrl+Z brings back what you had made.").toString();
    case Notice::WorkAhead:
        return Text("Work", "More of your work lies later in time.").toString();
    default:
        return {};
    }
}

void WorkBar::tellOf(const LastWork& found)
{
    const Scene opening = openingScene(m_player.lesson());
    const bool hasWork =
        found.scene && (!found.scene->events.empty() || !found.scene->art.isEmpty() ||
                        !found.scene->rules.isEmpty() || found.scene->params != opening.params);
    m_notice = hasWork ? Notice::Resumed : (found.visitIsNewer ? Notice::VisitKept : Notice::None);
    showButtons();
}

void WorkBar::setCompact(bool compact)
{
    if (std::exchange(m_compact, compact) != compact) {
        showButtons();
    }
}

void WorkBar::onEdited(const Timeline& before, Edit kind)
{
    const Timeline& now = m_player.timeline();
    const bool made = m_player.isVisiting() && (m_madeInVisit || kind == Edit::Action);
    Notice notice = Notice::None;
    if (kind == Edit::Travel && hasWorkAhead(now)) {
        notice = Notice::WorkAhead;
    } else if (kind == Edit::Other && !m_player.isVisiting() && losesWork(before, now)) {
        notice = Notice::Swept;
    }
    if (made != m_madeInVisit || notice != m_notice) {
        m_madeInVisit = made;
        m_notice = notice;
        showButtons();
    }
}

void WorkBar::onMoved()
{
    if (m_notice == Notice::WorkAhead && !hasWorkAhead(m_player.timeline())) {
        m_notice = Notice::None;
        showButtons();
    }
}

void WorkBar::onVisitChanged()
{
    m_notice = std::exchange(m_madeInVisit, false) ? Notice::VisitKept : Notice::None;
    showButtons();
}

void WorkBar::showButtons()
{
    m_earlier->setVisible(!m_compact &&
                          (m_notice == Notice::Resumed || m_notice == Notice::VisitKept));
    m_toEnd->setVisible(!m_compact && m_notice == Notice::WorkAhead);
    m_afresh->setVisible(!m_compact && m_notice == Notice::Resumed);
    m_keep->setVisible(!m_compact && m_madeInVisit);
    m_back->setText(
        (m_compact ? Text("Work", "My scene") : Text("Work", "Back to my scene")).toString());
    m_back->setVisible(m_player.isVisiting());
    emit changed();
}

} // namespace pixelaula
