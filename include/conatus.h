// Conatus gives game characters a life of their own. This header is the reference for its C API.
// It is generated from src/ffi by `cargo xtask header`: edit it there.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// GETTING STARTED
//
// A scenario is TOML text that defines needs, actions, objects and characters. A world is one
// running simulation of a scenario, and an agent is one NPC in it. Your game is called the host.
// It draws the world, and can move the agents' bodies itself or leave that to Conatus.
//
// Load a scenario with conatus_scenario_load, and create a world with conatus_world_create. Then,
// in each frame:
//
//     conatus_agents_set_positions(world, agents, positions, count);  // what the game moved
//     conatus_agent_report(world, agent, ticket, CONATUS_DONE);       // arrived, animation over
//     conatus_world_tick(world, seconds);
//     conatus_world_take_events(world, events, capacity, &taken);     // what changed
//     conatus_agents_get_intents(world, agents, intents, count);      // what each is doing now
//
// The first two calls are needed only for bodies that your game moves. For a first game, read the
// sections "Scenarios", "Worlds and time", "Agents", "Intents and reports" and "Events". The
// examples in this header leave out the checks of the status.
//
// ERRORS
//
// A function returns a status, and writes its results through the pointers that you pass. If the
// status is not CONATUS_OK, the call was refused, and conatus_error_message says why. A refused
// call changes nothing and writes no result, except for the size that a short buffer needs.
//
// HANDLES AND OWNERSHIP
//
// You refer to scenarios, worlds and the things in them by 64-bit handles. Zero is the null handle.
// Every call checks its handles, so one to a removed agent gives an error and never a crash.
//
// Where a comment says that you own something, free it with its _destroy function. Everything else
// belongs to its world, and goes when the world is destroyed.
//
// Conatus uses the memory that you pass only during the call. That memory must be as large as you
// say, and memory that receives a result must not overlap any other argument.
//
// THREADS
//
// Any thread may make any call at any time. A call on a world locks that world until it returns,
// and different worlds can run in parallel. Conatus starts no thread unless the option `threads`
// asks for some. It reads no file, prints nothing unless it panics, and calls none of your code
// except a job system or an allocator that you give it.
//
// UNITS
//
// Distances are in metres, and any axis may point up. There are two kinds of time. Host seconds are
// what you pass to conatus_world_tick. Game seconds are host seconds times the scenario's
// clock.speed: at a speed of 60, one host second is one game minute.
//
// LISTS
//
// To get a list, pass an array, its `capacity` in items, and a pointer to `count`, which receives
// the number of items. If they do not fit, the status is CONATUS_SHORT_BUFFER and only `count` is
// written. To ask for the count alone, pass a null array and a capacity of zero.
//
// TEXT
//
// All text is UTF-8. You pass it as a conatus_text, which conatus_text_of makes from a C string.
// To get text, pass a `buffer`, its `capacity` in bytes, and a pointer to `length`, which may be
// null. The text is followed by a zero byte that `length` does not count, so the capacity must be
// greater than the length. If it is not, the status is CONATUS_SHORT_BUFFER, as for a list.
//
// COMPATIBILITY BETWEEN RELEASES
//
// Later releases add constants, and add fields to the ends of option structs, of conatus_body_state
// and of the structs that calls write. Your program keeps working with them if it does these three
// things:
//
//   - It ignores constants that it does not know, such as new kinds of event.
//   - It passes the struct's sizeof wherever a call takes a `size` or a `stride`.
//   - It fills an option struct with its _default function before it sets any field.
//
// No field ever moves, and padding stays padding. A struct that is a field of another, or that is
// passed by value, never grows.
//
// If the library is newer than your header, the options that your header lacks take their defaults,
// and you get the results that your header has. If the library is older, _default sets the options
// that the library lacks to zero, a call that sets one of them is refused, and the results that the
// library lacks are left unwritten.

#ifndef CONATUS_H
#define CONATUS_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

// =================================================================================================
// Version and status codes
//
// Every function but conatus_version returns a conatus_status. Anything other than CONATUS_OK
// means that the call was refused, and conatus_error_message says why.
// =================================================================================================

/// The release that this header describes, as major * 1000000 + minor * 1000 + patch.
#define CONATUS_VERSION 2000

/// Returns the CONATUS_VERSION of the library that is loaded. Check it at start-up, and refuse
/// a library whose version is lower than your header's, since it may lack functions.
/// Any thread.
uint32_t conatus_version(void);

/// Says whether a call succeeded and, if it did not, what kind of error it met.
typedef uint32_t conatus_status;
/// The call succeeded.
#define CONATUS_OK 0
/// An argument is null, out of range, not finite or not UTF-8, or does not suit the thing that
/// the call is about.
#define CONATUS_INVALID_ARGUMENT 1
/// A handle is null, is of the wrong sort, comes from another world, or refers to something
/// that has been removed or destroyed.
#define CONATUS_STALE_HANDLE 2
/// The report came late or twice: the agent has moved on from that ticket. The report was
/// ignored, and you can ignore this status.
#define CONATUS_STALE_TICKET 3
/// Nothing has that name or id.
#define CONATUS_NOT_FOUND 4
/// The scenario has errors. The error message lists them all.
#define CONATUS_BAD_SCENARIO 5
/// The call would exceed one of the library's limits. The error message says which.
#define CONATUS_LIMIT 6
/// The bytes are not a save or a recording that this release can open.
#define CONATUS_BAD_SAVE 7
/// The result does not fit in your buffer. Only the count or length that it needs was written.
#define CONATUS_SHORT_BUFFER 8
/// Conatus met a bug of its own, which Rust also prints to stderr. The world of that call is
/// disabled: every later call on it gives this status, and it can only be destroyed. Other
/// worlds are unharmed.
#define CONATUS_PANIC 9
/// The job system or the allocator cannot be replaced, because it is in use.
#define CONATUS_BUSY 10
/// This build of the library lacks a feature that the call needs. The error message names it.
#define CONATUS_UNSUPPORTED 11

// =================================================================================================
// Error messages
//
// Each thread has its own message, so read it on the thread that made the refused call.
// =================================================================================================

/// Gets the reason why the calling thread's last refused call was refused. The text is empty if
/// no call has been refused.
///
/// A call that succeeds does not clear the message. This call never changes it, so you can ask
/// again with a larger buffer.
/// Any thread.
conatus_status conatus_error_message(char *buffer, size_t capacity, size_t *length);

// =================================================================================================
// Memory: a custom allocator, and heap usage
//
// These calls need a library that was built with the Cargo feature `allocator`, as every released
// one is. In any other build they return CONATUS_UNSUPPORTED.
// =================================================================================================

/// Your allocation function. It returns `size` bytes at an address that is a multiple of
/// `alignment`. The size is never zero, and the alignment is a power of two. Returning null
/// ends the process, as running out of memory does.
typedef void *(*conatus_allocate)(void *user, size_t size, size_t alignment);

/// Your deallocation function. It is given a block, and the size and alignment that the block
/// was allocated with.
typedef void (*conatus_deallocate)(void *user, void *block, size_t size, size_t alignment);

/// Makes Conatus take all its heap memory from your functions, for every world and scenario.
/// `user` is passed to both.
///
/// Call this first: only conatus_version and conatus_get_heap_bytes may come before it. Once
/// Conatus has allocated, it keeps the allocator that it has, and a call with any other gives
/// CONATUS_BUSY.
///
/// Your functions are called on every thread that runs Conatus, several at once, and must not
/// call Conatus. They must keep working until the library is unloaded and every thread that
/// called it has ended.
/// Any thread.
conatus_status conatus_set_allocator(conatus_allocate allocate,
                                     conatus_deallocate deallocate,
                                     void *user);

/// Gets the bytes of heap that the whole library holds, whether or not you have set an
/// allocator.
///
/// The allocator's own overhead for each block is not counted. The call is cheap enough for
/// every frame.
/// Any thread.
conatus_status conatus_get_heap_bytes(uint64_t *bytes);

// =================================================================================================
// Basic types: handles, ids, text and places
//
// A handle refers to one thing that exists, such as the agent Keith. An id stands for a name in
// the scenario, such as the need "hunger".
// =================================================================================================

/// Refers to one thing, of any sort. Zero is null. A handle carries its sort, so passing an
/// object where an agent is wanted is an error that the library catches.
///
/// A handle to something in a world goes stale when that thing is removed. It stays valid in
/// every world that is loaded from that world's saves, so you can store it in your own save
/// game.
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

/// A handle to an agent, an object or a group: anything that can hold stocks, own objects or be
/// the end of a link.
typedef conatus_handle conatus_party;

/// A name in a scenario, as a number. Get one from conatus_scenario_find. Ids count from zero
/// in each category, in the order of definition, so a patch of the scenario can change them.
typedef uint32_t conatus_id;
/// The value of an id that is absent, such as the action of an agent that is doing nothing.
#define CONATUS_NO_ID 4294967295

/// A boolean. Zero is false, and any other value is true. Conatus writes 0 or 1.
typedef uint32_t conatus_flag;

/// A UTF-8 string with its length, which needs no zero byte after it.
typedef struct conatus_text {
    /// The first byte. It may be null if the length is zero.
    const char *data;
    /// The length in bytes.
    size_t length;
} conatus_text;

/// A position in metres, or a direction. A 2D game leaves `z` at zero.
typedef struct conatus_vec3 {
    float x;
    float y;
    float z;
} conatus_vec3;

/// A rotation, as a quaternion. Conatus normalises it. The identity is {0, 0, 0, 1}.
typedef struct conatus_rotation {
    float x;
    float y;
    float z;
    float w;
} conatus_rotation;

/// A position in an area. An area is a floor, an interior or a map cell.
typedef struct conatus_location {
    /// The area's id. Zero is the first area, and the only one of a scenario that names none.
    conatus_id area;
    /// The position within the area, in metres.
    struct conatus_vec3 position;
} conatus_location;

/// What an action is aimed at: a thing, a point or, if every field is zero, nothing. Set either
/// `handle` or `is_point`, but not both.
typedef struct conatus_target {
    /// An object, an agent or a danger. Null if the target is a point or nothing.
    conatus_handle handle;
    /// The point, if `is_point` is set.
    struct conatus_location point;
    /// Whether the target is `point`.
    conatus_flag is_point;
    uint32_t padding;
} conatus_target;

/// Your game's own 128-bit identifier for an agent or an object, such as a GUID. It must be
/// unique within a world. Unlike a handle, it can name the same thing in several levels and
/// worlds.
typedef struct conatus_key {
    uint64_t high;
    uint64_t low;
} conatus_key;

/// The size of the text arrays inside structs. It holds the longest name and a zero byte, and
/// is rounded up so that the structs need no padding.
#define CONATUS_SHORT_TEXT_BYTES 264

// =================================================================================================
// Enumerations
//
// These values never change between releases. A value that you pass is checked, and an unknown one
// is refused. conatus_vocabulary_get_word turns a value into English for a log.
// =================================================================================================

/// The part of an action that an agent is in. The phases come in this order, and any that has
/// no length is left out.
typedef uint32_t conatus_phase;
/// The agent is walking to where the action happens.
#define CONATUS_PHASE_TRAVEL 1
/// The agent is getting into place, as by sitting down. This is also the phase of crossing a
/// portal, and of a step at a participant, such as taking food from the fridge.
#define CONATUS_PHASE_ENTER 2
/// The agent is doing the action. Its needs fall only in this phase.
#define CONATUS_PHASE_PERFORM 3
/// The agent is getting out of place, as by standing up.
#define CONATUS_PHASE_EXIT 4

/// How an action, a command, an order, a job, a goal or a gathering ended.
typedef uint32_t conatus_outcome;
/// It was completed.
#define CONATUS_DONE 1
/// It was broken off before it was complete.
#define CONATUS_INTERRUPTED 2
/// It could not be carried out.
#define CONATUS_FAILED 3

/// The priority class of a bid. A bid of higher rank always wins, and activations are compared
/// only within a rank.
typedef uint32_t conatus_rank;
/// The idle action, which is done when nothing else bids.
#define CONATUS_RANK_IDLE 10
/// Everyday life: needs, scores, jobs, roles and plans, which compete on one scale.
#define CONATUS_RANK_NORMAL 20
/// An order that the agent has accepted from another.
#define CONATUS_RANK_ORDER 30
/// A need that has risen into its danger zone.
#define CONATUS_RANK_CRITICAL 40
/// A command from the game.
#define CONATUS_RANK_COMMAND 50
/// A response to a danger, such as fleeing.
#define CONATUS_RANK_DANGER 60
/// A command from the game that overrides danger.
#define CONATUS_RANK_OVERRIDE 70

/// Says who moves an agent: Conatus or the game.
typedef uint32_t conatus_body;
/// Conatus moves the agent and times its phases. The game need do nothing.
#define CONATUS_BODY_SIMULATED 0
/// The game moves the agent, and reports when it has arrived or finished an animation.
#define CONATUS_BODY_HOSTED 1

/// An agent's level of detail (LOD). A lower level reacts later and costs less.
typedef uint32_t conatus_detail;
/// The agent reacts within the scenario's `decide_every`, several times a second by default.
#define CONATUS_DETAIL_NEAR 0
/// The agent reacts within the scenario's `recheck_every`, a few seconds by default.
#define CONATUS_DETAIL_FAR 1
/// The agent is simulated in long stretches, takes no seat and seeks no company. This is for
/// the bulk of a large town, and only for a simulated body.
#define CONATUS_DETAIL_DISTANT 2

/// Why an action made no bid, or ended early. A field of this type is zero if there is no
/// reason.
typedef uint32_t conatus_reason;
/// Another bid won.
#define CONATUS_REASON_OUTBID 1
/// The game cancelled the command or the job.
#define CONATUS_REASON_CANCELLED 2
/// The game took the agent's body, with conatus_agent_set_taken.
#define CONATUS_REASON_BODY_TAKEN 3
/// The agent was removed.
#define CONATUS_REASON_AGENT_REMOVED 4
/// The target, a participant or a party to an exchange of goods no longer exists.
#define CONATUS_REASON_TARGET_GONE 5
/// The game disabled the target.
#define CONATUS_REASON_DISABLED 6
/// Every slot that offers the action is taken.
#define CONATUS_REASON_OCCUPIED 7
/// The target, or another party, has too little of a stock.
#define CONATUS_REASON_OUT_OF_STOCK 8
/// A `when` condition does not hold.
#define CONATUS_REASON_CONDITION 9
/// The action was done too recently, and its cooldown is not over.
#define CONATUS_REASON_COOLDOWN 10
/// The game forbade the action, with conatus_agent_set_forbidden.
#define CONATUS_REASON_FORBIDDEN 11
/// The target's owner does not let the agent use it.
#define CONATUS_REASON_NOT_PERMITTED 12
/// The agent has neither seen nor heard of the target.
#define CONATUS_REASON_UNKNOWN 13
/// The action failed at this target recently, so the agent avoids the target for a while.
#define CONATUS_REASON_SHUNNED 14
/// The target is within a danger that the agent knows of.
#define CONATUS_REASON_NEAR_DANGER 15
/// No route leads to the target.
#define CONATUS_REASON_UNREACHABLE 16
/// The hosted body is stuck: it got no nearer to its destination.
#define CONATUS_REASON_NO_PROGRESS 17
/// The agent lacks the goods that the action costs.
#define CONATUS_REASON_CANNOT_AFFORD 18
/// A party has no room for the goods that it would get.
#define CONATUS_REASON_NO_ROOM 19
/// No object can serve as one of the action's participants.
#define CONATUS_REASON_NO_PARTICIPANT 20
/// Nothing in the world offers the action.
#define CONATUS_REASON_NO_SOURCE 21
/// The needs that the action satisfies are too weak: they are below its threshold.
#define CONATUS_REASON_BELOW_THRESHOLD 22
/// The action is a compromise between several needs, and one of them is below the compromise
/// threshold.
#define CONATUS_REASON_MEMBER_UNWANTED 23
/// The action's `score` is zero or less.
#define CONATUS_REASON_NO_SCORE 24
/// The action satisfies none of the agent's needs and has no score, and nothing else asks for
/// it.
#define CONATUS_REASON_NO_MOTIVE 25
/// The character's `actions` or `never` rule the action out.
#define CONATUS_REASON_NOT_IN_CHARACTER 26
/// A change to the scenario took away the action, or something that it used.
#define CONATUS_REASON_CONTENT_CHANGED 27
/// The game reported that it could not carry the action out.
#define CONATUS_REASON_HOST_FAILED 28
/// The action's node in the role's map is not active.
#define CONATUS_REASON_INHIBITED 29
/// The target is outside the place where the agent's schedule or role keeps it.
#define CONATUS_REASON_ELSEWHERE 30
/// The agent no longer has the role that began the action.
#define CONATUS_REASON_ROLE_DROPPED 31
/// The agent's schedule moved on to its next line.
#define CONATUS_REASON_SCHEDULE_TURNED 32
/// The agent's roles do not leave it free to socialise.
#define CONATUS_REASON_NOT_SOCIABLE 33
/// No agent nearby is free and willing to join in.
#define CONATUS_REASON_NO_COMPANY 34
/// The agent picked another interaction.
#define CONATUS_REASON_NOT_PICKED 35
/// The other agent has something else to do.
#define CONATUS_REASON_BUSY 36
/// The interaction's `accepted_when` does not hold.
#define CONATUS_REASON_REFUSED 37
/// The other agent in the interaction was called away.
#define CONATUS_REASON_PARTNER_LEFT 38
/// The agent gave its place to another agent that needed it much more.
#define CONATUS_REASON_MADE_WAY 39
/// An earlier plan, or the action under way, comes first.
#define CONATUS_REASON_WAITING 40
/// The agent no longer has the goal that the plan serves.
#define CONATUS_REASON_GOAL_GONE 41
/// Too many plans fired, or were matched, in one decision.
#define CONATUS_REASON_RUNAWAY 42
/// A plan's conditions took too many steps to match, or hold in too many ways.
#define CONATUS_REASON_TOO_MANY_MATCHES 43
/// There is no room for another belief, goal, fact or message.
#define CONATUS_REASON_FULL 44
/// No method of the action's task can be used, or all of them have failed.
#define CONATUS_REASON_NO_METHOD 45
/// 256 methods have fired, and the task is still not done.
#define CONATUS_REASON_ENDLESS 46
/// The place, or the way there or back, would close before the agent had finished.
#define CONATUS_REASON_CLOSING 47
/// There is not enough time for the action before the schedule's next line, or in a break from
/// the present line.
#define CONATUS_REASON_APPOINTMENT 48
/// An effect would have made more things of the target's kind than its `limit` allows.
#define CONATUS_REASON_TOO_MANY 49
/// The agent has work to do of a kind for which its priority is higher, or its priority for
/// this kind is 0.
#define CONATUS_REASON_OTHER_WORK 50
/// Another agent, which can do the job far sooner, came free before the job was begun.
#define CONATUS_REASON_HANDED_OVER 51
/// None of the goods to be carried is both in stock at the source and has room at the
/// destination.
#define CONATUS_REASON_NOTHING_TO_MOVE 52
/// The agent's priority for the action's kind of work is zero.
#define CONATUS_REASON_NOT_ITS_WORK 53
/// The agent waited for staff to serve it, and gave up.
#define CONATUS_REASON_NOBODY_CAME 54
/// The agent had stayed on only to finish serving others, and has done so.
#define CONATUS_REASON_FINISHED 55
/// Another agent's plan has claimed the fact.
#define CONATUS_REASON_CLAIMED 56
/// A part of the gathering could not be filled, or its members did not come.
#define CONATUS_REASON_TOO_FEW 57
/// The gathering's place was taken, or gone, for longer than the gathering would wait.
#define CONATUS_REASON_NO_PLACE 58
/// A stage of the gathering did not reach its end in time.
#define CONATUS_REASON_TIMED_OUT 59
/// The agent's gathering went on to another stage, ended, or released the agent.
#define CONATUS_REASON_MOVED_ON 60
/// The agent no longer sees the agent at which the action was aimed.
#define CONATUS_REASON_LOST_SIGHT 61
/// A person does not go out for a pastime in the night, or the moment that it opens.
#define CONATUS_REASON_WRONG_HOUR 62

