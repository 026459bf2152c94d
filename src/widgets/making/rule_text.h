// The box in which a rule is typed. It grows with its text, and marks a mistake.
#pragma once

#include "core/formula/tokens.h"

#include <QPlainTextEdit>

namespace pixelaula {

class RuleText : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit RuleText(QWidget* parent = nullptr);

    /// As one step of this box's own undo.
    void replaceText(const QString& text);
    /// With a pair of brackets at its end, they go round whatever is selected.
    void insert(const QString& piece);
    void markMistake(std::optional<Place> place);
    void fitText();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
};

} // namespace pixelaula
