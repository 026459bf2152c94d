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

    void setCallUps(const QList<QAction*>& actions);
    /// It keeps room for the longest of them, so that the canvas has one size throughout.
    void setCaptions(QStringList captions);
    void setHasNotes(bool hasNotes) { m_hasNotes = hasNotes; }
    void showStop(const Stop& stop, int index, int count, bool presenting);
    /// For presenting with no walkthrough.
    void showWords(const QString& words);

signals:
    void moveRequested(int by);
    void closeRequested();
    void leaveRequested();
    void languageChanged();

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showControls(bool ofStop, bool presenting);

    void arrange();

    std::unique_ptr<Ui::CaptionBar> m_ui;
    QStringList m_captions;
    bool m_presenting = false;
    bool m_hasNotes = true;
};

} // namespace pixelaula
