#include "classroom/articles/highlight.h"
#include "core/fonts.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>

#include <array>

namespace pixelaula {

void highlightCode(const QTextBlock& line, Ground ground, int fontPixels)
{
    static const QRegularExpression token(
        R"((//.*|/\*.*?\*/)|("[^"]*"|'[^']*')|\b(\d[\w.']*)|\b(auto|bool|break|case|class|const|constexpr|continue|double|)"
        R"(else|enum|false|for|function|if|inline|int|let|new|of|return|static|struct|switch|template|true|void|while)\b)");
    static constexpr std::array inks{Ink::Green, Ink::Pink, Ink::Orange, Ink::Blue};

    QTextCursor cursor(line);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    QTextCharFormat format;
    format.setFontFamilies(codeFont().families());
    format.setProperty(QTextFormat::FontPixelSize, fontPixels);
    cursor.setCharFormat(format);
    cursor.setBlockCharFormat(format);
    for (const QRegularExpressionMatch& match : token.globalMatch(line.text())) {
        cursor.setPosition(line.position() + static_cast<int>(match.capturedStart()));
        cursor.setPosition(line.position() + static_cast<int>(match.capturedEnd()),
                           QTextCursor::KeepAnchor);
        format.setForeground(inkColour(inks.at(match.lastCapturedIndex() - 1), ground));
        cursor.setCharFormat(format);
    }
}

} // namespace pixelaula
