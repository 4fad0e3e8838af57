// A world, and all that can be done to it.

#pragma once

#include "view.hpp"

namespace conatus {

/// One thing that a changed scenario did to a save.
struct Change {
    ChangeKind kind = ChangeKind::None;
    /// How many times it happened.
    uint64_t count = 0;
    std::string subject;
    /// The whole line, for a log.
    std::string text;
};

/// What a key led to.
template <class AHandle>
struct Found {
    AHandle handle;
    /// Nothing bore the key, so it was made.
    Flag is_new;
};

class World : public View {
public:
    using View::View;
    using Bytes = Span<const uint8_t>;

    static Result<World> create(const Scenario& scenario, const WorldOptions& options = {}) {
        return detail::get<World, conatus_handle>(conatus_world_create, scenario.handle(),
                                                  &options);
    }

    /// Makes a new world from a save. It accepts the handles, keys and tickets that were saved.
    static Result<World> load(const Scenario& scenario, Bytes saved,
                              const WorldOptions& options = {},
                              std::vector<Change>* changes = nullptr) {
        conatus_world loaded = 0;
        const conatus_status status = with_changes(changes, conatus_world_load, scenario.handle(),
                                                   saved.data(), saved.size(), &options, &loaded);
        return detail::result_of(status, World(loaded));
    }

    // Each frame

    /// Says where each agent is within its area.
    Result<> set_positions(Span<const Agent> agents, Span<const Vec3> positions) {
        if (auto matched = detail::match_lengths(agents.size(), positions.size()); !matched)
            return matched;
        return detail::call(conatus_agents_set_positions, handle_, agents.data(), positions.data(),
                            positions.size());
    }
    Result<> set_position(Agent agent, Vec3 position) {
        return set_positions({&agent, 1}, {&position, 1});
    }
    /// The body has arrived, or the animation is over. A late report gives Status::StaleTicket.
    Result<> report_done(Agent agent, Ticket ticket) {
        return detail::call(conatus_agent_report, handle_, agent, ticket, Outcome::Done);
    }
    /// The action ends, and its target is shunned for a while.
    Result<> report_failed(Agent agent, Ticket ticket, Reason reason = Reason::HostFailed) {
        return detail::call(conatus_agent_report_failure, handle_, agent, ticket, reason);
    }
    /// Makes simulated agents near if an observer is within its radius, and otherwise far.
    Result<> observe(Span<const Observer> observers) {
        return detail::call(conatus_world_observe, handle_, observers.data(), observers.size());
    }
    Result<> tick(double host_seconds) {
        return detail::call(conatus_world_tick, handle_, host_seconds);
    }
    Result<> run_beats(uint64_t beats) {
        return detail::call(conatus_world_run_beats, handle_, beats);
    }
    /// Lets hours or days pass at once, as when the player sleeps.
    Result<> skip(double game_seconds) {
        return detail::call(conatus_world_skip, handle_, game_seconds);
    }
    Result<> set_events(EventKinds kinds) {
        return detail::call(conatus_world_set_events, handle_, kinds);
    }
    /// Sets the option `any_scenario` for the reloads to come.
    Result<> set_any_scenario(bool any_scenario) {
        return detail::call(conatus_world_set_any_scenario, handle_, any_scenario);
    }

    // Agents

    Result<Agent> spawn(const NewAgent& agent) {
        return detail::get<Agent>(conatus_agent_spawn, handle_, &agent);
    }
    /// One that is found is attached again, and stays where its life has taken it.
    Result<Found<Agent>> find_or_spawn(Key key, const NewAgent& agent) {
        return find_or_make<Agent>(conatus_agent_find_or_spawn, key, agent);
    }
    Result<> remove_agent(Agent agent) {
        return detail::call(conatus_agent_remove, handle_, agent);
    }
    Result<> set_key(Party bearer, Key key) {
        return detail::call(conatus_party_set_key, handle_, bearer, key);
    }
    /// Says that the game no longer shows it, as when its level is streamed out.
    Result<> detach(Party bearer) { return detail::call(conatus_party_detach, handle_, bearer); }
    Result<> set_location(Agent agent, Location location) {
        return detail::call(conatus_agent_set_location, handle_, agent, location);
    }
    Result<> set_facing(Agent agent, Vec3 facing) {
        return detail::call(conatus_agent_set_facing, handle_, agent, facing);
    }
    Result<> set_speed(Agent agent, float speed) {
        return detail::call(conatus_agent_set_speed, handle_, agent, speed);
    }
    Result<> set_body(Agent agent, Body body) {
        return detail::call(conatus_agent_set_body, handle_, agent, body);
    }
    Result<> set_detail(Agent agent, Detail level) {
        return detail::call(conatus_agent_set_detail, handle_, agent, level);
    }

