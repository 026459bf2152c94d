#include "widgets/practice/answer_fields.h"

#include "widgets/theme.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>

namespace pixelaula {
namespace {

/// A radio button's own text cannot wrap, so this one holds a label.
class WrappingChoice : public QRadioButton {
public:
    explicit WrappingChoice(QLabel* label)
    {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        (new QHBoxLayout(this))->addWidget(label);
        leaveRoomForIndicator();
    }

    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    [[nodiscard]] bool hitButton(const QPoint& point) const override
    {
        return rect().contains(point);
    }

    void changeEvent(QEvent* event) override
    {
        if (event->type() == QEvent::StyleChange) {
            leaveRoomForIndicator();
        }
        QRadioButton::changeEvent(event);
    }

private:
    void leaveRoomForIndicator()
    {
        layout()->setContentsMargins(scaled(32), scaled(6), scaled(6), scaled(6));
    }
};

} // namespace

AnswerFields::AnswerFields(QWidget* parent) : QWidget(parent)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
}

void AnswerFields::rebuild(const Question& question)
{
    qDeleteAll(std::exchange(m_labels, {}));
    qDeleteAll(std::exchange(m_fields, {}));
    auto* grid = static_cast<QGridLayout*>(layout());
    const bool isChoice = question.kind == AnswerKind::Choice;
    const bool hasFields = isChoice || question.kind == AnswerKind::Numbers;
    for (int row = 0; hasFields && row < question.labels.size(); ++row) {
        QLabel* label = m_labels.emplace_back(new QLabel);
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        if (isChoice) {
            auto* choice = new WrappingChoice(label);
            connect(choice, &QRadioButton::clicked, this, &AnswerFields::changed);
            grid->addWidget(m_fields.emplace_back(choice), row, 0, 1, 2);
        } else {
            label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
            grid->addWidget(label, row, 0);
            auto* box = new QLineEdit;
            connect(box, &QLineEdit::textEdited, this, &AnswerFields::changed);
            grid->addWidget(m_fields.emplace_back(box), row, 1);
        }
        // Shown at once, so that it can take the focus before the next layout.
        m_fields.last()->show();
    }
    setVisible(hasFields);
    relabel(question);
}

void AnswerFields::relabel(const Question& question)
{
    for (qsizetype i = 0; i < m_fields.size(); ++i) {
        m_labels[i]->setText(question.labels[i]);
        m_fields[i]->setAccessibleName(question.labels[i]);
    }
}

void AnswerFields::restore(const Answer& choice, const QStringList& typed)
{
    for (qsizetype i = 0; i < m_fields.size(); ++i) {
        if (auto* box = qobject_cast<QLineEdit*>(m_fields[i])) {
            box->setText(typed.value(i));
        } else {
            static_cast<QRadioButton*>(m_fields[i])->setChecked(choice == Answer{1.0 * i});
        }
    }
}

Answer AnswerFields::choice() const
{
    const QList<QRadioButton*> buttons = findChildren<QRadioButton*>();
    const auto picked = std::ranges::find(buttons, true, &QRadioButton::isChecked);
    return picked == buttons.end() ? Answer()
                                   : Answer{static_cast<double>(m_fields.indexOf(*picked))};
}

QStringList AnswerFields::typed() const
{
    QStringList texts;
    for (const QLineEdit* box : findChildren<QLineEdit*>()) {
        texts << box->text();
    }
    return texts;
}

} // namespace pixelaula
