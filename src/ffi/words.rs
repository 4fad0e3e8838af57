//! Enumerations
//!
//! These values never change between releases. A value that you pass is checked, and an unknown one
//! is refused. conatus_vocabulary_get_word turns a value into English for a log.

#![expect(dead_code, reason = "the constants are for C; a test keeps them in step with Rust's")]

use super::boundary::*;
use super::status::conatus_status;
use crate::{AnswerKind, Awareness, Body, Category, Detail, Outcome, Phase, Rank, Reason, Trust};

/// The part of an action that an agent is in. The phases come in this order, and any that has
/// no length is left out.
pub type conatus_phase = u32;
/// The agent is walking to where the action happens.
pub const CONATUS_PHASE_TRAVEL: conatus_phase = 1;
/// The agent is getting into place, as by sitting down. This is also the phase of crossing a
/// portal, and of a step at a participant, such as taking food from the fridge.
pub const CONATUS_PHASE_ENTER: conatus_phase = 2;
/// The agent is doing the action. Its needs fall only in this phase.
pub const CONATUS_PHASE_PERFORM: conatus_phase = 3;
/// The agent is getting out of place, as by standing up.
pub const CONATUS_PHASE_EXIT: conatus_phase = 4;

/// How an action, a command, an order, a job, a goal or a gathering ended.
pub type conatus_outcome = u32;
/// It was completed.
pub const CONATUS_DONE: conatus_outcome = 1;
/// It was broken off before it was complete.
pub const CONATUS_INTERRUPTED: conatus_outcome = 2;
/// It could not be carried out.
pub const CONATUS_FAILED: conatus_outcome = 3;

/// The priority class of a bid. A bid of higher rank always wins, and activations are compared
/// only within a rank.
pub type conatus_rank = u32;
/// The idle action, which is done when nothing else bids.
pub const CONATUS_RANK_IDLE: conatus_rank = 10;
/// Everyday life: needs, scores, jobs, roles and plans, which compete on one scale.
pub const CONATUS_RANK_NORMAL: conatus_rank = 20;
/// An order that the agent has accepted from another.
pub const CONATUS_RANK_ORDER: conatus_rank = 30;
/// A need that has risen into its danger zone.
pub const CONATUS_RANK_CRITICAL: conatus_rank = 40;
/// A command from the game.
pub const CONATUS_RANK_COMMAND: conatus_rank = 50;
/// A response to a danger, such as fleeing.
pub const CONATUS_RANK_DANGER: conatus_rank = 60;
/// A command from the game that overrides danger.
pub const CONATUS_RANK_OVERRIDE: conatus_rank = 70;

/// Says who moves an agent: Conatus or the game.
pub type conatus_body = u32;
/// Conatus moves the agent and times its phases. The game need do nothing.
pub const CONATUS_BODY_SIMULATED: conatus_body = 0;
/// The game moves the agent, and reports when it has arrived or finished an animation.
pub const CONATUS_BODY_HOSTED: conatus_body = 1;

/// An agent's level of detail (LOD). A lower level reacts later and costs less.
pub type conatus_detail = u32;
/// The agent reacts within the scenario's `decide_every`, several times a second by default.
pub const CONATUS_DETAIL_NEAR: conatus_detail = 0;
/// The agent reacts within the scenario's `recheck_every`, a few seconds by default.
pub const CONATUS_DETAIL_FAR: conatus_detail = 1;
/// The agent is simulated in long stretches, takes no seat and seeks no company. This is for
/// the bulk of a large town, and only for a simulated body.
pub const CONATUS_DETAIL_DISTANT: conatus_detail = 2;

