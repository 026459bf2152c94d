#include "classroom/articles/prose_style.h"

#include "classroom/articles/highlight.h"
#include "core/fonts.h"
#include "core/numbers.h"

#include <QTextTable>

namespace pixelaula {
namespace {

std::vector<Words> wordsIn(const QTextBlock& block, bool linksOnly)
{
    std::vector<Words> all;
    for (auto it = block.begin(); !it.atEnd(); ++it) {
        const QTextFragment fragment = it.fragment();
        if (!linksOnly || fragment.charFormat().hasProperty(linkProperty)) {
            QTextCursor cursor(block);
            cursor.setPosition(fragment.position());
            cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
            all.push_back({cursor, fragment.charFormat()});
        }
    }
    return all;
}

void styleLink(QTextCharFormat& format, const Lesson& lesson, const ArticleStyle& style)
{
    const Link link = Link::parse(format.anchorHref());
    format.setProperty(linkProperty, format.anchorHref());
    format.clearForeground();
    format.setFontUnderline(false);
    const Parameter* parameter = findById(lesson.parameters, link.name);
    if (link.kind == Link::Kind::Param && parameter != nullptr) {
        format.setForeground(inkColour(parameter->ink, style.ground));
        format.setFontWeight(QFont::Bold);
        if (!style.onPaper) {
            format.setBackground(style.tint);
            format.setUnderlineStyle(QTextCharFormat::DashUnderline);
        }
    } else if (link.kind == Link::Kind::Value) {
        format.setFontWeight(QFont::Bold);
    } else if (link.kind == Link::Kind::Term && !style.onPaper) {
        format.setForeground(style.accent);
        format.setUnderlineStyle(QTextCharFormat::DotLine);
    } else if (link.kind == Link::Kind::Web) {
        format.setFontUnderline(true);
    }
    if (style.onPaper || link.kind == Link::Kind::Value || link.kind == Link::Kind::Step) {
        format.setAnchor(false);
        format.clearProperty(QTextFormat::AnchorHref);
    }
}

} // namespace

std::vector<Words> linksIn(const QTextBlock& block)
{
    return wordsIn(block, true);
}

void styleParagraph(const QTextBlock& block, const Lesson& lesson, const ArticleStyle& style)
{
    const double em = style.fontPixels;
    const int level = block.blockFormat().headingLevel();
    QTextBlockFormat paragraph;
    paragraph.setLineHeight(level > 0 ? 100 : 112, QTextBlockFormat::ProportionalHeight);
    paragraph.setTopMargin(level > 1 ? 1.5 * em : 0);
    paragraph.setBottomMargin((block.textList() != nullptr ? 0.35 : 0.65) * em);
    QTextCursor(block).mergeBlockFormat(paragraph);

    // The whole paragraph at once: a point such as (3, 4) may be made of several links.
    const QString written = block.text();
    const QString regional = withRegionalDecimals(written);
    for (auto& [cursor, format] : wordsIn(block, false)) {
        const bool isCode =
            format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies);
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.clearProperty(QTextFormat::FontPointSize);
        format.setProperty(
            QTextFormat::FontPixelSize,
            qRound(em * (level == 1 ? 1.5 : (level == 2 ? 1.2 : (isCode ? 0.9 : 1)))));
        if (isCode) {
            format.setFontFamilies(codeFont().families());
        }
        if (level == 1) {
            format.setForeground(style.accent);
        }
        if (format.isAnchor()) {
            styleLink(format, lesson, style);
        }
        cursor.setCharFormat(format);
        // One sign at a time, so that the words after it keep their selections.
        const int start = block.position();
        const int end = cursor.selectionEnd() - start;
        for (int i = cursor.selectionStart() - start; i < end && !isCode; ++i) {
            if (written[i] != regional[i]) {
                cursor.setPosition(start + i);
                cursor.setPosition(start + i + 1, QTextCursor::KeepAnchor);
                cursor.insertText(regional.mid(i, 1), format);
            }
        }
    }
}

void styleCaption(const QTextBlock& block, const ArticleStyle& style)
{
    QTextCursor cursor(block);
    QTextBlockFormat paragraph;
    paragraph.setAlignment(Qt::AlignHCenter);
    paragraph.setTopMargin(0.2 * style.fontPixels);
    paragraph.setBottomMargin(style.fontPixels);
    cursor.setBlockFormat(paragraph);
    for (auto& [words, format] : wordsIn(block, false)) {
        format.setAnchor(false);
        format.clearProperty(QTextFormat::AnchorHref);
        format.clearProperty(linkProperty);
        format.setForeground(inkColour(Ink::Faint, style.ground));
        format.setProperty(QTextFormat::FontPixelSize, qRound(0.87 * style.fontPixels));
        words.setCharFormat(format);
    }
}

void styleCode(const QTextBlock& block, const ArticleStyle& style)
{
    // A line that is too long wraps under itself, so that nothing scrolls sideways.
    const int fontPixels = qRound(0.8 * style.fontPixels);
    const QString text = block.text();
    const auto depth =
        std::ranges::find_if(text, [](QChar letter) { return letter != ' '; }) - text.begin();
    const double hang = 0.6 * fontPixels * static_cast<double>(std::min<qsizetype>(depth, 12) + 2);
    QTextBlockFormat line;
    line.setLeftMargin(hang);
    line.setTextIndent(-hang);
    QTextCursor(block).setBlockFormat(line);
    highlightCode(block, style.ground, fontPixels);
}

void styleTable(QTextTable& table, const ArticleStyle& style)
{
    QTextTableFormat format;
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding((table.columns() == 1 ? 0.5 : 0.2) * style.fontPixels);
    format.setBackground(style.tint);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 99));
    format.setTopMargin(0.2 * style.fontPixels);
    format.setBottomMargin(0.5 * style.fontPixels);
    table.setFormat(format);
}

} // namespace pixelaula
