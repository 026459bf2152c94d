// A lesson's state: a plain value that knows no widget, clock, file or language.
#pragma once

#include "core/formula/rule.h"
#include "core/formula/rule_meter.h"
#include "core/random.h"
#include "core/scene.h"
#include "core/trace.h"
#include "raster/pixel_buffer.h"

#include <memory>

namespace pixelaula {

/// Stepping stops an algorithm at any report, and then draws and describes the world as it
/// stands. So change the world in place, and leave it drawable at every report.
class World {
public:
    virtual ~World() = default;
    [[nodiscard]] virtual std::unique_ptr<World> clone() const = 0;

    /// Called once, when the settings and the art are in place. Throws Error for unusable art.
    virtual void start() {}
    /// One of the lesson's own events, with a random stream of its own.
    virtual void apply(const Event& /*event*/, Random /*random*/, Trace& /*trace*/) {}
    /// One tick. It runs thousands of times in a seek, so leave what it can to `draw`.
    virtual void advance(Trace& trace) = 0;

    /// Whether more ticks would change nothing, until the next event.
    [[nodiscard]] virtual bool isStill() const { return false; }

    [[nodiscard]] virtual QSize canvasSize() const = 0;
    /// Sets every pixel. Also called before the first tick.
    virtual void draw(PixelBuffer& canvas, Trace& trace) const = 0;

    /// What `pixelaula render` prints. `canvas` is this world as it has been drawn so far.
    [[nodiscard]] virtual QJsonObject state(const PixelBuffer& canvas) const = 0;
    /// Roughly how much memory a copy can keep alive.
    [[nodiscard]] virtual qsizetype bytes() const = 0;

    /// A stream for that purpose in this tick, which no other random draw can disturb.
    [[nodiscard]] Random randomFor(std::string_view purpose) const
    {
        return seed.fork(purpose).fork(tick);
    }

    Random seed;
    int tick = 0; ///< Ticks finished since the run began.
    int age = 0;  ///< Ticks finished since the last `reset`.
    Art art;
    std::optional<RuleTrouble> ruleTrouble; ///< The first, of a rule that is still in use.
};

/// `Settings` is a plain struct with a member for each parameter, set to its default. Its
/// member `rules` has a Rule for each formula that a student may replace.
template <class Settings>
class WorldWith : public World {
public:
    Settings settings;
};

/// Holds a function of a lesson's own world type, to be called with that world as a World.
template <class Result, class... Arguments>
class OfWorld {
public:
    OfWorld() = default;
    template <class Function>
        requires(!std::is_same_v<Function, OfWorld>)
    OfWorld(const Function& function) : m_call(adapt(std::function(function)))
    {
    }

    explicit operator bool() const { return static_cast<bool>(m_call); }
    /// An empty result where the lesson gives no function.
    Result operator()(const World& world, const Arguments&... arguments) const
    {
        return m_call ? m_call(world, arguments...) : Result{};
    }

private:
    template <class Own, class... Others>
    static auto adapt(const std::function<Result(const Own&, Others...)>& function)
    {
        return [function](const World& world, const Arguments&... arguments) {
            return function(static_cast<const Own&>(world), arguments...);
        };
    }

    std::function<Result(const World&, const Arguments&...)> m_call;
};

} // namespace pixelaula
