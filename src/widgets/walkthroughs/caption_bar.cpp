#include "widgets/walkthroughs/caption_bar.h"

#include "ui_caption_bar.h"
#include "widgets/icons.h"
#include "widgets/theme.h"

namespace pixelaula {
namespace {

/// However much a file's author wrote, the canvas keeps its room.
QString shortened(const QString& words)
{
    constexpr int mostLetters = 400;
    const QString line = words.simplified();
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
    connect(m_ui->close, &QToolButton::clicked, this, &CaptionBar::closeRequested);
    connect(m_ui->showNotes, &QToolButton::toggled, m_ui->notes, &QLabel::setVisible);
}

CaptionBar::~CaptionBar() = default;

void CaptionBar::retranslate()
{
    m_ui->retranslateUi(this);
    emit languageChanged();
}

void CaptionBar::showStop(const Stop& stop, int index, int count, bool presenting)
{
    const QString caption = shortened(stop.caption.toString());
    m_ui->caption->setText(caption);
    m_ui->predict->setVisible(stop.predict);
    m_ui->again->setText(QString("%1 / %2").arg(std::min(index + 1, count)).arg(count));
    m_ui->previous->setEnabled(index > 0);
    m_ui->next->setEnabled(index < count);
    m_ui->notes->setText(
        Text("Walkthrough", "{minutes} min. Goal: {goal}\nUsual mistake: {mistake}")
            .fill({{"minutes", stop.minutes},
                   {"goal", shortened(stop.goal.toString())},
                   {"mistake", shortened(stop.mistake.toString())}}));
    showControls(true, presenting);
    if (index == count) {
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
    m_ui->again->setVisible(ofStop);
    for (QToolButton* button : {m_ui->previous, m_ui->next, m_ui->showNotes, m_ui->close}) {
        button->setVisible(ofStop && !presenting);
        button->setIconSize(QSize(scaled(16), scaled(16)));
    }
    // The notes are for the teacher, never for the projector.
    m_ui->notes->setVisible(ofStop && !presenting && m_ui->showNotes->isChecked());
    m_ui->caption->setMinimumHeight(2 * m_ui->caption->fontMetrics().lineSpacing());
    show();
}

} // namespace pixelaula
