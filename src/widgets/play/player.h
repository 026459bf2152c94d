// Plays one lesson in real time, and turns the learner's input into events that can be undone.
#pragma once

#include "core/undo_history.h"
#include "engine/navigation.h"
#include "widgets/play/replayer.h"

#include <QElapsedTimer>

namespace pixelaula {

/// What changed a run.
enum class Edit {
    Action, ///< A stroke, a shot, a key or a rule.
    Other,  ///< A slider, a restart, an import.
    Redraw, ///< One more stroke on art that the last edit had changed already.
    Travel, ///< Undo or redo.
    Time,   ///< The run reached the limit of ticks, and started again.
};

/// Whether a stroke, a shot, a rule or some art is gone since `before`.
bool losesWork(const Timeline& before, const Timeline& now);

/// Every command returns at once, and takes effect in the order given. A `then` runs just before
/// the signals that tell of its command, and not at all if that was cancelled.
class Player : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    explicit Player(const Lesson& lesson);

    [[nodiscard]] const Lesson& lesson() const { return timeline().lesson(); }
    Replayer& replayer() { return m_replayer; }
    [[nodiscard]] const Timeline& timeline() const { return m_replayer.timeline(); }
    [[nodiscard]] const World& world() const { return timeline().world(); }
    [[nodiscard]] bool isStepping() const { return timeline().step().has_value(); }
    /// While stepping, playing is slow motion.
    [[nodiscard]] bool isPlaying() const { return m_playing; }
    /// What the last move passed over, on its way to the step in view.
    [[nodiscard]] const Passed& passed() const { return m_passed; }
    [[nodiscard]] double speed() const { return m_speed; }
    /// As it was last asked for, even if the replay has not caught up.
    [[nodiscard]] double valueOf(const Parameter& parameter) const;
    [[nodiscard]] double defaultOf(const Parameter& parameter) const;

    void setPlaying(bool playing);
    void setSpeed(double speed);
    /// Nothing runs while the page cannot be seen.
    void setSeen(bool seen);

    // Moving in time, which changes nobody's work.
    void seek(int ticks);
    void nextTick();
    void showStep(int tick, qint64 index);
    void showKind(const Step& kind);
    void move(Move move);

    // Each of these is one step of undo, or part of the step of its drag.
    void setParameter(const Parameter& parameter, double value);
    /// A text that has been read without a mistake; empty for the built-in rule. Changes in a row
    /// with the same `gesture` are one step.
    void setRule(const RuleSpec& rule, const QString& text, const QString& gesture = {});
    /// Starts a scene in which the rule can be seen at work, with the same rules and art.
    void showcase(const RuleSpec& rule);
    void point(Pointer pointer);
    void setKey(bool Keys::* key, bool down);
    void releaseKeys() { m_held = {}; }
    void load(Scene scene, const Then& then = {});
    void restart();
    void restoreDefaults();
    void useArt(const Art& art);
    /// Changes the art while the run goes on. `change` runs on a Worker, and makes an earlier one
    /// stale. Changes in a row with the same `gesture` are one step.
    void redrawArt(const std::function<Art(const Art&)>& change, const QString& gesture);

    [[nodiscard]] bool can(Travel way) const;
    void travel(Travel way);

    /// Shows a scene in place of the student's own, which waits untouched, with its history.
    /// The visit has a history of its own.
    void visit(const Scene& scene, bool withOwnArt, const Then& then);
    void leaveVisit();
    /// The visit becomes the student's own scene. That can be undone.
    void keepVisit();
    [[nodiscard]] bool isVisiting() const { return m_own.has_value(); }
    [[nodiscard]] const Timeline& ownTimeline() const { return m_own ? *m_own : timeline(); }

signals:
    /// The canvas and the world are different.
    void moved();
    /// A parameter, a rule or the art is different. `moved` follows.
    void settingsChanged();
    /// Or the speed.
    void playingChanged();
    void edited(const pixelaula::Timeline& before, pixelaula::Edit kind);
    /// One began, ended, or gave way to another.
    void visitChanged();
    void defaultsRestored();
    /// There was no such event or step to go to. It follows `moved`.
    void foundNothing();

private:
    void ask(Replayer::Request request);
    void moveTo(Replayer::Change change);
    void startRun(const Replayer::Change& change, const Then& then = {});
    void noteEdit(const Timeline& before, Edit kind, const QString& gesture = {});
    UndoHistory<Take>& history() { return isVisiting() ? m_visitHistory : m_ownHistory; }

    void onTimer();
    void runTicks(int due, bool isPlay);
    void runSlowMotion(double seconds);
    [[nodiscard]] bool shouldRun() const;
    void updateTimer();
    void publish();

    Replayer m_replayer;
    std::unique_ptr<World> m_defaults;
    std::optional<Timeline> m_own; ///< While visiting.
    UndoHistory<Take> m_ownHistory;
    UndoHistory<Take> m_visitHistory;

    std::map<const Parameter*, double> m_wanted;
    std::vector<double> m_published;
    qint64 m_publishedArt = 0;
    QJsonObject m_publishedLayout;
    QJsonObject m_publishedRules;
    bool m_foundNothing = false;
    Passed m_passed;
    Passed m_justPassed;

    QTimer m_timer;
    QElapsedTimer m_clock;
    bool m_playing = true;
    bool m_seen = false;
    double m_speed = 1;
    double m_owed = 0; ///< Ticks, or steps, that are due.

    Keys m_held;
    Keys m_tapped;
    std::vector<Pointer> m_pointers; ///< A drag's points, which wait for the next tick.
    QPointF m_lastPoint;
    QString m_artGesture;
    int m_inputGesture;
};

} // namespace pixelaula
