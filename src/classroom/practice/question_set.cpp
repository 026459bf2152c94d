#include "classroom/practice/question_set.h"

namespace pixelaula {

Question askQuestion(const Lesson& lesson, const QuestionKey& key)
{
    const Random random = Random(key.set).fork(key.exercise.toStdString()).fork(key.round);
    return findById(lesson.exercises, key.exercise)->ask(random);
}

QuestionKey keyOfQuestion(const Lesson& lesson, int set, int number)
{
    const auto kinds = static_cast<int>(lesson.exercises.size());
    return {lesson.id, set, lesson.exercises[(number - 1) % kinds].id, (number - 1) / kinds + 1};
}

qint64 numberOfQuestion(const Lesson& lesson, const QuestionKey& key)
{
    const auto kind = findById(lesson.exercises, key.exercise) - lesson.exercises.data();
    return (key.round - 1) * std::ssize(lesson.exercises) + kind + 1;
}

} // namespace pixelaula
