// What is being done, how far it is, and a button to cancel it.
#pragma once

#include "core/worker.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace pixelaula {

/// Work that is done sooner than this shows no progress, which would only flicker.
constexpr std::chrono::milliseconds progressDelay(200);

class ProgressStrip : public QFrame {
    Q_OBJECT

public:
    ProgressStrip(const Worker& worker, const Text& label, QWidget* parent = nullptr);

signals:
    void cancelled();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Text m_label;
    QLabel* m_words;
    QProgressBar* m_bar;
    QPushButton* m_cancel;
    QTimer m_poll;
};

} // namespace pixelaula
