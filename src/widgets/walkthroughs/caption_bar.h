// The strip above the lesson that carries a stop's caption, and the buttons to move on.
#pragma once

#include "classroom/walkthrough.h"
#include "widgets/localized.h"

#include <QFrame>

namespace Ui {
class CaptionBar;
}

namespace pixelaula {

class CaptionBar : public Localized<QFrame> {
    Q_OBJECT

public:
    explicit CaptionBar(QWidget* parent = nullptr);
    ~CaptionBar() override;

    void showStop(const Stop& stop, int index, int count, bool presenting);
    /// For presenting with no walkthrough.
    void showWords(const QString& words);

signals:
    void moveRequested(int by);
    void closeRequested();
    void languageChanged();

protected:
    void retranslate() override;

private:
    void showControls(bool ofStop, bool presenting);

    std::unique_ptr<Ui::CaptionBar> m_ui;
};

} // namespace pixelaula
