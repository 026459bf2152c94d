// Buttons whose words must not be cut, in a panel of any width.
#pragma once

#include <QList>

class QAbstractButton;
class QGridLayout;

namespace pixelaula {

/// Puts the buttons into the grid, in as few rows as show each one's text whole.
void arrangeInRows(QGridLayout& grid, const QList<QAbstractButton*>& buttons, int width);

} // namespace pixelaula