/// Why an action made no bid, or ended early. A field of this type is zero if there is no
/// reason.
pub type conatus_reason = u32;
/// Another bid won.
pub const CONATUS_REASON_OUTBID: conatus_reason = 1;
/// The game cancelled the command or the job.
pub const CONATUS_REASON_CANCELLED: conatus_reason = 2;
/// The game took the agent's body, with conatus_agent_set_taken.
pub const CONATUS_REASON_BODY_TAKEN: conatus_reason = 3;
/// The agent was removed.
pub const CONATUS_REASON_AGENT_REMOVED: conatus_reason = 4;
/// The target, a participant or a party to an exchange of goods no longer exists.
pub const CONATUS_REASON_TARGET_GONE: conatus_reason = 5;
/// The game disabled the target.
pub const CONATUS_REASON_DISABLED: conatus_reason = 6;
/// Every slot that offers the action is taken.
pub const CONATUS_REASON_OCCUPIED: conatus_reason = 7;
/// The target, or another party, has too little of a stock.
pub const CONATUS_REASON_OUT_OF_STOCK: conatus_reason = 8;
/// A `when` condition does not hold.
pub const CONATUS_REASON_CONDITION: conatus_reason = 9;
/// The action was done too recently, and its cooldown is not over.
pub const CONATUS_REASON_COOLDOWN: conatus_reason = 10;
/// The game forbade the action, with conatus_agent_set_forbidden.
pub const CONATUS_REASON_FORBIDDEN: conatus_reason = 11;
/// The target's owner does not let the agent use it.
pub const CONATUS_REASON_NOT_PERMITTED: conatus_reason = 12;
/// The agent has neither seen nor heard of the target.
pub const CONATUS_REASON_UNKNOWN: conatus_reason = 13;
/// The action failed at this target recently, so the agent avoids the target for a while.
pub const CONATUS_REASON_SHUNNED: conatus_reason = 14;
/// The target is within a danger that the agent knows of.
pub const CONATUS_REASON_NEAR_DANGER: conatus_reason = 15;
/// No route leads to the target.
pub const CONATUS_REASON_UNREACHABLE: conatus_reason = 16;
/// The hosted body is stuck: it got no nearer to its destination.
pub const CONATUS_REASON_NO_PROGRESS: conatus_reason = 17;
/// The agent lacks the goods that the action costs.
pub const CONATUS_REASON_CANNOT_AFFORD: conatus_reason = 18;
/// A party has no room for the goods that it would get.
pub const CONATUS_REASON_NO_ROOM: conatus_reason = 19;
/// No object can serve as one of the action's participants.
pub const CONATUS_REASON_NO_PARTICIPANT: conatus_reason = 20;
/// Nothing in the world offers the action.
pub const CONATUS_REASON_NO_SOURCE: conatus_reason = 21;
/// The needs that the action satisfies are too weak: they are below its threshold.
pub const CONATUS_REASON_BELOW_THRESHOLD: conatus_reason = 22;
/// The action is a compromise between several needs, and one of them is below the compromise
/// threshold.
pub const CONATUS_REASON_MEMBER_UNWANTED: conatus_reason = 23;
/// The action's `score` is zero or less.
pub const CONATUS_REASON_NO_SCORE: conatus_reason = 24;
/// The action satisfies none of the agent's needs and has no score, and nothing else asks for
/// it.
pub const CONATUS_REASON_NO_MOTIVE: conatus_reason = 25;
/// The character's `actions` or `never` rule the action out.
pub const CONATUS_REASON_NOT_IN_CHARACTER: conatus_reason = 26;
/// A change to the scenario took away the action, or something that it used.
pub const CONATUS_REASON_CONTENT_CHANGED: conatus_reason = 27;
/// The game reported that it could not carry the action out.
pub const CONATUS_REASON_HOST_FAILED: conatus_reason = 28;
/// The action's node in the role's map is not active.
pub const CONATUS_REASON_INHIBITED: conatus_reason = 29;
/// The target is outside the place where the agent's schedule or role keeps it.
pub const CONATUS_REASON_ELSEWHERE: conatus_reason = 30;
/// The agent no longer has the role that began the action.
pub const CONATUS_REASON_ROLE_DROPPED: conatus_reason = 31;
/// The agent's schedule moved on to its next line.
pub const CONATUS_REASON_SCHEDULE_TURNED: conatus_reason = 32;
/// The agent's roles do not leave it free to socialise.
pub const CONATUS_REASON_NOT_SOCIABLE: conatus_reason = 33;
/// No agent nearby is free and willing to join in.
pub const CONATUS_REASON_NO_COMPANY: conatus_reason = 34;
/// The agent picked another interaction.
pub const CONATUS_REASON_NOT_PICKED: conatus_reason = 35;
/// The other agent has something else to do.
pub const CONATUS_REASON_BUSY: conatus_reason = 36;
/// The interaction's `accepted_when` does not hold.
pub const CONATUS_REASON_REFUSED: conatus_reason = 37;
/// The other agent in the interaction was called away.
pub const CONATUS_REASON_PARTNER_LEFT: conatus_reason = 38;
/// The agent gave its place to another agent that needed it much more.
pub const CONATUS_REASON_MADE_WAY: conatus_reason = 39;
/// An earlier plan, or the action under way, comes first.
pub const CONATUS_REASON_WAITING: conatus_reason = 40;
/// The agent no longer has the goal that the plan serves.
pub const CONATUS_REASON_GOAL_GONE: conatus_reason = 41;
/// Too many plans fired, or were matched, in one decision.
pub const CONATUS_REASON_RUNAWAY: conatus_reason = 42;
/// A plan's conditions took too many steps to match, or hold in too many ways.
pub const CONATUS_REASON_TOO_MANY_MATCHES: conatus_reason = 43;
/// There is no room for another belief, goal, fact or message.
pub const CONATUS_REASON_FULL: conatus_reason = 44;
/// No method of the action's task can be used, or all of them have failed.
pub const CONATUS_REASON_NO_METHOD: conatus_reason = 45;
/// 256 methods have fired, and the task is still not done.
pub const CONATUS_REASON_ENDLESS: conatus_reason = 46;
/// The place, or the way there or back, would close before the agent had finished.
pub const CONATUS_REASON_CLOSING: conatus_reason = 47;
/// There is not enough time for the action before the schedule's next line, or in a break from
/// the present line.
pub const CONATUS_REASON_APPOINTMENT: conatus_reason = 48;
/// An effect would have made more things of the target's kind than its `limit` allows.
pub const CONATUS_REASON_TOO_MANY: conatus_reason = 49;
/// The agent has work to do of a kind for which its priority is higher, or its priority for
/// this kind is 0.
pub const CONATUS_REASON_OTHER_WORK: conatus_reason = 50;
/// Another agent, which can do the job far sooner, came free before the job was begun.
pub const CONATUS_REASON_HANDED_OVER: conatus_reason = 51;
/// None of the goods to be carried is both in stock at the source and has room at the
/// destination.
pub const CONATUS_REASON_NOTHING_TO_MOVE: conatus_reason = 52;
/// The agent's priority for the action's kind of work is zero.
pub const CONATUS_REASON_NOT_ITS_WORK: conatus_reason = 53;
/// The agent waited for staff to serve it, and gave up.
pub const CONATUS_REASON_NOBODY_CAME: conatus_reason = 54;
/// The agent had stayed on only to finish serving others, and has done so.
pub const CONATUS_REASON_FINISHED: conatus_reason = 55;
/// Another agent's plan has claimed the fact.
pub const CONATUS_REASON_CLAIMED: conatus_reason = 56;
/// A part of the gathering could not be filled, or its members did not come.
pub const CONATUS_REASON_TOO_FEW: conatus_reason = 57;
/// The gathering's place was taken, or gone, for longer than the gathering would wait.
pub const CONATUS_REASON_NO_PLACE: conatus_reason = 58;
/// A stage of the gathering did not reach its end in time.
pub const CONATUS_REASON_TIMED_OUT: conatus_reason = 59;
/// The agent's gathering went on to another stage, ended, or released the agent.
pub const CONATUS_REASON_MOVED_ON: conatus_reason = 60;
/// The agent no longer sees the agent at which the action was aimed.
pub const CONATUS_REASON_LOST_SIGHT: conatus_reason = 61;
/// A person does not go out for a pastime in the night, or the moment that it opens.
pub const CONATUS_REASON_WRONG_HOUR: conatus_reason = 62;

