// A class's marks: students by question.
#pragma once

#include "classroom/assignments/hand_in_folder.h"
#include "classroom/assignments/marker.h"

namespace pixelaula {

class MarkBook {
public:
    struct Row {
        [[nodiscard]] double total() const;

        HandIn handIn;
        std::vector<Score> scores; ///< One for each question.
    };

    /// Throws Error if the assignment cannot be marked.
    MarkBook(Walkthrough assignment, Catalog catalog, HandInFolder folder,
             const Progress& progress = {});

    [[nodiscard]] const Walkthrough& assignment() const { return m_assignment; }
    [[nodiscard]] int questionCount() const
    {
        return static_cast<int>(m_assignment.askingStops().size());
    }
    [[nodiscard]] const Stop& stopOf(int question) const
    {
        return *m_assignment.askingStops().at(question);
    }
    [[nodiscard]] const Lesson& lessonOf(int question) const
    {
        return lessonNamed(m_catalog, stopOf(question).setup.scene.lesson);
    }
    /// With the number of its stop.
    [[nodiscard]] QString titleOf(int question) const;
    [[nodiscard]] int mostPoints() const;
    [[nodiscard]] const std::vector<Row>& rows() const { return m_rows; }
    [[nodiscard]] const QStringList& problems() const { return m_problems; }
    [[nodiscard]] int count(int question, Score::Outcome outcome) const;
    /// What the class missed most, its commonest mistake, and what is left to mark by hand.
    [[nodiscard]] QStringList summary() const;

    /// For an open question. They are kept in the user's folder, for as long as the answer stays
    /// the same. Throws Error.
    void givePoints(int row, int question, double points);

private:
    [[nodiscard]] QString pointsKey(const Row& row, int question) const;
    [[nodiscard]] QString pointsPath() const;
    [[nodiscard]] QJsonObject readPoints() const;

    Walkthrough m_assignment;
    Catalog m_catalog;
    std::vector<Row> m_rows;
    QStringList m_problems;
};

} // namespace pixelaula
