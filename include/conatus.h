// Conatus gives game characters a life of their own. This header is the reference for its C ABI.
// It is generated from src/ffi by `cargo xtask header`: edit it there.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// Load a scenario, create a world from it, and then in each frame:
//
//     conatus_agents_set_positions(world, agents, positions, count);  // what the game moved
//     conatus_agent_report(world, agent, ticket, CONATUS_DONE);       // arrived, animation over
//     conatus_world_tick(world, seconds);
//     conatus_world_take_events(world, events, capacity, &taken);     // what changed
//     conatus_agents_get_intents(world, agents, intents, count);      // what each is doing now
//
// Errors     Calls return a status, and conatus_error_message names the cause. A refused call
//            changes nothing and writes no output, but for the size that a short buffer needs.
//
// Ownership  Everything is a 64-bit handle, checked on each use; zero is null. You destroy what a
//            call says that you own; all else belongs to its world. Memory that you pass is only
//            lent for the call. It must be as large as you say, and outputs must overlap nothing.
//
// Threads    Any thread may make any call at any time. A call on a world locks it, and different
//            worlds run side by side. Conatus reads no file and prints nothing. It starts no thread
//            unless `threads` says so, and calls no game code but your job system and your allocator.
//
// Units      Metres, with any axis up. Host seconds are what you pass to a tick; game seconds are
//            those times the scenario's clock.speed.
//
// Lists      You pass an array, its `capacity` in items, and `count` for the number of items. If
//            they do not fit, the status is CONATUS_SHORT_BUFFER and only `count` is written. The
//            array may be null if the capacity is zero, which is how to ask for the size.
//
// Text       It is UTF-8, and goes in as a conatus_text. It comes out as a list does, with a zero
//            byte after it that `length` does not count, so the capacity must be greater than the
//            length. `length` may be null.
//
// Growth     Later releases add constants to their sets, so pass over values that you do not know.
//            They also add fields to the end of option structs and of the structs that calls write.
//            Pass the struct's sizeof as each `size` or `stride`, and fill option structs with their
//            _default function first. No field moves, padding stays padding, and a struct that
//            stands inside another, or that is passed by value, never grows.
//
//            With a newer library, the options that your header lacks take their defaults, and you
//            get the fields that it has. With an older one, _default sets the options that the
//            library lacks to zero, a call that sets one of them is refused, and results that it
//            lacks are left unwritten.

#ifndef CONATUS_H
#define CONATUS_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

// =================================================================================================
// Version and errors
// =================================================================================================

/// The release that this header describes: major * 1000000 + minor * 1000 + patch.
#define CONATUS_VERSION 2000

/// The library's CONATUS_VERSION. Refuse a library whose version is less than your header's.
/// Any thread.
uint32_t conatus_version(void);

/// How a call went.
typedef uint32_t conatus_status;
/// It was done.
#define CONATUS_OK 0
/// An argument is null, out of range, not finite, not UTF-8, or makes no sense for its subject.
#define CONATUS_INVALID_ARGUMENT 1
/// A handle is null, of another sort, from another world, or belongs to something that is gone.
#define CONATUS_STALE_HANDLE 2
/// The report answers a request that is no longer open. It was ignored, and no harm is done.
#define CONATUS_STALE_TICKET 3
/// Nothing has that name or id.
#define CONATUS_NOT_FOUND 4
/// The scenario has errors. The message lists them all.
#define CONATUS_BAD_SCENARIO 5
/// The call would pass one of the library's limits. The message says which.
#define CONATUS_LIMIT 6
/// The bytes are no save or recording that this release can open.
#define CONATUS_BAD_SAVE 7
/// The result does not fit. Only its count or length was written.
#define CONATUS_SHORT_BUFFER 8
/// A fault in Conatus, which Rust also prints to stderr. The world of that call gives this status
/// from now on, and can only be destroyed. Other worlds are unharmed.
#define CONATUS_PANIC 9
/// What would be replaced is in use: a job system whose dispatch has not returned, or the allocator.
#define CONATUS_BUSY 10
/// This build of the library lacks what the call needs. The message says what.
#define CONATUS_UNSUPPORTED 11

// =================================================================================================
// The last error
// =================================================================================================

/// Why the calling thread's last refused call was refused; empty if none has been.
///
/// Calls that succeed leave the message as it is, and so does this one, even if it fails.
/// Any thread.
conatus_status conatus_error_message(char *buffer, size_t capacity, size_t *length);

// =================================================================================================
// The heap: your allocator, and how much Conatus holds
//
// These need a library with the Cargo feature `allocator`, which all the released ones have. In
// any other their status is CONATUS_UNSUPPORTED.
// =================================================================================================

/// Yours: returns `size` bytes at a multiple of `alignment`, which is a power of two. The size is
/// never zero. Returning null ends the process, as running out of memory does.
typedef void *(*conatus_allocate)(void *user, size_t size, size_t alignment);

/// Yours: takes back a block, with the size and alignment that it was allocated with.
typedef void (*conatus_deallocate)(void *user, void *block, size_t size, size_t alignment);

/// Has Conatus take its heap memory from you, for all worlds and scenarios.
///
/// Call it before anything but conatus_version and conatus_get_heap_bytes. Once Conatus has allocated,
/// it keeps the allocator that it has, and the status is CONATUS_BUSY unless that is this same one.
///
/// Your functions are called on any thread that runs Conatus, also at once, and must not call it.
/// They must work until the library is unloaded and each thread that called it has ended.
/// Any thread.
conatus_status conatus_set_allocator(conatus_allocate allocate,
                                     conatus_deallocate deallocate,
                                     void *user);

/// The bytes of heap that the whole library holds now, with your allocator or without.
///
/// What the allocator itself adds to each block is not counted. It costs next to nothing to ask.
/// Any thread.
conatus_status conatus_get_heap_bytes(uint64_t *bytes);

// =================================================================================================
// Handles, ids, text and places
// =================================================================================================

/// A handle of any sort; it carries its sort with it. Zero is null.
///
/// One to something in a world goes stale when the thing is removed, and stays valid in every world
/// loaded from that world's saves.
typedef uint64_t conatus_handle;
typedef conatus_handle conatus_scenario;
typedef conatus_handle conatus_world;
typedef conatus_handle conatus_changes;
typedef conatus_handle conatus_agent;
typedef conatus_handle conatus_object;
typedef conatus_handle conatus_danger;
typedef conatus_handle conatus_portal;
typedef conatus_handle conatus_waypoint;
typedef conatus_handle conatus_job;
typedef conatus_handle conatus_gathering;
typedef conatus_handle conatus_group;

/// An agent, an object or a group: something that can hold stocks, own objects or be linked to.
typedef conatus_handle conatus_party;

/// What a name in a scenario becomes. Ids count from zero in each category, in order of definition.
typedef uint32_t conatus_id;
/// Stands in a field for an id that is absent.
#define CONATUS_NO_ID 4294967295

/// Zero for no, and anything else for yes. Conatus writes 0 or 1.
typedef uint32_t conatus_flag;

/// UTF-8, which needs no zero byte after it. See conatus_text_of.
typedef struct conatus_text {
    /// May be null if the length is zero.
    const char *data;
    /// In bytes.
    size_t length;
} conatus_text;

/// A point in metres, or a direction. A 2D game leaves `z` at zero.
typedef struct conatus_vec3 {
    float x;
    float y;
    float z;
} conatus_vec3;

/// A quaternion, which Conatus brings to unit length. No rotation is {0, 0, 0, 1}.
typedef struct conatus_rotation {
    float x;
    float y;
    float z;
    float w;
} conatus_rotation;

/// An area and a position within it.
typedef struct conatus_location {
    /// Zero is the first area, and the only one of a scenario that names none.
    conatus_id area;
    struct conatus_vec3 position;
} conatus_location;

/// What an action is aimed at: a thing, a place or, if all is zero, nothing.
typedef struct conatus_target {
    /// An object, an agent or a danger; else null.
    conatus_handle handle;
    /// The place, if `is_point`.
    struct conatus_location point;
    conatus_flag is_point;
    uint32_t padding;
} conatus_target;

/// The game's own 128-bit name for an agent or an object, unique in a world.
typedef struct conatus_key {
    uint64_t high;
    uint64_t low;
} conatus_key;

/// Room for the longest name and a zero byte, rounded up to leave no padding.
#define CONATUS_SHORT_TEXT_BYTES 264

// =================================================================================================
// Words
//
// The numbers never change. One that you pass is checked.
// =================================================================================================

/// The part of an action that an agent is in.
typedef uint32_t conatus_phase;
/// On the way.
#define CONATUS_PHASE_TRAVEL 1
/// Getting into place; also crossing a portal, or a step at a participant.
#define CONATUS_PHASE_ENTER 2
/// Doing it. Needs fall only now.
#define CONATUS_PHASE_PERFORM 3
/// Getting out again.
#define CONATUS_PHASE_EXIT 4

/// How an action ended.
typedef uint32_t conatus_outcome;
/// It ran its course.
#define CONATUS_DONE 1
/// The agent left it.
#define CONATUS_INTERRUPTED 2
/// It could not be carried out.
#define CONATUS_FAILED 3

/// A bid of higher rank wins whatever the activations.
typedef uint32_t conatus_rank;
/// The idle action.
#define CONATUS_RANK_IDLE 10
/// Needs, scores and jobs, on one scale.
#define CONATUS_RANK_NORMAL 20
/// An accepted order.
#define CONATUS_RANK_ORDER 30
/// A need in its danger zone.
#define CONATUS_RANK_CRITICAL 40
/// A forced command.
#define CONATUS_RANK_COMMAND 50
/// A response to danger.
#define CONATUS_RANK_DANGER 60
/// A forced command that overrides danger.
#define CONATUS_RANK_OVERRIDE 70

/// Who moves an agent.
typedef uint32_t conatus_body;
/// Conatus moves it and times its phases.
#define CONATUS_BODY_SIMULATED 0
/// The game moves it and reports.
#define CONATUS_BODY_HOSTED 1

/// How promptly an agent reacts.
typedef uint32_t conatus_detail;
/// Several times a second.
#define CONATUS_DETAIL_NEAR 0
/// Within `recheck_every`.
#define CONATUS_DETAIL_FAR 1
/// A stretch at a time, with no seat: for the rest of a large town.
#define CONATUS_DETAIL_DISTANT 2

/// Why an action made no bid, or ended early. Zero where there is none.
typedef uint32_t conatus_reason;
/// Another bid won.
#define CONATUS_REASON_OUTBID 1
/// The game cancelled the command or the job.
#define CONATUS_REASON_CANCELLED 2
/// The game took the body.
#define CONATUS_REASON_BODY_TAKEN 3
/// The agent was removed.
#define CONATUS_REASON_AGENT_REMOVED 4
/// The target, a participant or a party to the deal no longer exists.
#define CONATUS_REASON_TARGET_GONE 5
/// The game disabled the target.
#define CONATUS_REASON_DISABLED 6
/// Every slot that offers it is taken.
#define CONATUS_REASON_OCCUPIED 7
/// The target, or another party, has too little of a stock.
#define CONATUS_REASON_OUT_OF_STOCK 8
/// A `when` does not hold.
#define CONATUS_REASON_CONDITION 9
/// It was done too recently.
#define CONATUS_REASON_COOLDOWN 10
/// The game forbade it.
#define CONATUS_REASON_FORBIDDEN 11
/// The target's owner does not let the agent use it.
#define CONATUS_REASON_NOT_PERMITTED 12
/// The agent has neither seen nor heard of the target.
#define CONATUS_REASON_UNKNOWN 13
/// It failed there not long ago.
#define CONATUS_REASON_SHUNNED 14
/// The target is within a danger that the agent knows of.
#define CONATUS_REASON_NEAR_DANGER 15
/// No route leads there.
#define CONATUS_REASON_UNREACHABLE 16
/// The hosted body got no nearer.
#define CONATUS_REASON_NO_PROGRESS 17
/// The agent lacks what it costs.
#define CONATUS_REASON_CANNOT_AFFORD 18
/// A party has no room for what it would get.
#define CONATUS_REASON_NO_ROOM 19
/// Nothing can play one of its parts.
#define CONATUS_REASON_NO_PARTICIPANT 20
/// Nothing in the world offers it.
#define CONATUS_REASON_NO_SOURCE 21
/// Its needs are below its threshold.
#define CONATUS_REASON_BELOW_THRESHOLD 22
/// Some member of the compromise is below the compromise threshold.
#define CONATUS_REASON_MEMBER_UNWANTED 23
/// Its score is zero or less.
#define CONATUS_REASON_NO_SCORE 24
/// It serves no need of the agent's, has no score, and nothing else calls for it now.
#define CONATUS_REASON_NO_MOTIVE 25
/// The character's `actions` or `never` rule it out.
#define CONATUS_REASON_NOT_IN_CHARACTER 26
/// A change to the scenario took it away.
#define CONATUS_REASON_CONTENT_CHANGED 27
/// The game could not carry it out.
#define CONATUS_REASON_HOST_FAILED 28
/// Its node in the role is not active.
#define CONATUS_REASON_INHIBITED 29
/// The target is not where the schedule or the role keeps the agent.
#define CONATUS_REASON_ELSEWHERE 30
/// The role that began it was taken off.
#define CONATUS_REASON_ROLE_DROPPED 31
/// The schedule moved on.
#define CONATUS_REASON_SCHEDULE_TURNED 32
/// The agent's roles do not leave it free to socialise.
#define CONATUS_REASON_NOT_SOCIABLE 33
/// Nobody near is free and willing.
#define CONATUS_REASON_NO_COMPANY 34
/// Another interaction was picked.
#define CONATUS_REASON_NOT_PICKED 35
/// The other agent has something else to do.
#define CONATUS_REASON_BUSY 36
/// The interaction's `accepted_when` does not hold.
#define CONATUS_REASON_REFUSED 37
/// The other party to the interaction was called away.
#define CONATUS_REASON_PARTNER_LEFT 38
/// The agent gave its place to one who wanted it much more.
#define CONATUS_REASON_MADE_WAY 39
/// An earlier plan, or the action under way, comes first.
#define CONATUS_REASON_WAITING 40
/// The agent no longer has the goal that the plan serves.
#define CONATUS_REASON_GOAL_GONE 41
/// Too many plans fired, or were matched, at one decision.
#define CONATUS_REASON_RUNAWAY 42
/// A plan's conditions took too many steps to match, or hold in too many ways.
#define CONATUS_REASON_TOO_MANY_MATCHES 43
/// There is no room for another belief, goal, fact or message.
#define CONATUS_REASON_FULL 44
/// No method of the action's task is able, or all have failed.
#define CONATUS_REASON_NO_METHOD 45
/// 256 methods fired, and the task is still open.
#define CONATUS_REASON_ENDLESS 46
/// The place, or the way there or back, would be shut before the agent was through.
#define CONATUS_REASON_CLOSING 47
/// It does not fit before the schedule's next line, or into a break from the present one.
#define CONATUS_REASON_APPOINTMENT 48
/// An effect would have made one more of the target's kind than its `limit` allows.
#define CONATUS_REASON_TOO_MANY 49
/// The agent has work to do of a kind for which its priority is higher, or its priority for this is 0.
#define CONATUS_REASON_OTHER_WORK 50
/// One who can do the job far sooner came free before it was begun.
#define CONATUS_REASON_HANDED_OVER 51
/// No good of the load is both in stock and has room.
#define CONATUS_REASON_NOTHING_TO_MOVE 52
/// Its priority for the action's kind of work is zero.
#define CONATUS_REASON_NOT_ITS_WORK 53
/// The agent waited for staff, and gave up.
#define CONATUS_REASON_NOBODY_CAME 54
/// The agent had only stayed on for those whom it was serving.
#define CONATUS_REASON_FINISHED 55
/// Another agent's plan has claimed the fact.
#define CONATUS_REASON_CLAIMED 56
/// A part of the gathering could not be filled, or its members did not come.
#define CONATUS_REASON_TOO_FEW 57
/// The gathering's place was taken or gone for longer than it would wait.
#define CONATUS_REASON_NO_PLACE 58
/// A stage of the gathering did not reach its end in time.
#define CONATUS_REASON_TIMED_OUT 59
/// The agent's gathering has gone on to another stage, has ended, or has let it go.
#define CONATUS_REASON_MOVED_ON 60
/// The agent no longer sees the one at whom the action was aimed.
#define CONATUS_REASON_LOST_SIGHT 61