/// How much one agent trusts another. The higher it is, the likelier the agent is to believe
/// what the other says and to obey its orders.
typedef uint32_t conatus_trust;
/// The agent does not trust the other at all.
#define CONATUS_TRUST_NONE 0
/// The agent hardly trusts the other.
#define CONATUS_TRUST_VERY_LOW 1
/// The agent trusts the other a little.
#define CONATUS_TRUST_LOW 2
/// The trust that a stranger gets, unless the scenario says otherwise.
#define CONATUS_TRUST_MEDIUM 3
/// The agent trusts the other more than a stranger.
#define CONATUS_TRUST_FAIR 4
/// The agent trusts the other a great deal.
#define CONATUS_TRUST_HIGH 5
/// The agent almost always trusts the other.
#define CONATUS_TRUST_VERY_HIGH 6
/// The agent trusts the other without question.
#define CONATUS_TRUST_BLIND 7

/// How aware an agent is of another that it watches for, as a guard is of an intruder.
typedef uint32_t conatus_awareness;
/// The agent has noticed nothing, or has given up.
#define CONATUS_AWARENESS_UNAWARE 1
/// The agent has seen or heard something, but is not sure.
#define CONATUS_AWARENESS_SUSPICIOUS 2
/// The agent knows that the other is about, but does not see it.
#define CONATUS_AWARENESS_SEARCHING 3
/// The agent sees the other.
#define CONATUS_AWARENESS_SEEING 4

/// What an agent's answer is about. In the scenario, a line whose `on` is this kind's word can
/// put the answer into words.
typedef uint32_t conatus_answer_kind;
/// The agent has nothing to say.
#define CONATUS_ANSWER_KIND_UNKNOWN 1
/// What the agent is doing, and why.
#define CONATUS_ANSWER_KIND_DOING 2
/// Where the agent was at a given time.
#define CONATUS_ANSWER_KIND_WHEREABOUTS 3
/// Where the agent was going at a given time.
#define CONATUS_ANSWER_KIND_ON_THE_WAY 4
/// Something that the agent remembers happening.
#define CONATUS_ANSWER_KIND_MEMORY 5
/// Where the agent last saw another that it watches for.
#define CONATUS_ANSWER_KIND_SIGHTING 6
/// Who told the agent a fact.
#define CONATUS_ANSWER_KIND_SOURCE 7
/// Where something can be found.
#define CONATUS_ANSWER_KIND_WAY 8

/// Says what a name in a scenario is the name of. Each category has its own ids.
typedef uint32_t conatus_category;
/// A need, such as hunger.
#define CONATUS_CATEGORY_NEED 0
/// An action, such as eating.
#define CONATUS_CATEGORY_ACTION 1
/// A kind of object, such as a bed.
#define CONATUS_CATEGORY_OBJECT_KIND 2
/// A kind of agent, such as a guard.
#define CONATUS_CATEGORY_CHARACTER 3
/// A kind of danger, such as a fire.
#define CONATUS_CATEGORY_DANGER_KIND 4
/// A trait or sensor value of each agent, or a number that the whole world shares.
#define CONATUS_CATEGORY_NUMBER 5
/// A good that objects, agents and groups hold an amount of, such as bread or coins.
#define CONATUS_CATEGORY_STOCK 6
/// A number that belongs to a single object.
#define CONATUS_CATEGORY_PROPERTY 7
/// A floor, an interior or a map cell. The default area is the first.
#define CONATUS_CATEGORY_AREA 8
/// A named part of an area.
#define CONATUS_CATEGORY_ZONE 9
/// A kind of portal, such as a door or a staircase.
#define CONATUS_CATEGORY_PORTAL_KIND 10
/// A group of agents, such as a household, a faction or a shop's staff.
#define CONATUS_CATEGORY_GROUP 11
/// A named reference from an agent to something, such as its home.
#define CONATUS_CATEGORY_LINK 12
/// A label on a kind of object or agent.
#define CONATUS_CATEGORY_TAG 13
/// The name of a slot, such as the cashier's.
#define CONATUS_CATEGORY_SLOT 14
/// An animation that the game plays on the way to an action, such as opening a door.
#define CONATUS_CATEGORY_STEP 15
/// A timetable that says where to be and which role to take, through the week.
#define CONATUS_CATEGORY_SCHEDULE 16
/// A way of behaving that an agent takes on for a time, such as being a waiter.
#define CONATUS_CATEGORY_ROLE 17
/// An emotion or a mood.
#define CONATUS_CATEGORY_EMOTION 18
/// Something that one agent feels for another, such as liking.
#define CONATUS_CATEGORY_RELATIONSHIP 19
/// A sentence, perhaps with blanks, that can be true, believed or wanted.
#define CONATUS_CATEGORY_FACT 20
/// A name that can fill a blank of a fact.
#define CONATUS_CATEGORY_WORD 21
/// A rule that says what an agent does when its conditions hold.
#define CONATUS_CATEGORY_PLAN 22
/// A set of plans that a character or a role has.
#define CONATUS_CATEGORY_FAMILY 23
/// An event of the scenario, which happens at a time, on a condition, or when it is sent.
#define CONATUS_CATEGORY_EVENT 24
/// Something to achieve on the way to an action, such as getting a door open.
#define CONATUS_CATEGORY_TASK 25
/// One way to do a task.
#define CONATUS_CATEGORY_METHOD 26
/// A set of states and moves, in which a sequence of moves is learnt.
#define CONATUS_CATEGORY_POLICY 27
/// A response curve, which formulas call by its name.
#define CONATUS_CATEGORY_CURVE 28
/// Something that several agents do together, such as a dinner or a wedding.
#define CONATUS_CATEGORY_GATHERING_KIND 29
/// A part in a gathering, such as the bride's.
#define CONATUS_CATEGORY_PART 30
/// A stage of a gathering, such as the vows.
#define CONATUS_CATEGORY_STAGE 31
/// A line of dialogue, with one or more wordings.
#define CONATUS_CATEGORY_LINE 32
/// The occasion for a line of dialogue: a kind of answer, or the name of a bark.
#define CONATUS_CATEGORY_PROMPT 33

/// Names one of the enumerations above, for conatus_vocabulary_get_word.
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

