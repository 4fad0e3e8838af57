// How a session starts, saves, loads and reloads.

#include "Logic/session.hpp"

namespace conatus::unreal {
namespace {

Error not_started() {
    return {Status::InvalidArgument, "no scenario has been started: call Start"};
}

/// The key that release 0.1 made of a text: two rounds of FNV-1a.
Key old_key_of(std::string_view text) {
    const auto hash = [text](uint64_t state) {
        for (const char byte : text)
            state = (state ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
        return state;
    };
    const uint64_t high = hash(0xcbf29ce484222325);
    return {high, hash(high)};
}

}  // namespace

Result<> Session::start(Scenario content, const WorldOptions& options, Point origin) {
    Result<World> made = World::create(content, options);
    if (!made) return made.error();
    if (made->up_axis()->y == 0)
        on_error("the scenario has 2D points, but the level is 3D: add up = \"y\" at its top");
    content_ = std::move(content);
    options_ = options;
    space_.origin = origin;
    world_ = std::move(*made);
    has_old_links_ = false;
    attempts_.clear();
    each_actor([this](Actor& actor) { tie(actor, {}); });
    begin_world();
    each_actor([this, last = last_entity_, generation = generation_](Actor& actor) {
        if (generation != generation_ || actor.entity_ > last) return;
        if (!actor.description_.thing) return enter(actor);
        leave(actor, true);
        actor.handle_outcome(EntityOutcome::Released);
    });
    return {};
}

Result<std::vector<uint8_t>> Session::save() {
    if (!has_started()) return not_started();
    make_attempts();
    each_actor([this](Actor& actor) { send_pose(actor); });
    return world_.save();
}

Result<std::vector<Change>> Session::load(World::Bytes saved, const OldKeys& old_keys) {
    if (!options_) return not_started();
    std::vector<Change> changes;
    Result<World> loaded = World::load(content_, saved, *options_, &changes);
    if (!loaded) return loaded.error();
    // This is refused only for a thing that was gone by the time of the save.
    for (const auto& [text, thing] : old_keys) (void)loaded->set_text_key(thing, text, false);
    if (const Result<> rejoined = loaded->rejoin(world_); !rejoined) return rejoined.error();

    world_ = std::move(*loaded);
    has_old_links_ = !old_keys.empty();
    attempts_.clear();
    each_actor([this](Actor& actor) { tie(actor, {}); });
    begin_world();
    apply_changes();
    return changes;
}

Result<std::vector<Change>> Session::reload(Scenario patched) {
    if (!has_started()) return not_started();
    std::vector<Change> changes;
    const Result<> reloaded = world_.reload(patched, &changes);
    if (!reloaded) return reloaded.error();
    content_ = std::move(patched);
    begin_world();
    settle();
    // The patch may have its kind in another case, which the core does not look for.
    each_actor([this](Actor& actor) {
        if (!actor.is_refused_) return;
        (void)world_.leave(actor.entity_, true);
        enter(actor);
    });
    return changes;
}

void Session::begin_world() {
    ++generation_;
    (void)world_.set_up_axis({0, 1, 0});
    refresh_scenario();
    for (const auto& [entity, actor] : actors_) {
        if (!actor->description_.thing)
            actor->start_area_ = *find_id<AreaId>(scenario_, actor->description_.area);
    }
    find_shown_areas(observers);
    on_new_world();
}

/// An agent that release 0.1 exported has no text with its key.
void Session::adopt_old_key(const std::string& text) {
    if (text.empty()) return;
    if (const Party bearer = *world_.find(old_key_of(text)))
        (void)world_.set_text_key(bearer, text, false);
}

/// A save of release 0.1 may have a link that waits for the old key of what has only now been made.
void Session::adopt_old_links(const Actor& actor) {
    const Description& wanted = actor.description_;
    // A link follows its thing from one key to the next.
    if (world_.set_key(actor.thing_.as<Party>(), old_key_of(wanted.key)))
        (void)world_.set_text_key(actor.thing_, wanted.key, wanted.is_placed);
}

std::vector<Thing> Session::things_without_actors() const {
    std::vector<Thing> things;
    for (const Sort sort : {Sort::Agent, Sort::Object, Sort::Danger, Sort::Portal}) {
        for (const Thing thing :
             *detail::get_list<Thing>(conatus_world_list, world_.handle(), sort)) {
            if (actor_of(thing) == nullptr && !world_.text_key(thing)->empty())
                things.push_back(thing);
        }
    }
    return things;
}

}  // namespace conatus::unreal
