// The sprite sheet lesson: a baked atlas, and someone who walks by copying from it.
#pragma once

#include "engine/world.h"
#include "lessons/sheet/bake.h"
#include "lessons/sheet/blit.h"
#include "lessons/sheet/playlist.h"
#include "lessons/sheet/stage.h"

namespace pixelaula::sheet {

/// The share of a jump that is still to come.
inline double jumpLeftAfter(double ticks)
{
    return max(0, jumpTicks - ticks) / jumpTicks;
}

class Sheet : public WorldWith<Settings> {
public:
    [[nodiscard]] std::unique_ptr<World> clone() const override;
    void start() override;
    void apply(const Event& event, Random random, Trace& trace) override;
    void advance(Trace& trace) override;
    [[nodiscard]] QSize canvasSize() const override;
    void draw(PixelBuffer& canvas, Trace& trace) const override;
    [[nodiscard]] QJsonObject state(const PixelBuffer& canvas) const override;
    [[nodiscard]] qsizetype bytes() const override;

    [[nodiscard]] const Plan& plan() const;
    [[nodiscard]] Stage stage() const { return {plan(), settings.scale}; }
    /// The finished page that holds frame `index`.
    [[nodiscard]] std::shared_ptr<const Bake> baked(int index) const;
    /// The page below the view.
    [[nodiscard]] const Page& page() const { return plan().pageOf(baking ? 0 : frame); }
    /// Where frame `index` lies on the canvas, while its page shows.
    [[nodiscard]] QRect placeOf(int index) const;
    /// With the learner's shift, and the wandering.
    [[nodiscard]] QPoint pivotOf(int index) const;
    /// The learner's shift, in the pixels of the art at its true size.
    [[nodiscard]] QPoint pivotShift() const;

    [[nodiscard]] double seconds() const { return 1.0 * clock / ticksPerSecond; }
    /// 1 to the right, −1 to the left, and 0 while a frame is held.
    [[nodiscard]] int heading() const { return held ? 0 : (facingLeft ? -1 : 1); }
    [[nodiscard]] double jumpLeft() const { return jumpLeftAfter(sinceJump); }
    [[nodiscard]] double jumpSeconds() const { return 1.0 * sinceJump / ticksPerSecond; }
    /// A student's rule may keep it in the air for longer than the built-in jump does.
    [[nodiscard]] bool hasLanded() const;
    /// Imported frames keep their tags and durations, until a student's rule chooses among them.
    [[nodiscard]] bool followsPlaylist() const { return playlist && !settings.rules.frameAt.typed; }
    [[nodiscard]] bool playsTags() const
    {
        return followsPlaylist() && !imported->shown.tags.empty();
    }
    /// Whether the atlas has the walker's own colours, which no experiment has changed.
    [[nodiscard]] bool isAsBaked() const;
    [[nodiscard]] Blit blit() const;

    int clock = 0;
    double x = 64;
    bool facingLeft = false;
    int sinceJump = longestJump; ///< In ticks.
    int frame = 0;
    std::optional<int> held;        ///< A frame that the learner has picked to look at.
    int pickedAt = -ticksPerSecond; ///< The tick in which a frame or a tag was last picked.

    std::shared_ptr<const Imported> imported;
    std::shared_ptr<const Playlist> playlist;
    std::optional<Bake> baking; ///< Only seen by stepping into the bake.

private:
    [[nodiscard]] Bake emptyBake(int index) const;
    void playTag(size_t number);

    size_t m_tag = 0;                    ///< From 1; 0 plays every frame.
    std::shared_ptr<const Bake> m_first; ///< The first page, baked with its steps.
    // These two follow from the settings, and are kept only to save working them out again.
    mutable std::shared_ptr<const Plan> m_plan;
    mutable std::shared_ptr<const Bake> m_other;
};

} // namespace pixelaula::sheet
