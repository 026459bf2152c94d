// The glossary, the sheet of keys, and "About".
#pragma once

#include <QList>

class QAction;
class QWidget;

namespace pixelaula {

void showGlossary(QWidget* parent);
void showTeachingGuide(QWidget* parent);
void showCourse(QWidget* parent);
/// Lists the keys of those actions that have one, after the keys of the canvas.
void showKeys(QWidget* parent, const QList<QAction*>& actions);
void showAbout(QWidget* parent);

} // namespace pixelaula
