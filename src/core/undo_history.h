// Undo and redo for anything whose whole state is cheap to copy.
#pragma once

#include <QUndoStack>

#include <utility>

namespace pixelaula {

enum class Travel { Undo, Redo };

/// Each command holds the state on its far side, and trades it for the present one. So redo
/// returns to exactly what undo left, even if time had passed since the edit.
template <class State>
class UndoHistory {
public:
    static constexpr int mostSteps = 2000;

    UndoHistory() { m_stack.setUndoLimit(mostSteps); }

    /// Edits in a row with the same non-empty `gesture` are one step: a drag, or some typing.
    void record(State before, const QString& gesture = {})
    {
        if (std::exchange(m_gesture, gesture) != gesture || gesture.isEmpty()) {
            m_present = std::move(before);
            m_stack.push(new Trade(m_present));
        }
    }

    [[nodiscard]] bool can(Travel way) const
    {
        return way == Travel::Undo ? m_stack.canUndo() : m_stack.canRedo();
    }
    /// Where `travel` would lead. There must be somewhere.
    [[nodiscard]] const State& destination(Travel way) const
    {
        const int index = m_stack.index() - (way == Travel::Undo ? 1 : 0);
        return static_cast<const Trade*>(m_stack.command(index))->other;
    }
    State travel(Travel way, State present)
    {
        m_present = std::move(present);
        way == Travel::Undo ? m_stack.undo() : m_stack.redo();
        m_gesture.clear();
        return std::exchange(m_present, {});
    }

    void clear()
    {
        m_stack.clear();
        m_gesture.clear();
    }

private:
    struct Trade : QUndoCommand {
        explicit Trade(State& present) : present(present) {}
        void undo() override { std::swap(present, other); }
        void redo() override { std::swap(present, other); }

        State& present;
        State other;
    };

    State m_present; ///< Only while it is being traded.
    QUndoStack m_stack;
    QString m_gesture;
};

} // namespace pixelaula
