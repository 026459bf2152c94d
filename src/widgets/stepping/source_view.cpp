#include "widgets/stepping/source_view.h"

#include "classroom/articles/highlight.h"
#include "core/fonts.h"
#include "core/language.h"
#include "engine/line_values.h"
#include "widgets/theme.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <climits>

namespace pixelaula {
namespace {

/// The longest line of a rule, with its indent halved.
constexpr int codeColumns = 80;
constexpr int usualPixels = 12;

double columnWidth(int pixels)
{
    QFont font = codeFont();
    font.setPixelSize(pixels);
    return QFontMetricsF(font).horizontalAdvance('n');
}

QList<QRegularExpressionMatch> callsIn(const QString& code)
{
    static const QRegularExpression call(R"(\b([a-z]\w+)\()");
    QList<QRegularExpressionMatch> calls;
    for (const QRegularExpressionMatch& match : call.globalMatch(code.section("//", 0, 0))) {
        calls << match;
    }
    return calls;
}

} // namespace

SourceView::SourceView(QWidget* parent) : QTextBrowser(parent)
{
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setLineWrapMode(NoWrap);
    document()->setUndoRedoEnabled(false);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { toggle(url.toString()); });
}

int SourceView::wantedWidth() const
{
    return qRound(codeColumns * columnWidth(scaled(usualPixels))) + scaled(24);
}

int SourceView::codePixels() const
{
    int pixels = fontPixels(usualPixels);
    while (pixels > fontPixels(10) &&
           codeColumns * columnWidth(pixels) > width() - scaled(24) + 1) {
        --pixels;
    }
    return pixels;
}

void SourceView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        rebuild();
    }
}

void SourceView::showStep(const Lesson& lesson, const StepRecord& record, const Variables& values)
{
    m_ownRules.clear();
    for (const auto& typed : record.report.rules) {
        m_ownRules[findById(lesson.rules, typed->shape().id)->function] = listingOf(*typed);
    }
    if (std::exchange(m_file, record.file()) != m_file) {
        m_listing = listingOf(m_file);
        m_toggled.clear();
        m_definitions.clear();
    }
    const QStringList source = sourceLines(m_file);
    m_marked = linesReportedBy(source, record.line(), record.step().isVerdict);
    // Going up from the marked line, a deeper indent is a block that has ended, or never ran.
    m_ran.clear();
    int indent = INT_MAX;
    for (int line = m_marked.first; line >= functionStart(source, m_marked.first); --line) {
        const QString& code = source.at(line - 1);
        if (!code.trimmed().isEmpty() && indentOf(code) <= indent) {
            indent = indentOf(code);
            m_ran << line;
        }
    }
    m_values = values;
    rebuild();
    // Visiting a line after it and one before it leaves the marked line in view with its context.
    for (const int near : {9, -6, 0}) {
        const int row = m_markedRows.value(0).blockNumber() + near;
        setTextCursor(QTextCursor(
            document()->findBlockByNumber(std::clamp(row, 0, document()->blockCount() - 1))));
    }
}

void SourceView::toggle(const QString& call)
{
    if (!m_toggled.remove(call)) {
        m_toggled.insert(call);
    }
    rebuild();
}

const Listing& SourceView::definitionOf(const QString& function)
{
    if (m_ownRules.contains(function)) {
        return m_ownRules[function];
    }
    if (!m_definitions.contains(function)) {
        m_definitions[function] = ruleNamed(function, m_file);
    }
    return m_definitions[function];
}

bool SourceView::leadsToFormula(const Listing& function)
{
    constexpr size_t shortCall = 10;
    const auto callsFormula = [this](const ListingLine& line) {
        for (const QRegularExpressionMatch& call : callsIn(line.code)) {
            if (isFormula(definitionOf(call.captured(1)))) {
                return true;
            }
        }
        return false;
    };
    return function.size() <= shortCall &&
           (isFormula(function) || std::ranges::any_of(function, callsFormula));
}

