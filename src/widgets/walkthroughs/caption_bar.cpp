#include "widgets/walkthroughs/caption_bar.h"

#include "ui_caption_bar.h"
#include "widgets/icons.h"
#include "widgets/theme.h"
#include <QMenu>
#include <QResizeEvent>

namespace pixelaula {
namespace {

/// However much a file's author wrote, the canvas keeps its room.
QString shortened(const QString& words)
{
    constexpr int mostLetters = 400;
    constexpr int mostLines = 6;
    QStringList lines;
    for (const QString& each : words.trimmed().split('\n')) {
        lines << each.simplified();
    }
    const QString line =
        (lines.mid(0, mostLines).join('\n') + ' ' + lines.mid(mostLines).join(' ')).trimmed();
    return line.size() > mostLetters ? line.left(mostLetters) + "…" : line;
}

} // namespace

CaptionBar::CaptionBar(QWidget* parent)
    : Localized(parent), m_ui(std::make_unique<Ui::CaptionBar>())
{
    m_ui->setupUi(this);
    m_ui->previous->setIcon(iconOf(Glyph::Back));
    m_ui->next->setIcon(iconOf(Glyph::Forward, true));
    m_ui->close->setIcon(iconOf(Glyph::Close));
    connect(m_ui->previous, &QToolButton::clicked, this, [this] { emit moveRequested(-1); });
    connect(m_ui->next, &QToolButton::clicked, this, [this] { emit moveRequested(1); });
    connect(m_ui->again, &QToolButton::clicked, this, [this] { emit moveRequested(0); });
    connect(m_ui->close, &QToolButton::clicked, this,
            [this] { m_presenting ? emit leaveRequested() : emit closeRequested(); });
    m_ui->callUp->setMenu(new QMenu(this));
    connect(m_ui->showNotes, &QToolButton::toggled, m_ui->notes, &QLabel::setVisible);
}

CaptionBar::~CaptionBar() = default;

void CaptionBar::retranslate()
{
    m_ui->retranslateUi(this);
    emit languageChanged();
}

void CaptionBar::setCallUps(const QList<QAction*>& actions)
{
    m_ui->callUp->menu()->addActions(actions);
}

void CaptionBar::setCaptions(QStringList captions)
{
    m_captions = std::move(captions);
}

void CaptionBar::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width()) {
        arrange();
    }
}

void CaptionBar::showStop(const Stop& stop, int index, int count, bool presenting)
{
    const QString caption = shortened(stop.caption.toString());
    m_ui->caption->setText(caption);
    // On a phone, there is no room for it beside the presenter's buttons.
    m_ui->predict->setVisible(stop.predict && (!presenting || window()->width() >= scaled(420)));
    m_ui->again->setText(QString("%1 / %2").arg(std::min(index + 1, count)).arg(count));
    m_ui->previous->setEnabled(index > 0);
    m_ui->next->setEnabled(index < count);
    m_ui->notes->setText(
        Text("Walkthrough", "{minutes} min. Goal: {goal}\nUsual mistake: {mistake}")
            .fill({{"minutes", stop.minutes},
                   {"goal", shortened(stop.goal.toString())},
                   {"mistake", shortened(stop.mistake.toString())}}));
    showControls(true, presenting);
    if (stop.goal.toString().isEmpty() && stop.mistake.toString().isEmpty()) {
        m_ui->notes->clear();
    }
}

void CaptionBar::showWords(const QString& words)
{
    m_ui->caption->setText(words);
    m_ui->predict->hide();
    showControls(false, true);
}

void CaptionBar::showControls(bool ofStop, bool presenting)
{
    m_presenting = presenting;
    m_ui->again->setVisible(ofStop);
    m_ui->previous->setVisible(ofStop);
    m_ui->next->setEnabled(m_ui->next->isEnabled() || !ofStop);
    m_ui->callUp->setText(Text("Walkthrough", "Show").toString() + " ▾");
    m_ui->callUp->setVisible(presenting);
    m_ui->close->setText((presenting ? Text("Walkthrough", "Stop presenting")
                                     : Text("Walkthrough", "Close the walkthrough"))
                             .toString());
    m_ui->close->setToolTip(m_ui->close->text());
    for (QToolButton* button : {m_ui->previous, m_ui->next, m_ui->close}) {
        button->setIconSize(QSize(scaled(16), scaled(16)));
    }
    // The notes are for the teacher, never for the projector.
    const bool offersNotes = ofStop && !presenting && m_hasNotes;
    m_ui->showNotes->setVisible(offersNotes);
    m_ui->notes->setVisible(offersNotes && m_ui->showNotes->isChecked());
    arrange();
    show();
}

void CaptionBar::arrange()
{
    const int whole = isVisible() ? width() : window()->width();
    const bool isStacked = m_presenting || whole < scaled(860);
    m_ui->row->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_ui->row->setStretch(0, isStacked ? 0 : 1);
    QLabel& caption = *m_ui->caption;
    caption.ensurePolished();
    const QRect room(0, 0, whole - scaled(14) - (isStacked ? 0 : scaled(350)), 0);
    int tallest = 0;
    for (const QString& words : m_captions) {
        tallest = std::max(
            tallest,
            caption.fontMetrics().boundingRect(room, Qt::TextWordWrap, shortened(words)).height());
    }
    caption.setMinimumHeight(std::min(tallest + 2, window()->height() * 2 / 5));
}

} // namespace pixelaula