/// How much one agent trusts another. The higher it is, the likelier the agent is to believe
/// what the other says and to obey its orders.
pub type conatus_trust = u32;
/// The agent does not trust the other at all.
pub const CONATUS_TRUST_NONE: conatus_trust = 0;
/// The agent hardly trusts the other.
pub const CONATUS_TRUST_VERY_LOW: conatus_trust = 1;
/// The agent trusts the other a little.
pub const CONATUS_TRUST_LOW: conatus_trust = 2;
/// The trust that a stranger gets, unless the scenario says otherwise.
pub const CONATUS_TRUST_MEDIUM: conatus_trust = 3;
/// The agent trusts the other more than a stranger.
pub const CONATUS_TRUST_FAIR: conatus_trust = 4;
/// The agent trusts the other a great deal.
pub const CONATUS_TRUST_HIGH: conatus_trust = 5;
/// The agent almost always trusts the other.
pub const CONATUS_TRUST_VERY_HIGH: conatus_trust = 6;
/// The agent trusts the other without question.
pub const CONATUS_TRUST_BLIND: conatus_trust = 7;

/// How aware an agent is of another that it watches for, as a guard is of an intruder.
pub type conatus_awareness = u32;
/// The agent has noticed nothing, or has given up.
pub const CONATUS_AWARENESS_UNAWARE: conatus_awareness = 1;
/// The agent has seen or heard something, but is not sure.
pub const CONATUS_AWARENESS_SUSPICIOUS: conatus_awareness = 2;
/// The agent knows that the other is about, but does not see it.
pub const CONATUS_AWARENESS_SEARCHING: conatus_awareness = 3;
/// The agent sees the other.
pub const CONATUS_AWARENESS_SEEING: conatus_awareness = 4;

