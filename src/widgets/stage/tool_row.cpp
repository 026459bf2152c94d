#include "widgets/stage/tool_row.h"

#include "widgets/formulas/parameter_row.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QToolButton>

namespace pixelaula {

ToolRow::ToolRow(Player& player, const QList<QAction*>& artActions, QWidget* parent)
    : Localized(parent), m_lesson(player.lesson())
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 5, 8, 5);
    row->setSpacing(4);
    for (const QString& id : m_lesson.toolbar) {
        auto* control = new ParameterRow(player, parameterNamed(m_lesson, id));
        if (const auto* choices = control->findChild<QComboBox*>()) {
            connect(choices, &QComboBox::activated, this,
                    [this, control](int choice) { onPicked(control->parameter(), choice); });
        }
        row->addWidget(control);
        row->addSpacing(8);
    }
    for (const Choice& tool : m_lesson.tools) {
        QToolButton* button = addButton("tool:" + tool.id, nullptr, true);
        button->setCheckable(true);
        m_tools.addButton(button, static_cast<int>(m_tools.buttons().size()));
    }
    m_toolButton = addButton("tools", &m_toolMenu, false);
    for (QAbstractButton* button : m_tools.buttons()) {
        m_toolMenu.addAction(QString(), button, &QAbstractButton::click);
    }
    row->addStretch();
    for (const Overlay& overlay : m_lesson.overlays) {
        QAction* action = m_overlays.addAction(QString());
        action->setObjectName("overlay:" + overlay.id);
        action->setData(overlay.id);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, &ToolRow::changed);
    }
    m_art.addActions(artActions);
    m_artButton = addButton("art", &m_art, m_lesson.artKind != ArtKind::None);
    m_overlayButton = addButton("overlays", &m_overlays, !m_lesson.overlays.empty());

    m_more.addMenu(&m_toolMenu);
    m_more.addActions(m_overlays.actions());
    m_more.addSeparator();
    m_more.addActions(m_lesson.artKind != ArtKind::None ? artActions : QList<QAction*>());
    m_moreButton = addButton("moreTools", &m_more, false);
    m_moreButton->setText("•••");

    connect(&m_tools, &QButtonGroup::idToggled, this, [this] {
        retranslate();
        emit changed();
    });
    setTool({});
    ToolRow::retranslate();
}

void ToolRow::onPicked(const Parameter& parameter, int choice)
{
    const QJsonObject params{{parameter.id, parameter.toJson(choice)}};
    const auto rule = std::ranges::find_if(
        m_lesson.rules, [&](const RuleSpec& each) { return each.showcase.params == params; });
    if (rule != m_lesson.rules.end()) {
        emit showcasePicked(rule->id);
    }
}

QToolButton* ToolRow::addButton(const QString& name, QMenu* menu, bool visible)
{
    auto* button = new QToolButton(this);
    button->setObjectName(name);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setHidden(!visible);
    layout()->addWidget(button);
    return button;
}

void ToolRow::retranslate()
{
    for (int i = 0; i < std::ssize(m_lesson.tools); ++i) {
        const QString label = m_lesson.tools[i].label.toString();
        m_tools.button(i)->setText(label);
        m_toolMenu.actions().at(i)->setText(label);
        if (m_tools.checkedId() == i) {
            m_toolButton->setText(label + " ▾");
            m_toolMenu.setTitle(label);
        }
    }
    for (int i = 0; i < std::ssize(m_lesson.overlays); ++i) {
        m_overlays.actions().at(i)->setText(m_lesson.overlays[i].label.toString());
    }
    m_artButton->setText(Text("Tools", "Your art").toString() + " ▾");
    m_moreButton->setAccessibleName(Text("Tools", "Overlays").toString());
    m_overlayButton->setText(Text("Tools", "Overlays").toString() + " ▾");
}

void ToolRow::fit(int width, bool presenting)
{
    m_artButton->setVisible(!presenting && m_lesson.artKind != ArtKind::None);
    m_overlayButton->setVisible(!m_lesson.overlays.empty());
    m_moreButton->hide();
    // Tools that do not fit side by side fold into one menu.
    int needed = layout()->sizeHint().width();
    if (!m_tools.buttons().isEmpty() && m_tools.button(0)->isHidden()) {
        needed -=
            m_toolButton->isHidden() ? 0 : m_toolButton->sizeHint().width() + layout()->spacing();
        for (const QAbstractButton* button : m_tools.buttons()) {
            needed += button->sizeHint().width() + layout()->spacing();
        }
    }
    const bool folded = needed > width && !m_lesson.tools.empty();
    m_toolButton->setVisible(folded);
    for (QAbstractButton* button : m_tools.buttons()) {
        button->setHidden(folded);
    }
    // Then the two menus become one.
    if (layout()->sizeHint().width() > width) {
        m_artButton->hide();
        m_overlayButton->hide();
        m_moreButton->show();
    }
    // And at last the tools go into it too.
    const bool allInOne = folded && layout()->sizeHint().width() > width;
    m_toolButton->setVisible(folded && !allInOne);
    m_toolMenu.menuAction()->setVisible(allInOne);
}

QString ToolRow::tool() const
{
    return m_tools.checkedId() < 0 ? QString() : m_lesson.tools[m_tools.checkedId()].id;
}

void ToolRow::setTool(const QString& id)
{
    const Choice* tool = findById(m_lesson.tools, id);
    if (QAbstractButton* button =
            m_tools.button(tool == nullptr ? 0 : static_cast<int>(tool - m_lesson.tools.data()))) {
        button->setChecked(true);
    }
}

QStringList ToolRow::overlays() const
{
    QStringList ids;
    for (const QAction* action : m_overlays.actions()) {
        if (action->isChecked()) {
            ids << action->data().toString();
        }
    }
    return ids;
}

void ToolRow::setOverlays(const QStringList& ids)
{
    for (QAction* action : m_overlays.actions()) {
        action->setChecked(ids.contains(action->data().toString()));
    }
    emit changed();
}

} // namespace pixelaula
