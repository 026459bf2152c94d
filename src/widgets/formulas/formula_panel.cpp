#include "widgets/formulas/formula_panel.h"

#include "engine/typeset.h"
#include "widgets/formulas/formula_card.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace pixelaula {
namespace {

constexpr int cardGap = 6;

QToolButton* addFooterButton(QWidget* footer, const QString& name)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setAutoRaise(true);
    button->setProperty("role", "link");
    footer->layout()->addWidget(button);
    return button;
}

} // namespace

FormulaPanel::FormulaPanel(Player& player, QWidget* parent)
    : Localized(parent), m_player(player), m_grid(new QGridLayout), m_footer(new QWidget(this)),
      m_chosen{player.lesson().formulas.front().id}
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // With nothing to scroll it is only a margin, and its coming never moves the cards.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int most) { verticalScrollBar()->setEnabled(most > 0); });
    verticalScrollBar()->setEnabled(false);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);

    auto* footerRow = new QHBoxLayout(m_footer);
    footerRow->setContentsMargins(cardGap, 0, cardGap, 0);
    footerRow->setSpacing(0);
    m_showAll = addFooterButton(m_footer, "showAll");
    footerRow->addStretch();
    m_defaults = addFooterButton(m_footer, "restoreDefaults");
    m_showAll->setCheckable(true);

    auto* content = new QWidget;
    content->setLayout(m_grid);
    m_grid->setContentsMargins(cardGap, 1, 0, 1);
    m_grid->setSpacing(cardGap);
    setWidget(content);

    connect(m_showAll, &QToolButton::toggled, this, [this](bool all) {
        const qsizetype before = m_grid->count();
        retranslate();
        // Once the new cards have their places, the first of them comes into view.
        QTimer::singleShot(0, this, [this, all, before] {
            const QLayoutItem* first = all ? m_grid->itemAt(static_cast<int>(before)) : nullptr;
            verticalScrollBar()->setValue(first != nullptr ? first->geometry().top() - scaled(16)
                                                           : 0);
        });
    });
    connect(m_defaults, &QToolButton::clicked, &player, &Player::restoreDefaults);
    connect(&player, &Player::moved, this, &FormulaPanel::onMoved);
    connect(&player, &Player::playingChanged, this, &FormulaPanel::refresh);
    connect(&player, &Player::settingsChanged, this, [this] { m_refreshed.invalidate(); });
    FormulaPanel::retranslate();
}

void FormulaPanel::retranslate()
{
    m_showAll->setText(m_showAll->isChecked() ? Text("Formulas", "Fewer formulas").toString() + " ▴"
                                              : Text("Formulas", "All formulas").toString() + " ▾");
    m_defaults->setText(Text("Formulas", "Restore defaults").toString());
    arrange();
}

void FormulaPanel::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    arrange();
}

void FormulaPanel::choose(const QStringList& formulas)
{
    if (!formulas.isEmpty()) {
        m_chosen = formulas;
        m_stepped.clear();
        m_used.clear();
        arrange();
        verticalScrollBar()->setValue(0);
    }
}

void FormulaPanel::bringForward(const QString& formula)
{
    if (!m_chosen.contains(formula)) {
        choose({formula});
    }
    m_used = formula;
    refresh();
}

QStringList FormulaPanel::covered() const
{
    QStringList ids;
    for (const auto& [id, card] : m_cards) {
        if (card->isCovered()) {
            ids << id;
        }
    }
    return ids;
}

void FormulaPanel::cover(const QStringList& formulas)
{
    for (const QString& id : covered() + formulas) {
        cardFor(id)->setCovered(formulas.contains(id));
    }
}

void FormulaPanel::toggleCovers()
{
    cover(covered().isEmpty() ? inView() : QStringList());
}

void FormulaPanel::showTables(const QStringList& overlays)
{
    m_overlays = overlays;
    arrange();
}

void FormulaPanel::setPresenting(bool presenting)
{
    if (std::exchange(m_presenting, presenting) != presenting) {
        m_showAll->setChecked(false);
    }
    arrange();
}

void FormulaPanel::toggleAll()
{
    m_showAll->toggle();
}

void FormulaPanel::setNumbersHidden(bool hidden)
{
    m_numbersHidden = hidden;
    arrange();
}

void FormulaPanel::setWanted(QSize size)
{
    m_wanted = size;
    updateGeometry();
}

QStringList FormulaPanel::inView() const
{
    QStringList ids = m_stepped + m_chosen;
    if (!m_stepped.isEmpty() && !m_chosen.contains(m_stepped.first())) {
        ids = m_presenting ? m_stepped.first(1) : m_stepped + m_chosen.first(1);
    } else if (m_presenting) {
        ids = m_chosen;
    }
    if (m_showAll->isChecked()) {
        for (const Formula& formula : m_player.lesson().formulas) {
            ids << formula.id;
        }
    }
    ids.removeDuplicates();
    return ids;
}