/// What an agent's answer is about. In the scenario, a line whose `on` is this kind's word can
/// put the answer into words.
pub type conatus_answer_kind = u32;
/// The agent has nothing to say.
pub const CONATUS_ANSWER_KIND_UNKNOWN: conatus_answer_kind = 1;
/// What the agent is doing, and why.
pub const CONATUS_ANSWER_KIND_DOING: conatus_answer_kind = 2;
/// Where the agent was at a given time.
pub const CONATUS_ANSWER_KIND_WHEREABOUTS: conatus_answer_kind = 3;
/// Where the agent was going at a given time.
pub const CONATUS_ANSWER_KIND_ON_THE_WAY: conatus_answer_kind = 4;
/// Something that the agent remembers happening.
pub const CONATUS_ANSWER_KIND_MEMORY: conatus_answer_kind = 5;
/// Where the agent last saw another that it watches for.
pub const CONATUS_ANSWER_KIND_SIGHTING: conatus_answer_kind = 6;
/// Who told the agent a fact.
pub const CONATUS_ANSWER_KIND_SOURCE: conatus_answer_kind = 7;
/// Where something can be found.
pub const CONATUS_ANSWER_KIND_WAY: conatus_answer_kind = 8;

/// Says what a name in a scenario is the name of. Each category has its own ids.
pub type conatus_category = u32;
/// A need, such as hunger.
pub const CONATUS_CATEGORY_NEED: conatus_category = 0;
/// An action, such as eating.
pub const CONATUS_CATEGORY_ACTION: conatus_category = 1;
/// A kind of object, such as a bed.
pub const CONATUS_CATEGORY_OBJECT_KIND: conatus_category = 2;
/// A kind of agent, such as a guard.
pub const CONATUS_CATEGORY_CHARACTER: conatus_category = 3;
/// A kind of danger, such as a fire.
pub const CONATUS_CATEGORY_DANGER_KIND: conatus_category = 4;
/// A trait or sensor value of each agent, or a number that the whole world shares.
pub const CONATUS_CATEGORY_NUMBER: conatus_category = 5;
/// A good that objects, agents and groups hold an amount of, such as bread or coins.
pub const CONATUS_CATEGORY_STOCK: conatus_category = 6;
/// A number that belongs to a single object.
pub const CONATUS_CATEGORY_PROPERTY: conatus_category = 7;
/// A floor, an interior or a map cell. The default area is the first.
pub const CONATUS_CATEGORY_AREA: conatus_category = 8;
/// A named part of an area.
pub const CONATUS_CATEGORY_ZONE: conatus_category = 9;
/// A kind of portal, such as a door or a staircase.
pub const CONATUS_CATEGORY_PORTAL_KIND: conatus_category = 10;
/// A group of agents, such as a household, a faction or a shop's staff.
pub const CONATUS_CATEGORY_GROUP: conatus_category = 11;
/// A named reference from an agent to something, such as its home.
pub const CONATUS_CATEGORY_LINK: conatus_category = 12;
/// A label on a kind of object or agent.
pub const CONATUS_CATEGORY_TAG: conatus_category = 13;
/// The name of a slot, such as the cashier's.
pub const CONATUS_CATEGORY_SLOT: conatus_category = 14;
/// An animation that the game plays on the way to an action, such as opening a door.
pub const CONATUS_CATEGORY_STEP: conatus_category = 15;
/// A timetable that says where to be and which role to take, through the week.
pub const CONATUS_CATEGORY_SCHEDULE: conatus_category = 16;
/// A way of behaving that an agent takes on for a time, such as being a waiter.
pub const CONATUS_CATEGORY_ROLE: conatus_category = 17;
/// An emotion or a mood.
pub const CONATUS_CATEGORY_EMOTION: conatus_category = 18;
/// Something that one agent feels for another, such as liking.
pub const CONATUS_CATEGORY_RELATIONSHIP: conatus_category = 19;
/// A sentence, perhaps with blanks, that can be true, believed or wanted.
pub const CONATUS_CATEGORY_FACT: conatus_category = 20;
/// A name that can fill a blank of a fact.
pub const CONATUS_CATEGORY_WORD: conatus_category = 21;
/// A rule that says what an agent does when its conditions hold.
pub const CONATUS_CATEGORY_PLAN: conatus_category = 22;
/// A set of plans that a character or a role has.
pub const CONATUS_CATEGORY_FAMILY: conatus_category = 23;
/// An event of the scenario, which happens at a time, on a condition, or when it is sent.
pub const CONATUS_CATEGORY_EVENT: conatus_category = 24;
/// Something to achieve on the way to an action, such as getting a door open.
pub const CONATUS_CATEGORY_TASK: conatus_category = 25;
/// One way to do a task.
pub const CONATUS_CATEGORY_METHOD: conatus_category = 26;
/// A set of states and moves, in which a sequence of moves is learnt.
pub const CONATUS_CATEGORY_POLICY: conatus_category = 27;
/// A response curve, which formulas call by its name.
pub const CONATUS_CATEGORY_CURVE: conatus_category = 28;
/// Something that several agents do together, such as a dinner or a wedding.
pub const CONATUS_CATEGORY_GATHERING_KIND: conatus_category = 29;
/// A part in a gathering, such as the bride's.
pub const CONATUS_CATEGORY_PART: conatus_category = 30;
/// A stage of a gathering, such as the vows.
pub const CONATUS_CATEGORY_STAGE: conatus_category = 31;
/// A line of dialogue, with one or more wordings.
pub const CONATUS_CATEGORY_LINE: conatus_category = 32;
/// The occasion for a line of dialogue: a kind of answer, or the name of a bark.
pub const CONATUS_CATEGORY_PROMPT: conatus_category = 33;