/// How far one agent trusts another.
typedef uint32_t conatus_trust;
/// Not at all.
#define CONATUS_TRUST_NONE 0
/// Hardly.
#define CONATUS_TRUST_VERY_LOW 1
/// Little.
#define CONATUS_TRUST_LOW 2
/// As a stranger, unless the scenario says otherwise.
#define CONATUS_TRUST_MEDIUM 3
/// More than a stranger.
#define CONATUS_TRUST_FAIR 4
/// Much.
#define CONATUS_TRUST_HIGH 5
/// Almost always.
#define CONATUS_TRUST_VERY_HIGH 6
/// Without question.
#define CONATUS_TRUST_BLIND 7

/// What an agent makes of one whom it watches.
typedef uint32_t conatus_awareness;
/// It has noticed nothing, or has given up.
#define CONATUS_AWARENESS_UNAWARE 1
/// It has seen or heard something.
#define CONATUS_AWARENESS_SUSPICIOUS 2
/// It knows that the other is about, and does not see it.
#define CONATUS_AWARENESS_SEARCHING 3
/// It sees the other.
#define CONATUS_AWARENESS_SEEING 4

/// What an answer is of. Its word is the `on` of the lines that can say it.
typedef uint32_t conatus_answer_kind;
/// The agent has nothing to say.
#define CONATUS_ANSWER_KIND_UNKNOWN 1
/// What it is doing, and why.
#define CONATUS_ANSWER_KIND_DOING 2
/// Where it was at a time.
#define CONATUS_ANSWER_KIND_WHEREABOUTS 3
/// Where it was going at a time.
#define CONATUS_ANSWER_KIND_ON_THE_WAY 4
/// Something that happened.
#define CONATUS_ANSWER_KIND_MEMORY 5
/// Where it last saw one whom it watches.
#define CONATUS_ANSWER_KIND_SIGHTING 6
/// From whom it has a fact.
#define CONATUS_ANSWER_KIND_SOURCE 7
/// Where something is to be found.
#define CONATUS_ANSWER_KIND_WAY 8

/// A family of names in a scenario.
typedef uint32_t conatus_category;
/// A need, such as hunger.
#define CONATUS_CATEGORY_NEED 0
/// An action, such as eating.
#define CONATUS_CATEGORY_ACTION 1
/// A kind of object.
#define CONATUS_CATEGORY_OBJECT_KIND 2
/// A kind of agent.
#define CONATUS_CATEGORY_CHARACTER 3
/// A kind of danger.
#define CONATUS_CATEGORY_DANGER_KIND 4
/// A trait or sensor value of each agent, or a number that the whole world shares.
#define CONATUS_CATEGORY_NUMBER 5
/// Something that objects, agents and groups hold an amount of.
#define CONATUS_CATEGORY_STOCK 6
/// A number that belongs to a single object.
#define CONATUS_CATEGORY_PROPERTY 7
/// A floor, interior or map cell. The default is the first.
#define CONATUS_CATEGORY_AREA 8
/// A named part of an area.
#define CONATUS_CATEGORY_ZONE 9
/// A kind of portal.
#define CONATUS_CATEGORY_PORTAL_KIND 10
/// A household, faction or staff.
#define CONATUS_CATEGORY_GROUP 11
/// A named tie from an agent to something, such as its home.
#define CONATUS_CATEGORY_LINK 12
/// A label on a kind of object or agent.
#define CONATUS_CATEGORY_TAG 13
/// The name of a slot, such as the cashier's.
#define CONATUS_CATEGORY_SLOT 14
/// Something for the host to play on the way to an action, such as opening a door.
#define CONATUS_CATEGORY_STEP 15
/// Where to be and which role to take, through the week.
#define CONATUS_CATEGORY_SCHEDULE 16
/// A way to behave that is put on and taken off again.
#define CONATUS_CATEGORY_ROLE 17
/// An emotion or a mood.
#define CONATUS_CATEGORY_EMOTION 18
/// Something that one agent feels for another, such as liking.
#define CONATUS_CATEGORY_RELATIONSHIP 19
/// A sentence that can be believed, wanted or true.
#define CONATUS_CATEGORY_FACT 20
/// A name that can fill a blank of a fact.
#define CONATUS_CATEGORY_WORD 21
/// What to do, and when.
#define CONATUS_CATEGORY_PLAN 22
/// A set of plans that a character or a role has.
#define CONATUS_CATEGORY_FAMILY 23
/// Something that happens at a time, on a condition, or when it is sent.
#define CONATUS_CATEGORY_EVENT 24
/// Something to achieve on the way to an action.
#define CONATUS_CATEGORY_TASK 25
/// One way to do a task.
#define CONATUS_CATEGORY_METHOD 26
/// A space in which a sequence of moves is learnt.
#define CONATUS_CATEGORY_POLICY 27
/// A response curve, which formulas call by its name.
#define CONATUS_CATEGORY_CURVE 28
/// Something that several agents do together, such as a dinner or a wedding.
#define CONATUS_CATEGORY_GATHERING_KIND 29
/// A part in a gathering, such as the bride's.
#define CONATUS_CATEGORY_PART 30
/// A stage of a gathering, such as the vows.
#define CONATUS_CATEGORY_STAGE 31
/// Something to say, in one or more ways.
#define CONATUS_CATEGORY_LINE 32
/// What calls for a line: a kind of answer, or a bark's own name.
#define CONATUS_CATEGORY_PROMPT 33

/// One of the sets of constants above.
typedef uint32_t conatus_vocabulary;
#define CONATUS_VOCABULARY_PHASE 1
#define CONATUS_VOCABULARY_OUTCOME 2
#define CONATUS_VOCABULARY_RANK 3
#define CONATUS_VOCABULARY_BODY 4
#define CONATUS_VOCABULARY_DETAIL 5
#define CONATUS_VOCABULARY_REASON 6
#define CONATUS_VOCABULARY_CATEGORY 7
#define CONATUS_VOCABULARY_TRUST 8
#define CONATUS_VOCABULARY_AWARENESS 9
#define CONATUS_VOCABULARY_ANSWER_KIND 10

