// The real window, for tests that click, drag and type in it.
#pragma once

#include "support/settle.h"
#include "widgets/main_window.h"
#include "widgets/reading/article_view.h"
#include "widgets/stage/canvas_view.h"
#include "widgets/stage/stage.h"
#include "widgets/theme.h"

#include <QDialog>
#include <QTest>

namespace pixelaula::testing {

class Window : public MainWindow {
public:
    /// Starts paused, so that a test decides when time passes.
    explicit Window(const QString& lesson = {}, QSize size = {1366, 768}, Theme theme = {});
    ~Window() override;

    /// Each of these first lets the window finish what it was asked to do.
    LessonPage& page();
    Player& player() { return page().player(); }
    const Timeline& timeline() { return player().timeline(); }
    CanvasView& canvas() { return page().stage().canvas(); }
    double value(const QString& parameter);

    /// The visible widget of that name. Throws if there is none.
    template <class Part = QWidget>
    Part* part(const QString& name)
    {
        settle();
        for (Part* found : findChildren<Part*>(name)) {
            if (found->isVisible()) {
                return found;
            }
        }
        throw std::runtime_error("nothing visible is named " + name.toStdString());
    }

    void click(const QString& name);
    void clickCanvas(QPointF point);
    /// To whichever widget has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// An action of the window or of one of its menus.
    void trigger(const QString& name);
    /// Into the box of that name, in place of its text, and then Enter.
    void type(const QString& name, const QString& text);
    void tryIt(const QString& name);
    void dragOnCanvas(QPointF from, QPointF to);
    /// As the close button does. Returns whether the window has closed.
    bool quit();
};

void drag(QWidget* widget, QPoint from, QPoint to);

/// Scrolls to the link, and gives a point on it.
QPoint reach(ArticleView& view, const QString& target);

using Response = std::function<void(QDialog&)>;

/// The dialog in front, once the window has settled. Null if there is none.
QDialog* frontDialog();
/// Runs each of `answers` in turn on the dialog in front after `work`, and checks that all were
/// needed and none is left open.
void answering(const std::vector<Response>& answers, const std::function<void()>& work);
Response choosingFile(const QString& path);
/// Clicks the button with that label.
Response clicking(const QString& label);
/// Keeps the message box's text, and presses its first button of that role.
Response pressing(int role, QString* text = nullptr);

/// Empties the folder that stands in for the user's.
void forgetUser();

} // namespace pixelaula::testing
