// The boxes to type numbers in, or the choices to pick from, of one question.
#pragma once

#include "engine/question.h"

#include <QWidget>

class QLabel;

namespace pixelaula {

class AnswerFields : public QWidget {
    Q_OBJECT

public:
    explicit AnswerFields(QWidget* parent = nullptr);

    /// Makes empty fields: none for a question that is answered elsewhere.
    void rebuild(const Question& question);
    /// Changes the words, and keeps the answer so far.
    void relabel(const Question& question);

    /// Puts an earlier answer back.
    void restore(const Answer& choice, const QStringList& typed);

    /// The index of the choice that is picked, if any is.
    [[nodiscard]] Answer choice() const;
    [[nodiscard]] QStringList typed() const;
    /// In the order in which Tab should visit them.
    [[nodiscard]] const QWidgetList& fields() const { return m_fields; }

signals:
    void changed();

private:
    QWidgetList m_fields;
    QList<QLabel*> m_labels;
};

} // namespace pixelaula