    // Overruling an agent

    /// Queues an action that the agent must do, whatever its needs.
    Result<CommandId> command(Agent agent, ActionId action, const Target& target = {},
                              bool overrides_danger = false) {
        Command forced;
        forced.action = action;
        forced.target = target;
        forced.overrides_danger = overrides_danger;
        return detail::get<CommandId>(conatus_agent_command, handle_, agent, &forced);
    }
    Result<> cancel_command(Agent agent, CommandId id) {
        return detail::call(conatus_agent_cancel_command, handle_, agent, id);
    }
    Result<> set_forbidden(Agent agent, ActionId action, bool forbidden) {
        return detail::call(conatus_agent_set_forbidden, handle_, agent, action, forbidden);
    }
    /// Freezes its needs and its action.
    Result<> set_paused(Agent agent, bool paused) {
        return detail::call(conatus_agent_set_paused, handle_, agent, paused);
    }
    /// Takes its body for combat or dialogue, or gives it back. Its needs go on rising.
    Result<> set_taken(Agent agent, bool taken) {
        return detail::call(conatus_agent_set_taken, handle_, agent, taken);
    }
    /// Tells it of a danger or a hidden object, or makes it forget.
    Result<> set_known(Agent agent, Thing thing, bool known) {
        return detail::call(conatus_agent_set_known, handle_, agent, thing, known);
    }

    // Needs, numbers and stocks

    Result<> set_need(Agent agent, NeedId id, float level) {
        return detail::call(conatus_agent_set_need, handle_, agent, id, level);
    }
    Result<> set_need_rate(Agent agent, NeedId id, float rate) {
        return detail::call(conatus_agent_set_need_rate, handle_, agent, id, rate);
    }
    Result<> set_need_like(Agent agent, NeedId id, float like) {
        return detail::call(conatus_agent_set_need_like, handle_, agent, id, like);
    }
    Result<> set_action_like(Agent agent, ActionId action, float like) {
        return detail::call(conatus_agent_set_action_like, handle_, agent, action, like);
    }
    /// With a null agent, a shared number.
    Result<> set_number(Agent agent, NumberId id, double value) {
        return detail::call(conatus_world_set_number, handle_, agent, id, value);
    }
    Result<> set_stock(Party holder, StockId id, double amount) {
        return detail::call(conatus_party_set_stock, handle_, holder, id, amount);
    }

    // Objects and dangers

    Result<Object> place(const NewObject& object) {
        return detail::get<Object>(conatus_object_place, handle_, &object);
    }
    Result<Found<Object>> find_or_place(Key key, const NewObject& object) {
        return find_or_make<Object>(conatus_object_find_or_place, key, object);
    }
    Result<> remove_object(Object object) {
        return detail::call(conatus_object_remove, handle_, object);
    }
    Result<> move_object(Object object, Location location, Rotation rotation = {}) {
        return detail::call(conatus_object_move, handle_, object, location, rotation);
    }
    Result<> set_enabled(Object object, bool enabled) {
        return detail::call(conatus_object_set_enabled, handle_, object, enabled);
    }
    Result<> set_property(Object object, PropertyId id, double value) {
        return detail::call(conatus_object_set_property, handle_, object, id, value);
    }
    Result<Danger> add_danger(DangerKindId kind, Location location) {
        return detail::get<Danger>(conatus_danger_add, handle_, kind, location);
    }
    Result<> move_danger(Danger danger, Location location, float radius) {
        return detail::call(conatus_danger_move, handle_, danger, location, radius);
    }
    Result<> remove_danger(Danger danger) {
        return detail::call(conatus_danger_remove, handle_, danger);
    }

