// A step's own C++: the line that decided, the values beside it, and calls that open in place.
#pragma once

#include "engine/cards.h"
#include "engine/listing.h"
#include "engine/source_lines.h"

#include <QSet>
#include <QTextBrowser>

namespace pixelaula {

class SourceView : public QTextBrowser {
    Q_OBJECT

public:
    explicit SourceView(QWidget* parent = nullptr);

    void showStep(const Lesson& lesson, const StepRecord& record, const Variables& values);
    /// What the longest line of a rule needs, at the usual size of letters.
    [[nodiscard]] int wantedWidth() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A call is named by its path: the line and the name of each call that leads to it.
    void toggle(const QString& call);
    /// Whether it is short, and is a formula or calls one.
    bool leadsToFormula(const Listing& function);
    void rebuild();
    void addListing(QTextCursor& cursor, const Listing& listing, const QString& path, int depth);
    void addCode(QTextCursor& cursor, const QString& text, const QString& path, int depth);
    void addValues(QTextCursor& cursor, const QString& values);
    [[nodiscard]] const Listing& definitionOf(const QString& function);
    [[nodiscard]] int codePixels() const;

    QString m_file;
    Listing m_listing;
    LineSpan m_marked{0, 0};
    QSet<int> m_ran; ///< The lines that led to the marked one.
    Variables m_values;
    QSet<QString> m_toggled; ///< A short call on the marked line starts open, and the others shut.
    QHash<QString, Listing> m_definitions;
    QHash<QString, Listing> m_ownRules; ///< They open in place of the functions that they replace.
    QList<QTextCursor> m_markedRows;
};

} // namespace pixelaula