void SourceView::rebuild()
{
    const int scrolled = verticalScrollBar()->value();
    setExtraSelections({});
    m_markedRows.clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.removeSelectedText();
    addListing(cursor, m_listing, {}, 0);
    cursor.endEditBlock();

    QList<ExtraSelection> marks;
    for (const QTextCursor& row : m_markedRows) {
        ExtraSelection& mark = marks.emplace_back(ExtraSelection{row, {}});
        mark.format.setBackground(palette().highlight());
        mark.format.setForeground(palette().highlightedText());
    }
    setExtraSelections(marks);
    verticalScrollBar()->setValue(scrolled);
}

void SourceView::addListing(QTextCursor& cursor, const Listing& listing, const QString& path,
                            int depth)
{
    constexpr int deepest = 3;
    const bool wrapsFormula =
        depth == 1 && m_marked.contains(path.section('-', 0, 0).toInt()) && !isFormula(listing);
    QStringList waiting; // Calls open after the last line of their statement.
    for (const ListingLine& line : listing) {
        const bool isMarked = depth == 0 && m_marked.contains(line.number);
        const QString linePath = path + QString::number(line.number) + '-';
        const bool canOpen = depth < deepest && indentOf(line.code) > 0;
        for (const QString& text :
             shownLines(line, currentLanguage(), codeColumns - 4 - 2 * depth)) {
            addCode(cursor, text, canOpen ? linePath : QString(), depth);
        }
        if (isMarked) {
            QTextCursor& row = m_markedRows.emplace_back(cursor.block());
            row.setKeepPositionOnInsert(true);
            row.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        }
        if (isMarked || (depth == 0 && m_ran.contains(line.number))) {
            addValues(cursor, isMarked ? valuesUsedIn(line.code, m_values)
                                       : valuesDefinedIn(line.code, m_values));
        }
        for (const QRegularExpressionMatch& call : canOpen ? callsIn(line.code) : callsIn({})) {
            const Listing body = definitionOf(call.captured(1));
            const bool startsOpen = (isMarked || wrapsFormula) && leadsToFormula(body);
            if (!body.empty() && startsOpen != m_toggled.contains(linePath + call.captured(1))) {
                waiting << linePath + call.captured(1);
            }
        }
        if (const QString code = line.code.trimmed(); code.endsWith(';') || code.endsWith('{')) {
            for (const QString& call : std::exchange(waiting, {})) {
                const Listing body = definitionOf(call.section('-', -1));
                addListing(cursor, body, call + '-', depth + 1);
            }
        }
    }
}

void SourceView::addCode(QTextCursor& cursor, const QString& text, const QString& path, int depth)
{
    QTextBlockFormat format;
    if (depth > 0) {
        format.setBackground(palette().alternateBase());
        format.setLeftMargin(2 * depth * columnWidth(codePixels()));
    }
    cursor.atStart() ? cursor.setBlockFormat(format) : cursor.insertBlock(format, {});
    // An empty first line would leave the cursor at the start.
    cursor.insertText(text.isEmpty() ? " " : text, {});
    highlightCode(cursor.block(), panelGround(), codePixels());
    for (const QRegularExpressionMatch& call : path.isEmpty() ? callsIn({}) : callsIn(text)) {
        if (!definitionOf(call.captured(1)).empty()) {
            QTextCursor name(cursor.block());
            name.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor,
                              static_cast<int>(call.capturedStart(1)));
            name.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                              static_cast<int>(call.capturedLength(1)));
            QTextCharFormat link;
            link.setAnchor(true);
            link.setAnchorHref(path + call.captured(1));
            link.setFontUnderline(true);
            link.setToolTip(Text("Code", "Click to open or shut this function").toString());
            name.mergeCharFormat(link);
        }
    }
}

void SourceView::addValues(QTextCursor& cursor, const QString& values)
{
    if (values.isEmpty()) {
        return;
    }
    QTextCharFormat format;
    format.setFont(cursor.charFormat().font());
    format.setFontUnderline(false);
    format.setFontWeight(QFont::Bold);
    format.setForeground(inkColour(Ink::Orange, panelGround()));
    const QString code = cursor.block().text();
    if (code.size() + values.size() + 4 > codeColumns) {
        cursor.insertBlock({}, format);
        cursor.insertText(QString(indentOf(code), ' '), format);
    }
    cursor.insertText("  ◂ " + values, format);
}

} // namespace pixelaula
