// The choice of paper, wherever a PDF is saved. It starts as the region's, and is remembered.
#pragma once

#include "classroom/paper_size.h"
#include "classroom/practice/paper_table.h"
#include "core/text.h"

#include <QComboBox>

namespace pixelaula {

class PaperChoice : public QComboBox {
public:
    explicit PaperChoice(QWidget* parent = nullptr);
    [[nodiscard]] Paper paper() const { return static_cast<Paper>(currentIndex()); }
};

/// The save dialog, with the choice of paper and perhaps one more `option` under the name.
void askPdfPath(QWidget* parent, const Text& title, const QString& suggestion,
                const std::function<void(const QString&, Paper)>& then, QWidget* option = nullptr);

/// Asks whether as a PDF or for a word processor, and where.
void saveDocument(QWidget* parent, const Text& title, const PaperDocument& document);

} // namespace pixelaula
