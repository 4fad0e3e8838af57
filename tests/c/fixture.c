// The world that each test starts with, and short ways to read it.

#include "harness.h"

#define MUST(call) CHECK((call) == CONATUS_OK)

conatus_source inn;
conatus_handle scenario, world, ada, table;
conatus_handle gone_scenario, gone_world, gone_agent, gone_object, foreign_agent, foreign_object;

// `scenario` itself may hold a bad handle while the arguments of an OK are worked out.
static conatus_scenario sound_scenario;

static conatus_source read_inn(void) {
    static char text[4096];
    FILE *file = fopen("tests/c/inn.conatus.toml", "rb");
    CHECK(file);
    size_t length = fread(text, 1, sizeof text - 1, file);
    CHECK(feof(file));
    fclose(file);
    return (conatus_source){TEXT("inn.conatus.toml"), {text, length}};
}

void set_up(void) {
    inn = read_inn();
    MUST(conatus_scenario_load(&inn, 1, &scenario));
    sound_scenario = scenario;
    MUST(conatus_world_create(scenario, NULL, &gone_world));
    foreign_agent = named(gone_world, CONATUS_SORT_AGENT, "Ada");
    foreign_object = named(gone_world, CONATUS_SORT_OBJECT, "table");
    MUST(conatus_world_get_scenario(gone_world, &gone_scenario));
    MUST(conatus_scenario_destroy(gone_scenario));
    MUST(conatus_world_destroy(gone_world));

    MUST(conatus_world_create(scenario, NULL, &world));
    ada = named(world, CONATUS_SORT_AGENT, "Ada");
    table = named(world, CONATUS_SORT_OBJECT, "table");
    conatus_new_agent guest = new_guest();
    MUST(conatus_agent_spawn(world, &guest, &gone_agent));
    MUST(conatus_agent_remove(world, gone_agent));
    conatus_new_object bed = new_bed();
    MUST(conatus_object_place(world, &bed, &gone_object));
    MUST(conatus_object_remove(world, gone_object));
}

void tear_down(void) {
    MUST(conatus_world_destroy(world));
    MUST(conatus_scenario_destroy(scenario));
}

conatus_scenario inn_with(const char *patch) {
    conatus_source sources[] = {inn, {TEXT("patch.conatus.toml"), TEXT(patch)}};
    conatus_scenario patched;
    MUST(conatus_scenario_load(sources, 2, &patched));
    return patched;
}

conatus_id id_of(conatus_category category, const char *name) {
    conatus_id id;
    MUST(conatus_scenario_find(sound_scenario, category, TEXT(name), &id));
    return id;
}

conatus_handle named(conatus_world in, conatus_sort sort, const char *name) {
    conatus_handle thing;
    MUST(conatus_world_find_named(in, sort, TEXT(name), &thing));
    return thing;
}

uint64_t hash_of(conatus_world of) {
    uint64_t hash;
    MUST(conatus_world_get_state_hash(of, &hash));
    return hash;
}

conatus_location at(float x, float z) {
    return (conatus_location){0, {x, 0, z}};
}

conatus_target aim_at(conatus_handle thing) {
    return (conatus_target){.handle = thing};
}

conatus_new_agent new_guest(void) {
    conatus_new_agent guest;
    MUST(conatus_new_agent_default(&guest, sizeof guest));
    guest.character = ID(CHARACTER, "guest");
    return guest;
}

conatus_new_object new_bed(void) {
    conatus_new_object bed;
    MUST(conatus_new_object_default(&bed, sizeof bed));
    bed.kind = ID(OBJECT_KIND, "bed");
    return bed;
}

conatus_agent_info info_of(conatus_agent agent) {
    conatus_agent_info info;
    MUST(conatus_agents_get_infos(world, &agent, &info, sizeof info, 1));
    return info;
}

conatus_intent intent_of(conatus_agent agent) {
    conatus_intent intent;
    MUST(conatus_agents_get_intents(world, &agent, &intent, 1));
    return intent;
}

conatus_need_info hunger_of(conatus_agent agent) {
    conatus_need_info info;
    MUST(conatus_agent_get_need(world, agent, ID(NEED, "hunger"), &info, sizeof info));
    return info;
}

conatus_event take_until(conatus_event_kinds kind) {
    conatus_event event;
    size_t count;
    do {
        MUST(conatus_world_take_events(world, &event, 1, &count));
        CHECK(count == 1);
    } while (event.kind != kind);
    return event;
}

void tick(double seconds) {
    MUST(conatus_world_tick(world, seconds));
}

bool text_is(const char *text) {
    return strcmp(out.text, text) == 0 && out.count == strlen(text);
}