    // The map

    Result<Waypoint> add_waypoint(Location location) {
        return detail::get<Waypoint>(conatus_waypoint_add, handle_, location);
    }
    Result<> remove_waypoint(Waypoint waypoint) {
        return detail::call(conatus_waypoint_remove, handle_, waypoint);
    }
    /// The cost is a factor of 1 or more on the path's length.
    Result<> set_path(Waypoint from, Waypoint to, float cost = 1) {
        return detail::call(conatus_waypoint_set_path, handle_, from, to, cost);
    }
    Result<> clear_path(Waypoint from, Waypoint to) {
        return detail::call(conatus_waypoint_clear_path, handle_, from, to);
    }
    Result<Portal> add_portal(PortalKindId kind, Location from, Location to) {
        return detail::get<Portal>(conatus_portal_add, handle_, kind, from, to);
    }
    Result<> remove_portal(Portal portal) {
        return detail::call(conatus_portal_remove, handle_, portal);
    }
    Result<> set_portal_enabled(Portal portal, bool enabled) {
        return detail::call(conatus_portal_set_enabled, handle_, portal, enabled);
    }

    // Groups, links and jobs

    Result<Group> find_or_add_group(std::string_view name) {
        return detail::get<Group>(conatus_group_find_or_add, handle_, name);
    }
    Result<> set_permission(Group owner, Group guests, bool allowed) {
        return detail::call(conatus_group_set_permission, handle_, owner, guests, allowed);
    }
    Result<> set_member(Agent agent, Group group, bool member) {
        return detail::call(conatus_agent_set_member, handle_, agent, group, member);
    }
    Result<> set_owner(Object object, Party owner) {
        return detail::call(conatus_object_set_owner, handle_, object, owner);
    }
    Result<> set_link(Agent agent, LinkId id, Party to) {
        return detail::call(conatus_agent_set_link, handle_, agent, id, to);
    }
    /// Has a link lead to whatever bears a key, as soon as anything does.
    Result<> set_link_by_key(Agent agent, LinkId id, Key key) {
        return detail::call(conatus_agent_set_link_by_key, handle_, agent, id, key);
    }
    Result<Job> post_job(const NewJob& job) {
        return detail::get<Job>(conatus_job_post, handle_, &job);
    }
    Result<> cancel_job(Job job) { return detail::call(conatus_job_cancel, handle_, job); }
    Result<> set_job_priority(Job job, float priority) {
        return detail::call(conatus_job_set_priority, handle_, job, priority);
    }

    // Daily lives

    Result<> set_schedule(Agent agent, ScheduleId id) {
        return detail::call(conatus_agent_set_schedule, handle_, agent, id);
    }
    Result<> set_role(Agent agent, RoleId role, bool given) {
        return detail::call(conatus_agent_set_role, handle_, agent, role, given);
    }
    Result<> set_emotion(Agent agent, EmotionId id, float level) {
        return detail::call(conatus_agent_set_emotion, handle_, agent, id, level);
    }
    Result<> set_temperament(Agent agent, EmotionId id, float level) {
        return detail::call(conatus_agent_set_temperament, handle_, agent, id, level);
    }
    Result<> set_relationship(Agent agent, Agent other, RelationshipId id, float value) {
        return detail::call(conatus_agent_set_relationship, handle_, agent, other, id, value);
    }

    // Beliefs, plans and skills

