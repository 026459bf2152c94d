#include "widgets/making/rule_text.h"

#include "core/input_limits.h"
#include "widgets/theme.h"

#include <QMimeData>
#include <QTextBlock>

namespace pixelaula {

RuleText::RuleText(QWidget* parent) : QPlainTextEdit(parent)
{
    setTabChangesFocus(true);
    setInputMethodHints(Qt::ImhNoAutoUppercase | Qt::ImhNoPredictiveText | Qt::ImhMultiLine);
    connect(this, &QPlainTextEdit::textChanged, this, &RuleText::fitText);
}

void RuleText::replaceText(const QString& text)
{
    if (text != toPlainText()) {
        QTextCursor cursor(document());
        cursor.select(QTextCursor::Document);
        cursor.insertText(text);
        setTextCursor(cursor);
    }
}

void RuleText::insert(const QString& piece)
{
    QTextCursor cursor = textCursor();
    const QString inside = piece.endsWith("()") ? cursor.selectedText() : QString();
    const int before = cursor.selectionStart() - 1;
    // Two names must not run together into a third.
    const bool needsGap =
        piece[0].isLetter() && before >= 0 && document()->characterAt(before).isLetter();
    cursor.insertText((needsGap ? " " : "") + QString(piece).insert(piece.size() - 1, inside));
    if (piece.endsWith("()") && inside.isEmpty()) {
        cursor.movePosition(QTextCursor::Left);
    }
    setTextCursor(cursor);
    setFocus();
}

void RuleText::markMistake(std::optional<Place> place)
{
    if (!place) {
        return setExtraSelections({});
    }
    const auto positionOf = [this](qsizetype index) {
        return static_cast<int>(std::min<qsizetype>(index, document()->characterCount() - 1));
    };
    QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
    mark.cursor.setPosition(positionOf(place->start));
    mark.cursor.setPosition(positionOf(place->start + place->length), QTextCursor::KeepAnchor);
    mark.format.setBackground(inkColour(Ink::Pink, panelGround()));
    mark.format.setForeground(palette().base());
    setExtraSelections({mark});
}

void RuleText::fitText()
{
    constexpr int fewestLines = 2;
    constexpr int mostLines = 11;
    int lines = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && lines < mostLines;
         block = block.next()) {
        lines += qRound(blockBoundingRect(block).height() / fontMetrics().lineSpacing() - 0.2);
    }
    setFixedHeight(std::clamp(lines, fewestLines, mostLines) * (fontMetrics().lineSpacing() + 1) +
                   scaled(16));
}

void RuleText::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitText();
}

void RuleText::insertFromMimeData(const QMimeData* source)
{
    // Enough to be told that it is too long, without laying out a whole book.
    insertPlainText(source->text().left(2 * qsizetype{limits::ruleLetters}));
}

} // namespace pixelaula
