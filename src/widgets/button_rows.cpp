#include "widgets/button_rows.h"

#include "widgets/theme.h"

#include <QAbstractButton>
#include <QGridLayout>

#include <numeric>

namespace pixelaula {
namespace {

QList<int> columnWidths(const QList<QAbstractButton*>& buttons, int columns)
{
    QList<int> widths(columns, scaled(currentTheme().isForFingers ? 32 : 22));
    for (int i = 0; i < buttons.size(); ++i) {
        QFont font = buttons[i]->font();
        // One that is chosen is bold.
        font.setBold(font.bold() || buttons[i]->isCheckable());
        const int text = QFontMetrics(font).horizontalAdvance(buttons[i]->text());
        widths[i % columns] = std::max(widths[i % columns], text + scaled(8));
    }
    return widths;
}

} // namespace

void arrangeInRows(QGridLayout& grid, const QList<QAbstractButton*>& buttons, int width)
{
    const int count = static_cast<int>(buttons.size());
    QList<int> widths;
    for (int rows = 1; rows <= count; ++rows) {
        widths = columnWidths(buttons, (count + rows - 1) / rows);
        const int gaps = grid.spacing() * static_cast<int>(widths.size() - 1);
        if (std::accumulate(widths.begin(), widths.end(), gaps) <= width) {
            break;
        }
    }
    const int columns = static_cast<int>(widths.size());
    for (int i = 0; i < count; ++i) {
        buttons[i]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid.removeWidget(buttons[i]);
        grid.addWidget(buttons[i], i / columns, i % columns);
    }
    for (int column = 0; column < grid.columnCount(); ++column) {
        grid.setColumnStretch(column, widths.value(column));
    }
}

} // namespace pixelaula