    Result<> set_fact(const Fact& fact, bool holds) {
        return detail::call(conatus_world_set_fact, handle_, fact, holds);
    }
    /// With no time, for as long as the fact `lasts`.
    Result<> believe(Agent agent, const Fact& fact, double game_seconds = 0) {
        return detail::call(conatus_agent_believe, handle_, agent, fact, game_seconds);
    }
    Result<> disbelieve(Agent agent, const Fact& fact) {
        return detail::call(conatus_agent_disbelieve, handle_, agent, fact);
    }
    /// With `{}`, it has none.
    Result<> set_goal(Agent agent, const Fact& fact) {
        return detail::call(conatus_agent_set_goal, handle_, agent, fact);
    }
    Result<> set_subgoal(Agent agent, const Fact& fact, bool wanted) {
        return detail::call(conatus_agent_set_subgoal, handle_, agent, fact, wanted);
    }
    Result<> set_trust(Agent agent, Agent other, Trust level) {
        return detail::call(conatus_agent_set_trust, handle_, agent, other, level);
    }
    /// Says whether the hearer accepts it.
    Result<bool> tell(Agent speaker, Agent hearer, const Fact& fact, bool holds = true) {
        return detail::get<bool, Flag>(conatus_agent_tell, handle_, speaker, hearer, fact, holds);
    }
    /// OrderId::None if the agent refuses.
    Result<OrderId> order(Agent by, Agent agent, ActionId action, const Target& target = {}) {
        return detail::get<OrderId>(conatus_agent_order, handle_, by, agent, action, target);
    }
    Result<> cancel_order(Agent agent, OrderId id) {
        return detail::call(conatus_agent_cancel_order, handle_, agent, id);
    }
    Result<> send(const Message& message) {
        return detail::call(conatus_world_send, handle_, &message);
    }
    /// Gives all agents a policy from Learner::policy.
    Result<PolicyId> set_policy(Bytes policy) {
        return detail::get<PolicyId>(conatus_world_set_policy, handle_, policy.data(),
                                     policy.size());
    }

    // Patches, tuning and recording

    /// Swaps the scenario. Handles and tickets stay good; find ids again in `scenario()`.
    Result<> reload(const Scenario& patched, std::vector<Change>* changes = nullptr) {
        return detail::result_of(
            with_changes(changes, conatus_world_reload, handle_, patched.handle()));
    }
    Result<Agent> import_agent(Bytes exported, Location location,
                               std::vector<Change>* changes = nullptr) {
        Agent agent;
        const conatus_status status =
            with_changes(changes, conatus_agent_import, handle_, exported.data(), exported.size(),
                         location, &agent);
        return detail::result_of(status, agent);
    }
    /// It costs as much as a reload.
    Result<> set_parameter(std::string_view path, double value) {
        return detail::call(conatus_world_set_parameter, handle_, path, value);
    }
    /// Has agents decide on your job system: see conatus_dispatch.
    Result<> set_workers(uint32_t threads, conatus_dispatch dispatch, void* user = nullptr) {
        return detail::call(conatus_world_set_workers, handle_, threads, dispatch, user);
    }
    Result<> start_tally() { return detail::call(conatus_world_start_tally, handle_); }
    Result<> start_recording(uint64_t hash_every = 60) {
        return detail::call(conatus_world_start_recording, handle_, hash_every);
    }
    Result<> stop_recording() { return detail::call(conatus_world_stop_recording, handle_); }
    /// All that has been recorded so far, for Replay::open.
    Result<std::vector<uint8_t>> recording() const {
        return detail::get_list<uint8_t>(conatus_world_get_recording, handle_);
    }

private:
    template <class AHandle, class Function, class New>
    Result<Found<AHandle>> find_or_make(Function function, Key key, const New& options) {
        Found<AHandle> found;
        const conatus_status status =
            detail::invoke(function, handle_, key, &options, &found.handle, &found.is_new);
        return detail::result_of(status, found);
    }

    /// Makes a call whose last parameter is a report of changes, and adds those to `changes`.
    template <class Function, class... Args>
    static conatus_status with_changes(std::vector<Change>* changes, Function function,
                                       const Args&... args) {
        conatus_changes raw = 0;
        const conatus_status status = detail::invoke(function, args..., changes ? &raw : nullptr);
        const detail::Owner<conatus_changes_destroy> report(raw);
        if (!report) return status;
        size_t index = 0;
        for (const auto& line : *detail::get_strided<conatus_change>(conatus_changes_list, raw)) {
            changes->push_back({static_cast<ChangeKind>(line.kind), line.count,
                                *detail::get_text(conatus_changes_get_subject, raw, index),
                                *detail::get_text(conatus_changes_get_text, raw, index)});
            ++index;
        }
        return status;
    }
};

}  // namespace conatus
