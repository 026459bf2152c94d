// Everything needed to reproduce a moment of a lesson.
#pragma once

#include <QImage>
#include <QJsonObject>

#include <optional>
#include <vector>

namespace pixelaula {

/// One piece of input. Its fields have been checked against the lesson before a world sees it.
struct Event {
    [[nodiscard]] double number(const char* name, double fallback = 0) const
    {
        return fields[QLatin1String(name)].toDouble(fallback);
    }
    [[nodiscard]] bool flag(const char* name) const { return fields[QLatin1String(name)].toBool(); }
    [[nodiscard]] QString word(const char* name) const
    {
        return fields[QLatin1String(name)].toString();
    }
    [[nodiscard]] QPointF position() const { return {number("x"), number("y")}; }

    bool operator==(const Event&) const = default;

    /// Whether it is a stroke, a shot or a key, and not one that every lesson has.
    [[nodiscard]] bool isAction() const
    {
        return action != u"set" && action != u"rule" && action != u"reset";
    }

    QString action; ///< "do" in the file.
    QJsonObject fields;
    int tick = 0;
};

using Events = std::vector<Event>;

/// Names a step of the scene's last tick in a way that survives a changed slider or a new release.
struct StepAddress {
    bool operator==(const StepAddress&) const = default;

    QString operation;
    int occurrence = 1;
    QList<int> item; ///< A cell's x and y, or an index. Empty for the operation itself.
    QString kind;    ///< Which of that item's steps, where it has several.
};

/// A student's own picture, and how the lesson cuts it up.
struct Art {
    [[nodiscard]] bool isEmpty() const { return image.isNull(); }
    bool operator==(const Art&) const = default;

    QImage image;
    QJsonObject layout;
};

/// In a challenge: the same scene under other rules, which is drawn beside it. It is never saved.
struct Target {
    bool operator==(const Target&) const = default;

    QString challenge; ///< Empty for none.
    QJsonObject rules;
    int loop = 0; ///< After this many ticks, play goes back to the first. 0 for never.
};

struct Scene {
    bool operator==(const Scene&) const = default;

    QString lesson;
    qint64 seed = 1;
    QJsonObject params;
    Events events;
    int ticks = 1;
    std::optional<StepAddress> step;
    Art art;
    QJsonObject rules; ///< Each as it was typed, by its id.
    Target target;
};

} // namespace pixelaula