/// A constant in English, for logs and debuggers: "travel", or "every slot is taken".
/// Any thread.
conatus_status conatus_vocabulary_get_word(conatus_vocabulary vocabulary,
                                           uint32_t constant,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

// =================================================================================================
// Scenarios
//
// A scenario is checked text. It never changes, and any number of worlds and threads can share it.
// Look its names up once, after loading: the same text gives the same ids everywhere.
// =================================================================================================

/// One file of a scenario. Conatus reads no files itself.
typedef struct conatus_source {
    /// What messages call the file, such as its path.
    conatus_text name;
    /// Its TOML.
    conatus_text text;
} conatus_source;

/// Loads a scenario from its files, of which later ones may override earlier ones. You own it.
/// Any thread.
conatus_status conatus_scenario_load(const struct conatus_source *sources,
                                     size_t count,
                                     conatus_scenario *scenario);

/// Gives up a scenario. Worlds that live by it are not affected.
/// Any thread.
conatus_status conatus_scenario_destroy(conatus_scenario scenario);

/// What reports call the scenario.
/// Any thread.
conatus_status conatus_scenario_get_name(conatus_scenario scenario,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/// A hash of what the scenario says, whatever its comments, spacing, units and file names.
/// Any thread.
conatus_status conatus_scenario_get_content_hash(conatus_scenario scenario, uint64_t *hash);

/// The id of a name. If there is none, the message gives the nearest match.
/// Any thread.
conatus_status conatus_scenario_find(conatus_scenario scenario,
                                     conatus_category category,
                                     conatus_text name,
                                     conatus_id *id);

/// The same for a name that a save or a scene holds, which may be one that `was` lists.
/// Any thread.
conatus_status conatus_scenario_find_saved(conatus_scenario scenario,
                                           conatus_category category,
                                           conatus_text name,
                                           conatus_id *id);

/// How many names a category has. Its ids are the numbers below that.
/// Any thread.
conatus_status conatus_scenario_count_names(conatus_scenario scenario,
                                            conatus_category category,
                                            size_t *count);

/// The name of an id: at most 256 bytes, as every name is.
/// Any thread.
conatus_status conatus_scenario_get_name_of(conatus_scenario scenario,
                                            conatus_category category,
                                            conatus_id id,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *length);

/// The `game` table of a named entry, as TOML; empty if it has none.
/// Any thread.
conatus_status conatus_scenario_get_game_data(conatus_scenario scenario,
                                              conatus_category category,
                                              conatus_id id,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *length);

/// The `game` table of what the scenario places or spawns under a name, as TOML; else empty.
/// Any thread.
conatus_status conatus_scenario_get_placed_game_data(conatus_scenario scenario,
                                                     conatus_text name,
                                                     char *buffer,
                                                     size_t capacity,
                                                     size_t *length);

/// Whether an action is `flee` or `go_to`, added because the scenario does not define it.
/// Any thread.
conatus_status conatus_scenario_is_built_in(conatus_scenario scenario,
                                            conatus_id action,
                                            conatus_flag *built_in);

/// How many files the scenario has, tuning included. Loading them gives this scenario again.
/// Any thread.
conatus_status conatus_scenario_count_sources(conatus_scenario scenario, size_t *count);

/// The name of one of those files.
/// Any thread.
conatus_status conatus_scenario_get_source_name(conatus_scenario scenario,
                                                size_t index,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length);

/// The text of one of those files.
/// Any thread.
conatus_status conatus_scenario_get_source_text(conatus_scenario scenario,
                                                size_t index,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length);

// =================================================================================================
// Parameters
//
// Every number and duration in a scenario has a path. See also conatus_world_set_parameter.
// =================================================================================================

/// How many numbers can be tuned, defaults included.
/// Any thread.
conatus_status conatus_scenario_count_parameters(conatus_scenario scenario, size_t *count);

/// The path of one of them, such as "needs.hunger.fills_in".
/// Any thread.
conatus_status conatus_scenario_get_parameter_path(conatus_scenario scenario,
                                                   size_t index,
                                                   char *buffer,
                                                   size_t capacity,
                                                   size_t *length);

/// The value of a parameter. Durations are in seconds, and "never" is infinity.
/// Any thread.
conatus_status conatus_scenario_get_parameter(conatus_scenario scenario,
                                              conatus_text path,
                                              double *value);

/// Makes a scenario with one parameter changed and every id the same. You own it.
/// Any thread.
conatus_status conatus_scenario_with_parameter(conatus_scenario scenario,
                                               conatus_text path,
                                               double value,
                                               conatus_scenario *tuned);

/// Reads a duration as a scenario writes it, such as "1h 30m", into seconds.
/// Any thread.
conatus_status conatus_parse_duration(conatus_text text, double *seconds);

// =================================================================================================
// Errors and warnings in a scenario
//
// For editors and importers that show each at its place. A failed load's message has them all.
// =================================================================================================

/// A list of errors or warnings, in order of position.
typedef conatus_handle conatus_diagnostics;

/// Where something is wrong.
typedef struct conatus_diagnostic {
    /// An error keeps the scenario from loading, and a warning does not.
    conatus_flag is_error;
    /// Counts from 1.
    uint32_t line;
    /// Counts from 1, in characters.
    uint32_t column;
} conatus_diagnostic;

/// One of the texts of a diagnostic.
typedef uint32_t conatus_diagnostic_part;
/// The name of its source.
#define CONATUS_DIAGNOSTIC_FILE 1
/// What is wrong and, where that is known, how to mend it.
#define CONATUS_DIAGNOSTIC_MESSAGE 2
/// All of it set out for people, with the line that it speaks of.
#define CONATUS_DIAGNOSTIC_WHOLE 3

/// Lists the errors in these files or, once there are none, the warnings. You own the list.
/// Any thread.
conatus_status conatus_scenario_check(const conatus_source *sources,
                                      size_t count,
                                      conatus_diagnostics *diagnostics);

/// Lists what loaded, but probably does not do what was meant. You own the list.
/// Any thread.
conatus_status conatus_scenario_get_warnings(conatus_scenario scenario,
                                             conatus_diagnostics *diagnostics);

/// Gives up a list.
/// Any thread.
conatus_status conatus_diagnostics_destroy(conatus_diagnostics diagnostics);

/// The severity and place of each.
/// Any thread.
conatus_status conatus_diagnostics_list(conatus_diagnostics diagnostics,
                                        struct conatus_diagnostic *items,
                                        size_t stride,
                                        size_t capacity,
                                        size_t *count);

/// One of the texts of one of them.
/// Any thread.
conatus_status conatus_diagnostics_get_text(conatus_diagnostics diagnostics,
                                            size_t index,
                                            conatus_diagnostic_part part,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *length);

// =================================================================================================
// Worlds and time
//
// A world advances in fixed beats, 1/60 host second by default. Given the same calls at the same
// beats its state is the same, bit for bit, at any frame rate and on any platform.
// =================================================================================================

/// How a world is set up.
typedef struct conatus_world_options {
    /// Set by conatus_world_options_default.
    uint32_t size;
    /// Whether what the scenario places and spawns is put in the world. Yes by default.
    conatus_flag layout;
    /// Decides all that is left to chance. Zero by default.
    uint64_t seed;
    /// The kinds of event to queue, as for conatus_world_set_events. All by default.
    uint64_t events;
    /// How many events can wait before later ones are lost. With zero, the default, the queue grows
    /// to hold all of them, for as long as the game goes on taking events.
    uint32_t event_capacity;
    /// The body of the agents that the scenario spawns. Simulated by default.
    conatus_body body;
    /// Their detail. Near by default.
    conatus_detail detail;
    /// Whether to use the processor's vector instructions, which changes no result. Yes by default.
    conatus_flag vectors;
    /// How many threads decide, counting the one that ticks. One by default. Changes no result.
    uint32_t threads;
    uint32_t padding;
    /// Lets a load or a reload go ahead under a scenario that lacks most of what the world was made
    /// with, and so drops most of the world. No by default.
    conatus_flag any_scenario;
    uint32_t padding2;
} conatus_world_options;

/// Fills in the defaults.
/// Any thread.
conatus_status conatus_world_options_default(struct conatus_world_options *options, size_t size);

/// Makes a world at time zero. You own it. `options` may be null, for the defaults.
/// Any thread.
conatus_status conatus_world_create(conatus_scenario scenario,
                                    const struct conatus_world_options *options,
                                    conatus_world *world);

/// Gives up a world and all that is in it. Calls that other threads have begun on it still finish.
/// Any thread; locks the world.
conatus_status conatus_world_destroy(conatus_world world);

/// What the world lives by, and so whose ids it takes. You own this new handle to it.
/// Any thread; locks the world.
conatus_status conatus_world_get_scenario(conatus_world world, conatus_scenario *scenario);

/// Lets host seconds pass: runs the beats that are due, and carries the rest over.
///
/// To fast-forward, pass more. A steady tick allocates nothing.
/// Any thread; locks the world.
conatus_status conatus_world_tick(conatus_world world, double seconds);

/// Runs exactly this many beats, for hosts that have a fixed step of their own.
/// Any thread; locks the world.
conatus_status conatus_world_run_beats(conatus_world world, uint64_t beats);

/// Lets hours or days of game time pass at once, as when the player sleeps.
///
/// All live through them with simulated bodies, far or distant. Events then say how the actions that you knew of
/// ended, which goods changed hands, which roles each agent now wears, where each hosted body is,
/// and what it does. Mindless, paused and taken agents stay put.
/// Any thread; locks the world.
conatus_status conatus_world_skip(conatus_world world,
                                  double game_seconds);

/// Begins a skip that is spread over frames, so that the game can go on drawing.
///
/// Each tick then lives as much of it as fits in the time budget, or else in 8 ms, until none is left.
/// The result is that of one skip.
/// Any thread; locks the world.
conatus_status conatus_world_start_skip(conatus_world world,
                                        double game_seconds);

/// Game seconds that are left of a skip. Zero if none is under way.
/// Any thread; locks the world.
conatus_status conatus_world_get_skip_left(conatus_world world, double *game_seconds);

/// Sets how many microseconds of real time a tick may take. With zero, the default, it takes what it needs.
///
/// Agents for whom there is no time wait for a later tick, near ones least. Their lives then depend on
/// the machine's speed. A recording notes who waited, and so still replays. The budget is not saved.
/// Any thread; locks the world.
conatus_status conatus_world_set_time_budget(conatus_world world,
                                             uint32_t microseconds);

/// The whole beats that it takes for this many game seconds to pass, at the present pace.
/// Any thread; locks the world.
conatus_status conatus_world_get_beats_in(conatus_world world,
                                          double game_seconds,
                                          uint64_t *beats);

/// How far a world has come.
typedef struct conatus_clock {
    /// How many beats have run.
    uint64_t beat;
    /// Game seconds since the world began.
    double time;
    /// Game seconds since midnight.
    double time_of_day;
    /// Counts from 1, and turns at midnight.
    uint32_t day;
    uint32_t padding;
} conatus_clock;

/// Reads the clock.
/// Any thread; locks the world.
conatus_status conatus_world_get_clock(conatus_world world, conatus_clock *clock, size_t size);

/// A hash of the whole state, to find out whether two worlds have drifted apart.
/// Any thread; locks the world.
conatus_status conatus_world_get_state_hash(conatus_world world, uint64_t *hash);

// =================================================================================================
// Finding things
//
// These calls serve several sorts of thing: by list, by name, and by the game's own keys.
// =================================================================================================

/// A sort of thing in a world.
typedef uint32_t conatus_sort;
#define CONATUS_SORT_AGENT 1
#define CONATUS_SORT_OBJECT 2
#define CONATUS_SORT_DANGER 3
#define CONATUS_SORT_PORTAL 4
#define CONATUS_SORT_WAYPOINT 5
#define CONATUS_SORT_JOB 6
#define CONATUS_SORT_GROUP 7
#define CONATUS_SORT_GATHERING 8

/// The sort of a handle, such as a target's, even if it is stale.
/// Any thread.
conatus_status conatus_handle_get_sort(conatus_handle thing, conatus_sort *sort);

/// A small number, unique among a world's living things of one sort, to index your own arrays by.
/// Any thread.
conatus_status conatus_handle_get_index(conatus_handle thing, uint32_t *index);

/// Every thing of one sort, in the order of their indexes.
/// Any thread; locks the world.
conatus_status conatus_world_list(conatus_world world,
                                  conatus_sort sort,
                                  conatus_handle *things,
                                  size_t capacity,
                                  size_t *count);

/// The first agent, object, portal, waypoint or group of a name. It searches them all, so keep the handle.
/// Any thread; locks the world.
conatus_status conatus_world_find_named(conatus_world world,
                                        conatus_sort sort,
                                        conatus_text name,
                                        conatus_handle *thing);

/// The name of a thing; empty if it has none.
/// Any thread; locks the world.
conatus_status conatus_world_get_name_of(conatus_world world,
                                         conatus_handle thing,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/// The name of the character or kind of an agent, object, danger or portal.
/// Any thread; locks the world.
conatus_status conatus_thing_get_kind_name(conatus_world world,
                                           conatus_handle thing,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

/// Where an agent, object or danger is, or a portal's first mouth.
/// Any thread; locks the world.
conatus_status conatus_thing_get_location(conatus_world world,
                                          conatus_handle thing,
                                          conatus_location *location);

/// Removes an agent, object, danger or portal.
/// Any thread; locks the world.
conatus_status conatus_thing_remove(conatus_world world, conatus_handle thing);

/// What to call a target: its name or, if it has none, its kind and index.
/// Any thread; locks the world.
conatus_status conatus_world_describe(conatus_world world,
                                      conatus_target target,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

/// The agent or object that bears a key, or null.
/// Any thread; locks the world.
conatus_status conatus_world_find(conatus_world world, conatus_key key, conatus_party *bearer);

/// Gives a key to an agent or object that is already there, in place of any that it had.
/// Any thread; locks the world.
conatus_status conatus_party_set_key(conatus_world world, conatus_party bearer, conatus_key key);

/// Gives an agent, object, danger or portal the key of a text, in place of any that it had.
///
/// Saves keep the text, and links to the former key follow. Set `is_placed` for what a level would
/// make again each time that it loads: once that is removed, conatus_world_was_removed says so for good.
/// Any thread; locks the world.
conatus_status conatus_thing_set_text_key(conatus_world world,
                                          conatus_handle thing,
                                          conatus_text text,
                                          conatus_flag is_placed);

/// What bears the key of a text, or null.
/// Any thread; locks the world.
conatus_status conatus_world_find_by_text(conatus_world world,
                                          conatus_text text,
                                          conatus_handle *thing);

/// The text of a thing's key; empty if it was given none.
/// Any thread; locks the world.
conatus_status conatus_thing_get_key_text(conatus_world world,
                                          conatus_handle thing,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length);

/// The key of a text, for the calls that take one. It is the same in every world and binding.
/// Any thread; locks the world.
conatus_status conatus_world_get_key_of_text(conatus_world world,
                                             conatus_text text,
                                             conatus_key *key);

/// Whether the placed thing that bore this key has been removed, so that its level should leave it out.
/// Any thread; locks the world.
conatus_status conatus_world_was_removed(conatus_world world,
                                         conatus_text text,
                                         conatus_flag *was_removed);

/// Says that the game no longer shows an agent or object, as when its level is streamed out.
///
/// An agent lives on, simulated and far. An object stays in use and keeps its owner and stocks.
/// conatus_agent_find_or_spawn and conatus_object_find_or_place attach them again.
/// Any thread; locks the world.
conatus_status conatus_party_detach(conatus_world world, conatus_party bearer);

// =================================================================================================
// Agents
//
// The calls named conatus_agents_ take `count` agents, allocate nothing, and serve all or none.
// =================================================================================================

/// An agent to spawn.
typedef struct conatus_new_agent {
    /// Set by conatus_new_agent_default.
    uint32_t size;
    /// Its kind. You must set this.
    conatus_id character;
    /// For explain and traces; copied. Empty by default.
    conatus_text name;
    /// The origin by default.
    conatus_location location;
    /// Simulated by default.
    conatus_body body;
    /// Near by default.
    conatus_detail detail;
} conatus_new_agent;

/// Fills in the defaults.
/// Any thread.
conatus_status conatus_new_agent_default(struct conatus_new_agent *options, size_t size);

/// Adds an agent, which first decides at the next beat.
/// Any thread; locks the world.
conatus_status conatus_agent_spawn(conatus_world world,
                                   const conatus_new_agent *options,
                                   conatus_agent *agent);

/// The agent with this key, spawned if there is none, and whether it was.
///
/// One that is found is attached again and takes the body and detail of `options`, but stays where
/// its life has taken it.
/// Any thread; locks the world.
conatus_status conatus_agent_find_or_spawn(conatus_world world,
                                           conatus_key key,
                                           const conatus_new_agent *options,
                                           conatus_agent *agent,
                                           conatus_flag *spawned);

/// Removes an agent. Its action ends, and all that it had claimed is freed.
/// Any thread; locks the world.
conatus_status conatus_agent_remove(conatus_world world, conatus_agent agent);

/// An agent as it is now.
typedef struct conatus_agent_info {
    /// The game's key for it, if `has_key`.
    conatus_key key;
    conatus_flag has_key;
    /// Its kind.
    conatus_id character;
    conatus_location location;
    /// Of length one, or zero if unknown.
    conatus_vec3 facing;
    /// Metres per host second.
    float speed;
    conatus_body body;
    conatus_detail detail;
    /// See conatus_agent_set_paused.
    conatus_flag paused;
    /// See conatus_agent_set_taken.
    conatus_flag taken;
    /// See conatus_party_detach.
    conatus_flag detached;
    /// Its character does nothing unless commanded, as a player's does.
    conatus_flag mindless;
} conatus_agent_info;

/// Each agent as it is now. This is how to see where simulated bodies are.
/// Any thread; locks the world.
conatus_status conatus_agents_get_infos(conatus_world world,
                                        const conatus_agent *agents,
                                        struct conatus_agent_info *infos,
                                        size_t stride,
                                        size_t count);

/// Sets how promptly an agent reacts.
/// Any thread; locks the world.
conatus_status conatus_agent_set_detail(conatus_world world,
                                        conatus_agent agent,
                                        conatus_detail detail);

// =================================================================================================
// Bodies
//
// The game moves a hosted body and reports on it; Conatus moves a simulated one.
// =================================================================================================

/// Says where each agent is within its area. A simulated body jumps there.
///
/// `stride` is the bytes from one position to the next, so they can be fields of your own structs.
/// Any thread; locks the world.
conatus_status conatus_agents_set_positions_strided(conatus_world world,
                                                    const conatus_agent *agents,
                                                    const conatus_vec3 *positions,
                                                    size_t stride,
                                                    size_t count);

/// Says where an agent is, area and all. If that takes it from what it is using, the action ends.
/// Any thread; locks the world.
conatus_status conatus_agent_set_location(conatus_world world,
                                          conatus_agent agent,
                                          conatus_location location);

/// Says which way an agent faces, for its field of view. With zero it sees all round.
/// Any thread; locks the world.
conatus_status conatus_agent_set_facing(conatus_world world,
                                        conatus_agent agent,
                                        conatus_vec3 facing);

/// Says which way each agent faces.
/// Any thread; locks the world.
conatus_status conatus_agents_set_facings(conatus_world world,
                                          const conatus_agent *agents,
                                          size_t agents_count,
                                          const conatus_vec3 *facings,
                                          size_t facings_count);

/// Sets how fast an agent walks, in metres per host second.
/// Any thread; locks the world.
conatus_status conatus_agent_set_speed(conatus_world world, conatus_agent agent, float speed);

/// Switches who moves an agent. Its action goes on, under a new ticket.
/// Any thread; locks the world.
conatus_status conatus_agent_set_body(conatus_world world, conatus_agent agent, conatus_body body);

// =================================================================================================
// Facts and beliefs
//
// A fact is one of the scenario's sentences with its blanks filled. It can be true of the world,
// and an agent can believe it. What is neither is false.
// =================================================================================================

/// What fills a blank: the handle of an agent, an object or a danger, or a word's id plus one.
typedef uint64_t conatus_term;

/// A sentence with its blanks filled. This struct will not grow.
typedef struct conatus_fact {
    /// The sentence; CONATUS_NO_ID where there is no fact.
    conatus_id id;
    uint32_t padding;
    /// One for each blank, and then zero.
    conatus_term terms[3];
} conatus_fact;

/// A fact written as in the scenario, such as "tickets are sold at kiosk".
/// Any thread; locks the world.
conatus_status conatus_world_read_fact(conatus_world world, conatus_text text, conatus_fact *fact);

/// A fact in words.
/// Any thread; locks the world.
conatus_status conatus_world_describe_fact(conatus_world world,
                                           conatus_fact fact,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

/// All that is true of the world.
/// Any thread; locks the world.
conatus_status conatus_world_get_facts(conatus_world world,
                                       conatus_fact *facts,
                                       size_t capacity,
                                       size_t *count);

/// Makes a fact true of the world, or false. Unless it is `hidden`, everybody knows.
/// Any thread; locks the world.
conatus_status conatus_world_set_fact(conatus_world world, conatus_fact fact, conatus_flag holds);

/// Whether an agent believes a fact or everybody knows it; with a null agent, whether it is true.
/// Any thread; locks the world.
conatus_status conatus_world_knows(conatus_world world,
                                   conatus_agent agent_or_null,
                                   conatus_fact fact,
                                   conatus_flag *knows);

/// Something that an agent believes.
typedef struct conatus_belief {
    struct conatus_fact fact;
    /// When it is forgotten, in game seconds since the world began; infinite for never.
    double until;
    /// Who told it, until they have been given credit or blame for that; else null.
    conatus_agent source;
} conatus_belief;

/// An agent's own beliefs, without what everybody knows.
/// Any thread; locks the world.
conatus_status conatus_agent_get_beliefs(conatus_world world,
                                         conatus_agent agent,
                                         conatus_belief *beliefs,
                                         size_t stride,
                                         size_t capacity,
                                         size_t *count);

/// Makes an agent believe a fact for so many game seconds or, with zero, as long as it `lasts`.
///
/// This is for what the agent has seen for itself. For what it may doubt, see conatus_agent_tell.
/// Any thread; locks the world.
conatus_status conatus_agent_believe(conatus_world world,
                                     conatus_agent agent,
                                     conatus_fact fact,
                                     double seconds);

/// Makes an agent forget a belief, if it has it.
/// Any thread; locks the world.
conatus_status conatus_agent_disbelieve(conatus_world world,
                                        conatus_agent agent,
                                        conatus_fact fact);

// =================================================================================================
// Intents and reports
//
// An intent says what an agent is doing, in enough detail to show it. When its ticket changes,
// start the walk or the animation; when that is over, and the intent awaits a report, report.
// =================================================================================================

/// Stands for one thing asked of the host. Only a report with the newest ticket counts.
typedef uint64_t conatus_ticket;

/// The kinds of thing that ask for an action.
typedef uint32_t conatus_motive_kind;
/// The needs that it satisfies.
#define CONATUS_MOTIVE_NEED 1
/// Its own score.
#define CONATUS_MOTIVE_SCORE 2
/// Nothing else bids.
#define CONATUS_MOTIVE_IDLE 3
/// It gets the agent what another action costs. The subject is that action's id.
#define CONATUS_MOTIVE_ERRAND 4
/// The subject is a posted job.
#define CONATUS_MOTIVE_JOB 5
/// The subject is a forced command's id.
#define CONATUS_MOTIVE_COMMAND 6
/// The subject is a danger.
#define CONATUS_MOTIVE_DANGER 7
/// The subject is the id of a role that the agent wears.
#define CONATUS_MOTIVE_ROLE 8
/// Its schedule keeps it at a place.
#define CONATUS_MOTIVE_SCHEDULE 9
/// It seeks company.
#define CONATUS_MOTIVE_COMPANY 10
/// The target asked it to join in.
#define CONATUS_MOTIVE_INVITATION 11
/// The subject is the id of one of the agent's plans.
#define CONATUS_MOTIVE_PLAN 12
/// The subject is the id of an order that it has accepted.
#define CONATUS_MOTIVE_ORDER 13
/// It would have stopped, but first finishes with those who depend on it.
#define CONATUS_MOTIVE_FINISHING 14
/// The subject is the id of the kind of gathering in which it has a part.
#define CONATUS_MOTIVE_GATHERING 15
/// The subject is the agent who is a danger to it.
#define CONATUS_MOTIVE_THREAT 16

/// What asks for an action.
typedef struct conatus_motive {
    /// Zero, unless the kind says otherwise.
    uint64_t subject;
    conatus_motive_kind kind;
    uint32_t padding;
} conatus_motive;

/// What an agent is doing now. If that is nothing, the ids are CONATUS_NO_ID and all else is zero.
typedef struct conatus_intent {
    /// Changes whenever there is something new to show.
    conatus_ticket ticket;
    conatus_id action;
    /// What to play in this enter phase, for a method, a portal or a participant; else CONATUS_NO_ID.
    conatus_id step;
    conatus_phase phase;
    /// The phase ends when the host reports it done.
    conatus_flag awaits_report;
    /// When the phase began, in game seconds since the world did.
    double began;
    /// How much of the phase is over, from 0 to 1; zero where its length is unknown.
    float progress;
    /// How strongly to play it.
    float intensity;
    conatus_target target;
    /// The name of the target's slot; else CONATUS_NO_ID.
    conatus_id slot;
    /// Which of that slot's places is claimed, from zero; else CONATUS_NO_ID.
    uint32_t seat;
    /// The participant, or the object of a step, that is being walked to or visited; else null.
    conatus_object participant;
    /// The participant last picked up; else null.
    conatus_object carrying;
    /// The portal that is being walked to or, in an enter phase, crossed; else null.
    conatus_portal portal;
    /// Where the body should be when the phase is over.
    conatus_location destination;
    /// How near to that is near enough, in metres.
    float within;
    /// Which way to face there: of length one, or zero for any.
    conatus_vec3 facing;
    struct conatus_motive motive;
    /// The rank at which it won.
    conatus_rank rank;
    /// How many are ahead of it, while it waits in this enter phase for the slot; else CONATUS_NO_ID.
    uint32_t queued_behind;
    /// How fast to go, in metres per host second: its speed, at the action's gait or its target's pace.
    float speed;
    /// It is being performed. That is so in a travel phase too, if the action moves the body.
    conatus_flag has_started;
} conatus_intent;

/// What each agent is doing now. It allocates nothing.
/// Any thread; locks the world.
conatus_status conatus_agents_get_intents_strided(conatus_world world,
                                                  const conatus_agent *agents,
                                                  struct conatus_intent *intents,
                                                  size_t stride,
                                                  size_t count);

/// The points by which a travelling agent means to reach its intent's destination, that last.
///
/// They follow the waypoints and keep clear of the dangers that it knows. Ask once for each ticket.
/// Any thread; locks the world.
conatus_status conatus_agent_get_route(conatus_world world,
                                       conatus_agent agent,
                                       conatus_vec3 *points,
                                       size_t capacity,
                                       size_t *count);

/// Answers the request that bears a ticket, with CONATUS_DONE or CONATUS_FAILED.
///
/// Done means that the body has arrived, or that the animation is over. A late or doubled report is
/// ignored, with CONATUS_STALE_TICKET, so callbacks from navigation need no guards of their own.
/// Any thread; locks the world.
conatus_status conatus_agent_report(conatus_world world,
                                    conatus_agent agent,
                                    conatus_ticket ticket,
                                    conatus_outcome outcome);

/// Says that a walk is held up through no fault of its own, as in a crowd. Its patience starts again.
/// Any thread; locks the world.
conatus_status conatus_agent_report_delay(conatus_world world,
                                          conatus_agent agent,
                                          conatus_ticket ticket);

/// Reports a failure with its reason. The action ends, and its target is shunned for a while.
/// Any thread; locks the world.
conatus_status conatus_agent_report_failure(conatus_world world,
                                            conatus_agent agent,
                                            conatus_ticket ticket,
                                            conatus_reason reason);

// =================================================================================================
// Events
//
// They wait, in order, until you take them. For each action an agent has one CHOSEN, perhaps one
// STARTED, and then exactly one ENDED, whatever happens to the agent or its target.
// =================================================================================================

/// One kind of event, or several joined with `|`. Each kind names the fields that it sets.
typedef uint64_t conatus_event_kinds;
/// The agent took up an action: `rank`, `motive`.
#define CONATUS_EVENT_CHOSEN 1
/// Its perform phase began.
#define CONATUS_EVENT_STARTED 2
/// It is over, and all that it had claimed is free: `outcome`, `reason`.
#define CONATUS_EVENT_ENDED 4
/// A phase began, or must be shown afresh: `phase`, `ticket`.
#define CONATUS_EVENT_PHASE 8
/// A forced command left the queue, taken up or not: `command`, `outcome`, `reason`.
#define CONATUS_EVENT_COMMAND_ENDED 16
/// A job left the board: `job`, `outcome`.
#define CONATUS_EVENT_JOB_ENDED 32
/// Goods changed hands: `stock`, `amount`, `from`, `to`.
#define CONATUS_EVENT_HANDOVER 64
/// The agent learnt of the target, a danger or a hidden object.
#define CONATUS_EVENT_NOTICED 128
/// The scenario took the target out of the world.
#define CONATUS_EVENT_REMOVED 256
/// The hosted body is not where the game left it: put it where the agent now is.
#define CONATUS_EVENT_MOVED 512
/// The queue was full: `lost`. Cannot be turned off.
#define CONATUS_EVENT_OVERFLOW 1024
/// The agent put a role on, or took it off: `role`, `worn`.
#define CONATUS_EVENT_ROLE 2048
/// The target told the agent something: `fact`, `holds`, `accepted`.
#define CONATUS_EVENT_TOLD 4096
/// The agent was ordered to do the action at the target: `order`, `from`, `accepted`.
#define CONATUS_EVENT_ORDERED 8192
/// An accepted order left the agent's list, taken up or not: `order`, `outcome`, `reason`.
#define CONATUS_EVENT_ORDER_ENDED 16384
/// The agent's trust in the target changed: `trust`, `trust_before`.
#define CONATUS_EVENT_TRUST 32768
/// The agent has a new main goal or subgoal: `fact`, `is_main`.
#define CONATUS_EVENT_GOAL_SET 65536
/// A goal was reached, which is done, or else given up: `fact`, `outcome`.
#define CONATUS_EVENT_GOAL_ENDED 131072
/// A plan that has no action took effect: `plan`.
#define CONATUS_EVENT_FIRED 262144
/// One of the scenario's events is being delivered, and the agent is its sender: `event`.
#define CONATUS_EVENT_EVENT 524288
/// A limit was reached, which is a fault of the scenario: `reason`, and `plan` if one is to blame.
#define CONATUS_EVENT_OVERRUN 1048576
/// A method fired, on the way to the action: `method`.
#define CONATUS_EVENT_METHOD 2097152
/// The agent has come into another area: `from_area`, `to_area`.
#define CONATUS_EVENT_AREA_CHANGED 4194304
/// The scenario brought the target into the world: an object, an agent or a danger.
#define CONATUS_EVENT_ADDED 8388608
/// The scenario posted a job, to do the action at the target: `job`.
#define CONATUS_EVENT_JOB_POSTED 16777216
/// The scenario changed the target's owner, or one of its links, its groups or its schedule.
#define CONATUS_EVENT_CHANGED 33554432
/// A gathering was started, by the agent if that is not null: `gathering`, `gathering_kind`.
#define CONATUS_EVENT_GATHERING_STARTED 67108864
/// The agent took a part in a gathering, or left it: `gathering`, `gathering_kind`, `part`, `joined`.
#define CONATUS_EVENT_PART 134217728
/// A stage of a gathering began, at the target: `gathering`, `gathering_kind`, `stage`.
#define CONATUS_EVENT_STAGE 268435456
/// A gathering is over, and its members are free: `gathering`, `gathering_kind`, `outcome`, `reason`.
#define CONATUS_EVENT_GATHERING_ENDED 536870912
/// What the agent makes of the target, whom it watches, has changed: `awareness`.
#define CONATUS_EVENT_AWARENESS 1073741824
/// The agent has a new memory, from the target or at first hand: `fact`.
#define CONATUS_EVENT_REMEMBERED 2147483648
/// The agent barked a text of a line, about the target: `line`, `text`.
#define CONATUS_EVENT_SAID 4294967296
/// Every kind, those of later releases too.
#define CONATUS_EVENT_ALL 18446744073709551615ull

/// Something that happened. Fields that its kind does not set are zero, or CONATUS_NO_ID.
typedef struct conatus_event {
    conatus_event_kinds kind;
    /// Counts up from 1. A gap is events that were lost to an overflow.
    uint64_t number;
    /// Game seconds since the world began.
    double time;
    /// Whom it concerns, or null. The agent may since have been removed.
    conatus_agent agent;
    /// The action's target, or what was noticed, added, changed or removed.
    conatus_target target;
    /// The action that it concerns.
    conatus_id action;
    conatus_rank rank;
    conatus_motive motive;
    conatus_outcome outcome;
    conatus_reason reason;
    conatus_ticket ticket;
    conatus_phase phase;
    conatus_id stock;
    /// How much of that stock.
    double amount;
    /// Who loses it; null if it is made.
    conatus_party from;
    /// Who gets it; null if it is used up.
    conatus_party to;
    uint64_t command;
    conatus_job job;
    /// How many events were lost here.
    uint64_t lost;
    conatus_id role;
    conatus_flag worn;
    conatus_fact fact;
    uint64_t order;
    conatus_id plan;
    conatus_id event;
    conatus_trust trust;
    conatus_trust trust_before;
    conatus_flag holds;
    conatus_flag accepted;
    conatus_flag is_main;
    conatus_id method;
    conatus_id from_area;
    conatus_id to_area;
    conatus_gathering gathering;
    conatus_id gathering_kind;
    conatus_id part;
    conatus_id stage;
    conatus_flag joined;
    conatus_awareness awareness;
    conatus_id line;
    uint32_t text;
    uint32_t padding;
} conatus_event;

/// Takes as many events as fit, oldest first. It allocates nothing.
///
/// The rest go on waiting, so no buffer is too short: call again while `count` equals `capacity`.
/// Any thread; locks the world.
conatus_status conatus_world_take_events_strided(conatus_world world,
                                                 struct conatus_event *events,
                                                 size_t stride,
                                                 size_t capacity,
                                                 size_t *count);

/// Sets the kinds of event to queue from now on.
/// Any thread; locks the world.
conatus_status conatus_world_set_events(conatus_world world, conatus_event_kinds kinds);

// =================================================================================================
// Overruling an agent
// =================================================================================================

/// Stands for one forced command. Never zero.
typedef uint64_t conatus_command_id;

/// An action that the game forces on an agent.
typedef struct conatus_command {
    /// Set by conatus_command_default.
    uint32_t size;
    /// What to do. You must set this.
    conatus_id action;
    /// Nothing by default: the agent picks an object that offers it, or does it on the spot.
    conatus_target target;
    /// Holds even in danger. No by default.
    conatus_flag overrides_danger;
    uint32_t padding;
} conatus_command;

/// Fills in the defaults.
/// Any thread.
conatus_status conatus_command_default(struct conatus_command *command, size_t size);

/// Queues an action that the agent must do, whatever its needs.
///
/// Conditions, permissions, slots and goods still hold: a command that they rule out ends as
/// failed, with the reason, in a CONATUS_EVENT_COMMAND_ENDED.
/// Any thread; locks the world.
conatus_status conatus_agent_command(conatus_world world,
                                     conatus_agent agent,
                                     const conatus_command *command,
                                     conatus_command_id *command_id);

/// A command that is waiting or under way.
typedef struct conatus_command_info {
    conatus_command_id id;
    conatus_target target;
    conatus_id action;
    conatus_flag overrides_danger;
} conatus_command_info;

/// An agent's commands, in order.
/// Any thread; locks the world.
conatus_status conatus_agent_get_commands(conatus_world world,
                                          conatus_agent agent,
                                          conatus_command_info *commands,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

/// Drops a command, interrupting it if it is under way.
/// Any thread; locks the world.
conatus_status conatus_agent_cancel_command(conatus_world world,
                                            conatus_agent agent,
                                            conatus_command_id command);

/// Keeps an agent from choosing an action, or lets it again. Commands are not affected.
/// Any thread; locks the world.
conatus_status conatus_agent_set_forbidden(conatus_world world,
                                           conatus_agent agent,
                                           conatus_id action,
                                           conatus_flag forbidden);

/// Freezes an agent whole, needs and action, or lets it go on from there under a new ticket.
/// Any thread; locks the world.
conatus_status conatus_agent_set_paused(conatus_world world,
                                        conatus_agent agent,
                                        conatus_flag paused);

/// Takes an agent's body for combat or dialogue, or gives it back.
///
/// Taking it ends the action and frees its claims, while needs go on rising. Once given back, the
/// agent decides afresh from where it then stands.
/// Any thread; locks the world.
conatus_status conatus_agent_set_taken(conatus_world world,
                                       conatus_agent agent,
                                       conatus_flag taken);

/// Tells an agent of a danger or a hidden object, which it then keeps in mind, or makes it forget.
/// Any thread; locks the world.
conatus_status conatus_agent_set_known(conatus_world world,
                                       conatus_agent agent,
                                       conatus_handle thing,
                                       conatus_flag known);

// =================================================================================================
// Needs, likes, numbers and stocks
//
// Reading them allocates nothing, so it can be done in every frame.
// =================================================================================================

/// One of an agent's needs as it is now.
typedef struct conatus_need_info {
    /// From 0 (sated) to 1.
    float level;
    /// How strongly it is felt.
    float motivation;
    /// The agent's factor on how fast it rises.
    float rate;
    /// From -1 to 1.
    float like;
    /// The level at which its comfort zone ends.
    float comfort;
    /// The level at which its danger zone begins.
    float danger;
} conatus_need_info;

/// The needs that an agent has.
/// Any thread; locks the world.
conatus_status conatus_agent_get_needs(conatus_world world,
                                       conatus_agent agent,
                                       conatus_id *needs,
                                       size_t capacity,
                                       size_t *count);

/// One of them as it is now.
/// Any thread; locks the world.
conatus_status conatus_agent_get_need(conatus_world world,
                                      conatus_agent agent,
                                      conatus_id need,
                                      conatus_need_info *info,
                                      size_t size);

/// Sets a need's level, from 0 to 1.
/// Any thread; locks the world.
conatus_status conatus_agent_set_need(conatus_world world,
                                      conatus_agent agent,
                                      conatus_id need,
                                      float level);

/// Sets an agent's factor on how fast a need rises: 2 is twice as fast, 0 is not at all.
/// Any thread; locks the world.
conatus_status conatus_agent_set_need_rate(conatus_world world,
                                           conatus_agent agent,
                                           conatus_id need,
                                           float rate);

/// Sets how much an agent likes all that serves a need, from -1 to 1.
/// Any thread; locks the world.
conatus_status conatus_agent_set_need_like(conatus_world world,
                                           conatus_agent agent,
                                           conatus_id need,
                                           float like);

/// How much an agent likes an action, from -1 to 1. It adds to the like of the need served.
/// Any thread; locks the world.
conatus_status conatus_agent_get_action_like(conatus_world world,
                                             conatus_agent agent,
                                             conatus_id action,
                                             float *like);

/// Sets how much an agent likes an action, from -1 to 1.
/// Any thread; locks the world.
conatus_status conatus_agent_set_action_like(conatus_world world,
                                             conatus_agent agent,
                                             conatus_id action,
                                             float like);

/// An agent's trait or sensor value or, with a null agent, a shared number.
/// Any thread; locks the world.
conatus_status conatus_world_get_number(conatus_world world,
                                        conatus_agent agent,
                                        conatus_id number,
                                        double *value);

/// Sets an agent's trait or sensor value or, with a null agent, a shared number.
/// Any thread; locks the world.
conatus_status conatus_world_set_number(conatus_world world,
                                        conatus_agent agent,
                                        conatus_id number,
                                        double value);

/// How much of a stock an object, agent or group holds, reserved or not.
/// Any thread; locks the world.
conatus_status conatus_party_get_stock(conatus_world world,
                                       conatus_party holder,
                                       conatus_id stock,
                                       double *amount);

/// How much of that is promised to actions under way.
/// Any thread; locks the world.
conatus_status conatus_party_get_reserved_stock(conatus_world world,
                                                conatus_party holder,
                                                conatus_id stock,
                                                double *amount);

/// Sets a stock, up to its `max`. A deal that counted on more fails, and changes nothing.
///
/// A game with its own inventory sets the amounts here whenever they change, and applies each
/// CONATUS_EVENT_HANDOVER to that inventory.
/// Any thread; locks the world.
conatus_status conatus_party_set_stock(conatus_world world,
                                       conatus_party holder,
                                       conatus_id stock,
                                       double amount);

// =================================================================================================
// Objects
//
// They offer actions at their slots. The game may add, move, disable and remove them at any time.
// =================================================================================================

/// An object to place.
typedef struct conatus_new_object {
    /// Set by conatus_new_object_default.
    uint32_t size;
    /// You must set this.
    conatus_id kind;
    /// For explain and traces; copied. Empty by default.
    conatus_text name;
    /// The origin by default.
    conatus_location location;
    /// Turns its slots. None by default.
    conatus_rotation rotation;
} conatus_new_object;

/// Fills in the defaults.
/// Any thread.
conatus_status conatus_new_object_default(struct conatus_new_object *options, size_t size);

/// Adds an object.
/// Any thread; locks the world.
conatus_status conatus_object_place(conatus_world world,
                                    const conatus_new_object *options,
                                    conatus_object *object);

/// The object with this key, placed if there is none, and whether it was.
///
/// One that is found is attached again, and otherwise stays as it is.
/// Any thread; locks the world.
conatus_status conatus_object_find_or_place(conatus_world world,
                                            conatus_key key,
                                            const conatus_new_object *options,
                                            conatus_object *object,
                                            conatus_flag *placed);

/// Removes an object. Actions that use it end at once, and jobs at it are dropped.
/// Any thread; locks the world.
conatus_status conatus_object_remove(conatus_world world, conatus_object object);

/// An object as it is now.
typedef struct conatus_object_info {
    /// The game's key for it, if `has_key`.
    conatus_key key;
    conatus_flag has_key;
    conatus_id kind;
    /// Where it is, or where its carrier is.
    conatus_location location;
    conatus_rotation rotation;
    /// See conatus_object_set_enabled.
    conatus_flag enabled;
    /// See conatus_party_detach.
    conatus_flag detached;
    /// Who is carrying it; else null.
    conatus_agent carrier;
    /// The agent or group that owns it; else null.
    conatus_party owner;
} conatus_object_info;

/// Reads an object.
/// Any thread; locks the world.
conatus_status conatus_object_get_info(conatus_world world,
                                       conatus_object object,
                                       conatus_object_info *info,
                                       size_t size);

/// One who holds a place on an object, whether there yet or not.
typedef struct conatus_occupant {
    conatus_agent agent;
    /// The name of the slot; else CONATUS_NO_ID.
    conatus_id slot;
    uint32_t padding;
} conatus_occupant;

/// All who hold a place on an object.
/// Any thread; locks the world.
conatus_status conatus_object_get_occupants(conatus_world world,
                                            conatus_object object,
                                            conatus_occupant *occupants,
                                            size_t stride,
                                            size_t capacity,
                                            size_t *count);

/// Moves and turns an object. Those on their way to it change course.
/// Any thread; locks the world.
conatus_status conatus_object_move(conatus_world world,
                                   conatus_object object,
                                   conatus_location location,
                                   conatus_rotation rotation);

/// Takes an object out of use, which ends the actions at it, or puts it back.
/// Any thread; locks the world.
conatus_status conatus_object_set_enabled(conatus_world world,
                                          conatus_object object,
                                          conatus_flag enabled);

/// An object's own value of a property, or else its kind's, or else zero.
/// Any thread; locks the world.
conatus_status conatus_object_get_property(conatus_world world,
                                           conatus_object object,
                                           conatus_id property,
                                           double *value);

/// Gives an object its own value of a property.
/// Any thread; locks the world.
conatus_status conatus_object_set_property(conatus_world world,
                                           conatus_object object,
                                           conatus_id property,
                                           double value);

// =================================================================================================
// Dangers
//
// An agent responds, as its character does, to those that it sees or is told of: see
// conatus_agent_set_known.
// =================================================================================================

/// Starts a danger, with its kind's radius.
/// Any thread; locks the world.
conatus_status conatus_danger_add(conatus_world world,
                                  conatus_id kind,
                                  conatus_location location,
                                  conatus_danger *danger);

/// Moves a danger and sets its radius, in metres.
/// Any thread; locks the world.
conatus_status conatus_danger_move(conatus_world world,
                                   conatus_danger danger,
                                   conatus_location location,
                                   float radius);

/// Ends a danger. All forget it, and go back to what they were doing.
/// Any thread; locks the world.
conatus_status conatus_danger_remove(conatus_world world, conatus_danger danger);

/// A danger as it is now.
typedef struct conatus_danger_info {
    conatus_id kind;
    /// Its centre.
    conatus_location location;
    /// Metres within which nobody who knows of it will stay.
    float radius;
} conatus_danger_info;

/// Reads a danger.
/// Any thread; locks the world.
conatus_status conatus_danger_get_info(conatus_world world,
                                       conatus_danger danger,
                                       conatus_danger_info *info,
                                       size_t size);

// =================================================================================================
// Waypoints, portals and zones
//
// Edit the map as walls and doors change. Agents then try again what they had given up on.
// =================================================================================================

/// Adds a waypoint. In an area that has any, and no tiles or polygons, walks follow their paths.
/// Any thread; locks the world.
conatus_status conatus_waypoint_add(conatus_world world,
                                    conatus_location location,
                                    conatus_waypoint *waypoint);

/// Removes a waypoint and its paths.
/// Any thread; locks the world.
conatus_status conatus_waypoint_remove(conatus_world world, conatus_waypoint waypoint);

/// Where a waypoint is.
/// Any thread; locks the world.
conatus_status conatus_waypoint_get_location(conatus_world world,
                                             conatus_waypoint waypoint,
                                             conatus_location *location);

/// Joins two waypoints of one area both ways.
///
/// The cost is a factor of 1 or more on the path's length, for ground that agents should avoid.
/// Any thread; locks the world.
conatus_status conatus_waypoint_set_path(conatus_world world,
                                         conatus_waypoint from,
                                         conatus_waypoint to,
                                         float cost);

/// Parts two waypoints.
/// Any thread; locks the world.
conatus_status conatus_waypoint_clear_path(conatus_world world,
                                           conatus_waypoint from,
                                           conatus_waypoint to);

/// A path from a waypoint.
typedef struct conatus_path {
    conatus_waypoint to;
    /// The factor on its length.
    float cost;
    uint32_t padding;
} conatus_path;

/// The paths from a waypoint.
/// Any thread; locks the world.
conatus_status conatus_waypoint_get_paths(conatus_world world,
                                          conatus_waypoint waypoint,
                                          conatus_path *paths,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

/// Adds a portal between two locations, in one area or two.
/// Any thread; locks the world.
conatus_status conatus_portal_add(conatus_world world,
                                  conatus_id kind,
                                  conatus_location from,
                                  conatus_location to,
                                  conatus_portal *portal);

/// Removes a portal. One who is in the middle of it still comes out.
/// Any thread; locks the world.
conatus_status conatus_portal_remove(conatus_world world, conatus_portal portal);

/// Moves a portal's mouths. It gets a new handle, and keeps its key, its entity and its lock.
/// Any thread; locks the world.
conatus_status conatus_portal_move(conatus_world world,
                                   conatus_portal portal,
                                   conatus_location from,
                                   conatus_location to,
                                   conatus_portal *moved);

/// Locks a portal to all, or unlocks it.
/// Any thread; locks the world.
conatus_status conatus_portal_set_enabled(conatus_world world,
                                          conatus_portal portal,
                                          conatus_flag enabled);

/// A portal as it is now.
typedef struct conatus_portal_info {
    conatus_id kind;
    /// Whether it can be used.
    conatus_flag enabled;
    /// Its two mouths. A one-way portal leads from the first to the second.
    conatus_location ends[2];
} conatus_portal_info;

/// Reads a portal.
/// Any thread; locks the world.
conatus_status conatus_portal_get_info(conatus_world world,
                                       conatus_portal portal,
                                       conatus_portal_info *info,
                                       size_t size);

/// Whether a location lies in a zone.
/// Any thread; locks the world.
conatus_status conatus_world_is_in_zone(conatus_world world,
                                        conatus_location location,
                                        conatus_id zone,
                                        conatus_flag *inside);

// =================================================================================================
// Ground, walls and seats
//
// An area with no ground of its own is open, and is crossed in straight lines. Give it tiles or
// polygons, such as those of a navigation mesh, and walks keep to them. All arrays are copied.
// =================================================================================================

/// The cost of a tile that cannot be walked on, but can be seen over.
#define CONATUS_TILE_BLOCKED 0.0
/// The cost of a tile that cannot be walked on, blocks sight and muffles sound.
#define CONATUS_TILE_WALL -1.0

/// Says which axis points up: the one that is nearest to this direction.
///
/// Without it, that is taken from the scenario or the first ground, or guessed from where things stand.
/// Any thread; locks the world.
conatus_status conatus_world_set_up(conatus_world world,
                                    conatus_vec3 direction);

/// The axis that is taken to point up.
/// Any thread; locks the world.
conatus_status conatus_world_get_up(conatus_world world, conatus_vec3 *up);

/// Gives an area a grid of tiles, in place of any that it had. No costs take its grid away.
///
/// `origin` is the centre of the first tile, `across` the step to the next in its row, and `down`
/// the step to the next row. The costs go row by row. Each is a factor of 1 or more on the length
/// of a walk, or CONATUS_TILE_BLOCKED, or CONATUS_TILE_WALL.
/// Any thread; locks the world.
conatus_status conatus_area_set_tiles(conatus_world world,
                                      conatus_id area,
                                      conatus_vec3 origin,
                                      conatus_vec3 across,
                                      conatus_vec3 down,
                                      uint32_t columns,
                                      const float *costs,
                                      size_t count);

/// Changes the cost of one tile.
/// Any thread; locks the world.
conatus_status conatus_area_set_tile(conatus_world world,
                                     conatus_id area,
                                     uint32_t column,
                                     uint32_t row,
                                     float cost);

/// The costs of all an area's tiles, row by row. None if it has no grid.
/// Any thread; locks the world.
conatus_status conatus_area_get_tiles(conatus_world world,
                                      conatus_id area,
                                      float *costs,
                                      size_t capacity,
                                      size_t *count);

/// The cost of one tile.
/// Any thread; locks the world.
conatus_status conatus_area_get_tile(conatus_world world,
                                     conatus_id area,
                                     uint32_t column,
                                     uint32_t row,
                                     float *cost);

/// Replaces one piece of an area's polygons, such as one tile of a navigation mesh. No polygons
/// remove the piece.
///
/// `sizes` says how many of the corners each polygon has. The cost is a factor of 1 or more on
/// the length of a walk, or 0 for holes. Number your pieces as you like: where they overlap, the
/// higher number lies on top.
/// Any thread; locks the world.
conatus_status conatus_area_set_polygons(conatus_world world,
                                         conatus_id area,
                                         uint32_t piece,
                                         const conatus_vec3 *corners,
                                         size_t corners_count,
                                         const uint32_t *sizes,
                                         size_t sizes_count,
                                         float cost);

/// Replaces one piece of an area's walls, such as those of one house. Each two ends make a wall.
/// Any thread; locks the world.
conatus_status conatus_area_set_walls(conatus_world world,
                                      conatus_id area,
                                      uint32_t piece,
                                      const conatus_vec3 *ends,
                                      size_t count);

/// Gives the first seats of one of an object's slots places of their own, in the object's frame.
///
/// `slot` is CONATUS_NO_ID for a kind whose slots have no names. There may be no facings. No offsets
/// give the slot its kind's seats again.
/// Any thread; locks the world.
conatus_status conatus_object_set_seats(conatus_world world,
                                        conatus_object object,
                                        conatus_id slot,
                                        const conatus_vec3 *offsets,
                                        size_t offsets_count,
                                        const conatus_vec3 *facings,
                                        size_t facings_count);

/// The points of the best route, for one who may pass every enabled portal. None if there is no route.
/// Any thread; locks the world.
conatus_status conatus_world_find_route(conatus_world world,
                                        conatus_location from,
                                        conatus_location to,
                                        conatus_location *points,
                                        size_t capacity,
                                        size_t *count);

/// The nearest point that can be walked on.
/// Any thread; locks the world.
conatus_status conatus_world_find_nearest_ground(conatus_world world,
                                                 conatus_location to,
                                                 conatus_location *ground);

/// Whether two places are in one area, with no wall between them.
/// Any thread; locks the world.
conatus_status conatus_world_is_in_view(conatus_world world,
                                        conatus_location from,
                                        conatus_location to,
                                        conatus_flag *in_view);

// =================================================================================================
// Groups, ownership and links
// =================================================================================================

/// The group of this name, added if there is none. The scenario's are there from the start.
/// Any thread; locks the world.
conatus_status conatus_group_find_or_add(conatus_world world,
                                         conatus_text name,
                                         conatus_group *group);

/// Lets the members of `guests` use what `owner` owns, or stops them.
/// Any thread; locks the world.
conatus_status conatus_group_set_permission(conatus_world world,
                                            conatus_group owner,
                                            conatus_group guests,
                                            conatus_flag allowed);

/// What a group, or the groups of an agent, think of an agent or a group: from -1 to 1.
/// Any thread; locks the world.
conatus_status conatus_group_get_standing(conatus_world world,
                                          conatus_party with,
                                          conatus_party whose,
                                          float *standing);

/// Sets what a group thinks of an agent or of another group, from -1 to 1.
/// Any thread; locks the world.
conatus_status conatus_group_set_standing(conatus_world world,
                                          conatus_group with,
                                          conatus_party whose,
                                          float standing);

/// The groups that an agent belongs to.
/// Any thread; locks the world.
conatus_status conatus_agent_get_groups(conatus_world world,
                                        conatus_agent agent,
                                        conatus_group *groups,
                                        size_t capacity,
                                        size_t *count);

/// Has an agent join a group, or leave it.
/// Any thread; locks the world.
conatus_status conatus_agent_set_member(conatus_world world,
                                        conatus_agent agent,
                                        conatus_group group,
                                        conatus_flag member);

/// Gives an object to an agent, a group or, with null, nobody. Others get only its public offers.
/// Any thread; locks the world.
conatus_status conatus_object_set_owner(conatus_world world,
                                        conatus_object object,
                                        conatus_party owner);

/// What an agent's link leads to; null if it is not set, or that does not exist.
/// Any thread; locks the world.
conatus_status conatus_agent_get_link(conatus_world world,
                                      conatus_agent agent,
                                      conatus_id link,
                                      conatus_party *to);

/// Sets one of an agent's links or, with null, clears it.
/// Any thread; locks the world.
conatus_status conatus_agent_set_link(conatus_world world,
                                      conatus_agent agent,
                                      conatus_id link,
                                      conatus_party to);

/// Has a link lead to whatever bears a key, as soon as anything does.
/// Any thread; locks the world.
conatus_status conatus_agent_set_link_by_key(conatus_world world,
                                             conatus_agent agent,
                                             conatus_id link,
                                             conatus_key key);

// =================================================================================================
// Jobs
//
// A job is work to be done once, by whoever suits. A CONATUS_EVENT_JOB_ENDED tells of its end.
// =================================================================================================

/// A job to post.
typedef struct conatus_new_job {
    /// Set by conatus_new_job_default.
    uint32_t size;
    /// What to do. You must set this. Its conditions and each character's `actions` say who suits.
    conatus_id action;
    /// Where. Nothing by default.
    conatus_target target;
    /// Keeps it to one group's members. Null by default.
    conatus_group group;
    /// Its bid, on the scale of needs: 0.3 is one just out of comfort. 0.5 by default.
    float priority;
    uint32_t padding;
} conatus_new_job;

/// Fills in the defaults.
/// Any thread.
conatus_status conatus_new_job_default(struct conatus_new_job *options, size_t size);

/// Posts a job.
/// Any thread; locks the world.
conatus_status conatus_job_post(conatus_world world,
                                const conatus_new_job *options,
                                conatus_job *job);

/// Takes a job off the board, interrupting whoever is at it.
/// Any thread; locks the world.
conatus_status conatus_job_cancel(conatus_world world, conatus_job job);

/// Changes a job's bid. Whoever has taken it bids the new priority too.
/// Any thread; locks the world.
conatus_status conatus_job_set_priority(conatus_world world, conatus_job job, float priority);

/// A job as it is now.
typedef struct conatus_job_info {
    conatus_id action;
    float priority;
    conatus_target target;
    /// The group that it is kept to; else null.
    conatus_group group;
    /// Who has taken it; else null.
    conatus_agent worker;
    /// How much of it is done, from 0 to 1. It survives an interruption.
    float progress;
    uint32_t padding;
} conatus_job_info;

/// Reads a job.
/// Any thread; locks the world.
conatus_status conatus_job_get_info(conatus_world world,
                                    conatus_job job,
                                    conatus_job_info *info,
                                    size_t size);

// =================================================================================================
// Gatherings
//
// A gathering borrows agents for something that they do together, and hands them back. Each has one
// CONATUS_EVENT_GATHERING_STARTED, and then exactly one CONATUS_EVENT_GATHERING_ENDED.
// =================================================================================================

/// Starts a gathering, whose first stage begins no sooner than `delay` game seconds from now.
///
/// It is held `at` an object, an agent or a point or, with nothing, where the scenario says. Parts
/// that you have not cast by the next tick are cast from whoever suits.
/// Any thread; locks the world.
conatus_status conatus_gathering_start(conatus_world world,
                                       conatus_id kind,
                                       conatus_target at,
                                       double delay,
                                       conatus_gathering *gathering);

/// Gives an agent a part, whether or not it suits. The gathering then casts nobody else for it.
/// Any thread; locks the world.
conatus_status conatus_gathering_cast(conatus_world world,
                                      conatus_gathering gathering,
                                      conatus_id part,
                                      conatus_agent agent);

/// Takes an agent out of its gathering, if it is in one. Another steps in, or the gathering may fail.
/// Any thread; locks the world.
conatus_status conatus_agent_dismiss(conatus_world world,
                                     conatus_agent agent);

/// Ends the stage that is under way as done, as when a dialogue is over.
/// Any thread; locks the world.
conatus_status conatus_gathering_finish_stage(conatus_world world, conatus_gathering gathering);

/// Calls a gathering off, and releases its members.
/// Any thread; locks the world.
conatus_status conatus_gathering_cancel(conatus_world world, conatus_gathering gathering);

/// Every gathering that has been started and has not ended.
/// Any thread; locks the world.
conatus_status conatus_world_get_gatherings(conatus_world world,
                                            conatus_gathering *gatherings,
                                            size_t capacity,
                                            size_t *count);

/// The gathering in which an agent has a part; else null.
/// Any thread; locks the world.
conatus_status conatus_agent_get_gathering(conatus_world world,
                                           conatus_agent agent,
                                           conatus_gathering *gathering);

/// How far a gathering has got and whom it waits for, in one line for people.
/// Any thread; locks the world.
conatus_status conatus_gathering_explain(conatus_world world,
                                         conatus_gathering gathering,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/// A gathering as it is now.
typedef struct conatus_gathering_info {
    conatus_id kind;
    /// The stage that is under way, or that it is getting ready for.
    conatus_id stage;
    /// The object, agent or point at which it is held. Nothing for a zone or an area.
    conatus_target at;
    /// False while it waits for its time, a place or its members.
    conatus_flag is_under_way;
    uint32_t padding;
} conatus_gathering_info;

/// One who has a part in a gathering.
typedef struct conatus_member_info {
    conatus_agent agent;
    conatus_id part;
    /// What the stage has yet to have it do; else CONATUS_NO_ID. For the player, the action to offer.
    conatus_id action;
    /// It is at the gathering, and not on its way or busy with something else.
    conatus_flag is_there;
    uint32_t padding;
} conatus_member_info;

/// Reads a gathering.
/// Any thread; locks the world.
conatus_status conatus_gathering_get_info(conatus_world world,
                                          conatus_gathering gathering,
                                          conatus_gathering_info *info,
                                          size_t size);

/// A gathering's members, in the order of their parts.
/// Any thread; locks the world.
conatus_status conatus_gathering_get_members(conatus_world world,
                                             conatus_gathering gathering,
                                             conatus_member_info *members,
                                             size_t stride,
                                             size_t capacity,
                                             size_t *count);

// =================================================================================================
// Schedules and roles
// =================================================================================================

/// The name of the day of the week, in lower case.
/// Any thread; locks the world.
conatus_status conatus_world_get_weekday(conatus_world world,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/// The name of the season, in lower case.
/// Any thread; locks the world.
conatus_status conatus_world_get_season(conatus_world world,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length);

/// The day of the season, from 1.
/// Any thread; locks the world.
conatus_status conatus_world_get_date(conatus_world world, uint32_t *date);

/// The light action that an agent does along with its main one; else CONATUS_NO_ID.
/// Any thread; locks the world.
conatus_status conatus_agent_get_alongside(conatus_world world,
                                           conatus_agent agent,
                                           conatus_id *action);

/// The schedule that an agent keeps; else CONATUS_NO_ID.
/// Any thread; locks the world.
conatus_status conatus_agent_get_schedule(conatus_world world,
                                          conatus_agent agent,
                                          conatus_id *schedule);

/// Gives an agent a schedule in place of its character's or, with CONATUS_NO_ID, leaves it without.
/// Any thread; locks the world.
conatus_status conatus_agent_set_schedule(conatus_world world,
                                          conatus_agent agent,
                                          conatus_id schedule);

/// The line of its schedule that an agent is keeping, or has set out for.
typedef struct conatus_appointment {
    /// When it begins for this agent, in game seconds since the world did.
    double from;
    /// When it ends.
    double to;
    /// The role that it gives; else CONATUS_NO_ID.
    conatus_id role;
    uint32_t padding;
    /// The line's name, ended by a zero byte. Empty if the schedule asks nothing now.
    char name[CONATUS_SHORT_TEXT_BYTES];
} conatus_appointment;

/// What an agent's schedule asks of it now.
/// Any thread; locks the world.
conatus_status conatus_agent_get_appointment(conatus_world world,
                                             conatus_agent agent,
                                             conatus_appointment *appointment,
                                             size_t size);

/// The roles that an agent is wearing, whatever gave them.
/// Any thread; locks the world.
conatus_status conatus_agent_get_roles(conatus_world world,
                                       conatus_agent agent,
                                       conatus_id *roles,
                                       size_t capacity,
                                       size_t *count);

/// Gives an agent a role, which it wears while the role's `when` holds, or takes that back.
///
/// Its character, its schedule or the place where it stands may give it the same role.
/// Any thread; locks the world.
conatus_status conatus_agent_set_role(conatus_world world,
                                      conatus_agent agent,
                                      conatus_id role,
                                      conatus_flag given);

/// A node of a role's map.
typedef struct conatus_role_node {
    /// The action of an action node; else CONATUS_NO_ID.
    conatus_id action;
    /// From 0 to 1, before basic needs inhibit it.
    float activation;
    /// The name of the concept, rule, need or action, or `sociable`; ended by a zero byte.
    char name[CONATUS_SHORT_TEXT_BYTES];
} conatus_role_node;

/// The map of a role that an agent is wearing: each node after those that feed it.
/// Any thread; locks the world.
conatus_status conatus_agent_get_role_map(conatus_world world,
                                          conatus_agent agent,
                                          conatus_id role,
                                          conatus_role_node *nodes,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

// =================================================================================================
// Emotions and relationships
// =================================================================================================

/// An agent's emotion: from 0 to 1, or from -1 if it is `signed`.
/// Any thread; locks the world.
conatus_status conatus_agent_get_emotion(conatus_world world,
                                         conatus_agent agent,
                                         conatus_id emotion,
                                         float *level);

/// Sets an emotion, which then fades. If it `spreads`, those who see the agent catch it.
/// Any thread; locks the world.
conatus_status conatus_agent_set_emotion(conatus_world world,
                                         conatus_agent agent,
                                         conatus_id emotion,
                                         float level);

/// The level that an agent's emotion fades to.
/// Any thread; locks the world.
conatus_status conatus_agent_get_temperament(conatus_world world,
                                             conatus_agent agent,
                                             conatus_id emotion,
                                             float *level);

/// Sets the level that an agent's emotion fades to.
/// Any thread; locks the world.
conatus_status conatus_agent_set_temperament(conatus_world world,
                                             conatus_agent agent,
                                             conatus_id emotion,
                                             float level);

/// What one agent feels for another, from -1 to 1.
/// Any thread; locks the world.
conatus_status conatus_agent_get_relationship(conatus_world world,
                                              conatus_agent agent,
                                              conatus_agent other,
                                              conatus_id relationship,
                                              float *value);

/// Sets what one agent feels for another, from -1 to 1. What the other feels stays as it is.
/// Any thread; locks the world.
conatus_status conatus_agent_set_relationship(conatus_world world,
                                              conatus_agent agent,
                                              conatus_agent other,
                                              conatus_id relationship,
                                              float value);

/// Those in this world for whom an agent feels otherwise than for a stranger.
/// Any thread; locks the world.
conatus_status conatus_agent_get_acquaintances(conatus_world world,
                                               conatus_agent agent,
                                               conatus_agent *others,
                                               size_t capacity,
                                               size_t *count);

// =================================================================================================
// Goals and plans
//
// A goal is a fact that an agent wants to be true. It is reached once the agent knows that it is,
// and a CONATUS_EVENT_GOAL_ENDED tells of that.
// =================================================================================================

/// An agent's main goal. With none, the id is CONATUS_NO_ID.
/// Any thread; locks the world.
conatus_status conatus_agent_get_goal(conatus_world world, conatus_agent agent, conatus_fact *goal);

/// Gives an agent a main goal or, with CONATUS_NO_ID, none. The old one goes, with all subgoals.
/// Any thread; locks the world.
conatus_status conatus_agent_set_goal(conatus_world world, conatus_agent agent, conatus_fact goal);

/// What else an agent wants on the way.
/// Any thread; locks the world.
conatus_status conatus_agent_get_subgoals(conatus_world world,
                                          conatus_agent agent,
                                          conatus_fact *goals,
                                          size_t capacity,
                                          size_t *count);

/// Has an agent want a fact besides its main goal, or give that up.
/// Any thread; locks the world.
conatus_status conatus_agent_set_subgoal(conatus_world world,
                                         conatus_agent agent,
                                         conatus_fact goal,
                                         conatus_flag wanted);

/// One of an agent's plans as it stands now.
typedef struct conatus_plan_info {
    conatus_id plan;
    /// What it does; CONATUS_NO_ID if it only takes effect.
    conatus_id action;
    /// Its action is under way.
    conatus_flag current;
    /// Why it does not apply: CONATUS_REASON_CONDITION, or the limit that it has passed; else zero.
    conatus_reason obstacle;
    /// The first precondition that no match gets past; else empty. A long one is cut short.
    char failed[CONATUS_SHORT_TEXT_BYTES];
} conatus_plan_info;

/// The plans that an agent has, through its character and its roles.
/// Any thread; locks the world.
conatus_status conatus_agent_get_plans(conatus_world world,
                                       conatus_agent agent,
                                       conatus_plan_info *plans,
                                       size_t stride,
                                       size_t capacity,
                                       size_t *count);

// =================================================================================================
// Trust, tellings and orders
//
// An agent accepts what it is told, or ordered to do, with a chance that depends on its trust.
// What must not be refused is a command.
// =================================================================================================

/// Stands for one order. Never zero.
typedef uint64_t conatus_order_id;

/// How far an agent trusts another.
/// Any thread; locks the world.
conatus_status conatus_agent_get_trust(conatus_world world,
                                       conatus_agent agent,
                                       conatus_agent other,
                                       conatus_trust *trust);

/// Sets how far an agent trusts another. The other's trust stays as it is.
/// Any thread; locks the world.
conatus_status conatus_agent_set_trust(conatus_world world,
                                       conatus_agent agent,
                                       conatus_agent other,
                                       conatus_trust trust);

/// Has one agent tell another that a fact holds, or does not, however far apart they are.
/// Any thread; locks the world.
conatus_status conatus_agent_tell(conatus_world world,
                                  conatus_agent speaker,
                                  conatus_agent hearer,
                                  conatus_fact fact,
                                  conatus_flag holds,
                                  conatus_flag *accepted);

/// Has one agent order another to do something. The order's id is zero if that refuses.
///
/// An accepted order is carried out after the current action, and gives way to a need in its danger
/// zone. A CONATUS_EVENT_ORDER_ENDED tells how it went.
/// Any thread; locks the world.
conatus_status conatus_agent_order(conatus_world world,
                                   conatus_agent by,
                                   conatus_agent agent,
                                   conatus_id action,
                                   conatus_target target,
                                   conatus_order_id *order);

/// An accepted order that is waiting or under way.
typedef struct conatus_order_info {
    conatus_order_id id;
    /// Who gave it.
    conatus_agent by;
    conatus_target target;
    conatus_id action;
    uint32_t padding;
} conatus_order_info;

/// An agent's orders, the first being the next to be carried out.
/// Any thread; locks the world.
conatus_status conatus_agent_get_orders(conatus_world world,
                                        conatus_agent agent,
                                        conatus_order_info *orders,
                                        size_t stride,
                                        size_t capacity,
                                        size_t *count);

/// Drops an order, interrupting it if it is under way.
/// Any thread; locks the world.
conatus_status conatus_agent_cancel_order(conatus_world world,
                                          conatus_agent agent,
                                          conatus_order_id order);

// =================================================================================================
// Senses and memories
// =================================================================================================

/// What an agent has perceived of one whom it watches.
typedef struct conatus_contact_info {
    conatus_agent other;
    /// When it last saw or heard the other, in game seconds since the world began.
    double time;
    /// Where that was.
    conatus_location place;
    conatus_awareness awareness;
    /// From 0 to 1, for a meter over its head. It is suspicious from 0.3, and sure at 1.
    float level;
} conatus_contact_info;

/// A question to the game: how well can one body see another?
typedef struct conatus_sight_line {
    /// Who looks.
    conatus_agent agent;
    /// Who is within its sight and field of view.
    conatus_agent other;
} conatus_sight_line;

/// Something that happened, as an agent has it in mind, whatever it would say.
typedef struct conatus_memory_info {
    conatus_fact fact;
    /// When, in game seconds since the world began.
    double time;
    /// Who told it; null for what it has seen, heard or done itself.
    conatus_agent source;
    conatus_location place;
    /// From 0 to 1.
    float sure;
    /// How much it matters now, from 0 to 1.
    float strength;
    /// It has been told this, and does not believe it.
    conatus_flag is_doubted;
    /// It says so, and knows better.
    conatus_flag is_lie;
} conatus_memory_info;

/// Those whom an agent watches and has perceived at some time.
/// Any thread; locks the world.
conatus_status conatus_agent_get_contacts(conatus_world world,
                                          conatus_agent agent,
                                          conatus_contact_info *contacts,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

/// An agent's memories, in the order in which it came by them.
/// Any thread; locks the world.
conatus_status conatus_agent_get_memories(conatus_world world,
                                          conatus_agent agent,
                                          conatus_memory_info *memories,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

/// Sets whether the game answers for sight between hosted bodies. They then see nothing until it does.
/// Any thread; locks the world.
conatus_status conatus_world_set_hosted_sight(conatus_world world,
                                              conatus_flag is_hosted);

/// At most `budget` of the sight lines that want an answer, those that have waited longest first.
/// Any thread; locks the world.
conatus_status conatus_world_get_sight_lines(conatus_world world,
                                             uint32_t budget,
                                             conatus_sight_line *lines,
                                             size_t stride,
                                             size_t capacity,
                                             size_t *count);

/// Says how well one body sees another: 0 if it is hidden, up to 1 in the open and in good light.
/// Any thread; locks the world.
conatus_status conatus_agent_answer_sight(conatus_world world,
                                          conatus_agent agent,
                                          conatus_agent other,
                                          float clear);

/// Gives an object the path that is patrolled at it, in its own frame. With no points, its kind's holds.
/// Any thread; locks the world.
conatus_status conatus_object_set_patrol_path(conatus_world world,
                                              conatus_object object,
                                              const conatus_vec3 *points,
                                              size_t count);

// =================================================================================================
// Questions and barks
//
// A question is named by the kind of answer that it wants, and reads one more argument or none:
// CONATUS_ANSWER_KIND_DOING none, _WHEREABOUTS `time`, _MEMORY `about` (nothing for the news),
// _SOURCE `fact`, and _WAY `name`, which is that of a good, an action, or a kind or tag of object.
// =================================================================================================

/// Something that an agent says when it is asked. Its kind says which fields are set.
typedef struct conatus_answer {
    conatus_answer_kind kind;
    /// What the agent is doing, or was; else CONATUS_NO_ID.
    conatus_id action;
    /// That action's target; the thing that was asked for; or the first thing that the fact names.
    conatus_target target;
    conatus_motive motive;
    /// What it remembers.
    conatus_fact fact;
    /// When, in game seconds since the world began; else -1.
    double time;
    /// Where, as a point; else nothing.
    conatus_target place;
    /// The object by which it knows that place; else nothing.
    conatus_target landmark;
    /// From whom it has it; null for what it has seen, heard or done itself.
    conatus_agent source;
    /// The need behind its motive; else CONATUS_NO_ID.
    conatus_id need;
    /// From 0 to 1.
    float sure;
} conatus_answer;

/// What an agent answers, with what matters most first. There is at least one. Asking changes nothing.
/// Any thread; locks the world.
conatus_status conatus_agent_ask(conatus_world world,
                                 conatus_agent agent,
                                 conatus_answer_kind kind,
                                 conatus_target about,
                                 double time,
                                 conatus_fact fact,
                                 conatus_text name,
                                 conatus_answer *answers,
                                 size_t stride,
                                 size_t capacity,
                                 size_t *count);

/// One of those answers, by its position, in the words of the line that fits it best.
/// Any thread; locks the world.
conatus_status conatus_agent_ask_in_words(conatus_world world,
                                          conatus_agent agent,
                                          conatus_answer_kind kind,
                                          conatus_target about,
                                          double time,
                                          conatus_fact fact,
                                          conatus_text name,
                                          uint32_t index,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length);

/// The last moment at which the clock showed this many seconds after midnight, to ask where one was.
/// Any thread; locks the world.
conatus_status conatus_world_get_last_time_at(conatus_world world,
                                              double time_of_day,
                                              double *time);

/// Has an agent bark the best of the lines for a prompt. A CONATUS_EVENT_SAID tells which.
/// Any thread; locks the world.
conatus_status conatus_agent_say(conatus_world world,
                                 conatus_agent agent,
                                 conatus_id prompt,
                                 conatus_target target,
                                 conatus_flag *has_spoken);

/// The words of a bark, from the fields of its event.
/// Any thread; locks the world.
conatus_status conatus_agent_get_said(conatus_world world,
                                      conatus_agent agent,
                                      conatus_id line,
                                      uint32_t text,
                                      conatus_target target,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

// =================================================================================================
// Messages
//
// A message carries one of the scenario's events, or a fact, to the world or to its agents.
// =================================================================================================

/// Whom a message is for.
typedef uint32_t conatus_audience;
/// Those whom the event names or, for a fact, everyone.
#define CONATUS_AUDIENCE_USUAL 0
/// No agent: it changes what is true of the world.
#define CONATUS_AUDIENCE_WORLD 1
/// Every agent but its sender.
#define CONATUS_AUDIENCE_EVERYONE 2
/// One agent: `agent`.
#define CONATUS_AUDIENCE_AGENT 3
/// All who are in an area: `name`.
#define CONATUS_AUDIENCE_AREA 4
/// All whom a word fits, by their name, kind, tag or group, or where they are: `name`.
#define CONATUS_AUDIENCE_NAMED 5

/// Something for the world or its agents to hear.
typedef struct conatus_message {
    /// Set by conatus_message_default.
    uint32_t size;
    /// One of the scenario's events. You must set either this or the fact.
    conatus_id event;
    /// From a sender it is a telling, which each hearer may refuse.
    conatus_fact fact;
    conatus_audience to;
    /// The area or the word, for an audience that has one.
    conatus_id name;
    /// The agent, for an audience of one.
    conatus_agent agent;
    /// Its sender, whom an event's phrases call `target`. Null by default.
    conatus_agent from;
    /// Game seconds before it is delivered. Zero by default, for the next beat.
    double delay;
    /// Where it is heard from, if `has_origin`. Else what the event is `near`, or the sender.
    conatus_location origin;
    conatus_flag has_origin;
    /// Metres from there that it carries. Zero by default: as the event says, or any distance.
    float within;
    /// It reaches only those who face its origin. No by default.
    conatus_flag facing;
    uint32_t padding;
} conatus_message;

/// Fills in the defaults.
/// Any thread.
conatus_status conatus_message_default(struct conatus_message *message, size_t size);

/// Sends a message. A CONATUS_EVENT_EVENT tells when an event is delivered.
/// Any thread; locks the world.
conatus_status conatus_world_send(conatus_world world, const conatus_message *message);

// =================================================================================================
// Tasks and methods
// =================================================================================================

/// One of an agent's open tasks.
typedef struct conatus_task {
    /// The portal that opened it; else null.
    conatus_portal portal;
    /// CONATUS_NO_ID for a reflex.
    conatus_id task;
    /// The method that is at work on it.
    conatus_id method;
    /// How many of its methods have failed.
    uint32_t failures;
    uint32_t padding;
} conatus_task;

/// An agent's open tasks. Each was opened by the one before, and the last has the body.
/// Any thread; locks the world.
conatus_status conatus_agent_get_tasks(conatus_world world,
                                       conatus_agent agent,
                                       conatus_task *tasks,
                                       size_t stride,
                                       size_t capacity,
                                       size_t *count);

/// What an agent has learnt of a method: from 0, always failing, through 0.5, untried, to 1.
/// Any thread; locks the world.
conatus_status conatus_agent_get_method_weight(conatus_world world,
                                               conatus_agent agent,
                                               conatus_id method,
                                               float *weight);

/// Gives all agents a policy from conatus_learner_get_policy, and says which it is.
///
/// It is saved with the world, and replaces any that the world had of that name.
/// Any thread; locks the world.
conatus_status conatus_world_set_policy(conatus_world world,
                                        const uint8_t *bytes,
                                        size_t count,
                                        conatus_id *policy);

// =================================================================================================
// Q-learning
//
// The game is the environment: ask for a move, make it, and report the state and the reward. A
// state has one value for each dimension of the policy. A learner needs no world.
// =================================================================================================

/// Learns one of a scenario's policies by trial and error.
typedef conatus_handle conatus_learner;

/// What a move has led to.
typedef uint32_t conatus_episode;
/// Ask for the next move.
#define CONATUS_EPISODE_GOES_ON 0
/// The state is forbidden: put things back as they were, and ask for the next move.
#define CONATUS_EPISODE_FORBIDDEN 1
/// The goal was reached or the moves ran out: put things back to the start.
#define CONATUS_EPISODE_OVER 2

/// The moves of a policy, as steps, in the order in which they are written.
/// Any thread.
conatus_status conatus_scenario_get_moves(conatus_scenario scenario,
                                          conatus_id policy,
                                          conatus_id *steps,
                                          size_t capacity,
                                          size_t *count);

/// A learner that knows nothing yet. You own it. The same seed and reports give the same policy.
/// Any thread.
conatus_status conatus_learner_create(conatus_scenario scenario,
                                      conatus_id policy,
                                      uint64_t seed,
                                      conatus_learner *learner);

/// Frees a learner.
/// Any thread.
conatus_status conatus_learner_destroy(conatus_learner learner);

/// The move to try in a state, as a step. At first every move is left to chance.
/// Any thread.
conatus_status conatus_learner_next_move(conatus_learner learner,
                                         const uint32_t *state,
                                         size_t count,
                                         conatus_id *step);

/// Says what came of the move: the new state, the reward, and whether the task is done.
/// Any thread.
conatus_status conatus_learner_report(conatus_learner learner,
                                      const uint32_t *state,
                                      size_t count,
                                      float reward,
                                      conatus_flag is_done,
                                      conatus_episode *episode);

/// The best move known in a state; CONATUS_NO_ID if none is known to lead to a reward.
/// Any thread.
conatus_status conatus_learner_get_best_move(conatus_learner learner,
                                             const uint32_t *state,
                                             size_t count,
                                             conatus_id *step);

/// How many episodes are over.
/// Any thread.
conatus_status conatus_learner_get_episodes(conatus_learner learner, uint32_t *episodes);

/// The sum of all values above zero, which levels off as learning converges.
/// Any thread.
conatus_status conatus_learner_get_total_value(conatus_learner learner, double *total);

/// The best move in each state, as a list of bytes to ship and give to conatus_world_set_policy.
/// Any thread.
conatus_status conatus_learner_get_policy(conatus_learner learner,
                                          uint8_t *bytes,
                                          size_t capacity,
                                          size_t *count);

// =================================================================================================
// Crowds: detail by distance, threads and counters
// =================================================================================================

/// Someone for whom agents are near: a camera, or a player. This struct will not grow.
typedef struct conatus_observer {
    conatus_location location;
    /// In metres.
    float radius;
} conatus_observer;

/// Makes simulated agents near if an observer is within its radius, and otherwise far. In a world of more
/// than `distant_above` agents, those beyond three radii become distant.
///
/// Call it every frame. Each call looks at the next 8,192 agents. Hosted bodies are left alone.
/// Any thread; locks the world.
conatus_status conatus_world_observe(conatus_world world,
                                     const conatus_observer *observers,
                                     size_t count);

/// One share of a tick. The first to start runs the tick, and the others help it until it ends.
typedef void (*conatus_share)(const void *work, uint32_t number);

/// Yours: calls `share(work, number)` for each number below `count`, on any threads, and returns
/// when all have returned. The shares may run at once, or one after another in any order.
///
/// The world is not locked while your code runs. So this, and any job that runs meanwhile, may make
/// any call on the world. Such a call takes effect before the tick or after it, never within it.
typedef void (*conatus_dispatch)(void *user, uint32_t count, conatus_share share, const void *work);

/// Has agents decide on your job system, in up to `threads` shares. This changes no result.
///
/// It replaces any threads of the world's own. With a null `dispatch`, the thread that ticks does all.
/// Each tick or skip of a world of 128 agents or more calls `dispatch` once.
///
/// When this succeeds, the former dispatch is not running. If that does not return within a second,
/// as when this is called from one of its jobs, the status is CONATUS_BUSY.
/// Any thread; locks the world.
conatus_status conatus_world_set_workers(conatus_world world,
                                         uint32_t threads,
                                         conatus_dispatch dispatch,
                                         void *user);

/// What a world has cost since it was made or loaded.
typedef struct conatus_counters {
    /// How many times an agent has been looked at: to decide, or because a phase has ended.
    uint64_t decisions;
    /// How many times a budget has put one off.
    uint64_t put_off;
    /// Real time spent in ticks and skips.
    double seconds;
    /// Real time that the last tick or skip took.
    double last_seconds;
} conatus_counters;

/// Reads the counters.
/// Any thread; locks the world.
conatus_status conatus_world_get_counters(conatus_world world,
                                          conatus_counters *counters,
                                          size_t size);

/// The bytes of heap that agents, objects and groups hold, with their lists, spare room and the
/// buffers of a beat. It takes a look at each. The scenario, the map, the spatial indexes and the
/// queue of events come on top.
/// Any thread; locks the world.
conatus_status conatus_world_get_bytes(conatus_world world, uint64_t *bytes);

// =================================================================================================
// Entities
//
// An entity is one of the game's nodes, components or actors that stands for a thing. The game knows it by a
// number of its own, which is not zero. Have it join when it comes into play, and leave when it goes. The world then
// sees to its key, and ties it to its thing again after a load or a patch. Entities are not saved.
// =================================================================================================

/// An entity, and the thing that it is to stand for. Every text is copied.
typedef struct conatus_new_entity {
    /// Set by conatus_new_entity_default.
    uint32_t size;
    /// An agent by default; or an object, a danger or a portal.
    conatus_sort sort;
    /// The name of its character or kind, or one that the scenario lists under `was`.
    conatus_text kind;
    /// What saves know it by, such as an id that the editor stored. With none it gets a fresh one, which
    /// conatus_thing_get_key_text reads.
    conatus_text key;
    /// Keys that an older save may know it by, one on each line.
    conatus_text former_keys;
    /// It takes over what the scenario laid out under this name, if that is of its kind.
    conatus_text name;
    /// Empty for the first area.
    conatus_text area;
    /// The area that a portal leads to. Empty for the first.
    conatus_text exit_area;
    /// For a body that is made on demand, what it is for. Of the rest, only `body` then matters.
    conatus_handle thing;
    /// Where a new thing starts.
    conatus_vec3 position;
    /// How an object is turned.
    conatus_rotation rotation;
    /// Which way an agent faces.
    conatus_vec3 facing;
    /// Where a portal leads to.
    conatus_vec3 exit;
    /// A danger's radius. Zero keeps its kind's.
    float radius;
    /// Who moves an agent. Hosted by default.
    conatus_body body;
    /// An object or portal starts out of use.
    conatus_flag is_disabled;
    /// A level makes it each time that it loads. So its removal is remembered, and a thing that still
    /// stands where the level had it moves when a patch of the level does.
    conatus_flag is_placed;
    /// If another entity holds its key, it is a copy: it gets a fresh key or, if it is placed, a
    /// numbered one. Without this, that is an error.
    conatus_flag may_be_copy;
    /// It is made again, even if it was placed and has been removed.
    conatus_flag revives;
    uint32_t padding;
} conatus_new_entity;

/// Fills in the defaults.
/// Any thread.
conatus_status conatus_new_entity_default(struct conatus_new_entity *options, size_t size);

/// What has become of an entity.
typedef uint32_t conatus_entity_outcome;
/// Its thing is new. Give that its seats and any settings that it starts with.
#define CONATUS_ENTITY_OUTCOME_MADE 1
/// Its thing was there already. Put the body where that is.
#define CONATUS_ENTITY_OUTCOME_FOUND 2
/// The save that was loaded lacks it, so its thing was made afresh.
#define CONATUS_ENTITY_OUTCOME_MISSING 3
/// Its thing is gone. The entity stays known, since a load or a patch may bring the thing back.
#define CONATUS_ENTITY_OUTCOME_REMOVED 4
/// Its body was made on demand and is no longer wanted. The entity is forgotten.
#define CONATUS_ENTITY_OUTCOME_RELEASED 5
/// It could not join again, for the reason that conatus_entity_get_refusal gives. It stays known.
#define CONATUS_ENTITY_OUTCOME_REFUSED 6

/// One piece of news about an entity. This struct will not grow.
typedef struct conatus_entity_change {
    /// The game's number for it.
    uint64_t entity;
    /// What it now stands for; else null.
    conatus_handle thing;
    conatus_entity_outcome outcome;
    uint32_t padding;
} conatus_entity_change;

/// Ties an entity to a thing, and says whether that was made, found or has been removed.
///
/// The thing is what bears its key or a former key, or else what the scenario laid out under its
/// name, or else a new one. An entity that has its thing is only attached to it again.
/// Any thread; locks the world.
conatus_status conatus_entity_join(conatus_world world,
                                   uint64_t entity,
                                   const conatus_new_entity *options,
                                   conatus_entity_change *change);

/// Forgets an entity, if it is known. Its thing is detached if it `lives_on`, as when its level is
/// unloaded, and is otherwise removed.
/// Any thread; locks the world.
conatus_status conatus_entity_leave(conatus_world world, uint64_t entity, conatus_flag lives_on);

/// What an entity stands for, or null.
/// Any thread; locks the world.
conatus_status conatus_entity_get_thing(conatus_world world,
                                        uint64_t entity,
                                        conatus_handle *thing);

/// The entity that stands for a thing, or zero.
/// Any thread; locks the world.
conatus_status conatus_thing_get_entity(conatus_world world,
                                        conatus_handle thing,
                                        uint64_t *entity);

/// Why an entity was refused; else empty.
/// Any thread; locks the world.
conatus_status conatus_entity_get_refusal(conatus_world world,
                                          uint64_t entity,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length);

/// Finds what has become of entities since the last call. Call it in every frame, and after
/// conatus_world_rejoin or conatus_world_reload.
/// Any thread; locks the world.
conatus_status conatus_world_update_entities(conatus_world world);

/// What the last conatus_world_update_entities found.
/// Any thread; locks the world.
conatus_status conatus_world_get_entity_changes(conatus_world world,
                                                conatus_entity_change *changes,
                                                size_t capacity,
                                                size_t *count);

/// Moves all entities from a `former` world to one that has just been loaded or made, and ties each to its thing there.
///
/// conatus_world_update_entities tells what became of each. What has a key and is left with no entity is
/// detached, so that no agent waits for a body that is not there.
/// Any thread; locks the world.
conatus_status conatus_world_rejoin(conatus_world world,
                                    conatus_world former);

// =================================================================================================
// The driver, and bodies on demand
//
// In each frame: update the bodies, and make or free those that have changed; drive them all, and move,
// turn and animate each as its steering says; then tick. The driver makes the reports.
// =================================================================================================

/// What ends a phase that waits for the game.
typedef uint32_t conatus_animation;
/// It loops or is missing, so the phase takes the time that the scenario gives it.
#define CONATUS_ANIMATION_TIMED 0
/// It is still playing.
#define CONATUS_ANIMATION_PLAYING 1
/// It is over, and so is the phase.
#define CONATUS_ANIMATION_OVER 2

/// Who finds a body's way.
typedef uint32_t conatus_guidance;
/// Conatus does, over the area's ground.
#define CONATUS_GUIDANCE_NONE 0
/// The engine does, and has no answer yet.
#define CONATUS_GUIDANCE_PENDING 1
/// The engine's path to the last `aim` leads by `next` to `end`.
#define CONATUS_GUIDANCE_ON_PATH 2
/// The body has come to the `end` of that path.
#define CONATUS_GUIDANCE_AT_END 3

/// How a body gets to its steering's position.
typedef uint32_t conatus_movement;
/// It is there.
#define CONATUS_MOVEMENT_STAY 0
/// On foot, with any collisions and gravity.
#define CONATUS_MOVEMENT_WALK 1
/// Through whatever is in the way: onto a seat, off it, or out of another body.
#define CONATUS_MOVEMENT_GLIDE 2
/// At once: it has crossed a portal.
#define CONATUS_MOVEMENT_JUMP 3

/// A body at the start of a frame. Zero is the default of each setting. This struct will not grow.
typedef struct conatus_body_state {
    conatus_agent agent;
    conatus_vec3 position;
    /// How far the animation that was last asked for has got.
    conatus_animation animation;
    conatus_guidance guidance;
    conatus_vec3 next;
    conatus_vec3 end;
    /// The game moves it, as it does the player. Others only keep clear of it.
    conatus_flag is_obstacle;
    /// A talk that waits for the game ends with its animation. Otherwise the game reports it.
    conatus_flag ends_interactions;
    /// In metres; 0.3 by default. Below zero it passes through others.
    float radius;
    /// How near to an object, a seat or a portal the ground must lead; 1.5 metres by default.
    float reach;
    /// The same for a point; 0.5 by default.
    float point_reach;
    /// The seconds that it pushes before it looks for a new way, and then gives up; 2 by default.
    float stuck_after;
    uint32_t padding;
} conatus_body_state;

/// What a body is to do in this frame.
typedef struct conatus_steering {
    conatus_agent agent;
    conatus_movement movement;
    /// Where it should be at the end of the frame.
    conatus_vec3 position;
    /// In metres per second.
    conatus_vec3 velocity;
    /// Which way to turn: level and of length one, or zero to stay as it is.
    conatus_vec3 facing;
    /// The point that the engine is to find the way to, if `has_aim`.
    conatus_vec3 aim;
    conatus_flag has_aim;
    /// The engine should search again, even if the aim is the same.
    conatus_flag is_new_aim;
    /// Play the first name of conatus_agent_get_animation that exists.
    conatus_flag has_new_animation;
    /// The phase waits for the body's `animation`.
    conatus_flag awaits_animation;
    /// The time that the scenario gives the phase has passed.
    conatus_flag is_time_up;
} conatus_steering;

/// An agent or object that has come to need a body, or no longer does.
typedef struct conatus_body_change {
    /// If it needs none, it may have been removed.
    conatus_party thing;
    conatus_flag needs_body;
    uint32_t padding;
} conatus_body_change;

/// Carries out the intents of hosted bodies for one frame. Pass every body, before the tick.
/// Any thread; locks the world.
conatus_status conatus_world_drive(conatus_world world,
                                   double seconds,
                                   const conatus_body_state *bodies,
                                   size_t count);

/// What the last conatus_world_drive found: one entry for each body, in order.
/// Any thread; locks the world.
conatus_status conatus_world_get_steering(conatus_world world,
                                          conatus_steering *steering,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

/// The name of an animation that suits a driven body now. Ask for choice 0, 1 and so on, until one
/// exists in the game. The name is empty after the last: then play `idle`.
/// Any thread; locks the world.
conatus_status conatus_agent_get_animation(conatus_world world,
                                           conatus_agent agent,
                                           uint32_t choice,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

/// Moves an agent aside if it is within another hosted body or a wall, and says where it then is. Call it
/// before putting a new body in the level, since an engine throws apart bodies that overlap.
/// Any thread; locks the world.
conatus_status conatus_agent_make_room(conatus_world world,
                                       conatus_agent agent,
                                       conatus_vec3 *position);

/// Finds what has come to need a body, and what no longer does. Call it every frame.
///
/// A thing needs one while it is in a loaded area, or within an observer's radius. One that you
/// detach while it needs a body is asked for again.
/// Any thread; locks the world.
conatus_status conatus_world_update_bodies(conatus_world world,
                                           const uint32_t *loaded_areas,
                                           size_t loaded_areas_count,
                                           const conatus_observer *observers,
                                           size_t observers_count);

/// What the last conatus_world_update_bodies found.
/// Any thread; locks the world.
conatus_status conatus_world_get_body_changes(conatus_world world,
                                              conatus_body_change *changes,
                                              size_t stride,
                                              size_t capacity,
                                              size_t *count);

// =================================================================================================
// Explanations and menus
//
// These come from the code that chooses, and change nothing. They allocate, so call them for the
// agent that somebody is looking at, not for all.
// =================================================================================================

/// An agent's ranked bids, and why each other action makes none, set out for people.
/// Any thread; locks the world.
conatus_status conatus_agent_explain(conatus_world world,
                                     conatus_agent agent,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *length);

/// One bid for an agent's body.
typedef struct conatus_bid {
    /// The best target for the action.
    conatus_target target;
    conatus_motive motive;
    conatus_id action;
    /// A higher rank wins whatever the activation.
    conatus_rank rank;
    /// It is what the agent is doing.
    conatus_flag current;
    /// The length of the way there.
    float metres;
    /// The product of the factors that follow.
    float activation;
    /// The strongest need's motivation and bonus, or else the score, priority or borrowed urge.
    float urge;
    /// That need's tier.
    float tier;
    /// The gain from serving several needs at once.
    float compromise;
    /// The agent's like or dislike.
    float liking;
    /// The offer's `appeal`.
    float appeal;
    /// Less than 1 where the stock will not do.
    float stock;
    /// `presence` at the target; less than 1, and falling with distance, elsewhere.
    float place;
    /// More than 1 for the current choice.
    float persistence;
    /// Seeded chance.
    float whim;
    /// Game seconds that the agent expects to wait there for a slot.
    float wait;
    uint32_t padding;
} conatus_bid;

/// An agent's bids as it would make them at this moment, the winner first.
/// Any thread; locks the world.
conatus_status conatus_agent_get_bids(conatus_world world,
                                      conatus_agent agent,
                                      conatus_bid *bids,
                                      size_t stride,
                                      size_t capacity,
                                      size_t *count);

/// Why an action cannot be had.
typedef struct conatus_refusal {
    /// The nearest target that was refused, if it got that far.
    conatus_target target;
    conatus_id action;
    conatus_reason reason;
    /// The condition, stock or participant that the reason is about; else empty. It ends with a
    /// zero byte, and a long condition is cut short.
    char detail[CONATUS_SHORT_TEXT_BYTES];
} conatus_refusal;

/// Why the other actions make no bid. Each of them is here, at least once.
/// Any thread; locks the world.
conatus_status conatus_agent_get_refusals(conatus_world world,
                                          conatus_agent agent,
                                          conatus_refusal *refusals,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

/// Something that a target offers an agent.
typedef struct conatus_menu_entry {
    conatus_id action;
    /// The name of the slot that offers it; else CONATUS_NO_ID.
    conatus_id slot;
    /// Why a command to do it would fail now; zero if it would not.
    conatus_reason reason;
    /// As in a conatus_refusal.
    char detail[CONATUS_SHORT_TEXT_BYTES];
} conatus_menu_entry;

/// All that a target offers an agent, for an interaction menu.
///
/// With nothing as the target, what the agent can do on the spot, as with what it carries.
/// Any thread; locks the world.
conatus_status conatus_agent_get_menu(conatus_world world,
                                      conatus_agent agent,
                                      conatus_target target,
                                      conatus_menu_entry *entries,
                                      size_t stride,
                                      size_t capacity,
                                      size_t *count);

// =================================================================================================
// The tally
//
// How agents spend their time, for tuning a scenario. Times are game seconds, summed over agents.
// =================================================================================================

/// Starts, or starts again, counting. The calls below are refused until then.
/// Any thread; locks the world.
conatus_status conatus_world_start_tally(conatus_world world);

/// The totals.
typedef struct conatus_tally {
    /// Time lived.
    double lived;
    /// Time spent travelling.
    double walking;
    /// Time spent at the idle action or with no action; the walk to the idle object is left out.
    double idle;
    /// Walks given up for idling, flight, or another object 2 m or more from the agent.
    uint64_t abandoned_trips;
    /// Returns to the previous choice within 5 s.
    uint64_t reversals;
} conatus_tally;

/// Reads the totals.
/// Any thread; locks the world.
conatus_status conatus_world_get_tally(conatus_world world, conatus_tally *tally, size_t size);

/// Time that a need has spent in its zones.
typedef struct conatus_need_tally {
    /// Time lived by agents that have the need.
    double seconds;
    /// Time in the comfort zone.
    double comfort;
    /// Time in the danger zone.
    double danger;
} conatus_need_tally;

/// One for each need, by its id.
/// Any thread; locks the world.
conatus_status conatus_world_get_need_tallies(conatus_world world,
                                              conatus_need_tally *tallies,
                                              size_t stride,
                                              size_t capacity,
                                              size_t *count);

/// How much an action has been performed.
typedef struct conatus_action_tally {
    /// How often its perform phase began.
    uint64_t started;
    /// Time in its perform phase.
    double seconds;
} conatus_action_tally;

/// One for each action, by its id.
/// Any thread; locks the world.
conatus_status conatus_world_get_action_tallies(conatus_world world,
                                                conatus_action_tally *tallies,
                                                size_t stride,
                                                size_t capacity,
                                                size_t *count);

// =================================================================================================
// Oddities
//
// What is wrong with the agents' lives: who starves, thrashes, is stuck or late, and why. Looking
// for them changes no life, but it allocates and takes time, so it is for development builds.
// =================================================================================================

/// Starts, or starts again, looking for oddities. The calls below are refused until then.
/// Any thread; locks the world.
conatus_status conatus_world_watch_for_oddities(conatus_world world);

/// What is wrong.
typedef uint32_t conatus_oddity_kind;
/// A need stays in its danger zone.
#define CONATUS_ODDITY_KIND_STARVING 1
/// The agent sets out and turns back, again and again.
#define CONATUS_ODDITY_KIND_THRASHING 2
/// The agent keeps failing at an action, or is shut in.
#define CONATUS_ODDITY_KIND_STUCK 3
/// The agent is not where its schedule says.
#define CONATUS_ODDITY_KIND_LATE 4
/// An action ends as soon as it has begun, again and again.
#define CONATUS_ODDITY_KIND_CUT_OFF 5
/// The agent goes round in a loop that achieves nothing.
#define CONATUS_ODDITY_KIND_LOOPING 6
/// An action that is wanted is never begun.
#define CONATUS_ODDITY_KIND_NEVER_DONE 7
/// An agent or a job waits for something that does not come.
#define CONATUS_ODDITY_KIND_WAITING 8

/// All the times that one thing went wrong for one agent.
typedef struct conatus_oddity {
    /// To whom it happens, who may since have been removed. Null where it is the world's.
    conatus_agent agent;
    /// When it first happened, in game seconds since the world began.
    double first;
    /// When it was last seen.
    double last;
    /// The most game seconds that it has lasted at a time. Zero for what has no length.
    double longest;
    conatus_oddity_kind kind;
    /// How many times it has happened.
    uint32_t count;
} conatus_oddity;

/// The oddities found so far: by kind, and then by time.
/// Any thread; locks the world.
conatus_status conatus_world_get_oddities(conatus_world world,
                                          conatus_oddity *oddities,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

/// That list in words, a line for each: who, when, how often, and the cause.
/// Any thread; locks the world.
conatus_status conatus_world_describe_oddities(conatus_world world,
                                               char *buffer,
                                               size_t capacity,
                                               size_t *length);

// =================================================================================================
// Saving, loading and reloading
//
// Saves refer to content by name, so they open against a patched scenario. Wherever a call takes
// `changes`, you own the report that it writes there; pass null if you want none.
// =================================================================================================

/// The whole world as a list of bytes, at any moment. It changes nothing.
///
/// Asking for the size costs as much as saving, so keep a buffer with room to spare. The events that
/// are still waiting are saved too. The tally and any recording are not.
/// Any thread; locks the world.
conatus_status conatus_world_save(conatus_world world,
                                  uint8_t *bytes,
                                  size_t capacity,
                                  size_t *count);

/// Makes a new world from a save. You own it. `options` may be null.
///
/// It accepts the saved handles, keys, ids and open tickets, but none that was issued after the
/// save. The saved seed and layout hold. The events that were waiting wait again, and so does a
/// CONATUS_EVENT_PHASE for each agent that is at an action. A scenario that has little in common
/// with the save's gives CONATUS_BAD_SAVE, unless the option `any_scenario` is set.
/// Any thread.
conatus_status conatus_world_load(conatus_scenario scenario,
                                  const uint8_t *bytes,
                                  size_t count,
                                  const conatus_world_options *options,
                                  conatus_world *world,
                                  conatus_changes *changes);

/// Swaps the scenario under a running world, as if it were saved and loaded.
///
/// Handles and tickets stay good. Ids may change: find them again in conatus_world_get_scenario.
/// Any thread; locks the world.
conatus_status conatus_world_reload(conatus_world world,
                                    conatus_scenario scenario,
                                    conatus_changes *changes);

/// Sets one of the scenario's parameters for this world. Durations are in seconds.
///
/// The world goes on as after a reload with that number changed, at a small part of the cost.
/// The setting is saved, and outlasts a patch unless that changes the same parameter.
/// Any thread; locks the world.
conatus_status conatus_world_set_parameter(conatus_world world, conatus_text path, double value);

/// One agent as a list of bytes, for another world to import. It stays here too.
///
/// It takes its needs, numbers, stocks and groups along; and by key, its links, its beliefs and
/// goals, and what it owns. Its action, commands and knowledge of dangers stay behind.
/// Any thread; locks the world.
conatus_status conatus_agent_export(conatus_world world,
                                    conatus_agent agent,
                                    uint8_t *bytes,
                                    size_t capacity,
                                    size_t *count);

/// Adds an exported agent.
///
/// What goes by key takes effect as soon as that key appears. An agent that was removed from this
/// world, and returns under its key, owns what it owned and is known as it was.
/// Any thread; locks the world.
conatus_status conatus_agent_import(conatus_world world,
                                    const uint8_t *bytes,
                                    size_t count,
                                    conatus_location location,
                                    conatus_agent *agent,
                                    conatus_changes *changes);

/// Sets the option `any_scenario` for the reloads to come.
/// Any thread; locks the world.
conatus_status conatus_world_set_any_scenario(conatus_world world, conatus_flag any_scenario);

// =================================================================================================
// Reports of changes
//
// What a changed scenario did to a loaded or reloaded world, or to an imported agent.
// =================================================================================================

/// What became of something.
typedef uint32_t conatus_change_kind;
/// The scenario has no place for it any more.
#define CONATUS_CHANGE_DROPPED 1
/// The save knew nothing of it, so it starts as the scenario says.
#define CONATUS_CHANGE_DEFAULTED 2
/// It was found under a `was` name.
#define CONATUS_CHANGE_RENAMED 3
/// The scenario newly places it.
#define CONATUS_CHANGE_PLACED 4
/// It stands somewhere else now.
#define CONATUS_CHANGE_MOVED 5
/// The layout gives it other properties or another owner.
#define CONATUS_CHANGE_RETUNED 6

/// One line of a report.
typedef struct conatus_change {
    /// How many times this happened.
    uint64_t count;
    conatus_change_kind kind;
    uint32_t padding;
} conatus_change;

/// The lines of a report; none if the scenario is the same.
/// Any thread.
conatus_status conatus_changes_list(conatus_changes changes,
                                    struct conatus_change *items,
                                    size_t stride,
                                    size_t capacity,
                                    size_t *count);

/// What one line is about, in words.
/// Any thread.
conatus_status conatus_changes_get_subject(conatus_changes changes,
                                           size_t index,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

/// One whole line, for a log.
/// Any thread.
conatus_status conatus_changes_get_text(conatus_changes changes,
                                        size_t index,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length);

/// Gives up a report.
/// Any thread.
conatus_status conatus_changes_destroy(conatus_changes changes);

// =================================================================================================
// Recording and replay
//
// A recording holds the scenario, a save and every call that changed the world since. Attach one
// to a bug report: it plays the same on any machine.
// =================================================================================================

/// Starts to record, from this moment. An earlier recording is dropped.
///
/// The state is hashed every `hash_every` beats. With 1, a replay can name the very beat at which
/// it goes astray; hash a large world less often, since that reads all of it.
/// Any thread; locks the world.
conatus_status conatus_world_start_recording(conatus_world world, uint64_t hash_every);

/// All that has been recorded so far, as a list of bytes. Recording goes on.
/// Any thread; locks the world.
conatus_status conatus_world_get_recording(conatus_world world,
                                           uint8_t *bytes,
                                           size_t capacity,
                                           size_t *count);

/// Stops recording, and drops what was recorded.
/// Any thread; locks the world.
conatus_status conatus_world_stop_recording(conatus_world world);

/// Opens a recording at its start, as a world with handles of its own. You own it.
///
/// You can read it, save it and take its events. Calls that would change it are refused.
/// Any thread.
conatus_status conatus_replay_open(const uint8_t *bytes, size_t count, conatus_world *world);

/// How far a replay has got.
typedef uint32_t conatus_replay_state;
/// There is more to play.
#define CONATUS_REPLAY_PLAYING 1
/// All was played, and every hash matched.
#define CONATUS_REPLAY_FINISHED 2
/// It is not as it was recorded. That is no fault if another version made the recording, and such
/// a one is first played to its end.
#define CONATUS_REPLAY_DIVERGED 3

/// Plays up to `beats` beats, with the calls that came before, between and right after them.
///
/// `beat` is how far it has got or, once it has diverged, the first beat that was found to differ.
/// Any thread; locks the world.
conatus_status conatus_replay_advance(conatus_world world,
                                      uint64_t beats,
                                      conatus_replay_state *state,
                                      uint64_t *beat);

/// The version of Conatus that made the recording; empty if it is this one.
/// Any thread; locks the world.
conatus_status conatus_replay_get_other_version(conatus_world world,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length);

// =================================================================================================
// Shorthands
//
// These are compiled into your program. A binding calls the functions that they stand for.
// =================================================================================================

/// A zero-terminated string as text. It is not copied.
static inline conatus_text conatus_text_of(const char *string) {
    conatus_text text = {string, string ? strlen(string) : 0};
    return text;
}

/// conatus_agents_set_positions_strided, for a plain array.
static inline conatus_status conatus_agents_set_positions(conatus_world world,
                                                          const conatus_agent *agents,
                                                          const conatus_vec3 *positions,
                                                          size_t count) {
    return conatus_agents_set_positions_strided(world, agents, positions, sizeof *positions, count);
}

/// conatus_agents_get_intents_strided, with this header's struct.
static inline conatus_status conatus_agents_get_intents(conatus_world world,
                                                        const conatus_agent *agents,
                                                        conatus_intent *intents,
                                                        size_t count) {
    return conatus_agents_get_intents_strided(world, agents, intents, sizeof *intents, count);
}

/// conatus_world_take_events_strided, with this header's struct.
static inline conatus_status conatus_world_take_events(conatus_world world,
                                                       conatus_event *events,
                                                       size_t capacity,
                                                       size_t *count) {
    return conatus_world_take_events_strided(world, events, sizeof *events, capacity, count);
}

#ifdef __cplusplus
}
#endif

#endif
