// The window on a projector.
#include "ui_main_window.h"
#include "widgets/main_window.h"
#include "widgets/platform/host.h"
#include "widgets/spotlight.h"
#include "widgets/stage/canvas_view.h"
#include "widgets/stage/stage.h"

#include <QScreen>

namespace pixelaula {
namespace {

/// Sized by the screen, so that the back row can read it on any projector.
Theme projectorTheme(Theme theme, QSize screen)
{
    constexpr double usualPixels = 13;
    // The largest size that can be chosen adds two fifths, which still leaves the canvas room.
    const double enlarged = 1 + (theme.percent - 100) / 250.0;
    const double height = std::min(screen.height(), screen.width()) * enlarged;
    theme.scheme = theme.scheme == Scheme::Dark ? Scheme::Dark : Scheme::HighContrast;
    theme.leastPixels = static_cast<int>(std::ceil(height / 40));
    theme.captionPixels = static_cast<int>(std::ceil(height / 24));
    theme.percent = std::max(100, qRound(100 * height / 40 / usualPixels));
    return theme;
}

} // namespace

void MainWindow::connectCallUps()
{
    const Ui::MainWindow& ui = *m_ui;
    const auto on = [this](QAction* action, const std::function<void()>& command) {
        m_callUps << action;
        connect(action, &QAction::triggered, this, command);
    };
    on(ui.callToolsAction, [this] { tabs().page().stage().toggleTools(); });
    on(ui.callSlidersAction, [this] { tabs().page().toggleAllFormulas(); });
    on(ui.callOutlineAction, [this] { tabs().callUp(LessonPage::Side::Code); });
    on(ui.callRuleAction, [this] { tabs().callUp(LessonPage::Side::Make); });
    on(ui.callExerciseAction, [this] { tabs().callUp(LessonPage::Side::Exercises); });
    on(ui.spotlightAction, [this] { m_spotlight->setOn(m_ui->spotlightAction->isChecked()); });
    addActions(m_callUps);
    // A browser's page grows only once it has become full screen.
    connect(screen(), &QScreen::geometryChanged, this, [this] {
        if (m_beforePresenting) {
            applyTheme(projectorTheme(m_beforePresenting->theme, screen()->size()));
        }
    });
    ui.bar->setCallUps(m_callUps);
    connect(ui.bar, &CaptionBar::leaveRequested, ui.leaveAction, &QAction::trigger);
    connect(&tabs(), &LessonTabs::blankRequested, this, &MainWindow::toggleBlank);
}

void MainWindow::toggleBlank()
{
    const bool blank = m_ui->blank->isHidden();
    m_ui->blank->setVisible(blank);
    m_ui->content->setVisible(!blank);
    // The transport, whose key a clicker sends for this, is hidden with the rest.
    m_ui->blankAction->setShortcuts(blank ? QList<QKeySequence>{Qt::Key_B, Qt::Key_Period}
                                          : QList<QKeySequence>{Qt::Key_B});
    tabs().page().stage().canvas().setFocus();
}

void MainWindow::setPresenting(bool presenting)
{
    if (presenting == m_beforePresenting.has_value()) {
        return;
    }
    if (presenting) {
        m_beforePresenting = {currentTheme(), saveGeometry()};
        applyTheme(projectorTheme(currentTheme(), screen()->size()));
        platform::enterFullScreen(*this);
    } else {
        m_beforePresenting->theme.isForFingers = currentTheme().isForFingers;
        applyTheme(m_beforePresenting->theme);
        platform::leaveFullScreen(*this, std::exchange(m_beforePresenting, std::nullopt)->geometry);
    }
    if (!m_ui->blank->isHidden()) {
        toggleBlank();
    }
    m_ui->spotlightAction->setChecked(false);
    m_spotlight->setOn(false);
    tabs().setPresenting(presenting);
    m_guide->setPresenting(presenting);
}

} // namespace pixelaula
