#include "widgets/progress_strip.h"

#include "widgets/dialogs.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace pixelaula {

ProgressStrip::ProgressStrip(const Worker& worker, const Text& label, QWidget* parent)
    : QFrame(parent), m_label(label), m_words(new QLabel), m_bar(new QProgressBar),
      m_cancel(new QPushButton)
{
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_words, 0, 0, 1, 2);
    grid->addWidget(m_bar, 1, 0);
    grid->addWidget(m_cancel, 1, 1);
    m_cancel->setObjectName("cancel");
    connect(m_cancel, &QPushButton::clicked, this, &ProgressStrip::cancelled);
    m_poll.setInterval(50);
    m_poll.callOnTimeout(
        this, [this, &worker] { m_bar->setValue(static_cast<int>(100 * worker.fractionDone())); });
}

void ProgressStrip::showEvent(QShowEvent* /*event*/)
{
    m_words->setText(m_label.toString());
    m_cancel->setText(cancelWord.toString());
    m_bar->setAccessibleName(m_label.toString());
    m_bar->setMinimumWidth(scaled(160));
    m_bar->setValue(0);
    m_poll.start();
}

void ProgressStrip::hideEvent(QHideEvent* /*event*/)
{
    m_poll.stop();
}

} // namespace pixelaula
