#include "classroom/practice/practice.h"

namespace pixelaula {

Practice::Practice(const Lesson& lesson)
    : m_lesson(lesson), m_set(m_store.results().sets.value(lesson.id, firstSet))
{
    openFrom(1);
}

const Exercise& Practice::exercise() const
{
    return *findById(m_lesson.exercises, key().exercise);
}

std::vector<Result> Practice::results() const
{
    return m_store.results().inLesson(m_lesson.id);
}

std::optional<Verdict> Practice::verdict() const
{
    return m_judge ? std::optional(m_judge(m_question)) : std::nullopt;
}

void Practice::next()
{
    openFrom(m_number + 1);
}

void Practice::chooseSet(int set)
{
    m_set = set;
    m_store.apply([lesson = m_lesson.id, set](Results& results) { results.sets[lesson] = set; });
    openFrom(1);
}

void Practice::chooseKind(std::optional<int> kind)
{
    m_kind = kind;
    openFrom(1);
}

void Practice::clearProgress()
{
    m_store.clear();
    openFrom(1);
}

void Practice::check(const Answer& answer)
{
    m_judge = [answer](const Question& question) { return grade(question, answer); };
    noteVerdict();
}

void Practice::checkTyped(const QStringList& boxes)
{
    m_judge = [boxes](const Question& question) { return gradeTyped(question, boxes); };
    noteVerdict();
}

void Practice::checkGoal(const World& world)
{
    m_judge = [copy = std::shared_ptr<World>(world.clone())](const Question& question) {
        return gradeGoal(question, *copy);
    };
    noteVerdict();
}

void Practice::noteShown()
{
    m_store.apply([question = key()](Results& results) { results.noteShown(question); });
    if (!result().solved) {
        m_judge = nullptr;
    }
}

void Practice::retranslate()
{
    m_question = askQuestion(m_lesson, key());
}

bool Practice::refresh()
{
    const size_t before = results().size();
    m_store.refresh();
    const bool cleared = results().size() < before;
    if (cleared) {
        openFrom(1);
    }
    return cleared;
}

QuestionKey Practice::key() const
{
    return keyOfQuestion(m_lesson, m_set, m_number);
}

void Practice::openFrom(int number)
{
    m_number = number;
    while ((m_kind && &exercise() != &m_lesson.exercises.at(*m_kind)) || result().solved) {
        ++m_number;
    }
    m_judge = nullptr;
    retranslate();
}

void Practice::noteVerdict()
{
    if (const Verdict::Kind kind = m_judge(m_question).kind; kind != Verdict::Kind::Unfinished) {
        m_store.apply([question = key(), kind](Results& results) {
            results.noteTry(question, kind == Verdict::Kind::Right);
        });
    }
}

} // namespace pixelaula
