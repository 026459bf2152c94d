// The real window, for tests that click, drag and type in it.
#pragma once

#include "widgets/main_window.h"
#include "widgets/stage/canvas_view.h"
#include "widgets/stage/stage.h"

#include <QDialog>
#include <QTest>

namespace pixelaula::testing {

class Window : public MainWindow {
public:
    /// Starts paused, so that a test decides when time passes.
    explicit Window(const QString& lesson = {}, QSize size = {1366, 768});
    ~Window() override;

    LessonPage& page() { return tabs().page(); }
    Player& player() { return page().player(); }
    Timeline& timeline() { return player().timeline(); }
    CanvasView& canvas() { return page().stage().canvas(); }
    double value(const QString& parameter);

    /// The visible widget of that name. Throws if there is none.
    template <class Part = QWidget>
    Part* part(const QString& name)
    {
        QCoreApplication::processEvents();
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
};

void drag(QWidget* widget, QPoint from, QPoint to);

/// Runs each of `answers` in turn on the modal dialogs that `work` opens, and checks that
/// all were needed.
void answering(const std::vector<std::function<void(QDialog&)>>& answers,
               const std::function<void()>& work);
std::function<void(QDialog&)> choosingFile(const QString& path);
/// Keeps the message box's text, and presses its first button of that role.
std::function<void(QDialog&)> pressing(int role, QString* text = nullptr);

/// Empties the folder that stands in for the user's.
void forgetUser();

} // namespace pixelaula::testing
