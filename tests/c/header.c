// The examples at the heads of the sections of conatus.h, word for word.

#include "harness.h"

TEST(the_headers_scenario_loads_and_finds_a_need) {
    const char *toml = "needs.rest = {}\nneeds.hunger = {}";

    // From src/ffi/scenario.rs
    conatus_source source = {conatus_text_of("home.conatus.toml"), conatus_text_of(toml)};
    conatus_scenario scenario;
    conatus_scenario_load(&source, 1, &scenario);
    conatus_id hunger;
    conatus_scenario_find(scenario, CONATUS_CATEGORY_NEED, conatus_text_of("hunger"), &hunger);

    CHECK(hunger == 1 && conatus_scenario_destroy(scenario) == CONATUS_OK);
}

TEST(the_headers_world_ticks) {
    // From src/ffi/world.rs
    conatus_world_options options;
    conatus_world_options_default(&options, sizeof options);
    options.seed = 7;
    conatus_world world;
    conatus_world_create(scenario, &options, &world);
    conatus_world_tick(world, 1.0 / 60);  // in each frame

    CHECK(conatus_world_get_clock(world, TO_ONE(conatus_clock)) == CONATUS_OK);
    CHECK(OUT(conatus_clock)->beat == 1 && conatus_world_destroy(world) == CONATUS_OK);
}

TEST(the_headers_list_is_sized_and_then_filled) {
    // From src/ffi/things.rs
    size_t count;
    conatus_world_list(world, CONATUS_SORT_AGENT, NULL, 0, &count);  // asks for the count
    conatus_agent *agents = malloc(count * sizeof *agents);
    conatus_world_list(world, CONATUS_SORT_AGENT, agents, count, &count);

    CHECK(count == 1 && agents[0] == ada);
    free(agents);
}

TEST(the_headers_agent_spawns) {
    conatus_id guest = ID(CHARACTER, "guest");

    // From src/ffi/agents.rs
    conatus_new_agent options;
    conatus_new_agent_default(&options, sizeof options);
    options.character = guest;  // an id from conatus_scenario_find
    options.name = conatus_text_of("Keith");
    options.location.position.x = 4;
    conatus_agent keith;
    conatus_agent_spawn(world, &options, &keith);

    CHECK(named(world, CONATUS_SORT_AGENT, "Keith") == keith);
    CHECK(info_of(keith).location.position.x == 4);
}

TEST(the_headers_report_ends_a_walk) {
    conatus_agent agent = ada;
    bool has_finished = true;
    OK(conatus_agent_set_body(world, ada, CONATUS_BODY_HOSTED));
    tick(0.5);

    // From src/ffi/intents.rs
    conatus_intent intent;
    conatus_agents_get_intents(world, &agent, &intent, 1);
    // Walk to intent.destination, or play the animation for intent.action and intent.phase.
    if (intent.awaits_report && has_finished) {
        conatus_agent_report(world, agent, intent.ticket, CONATUS_DONE);
    }

    tick(0.1);
    CHECK(intent.phase == CONATUS_PHASE_TRAVEL && intent_of(ada).phase != CONATUS_PHASE_TRAVEL);
}

static int meals;

static void handle(const conatus_event *event) {
    meals += event->kind == CONATUS_EVENT_STARTED && event->action == ID(ACTION, "eat");
}

TEST(the_headers_loop_takes_every_event) {
    tick(10);

    // From src/ffi/events.rs
    conatus_event events[64];
    size_t count;
    do {
        conatus_world_take_events(world, events, 64, &count);
        for (size_t i = 0; i < count; i++) handle(&events[i]);
    } while (count == 64);

    CHECK(meals == 1);
}

TEST(the_headers_command_is_carried_out) {
    conatus_agent agent = ada;
    conatus_id sweep = ID(ACTION, "sweep");

    // From src/ffi/control.rs
    conatus_command command;
    conatus_command_default(&command, sizeof command);
    command.action = sweep;
    command.target.handle = table;
    conatus_command_id id;
    conatus_agent_command(world, agent, &command, &id);

    tick(1);
    CHECK(intent_of(ada).action == sweep && intent_of(ada).motive.subject == id);
}

TEST(the_headers_tiles_lead_round_a_wall) {
    // From src/ffi/ground.rs
    const float costs[] = {1, CONATUS_TILE_WALL, 1,   // the first row
                           1, 1,                 1};  // the second row
    conatus_vec3 origin = {0, 0, 0}, across = {1, 0, 0}, down = {0, 0, 1};
    conatus_area_set_tiles(world, 0, origin, across, down, 3, costs, 6);

    OK(conatus_world_is_in_view(world, at(0, 0), at(2, 0), &out.u32));
    CHECK(!out.u32);
    OK(conatus_world_find_route(world, at(0, 0), at(2, 0), OUT(conatus_location), 8, &out.count));
    CHECK(out.count > 2);
}

TEST(the_headers_entity_joins) {
    uint64_t instance_id = 41;

    // From src/ffi/entities.rs
    conatus_new_entity bed;
    conatus_new_entity_default(&bed, sizeof bed);
    bed.sort = CONATUS_SORT_OBJECT;
    bed.kind = conatus_text_of("bed");
    bed.key = conatus_text_of("inn:bed");
    bed.is_placed = 1;
    conatus_entity_change change;
    conatus_entity_join(world, instance_id, &bed, &change);

    CHECK(change.outcome == CONATUS_ENTITY_OUTCOME_MADE && change.entity == instance_id);
}

TEST(the_headers_driver_moves_a_body) {
    conatus_agent agent = ada;
    conatus_vec3 position = {0, 0, 0};
    double seconds = 1.0 / 60;
    OK(conatus_agent_set_body(world, ada, CONATUS_BODY_HOSTED));
    tick(0.5);

    // From src/ffi/driver.rs
    conatus_body_state body = {0};
    body.agent = agent;
    body.position = position;
    conatus_world_drive(world, seconds, &body, sizeof body, 1);
    conatus_steering steering;
    size_t count;
    conatus_world_get_steering(world, &steering, sizeof steering, 1, &count);
    position = steering.position;  // or move a physics body at steering.velocity
    conatus_world_tick(world, seconds);

    CHECK(steering.movement == CONATUS_MOVEMENT_WALK && position.x > 0);
}