FormulaCard* FormulaPanel::cardFor(const QString& id)
{
    FormulaCard*& card = m_cards[id];
    if (card == nullptr) {
        card = new FormulaCard(m_player, *findById(m_player.lesson().formulas, id), widget());
        connect(card, &FormulaCard::used, this, [this, id] { m_used = id; });
        connect(card, &FormulaCard::coverToggled, this, &FormulaPanel::coversChanged);
        connect(card, &FormulaCard::changeRequested, this,
                [this, id] { emit changeRequested(id); });
    }
    return card;
}

void FormulaPanel::arrange()
{
    if (!isVisible() && !testAttribute(Qt::WA_Resized)) {
        return;
    }
    const bool hasFooter = !m_presenting;
    const bool fitsOneRow =
        m_showAll->sizeHint().width() + m_defaults->sizeHint().width() + 2 * cardGap <= width();
    static_cast<QBoxLayout*>(m_footer->layout())
        ->setDirection(fitsOneRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const int footerHeight = hasFooter ? scaled(fitsOneRow ? 24 : 48) : scaled(3);
    m_footer->setVisible(hasFooter);
    m_footer->setGeometry(0, height() - footerHeight, width(), footerHeight);
    setViewportMargins(0, 0, 0, footerHeight);

    QList<QWidget*> shown;
    for (const QString& id : inView()) {
        cardFor(id)->setChangeable(findById(m_player.lesson().rules, id) != nullptr);
        shown << cardFor(id);
    }
    for (const Overlay& overlay : m_player.lesson().overlays) {
        if (overlay.table && m_overlays.contains(overlay.id) && !m_numbersHidden) {
            QLabel*& table = m_tables[overlay.id];
            if (table == nullptr) {
                table = new QLabel(widget());
                table->setProperty("role", "card");
                table->setWordWrap(true);
                table->setMargin(cardGap);
            }
            shown.insert(std::min<qsizetype>(1, shown.size()), table);
        }
    }
    while (const QLayoutItem* item = m_grid->takeAt(0)) {
        item->widget()->setVisible(shown.contains(item->widget()));
        delete item;
    }

    const int room = width() - verticalScrollBar()->sizeHint().width();
    const int columns = std::clamp<int>(room / scaled(320), 1, static_cast<int>(shown.size()));
    const int cardWidth = std::max(scaled(150), room / columns - cardGap);
    for (int i = 0; i < shown.size(); ++i) {
        if (auto* card = qobject_cast<FormulaCard*>(shown[i])) {
            card->setWidth(cardWidth, m_presenting);
        } else {
            shown[i]->setFixedWidth(cardWidth);
        }
        m_grid->addWidget(shown[i], i / columns, i % columns, Qt::AlignTop);
        shown[i]->show();
    }
    for (int row = 0; row < m_grid->rowCount(); ++row) {
        m_grid->setRowStretch(row, row == (shown.size() - 1) / columns ? 1 : 0);
    }
    // Cards are made as they are needed, which would put them last in the window's Tab order.
    QWidget* previous = m_defaults;
    for (const QWidget* card : shown) {
        for (QWidget* control : card->findChildren<QWidget*>()) {
            if ((control->focusPolicy() & Qt::TabFocus) != 0 && control->focusProxy() == nullptr &&
                control->window() == window()) {
                setTabOrder(previous, control);
                previous = control;
            }
        }
    }
    refresh();
}

void FormulaPanel::onMoved()
{
    const auto& step = m_player.timeline().step();
    const QStringList own = step ? step->step().formulas : QStringList();
    // Within one operation the cards stay, so that they do not flicker from cell to cell.
    const Step* operation = step && step->operation ? step->operation->site.step : nullptr;
    const bool staysIn = std::exchange(m_operation, operation) == operation;
    const QStringList stepped = step && own.isEmpty() && staysIn ? m_stepped : own;
    // A card must not leave from under a slider that is being dragged.
    const bool dragging = widget()->underMouse() && QApplication::mouseButtons() != Qt::NoButton;
    if (stepped != m_stepped && !dragging) {
        m_stepped = stepped;
        return arrange();
    }
    // Numbers that change sixty times a second cannot be read.
    constexpr int restMs = 200;
    if (!m_player.isPlaying() || step || !m_refreshed.isValid() || m_refreshed.elapsed() > restMs) {
        refresh();
    }
}

void FormulaPanel::refresh()
{
    m_refreshed.start();
    QStringList ids = inView();
    ids.removeIf([this](const QString& id) { return !m_cards.contains(id); });
    std::ranges::stable_partition(ids, [this](const QString& id) { return id == m_used; });
    QStringList sliders;
    QStringList marked;
    for (Card& card : cardsAt(m_player.timeline(), ids)) {
        if (m_numbersHidden) {
            card.situation.reset();
        }
        const QString& id = card.formula->id;
        m_cards[id]->present(card);
        sliders += m_cards[id]->sliders();
        if (card.situation && (m_chosen.contains(id) || id == m_used)) {
            marked << id;
        }
    }
    emit slidersChanged(sliders);
    emit cardsChanged(marked);
    for (const auto& [id, table] : m_tables) {
        if (!table->isHidden()) {
            table->setText(
                typesetTable(findById(m_player.lesson().overlays, id)->table(m_player.world())));
        }
    }
}

} // namespace pixelaula
