// The row above the canvas: the lesson's tools and switches, and its overlays.
#pragma once

#include "widgets/localized.h"
#include "widgets/play/player.h"

#include <QButtonGroup>
#include <QMenu>

class QToolButton;

namespace pixelaula {

class ToolRow : public Localized<QWidget> {
    Q_OBJECT

public:
    /// `artActions` fill the "Your art" menu, for a lesson that takes any.
    ToolRow(Player& player, const QList<QAction*>& artActions, QWidget* parent = nullptr);

    [[nodiscard]] QString tool() const;
    void setTool(const QString& id);
    [[nodiscard]] QStringList overlays() const;
    void setOverlays(const QStringList& ids);

    void fit(int width, bool presenting);

signals:
    void changed();
    /// A choice was picked that is all it takes to show off that rule.
    void showcasePicked(const QString& rule);

protected:
    void retranslate() override;

private:
    void onPicked(const Parameter& parameter, int choice);
    QToolButton* addButton(const QString& name, QMenu* menu, bool visible);

    const Lesson& m_lesson;
    QButtonGroup m_tools;
    QMenu m_toolMenu;
    QMenu m_overlays;
    QMenu m_art;
    QMenu m_more;
    QToolButton* m_toolButton;
    QToolButton* m_overlayButton;
    QToolButton* m_artButton;
    QToolButton* m_moreButton;
};

} // namespace pixelaula
