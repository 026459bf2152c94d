#include "classroom/articles/article_document.h"

#include "classroom/articles/prose_style.h"
#include "core/fonts.h"
#include "engine/own_rules.h"
#include "engine/typeset.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QTextTable>

namespace pixelaula {
namespace {

/// One letter for each of the text's, so that a position in one is a position in the other.
QString withoutCaseOrAccents(QString text)
{
    for (QChar& letter : text) {
        letter = (letter.decompositionTag() == QChar::Canonical ? letter.decomposition().front()
                                                                : letter)
                     .toCaseFolded();
    }
    return text;
}

QTextCursor wholeCell(const QTextTableCell& cell)
{
    QTextCursor cursor = cell.firstCursorPosition();
    cursor.setPosition(cell.lastPosition(), QTextCursor::KeepAnchor);
    return cursor;
}

void insertCode(const QTextCursor& place, const QStringList& lines, const ArticleStyle& style)
{
    QTextTable* box = QTextCursor(place).insertTable(1, 1);
    styleTable(*box, style);
    QTextCursor cursor = box->firstCursorPosition();
    for (const QString& line : lines) {
        if (&line != lines.data()) {
            cursor.insertBlock();
        }
        cursor.insertText(line);
        styleCode(cursor.block(), style);
    }
}

/// The edits made while it lives are laid out once, at its end, and not one by one.
class EditBatch {
public:
    explicit EditBatch(QTextDocument* document) : m_cursor(document) { m_cursor.beginEditBlock(); }
    ~EditBatch() { m_cursor.endEditBlock(); }
    Q_DISABLE_COPY_MOVE(EditBatch)

private:
    QTextCursor m_cursor;
};

Link linkOf(const Words& words)
{
    return Link::parse(words.format.stringProperty(linkProperty));
}

} // namespace

ArticleDocument::ArticleDocument(const Lesson& lesson, std::vector<Article> columns,
                                 const World& world, const ArticleStyle& style)
    : m_lesson(lesson), m_style(style), m_objects(lesson, style, static_cast<int>(columns.size())),
      m_replaced(typedRulesOf(lesson, world).keys())
{
    for (Article& column : columns) {
        column = withOwnRules(column, lesson, m_replaced);
    }
    setUndoRedoEnabled(false);
    QFont font = textFont();
    font.setPixelSize(style.fontPixels);
    setDefaultFont(font);
    setDocumentMargin(style.onPaper ? 0 : style.fontPixels);
    setIndentWidth(1.5 * style.fontPixels);

    QTextCursor end(this);
    if (columns.size() == 1) {
        for (const Section& section : columns.front().sections) {
            if (!m_sections.empty()) {
                end.movePosition(QTextCursor::End);
                end.insertBlock({}, {});
            }
            m_sections.push_back(end);
            m_sections.back().setKeepPositionOnInsert(true);
            insertSection(end, section);
        }
    } else {
        // A row for each section keeps the two languages level.
        QTextTableFormat format;
        format.setBorder(0);
        format.setCellSpacing(0);
        format.setCellPadding(0.5 * style.fontPixels);
        format.setColumnWidthConstraints({2, QTextLength(QTextLength::PercentageLength, 50)});
        const auto rows =
            static_cast<int>(std::max(columns[0].sections.size(), columns[1].sections.size()));
        QTextTable* table = end.insertTable(rows, 2, format);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < 2; ++column) {
                if (row < std::ssize(columns[column].sections)) {
                    insertSection(table->cellAt(row, column).firstCursorPosition(),
                                  columns[column].sections[row]);
                }
            }
            m_sections.push_back(table->cellAt(row, 0).firstCursorPosition());
        }
    }
    follow(world);
    documentLayout()->registerHandler(ArticleObjects::objectType, &m_objects);
}

void ArticleDocument::insertSection(QTextCursor cursor, const Section& section)
{
    // Read as links, our images keep their words, which become the captions.
    static const QRegularExpression image(R"(^ *!(\[.*\]\(.*\)) *$)",
                                          QRegularExpression::MultilineOption);
    QTextDocument parsed;
    parsed.setMarkdown(QString(section.markdown).replace(image, "\n\\1\n"));
    const int start = cursor.position();
    cursor.setBlockFormat(parsed.firstBlock().blockFormat());
    cursor.insertFragment(QTextDocumentFragment(&parsed));

    // Backwards, so that what is inserted never lies in the way.
    QStringList code;
    for (QTextBlock block = cursor.block(); block.isValid() && block.position() >= start;) {
        // An edit can undo a block, but no position before it moves.
        const int previous = block.previous().isValid() ? block.previous().position() : -1;
        const auto isCode = [](const QTextBlock& line) {
            return line.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
        };
        if (isCode(block)) {
            code.prepend(block.text());
            QTextCursor line(block);
            line.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            line.removeSelectedText();
            if (isCode(findBlock(previous))) {
                line.deletePreviousChar();
            } else {
                line.setBlockFormat({});
                line.setBlockCharFormat({});
                insertCode(line, std::exchange(code, {}), m_style);
                // The empty paragraph that is left would sit beside the box, and widen the page.
                line.block().setVisible(false);
            }
        } else {
            styleParagraph(block, m_lesson, m_style);
            if (QTextTable* table = QTextCursor(block).currentTable();
                table != nullptr && table->firstPosition() > start) {
                styleTable(*table, m_style);
                QTextCursor(block).setBlockFormat({});
            } else if (const auto links = linksIn(block); !links.empty()) {
                replaceWithBlock(block, linkOf(links.front()), section.language);
            }
        }
        block = findBlock(previous);
    }
}