/// Names one of the enumerations above, for conatus_vocabulary_get_word.
pub type conatus_vocabulary = u32;
pub const CONATUS_VOCABULARY_PHASE: conatus_vocabulary = 1;
pub const CONATUS_VOCABULARY_OUTCOME: conatus_vocabulary = 2;
pub const CONATUS_VOCABULARY_RANK: conatus_vocabulary = 3;
pub const CONATUS_VOCABULARY_BODY: conatus_vocabulary = 4;
pub const CONATUS_VOCABULARY_DETAIL: conatus_vocabulary = 5;
pub const CONATUS_VOCABULARY_REASON: conatus_vocabulary = 6;
pub const CONATUS_VOCABULARY_CATEGORY: conatus_vocabulary = 7;
pub const CONATUS_VOCABULARY_TRUST: conatus_vocabulary = 8;
pub const CONATUS_VOCABULARY_AWARENESS: conatus_vocabulary = 9;
pub const CONATUS_VOCABULARY_ANSWER_KIND: conatus_vocabulary = 10;

/// Gets the English for a constant, for logs and debuggers. For example, CONATUS_PHASE_TRAVEL
/// gives "travel", and CONATUS_REASON_OCCUPIED gives "every slot is taken".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_vocabulary_get_word(
    vocabulary: conatus_vocabulary,
    constant: u32,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    guard(|| {
        let word = match vocabulary {
            CONATUS_VOCABULARY_PHASE => Phase::decode(constant)?.to_string(),
            CONATUS_VOCABULARY_OUTCOME => Outcome::decode(constant)?.to_string(),
            CONATUS_VOCABULARY_RANK => Rank::decode(constant)?.to_string(),
            CONATUS_VOCABULARY_BODY => Body::decode(constant)?.to_string(),
            CONATUS_VOCABULARY_DETAIL => Detail::decode(constant)?.to_string(),
            CONATUS_VOCABULARY_REASON => Reason::decode(constant)?.to_string(),
            CONATUS_VOCABULARY_CATEGORY => Category::decode(constant)?.to_string(),
            CONATUS_VOCABULARY_TRUST => Trust::decode(constant)?.to_string(),
            CONATUS_VOCABULARY_AWARENESS => Awareness::decode(constant)?.to_string(),
            CONATUS_VOCABULARY_ANSWER_KIND => AnswerKind::decode(constant)?.to_string(),
            _ => return Err(unknown_constant("vocabulary", vocabulary)),
        };
        buffer.put_text(&word, length)
    })
}
