// How the player changes a run, takes that back, and shows another in its place.
#include "engine/own_rules.h"
#include "widgets/play/gestures.h"
#include "widgets/play/player.h"

namespace pixelaula {

bool losesWork(const Timeline& before, const Timeline& now)
{
    const auto isRestored = [&](const RuleSpec& rule) {
        return rule.load(before.worldAfterTick()) && !rule.load(now.worldAfterTick());
    };
    return before.run().take().losesWorkTo(now.run().take()) ||
           std::ranges::any_of(now.lesson().rules, isRestored);
}

void Player::noteEdit(const Timeline& before, Edit kind, const QString& gesture)
{
    history().record(before.take(), gesture);
    emit edited(before, kind);
}

void Player::setParameter(const Parameter& parameter, double value)
{
    if (value == valueOf(parameter)) {
        return;
    }
    m_wanted[&parameter] = value;
    // The sliders have moved already, so they must be told again even if this is cancelled.
    m_published.clear();
    const auto change = [&parameter, value](Timeline& copy) { copy.set(parameter, value); };
    const QString gesture = parameter.id + QString::number(currentGesture());
    ask({.change = change,
         .done = [this,
                  gesture](const Timeline& before) { noteEdit(before, Edit::Other, gesture); },
         .subject = "param:" + parameter.id});
}

void Player::setRule(const RuleSpec& rule, const QString& text, const QString& gesture)
{
    ask({.change = [&rule, text](Timeline& copy) { copy.set(rule, text); },
         .done = [this,
                  gesture](const Timeline& before) { noteEdit(before, Edit::Action, gesture); },
         .subject = "rule:" + rule.id});
}

void Player::showcase(const RuleSpec& rule)
{
    startRun(
        [&rule](Timeline& copy) {
            Scene scene = copy.freshScene();
            for (const QString& id : rule.showcase.params.keys()) {
                scene.params[id] = rule.showcase.params[id];
            }
            scene.events = rule.showcase.events;
            scene.ticks = rule.showcase.ticks;
            copy.show(Take(scene));
        },
        [this, &rule] { setPlaying(rule.showcasePlays); });
}

void Player::startRun(const Replayer::Change& change, const Then& then)
{
    ask({.change = change, .done = [this, then](const Timeline& before) {
             noteEdit(before, Edit::Other);
             setPlaying(m_playing && !isStepping());
             if (then) {
                 then();
             }
         }});
}

void Player::load(Scene scene, const Then& then)
{
    // It may hold a great many events, so it is not copied on this thread.
    startRun([shared = std::make_shared<const Scene>(std::move(scene))](
                 Timeline& copy) { copy.show(Take(*shared)); },
             then);
}

void Player::restart()
{
    startRun([](Timeline& copy) { copy.show(Take(copy.freshScene())); });
}

void Player::restoreDefaults()
{
    load(openingScene(lesson()), [this] { emit defaultsRestored(); });
}

void Player::useArt(const Art& art)
{
    const auto change = [art](Timeline& copy) {
        Scene scene = copy.freshScene();
        scene.art = art;
        copy.show(Take(scene));
    };
    startRun(change, [this] { setPlaying(true); });
}

void Player::redrawArt(const std::function<Art(const Art&)>& change, const QString& gesture)
{
    const auto redraw = [change](Timeline& copy) {
        Take take = copy.take();
        take.outline.art = change(take.outline.art);
        atlas::checkFitsInScene(take.outline.art, copy.progress().part(0, 0));
        take.outline.step.reset();
        copy.show(take);
    };
    const auto done = [this, gesture](const Timeline& before) {
        const bool isFirst = std::exchange(m_artGesture, gesture) != gesture;
        noteEdit(before, isFirst ? Edit::Other : Edit::Redraw, gesture);
    };
    ask({.change = redraw, .done = done, .subject = "art"});
}

bool Player::can(Travel way) const
{
    return (isVisiting() ? m_visitHistory : m_ownHistory).can(way);
}

void Player::travel(Travel way)
{
    const auto arrive = [this, way](const Timeline& before) {
        history().travel(way, before.take());
        setPlaying(m_playing && !isStepping());
        emit edited(before, Edit::Travel);
    };
    // Where it leads is known only once the edits before it are done.
    const auto leave = [this, way, arrive](const Timeline&) {
        if (can(way)) {
            m_replayer.askNext(
                {.change = [take = history().destination(way)](Timeline& copy) { copy.show(take); },
                 .done = arrive});
        }
    };
    if (!m_replayer.isBehind()) {
        ask({.done = leave});
    }
}

void Player::visit(const Scene& scene, bool withOwnArt, const Then& then)
{
    const auto arrive = [this, then](const Timeline& before) {
        if (!isVisiting()) {
            m_own.emplace(before);
        }
        m_visitHistory.clear();
        then();
        emit visitChanged();
    };
    const auto leave = [this, scene, withOwnArt, arrive](const Timeline&) {
        Take take(scene);
        if (withOwnArt) {
            take.outline.art = ownTimeline().world().art;
        }
        m_replayer.askNext({.change = [take](Timeline& copy) { copy.show(take); },
                            .done = arrive,
                            .subject = "visit"});
    };
    ask({.done = leave, .subject = "visit"});
}

void Player::leaveVisit()
{
    if (isVisiting() && m_replayer.isSlow()) {
        m_replayer.cancel();
    }
    const auto leave = [this](const Timeline&) {
        if (isVisiting()) {
            m_replayer.replace(*std::exchange(m_own, std::nullopt));
            m_visitHistory.clear();
            emit visitChanged();
        }
    };
    ask({.done = leave, .subject = "visit"});
}

void Player::keepVisit()
{
    const auto dropTarget = [](Timeline& copy) {
        if (copy.targetCanvas() != nullptr) {
            copy.show(Take(copy.scene()));
        }
    };
    ask({.change = dropTarget, .done = [this](const Timeline&) {
             if (isVisiting()) {
                 const Timeline own = *std::exchange(m_own, std::nullopt);
                 m_visitHistory.clear();
                 noteEdit(own, Edit::Other);
                 emit visitChanged();
             }
         }});
}

} // namespace pixelaula
