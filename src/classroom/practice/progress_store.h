// Keeps a student's results in the user's folder. Several windows may share them.
#pragma once

#include "classroom/practice/results.h"

namespace pixelaula {

/// Trouble with the file never stops the exercises: changes wait in memory until it has passed.
class ProgressStore {
public:
    using Change = std::function<void(Results&)>;

    enum class Trouble {
        None,
        Damaged, ///< The file was set aside, and a new one begun.
        Newer,   ///< A newer release wrote the file, so it is left as it is.
        Unsaved,
    };

    /// It stays with the student who is working now.
    ProgressStore();

    [[nodiscard]] const Results& results() const { return m_results; }
    [[nodiscard]] Trouble trouble() const { return m_trouble; }
    /// Empty when there is no trouble.
    [[nodiscard]] QString troubleText() const;

    /// Takes in what other windows have saved, and saves any change that is waiting.
    void refresh();
    /// Applies `change` to the file as it is now, so that no other window's work is lost.
    void apply(Change change);
    /// Forgets the results of every lesson. The set numbers stay, for the next student.
    void clear();

private:
    std::optional<Results> readOrSetAside();
    void saveWaitingChanges();

    QString m_folder;
    Results m_results;
    std::vector<Change> m_waiting;
    Trouble m_trouble = Trouble::None;
};

} // namespace pixelaula