void ArticleDocument::replaceWithBlock(const QTextBlock& caption, const Link& link,
                                       const QString& language)
{
    const QString words = caption.text();
    QTextCursor captionEnd(caption);
    captionEnd.movePosition(QTextCursor::EndOfBlock);
    QTextCursor cursor(caption);
    if (link.kind == Link::Kind::Try && !m_style.onPaper) {
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.insertText(QString(QChar::ObjectReplacementCharacter),
                          ArticleObjects::buttonFormat("try:" + link.name, words));
    } else if (link.kind == Link::Kind::Try) {
        cursor.select(QTextCursor::BlockUnderCursor);
        cursor.removeSelectedText();
    }
    if (!link.isBlock()) {
        return;
    }

    if (link.kind == Link::Kind::Figure) {
        // In one paragraph, a figure and its caption are centred together.
        cursor.insertText(QString(QChar::ObjectReplacementCharacter),
                          ArticleObjects::figureFormat(link.name, words));
        cursor.insertText(QString(QChar::LineSeparator), {});
    } else if (link.kind == Link::Kind::Code) {
        constexpr int commentColumns = 44;
        QStringList lines;
        for (const ListingLine& line : link.listing()) {
            lines += shownLines(line, language, commentColumns);
        }
        insertCode(cursor, lines, m_style);
    } else {
        m_boxes.push_back({link, cursor.insertTable(1, 1), {}});
    }
    styleCaption(captionEnd.block(), m_style);
}

bool ArticleDocument::canFollow(const World& world) const
{
    return typedRulesOf(m_lesson, world).keys() == m_replaced;
}

void ArticleDocument::follow(const World& world)
{
    m_objects.setWorld(world);
    // Any edit in a table lays the whole table out again, so side by side they are made as one.
    std::optional<EditBatch> batch;
    if (sectionStart(0).position() > 0) {
        batch.emplace(this);
    }
    followNumbers(world);
    for (LiveBox& live : m_boxes) {
        followBox(live, world);
    }
}

void ArticleDocument::followNumbers(const World& world)
{
    const Variables facts = m_lesson.facts(world);
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        std::vector<Words> links = linksIn(block);
        const EditBatch batch(this);
        std::ranges::reverse(links);
        for (Words& words : links) {
            const Link link = linkOf(words);
            const Parameter* parameter = findById(m_lesson.parameters, link.name);
            const Variable* fact = facts.find(link.name);
            QString now;
            if (link.kind == Link::Kind::Param && parameter != nullptr) {
                now = parameter->format(parameter->load(world));
            } else if (link.kind == Link::Kind::Value && fact != nullptr) {
                now = fact->toString();
            }
            if (!now.isEmpty() && now != words.cursor.selectedText()) {
                words.cursor.insertText(now.replace('\n', QChar::LineSeparator), words.format);
            }
        }
    }
}

void ArticleDocument::followBox(LiveBox& live, const World& world)
{
    Table cells;
    if (const Formula* formula = findById(m_lesson.formulas, live.link.name);
        live.link.kind == Link::Kind::Formula) {
        cells = {QStringList(
            typesetCard(m_lesson, exampleCard(m_lesson, *formula, world), m_style.ground))};
    } else {
        cells = typesetCells(findById(m_lesson.overlays, live.link.name)->table(world));
    }
    const EditBatch batch(this);
    const auto rows = static_cast<int>(cells.size());
    const auto columns = static_cast<int>(cells.front().size());
    if (cells.size() != live.shown.size() || columns != live.box->columns()) {
        live.box->resize(rows, columns);
        styleTable(*live.box, m_style);
        live.shown.assign(rows, {});
    }
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (const QString html = cells[row].value(column);
                html != live.shown[row].value(column)) {
                QTextCursor cursor = wholeCell(live.box->cellAt(row, column));
                cursor.removeSelectedText();
                const int pixels = qRound(m_style.fontPixels * (columns > 1 ? 0.82 : 1));
                cursor.insertHtml(
                    QString("<span style='font-size:%1px'>%2</span>").arg(pixels).arg(html));
                QTextBlockFormat format;
                format.setAlignment(columns == 1 ? Qt::AlignHCenter
                                                 : (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
                cursor.setBlockFormat(format);
            }
        }
    }
    live.shown = cells;
}

QTextBlock ArticleDocument::sectionStart(int index) const
{
    return m_sections.at(index).block();
}

QTextBlock ArticleDocument::paragraphAbout(const QString& operation) const
{
    QTextBlock block = begin();
    while (block.isValid() &&
           std::ranges::count(linksIn(block), Link{Link::Kind::Step, operation}, linkOf) == 0) {
        block = block.next();
    }
    return block;
}

QTextCursor ArticleDocument::findLoosely(const QString& words, int position)
{
    const QString text = withoutCaseOrAccents(toPlainText());
    const QString wanted = withoutCaseOrAccents(words.normalized(QString::NormalizationForm_C));
    qsizetype found = text.indexOf(wanted, position);
    found = found < 0 ? text.indexOf(wanted) : found;
    if (found < 0 || wanted.isEmpty()) {
        return {};
    }
    QTextCursor cursor(this);
    cursor.setPosition(static_cast<int>(found));
    cursor.setPosition(static_cast<int>(found + wanted.size()), QTextCursor::KeepAnchor);
    return cursor;
}

} // namespace pixelaula
