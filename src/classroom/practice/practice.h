// One student working through one lesson's questions.
#pragma once

#include "classroom/practice/answers.h"
#include "classroom/practice/progress_store.h"

namespace pixelaula {

class Practice {
public:
    /// Starts at the first question that is not solved. The lesson must have an exercise.
    explicit Practice(const Lesson& lesson);

    [[nodiscard]] int set() const { return m_set; }
    [[nodiscard]] int number() const { return m_number; }
    [[nodiscard]] const Exercise& exercise() const;
    [[nodiscard]] const Question& question() const { return m_question; }
    [[nodiscard]] Result result() const { return m_store.results().of(key()); }
    [[nodiscard]] std::vector<Result> results() const;
    [[nodiscard]] const ProgressStore& store() const { return m_store; }
    /// On the last answer that was checked, in today's language.
    [[nodiscard]] std::optional<Verdict> verdict() const;

    // Each of these leads to a question that is not solved yet.
    void next();
    void chooseSet(int set);
    /// Keeps to the exercise at that index; with none, takes them all in turn.
    void chooseKind(std::optional<int> kind);
    void clearProgress();

    void check(const Answer& answer);
    void checkTyped(const QStringList& boxes);
    void checkGoal(const World& world);
    void noteShown();

    /// Asks the same question again, in the language now in use.
    void retranslate();
    /// Takes in other windows' results. Returns true, and starts again, if they were cleared there.
    bool refresh();

private:
    [[nodiscard]] QuestionKey key() const;
    void openFrom(int number);
    void noteVerdict();

    const Lesson& m_lesson;
    ProgressStore m_store;
    int m_set;
    std::optional<int> m_kind;
    int m_number = 1;
    Question m_question;
    std::function<Verdict(const Question&)> m_judge; ///< Holds the answer last checked.
};

} // namespace pixelaula