/// Gets the English for a constant, for logs and debuggers. For example, CONATUS_PHASE_TRAVEL
/// gives "travel", and CONATUS_REASON_OCCUPIED gives "every slot is taken".
/// Any thread.
conatus_status conatus_vocabulary_get_word(conatus_vocabulary vocabulary,
                                           uint32_t constant,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

// =================================================================================================
// Scenarios
//
// A scenario is the TOML text that defines needs, actions, objects and characters, after it has
// been loaded and checked. It never changes, so any number of worlds and threads can share it.
//
// Calls take ids, not names. Look each name up once after loading, and keep its id. The same text
// gives the same ids on every machine.
//
// ```c
// conatus_source source = {conatus_text_of("home.conatus.toml"), conatus_text_of(toml)};
// conatus_scenario scenario;
// conatus_scenario_load(&source, 1, &scenario);
// conatus_id hunger;
// conatus_scenario_find(scenario, CONATUS_CATEGORY_NEED, conatus_text_of("hunger"), &hunger);
// ```
// =================================================================================================

/// One file of a scenario. Conatus reads no files itself, so you read the file and pass its
/// text.
typedef struct conatus_source {
    /// The name that error messages use for the file, such as its path.
    conatus_text name;
    /// The file's contents, in TOML.
    conatus_text text;
} conatus_source;

/// Loads a scenario from `count` files. Later files may override earlier ones, as a mod or a
/// patch does. The text is copied.
///
/// You own the scenario, and free it with conatus_scenario_destroy. If the text has errors, the
/// status is CONATUS_BAD_SCENARIO and the error message lists them all.
/// Any thread.
conatus_status conatus_scenario_load(const struct conatus_source *sources,
                                     size_t count,
                                     conatus_scenario *scenario);

/// Destroys your handle to a scenario. Worlds that were made from it keep working.
/// Any thread.
conatus_status conatus_scenario_destroy(conatus_scenario scenario);

/// Gets the scenario's name, which reports use as their title.
/// Any thread.
conatus_status conatus_scenario_get_name(conatus_scenario scenario,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/// Gets a hash of the scenario's content, to check that two machines have the same. Comments,
/// spacing, the choice of units and file names do not affect it.
/// Any thread.
conatus_status conatus_scenario_get_content_hash(conatus_scenario scenario, uint64_t *hash);

/// Gets the id of a name, such as the need "hunger". If there is no such name, the status is
/// CONATUS_NOT_FOUND and the error message suggests the nearest match.
/// Any thread.
conatus_status conatus_scenario_find(conatus_scenario scenario,
                                     conatus_category category,
                                     conatus_text name,
                                     conatus_id *id);

/// Gets the id of a name that was stored in a save or a level. Unlike conatus_scenario_find, it
/// also accepts a former name that the scenario lists under `was`.
/// Any thread.
conatus_status conatus_scenario_find_saved(conatus_scenario scenario,
                                           conatus_category category,
                                           conatus_text name,
                                           conatus_id *id);

/// Gets the number of names in a category. Their ids run from zero to one less than that.
/// Any thread.
conatus_status conatus_scenario_count_names(conatus_scenario scenario,
                                            conatus_category category,
                                            size_t *count);

/// Gets the name that an id stands for. A name has at most 256 bytes.
/// Any thread.
conatus_status conatus_scenario_get_name_of(conatus_scenario scenario,
                                            conatus_category category,
                                            conatus_id id,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *length);

/// Gets the `game` table of a definition, as TOML. That table holds your game's own data, such
/// as the path of a model. The text is empty if the definition has none.
/// Any thread.
conatus_status conatus_scenario_get_game_data(conatus_scenario scenario,
                                              conatus_category category,
                                              conatus_id id,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *length);

/// Gets the `game` table of the object or agent that the scenario places or spawns under a
/// name, as TOML. The text is empty if there is none.
/// Any thread.
conatus_status conatus_scenario_get_placed_game_data(conatus_scenario scenario,
                                                     conatus_text name,
                                                     char *buffer,
                                                     size_t capacity,
                                                     size_t *length);

/// Gets whether an action is `flee` or `go_to`, and was added by Conatus because the scenario
/// does not define it.
/// Any thread.
conatus_status conatus_scenario_is_built_in(conatus_scenario scenario,
                                            conatus_id action,
                                            conatus_flag *built_in);

/// Gets the number of files in the scenario, including any that holds tuned parameters. Loading
/// those files gives the same scenario again.
/// Any thread.
conatus_status conatus_scenario_count_sources(conatus_scenario scenario, size_t *count);

/// Gets the name of one of the scenario's files. `index` counts from zero.
/// Any thread.
conatus_status conatus_scenario_get_source_name(conatus_scenario scenario,
                                                size_t index,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length);

/// Gets the text of one of the scenario's files. `index` counts from zero.
/// Any thread.
conatus_status conatus_scenario_get_source_text(conatus_scenario scenario,
                                                size_t index,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length);

// =================================================================================================
// Tunable parameters
//
// Every number and duration in a scenario is a parameter, and has a path such as
// "needs.hunger.fills_in". Use these calls to build a tuning panel. To change a parameter in a
// running world, call conatus_world_set_parameter.
// =================================================================================================

/// Gets the number of parameters, including those that the scenario leaves at their defaults.
/// Any thread.
conatus_status conatus_scenario_count_parameters(conatus_scenario scenario, size_t *count);

/// Gets the path of a parameter, such as "needs.hunger.fills_in". `index` counts from zero.
/// Any thread.
conatus_status conatus_scenario_get_parameter_path(conatus_scenario scenario,
                                                   size_t index,
                                                   char *buffer,
                                                   size_t capacity,
                                                   size_t *length);

/// Gets the value of a parameter. A duration is in seconds, and "never" is infinity.
/// Any thread.
conatus_status conatus_scenario_get_parameter(conatus_scenario scenario,
                                              conatus_text path,
                                              double *value);

/// Makes a copy of a scenario with one parameter changed. Every id stays the same. You own the
/// copy.
/// Any thread.
conatus_status conatus_scenario_with_parameter(conatus_scenario scenario,
                                               conatus_text path,
                                               double value,
                                               conatus_scenario *tuned);

/// Converts a duration as a scenario writes it, such as "1h 30m", into seconds.
/// Any thread.
conatus_status conatus_parse_duration(conatus_text text, double *seconds);

// =================================================================================================
// Errors and warnings in a scenario
//
// These calls are for an editor or an importer that shows each problem at its line and column. A
// game that only logs errors does not need them: the error message of a failed load lists them
// all.
// =================================================================================================

/// A list of errors or warnings, in the order of their positions in the text.
typedef conatus_handle conatus_diagnostics;

/// The severity and position of one error or warning.
typedef struct conatus_diagnostic {
    /// True for an error, which stops the scenario from loading. False for a warning.
    conatus_flag is_error;
    /// The line, counted from 1.
    uint32_t line;
    /// The column in characters, counted from 1.
    uint32_t column;
} conatus_diagnostic;

/// Selects one of the texts of an error or a warning.
typedef uint32_t conatus_diagnostic_part;
/// The name of the file that it is in.
#define CONATUS_DIAGNOSTIC_FILE 1
/// What is wrong and, where that is known, how to fix it.
#define CONATUS_DIAGNOSTIC_MESSAGE 2
/// The whole report, ready to print, with the line of the file that it is about.
#define CONATUS_DIAGNOSTIC_WHOLE 3

/// Checks a scenario's files, and makes a list of their errors or, if there are none, of their
/// warnings. You own the list, and free it with conatus_diagnostics_destroy.
/// Any thread.
conatus_status conatus_scenario_check(const conatus_source *sources,
                                      size_t count,
                                      conatus_diagnostics *diagnostics);

/// Makes a list of a loaded scenario's warnings: what is allowed, but probably does not do what
/// was meant. You own the list, and free it with conatus_diagnostics_destroy.
/// Any thread.
conatus_status conatus_scenario_get_warnings(conatus_scenario scenario,
                                             conatus_diagnostics *diagnostics);

/// Destroys a list of errors or warnings.
/// Any thread.
conatus_status conatus_diagnostics_destroy(conatus_diagnostics diagnostics);

/// Lists the severity and position of each error or warning.
/// Any thread.
conatus_status conatus_diagnostics_list(conatus_diagnostics diagnostics,
                                        struct conatus_diagnostic *items,
                                        size_t stride,
                                        size_t capacity,
                                        size_t *count);

/// Gets one of the texts of the error or warning at `index`, which counts from zero.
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
// A world is one running simulation of a scenario. It advances in fixed time steps called beats,
// each 1/60 of a host second by default. It is deterministic: given the same calls at the same
// beats, its state is the same, bit for bit, at any frame rate and on any platform.
//
// ```c
// conatus_world_options options;
// conatus_world_options_default(&options, sizeof options);
// options.seed = 7;
// conatus_world world;
// conatus_world_create(scenario, &options, &world);
// conatus_world_tick(world, 1.0 / 60);  // in each frame
// ```
// =================================================================================================

/// The settings of a new or loaded world.
typedef struct conatus_world_options {
    /// The size of this struct. conatus_world_options_default sets it.
    uint32_t size;
    /// Whether the world starts with the objects and agents that the scenario places and spawns.
    /// True by default.
    conatus_flag layout;
    /// The seed of all random choices. Zero by default.
    uint64_t seed;
    /// The kinds of event to queue, as for conatus_world_set_events. All kinds by default.
    uint64_t events;
    /// How many events can wait before later ones are lost. With zero, the default, the queue grows
    /// to hold them all, as long as the game keeps taking events.
    uint32_t event_capacity;
    /// Who moves the agents that the scenario spawns. Simulated by default.
    conatus_body body;
    /// The level of detail of the agents that the scenario spawns. Near by default.
    conatus_detail detail;
    /// Whether to use the processor's vector (SIMD) instructions. It changes no result. True by
    /// default.
    conatus_flag vectors;
    /// How many threads make the agents' decisions, counting the thread that ticks. It changes no
    /// result. One by default.
    uint32_t threads;
    uint32_t padding;
    /// Allows a load or a reload under a scenario that lacks most of what the world was made with,
    /// although that drops most of the world. False by default, which catches a save from another
    /// game.
    conatus_flag any_scenario;
    uint32_t padding2;
} conatus_world_options;

/// Fills a world's options with their defaults. Pass the struct's sizeof as `size`.
/// Any thread.
conatus_status conatus_world_options_default(struct conatus_world_options *options, size_t size);

/// Creates a world at time zero. Pass null as `options` for the defaults.
///
/// You own the world, and free it with conatus_world_destroy.
/// Any thread.
conatus_status conatus_world_create(conatus_scenario scenario,
                                    const struct conatus_world_options *options,
                                    conatus_world *world);

/// Destroys a world and everything in it. Calls that other threads have already begun on the
/// world still finish.
/// Any thread; locks the world.
conatus_status conatus_world_destroy(conatus_world world);

/// Gets the scenario that the world is running, whose ids its calls take. That changes with a
/// reload. You own the scenario that you get.
/// Any thread; locks the world.
conatus_status conatus_world_get_scenario(conatus_world world, conatus_scenario *scenario);

/// Advances the world by `seconds` of host time. Call it once in each frame, with the frame's
/// length.
///
/// It runs the beats that are due, and carries the remainder over to the next tick. To
/// fast-forward, pass more seconds. Once a world has settled, a tick allocates nothing.
/// Any thread; locks the world.
conatus_status conatus_world_tick(conatus_world world, double seconds);

/// Advances the world by an exact number of beats. Use it in place of conatus_world_tick if
/// your game has a fixed time step of its own.
/// Any thread; locks the world.
conatus_status conatus_world_run_beats(conatus_world world, uint64_t beats);

/// Skips hours or days of game time in one call, as when the player sleeps or travels.
///
/// The agents live through that time with simulated bodies, at far or distant detail. Mindless,
/// paused and taken agents stay where they are.
///
/// Afterwards, events tell you how the actions that you knew of ended, which goods changed
/// hands, which roles each agent has, where each hosted body is, and what it is doing.
/// Any thread; locks the world.
conatus_status conatus_world_skip(conatus_world world, double game_seconds);

/// Starts a skip that is spread over several frames, so that the game can keep drawing.
///
/// Each tick then simulates as much of the skip as fits in the time budget, or in 8 ms if there
/// is no budget. Keep ticking until conatus_world_get_skip_left gives zero. The result is the
/// same as that of conatus_world_skip.
/// Any thread; locks the world.
conatus_status conatus_world_start_skip(conatus_world world, double game_seconds);

/// Gets the game seconds that remain of a skip. It is zero if no skip is under way.
/// Any thread; locks the world.
conatus_status conatus_world_get_skip_left(conatus_world world, double *game_seconds);

/// Limits the real time that a tick may take, in microseconds. Zero, the default, means no
/// limit.
///
/// Agents for which there is no time wait for a later tick, and near agents wait least. What
/// they do then depends on the machine's speed. A recording notes which agents waited, so it
/// still replays exactly. The budget is not saved.
/// Any thread; locks the world.
conatus_status conatus_world_set_time_budget(conatus_world world, uint32_t microseconds);

/// Gets the number of whole beats that it takes for `game_seconds` to pass, at the clock's
/// present speed.
/// Any thread; locks the world.
conatus_status conatus_world_get_beats_in(conatus_world world,
                                          double game_seconds,
                                          uint64_t *beats);

/// The time in a world.
typedef struct conatus_clock {
    /// The number of beats that have run.
    uint64_t beat;
    /// Game seconds since the world began.
    double time;
    /// Game seconds since midnight. Use it to drive a day and night cycle.
    double time_of_day;
    /// The day's number. It starts at 1, and goes up at midnight.
    uint32_t day;
    uint32_t padding;
} conatus_clock;

/// Gets the world's time, time of day and day.
/// Any thread; locks the world.
conatus_status conatus_world_get_clock(conatus_world world, conatus_clock *clock, size_t size);

/// Gets a hash of the world's whole state. Compare the hashes of two worlds to detect a desync.
/// Any thread; locks the world.
conatus_status conatus_world_get_state_hash(conatus_world world, uint64_t *hash);

// =================================================================================================
// Finding things: lists, names and keys
//
// A thing is anything in a world that has a handle, and its sort says whether it is an agent, an
// object and so on. These calls work on several sorts.
//
// A name, such as "Keith", is a label and need not be unique. A key is your game's own unique
// identifier for a thing, by which it finds that thing again when a level or a save is loaded.
// Give a key either as 128 bits, in a conatus_key, or as a text such as "kitchen:chair".
//
// ```c
// size_t count;
// conatus_world_list(world, CONATUS_SORT_AGENT, NULL, 0, &count);  // asks for the count
// conatus_agent *agents = malloc(count * sizeof *agents);
// conatus_world_list(world, CONATUS_SORT_AGENT, agents, count, &count);
// ```
// =================================================================================================

/// Says what sort of thing a handle refers to.
typedef uint32_t conatus_sort;
#define CONATUS_SORT_AGENT 1
#define CONATUS_SORT_OBJECT 2
#define CONATUS_SORT_DANGER 3
#define CONATUS_SORT_PORTAL 4
#define CONATUS_SORT_WAYPOINT 5
#define CONATUS_SORT_JOB 6
#define CONATUS_SORT_GROUP 7
#define CONATUS_SORT_GATHERING 8

/// Gets the sort of a handle, for example to learn whether a target is an agent or an object.
/// It works on a stale handle too.
/// Any thread.
conatus_status conatus_handle_get_sort(conatus_handle thing, conatus_sort *sort);

/// Gets a small number for a thing, to index your own arrays by. No two things of one sort that
/// exist in a world at the same time have the same index.
/// Any thread.
conatus_status conatus_handle_get_index(conatus_handle thing, uint32_t *index);

/// Lists every thing of one sort, in the order of their indexes.
/// Any thread; locks the world.
conatus_status conatus_world_list(conatus_world world,
                                  conatus_sort sort,
                                  conatus_handle *things,
                                  size_t capacity,
                                  size_t *count);

/// Finds the first agent, object, portal, waypoint or group that has a name. If there is none,
/// the status is CONATUS_NOT_FOUND. It searches every thing of the sort, so keep the handle.
/// Any thread; locks the world.
conatus_status conatus_world_find_named(conatus_world world,
                                        conatus_sort sort,
                                        conatus_text name,
                                        conatus_handle *thing);

/// Gets a thing's name. The text is empty if the thing has none.
/// Any thread; locks the world.
conatus_status conatus_world_get_name_of(conatus_world world,
                                         conatus_handle thing,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/// Gets the name of an agent's character, or of the kind of an object, a danger or a portal.
/// Any thread; locks the world.
conatus_status conatus_thing_get_kind_name(conatus_world world,
                                           conatus_handle thing,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

/// Gets the location of an agent, an object or a danger, or of a portal's first end.
/// Any thread; locks the world.
conatus_status conatus_thing_get_location(conatus_world world,
                                          conatus_handle thing,
                                          conatus_location *location);

/// Removes an agent, an object, a danger or a portal from the world. Its handle goes stale.
/// Any thread; locks the world.
conatus_status conatus_thing_remove(conatus_world world, conatus_handle thing);

/// Gets a label for a target, for logs: its name or, if it has none, its kind and index.
/// Any thread; locks the world.
conatus_status conatus_world_describe(conatus_world world,
                                      conatus_target target,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

/// Finds the agent or object that has a key. The result is null if there is none.
/// Any thread; locks the world.
conatus_status conatus_world_find(conatus_world world, conatus_key key, conatus_party *bearer);

/// Gives a key to an existing agent or object. It replaces any key that the thing had.
/// Any thread; locks the world.
conatus_status conatus_party_set_key(conatus_world world, conatus_party bearer, conatus_key key);

/// Gives an agent, an object, a danger or a portal a key in the form of a text. It replaces any
/// key that the thing had, and links to the former key follow. Saves keep the text.
///
/// Set `is_placed` for a thing that its level would create again each time that it loads. Once
/// such a thing is removed, conatus_world_was_removed says so from then on.
/// Any thread; locks the world.
conatus_status conatus_thing_set_text_key(conatus_world world,
                                          conatus_handle thing,
                                          conatus_text text,
                                          conatus_flag is_placed);

/// Finds the thing that has a text key. The result is null if there is none.
/// Any thread; locks the world.
conatus_status conatus_world_find_by_text_key(conatus_world world,
                                              conatus_text text,
                                              conatus_handle *thing);

/// Gets a thing's text key. The text is empty if the thing was given none.
/// Any thread; locks the world.
conatus_status conatus_thing_get_text_key(conatus_world world,
                                          conatus_handle thing,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length);

/// Converts a text key into its 128-bit form, for the calls that take that. A text gives the
/// same key in every world and every binding.
/// Any thread; locks the world.
conatus_status conatus_world_key_from_text(conatus_world world,
                                           conatus_text text,
                                           conatus_key *key);

/// Gets whether the placed thing that had a text key has been removed, as an apple that was
/// eaten has. If so, its level should not create it again.
/// Any thread; locks the world.
conatus_status conatus_world_was_removed(conatus_world world,
                                         conatus_text text,
                                         conatus_flag *was_removed);

/// Tells Conatus that the game no longer shows an agent or an object, as when its level is
/// streamed out.
///
/// An agent lives on with a simulated body, at far detail. An object stays in use, and keeps
/// its owner and its stocks. To attach them again, call conatus_agent_find_or_spawn or
/// conatus_object_find_or_place.
/// Any thread; locks the world.
conatus_status conatus_party_detach(conatus_world world, conatus_party bearer);

// =================================================================================================
// Agents
//
// An agent is one NPC, and its character is its kind, which the scenario defines. The scenario can
// spawn agents, and so can the game.
//
// The calls whose names begin with conatus_agents_ are batches: they take an array of agents, and
// allocate nothing. If one handle in the array is bad, the whole call is refused.
//
// ```c
// conatus_new_agent options;
// conatus_new_agent_default(&options, sizeof options);
// options.character = guest;  // an id from conatus_scenario_find
// options.name = conatus_text_of("Keith");
// options.location.position.x = 4;
// conatus_agent keith;
// conatus_agent_spawn(world, &options, &keith);
// ```
// =================================================================================================

/// Describes an agent to spawn.
typedef struct conatus_new_agent {
    /// The size of this struct. conatus_new_agent_default sets it.
    uint32_t size;
    /// The agent's character. You must set this.
    conatus_id character;
    /// The name that explanations and traces show. It is copied. Empty by default.
    conatus_text name;
    /// Where the agent starts. By default that is the origin of the first area.
    conatus_location location;
    /// Who moves the agent. Simulated by default.
    conatus_body body;
    /// The agent's level of detail. Near by default.
    conatus_detail detail;
} conatus_new_agent;

/// Fills the description of an agent with its defaults. Pass the struct's sizeof as `size`.
/// Any thread.
conatus_status conatus_new_agent_default(struct conatus_new_agent *options, size_t size);

/// Adds an agent to the world, and gives its handle. The agent makes its first decision at the
/// next beat.
/// Any thread; locks the world.
conatus_status conatus_agent_spawn(conatus_world world,
                                   const conatus_new_agent *options,
                                   conatus_agent *agent);

/// Finds the agent that has a key, or spawns one with that key if there is none. `spawned` says
/// which happened. Call it when a level streams in.
///
/// An agent that is found is attached again, and takes the body and detail of `options`. It is
/// not moved to their location, but stays where it has walked to in the meantime.
/// Any thread; locks the world.
conatus_status conatus_agent_find_or_spawn(conatus_world world,
                                           conatus_key key,
                                           const conatus_new_agent *options,
                                           conatus_agent *agent,
                                           conatus_flag *spawned);

/// Removes an agent from the world. Its action ends, everything that it had claimed is freed,
/// and its handle goes stale.
/// Any thread; locks the world.
conatus_status conatus_agent_remove(conatus_world world, conatus_agent agent);

/// An agent's current state.
typedef struct conatus_agent_info {
    /// The game's key for the agent, if `has_key` is set.
    conatus_key key;
    /// Whether the agent has a key.
    conatus_flag has_key;
    /// The agent's character.
    conatus_id character;
    /// Where the agent is.
    conatus_location location;
    /// The direction that the agent faces, as a unit vector. It is zero if that is unknown.
    conatus_vec3 facing;
    /// The agent's walking speed, in metres per host second.
    float speed;
    /// Who moves the agent.
    conatus_body body;
    /// The agent's level of detail.
    conatus_detail detail;
    /// Whether the agent is frozen by conatus_agent_set_paused.
    conatus_flag paused;
    /// Whether the game has taken the agent's body with conatus_agent_set_taken.
    conatus_flag taken;
    /// Whether the game has stopped showing the agent, with conatus_party_detach.
    conatus_flag detached;
    /// Whether the agent's character does nothing unless it is commanded, as a player's does.
    conatus_flag mindless;
} conatus_agent_info;

/// Gets the current state of `count` agents, in the same order. Call it in each frame to learn
/// where to draw simulated bodies.
/// Any thread; locks the world.
conatus_status conatus_agents_get_infos(conatus_world world,
                                        const conatus_agent *agents,
                                        struct conatus_agent_info *infos,
                                        size_t stride,
                                        size_t count);

/// Sets an agent's level of detail. Its action goes on. To have detail follow the camera, call
/// conatus_world_observe instead.
/// Any thread; locks the world.
conatus_status conatus_agent_set_detail(conatus_world world,
                                        conatus_agent agent,
                                        conatus_detail detail);

// =================================================================================================
// Bodies: position, facing and speed
//
// The game moves a hosted body, and tells Conatus where it is before each tick. Conatus moves a
// simulated body, and the game reads its position with conatus_agents_get_infos.
// =================================================================================================

/// Tells Conatus where `count` agents are, each within its present area. Call it before each
/// tick for the hosted bodies that have moved. A simulated body is teleported.
///
/// `stride` is the number of bytes from one position to the next, so the positions can be
/// fields of your own structs.
/// Any thread; locks the world.
conatus_status conatus_agents_set_positions_strided(conatus_world world,
                                                    const conatus_agent *agents,
                                                    const conatus_vec3 *positions,
                                                    size_t stride,
                                                    size_t count);

/// Tells Conatus which way each of `count` agents faces, as conatus_agent_set_facing does for one.
///
/// `stride` is the number of bytes from one facing to the next, so the facings can be fields of
/// your own structs.
/// Any thread; locks the world.
conatus_status conatus_agents_set_facings(conatus_world world,
                                          const conatus_agent *agents,
                                          const conatus_vec3 *facings,
                                          size_t stride,
                                          size_t count);

/// Puts an agent at a location, which may be in another area. If that takes the agent away from
/// what it is using, its action ends.
/// Any thread; locks the world.
conatus_status conatus_agent_set_location(conatus_world world,
                                          conatus_agent agent,
                                          conatus_location location);

/// Tells Conatus which way an agent faces, which aims its field of view. With a zero vector,
/// the agent sees in all directions.
/// Any thread; locks the world.
conatus_status conatus_agent_set_facing(conatus_world world,
                                        conatus_agent agent,
                                        conatus_vec3 facing);

/// Sets an agent's walking speed, in metres per host second.
/// Any thread; locks the world.
conatus_status conatus_agent_set_speed(conatus_world world, conatus_agent agent, float speed);

/// Switches an agent between a hosted and a simulated body, as when it comes on screen or
/// leaves. Its action goes on, with a new ticket.
/// Any thread; locks the world.
conatus_status conatus_agent_set_body(conatus_world world, conatus_agent agent, conatus_body body);

// =================================================================================================
// Facts and beliefs
//
// A scenario defines sentences with blanks, such as "?what are sold at ?where". A fact is such a
// sentence with its blanks filled in. A fact can be true of the world, and an agent can believe it
// whether or not it is true. A fact that is neither true nor believed counts as false.
// =================================================================================================

/// What fills one blank of a fact: the handle of an agent, an object or a danger, or else a
/// word's id plus one.
typedef uint64_t conatus_term;

/// A sentence with its blanks filled in. conatus_world_read_fact makes one from text. This
/// struct will not grow.
typedef struct conatus_fact {
    /// The sentence's id, or CONATUS_NO_ID for no fact.
    conatus_id id;
    uint32_t padding;
    /// One term for each blank, in order. The rest are zero.
    conatus_term terms[3];
} conatus_fact;

/// Parses a fact that is written as in the scenario, such as "tickets are sold at kiosk".
/// Any thread; locks the world.
conatus_status conatus_world_read_fact(conatus_world world, conatus_text text, conatus_fact *fact);

/// Gets a fact as text, with names in its blanks.
/// Any thread; locks the world.
conatus_status conatus_world_describe_fact(conatus_world world,
                                           conatus_fact fact,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

/// Lists every fact that is true of the world.
/// Any thread; locks the world.
conatus_status conatus_world_get_facts(conatus_world world,
                                       conatus_fact *facts,
                                       size_t capacity,
                                       size_t *count);

/// Makes a fact true or false in the world. Every agent knows of it, unless the scenario marks
/// the fact as `hidden`.
/// Any thread; locks the world.
conatus_status conatus_world_set_fact(conatus_world world, conatus_fact fact, conatus_flag holds);

/// Gets whether an agent knows a fact, because it believes it or because everybody knows it.
/// With a null agent, gets whether the fact is true of the world.
/// Any thread; locks the world.
conatus_status conatus_world_knows(conatus_world world,
                                   conatus_agent agent_or_null,
                                   conatus_fact fact,
                                   conatus_flag *knows);

/// A fact that an agent believes.
typedef struct conatus_belief {
    /// What the agent believes.
    struct conatus_fact fact;
    /// When the agent will forget it, in game seconds since the world began. Infinity means never.
    double until;
    /// The agent that told it, until that agent has been given the credit or the blame for it.
    /// Otherwise null.
    conatus_agent source;
} conatus_belief;

/// Lists an agent's own beliefs. Facts that everybody knows are left out.
/// Any thread; locks the world.
conatus_status conatus_agent_get_beliefs(conatus_world world,
                                         conatus_agent agent,
                                         conatus_belief *beliefs,
                                         size_t stride,
                                         size_t capacity,
                                         size_t *count);

/// Makes an agent believe a fact for a number of game seconds. With zero, the belief lasts as
/// long as the fact's `lasts` says.
///
/// Use this for what the agent has seen for itself. For hearsay, which it may doubt, use
/// conatus_agent_tell.
/// Any thread; locks the world.
conatus_status conatus_agent_believe(conatus_world world,
                                     conatus_agent agent,
                                     conatus_fact fact,
                                     double seconds);

/// Makes an agent forget a belief. Nothing happens if the agent does not have it.
/// Any thread; locks the world.
conatus_status conatus_agent_disbelieve(conatus_world world,
                                        conatus_agent agent,
                                        conatus_fact fact);

// =================================================================================================
// Intents and reports
//
// An intent says what an agent is doing, in enough detail for the game to show it. For a hosted
// body, start the walk or the animation whenever the intent's ticket changes. When that is over,
// and the intent has `awaits_report` set, report it with that ticket.
//
// ```c
// conatus_intent intent;
// conatus_agents_get_intents(world, &agent, &intent, 1);
// // Walk to intent.destination, or play the animation for intent.action and intent.phase.
// if (intent.awaits_report && has_finished) {
//     conatus_agent_report(world, agent, intent.ticket, CONATUS_DONE);
// }
// ```
// =================================================================================================

/// Identifies one request to the game, such as one walk or one animation. Only a report with
/// the agent's newest ticket counts.
typedef uint64_t conatus_ticket;

/// Says why an agent wants to do an action, and so what the motive's `subject` holds.
typedef uint32_t conatus_motive_kind;
/// The action satisfies the agent's needs.
#define CONATUS_MOTIVE_NEED 1
/// The action's own `score` makes it worth doing.
#define CONATUS_MOTIVE_SCORE 2
/// Nothing else bids, so the agent idles.
#define CONATUS_MOTIVE_IDLE 3
/// The action gets the goods that another action costs. The subject is that other action's id.
#define CONATUS_MOTIVE_ERRAND 4
/// The agent is doing a posted job. The subject is the job's handle.
#define CONATUS_MOTIVE_JOB 5
/// The game commanded the action. The subject is the command's id.
#define CONATUS_MOTIVE_COMMAND 6
/// The agent is responding to a danger. The subject is the danger's handle.
#define CONATUS_MOTIVE_DANGER 7
/// One of the agent's roles asks for the action. The subject is the role's id.
#define CONATUS_MOTIVE_ROLE 8
/// The agent's schedule keeps it at a place.
#define CONATUS_MOTIVE_SCHEDULE 9
/// The agent seeks company.
#define CONATUS_MOTIVE_COMPANY 10
/// The target asked the agent to join in.
#define CONATUS_MOTIVE_INVITATION 11
/// One of the agent's plans asks for the action. The subject is the plan's id.
#define CONATUS_MOTIVE_PLAN 12
/// The agent has accepted an order. The subject is the order's id.
#define CONATUS_MOTIVE_ORDER 13
/// The agent would have stopped, but first finishes serving those who depend on it, or work that is nearly done.
#define CONATUS_MOTIVE_FINISHING 14
/// The agent has a part in a gathering. The subject is the id of the gathering's kind.
#define CONATUS_MOTIVE_GATHERING 15
/// Another agent is a danger to this one. The subject is that agent's handle.
#define CONATUS_MOTIVE_THREAT 16

/// Why an agent wants to do an action.
typedef struct conatus_motive {
    /// A handle or an id, as the kind says. It is zero for a kind that has no subject.
    uint64_t subject;
    /// The kind of motive.
    conatus_motive_kind kind;
    uint32_t padding;
} conatus_motive;

/// What an agent is doing. If it is doing nothing, the ids are CONATUS_NO_ID and every other
/// field is zero.
typedef struct conatus_intent {
    /// Changes whenever the game has something new to show. Pass it back in your report.
    conatus_ticket ticket;
    /// The action, such as eating.
    conatus_id action;
    /// The animation to play in this enter phase, if the phase is for a method, a portal or a
    /// participant. Otherwise CONATUS_NO_ID.
    conatus_id step;
    /// The part of the action that the agent is in.
    conatus_phase phase;
    /// True if the phase ends when the game reports it done. False if it ends by itself.
    conatus_flag awaits_report;
    /// When the phase began, in game seconds since the world began.
    double began;
    /// How much of the phase is over, from 0 to 1. It is zero if the phase's length is unknown.
    float progress;
    /// How strongly to play the action's animation.
    float intensity;
    /// What the action is aimed at.
    conatus_target target;
    /// The id of the name of the target's slot that the agent uses, or CONATUS_NO_ID.
    conatus_id slot;
    /// Which of that slot's seats the agent has claimed, counted from zero, or CONATUS_NO_ID.
    uint32_t seat;
    /// The object that the agent is walking to or using on the way, as a participant or for a step,
    /// such as the fridge before a meal. Otherwise null.
    conatus_object participant;
    /// The participant that the agent last picked up, or null.
    conatus_object carrying;
    /// The portal that the agent is walking to or, in an enter phase, crossing. Otherwise null.
    conatus_portal portal;
    /// Where the body should be when the phase is over.
    conatus_location destination;
    /// How near to the destination counts as having arrived, in metres.
    float within;
    /// The direction to face at the destination, as a unit vector. It is zero if any will do.
    conatus_vec3 facing;
    /// Why the agent is doing the action.
    struct conatus_motive motive;
    /// The rank of the bid that won.
    conatus_rank rank;
    /// While the agent queues for the slot, in an enter phase, the number of agents ahead of it.
    /// Otherwise CONATUS_NO_ID.
    uint32_t queued_behind;
    /// How fast to move the body, in metres per host second.
    ///
    /// It is the agent's speed, adjusted for the action's gait or to keep pace with the target.
    float speed;
    /// True once the action is being performed. An action that moves the body, such as a patrol,
    /// goes back to the travel phase for each leg with this still set.
    conatus_flag has_started;
} conatus_intent;

/// Gets the intents of `count` agents, in the same order. It allocates nothing, so you can call
/// it for every agent in every frame.
/// Any thread; locks the world.
conatus_status conatus_agents_get_intents_strided(conatus_world world,
                                                  const conatus_agent *agents,
                                                  struct conatus_intent *intents,
                                                  size_t stride,
                                                  size_t count);

/// Lists the points of a travelling agent's route. The last point is its intent's destination.
///
/// The route follows the area's ground or waypoints, and avoids the dangers that the agent
/// knows of. Ask once for each ticket. A game with its own pathfinding needs only the
/// destination.
/// Any thread; locks the world.
conatus_status conatus_agent_get_route(conatus_world world,
                                       conatus_agent agent,
                                       conatus_vec3 *points,
                                       size_t capacity,
                                       size_t *count);

/// Reports how the request with a ticket went. `outcome` is CONATUS_DONE if the body has
/// arrived or the animation is over, and CONATUS_FAILED if the game could not do it.
///
/// A late or repeated report is ignored, and gives CONATUS_STALE_TICKET. You can therefore
/// report straight from your navigation and animation callbacks.
/// Any thread; locks the world.
conatus_status conatus_agent_report(conatus_world world,
                                    conatus_agent agent,
                                    conatus_ticket ticket,
                                    conatus_outcome outcome);

/// Reports that a walk is held up but not stuck, as in a crowd. This restarts the scenario's
/// `patience`, after which a walk that makes no progress fails.
/// Any thread; locks the world.
conatus_status conatus_agent_report_delay(conatus_world world,
                                          conatus_agent agent,
                                          conatus_ticket ticket);

/// Reports that the game could not carry out a request, with a reason such as
/// CONATUS_REASON_UNREACHABLE. The action ends, and the agent avoids its target for a while.
/// Any thread; locks the world.
conatus_status conatus_agent_report_failure(conatus_world world,
                                            conatus_agent agent,
                                            conatus_ticket ticket,
                                            conatus_reason reason);

// =================================================================================================
// Events
//
// Conatus does not call the game back. It queues events, in order, and you take them after each
// tick.
//
// Each action of an agent gives one CONATUS_EVENT_CHOSEN, perhaps one CONATUS_EVENT_STARTED, and
// then exactly one CONATUS_EVENT_ENDED, whatever happens to the agent or its target. So it is safe
// to create a prop at the first and to free it at the last.
//
// ```c
// conatus_event events[64];
// size_t count;
// do {
//     conatus_world_take_events(world, events, 64, &count);
//     for (size_t i = 0; i < count; i++) handle(&events[i]);
// } while (count == 64);
// ```
// =================================================================================================

/// One kind of event, or a mask of several joined with `|`. It needs all 64 bits. The comment
/// on each kind names the fields of the event that it sets, besides the agent, action and
/// target.
typedef uint64_t conatus_event_kinds;
/// The agent chose an action. Sets `rank` and `motive`.
#define CONATUS_EVENT_CHOSEN 1
/// The action's perform phase began.
#define CONATUS_EVENT_STARTED 2
/// The action is over, and everything that it had claimed is free. Sets `outcome` and `reason`.
#define CONATUS_EVENT_ENDED 4
/// The intent has a new ticket: a phase began, or must be shown again. Sets `phase` and
/// `ticket`.
#define CONATUS_EVENT_PHASE 8
/// A command left the agent's queue, whether or not it was begun. Sets `command`, `outcome` and
/// `reason`.
#define CONATUS_EVENT_COMMAND_ENDED 16
/// A job was finished or dropped. Sets `job` and `outcome`.
#define CONATUS_EVENT_JOB_ENDED 32
/// Goods changed hands, or were made or used up. Sets `stock`, `amount`, `from` and `to`.
#define CONATUS_EVENT_HANDOVER 64
/// The agent learnt of the target, which is a danger or a hidden object.
#define CONATUS_EVENT_NOTICED 128
/// The scenario removed the target from the world. Free whatever shows it.
#define CONATUS_EVENT_REMOVED 256
/// Conatus moved an agent that has a hosted body, as in a skip. Put the body at the agent's
/// location.
#define CONATUS_EVENT_MOVED 512
/// The queue was full, and events were lost. Sets `lost`. This kind cannot be turned off.
#define CONATUS_EVENT_OVERFLOW 1024
/// The agent took on a role, or dropped it. Sets `role` and `worn`.
#define CONATUS_EVENT_ROLE 2048
/// The target told the agent a fact. Sets `fact`, `holds` and `accepted`.
#define CONATUS_EVENT_TOLD 4096
/// The agent was ordered to do the action at the target. Sets `order`, `from` and `accepted`.
#define CONATUS_EVENT_ORDERED 8192
/// An accepted order left the agent's list, whether or not it was begun. Sets `order`,
/// `outcome` and `reason`.
#define CONATUS_EVENT_ORDER_ENDED 16384
/// The agent's trust in the target changed. Sets `trust` and `trust_before`.
#define CONATUS_EVENT_TRUST 32768
/// The agent has a new main goal or subgoal. Sets `fact` and `is_main`.
#define CONATUS_EVENT_GOAL_SET 65536
/// The agent reached a goal, in which case the outcome is done, or gave it up. Sets `fact` and
/// `outcome`.
#define CONATUS_EVENT_GOAL_ENDED 131072
/// A plan that has effects but no action took effect. Sets `plan`.
#define CONATUS_EVENT_FIRED 262144
/// One of the events that the scenario defines is being delivered. The agent is its sender.
/// Sets `event`.
#define CONATUS_EVENT_EVENT 524288
/// A mistake in the scenario, such as a plan that fires without end, ran into a limit. Sets
/// `reason` and, if a plan is to blame, `plan`.
#define CONATUS_EVENT_OVERRUN 1048576
/// The agent used a method on the way to its action. Sets `method`.
#define CONATUS_EVENT_METHOD 2097152
/// The agent came into another area. Sets `from_area` and `to_area`.
#define CONATUS_EVENT_AREA_CHANGED 4194304
/// The scenario added the target to the world. It is an object, an agent or a danger.
#define CONATUS_EVENT_ADDED 8388608
/// The scenario posted a job, to do the action at the target. Sets `job`.
#define CONATUS_EVENT_JOB_POSTED 16777216
/// The scenario changed the target's owner, one of its links, its groups or its schedule.
#define CONATUS_EVENT_CHANGED 33554432
/// A gathering was started. The agent, if it is not null, started it. Sets `gathering` and
/// `gathering_kind`.
#define CONATUS_EVENT_GATHERING_STARTED 67108864
/// The agent took a part in a gathering, or left it. Sets `gathering`, `gathering_kind`, `part`
/// and `joined`.
#define CONATUS_EVENT_PART 134217728
/// A stage of a gathering began, at the target. Sets `gathering`, `gathering_kind` and `stage`.
#define CONATUS_EVENT_STAGE 268435456
/// A gathering is over, and its members are free. Sets `gathering`, `gathering_kind`, `outcome`
/// and `reason`.
#define CONATUS_EVENT_GATHERING_ENDED 536870912
/// The agent's awareness of the target changed, as when a guard grows suspicious. Sets
/// `awareness`.
#define CONATUS_EVENT_AWARENESS 1073741824
/// The agent has a new memory, either at first hand or told by the target. Sets `fact`.
#define CONATUS_EVENT_REMEMBERED 2147483648
/// The agent spoke a bark, about the target. Sets `line` and `text`, from which
/// conatus_agent_get_said gets the words.
#define CONATUS_EVENT_SAID 4294967296
/// Every kind of event, including those that later releases add.
#define CONATUS_EVENT_ALL 18446744073709551615ull

/// Something that happened in the world. The fields that its kind does not set are zero, or
/// CONATUS_NO_ID if they are ids.
typedef struct conatus_event {
    /// What happened. Exactly one bit is set.
    conatus_event_kinds kind;
    /// The event's serial number, counted from 1. A gap means that events were lost in an overflow.
    uint64_t number;
    /// When it happened, in game seconds since the world began.
    double time;
    /// The agent that the event is about, or null. The agent may have been removed since.
    conatus_agent agent;
    /// The action's target, or the thing that was noticed, added, changed or removed.
    conatus_target target;
    /// The action that the event is about.
    conatus_id action;
    /// The rank of the bid that won.
    conatus_rank rank;
    /// Why the agent chose the action.
    conatus_motive motive;
    /// How the action, command, order, job, goal or gathering ended.
    conatus_outcome outcome;
    /// Why it ended early, or which limit was reached. Otherwise zero.
    conatus_reason reason;
    /// The intent's new ticket.
    conatus_ticket ticket;
    /// The phase that began.
    conatus_phase phase;
    /// The good that changed hands.
    conatus_id stock;
    /// How much of the good changed hands.
    double amount;
    /// The party that lost the goods, or null if they were made. For an order, the agent that gave
    /// it.
    conatus_party from;
    /// The party that got the goods, or null if they were used up.
    conatus_party to;
    /// The id of the command that ended.
    uint64_t command;
    /// The job that was posted or that ended.
    conatus_job job;
    /// How many events were lost at this point.
    uint64_t lost;
    /// The role that was taken on or dropped.
    conatus_id role;
    /// True if the agent took the role on, and false if it dropped it.
    conatus_flag worn;
    /// The fact that was told or remembered, or the goal.
    conatus_fact fact;
    /// The order's id.
    uint64_t order;
    /// The plan that fired, or that ran into a limit.
    conatus_id plan;
    /// The id of the scenario's event.
    conatus_id event;
    /// The agent's new trust in the target.
    conatus_trust trust;
    /// The agent's former trust in the target.
    conatus_trust trust_before;
    /// True if the agent was told that the fact is true, and false if it was told that it is not.
    conatus_flag holds;
    /// Whether the agent believed what it was told, or accepted the order.
    conatus_flag accepted;
    /// True for a main goal, and false for a subgoal.
    conatus_flag is_main;
    /// The method that the agent used.
    conatus_id method;
    /// The area that the agent left.
    conatus_id from_area;
    /// The area that the agent came into.
    conatus_id to_area;
    /// The gathering that the event is about.
    conatus_gathering gathering;
    /// The kind of that gathering.
    conatus_id gathering_kind;
    /// The part that the agent took or left.
    conatus_id part;
    /// The stage that began.
    conatus_id stage;
    /// True if the agent took the part, and false if it left it.
    conatus_flag joined;
    /// The agent's new awareness of the target.
    conatus_awareness awareness;
    /// The line of dialogue that the agent spoke.
    conatus_id line;
    /// Which of the line's wordings the agent used.
    uint32_t text;
    uint32_t padding;
} conatus_event;

/// Moves as many events as fit from the world's queue into your array, oldest first. It
/// allocates nothing.
///
/// Events that do not fit stay in the queue, so an array is never too short. Call again for as
/// long as `count` equals `capacity`.
/// Any thread; locks the world.
conatus_status conatus_world_take_events_strided(conatus_world world,
                                                 struct conatus_event *events,
                                                 size_t stride,
                                                 size_t capacity,
                                                 size_t *count);

/// Sets which kinds of event are queued from now on. Leave out the kinds that your game
/// ignores.
/// Any thread; locks the world.
conatus_status conatus_world_set_events(conatus_world world, conatus_event_kinds kinds);

// =================================================================================================
// Overruling an agent: commands, pausing and taking the body
//
// An agent normally chooses for itself. Use these calls for cutscenes, scripted moments, the
// player's orders, dialogue and combat.
//
// ```c
// conatus_command command;
// conatus_command_default(&command, sizeof command);
// command.action = sweep;
// command.target.handle = table;
// conatus_command_id id;
// conatus_agent_command(world, agent, &command, &id);
// ```
// =================================================================================================

/// Identifies one command. It is never zero.
typedef uint64_t conatus_command_id;

/// Describes an action that the game forces on an agent.
typedef struct conatus_command {
    /// The size of this struct. conatus_command_default sets it.
    uint32_t size;
    /// The action to do. You must set this.
    conatus_id action;
    /// Where to do it. With nothing, the default, the agent picks an object that offers the action,
    /// or does it on the spot.
    conatus_target target;
    /// Whether the agent keeps to the command even when it is in danger. False by default.
    conatus_flag overrides_danger;
    uint32_t padding;
} conatus_command;

/// Fills a command with its defaults. Pass the struct's sizeof as `size`.
/// Any thread.
conatus_status conatus_command_default(struct conatus_command *command, size_t size);

/// Queues an action that the agent must do, whatever its needs, and gives the command's id.
///
/// A CONATUS_EVENT_COMMAND_ENDED tells you how it went. Conditions, permissions, slots and
/// costs still apply: a command that they rule out fails, and that event has the reason.
/// Any thread; locks the world.
conatus_status conatus_agent_command(conatus_world world,
                                     conatus_agent agent,
                                     const conatus_command *command,
                                     conatus_command_id *command_id);

/// A command that is waiting or under way.
typedef struct conatus_command_info {
    /// The id that conatus_agent_command gave.
    conatus_command_id id;
    /// Where the action is to be done.
    conatus_target target;
    /// The action to do.
    conatus_id action;
    /// Whether the agent keeps to the command even when it is in danger.
    conatus_flag overrides_danger;
} conatus_command_info;

/// Lists an agent's commands, in the order in which it will carry them out.
/// Any thread; locks the world.
conatus_status conatus_agent_get_commands(conatus_world world,
                                          conatus_agent agent,
                                          conatus_command_info *commands,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

/// Cancels a command. If it is under way, its action is interrupted.
/// Any thread; locks the world.
conatus_status conatus_agent_cancel_command(conatus_world world,
                                            conatus_agent agent,
                                            conatus_command_id command);

/// Forbids an agent to choose an action, or allows it again. The game can still command the
/// action.
/// Any thread; locks the world.
conatus_status conatus_agent_set_forbidden(conatus_world world,
                                           conatus_agent agent,
                                           conatus_id action,
                                           conatus_flag forbidden);

/// Pauses or resumes an agent. While it is paused, its needs and its action are frozen, and it
/// keeps what it has claimed. When it resumes, its action goes on with a new ticket.
/// Any thread; locks the world.
conatus_status conatus_agent_set_paused(conatus_world world,
                                        conatus_agent agent,
                                        conatus_flag paused);

/// Takes an agent's body for your own code to control, as in combat or dialogue, or gives it
/// back.
///
/// Taking the body ends the agent's action and frees what it had claimed. Its needs go on
/// rising. Once the body is given back, the agent decides afresh from where it then stands.
/// Any thread; locks the world.
conatus_status conatus_agent_set_taken(conatus_world world,
                                       conatus_agent agent,
                                       conatus_flag taken);

/// Makes an agent know of a danger or a hidden object, or makes it forget one. Use it if your
/// game has a perception system of its own.
/// Any thread; locks the world.
conatus_status conatus_agent_set_known(conatus_world world,
                                       conatus_agent agent,
                                       conatus_handle thing,
                                       conatus_flag known);

// =================================================================================================
// Needs, likes, numbers and stocks
//
// A need, such as hunger, rises with time until an action brings it down. A number is a value that
// formulas in the scenario can read, such as an agent's courage or the weather. A stock is an
// amount of a good in an inventory.
//
// Reading any of them allocates nothing, so you can do it in every frame.
// =================================================================================================

/// The current state of one of an agent's needs.
typedef struct conatus_need_info {
    /// The need's level, from 0 when it is satisfied to 1 at its worst.
    float level;
    /// How strongly the agent feels the need.
    float motivation;
    /// The agent's own multiplier on how fast the need rises.
    float rate;
    /// How much the agent likes the actions that satisfy the need, from -1 to 1.
    float like;
    /// The level at which the need's comfort zone ends.
    float comfort;
    /// The level at which the need's danger zone begins.
    float danger;
} conatus_need_info;

/// Lists the ids of the needs that an agent has.
/// Any thread; locks the world.
conatus_status conatus_agent_get_needs(conatus_world world,
                                       conatus_agent agent,
                                       conatus_id *needs,
                                       size_t capacity,
                                       size_t *count);

/// Gets the current state of one of an agent's needs.
/// Any thread; locks the world.
conatus_status conatus_agent_get_need(conatus_world world,
                                      conatus_agent agent,
                                      conatus_id need,
                                      conatus_need_info *info,
                                      size_t size);

/// Sets the level of one of an agent's needs, from 0 for satisfied to 1 for its worst.
/// Any thread; locks the world.
conatus_status conatus_agent_set_need(conatus_world world,
                                      conatus_agent agent,
                                      conatus_id need,
                                      float level);

/// Sets an agent's own multiplier on how fast a need rises. With 2 it rises twice as fast, and
/// with 0 it does not rise.
/// Any thread; locks the world.
conatus_status conatus_agent_set_need_rate(conatus_world world,
                                           conatus_agent agent,
                                           conatus_id need,
                                           float rate);

/// Sets how much an agent likes every action that satisfies a need, from -1 to 1.
/// Any thread; locks the world.
conatus_status conatus_agent_set_need_like(conatus_world world,
                                           conatus_agent agent,
                                           conatus_id need,
                                           float like);

/// Gets how much an agent likes an action, from -1 to 1. This is added to its like for the need
/// that the action satisfies.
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

/// Gets one of an agent's numbers, such as a trait or a sensor value. With a null agent, gets a
/// number that the whole world shares.
/// Any thread; locks the world.
conatus_status conatus_world_get_number(conatus_world world,
                                        conatus_agent agent,
                                        conatus_id number,
                                        double *value);

/// Sets one of an agent's numbers, such as a trait or a sensor value. With a null agent, sets a
/// number that the whole world shares. This is how the game feeds its own state to the
/// scenario's formulas.
/// Any thread; locks the world.
conatus_status conatus_world_set_number(conatus_world world,
                                        conatus_agent agent,
                                        conatus_id number,
                                        double value);

/// Gets how much of a good an object, an agent or a group holds, including what is reserved.
/// Any thread; locks the world.
conatus_status conatus_party_get_stock(conatus_world world,
                                       conatus_party holder,
                                       conatus_id stock,
                                       double *amount);

/// Gets how much of a holder's stock is reserved for actions that are under way.
/// Any thread; locks the world.
conatus_status conatus_party_get_reserved_stock(conatus_world world,
                                                conatus_party holder,
                                                conatus_id stock,
                                                double *amount);

/// Sets how much of a good an object, an agent or a group holds, up to the stock's `max`. An
/// exchange under way that counted on more fails, and moves no goods.
///
/// If your game has its own inventory, call this whenever an amount changes there, and apply
/// each CONATUS_EVENT_HANDOVER to that inventory.
/// Any thread; locks the world.
conatus_status conatus_party_set_stock(conatus_world world,
                                       conatus_party holder,
                                       conatus_id stock,
                                       double amount);

// =================================================================================================
// Objects
//
// An object, such as a bed or a counter, offers actions to agents at its slots. The game may add,
// move, disable and remove objects at any time.
// =================================================================================================

/// Describes an object to place.
typedef struct conatus_new_object {
    /// The size of this struct. conatus_new_object_default sets it.
    uint32_t size;
    /// The kind of object. You must set this.
    conatus_id kind;
    /// The name that explanations and traces show. It is copied. Empty by default.
    conatus_text name;
    /// Where the object stands. By default that is the origin of the first area.
    conatus_location location;
    /// The object's rotation, which turns its slots with it. There is none by default.
    conatus_rotation rotation;
} conatus_new_object;

/// Fills the description of an object with its defaults. Pass the struct's sizeof as `size`.
/// Any thread.
conatus_status conatus_new_object_default(struct conatus_new_object *options, size_t size);

/// Adds an object to the world, and gives its handle.
/// Any thread; locks the world.
conatus_status conatus_object_place(conatus_world world,
                                    const conatus_new_object *options,
                                    conatus_object *object);

/// Finds the object that has a key, or places one with that key if there is none. `placed` says
/// which happened. Call it when a level streams in.
///
/// An object that is found is attached again, and is otherwise left as it is.
/// Any thread; locks the world.
conatus_status conatus_object_find_or_place(conatus_world world,
                                            conatus_key key,
                                            const conatus_new_object *options,
                                            conatus_object *object,
                                            conatus_flag *placed);

/// Removes an object from the world. Actions that use it end at once, jobs at it are dropped,
/// and its handle goes stale.
/// Any thread; locks the world.
conatus_status conatus_object_remove(conatus_world world, conatus_object object);

/// An object's current state.
typedef struct conatus_object_info {
    /// The game's key for the object, if `has_key` is set.
    conatus_key key;
    /// Whether the object has a key.
    conatus_flag has_key;
    /// The kind of object.
    conatus_id kind;
    /// Where the object is. While it is carried, that is where its carrier is.
    conatus_location location;
    /// The object's rotation.
    conatus_rotation rotation;
    /// Whether agents can use the object. See conatus_object_set_enabled.
    conatus_flag enabled;
    /// Whether the game has stopped showing the object, with conatus_party_detach.
    conatus_flag detached;
    /// The agent that is carrying the object, or null.
    conatus_agent carrier;
    /// The agent or group that owns the object, or null.
    conatus_party owner;
} conatus_object_info;

/// Gets an object's current state.
/// Any thread; locks the world.
conatus_status conatus_object_get_info(conatus_world world,
                                       conatus_object object,
                                       conatus_object_info *info,
                                       size_t size);

/// An agent that has claimed a seat at an object. It may still be on its way there.
typedef struct conatus_occupant {
    /// The agent that has the seat.
    conatus_agent agent;
    /// The id of the slot's name, or CONATUS_NO_ID if the slot has no name.
    conatus_id slot;
    uint32_t padding;
} conatus_occupant;

/// Lists the agents that have claimed a seat at an object, whether or not they have arrived.
/// Any thread; locks the world.
conatus_status conatus_object_get_occupants(conatus_world world,
                                            conatus_object object,
                                            conatus_occupant *occupants,
                                            size_t stride,
                                            size_t capacity,
                                            size_t *count);

/// Sets an object's location and rotation. Agents that are walking to it change course.
/// Any thread; locks the world.
conatus_status conatus_object_move(conatus_world world,
                                   conatus_object object,
                                   conatus_location location,
                                   conatus_rotation rotation);

/// Enables or disables an object, as when a machine breaks down. Disabling it ends the actions
/// at it.
/// Any thread; locks the world.
conatus_status conatus_object_set_enabled(conatus_world world,
                                          conatus_object object,
                                          conatus_flag enabled);

/// Gets a property of an object. That is the object's own value if it has one, or else its
/// kind's, or else zero.
/// Any thread; locks the world.
conatus_status conatus_object_get_property(conatus_world world,
                                           conatus_object object,
                                           conatus_id property,
                                           double *value);

/// Sets a property of one object. Other objects of its kind are not affected.
/// Any thread; locks the world.
conatus_status conatus_object_set_property(conatus_world world,
                                           conatus_object object,
                                           conatus_id property,
                                           double value);

// =================================================================================================
// Dangers
//
// A danger is a place to keep away from, such as a fire. An agent responds to a danger that it
// sees, or that conatus_agent_set_known tells it of. Its character says how: it may flee, fight or
// raise the alarm.
// =================================================================================================

/// Adds a danger to the world, with the radius that its kind has, and gives its handle.
/// Any thread; locks the world.
conatus_status conatus_danger_add(conatus_world world,
                                  conatus_id kind,
                                  conatus_location location,
                                  conatus_danger *danger);

/// Sets a danger's location, and its radius in metres.
/// Any thread; locks the world.
conatus_status conatus_danger_move(conatus_world world,
                                   conatus_danger danger,
                                   conatus_location location,
                                   float radius);

/// Removes a danger. Every agent forgets it, and goes back to what it was doing.
/// Any thread; locks the world.
conatus_status conatus_danger_remove(conatus_world world, conatus_danger danger);

/// A danger's current state.
typedef struct conatus_danger_info {
    /// The kind of danger.
    conatus_id kind;
    /// The danger's centre.
    conatus_location location;
    /// The danger's radius, in metres. No agent that knows of the danger stays within it.
    float radius;
} conatus_danger_info;

/// Gets a danger's kind, location and radius.
/// Any thread; locks the world.
conatus_status conatus_danger_get_info(conatus_world world,
                                       conatus_danger danger,
                                       conatus_danger_info *info,
                                       size_t size);

// =================================================================================================
// Waypoints, portals and zones
//
// Waypoints and the paths between them make a graph for pathfinding. A portal, such as a door or a
// staircase, joins two locations. A zone is a named part of an area.
//
// Edit the map when walls and doors change in your game. Agents then try again to reach what they
// had given up on.
// =================================================================================================

/// Adds a waypoint, and gives its handle. In an area that has waypoints, and no tiles or
/// polygons, agents walk along the paths between them.
/// Any thread; locks the world.
conatus_status conatus_waypoint_add(conatus_world world,
                                    conatus_location location,
                                    conatus_waypoint *waypoint);

/// Removes a waypoint, and every path that leads to it.
/// Any thread; locks the world.
conatus_status conatus_waypoint_remove(conatus_world world, conatus_waypoint waypoint);

/// Gets a waypoint's location.
/// Any thread; locks the world.
conatus_status conatus_waypoint_get_location(conatus_world world,
                                             conatus_waypoint waypoint,
                                             conatus_location *location);

/// Joins two waypoints of one area with a path that can be walked both ways.
///
/// `cost` multiplies the path's length, and is 1 or more. Raise it for ground that agents
/// should avoid.
/// Any thread; locks the world.
conatus_status conatus_waypoint_set_path(conatus_world world,
                                         conatus_waypoint from,
                                         conatus_waypoint to,
                                         float cost);

/// Removes the path between two waypoints.
/// Any thread; locks the world.
conatus_status conatus_waypoint_clear_path(conatus_world world,
                                           conatus_waypoint from,
                                           conatus_waypoint to);

/// A path that leads from one waypoint to another.
typedef struct conatus_path {
    /// The waypoint at the other end.
    conatus_waypoint to;
    /// The multiplier on the path's length.
    float cost;
    uint32_t padding;
} conatus_path;

/// Lists the paths that lead from a waypoint.
/// Any thread; locks the world.
conatus_status conatus_waypoint_get_paths(conatus_world world,
                                          conatus_waypoint waypoint,
                                          conatus_path *paths,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

/// Adds a portal between two locations, and gives its handle. They may be in the same area or
/// in different ones.
/// Any thread; locks the world.
conatus_status conatus_portal_add(conatus_world world,
                                  conatus_id kind,
                                  conatus_location from,
                                  conatus_location to,
                                  conatus_portal *portal);

/// Removes a portal. An agent that is in the middle of crossing it still comes out.
/// Any thread; locks the world.
conatus_status conatus_portal_remove(conatus_world world, conatus_portal portal);

/// Moves the two ends of a portal. The portal gets a new handle, `moved`, which replaces the
/// old one. It keeps its key and its entity, and stays enabled or disabled.
/// Any thread; locks the world.
conatus_status conatus_portal_move(conatus_world world,
                                   conatus_portal portal,
                                   conatus_location from,
                                   conatus_location to,
                                   conatus_portal *moved);

/// Enables or disables a portal. No agent can pass a disabled portal, so use this to lock a
/// door.
/// Any thread; locks the world.
conatus_status conatus_portal_set_enabled(conatus_world world,
                                          conatus_portal portal,
                                          conatus_flag enabled);

/// A portal's current state.
typedef struct conatus_portal_info {
    /// The kind of portal.
    conatus_id kind;
    /// Whether agents can use the portal.
    conatus_flag enabled;
    /// The portal's two ends. A one-way portal leads from the first to the second.
    conatus_location ends[2];
} conatus_portal_info;

/// Gets a portal's kind and ends, and whether it is enabled.
/// Any thread; locks the world.
conatus_status conatus_portal_get_info(conatus_world world,
                                       conatus_portal portal,
                                       conatus_portal_info *info,
                                       size_t size);

/// Gets whether a location is inside a zone.
/// Any thread; locks the world.
conatus_status conatus_world_is_in_zone(conatus_world world,
                                        conatus_location location,
                                        conatus_id zone,
                                        conatus_flag *inside);

// =================================================================================================
// Ground: tile maps, navmeshes, walls and seats
//
// By default an area is open, and agents cross it in straight lines. Give it a grid of tiles, or
// polygons such as those of your navigation mesh, and Conatus finds paths over them. Every array
// that you pass is copied.
//
// ```c
// const float costs[] = {1, CONATUS_TILE_WALL, 1,   // the first row
//                        1, 1,                 1};  // the second row
// conatus_vec3 origin = {0, 0, 0}, across = {1, 0, 0}, down = {0, 0, 1};
// conatus_area_set_tiles(world, 0, origin, across, down, 3, costs, 6);
// ```
// =================================================================================================

/// The cost of a tile that cannot be walked on but can be seen over, such as water.
#define CONATUS_TILE_BLOCKED 0.0
/// The cost of a tile that cannot be walked on, blocks sight and muffles sound.
#define CONATUS_TILE_WALL -1.0

/// Sets which axis points up. Conatus takes the axis that is nearest to `direction`.
///
/// If you do not call this, the axis comes from the scenario or from the first ground, or is
/// guessed from where things stand.
/// Any thread; locks the world.
conatus_status conatus_world_set_up_axis(conatus_world world, conatus_vec3 direction);

/// Gets the direction of the axis that Conatus takes to point up.
/// Any thread; locks the world.
conatus_status conatus_world_get_up_axis(conatus_world world, conatus_vec3 *up);

/// Gives an area a grid of tiles, which replaces any grid that it had. An empty list of costs
/// removes the grid.
///
/// `origin` is the centre of the first tile, `across` is the step to the next tile in its row,
/// and `down` is the step to the next row. `costs` goes row by row, with `columns` tiles in
/// each. A cost is CONATUS_TILE_BLOCKED, CONATUS_TILE_WALL, or a multiplier of 1 or more on the
/// length of a walk over the tile.
/// Any thread; locks the world.
conatus_status conatus_area_set_tiles(conatus_world world,
                                      conatus_id area,
                                      conatus_vec3 origin,
                                      conatus_vec3 across,
                                      conatus_vec3 down,
                                      uint32_t columns,
                                      const float *costs,
                                      size_t count);

/// Sets the cost of one tile, as when the player builds a wall. Columns and rows count from
/// zero.
/// Any thread; locks the world.
conatus_status conatus_area_set_tile(conatus_world world,
                                     conatus_id area,
                                     uint32_t column,
                                     uint32_t row,
                                     float cost);

/// Lists the costs of all of an area's tiles, row by row. The list is empty if the area has no
/// grid.
/// Any thread; locks the world.
conatus_status conatus_area_get_tiles(conatus_world world,
                                      conatus_id area,
                                      float *costs,
                                      size_t capacity,
                                      size_t *count);

/// Gets the cost of one tile. Columns and rows count from zero.
/// Any thread; locks the world.
conatus_status conatus_area_get_tile(conatus_world world,
                                     conatus_id area,
                                     uint32_t column,
                                     uint32_t row,
                                     float *cost);

/// Sets one piece of an area's walkable polygons, such as one tile of a navigation mesh. It
/// replaces the piece that had that number, and an empty list removes the piece.
///
/// `corners` holds the corners of all the polygons, one polygon after another, and `sizes` says
/// how many each has. `cost` is a multiplier of 1 or more on the length of a walk, or 0 to cut
/// holes. Number your pieces as you like. Where they overlap, the higher number lies on top.
/// Any thread; locks the world.
conatus_status conatus_area_set_polygons(conatus_world world,
                                         conatus_id area,
                                         uint32_t piece,
                                         const conatus_vec3 *corners,
                                         size_t corners_count,
                                         const uint32_t *sizes,
                                         size_t sizes_count,
                                         float cost);

/// Sets one piece of an area's walls, such as those of one house. It replaces the piece that
/// had that number. Each pair of points in `ends` is one wall, which blocks walks and line of
/// sight.
/// Any thread; locks the world.
conatus_status conatus_area_set_walls(conatus_world world,
                                      conatus_id area,
                                      uint32_t piece,
                                      const conatus_vec3 *ends,
                                      size_t count);

/// Sets where agents sit or stand in one slot of one object. `offsets` are the positions of the
/// slot's first seats, in the object's local space.
///
/// `slot` is CONATUS_NO_ID if the kind's slots have no names. Pass either one facing for each
/// offset, or none. An empty list of offsets restores the seats of the object's kind.
/// Any thread; locks the world.
conatus_status conatus_object_set_seats(conatus_world world,
                                        conatus_object object,
                                        conatus_id slot,
                                        const conatus_vec3 *offsets,
                                        size_t offsets_count,
                                        const conatus_vec3 *facings,
                                        size_t facings_count);

/// Finds the best route between two locations, and lists its points. The route may use every
/// enabled portal. The list is empty if there is no route.
/// Any thread; locks the world.
conatus_status conatus_world_find_route(conatus_world world,
                                        conatus_location from,
                                        conatus_location to,
                                        conatus_location *points,
                                        size_t capacity,
                                        size_t *count);

/// Finds the walkable point that is nearest to a location.
/// Any thread; locks the world.
conatus_status conatus_world_find_nearest_ground(conatus_world world,
                                                 conatus_location to,
                                                 conatus_location *ground);

/// Gets whether there is a line of sight between two locations: they are in the same area, with
/// no wall between them.
/// Any thread; locks the world.
conatus_status conatus_world_is_in_view(conatus_world world,
                                        conatus_location from,
                                        conatus_location to,
                                        conatus_flag *in_view);

// =================================================================================================
// Groups, ownership and links
//
// A group is a household, a faction or a shop's staff. An agent or a group can own objects. A link
// is a named reference from an agent to something, such as its home or its employer.
// =================================================================================================

/// Finds the group that has a name, or adds it if there is none. The groups that the scenario
/// defines exist from the start.
/// Any thread; locks the world.
conatus_status conatus_group_find_or_add(conatus_world world,
                                         conatus_text name,
                                         conatus_group *group);

/// Allows the members of `guests` to use the objects that `owner` owns, or stops allowing it.
/// Any thread; locks the world.
conatus_status conatus_group_set_permission(conatus_world world,
                                            conatus_group owner,
                                            conatus_group guests,
                                            conatus_flag allowed);

/// Gets a reputation, from -1 to 1: what `group` thinks of the agent or group `about`.
/// If `group` is an agent, the strongest feeling among that agent's groups counts.
/// Any thread; locks the world.
conatus_status conatus_group_get_standing(conatus_world world,
                                          conatus_party group,
                                          conatus_party about,
                                          float *standing);

/// Sets a reputation, from -1 to 1: what `group` thinks of the agent or group `about`.
/// Any thread; locks the world.
conatus_status conatus_group_set_standing(conatus_world world,
                                          conatus_group group,
                                          conatus_party about,
                                          float standing);

/// Lists the groups that an agent belongs to.
/// Any thread; locks the world.
conatus_status conatus_agent_get_groups(conatus_world world,
                                        conatus_agent agent,
                                        conatus_group *groups,
                                        size_t capacity,
                                        size_t *count);

/// Adds an agent to a group, or takes it out.
/// Any thread; locks the world.
conatus_status conatus_agent_set_member(conatus_world world,
                                        conatus_agent agent,
                                        conatus_group group,
                                        conatus_flag member);

/// Sets the agent or group that owns an object. With null, nobody owns it. Agents without the
/// owner's permission can use only the object's public offers.
/// Any thread; locks the world.
conatus_status conatus_object_set_owner(conatus_world world,
                                        conatus_object object,
                                        conatus_party owner);

/// Gets what one of an agent's links leads to. The result is null if the link is not set, or if
/// the thing does not exist.
/// Any thread; locks the world.
conatus_status conatus_agent_get_link(conatus_world world,
                                      conatus_agent agent,
                                      conatus_id link,
                                      conatus_party *to);

/// Points one of an agent's links at an agent, an object or a group. Null clears the link.
/// Any thread; locks the world.
conatus_status conatus_agent_set_link(conatus_world world,
                                      conatus_agent agent,
                                      conatus_id link,
                                      conatus_party to);

/// Points one of an agent's links at whatever has a key. The thing need not exist yet: the link
/// leads to it as soon as it does, as when its level streams in.
/// Any thread; locks the world.
conatus_status conatus_agent_set_link_by_key(conatus_world world,
                                             conatus_agent agent,
                                             conatus_id link,
                                             conatus_key key);

// =================================================================================================
// Jobs
//
// A job is a piece of work to be done once, by any agent that suits, as in a colony game. A
// CONATUS_EVENT_JOB_ENDED tells you when it is over.
// =================================================================================================

/// Describes a job to post.
typedef struct conatus_new_job {
    /// The size of this struct. conatus_new_job_default sets it.
    uint32_t size;
    /// The action to do. You must set this. The action's conditions, and each character's
    /// `actions`, decide which agents can take the job.
    conatus_id action;
    /// Where to do the action. Nothing by default.
    conatus_target target;
    /// If this is set, only members of this group can take the job. Null by default.
    conatus_group group;
    /// How strongly the job bids, on the same scale as needs: 0.3 equals a need that has just left
    /// its comfort zone. 0.5 by default.
    float priority;
    uint32_t padding;
} conatus_new_job;

/// Fills the description of a job with its defaults. Pass the struct's sizeof as `size`.
/// Any thread.
conatus_status conatus_new_job_default(struct conatus_new_job *options, size_t size);

/// Posts a job for agents to take, and gives its handle.
/// Any thread; locks the world.
conatus_status conatus_job_post(conatus_world world,
                                const conatus_new_job *options,
                                conatus_job *job);

/// Cancels a job. An agent that is working on it is interrupted.
/// Any thread; locks the world.
conatus_status conatus_job_cancel(conatus_world world, conatus_job job);

/// Sets a job's priority. This also applies to an agent that has already taken the job.
/// Any thread; locks the world.
conatus_status conatus_job_set_priority(conatus_world world, conatus_job job, float priority);

/// A job's current state.
typedef struct conatus_job_info {
    /// The action to do.
    conatus_id action;
    /// How strongly the job bids, on the same scale as needs.
    float priority;
    /// Where the action is to be done.
    conatus_target target;
    /// The group whose members alone can take the job, or null.
    conatus_group group;
    /// The agent that has taken the job, or null.
    conatus_agent worker;
    /// How much of the job is done, from 0 to 1. Progress is kept when a worker is interrupted.
    float progress;
    uint32_t padding;
} conatus_job_info;

/// Gets a job's current state, including its worker and its progress.
/// Any thread; locks the world.
conatus_status conatus_job_get_info(conatus_world world,
                                    conatus_job job,
                                    conatus_job_info *info,
                                    size_t size);

// =================================================================================================
// Gatherings
//
// A gathering is a scene that several agents play together, such as a dinner or a wedding. It
// casts agents in its parts, takes them through its stages, and then releases them to their own
// lives.
//
// Each gathering gives one CONATUS_EVENT_GATHERING_STARTED, and then exactly one
// CONATUS_EVENT_GATHERING_ENDED.
// =================================================================================================

/// Starts a gathering, and gives its handle. Its first stage begins no sooner than `delay` game
/// seconds from now.
///
/// `target` is the object, agent or point at which it is held. With nothing, it is held where
/// the scenario says. Parts that you have not cast by the next tick are filled with agents that
/// suit.
/// Any thread; locks the world.
conatus_status conatus_gathering_start(conatus_world world,
                                       conatus_id kind,
                                       conatus_target target,
                                       double delay,
                                       conatus_gathering *gathering);

/// Casts an agent in a part, whether or not it suits the part. The gathering then casts nobody
/// else in that part.
/// Any thread; locks the world.
conatus_status conatus_gathering_cast(conatus_world world,
                                      conatus_gathering gathering,
                                      conatus_id part,
                                      conatus_agent agent);

/// Takes an agent out of its gathering, if it is in one. Another agent steps in, or else the
/// gathering may fail.
/// Any thread; locks the world.
conatus_status conatus_agent_dismiss(conatus_world world, conatus_agent agent);

/// Ends a gathering's current stage as done, as when the player has finished a dialogue.
/// Any thread; locks the world.
conatus_status conatus_gathering_finish_stage(conatus_world world, conatus_gathering gathering);

/// Cancels a gathering, and releases its members.
/// Any thread; locks the world.
conatus_status conatus_gathering_cancel(conatus_world world, conatus_gathering gathering);

/// Gets the gathering in which an agent has a part, or null if it has none.
/// Any thread; locks the world.
conatus_status conatus_agent_get_gathering(conatus_world world,
                                           conatus_agent agent,
                                           conatus_gathering *gathering);

/// Gets one line of text for debugging, which says how far a gathering has got and whom it is
/// waiting for.
/// Any thread; locks the world.
conatus_status conatus_gathering_explain(conatus_world world,
                                         conatus_gathering gathering,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/// A gathering's current state.
typedef struct conatus_gathering_info {
    /// The kind of gathering.
    conatus_id kind;
    /// The stage that is under way, or that the gathering is getting ready for.
    conatus_id stage;
    /// The object, agent or point at which the gathering is held. It is nothing if the gathering is
    /// held in a zone or an area.
    conatus_target target;
    /// False while the gathering waits for its time, its place or its members.
    conatus_flag is_under_way;
    uint32_t padding;
} conatus_gathering_info;

/// An agent that has a part in a gathering.
typedef struct conatus_member_info {
    /// The member.
    conatus_agent agent;
    /// The part that the agent plays.
    conatus_id part;
    /// The action that the agent has yet to do in this stage, or CONATUS_NO_ID. If the agent is the
    /// player, offer this action in your interface.
    conatus_id action;
    /// True if the agent is at the gathering. False while it is on its way, or busy with something
    /// else.
    conatus_flag is_there;
    uint32_t padding;
} conatus_member_info;

/// Gets a gathering's kind, stage and place.
/// Any thread; locks the world.
conatus_status conatus_gathering_get_info(conatus_world world,
                                          conatus_gathering gathering,
                                          conatus_gathering_info *info,
                                          size_t size);

/// Lists a gathering's members, in the order of their parts.
/// Any thread; locks the world.
conatus_status conatus_gathering_get_members(conatus_world world,
                                             conatus_gathering gathering,
                                             conatus_member_info *members,
                                             size_t stride,
                                             size_t capacity,
                                             size_t *count);

// =================================================================================================
// The calendar, schedules and roles
//
// A schedule says where an agent should be, and in which role, at each time of the week. Each of
// its entries is called a line. A role is a way of behaving that an agent takes on for a time,
// such as being a waiter.
// =================================================================================================

/// Gets the name of the day of the week, in lower case.
/// Any thread; locks the world.
conatus_status conatus_world_get_weekday(conatus_world world,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

/// Gets the name of the season, in lower case.
/// Any thread; locks the world.
conatus_status conatus_world_get_season(conatus_world world,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length);

/// Gets the day of the season, counted from 1.
/// Any thread; locks the world.
conatus_status conatus_world_get_date(conatus_world world, uint32_t *date);

/// Gets the light action that an agent is doing at the same time as its main one, or
/// CONATUS_NO_ID if there is none.
/// Any thread; locks the world.
conatus_status conatus_agent_get_alongside(conatus_world world,
                                           conatus_agent agent,
                                           conatus_id *action);

/// Gets the schedule that an agent follows, or CONATUS_NO_ID if it has none.
/// Any thread; locks the world.
conatus_status conatus_agent_get_schedule(conatus_world world,
                                          conatus_agent agent,
                                          conatus_id *schedule);

/// Gives an agent a schedule in place of its character's. With CONATUS_NO_ID, the agent has no
/// schedule.
/// Any thread; locks the world.
conatus_status conatus_agent_set_schedule(conatus_world world,
                                          conatus_agent agent,
                                          conatus_id schedule);

/// The line of its schedule that an agent is following, or has set out for.
typedef struct conatus_appointment {
    /// When the line begins for this agent, in game seconds since the world began.
    double from;
    /// When the line ends, in game seconds since the world began.
    double to;
    /// The role that the line gives the agent, or CONATUS_NO_ID.
    conatus_id role;
    uint32_t padding;
    /// The line's name, ended by a zero byte. It is empty if the schedule asks nothing at present.
    char name[CONATUS_SHORT_TEXT_BYTES];
} conatus_appointment;

/// Gets what an agent's schedule asks of it at present.
/// Any thread; locks the world.
conatus_status conatus_agent_get_appointment(conatus_world world,
                                             conatus_agent agent,
                                             conatus_appointment *appointment,
                                             size_t size);

/// Lists the roles that an agent has at present, whatever gave them to it.
/// Any thread; locks the world.
conatus_status conatus_agent_get_roles(conatus_world world,
                                       conatus_agent agent,
                                       conatus_id *roles,
                                       size_t capacity,
                                       size_t *count);

/// Gives an agent a role, or takes that back. The role is active while its `when` holds.
///
/// The agent's character, its schedule or the place where it stands may give it the same role,
/// in which case it keeps the role when you take yours back.
/// Any thread; locks the world.
conatus_status conatus_agent_set_role(conatus_world world,
                                      conatus_agent agent,
                                      conatus_id role,
                                      conatus_flag given);

/// One node of a role's map, which is the network that decides what an agent does in that role.
typedef struct conatus_role_node {
    /// The node's action, or CONATUS_NO_ID if it is not an action node.
    conatus_id action;
    /// How active the node is, from 0 to 1, before the agent's basic needs inhibit it.
    float activation;
    /// The name of the node's concept, rule, need or action, or else
    /// `sociable`, ended by a zero byte.
    char name[CONATUS_SHORT_TEXT_BYTES];
} conatus_role_node;

/// Lists the nodes of the map of one of an agent's present roles, for a debugger. Each node
/// comes after the nodes that feed it.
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
//
// An emotion, such as fear, belongs to one agent and fades with time. A relationship, such as
// liking, is what one agent feels for another.
// =================================================================================================

/// Gets the level of an agent's emotion. It runs from 0 to 1, or from -1 to 1 if the emotion is
/// `signed`.
/// Any thread; locks the world.
conatus_status conatus_agent_get_emotion(conatus_world world,
                                         conatus_agent agent,
                                         conatus_id emotion,
                                         float *level);

/// Sets the level of an agent's emotion, which then fades. If the emotion `spreads`, agents
/// that see this one catch it.
/// Any thread; locks the world.
conatus_status conatus_agent_set_emotion(conatus_world world,
                                         conatus_agent agent,
                                         conatus_id emotion,
                                         float level);

/// Gets an agent's temperament for an emotion: the resting level to which the emotion fades.
/// Any thread; locks the world.
conatus_status conatus_agent_get_temperament(conatus_world world,
                                             conatus_agent agent,
                                             conatus_id emotion,
                                             float *level);

/// Sets an agent's temperament for an emotion: the resting level to which the emotion fades.
/// Any thread; locks the world.
conatus_status conatus_agent_set_temperament(conatus_world world,
                                             conatus_agent agent,
                                             conatus_id emotion,
                                             float level);

/// Gets what `agent` feels for `other`, from -1 to 1.
/// Any thread; locks the world.
conatus_status conatus_agent_get_relationship(conatus_world world,
                                              conatus_agent agent,
                                              conatus_agent other,
                                              conatus_id relationship,
                                              float *value);

/// Sets what `agent` feels for `other`, from -1 to 1. What the other feels in return does not
/// change.
/// Any thread; locks the world.
conatus_status conatus_agent_set_relationship(conatus_world world,
                                              conatus_agent agent,
                                              conatus_agent other,
                                              conatus_id relationship,
                                              float value);

/// Lists the agents in this world for which an agent feels something other than it does for a
/// stranger.
/// Any thread; locks the world.
conatus_status conatus_agent_get_acquaintances(conatus_world world,
                                               conatus_agent agent,
                                               conatus_agent *others,
                                               size_t capacity,
                                               size_t *count);

// =================================================================================================
// Goals and plans
//
// A goal is a fact that an agent wants to be true, and its plans say how to get there. Use goals
// for quests. A goal is reached once the agent knows that the fact is true, and a
// CONATUS_EVENT_GOAL_ENDED tells you so.
// =================================================================================================

/// Gets an agent's main goal. If it has none, the fact's id is CONATUS_NO_ID.
/// Any thread; locks the world.
conatus_status conatus_agent_get_goal(conatus_world world, conatus_agent agent, conatus_fact *goal);

/// Sets an agent's main goal. The former goal and all subgoals are dropped. A fact whose id is
/// CONATUS_NO_ID leaves the agent with no goal.
/// Any thread; locks the world.
conatus_status conatus_agent_set_goal(conatus_world world, conatus_agent agent, conatus_fact goal);

/// Lists an agent's subgoals: the facts that it wants besides its main goal.
/// Any thread; locks the world.
conatus_status conatus_agent_get_subgoals(conatus_world world,
                                          conatus_agent agent,
                                          conatus_fact *goals,
                                          size_t capacity,
                                          size_t *count);

/// Gives an agent a subgoal or, if `wanted` is false, makes it give that subgoal up.
/// Any thread; locks the world.
conatus_status conatus_agent_set_subgoal(conatus_world world,
                                         conatus_agent agent,
                                         conatus_fact goal,
                                         conatus_flag wanted);

/// The current state of one of an agent's plans.
typedef struct conatus_plan_info {
    /// The plan's id.
    conatus_id plan;
    /// The plan's action, or CONATUS_NO_ID if the plan has only effects.
    conatus_id action;
    /// Whether the agent is doing the plan's action.
    conatus_flag current;
    /// Why the plan does not apply: CONATUS_REASON_CONDITION, or the limit that it has exceeded. It
    /// is zero if the plan applies.
    conatus_reason obstacle;
    /// The text of the first precondition that cannot be met, or empty. A long one is cut short.
    char failed[CONATUS_SHORT_TEXT_BYTES];
} conatus_plan_info;

/// Lists the plans that an agent has through its character and its roles, and why each does or
/// does not apply.
/// Any thread; locks the world.
conatus_status conatus_agent_get_plans(conatus_world world,
                                       conatus_agent agent,
                                       conatus_plan_info *plans,
                                       size_t stride,
                                       size_t capacity,
                                       size_t *count);

// =================================================================================================
// Trust, telling and orders
//
// One agent can tell another a fact, or order it to do something. The other accepts with a chance
// that depends on its trust in the speaker. For something that must not be refused, use
// conatus_agent_command.
// =================================================================================================

/// Identifies one order. A real order's id is never zero.
typedef uint64_t conatus_order_id;

/// Gets how much `agent` trusts `other`.
/// Any thread; locks the world.
conatus_status conatus_agent_get_trust(conatus_world world,
                                       conatus_agent agent,
                                       conatus_agent other,
                                       conatus_trust *trust);

/// Sets how much `agent` trusts `other`. The other's trust in return does not change.
/// Any thread; locks the world.
conatus_status conatus_agent_set_trust(conatus_world world,
                                       conatus_agent agent,
                                       conatus_agent other,
                                       conatus_trust trust);

/// Makes one agent tell another that a fact is true or, if `holds` is false, that it is not.
/// The distance between them does not matter. `accepted` says whether the hearer believed it.
/// Any thread; locks the world.
conatus_status conatus_agent_tell(conatus_world world,
                                  conatus_agent speaker,
                                  conatus_agent hearer,
                                  conatus_fact fact,
                                  conatus_flag holds,
                                  conatus_flag *accepted);

/// Makes the agent `by` order `agent` to do an action, and gives the order's id. The id is zero
/// if the order is refused.
///
/// An accepted order is carried out after the current action, and gives way to a need in its
/// danger zone. A CONATUS_EVENT_ORDER_ENDED tells you how it went.
/// Any thread; locks the world.
conatus_status conatus_agent_order(conatus_world world,
                                   conatus_agent by,
                                   conatus_agent agent,
                                   conatus_id action,
                                   conatus_target target,
                                   conatus_order_id *order);

/// An accepted order that is waiting or under way.
typedef struct conatus_order_info {
    /// The order's id.
    conatus_order_id id;
    /// The agent that gave the order.
    conatus_agent by;
    /// Where the action is to be done.
    conatus_target target;
    /// The action to do.
    conatus_id action;
    uint32_t padding;
} conatus_order_info;

/// Lists an agent's orders, in the order in which it will carry them out.
/// Any thread; locks the world.
conatus_status conatus_agent_get_orders(conatus_world world,
                                        conatus_agent agent,
                                        conatus_order_info *orders,
                                        size_t stride,
                                        size_t capacity,
                                        size_t *count);

/// Cancels an order. If it is under way, its action is interrupted.
/// Any thread; locks the world.
conatus_status conatus_agent_cancel_order(conatus_world world,
                                          conatus_agent agent,
                                          conatus_order_id order);

// =================================================================================================
// Senses, line of sight and memories
//
// An agent watches for the characters that its own character lists under `watches`, as a guard
// watches for the player. By default Conatus tests line of sight against the walls that it has
// been given.
//
// To use your engine's raycasts, call conatus_world_set_hosted_sight once. Then, in each frame,
// cast a ray for each pair that conatus_world_get_sight_lines lists, and pass the result to
// conatus_agent_answer_sight.
// =================================================================================================

/// What an agent has perceived of another that it watches for.
typedef struct conatus_contact_info {
    /// The agent that was perceived.
    conatus_agent other;
    /// When the other was last seen or heard, in game seconds since the world began.
    double time;
    /// Where the other was last seen or heard.
    conatus_location location;
    /// How aware the agent is of the other.
    conatus_awareness awareness;
    /// The same as a number from 0 to 1, for a detection meter. The agent is suspicious from 0.3,
    /// and sure at 1.
    float level;
} conatus_contact_info;

/// A pair of agents for which the game is asked to test the line of sight.
typedef struct conatus_sight_line {
    /// The agent that is looking.
    conatus_agent agent;
    /// The agent that is within its range of sight and its field of view.
    conatus_agent other;
} conatus_sight_line;

/// Something that an agent remembers. This is what it has in mind, even if it would say
/// otherwise.
typedef struct conatus_memory_info {
    /// What happened.
    conatus_fact fact;
    /// When it happened, in game seconds since the world began.
    double time;
    /// The agent that told of it. Null if the agent saw, heard or did it itself.
    conatus_agent source;
    /// Where it happened.
    conatus_location location;
    /// How sure the agent is, from 0 to 1.
    float sure;
    /// How much the memory matters to the agent at present, from 0 to 1.
    float strength;
    /// True if the agent was told this and does not believe it.
    conatus_flag is_doubted;
    /// True if the agent claims this and knows that it is false.
    conatus_flag is_lie;
} conatus_memory_info;

/// Lists the agents that an agent watches for and has perceived at some time.
/// Any thread; locks the world.
conatus_status conatus_agent_get_contacts(conatus_world world,
                                          conatus_agent agent,
                                          conatus_contact_info *contacts,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

/// Lists an agent's memories, in the order in which it got them.
/// Any thread; locks the world.
conatus_status conatus_agent_get_memories(conatus_world world,
                                          conatus_agent agent,
                                          conatus_memory_info *memories,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

/// Sets whether the game tests line of sight between hosted bodies. While this is on, they see
/// each other only as conatus_agent_answer_sight says.
/// Any thread; locks the world.
conatus_status conatus_world_set_hosted_sight(conatus_world world, conatus_flag is_hosted);

/// Lists the pairs of agents whose line of sight the game should test, those that have waited
/// longest first. `budget` is the most that you want, such as the number of rays that you can
/// afford in a frame.
/// Any thread; locks the world.
conatus_status conatus_world_get_sight_lines(conatus_world world,
                                             uint32_t budget,
                                             conatus_sight_line *lines,
                                             size_t stride,
                                             size_t capacity,
                                             size_t *count);

/// Tells Conatus how well `agent` sees `other`. `clear` runs from 0, if the other is hidden, to
/// 1, if it is in the open and in good light.
/// Any thread; locks the world.
conatus_status conatus_agent_answer_sight(conatus_world world,
                                          conatus_agent agent,
                                          conatus_agent other,
                                          float clear);

/// Sets the path that agents patrol at an object, as points in the object's local space. An
/// empty list restores the path of the object's kind.
/// Any thread; locks the world.
conatus_status conatus_object_set_patrol_path(conatus_world world,
                                              conatus_object object,
                                              const conatus_vec3 *points,
                                              size_t count);

// =================================================================================================
// Dialogue: questions and barks
//
// The player can ask an agent what it is doing, where it was and what it knows. The answers come
// as data, or in the words of the scenario's lines. A bark is a short line that an agent says
// unasked.
//
// To ask a question, pass the kind of answer that you want. Each kind reads at most one of the
// other arguments, and ignores the rest:
//
// CONATUS_ANSWER_KIND_DOING asks "What are you doing?", and reads none.
//
// CONATUS_ANSWER_KIND_WHEREABOUTS asks "Where were you at `time`?"
//
// CONATUS_ANSWER_KIND_MEMORY asks "What do you know of `about`?" With nothing as that target, it
// asks for the news.
//
// CONATUS_ANSWER_KIND_SOURCE asks "Who told you `fact`?"
//
// CONATUS_ANSWER_KIND_WAY asks "Where can I find `name`?" That is the name of a good, an action,
// or a kind or tag of object.
// =================================================================================================

/// One answer of an agent to a question. Its kind says which fields are set.
typedef struct conatus_answer {
    /// What the answer is about.
    conatus_answer_kind kind;
    /// What the agent is doing or was doing, or CONATUS_NO_ID.
    conatus_id action;
    /// That action's target, or the thing that was asked for, or the first thing that the fact
    /// names.
    conatus_target target;
    /// Why the agent is doing or was doing the action.
    conatus_motive motive;
    /// The fact that the agent remembers.
    conatus_fact fact;
    /// When it happened, in game seconds since the world began, or -1 if the answer has no time.
    double time;
    /// Where it happened, as a point. It is nothing if the answer has no place.
    conatus_target place;
    /// The object by which the agent knows that place, or nothing.
    conatus_target landmark;
    /// The agent that told of it. Null if the agent saw, heard or did it itself.
    conatus_agent source;
    /// The need behind the motive, or CONATUS_NO_ID.
    conatus_id need;
    /// How sure the agent is, from 0 to 1.
    float sure;
} conatus_answer;

/// Asks an agent a question, and lists its answers, the most important first. `kind` chooses
/// the question. `time` is in game seconds since the world began.
///
/// There is always at least one answer. If the agent has nothing to say, that answer is of the
/// kind CONATUS_ANSWER_KIND_UNKNOWN. Asking changes nothing.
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

/// Asks the same as conatus_agent_ask, and gets one answer as a sentence, from the scenario's
/// line that fits it best. `index` is the answer's position in the list, counted from zero.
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

/// Gets the last moment at which the clock showed `time_of_day`, which is in game seconds since
/// midnight. Pass the result as the time of a question such as "Where were you at nine?"
/// Any thread; locks the world.
conatus_status conatus_world_get_last_time_at(conatus_world world,
                                              double time_of_day,
                                              double *time);

/// Makes an agent bark the line that best fits a prompt, such as a greeting. `has_spoken` says
/// whether it did, and a CONATUS_EVENT_SAID says which line it chose.
/// Any thread; locks the world.
conatus_status conatus_agent_say(conatus_world world,
                                 conatus_agent agent,
                                 conatus_id prompt,
                                 conatus_target target,
                                 conatus_flag *has_spoken);

/// Gets the words of a bark.
///
/// Pass the agent, line, text and target of its CONATUS_EVENT_SAID.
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
// A message delivers a fact, or one of the events that the scenario defines, to the world or to
// some of its agents. Use one to ring an alarm bell or to make an announcement.
// =================================================================================================

/// Says who receives a message.
typedef uint32_t conatus_audience;
/// An event goes to those whom the scenario names for it, and a fact goes to everyone.
#define CONATUS_AUDIENCE_USUAL 0
/// No agent receives the message. It changes what is true of the world.
#define CONATUS_AUDIENCE_WORLD 1
/// Every agent but the sender receives the message.
#define CONATUS_AUDIENCE_EVERYONE 2
/// Only the message's `agent` receives it.
#define CONATUS_AUDIENCE_AGENT 3
/// Every agent in an area receives the message. Its `name` is the area's id.
#define CONATUS_AUDIENCE_AREA 4
/// Every agent that a word fits, by its name, kind, tag or group or by where it is, receives
/// the message. Its `name` is the word's id.
#define CONATUS_AUDIENCE_NAMED 5

/// Describes a message to send.
typedef struct conatus_message {
    /// The size of this struct. conatus_message_default sets it.
    uint32_t size;
    /// The id of one of the scenario's events. You must set either this or the fact, but not both.
    conatus_id event;
    /// The fact to deliver. If the message has a sender, each hearer may disbelieve it, according
    /// to its trust in the sender.
    conatus_fact fact;
    /// Who receives the message.
    conatus_audience to;
    /// The id of the area or the word, for an audience that needs one.
    conatus_id name;
    /// The agent that receives the message, for an audience of one.
    conatus_agent agent;
    /// The sender, which the event's phrases in the scenario call `target`. Null by default.
    conatus_agent from;
    /// Game seconds until the message is delivered. With zero, the default, that is at the next
    /// beat.
    double delay;
    /// Where the message is heard from, if `has_origin` is set. Otherwise it is heard from what the
    /// event is `near`, or from the sender.
    conatus_location origin;
    /// Whether to use `origin`.
    conatus_flag has_origin;
    /// How far the message carries from its origin, in metres. With zero, the default, it carries
    /// as far as the event says, or else any distance.
    float within;
    /// Whether the message reaches only agents that face its origin. False by default.
    conatus_flag facing;
    uint32_t padding;
} conatus_message;

/// Fills a message with its defaults. Pass the struct's sizeof as `size`.
/// Any thread.
conatus_status conatus_message_default(struct conatus_message *message, size_t size);

/// Sends a message. If it carries an event, a CONATUS_EVENT_EVENT tells you when that is
/// delivered.
/// Any thread; locks the world.
conatus_status conatus_world_send(conatus_world world, const conatus_message *message);

// =================================================================================================
// Tasks and methods
//
// A task is something that an agent must achieve on the way to an action, such as getting a door
// open. A method is one way to do a task, such as using a key. Agents learn which methods work.
// =================================================================================================

/// A task that an agent is working on.
typedef struct conatus_task {
    /// The portal that gave the agent this task, or null.
    conatus_portal portal;
    /// The task's id, or CONATUS_NO_ID for a reflex.
    conatus_id task;
    /// The method that the agent is using for the task.
    conatus_id method;
    /// How many of the task's methods have failed.
    uint32_t failures;
    uint32_t padding;
} conatus_task;

/// Lists the tasks that an agent is working on, as a stack. Each was opened by the one before
/// it, and the last controls the body.
/// Any thread; locks the world.
conatus_status conatus_agent_get_tasks(conatus_world world,
                                       conatus_agent agent,
                                       conatus_task *tasks,
                                       size_t stride,
                                       size_t capacity,
                                       size_t *count);

/// Gets what an agent has learnt of a method, from 0 if it always fails to 1 if it always
/// works. An untried method has 0.5.
/// Any thread; locks the world.
conatus_status conatus_agent_get_method_weight(conatus_world world,
                                               conatus_agent agent,
                                               conatus_id method,
                                               float *weight);

/// Gives all agents a learnt policy, as the bytes from conatus_learner_get_policy, and gives
/// the policy's id.
///
/// The policy is saved with the world. It replaces any policy of that name that the world had.
/// Any thread; locks the world.
conatus_status conatus_world_set_policy(conatus_world world,
                                        const uint8_t *bytes,
                                        size_t count,
                                        conatus_id *policy);

// =================================================================================================
// Reinforcement learning (Q-learning)
//
// A learner finds a sequence of moves by trial and error, with your game as its environment. Ask
// it for a move, make that move in the game, and report the new state and the reward. When it has
// learnt enough, store its policy and give that to your worlds.
//
// A state is an array with one value for each dimension of the policy. A learner needs no world.
// =================================================================================================

/// Learns one of a scenario's policies by trial and error.
typedef conatus_handle conatus_learner;

/// Says what the game should do after it has reported a move. An episode is one attempt at the
/// task.
typedef uint32_t conatus_episode;
/// The episode goes on. Ask for the next move.
#define CONATUS_EPISODE_GOES_ON 0
/// The new state is forbidden. Undo the move, and ask for the next.
#define CONATUS_EPISODE_FORBIDDEN 1
/// The goal was reached, or the moves ran out. Reset the game to the start.
#define CONATUS_EPISODE_OVER 2

/// Lists the moves of a policy, as the ids of steps, in the order in which the scenario has
/// them.
/// Any thread.
conatus_status conatus_scenario_get_moves(conatus_scenario scenario,
                                          conatus_id policy,
                                          conatus_id *steps,
                                          size_t capacity,
                                          size_t *count);

/// Creates a learner that knows nothing yet. The same seed and the same reports give the same
/// policy.
///
/// You own the learner, and free it with conatus_learner_destroy.
/// Any thread.
conatus_status conatus_learner_create(conatus_scenario scenario,
                                      conatus_id policy,
                                      uint64_t seed,
                                      conatus_learner *learner);

/// Destroys a learner.
/// Any thread.
conatus_status conatus_learner_destroy(conatus_learner learner);

/// Gets the move to try in a state, as the id of a step. At first every move is picked at
/// random.
/// Any thread.
conatus_status conatus_learner_next_move(conatus_learner learner,
                                         const uint32_t *state,
                                         size_t count,
                                         conatus_id *step);

/// Reports the result of the last move: the new state, the reward, and whether the task is
/// done. The result says what to do next.
/// Any thread.
conatus_status conatus_learner_report(conatus_learner learner,
                                      const uint32_t *state,
                                      size_t count,
                                      float reward,
                                      conatus_flag is_done,
                                      conatus_episode *episode);

/// Gets the best move that is known in a state, or CONATUS_NO_ID if no move is known to lead to
/// a reward.
/// Any thread.
conatus_status conatus_learner_get_best_move(conatus_learner learner,
                                             const uint32_t *state,
                                             size_t count,
                                             conatus_id *step);

/// Gets the number of episodes that are over.
/// Any thread.
conatus_status conatus_learner_get_episodes(conatus_learner learner, uint32_t *episodes);

/// Gets the sum of all learnt values that are above zero. It levels off as learning converges,
/// which tells you when to stop.
/// Any thread.
conatus_status conatus_learner_get_total_value(conatus_learner learner, double *total);

/// Gets the best move for each state, as bytes. Ship them with your game, and pass them to
/// conatus_world_set_policy.
/// Any thread.
conatus_status conatus_learner_get_policy(conatus_learner learner,
                                          uint8_t *bytes,
                                          size_t capacity,
                                          size_t *count);

// =================================================================================================
// Crowds: level of detail (LOD), job systems and profiling
//
// These calls keep a large world within its frame. See also conatus_world_set_time_budget.
// =================================================================================================

/// A camera or a player, around which agents are simulated in full detail. This struct will not
/// grow.
typedef struct conatus_observer {
    /// Where the observer is.
    conatus_location location;
    /// The distance within which agents are near, in metres.
    float radius;
} conatus_observer;

/// Sets the level of detail of simulated agents by their distance from the observers. Call it
/// in every frame, before the tick.
///
/// An agent within an observer's radius becomes near, and any other becomes far. In a world of
/// more than `distant_above` agents, those beyond three times the radius become distant.
///
/// Each call looks at the next 8,192 agents, so a larger world takes several frames. Hosted
/// bodies are left alone.
/// Any thread; locks the world.
conatus_status conatus_world_observe(conatus_world world,
                                     const conatus_observer *observers,
                                     size_t count);

/// A function of Conatus that does one share of a tick's work. The first share to start runs
/// the tick, and the others help it until the tick ends.
typedef void (*conatus_share)(const void *work, uint32_t number);

/// Your parallel-for. It must call `share(work, number)` once for each number below `count`, on
/// any threads, and return when all of those calls have returned. The shares may run at the
/// same time, or one after another in any order.
///
/// The world is not locked while your code runs. This function, and any job that runs
/// meanwhile, may therefore make any call on the world. Such a call takes effect before the
/// tick or after it, never in the middle.
typedef void (*conatus_dispatch)(void *user, uint32_t count, conatus_share share, const void *work);

/// Makes the agents decide on your job system, in up to `threads` shares. This changes no
/// result. `user` is passed to `dispatch`, and both must stay valid for as long as the world
/// has them.
///
/// Your job system replaces any threads of the world's own. With a null `dispatch`, the thread
/// that ticks does all the work. Each tick or skip of a world of 128 agents or more calls
/// `dispatch` once.
///
/// Once this call has succeeded, the former dispatch function is not running. If that does not
/// return within a second, as when you call this from one of its jobs, the status is
/// CONATUS_BUSY.
/// Any thread; locks the world.
conatus_status conatus_world_set_workers(conatus_world world,
                                         uint32_t threads,
                                         conatus_dispatch dispatch,
                                         void *user);

/// The work that a world has done since it was created or loaded, for a profiler.
typedef struct conatus_counters {
    /// How many times an agent has been updated, either to decide or because a phase ended.
    uint64_t decisions;
    /// How many times a budget has put such an update off.
    uint64_t put_off;
    /// The real seconds spent in ticks and skips.
    double seconds;
    /// The real seconds that the last tick or skip took.
    double last_seconds;
} conatus_counters;

/// Gets a world's profiling counters.
/// Any thread; locks the world.
conatus_status conatus_world_get_counters(conatus_world world,
                                          conatus_counters *counters,
                                          size_t size);

/// Gets the bytes of heap that a world's agents, objects and groups hold, with their lists,
/// their spare capacity and the buffers of a beat. The call visits each of them, so it is slow
/// in a large world.
///
/// The scenario, the map, the spatial indexes and the event queue are not counted.
/// conatus_get_heap_bytes counts everything.
/// Any thread; locks the world.
conatus_status conatus_world_get_bytes(conatus_world world, uint64_t *bytes);

// =================================================================================================
// Entities: tying your game objects to things
//
// An entity is a node, component or actor of your game that stands for an agent, an object, a
// danger or a portal. You identify it by any number but zero, such as its instance id.
//
// Call conatus_entity_join when the entity comes into play, and conatus_entity_leave when it goes.
// The world then manages the thing's key, and ties the entity to its thing again after a load or a
// patch. Entities themselves are not saved.
//
// This layer is optional. Use it if your game streams levels in and out, or loads saves into them.
//
// ```c
// conatus_new_entity bed;
// conatus_new_entity_default(&bed, sizeof bed);
// bed.sort = CONATUS_SORT_OBJECT;
// bed.kind = conatus_text_of("bed");
// bed.key = conatus_text_of("inn:bed");
// bed.is_placed = 1;
// conatus_entity_change change;
// conatus_entity_join(world, instance_id, &bed, &change);
// ```
// =================================================================================================

/// Describes an entity, and the thing that it is to stand for. Every text is copied.
typedef struct conatus_new_entity {
    /// The size of this struct. conatus_new_entity_default sets it.
    uint32_t size;
    /// Whether the thing is an agent, an object, a danger or a portal. An agent by default.
    conatus_sort sort;
    /// The name of the thing's character or kind. A former name that the scenario lists under `was`
    /// works too.
    conatus_text kind;
    /// The text key by which saves know the thing, such as an id that your editor stored. If it is
    /// empty, the thing gets a fresh key, which conatus_thing_get_text_key reads.
    conatus_text key;
    /// Keys by which an older save may know the thing, one on each line.
    conatus_text former_keys;
    /// The thing's name. If the scenario has placed or spawned something of this name and kind, the
    /// entity takes that over.
    conatus_text name;
    /// The name of the thing's area. Empty means the first area.
    conatus_text area;
    /// For a portal, the name of the area that it leads to. Empty means the first area.
    conatus_text exit_area;
    /// For a body that is made on demand, the existing thing that it shows. If this is set, the
    /// only other field that matters is `body`.
    conatus_handle thing;
    /// Where the thing starts, if it is new.
    conatus_vec3 position;
    /// For an object, its rotation.
    conatus_rotation rotation;
    /// For an agent, the direction that it faces.
    conatus_vec3 facing;
    /// For a portal, the position that it leads to.
    conatus_vec3 exit;
    /// For a danger, its radius in metres. Zero keeps the radius of its kind.
    float radius;
    /// For an agent, who moves it. Hosted by default.
    conatus_body body;
    /// For an object or a portal, whether it starts enabled. Yes by default.
    conatus_flag enabled;
    /// Set this if a level creates the entity each time that it loads. The world then remembers if
    /// the thing is removed. And if a patch of the level moves the entity, the thing moves too,
    /// provided that it still stands where the level had it.
    conatus_flag is_placed;
    /// Set this if the entity may be a duplicate that has its original's key. If another entity
    /// holds the key, this one then gets a fresh key or, if it is placed, the key with a number
    /// added. Without this, a key that is in use is an error.
    conatus_flag may_be_copy;
    /// Set this to make the thing again even if it was placed and has been removed, as for a
    /// respawn.
    conatus_flag revives;
    uint32_t padding;
} conatus_new_entity;

/// Fills the description of an entity with its defaults. Pass the struct's sizeof as `size`.
/// Any thread.
conatus_status conatus_new_entity_default(struct conatus_new_entity *options, size_t size);

/// Says what has happened to an entity's thing, and so what the game should do.
typedef uint32_t conatus_entity_outcome;
/// The thing is new. Give it its seats, and any settings that it starts with.
#define CONATUS_ENTITY_OUTCOME_MADE 1
/// The thing already existed. Put the body where the thing is.
#define CONATUS_ENTITY_OUTCOME_FOUND 2
/// The loaded save lacks the thing, so it was made afresh. Set it up as a new one, or destroy
/// it.
#define CONATUS_ENTITY_OUTCOME_MISSING 3
/// The thing is gone, so hide the body. The world still knows the entity, since a load or a
/// patch may bring the thing back.
#define CONATUS_ENTITY_OUTCOME_REMOVED 4
/// The body was made on demand and is no longer wanted, so free it. The world has forgotten the
/// entity.
#define CONATUS_ENTITY_OUTCOME_RELEASED 5
/// The entity could not join again, and conatus_entity_get_refusal says why. The world still
/// knows the entity.
#define CONATUS_ENTITY_OUTCOME_REFUSED 6

/// What has happened to one entity. This struct will not grow.
typedef struct conatus_entity_change {
    /// The game's number for the entity.
    uint64_t entity;
    /// The thing that the entity stands for, or null.
    conatus_handle thing;
    /// What happened.
    conatus_entity_outcome outcome;
    uint32_t padding;
} conatus_entity_change;

/// Ties an entity to a thing. The result says whether the thing was made, was found, or has
/// been removed.
///
/// Conatus takes the thing that has the entity's key or one of its former keys. Failing that,
/// it takes what the scenario placed or spawned under the entity's name. Failing that, it makes
/// a new thing. If the entity already has a thing, that is only attached again.
/// Any thread; locks the world.
conatus_status conatus_entity_join(conatus_world world,
                                   uint64_t entity,
                                   const conatus_new_entity *options,
                                   conatus_entity_change *change);

/// Makes the world forget an entity. Nothing happens if the entity is not known.
///
/// Set `lives_on` if the entity's level is only being unloaded: its thing is then detached, and
/// stays in the world. Otherwise the thing is removed.
/// Any thread; locks the world.
conatus_status conatus_entity_leave(conatus_world world, uint64_t entity, conatus_flag lives_on);

/// Gets the thing that an entity stands for, or null.
/// Any thread; locks the world.
conatus_status conatus_entity_get_thing(conatus_world world,
                                        uint64_t entity,
                                        conatus_handle *thing);

/// Gets the entity that stands for a thing, or zero.
/// Any thread; locks the world.
conatus_status conatus_thing_get_entity(conatus_world world,
                                        conatus_handle thing,
                                        uint64_t *entity);

/// Gets the reason why an entity could not join again. The text is empty if it was not refused.
/// Any thread; locks the world.
conatus_status conatus_entity_get_refusal(conatus_world world,
                                          uint64_t entity,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *length);

/// Works out what has happened to the entities since the last call. Read the results with
/// conatus_world_get_entity_changes.
///
/// Call it in every frame, and after conatus_world_rejoin or conatus_world_reload.
/// Any thread; locks the world.
conatus_status conatus_world_update_entities(conatus_world world);

/// Lists the changes that the last conatus_world_update_entities found.
/// Any thread; locks the world.
conatus_status conatus_world_get_entity_changes(conatus_world world,
                                                conatus_entity_change *changes,
                                                size_t capacity,
                                                size_t *count);

/// Moves all entities from the `former` world to one that has just been loaded or created, and
/// ties each to its thing there. Call it after loading a save, before you destroy the former
/// world.
///
/// The next conatus_world_update_entities tells you what happened to each entity. A thing that
/// has a key but is left with no entity is detached, so that no agent waits for a body that
/// does not exist.
/// Any thread; locks the world.
conatus_status conatus_world_rejoin(conatus_world world, conatus_world former);

// =================================================================================================
// The driver: steering, avoidance, animations, and bodies on demand
//
// The driver carries out the intents of hosted bodies for you. It follows routes, avoids other
// bodies, names the animation to play, and makes all the reports. It is optional.
//
// In each frame, before the tick, pass every body to conatus_world_drive. Then move, turn and
// animate each body as its steering says. If you create bodies on demand, first call
// conatus_world_update_bodies, and create or free a body for each change.
//
// ```c
// conatus_body_state body = {0};
// body.agent = agent;
// body.position = position;
// conatus_world_drive(world, seconds, &body, sizeof body, 1);
// conatus_steering steering;
// size_t count;
// conatus_world_get_steering(world, &steering, sizeof steering, 1, &count);
// position = steering.position;  // or move a physics body at steering.velocity
// conatus_world_tick(world, seconds);
// ```
// =================================================================================================

/// Tells the driver how far a body's animation has got, so that it knows when to end a phase.
typedef uint32_t conatus_animation;
/// The animation loops or is missing, so the phase takes the time that the scenario gives it.
#define CONATUS_ANIMATION_TIMED 0
/// The animation is still playing, so the phase goes on.
#define CONATUS_ANIMATION_PLAYING 1
/// The animation is over, so the phase ends.
#define CONATUS_ANIMATION_OVER 2

/// Tells the driver who does a body's pathfinding and, if it is your engine, how far that has
/// got.
typedef uint32_t conatus_guidance;
/// Conatus finds the path, over the area's ground.
#define CONATUS_GUIDANCE_NONE 0
/// The engine finds the path, and has no answer yet.
#define CONATUS_GUIDANCE_PENDING 1
/// The engine has a path to the steering's last `aim`. The body's `next` is the next point on
/// it, and `end` is where it ends.
#define CONATUS_GUIDANCE_ON_PATH 2
/// The body has come to the `end` of the engine's path.
#define CONATUS_GUIDANCE_AT_END 3

/// Says how the game should move a body to its steering's position.
typedef uint32_t conatus_movement;
/// The body is already there.
#define CONATUS_MOVEMENT_STAY 0
/// Walk the body there, with any collisions and gravity.
#define CONATUS_MOVEMENT_WALK 1
/// Slide the body there without collisions: onto a seat, off a seat, or out of another body.
#define CONATUS_MOVEMENT_GLIDE 2
/// Teleport the body there. It has crossed a portal.
#define CONATUS_MOVEMENT_JUMP 3

/// The state of a body at the start of a frame, which the game passes to the driver. Zero
/// selects the default of each setting, so start from a zeroed struct. Later releases may add
/// settings at its end, which a library that lacks them ignores.
typedef struct conatus_body_state {
    /// The agent that the body belongs to.
    conatus_agent agent;
    /// Where the body is.
    conatus_vec3 position;
    /// How far the animation that the driver last asked for has got.
    conatus_animation animation;
    /// Who finds the body's path.
    conatus_guidance guidance;
    /// The next point on the engine's path, if the engine finds the path.
    conatus_vec3 next;
    /// The last point of the engine's path, if the engine finds the path.
    conatus_vec3 end;
    /// Set this for a body that the game moves itself, such as the player's. The driver does not
    /// steer it, but keeps the others clear of it.
    conatus_flag is_obstacle;
    /// Set this to end a conversation that waits for a report when its animation ends. Otherwise
    /// the game must make that report.
    conatus_flag ends_interactions;
    /// The body's radius, in metres. The default is 0.3 metres. With a negative radius, the body
    /// passes through others.
    float radius;
    /// How near to an object, a seat or a portal the body must get to have arrived, if the ground
    /// leads no nearer. The default is 1.5 metres.
    float reach;
    /// The same distance for a destination that is a point. The default is 0.5 metres.
    float point_reach;
    /// The host seconds for which the body pushes against an obstacle before it looks for a new
    /// path, and then gives up. The default is 2.
    float stuck_after;
    uint32_t padding;
} conatus_body_state;

/// What the game should do with a body in this frame.
typedef struct conatus_steering {
    /// The agent that the body belongs to.
    conatus_agent agent;
    /// How to move the body.
    conatus_movement movement;
    /// Where the body should be at the end of the frame.
    conatus_vec3 position;
    /// The body's velocity, in metres per host second.
    conatus_vec3 velocity;
    /// The direction to turn to, as a level unit vector. If it is zero, do not turn the body.
    conatus_vec3 facing;
    /// The point to which the engine should find a path, if `has_aim` is set.
    conatus_vec3 aim;
    /// Whether `aim` is set.
    conatus_flag has_aim;
    /// True if the engine should search for a path again, even if the aim has not changed.
    conatus_flag is_new_aim;
    /// True if the animation should change. Play the first name from conatus_agent_get_animation
    /// that your game has.
    conatus_flag has_new_animation;
    /// True if the phase is waiting for the body's `animation` to be over.
    conatus_flag awaits_animation;
    /// True once the time that the scenario gives the phase has passed.
    conatus_flag is_time_up;
} conatus_steering;

/// An agent or an object that has come to need a body, or no longer needs one.
typedef struct conatus_body_change {
    /// The agent or object. If it needs no body, it may have been removed from the world.
    conatus_party thing;
    /// True if the game should create a body, and false if it should free one.
    conatus_flag needs_body;
    uint32_t padding;
} conatus_body_change;

/// Steers the hosted bodies through one frame of `seconds` host seconds, and makes their
/// reports. Pass every body in one call, before the tick. Read the results with
/// conatus_world_get_steering.
/// Any thread; locks the world.
conatus_status conatus_world_drive(conatus_world world,
                                   double seconds,
                                   const conatus_body_state *bodies,
                                   size_t stride,
                                   size_t count);

/// Lists the steering that the last conatus_world_drive worked out, with one entry for each
/// body, in the same order.
/// Any thread; locks the world.
conatus_status conatus_world_get_steering(conatus_world world,
                                          conatus_steering *steering,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

/// Gets the name of an animation that suits a driven body at present, such as "eat_perform".
/// Ask for `choice` 0, 1 and so on, until you get a name that your game has. After the last
/// choice the name is empty, and you should play `idle`.
/// Any thread; locks the world.
conatus_status conatus_agent_get_animation(conatus_world world,
                                           conatus_agent agent,
                                           uint32_t choice,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

/// Moves an agent aside if it overlaps another hosted body or a wall, and gives its position.
/// Call it before you put a new body in the level, since a physics engine throws overlapping
/// bodies apart.
/// Any thread; locks the world.
conatus_status conatus_agent_make_room(conatus_world world,
                                       conatus_agent agent,
                                       conatus_vec3 *position);

/// Works out which agents and objects have come to need a body, and which no longer do. Call it
/// in every frame, and read the results with conatus_world_get_body_changes.
///
/// A thing needs a body while it is in one of the `loaded_areas`, which are ids, or within an
/// observer's radius. If you detach a thing that still needs a body, you are asked for one
/// again.
/// Any thread; locks the world.
conatus_status conatus_world_update_bodies(conatus_world world,
                                           const uint32_t *loaded_areas,
                                           size_t loaded_areas_count,
                                           const conatus_observer *observers,
                                           size_t observers_count);

/// Lists the changes that the last conatus_world_update_bodies found.
/// Any thread; locks the world.
conatus_status conatus_world_get_body_changes(conatus_world world,
                                              conatus_body_change *changes,
                                              size_t stride,
                                              size_t capacity,
                                              size_t *count);

// =================================================================================================
// Explanations and interaction menus
//
// These calls say why an agent does what it does, and what it could do at a target. They run the
// same code that makes the agent's choices, and change nothing. They allocate, so call them only
// for the agent that somebody is looking at.
// =================================================================================================

/// Gets a text for debugging that shows an agent's bids, best first, and why each other action
/// makes no bid.
/// Any thread; locks the world.
conatus_status conatus_agent_explain(conatus_world world,
                                     conatus_agent agent,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *length);

/// One action that competes for an agent's body, with the factors that make up its strength.
typedef struct conatus_bid {
    /// The best target for the action.
    conatus_target target;
    /// Why the agent wants to do the action.
    conatus_motive motive;
    /// The action that is bid for.
    conatus_id action;
    /// The bid's rank. A higher rank wins, whatever the activations.
    conatus_rank rank;
    /// Whether this is what the agent is doing.
    conatus_flag current;
    /// How many metres long the route to the target is.
    float metres;
    /// The bid's strength within its rank. It is the product of the factors from `urge` to `whim`.
    float activation;
    /// The motivation of the strongest need, with its bonus. For other motives, it is the score,
    /// the priority, or the urge of the action that this one prepares for.
    float urge;
    /// The factor for that need's tier.
    float tier;
    /// The gain from satisfying several needs at once.
    float compromise;
    /// The factor for the agent's like or dislike of the action.
    float liking;
    /// The offer's `appeal`.
    float appeal;
    /// Less than 1 if the stock is too small to satisfy the agent.
    float stock;
    /// The factor for distance. At the target it is the scenario's `presence`. Elsewhere it is less
    /// than 1, and falls with distance.
    float place;
    /// More than 1 for what the agent is already doing, so that it does not dither.
    float persistence;
    /// A random factor, which depends on the world's seed.
    float whim;
    /// The game seconds that the agent expects to wait at the target for a slot.
    float wait;
    uint32_t padding;
} conatus_bid;

/// Lists the bids that an agent would make at this moment, with the winner first.
/// Any thread; locks the world.
conatus_status conatus_agent_get_bids(conatus_world world,
                                      conatus_agent agent,
                                      conatus_bid *bids,
                                      size_t stride,
                                      size_t capacity,
                                      size_t *count);

/// Why an agent makes no bid for an action.
typedef struct conatus_refusal {
    /// The nearest target that was ruled out. It is nothing if the action was ruled out before any
    /// target was tried.
    conatus_target target;
    /// The action that makes no bid.
    conatus_id action;
    /// Why the action makes no bid.
    conatus_reason reason;
    /// The condition, stock or participant that the reason is about; else empty. It ends with a
    /// zero byte, and a long condition is cut short.
    char detail[CONATUS_SHORT_TEXT_BYTES];
} conatus_refusal;

/// Lists why an agent makes no bid for the other actions. Every action without a bid appears at
/// least once.
/// Any thread; locks the world.
conatus_status conatus_agent_get_refusals(conatus_world world,
                                          conatus_agent agent,
                                          conatus_refusal *refusals,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

/// An action that a target offers to an agent.
typedef struct conatus_menu_entry {
    /// The action that is offered.
    conatus_id action;
    /// The id of the name of the slot that offers it, or CONATUS_NO_ID.
    conatus_id slot;
    /// Why a command to do the action would fail at present, or zero if it would not. Use it to
    /// grey the entry out.
    conatus_reason reason;
    /// The condition, stock or participant that the reason is about, ended by a zero byte. It is
    /// empty if there is none.
    char detail[CONATUS_SHORT_TEXT_BYTES];
} conatus_menu_entry;

/// Lists the actions that a target offers to an agent, for the menu that opens when the player
/// clicks on it.
///
/// With nothing as the target, it lists what the agent can do on the spot, as with something
/// that it carries.
/// Any thread; locks the world.
conatus_status conatus_agent_get_menu(conatus_world world,
                                      conatus_agent agent,
                                      conatus_target target,
                                      conatus_menu_entry *entries,
                                      size_t stride,
                                      size_t capacity,
                                      size_t *count);

// =================================================================================================
// The tally: statistics for tuning
//
// The tally counts how agents spend their time. All its times are game seconds, summed over the
// agents.
// =================================================================================================

/// Starts the tally, or resets it to zero. The calls that read the tally are refused until it
/// has been started.
/// Any thread; locks the world.
conatus_status conatus_world_start_tally(conatus_world world);

/// The totals of the tally, in game seconds summed over all agents.
typedef struct conatus_tally {
    /// The time that has been counted.
    double lived;
    /// The time spent travelling.
    double walking;
    /// The time spent at the idle action, or with no action. The walk to the idle object is not
    /// counted.
    double idle;
    /// How many walks were given up in order to idle, to flee, or to go to another object 2 m or
    /// more from the agent.
    uint64_t abandoned_trips;
    /// How many times an agent went back to its previous choice within 5 s.
    uint64_t reversals;
} conatus_tally;

/// Gets the totals of the tally.
/// Any thread; locks the world.
conatus_status conatus_world_get_tally(conatus_world world, conatus_tally *tally, size_t size);

/// How long one need has spent in each of its zones, in game seconds summed over agents.
typedef struct conatus_need_tally {
    /// The time lived by agents that have the need.
    double seconds;
    /// The time that the need was in its comfort zone.
    double comfort;
    /// The time that the need was in its danger zone.
    double danger;
} conatus_need_tally;

/// Lists the tally of each need. A need's id is its index in the list.
/// Any thread; locks the world.
conatus_status conatus_world_get_need_tallies(conatus_world world,
                                              conatus_need_tally *tallies,
                                              size_t stride,
                                              size_t capacity,
                                              size_t *count);

/// How much one action has been performed, by all agents together.
typedef struct conatus_action_tally {
    /// How many times the action's perform phase began.
    uint64_t started;
    /// The game seconds spent in the action's perform phase.
    double seconds;
} conatus_action_tally;

/// Lists the tally of each action. An action's id is its index in the list.
/// Any thread; locks the world.
conatus_status conatus_world_get_action_tallies(conatus_world world,
                                                conatus_action_tally *tallies,
                                                size_t stride,
                                                size_t capacity,
                                                size_t *count);

// =================================================================================================
// Oddities: finding broken behaviour
//
// An oddity is something that has gone wrong in an agent's life: it starves, dithers, is stuck or
// is late. Conatus can watch for these and name their causes. Watching changes no behaviour, but
// it allocates and takes time, so use it in development builds.
// =================================================================================================

/// Starts watching for oddities, or starts again with an empty list. The calls that read
/// oddities are refused until then.
/// Any thread; locks the world.
conatus_status conatus_world_watch_for_oddities(conatus_world world);

/// Says what has gone wrong.
typedef uint32_t conatus_oddity_kind;
/// A need stays in its danger zone.
#define CONATUS_ODDITY_KIND_STARVING 1
/// The agent sets out and turns back, again and again.
#define CONATUS_ODDITY_KIND_THRASHING 2
/// The agent keeps failing at an action, or is shut in.
#define CONATUS_ODDITY_KIND_STUCK 3
/// The agent is not where its schedule says that it should be.
#define CONATUS_ODDITY_KIND_LATE 4
/// An action ends as soon as it has begun, again and again.
#define CONATUS_ODDITY_KIND_CUT_OFF 5
/// The agent goes round in a loop that achieves nothing.
#define CONATUS_ODDITY_KIND_LOOPING 6
/// An action is wanted, but is never begun.
#define CONATUS_ODDITY_KIND_NEVER_DONE 7
/// An agent or a job waits for something that does not come.
#define CONATUS_ODDITY_KIND_WAITING 8

/// One problem of one agent, with all the times that it has happened.
typedef struct conatus_oddity {
    /// The agent that has the problem, which may have been removed since. Null if the problem is
    /// the whole world's.
    conatus_agent agent;
    /// When the problem first happened, in game seconds since the world began.
    double first;
    /// When the problem was last seen, in game seconds since the world began.
    double last;
    /// The longest that the problem has lasted at a time, in game seconds. It is zero for a problem
    /// that has no duration.
    double longest;
    /// What has gone wrong.
    conatus_oddity_kind kind;
    /// How many times the problem has happened.
    uint32_t count;
} conatus_oddity;

/// Lists the oddities that have been found so far, sorted by kind and then by time.
/// Any thread; locks the world.
conatus_status conatus_world_get_oddities(conatus_world world,
                                          conatus_oddity *oddities,
                                          size_t stride,
                                          size_t capacity,
                                          size_t *count);

/// Gets the oddities as text for a log, one on each line: the agent, when and how often it
/// happened, and the cause.
/// Any thread; locks the world.
conatus_status conatus_world_describe_oddities(conatus_world world,
                                               char *buffer,
                                               size_t capacity,
                                               size_t *length);

// =================================================================================================
// Save games and hot reloading
//
// A save refers to the scenario's content by name, so it still opens after the scenario has been
// patched.
//
// Calls that take `changes` write a report there of what the patch did to the world. You own that
// report, and free it with conatus_changes_destroy. Pass null if you do not want one.
// =================================================================================================

/// Saves the whole world as bytes, for you to store in your save game. You can save at any
/// moment, and saving changes nothing.
///
/// Events that you have not taken are saved too. The tally and any recording are not. In C,
/// asking for the size costs as much as saving, so keep a buffer with room to spare.
/// Any thread; locks the world.
conatus_status conatus_world_save(conatus_world world,
                                  uint8_t *bytes,
                                  size_t capacity,
                                  size_t *count);

/// Creates a new world from a save. You own the world. Pass null as `options` for the defaults;
/// the seed and the layout always come from the save.
///
/// The handles, keys, ids and open tickets that existed at the save work in the new world. Any
/// that were issued after the save do not. The events that were waiting are queued again, and
/// so is a CONATUS_EVENT_PHASE for each agent that has an action, so that the game can restart
/// its animation.
///
/// If the scenario has little in common with the save's, the status is CONATUS_BAD_SAVE, unless
/// the option `any_scenario` is set.
/// Any thread.
conatus_status conatus_world_load(conatus_scenario scenario,
                                  const uint8_t *bytes,
                                  size_t count,
                                  const conatus_world_options *options,
                                  conatus_world *world,
                                  conatus_changes *changes);

/// Replaces the scenario of a running world, for hot reloading. The effect is that of saving
/// the world and loading it with the new scenario.
///
/// Handles and tickets stay valid. Ids may change, so look them up again in the scenario that
/// conatus_world_get_scenario gives.
/// Any thread; locks the world.
conatus_status conatus_world_reload(conatus_world world,
                                    conatus_scenario scenario,
                                    conatus_changes *changes);

/// Sets one of the scenario's parameters, such as "needs.hunger.fills_in", for this world
/// alone. A duration is in seconds.
///
/// The world goes on as it would after a reload with that number changed, at a small part of
/// the cost. The setting is saved, and survives a patch unless the patch changes the same
/// parameter.
/// Any thread; locks the world.
conatus_status conatus_world_set_parameter(conatus_world world, conatus_text path, double value);

/// Saves one agent as bytes, for conatus_agent_import to add to another world. The agent also
/// stays in this world until you remove it.
///
/// The bytes hold its needs, numbers, stocks and groups. They also hold its links, beliefs,
/// goals and possessions, which refer to other things by their keys. Its action, its commands
/// and its knowledge of dangers are left behind.
/// Any thread; locks the world.
conatus_status conatus_agent_export(conatus_world world,
                                    conatus_agent agent,
                                    uint8_t *bytes,
                                    size_t capacity,
                                    size_t *count);

/// Adds an agent from the bytes of conatus_agent_export, at a location, and gives its handle.
///
/// Whatever refers to a thing by its key takes effect as soon as a thing with that key appears.
/// If the agent was removed from this world earlier and returns with the same key, it owns what
/// it owned, and the others know it as before.
/// Any thread; locks the world.
conatus_status conatus_agent_import(conatus_world world,
                                    const uint8_t *bytes,
                                    size_t count,
                                    conatus_location location,
                                    conatus_agent *agent,
                                    conatus_changes *changes);

/// Sets the option `any_scenario` for later reloads of this world. While it is set, a reload
/// may go ahead under a scenario that lacks most of what the world was made with.
/// Any thread; locks the world.
conatus_status conatus_world_set_any_scenario(conatus_world world, conatus_flag any_scenario);

// =================================================================================================
// Reports of changes
//
// A report lists what a patched scenario did to a loaded or reloaded world, or to an imported
// agent. Log it while you develop, to see what an old save loses.
// =================================================================================================

/// Says what a patched scenario did to something in a save.
typedef uint32_t conatus_change_kind;
/// It was dropped, because the scenario no longer has a place for it.
#define CONATUS_CHANGE_DROPPED 1
/// The save did not have it, so it starts as the scenario says.
#define CONATUS_CHANGE_DEFAULTED 2
/// It was renamed, and was found by a former name that the scenario lists under `was`.
#define CONATUS_CHANGE_RENAMED 3
/// It was added, because the scenario places it and the save's did not.
#define CONATUS_CHANGE_PLACED 4
/// It was moved to another place.
#define CONATUS_CHANGE_MOVED 5
/// The scenario's layout gives it other properties or another owner.
#define CONATUS_CHANGE_RETUNED 6

/// One entry of a report of changes.
typedef struct conatus_change {
    /// How many times this change was made.
    uint64_t count;
    /// What kind of change it was.
    conatus_change_kind kind;
    uint32_t padding;
} conatus_change;

/// Lists the entries of a report. There are none if the scenario has not changed.
/// Any thread.
conatus_status conatus_changes_list(conatus_changes changes,
                                    struct conatus_change *items,
                                    size_t stride,
                                    size_t capacity,
                                    size_t *count);

/// Gets the text that names what an entry is about. `index` counts from zero.
/// Any thread.
conatus_status conatus_changes_get_subject(conatus_changes changes,
                                           size_t index,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

/// Gets a whole entry as one line of text, for a log. `index` counts from zero.
/// Any thread.
conatus_status conatus_changes_get_text(conatus_changes changes,
                                        size_t index,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *length);

/// Destroys a report of changes.
/// Any thread.
conatus_status conatus_changes_destroy(conatus_changes changes);

// =================================================================================================
// Recording and replay
//
// A recording holds the scenario, a save, and every call that has changed the world since. It
// plays back the same on any machine, so attach one to a bug report.
// =================================================================================================

/// Starts recording from this moment. Any earlier recording is dropped.
///
/// The world's state is hashed every `hash_every` beats. With 1, a replay can name the exact
/// beat at which it diverges. Hashing reads the whole world, so use a higher number for a large
/// one.
/// Any thread; locks the world.
conatus_status conatus_world_start_recording(conatus_world world, uint64_t hash_every);

/// Gets everything that has been recorded so far, as bytes. The recording goes on.
/// Any thread; locks the world.
conatus_status conatus_world_get_recording(conatus_world world,
                                           uint8_t *bytes,
                                           size_t capacity,
                                           size_t *count);

/// Stops recording, and drops what was recorded. Call conatus_world_get_recording first if you
/// want to keep it.
/// Any thread; locks the world.
conatus_status conatus_world_stop_recording(conatus_world world);

/// Opens a recording as a new world, at the recording's start. The world has handles of its
/// own. You own it, and free it with conatus_world_destroy.
///
/// You can read this world, save it and take its events. Only conatus_replay_advance changes
/// it, and other calls that would are refused.
/// Any thread.
conatus_status conatus_replay_open(const uint8_t *bytes, size_t count, conatus_world *world);

/// Says how far a replay has got.
typedef uint32_t conatus_replay_state;
/// There is more to play.
#define CONATUS_REPLAY_PLAYING 1
/// The whole recording has been played, and every hash matched.
#define CONATUS_REPLAY_FINISHED 2
/// The world differs from the one that was recorded. That is to be expected if another version
/// of Conatus made the recording, and such a recording is played to its end before this is
/// reported.
#define CONATUS_REPLAY_DIVERGED 3

/// Plays up to `beats` beats of a recording, with the calls that were made before, between and
/// right after them.
///
/// `beat` receives the beat that the replay has reached or, once it has diverged, the first
/// beat that was found to differ.
/// Any thread; locks the world.
conatus_status conatus_replay_advance(conatus_world world,
                                      uint64_t beats,
                                      conatus_replay_state *state,
                                      uint64_t *beat);

/// Gets the version of Conatus that made the recording. The text is empty if it was this
/// version.
/// Any thread; locks the world.
conatus_status conatus_replay_get_other_version(conatus_world world,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *length);

// =================================================================================================
// Shorthands
//
// These inline functions are compiled into your program, and the library does not export them. A
// binding for another language calls the _strided functions instead.
// =================================================================================================

/// Makes a conatus_text from a zero-terminated string, or an empty one from null. The string is not
/// copied, so it must stay valid for as long as you use the text.
static inline conatus_text conatus_text_of(const char *string) {
    conatus_text text = {string, string ? strlen(string) : 0};
    return text;
}

/// Tells Conatus where `count` agents are. See conatus_agents_set_positions_strided.
static inline conatus_status conatus_agents_set_positions(conatus_world world,
                                                          const conatus_agent *agents,
                                                          const conatus_vec3 *positions,
                                                          size_t count) {
    return conatus_agents_set_positions_strided(world, agents, positions, sizeof *positions, count);
}

/// Gets the intents of `count` agents. See conatus_agents_get_intents_strided.
static inline conatus_status conatus_agents_get_intents(conatus_world world,
                                                        const conatus_agent *agents,
                                                        conatus_intent *intents,
                                                        size_t count) {
    return conatus_agents_get_intents_strided(world, agents, intents, sizeof *intents, count);
}

/// Takes as many waiting events as fit in your array. See conatus_world_take_events_strided.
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
