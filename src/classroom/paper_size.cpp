#include "classroom/paper_size.h"

#include "core/language.h"
#include "core/text.h"

#include <algorithm>
#include <array>

namespace pixelaula {

const QStringList& paperIds()
{
    static const QStringList ids{"a4", "letter", "f4"};
    return ids;
}

QString paperName(Paper paper)
{
    static constexpr std::array names{Text("Paper", "A4"), Text("Paper", "Letter"),
                                      Text("Paper", "F4 (folio)")};
    const QSize size = pageSizeOf(paper).size(QPageSize::Millimeter).toSize();
    return QString("%1, %2 × %3 mm")
        .arg(names.at(static_cast<size_t>(paper)).toString())
        .arg(size.width())
        .arg(size.height());
}

QPageSize pageSizeOf(Paper paper)
{
    if (paper == Paper::F4) {
        return QPageSize(QSizeF(215, 330), QPageSize::Millimeter, "F4", QPageSize::ExactMatch);
    }
    return QPageSize(paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4);
}

Paper regionalPaper()
{
    static constexpr std::array letterRegions{
        QLocale::Belize,     QLocale::Canada,       QLocale::Chile,
        QLocale::Colombia,   QLocale::CostaRica,    QLocale::DominicanRepublic,
        QLocale::ElSalvador, QLocale::Guatemala,    QLocale::Mexico,
        QLocale::Nicaragua,  QLocale::Panama,       QLocale::Philippines,
        QLocale::PuertoRico, QLocale::UnitedStates, QLocale::Venezuela};
    return std::ranges::count(letterRegions, currentRegion()) > 0 ? Paper::Letter : Paper::A4;
}

} // namespace pixelaula
