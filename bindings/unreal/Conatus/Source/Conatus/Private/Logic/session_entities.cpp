// The table from the core's entities to actors, and what each outcome means for an actor.

#include "Logic/session.hpp"

namespace conatus::unreal {
namespace {

std::string kind_of(const Scenario& scenario, const Description& wanted) {
    switch (wanted.sort) {
        case Sort::Agent: return spelling_of<CharacterId>(scenario, wanted.kind);
        case Sort::Object: return spelling_of<ObjectKindId>(scenario, wanted.kind);
        case Sort::Danger: return spelling_of<DangerKindId>(scenario, wanted.kind);
        default: return spelling_of<PortalKindId>(scenario, wanted.kind);
    }
}

}  // namespace

Session::~Session() {
    for (const auto& [entity, actor] : actors_) {
        actor->session_ = nullptr;
        actor->thing_ = {};
    }
}

void Session::join(Actor& actor, Description description) {
    if (actor.session_ != nullptr) return;
    // One that was given a fresh key has the same again when its level is shown again.
    if (description.key.empty()) description.key = actor.description_.key;
    actor.session_ = this;
    actor.entity_ = ++last_entity_;
    actor.description_ = std::move(description);
    actors_[actor.entity_] = &actor;
    if (has_started()) enter(actor);
}

void Session::leave(Actor& actor, bool lives_on) {
    if (actor.session_ != this) return;
    if (lives_on) send_pose(actor);
    // This fails only for one that never got in.
    if (has_started()) (void)world_.leave(actor.entity_, lives_on);
    tie(actor, {});
    actors_.erase(actor.entity_);
    actor.session_ = nullptr;
}

void Session::retry(std::function<bool(bool)> attempt) {
    if (!attempt(false)) attempts_.push_back(std::move(attempt));
}

void Session::make_attempts() {
    std::erase_if(attempts_, [](const auto& attempt) { return attempt(true); });
}

void Session::enter(Actor& actor) {
    const Description& wanted = actor.description_;
    const std::string kind = kind_of(scenario_, wanted),
                      area = spelling_of<AreaId>(scenario_, wanted.area),
                      exit_area = spelling_of<AreaId>(scenario_, wanted.exit_area);
    NewEntity entity;
    entity.sort = wanted.sort;
    entity.kind = kind;
    entity.key = wanted.key;
    entity.former_keys = wanted.former_key;
    entity.name = wanted.name;
    entity.thing = wanted.thing;
    entity.area = area;
    entity.position = space_.to_position(wanted.pose.position);
    entity.rotation = Space::to_rotation(wanted.pose.rotation);
    entity.facing = Space::to_direction(forward_of(wanted.pose.rotation));
    entity.exit_area = exit_area;
    if (wanted.sort == Sort::Portal) entity.exit = space_.to_position(wanted.exit);
    entity.radius = Space::to_metres(wanted.radius);
    entity.body = wanted.body;
    entity.enabled = wanted.enabled;
    entity.is_placed = wanted.is_placed;
    entity.may_be_copy = !wanted.is_placed;
    entity.revives = wanted.revives;

    actor.start_area_ = wanted.thing ? AreaId() : *find_id<AreaId>(scenario_, area);
    if (actor.start_area_.value < is_area_shown_.size())
        is_area_shown_[actor.start_area_.value] = true;
    adopt_old_key(wanted.key);
    adopt_old_key(wanted.former_key);

    const Result<EntityChange> change = world_.join(actor.entity_, entity);
    if (!change) return refuse(actor, change.message());

    apply(*change);
}

void Session::apply_changes() {
    (void)world_.update_entities();
    const std::vector<EntityChange> changes = *world_.entity_changes();
    // All are tied first, so that the game's handlers find each other's things.
    for (const EntityChange& change : changes) {
        const auto found = actors_.find(change.entity);
        if (found != actors_.end()) tie(*found->second, *world_.thing_of(change.entity));
    }
    const uint32_t generation = generation_;
    for (const EntityChange& change : changes) {
        if (generation == generation_) apply(change);
    }
}

void Session::apply(const EntityChange& change) {
    const auto found = actors_.find(change.entity);
    if (found == actors_.end()) return;
    Actor& actor = *found->second;
    tie(actor, *world_.thing_of(change.entity));
    actor.playback_ = {};
    actor.is_away_ = actor.is_refused_ = false;
    const auto tell = [&] { actor.handle_outcome(change.outcome); };

    if (change.outcome == EntityOutcome::Refused)
        return refuse(actor, *world_.entity_refusal(change.entity));
    if (change.outcome == EntityOutcome::Released) {
        leave(actor, true);
        return tell();
    }
    if (!actor.thing_) {
        return while_joined(
            actor, [&] { actor.set_pinned(true); }, [&] { actor.set_hidden(true); }, tell);
    }

    if (!actor.description_.thing) actor.description_.key = *world_.text_key(actor.thing_);
    actor.known_pose_ = actor.description_.pose;
    actor.known_exit_ = actor.description_.exit;
    // A save may have been made in a fight that is now over, or the other way round.
    actor.set_takers(actor.takers_);
    const bool is_found = change.outcome == EntityOutcome::Found;
    if (!is_found && has_old_links_) adopt_old_links(actor);
    const AgentInfo info = actor.agent() ? *world_.agent_info(actor.agent()) : AgentInfo();
    if (actor.agent() && is_found && !can_show(actor, info, info.body == Body::Hosted)) {
        return while_joined(
            actor, [&] { send_away(actor, info); }, tell);
    }
    while_joined(
        actor, [&] { is_found ? follow(actor) : void(); }, [&] { actor.set_hidden(false); }, tell);
}

void Session::tie(Actor& actor, Thing thing) {
    // Another actor may have been given its last thing.
    if (actor_of(actor.thing_) == &actor) actors_by_thing_.erase(actor.thing_);
    actor.thing_ = thing;
    if (thing) actors_by_thing_[thing] = &actor;
}

void Session::refuse(Actor& actor, const std::string& cause) {
    actor.is_refused_ = true;
    on_error(actor.label() + ": " + cause);
}

Actor* Session::actor_of(Thing thing) const {
    const auto found = actors_by_thing_.find(thing);
    return found == actors_by_thing_.end() ? nullptr : found->second;
}

}  // namespace conatus::unreal
