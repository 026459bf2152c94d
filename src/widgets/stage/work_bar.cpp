#include "widgets/stage/work_bar.h"

#include "widgets/icons.h"
#include "widgets/theme.h"

#include <QAction>
#include <QHBoxLayout>
#include <QToolButton>

namespace pixelaula {

WorkBar::WorkBar(Player& player, QAction* earlierWork, QWidget* parent)
    : Localized(parent), m_player(player)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_earlier = addButton("earlier");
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
    connect(&player, &Player::edited, this, [this](const Timeline&, Edit kind) { onEdited(kind); });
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
    m_afresh->setText(Text("Work", "Begin afresh").toString());
    m_keep->setText(Text("Work", "Keep as my scene").toString());
    m_back->setText(Text("Work", "Back to my scene").toString());
    m_back->setIconSize(QSize(scaled(12), scaled(12)));
    setFixedHeight(scaled(22));
    showButtons();
}

QString WorkBar::notice() const
{
    switch (m_notice) {
    case Notice::Resumed:
        return Text("Work", "This is your work from last time.").toString();
    case Notice::VisitKept:
        return Text("Work", "What you made in the example is kept too.").toString();
    default:
        return {};
    }
}

void WorkBar::tellOf(const LastWork& found)
{
    const Scene opening = openingScene(m_player.lesson());
    const bool hasWork =
        found.scene && (!found.scene->events.empty() || !found.scene->art.isEmpty() ||
                        found.scene->params != opening.params);
    m_notice = hasWork ? Notice::Resumed : (found.visitIsNewer ? Notice::VisitKept : Notice::None);
    showButtons();
}

void WorkBar::setCompact(bool compact)
{
    if (std::exchange(m_compact, compact) != compact) {
        showButtons();
    }
}

void WorkBar::onEdited(Edit kind)
{
    const bool made = m_player.isVisiting() && (m_madeInVisit || kind == Edit::Action);
    if (made != m_madeInVisit || m_notice != Notice::None) {
        m_madeInVisit = made;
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
    m_earlier->setVisible(!m_compact && m_notice != Notice::None);
    m_afresh->setVisible(!m_compact && m_notice == Notice::Resumed);
    m_keep->setVisible(!m_compact && m_madeInVisit);
    m_back->setVisible(m_player.isVisiting());
    emit changed();
}

} // namespace pixelaula
