// Plays one lesson's timeline in real time, and turns the learner's input into its events.
#pragma once

#include "lesson/navigation.h"

#include <QElapsedTimer>
#include <QTimer>

class QWidget;

namespace pixelaula {

class Player : public QObject {
    Q_OBJECT

public:
    /// Messages and progress appear over `page`.
    Player(const Lesson& lesson, QWidget* page);

    [[nodiscard]] const Lesson& lesson() const { return m_timeline.lesson(); }
    Timeline& timeline() { return m_timeline; }
    [[nodiscard]] const World& world() const { return m_timeline.world(); }
    [[nodiscard]] bool isStepping() const { return m_timeline.step().has_value(); }
    /// While stepping, playing is slow motion.
    [[nodiscard]] bool isPlaying() const { return m_playing; }
    /// How long a tick and its drawing take, in milliseconds.
    [[nodiscard]] double frameTime() const { return m_frameTime; }
    [[nodiscard]] double valueOf(const Parameter& parameter) const;
    [[nodiscard]] double defaultOf(const Parameter& parameter) const;

    /// The start of a new run with today's sliders and art.
    [[nodiscard]] Scene freshScene() const;

    void setPlaying(bool playing);
    void setSpeed(double speed);
    /// Nothing runs while the page cannot be seen.
    void setSeen(bool seen);

    void seek(int ticks);
    void nextTick();
    void showStep(int tick, qint64 index);
    /// Returns false when there is nowhere to go.
    bool move(Move move);

    void setParameter(const Parameter& parameter, double value);
    void point(const Pointer& pointer);
    void setKey(bool Keys::* key, bool down);
    void releaseKeys() { m_held = {}; }

    /// Each of these can be undone. `load` returns false if it failed or was cancelled.
    bool load(const Scene& scene);
    void restart();
    void restoreDefaults();
    void useArt(const Art& art);
    [[nodiscard]] bool canUndo() const { return !m_earlier.empty(); }
    void undo();

signals:
    /// The canvas and the world are different.
    void moved();
    /// A parameter or the art is different. `moved` follows.
    void settingsChanged();
    void playingChanged();

private:
    bool open(const Scene& scene);
    void remember(Scene scene);
    void onTimer();
    void runLiveTick();
    void runSlowMotion(double seconds);
    void updateTimer();
    void publish();

    QWidget* m_page;
    Timeline m_timeline;
    std::unique_ptr<World> m_defaults;
    std::vector<Scene> m_earlier;
    const Parameter* m_restartedBy = nullptr; ///< One drag of a slider is undone as a whole.
    std::vector<double> m_published;
    qint64 m_publishedArt = 0;
    QJsonObject m_publishedLayout;

    QTimer m_timer;
    QElapsedTimer m_clock;
    bool m_playing = true;
    bool m_seen = false;
    double m_speed = 1;
    double m_owed = 0; ///< Ticks, or steps, that are due.
    double m_frameTime = 0;

    Keys m_held;
    Keys m_tapped;
    Events m_pending;
};

} // namespace pixelaula
