//! Words
//!
//! The numbers never change. One that you pass is checked.

#![expect(dead_code, reason = "the constants are for C; a test keeps them in step with Rust's")]

use super::boundary::*;
use super::status::conatus_status;
use crate::{AnswerKind, Awareness, Body, Category, Detail, Outcome, Phase, Rank, Reason, Trust};

/// The part of an action that an agent is in.
pub type conatus_phase = u32;
/// On the way.
pub const CONATUS_PHASE_TRAVEL: conatus_phase = 1;
/// Getting into place; also crossing a portal, or a step at a participant.
pub const CONATUS_PHASE_ENTER: conatus_phase = 2;
/// Doing it. Needs fall only now.
pub const CONATUS_PHASE_PERFORM: conatus_phase = 3;
/// Getting out again.
pub const CONATUS_PHASE_EXIT: conatus_phase = 4;

/// How an action ended.
pub type conatus_outcome = u32;
/// It ran its course.
pub const CONATUS_DONE: conatus_outcome = 1;
/// The agent left it.
pub const CONATUS_INTERRUPTED: conatus_outcome = 2;
/// It could not be carried out.
pub const CONATUS_FAILED: conatus_outcome = 3;

/// A bid of higher rank wins whatever the activations.
pub type conatus_rank = u32;
/// The idle action.
pub const CONATUS_RANK_IDLE: conatus_rank = 10;
/// Needs, scores and jobs, on one scale.
pub const CONATUS_RANK_NORMAL: conatus_rank = 20;
/// An accepted order.
pub const CONATUS_RANK_ORDER: conatus_rank = 30;
/// A need in its danger zone.
pub const CONATUS_RANK_CRITICAL: conatus_rank = 40;
/// A forced command.
pub const CONATUS_RANK_COMMAND: conatus_rank = 50;
/// A response to danger.
pub const CONATUS_RANK_DANGER: conatus_rank = 60;
/// A forced command that overrides danger.
pub const CONATUS_RANK_OVERRIDE: conatus_rank = 70;

/// Who moves an agent.
pub type conatus_body = u32;
/// Conatus moves it and times its phases.
pub const CONATUS_BODY_SIMULATED: conatus_body = 0;
/// The game moves it and reports.
pub const CONATUS_BODY_HOSTED: conatus_body = 1;

/// How promptly an agent reacts.
pub type conatus_detail = u32;
/// Several times a second.
pub const CONATUS_DETAIL_NEAR: conatus_detail = 0;
/// Within `recheck_every`.
pub const CONATUS_DETAIL_FAR: conatus_detail = 1;
/// A stretch at a time, with no seat: for the rest of a large town.
pub const CONATUS_DETAIL_DISTANT: conatus_detail = 2;

/// Why an action made no bid, or ended early. Zero where there is none.
pub type conatus_reason = u32;
/// Another bid won.
pub const CONATUS_REASON_OUTBID: conatus_reason = 1;
/// The game cancelled the command or the job.
pub const CONATUS_REASON_CANCELLED: conatus_reason = 2;
/// The game took the body.
pub const CONATUS_REASON_BODY_TAKEN: conatus_reason = 3;
/// The agent was removed.
pub const CONATUS_REASON_AGENT_REMOVED: conatus_reason = 4;
/// The target, a participant or a party to the deal no longer exists.
pub const CONATUS_REASON_TARGET_GONE: conatus_reason = 5;
/// The game disabled the target.
pub const CONATUS_REASON_DISABLED: conatus_reason = 6;
/// Every slot that offers it is taken.
pub const CONATUS_REASON_OCCUPIED: conatus_reason = 7;
/// The target, or another party, has too little of a stock.
pub const CONATUS_REASON_OUT_OF_STOCK: conatus_reason = 8;
/// A `when` does not hold.
pub const CONATUS_REASON_CONDITION: conatus_reason = 9;
/// It was done too recently.
pub const CONATUS_REASON_COOLDOWN: conatus_reason = 10;
/// The game forbade it.
pub const CONATUS_REASON_FORBIDDEN: conatus_reason = 11;
/// The target's owner does not let the agent use it.
pub const CONATUS_REASON_NOT_PERMITTED: conatus_reason = 12;
/// The agent has neither seen nor heard of the target.
pub const CONATUS_REASON_UNKNOWN: conatus_reason = 13;
/// It failed there not long ago.
pub const CONATUS_REASON_SHUNNED: conatus_reason = 14;
/// The target is within a danger that the agent knows of.
pub const CONATUS_REASON_NEAR_DANGER: conatus_reason = 15;
/// No route leads there.
pub const CONATUS_REASON_UNREACHABLE: conatus_reason = 16;
/// The hosted body got no nearer.
pub const CONATUS_REASON_NO_PROGRESS: conatus_reason = 17;
/// The agent lacks what it costs.
pub const CONATUS_REASON_CANNOT_AFFORD: conatus_reason = 18;
/// A party has no room for what it would get.
pub const CONATUS_REASON_NO_ROOM: conatus_reason = 19;
/// Nothing can play one of its parts.
pub const CONATUS_REASON_NO_PARTICIPANT: conatus_reason = 20;
/// Nothing in the world offers it.
pub const CONATUS_REASON_NO_SOURCE: conatus_reason = 21;
/// Its needs are below its threshold.
pub const CONATUS_REASON_BELOW_THRESHOLD: conatus_reason = 22;
/// Some member of the compromise is below the compromise threshold.
pub const CONATUS_REASON_MEMBER_UNWANTED: conatus_reason = 23;
/// Its score is zero or less.
pub const CONATUS_REASON_NO_SCORE: conatus_reason = 24;
/// It serves no need of the agent's, has no score, and nothing else calls for it now.
pub const CONATUS_REASON_NO_MOTIVE: conatus_reason = 25;
/// The character's `actions` or `never` rule it out.
pub const CONATUS_REASON_NOT_IN_CHARACTER: conatus_reason = 26;
/// A change to the scenario took it away.
pub const CONATUS_REASON_CONTENT_CHANGED: conatus_reason = 27;
/// The game could not carry it out.
pub const CONATUS_REASON_HOST_FAILED: conatus_reason = 28;
/// Its node in the role is not active.
pub const CONATUS_REASON_INHIBITED: conatus_reason = 29;
/// The target is not where the schedule or the role keeps the agent.
pub const CONATUS_REASON_ELSEWHERE: conatus_reason = 30;
/// The role that began it was taken off.
pub const CONATUS_REASON_ROLE_DROPPED: conatus_reason = 31;
/// The schedule moved on.
pub const CONATUS_REASON_SCHEDULE_TURNED: conatus_reason = 32;
/// The agent's roles do not leave it free to socialise.
pub const CONATUS_REASON_NOT_SOCIABLE: conatus_reason = 33;
/// Nobody near is free and willing.
pub const CONATUS_REASON_NO_COMPANY: conatus_reason = 34;
/// Another interaction was picked.
pub const CONATUS_REASON_NOT_PICKED: conatus_reason = 35;
/// The other agent has something else to do.
pub const CONATUS_REASON_BUSY: conatus_reason = 36;
/// The interaction's `accepted_when` does not hold.
pub const CONATUS_REASON_REFUSED: conatus_reason = 37;
/// The other party to the interaction was called away.
pub const CONATUS_REASON_PARTNER_LEFT: conatus_reason = 38;
/// The agent gave its place to one who wanted it much more.
pub const CONATUS_REASON_MADE_WAY: conatus_reason = 39;
/// An earlier plan, or the action under way, comes first.
pub const CONATUS_REASON_WAITING: conatus_reason = 40;
/// The agent no longer has the goal that the plan serves.
pub const CONATUS_REASON_GOAL_GONE: conatus_reason = 41;
/// Too many plans fired, or were matched, at one decision.
pub const CONATUS_REASON_RUNAWAY: conatus_reason = 42;
/// A plan's conditions took too many steps to match, or hold in too many ways.
pub const CONATUS_REASON_TOO_MANY_MATCHES: conatus_reason = 43;
/// There is no room for another belief, goal, fact or message.
pub const CONATUS_REASON_FULL: conatus_reason = 44;
/// No method of the action's task is able, or all have failed.
pub const CONATUS_REASON_NO_METHOD: conatus_reason = 45;
/// 256 methods fired, and the task is still open.
pub const CONATUS_REASON_ENDLESS: conatus_reason = 46;
/// The place, or the way there or back, would be shut before the agent was through.
pub const CONATUS_REASON_CLOSING: conatus_reason = 47;
/// It does not fit before the schedule's next line, or into a break from the present one.
pub const CONATUS_REASON_APPOINTMENT: conatus_reason = 48;
/// An effect would have made one more of the target's kind than its `limit` allows.
pub const CONATUS_REASON_TOO_MANY: conatus_reason = 49;
/// The agent has work to do of a kind for which its priority is higher, or its priority for this is 0.
pub const CONATUS_REASON_OTHER_WORK: conatus_reason = 50;
/// One who can do the job far sooner came free before it was begun.
pub const CONATUS_REASON_HANDED_OVER: conatus_reason = 51;
/// No good of the load is both in stock and has room.
pub const CONATUS_REASON_NOTHING_TO_MOVE: conatus_reason = 52;
/// Its priority for the action's kind of work is zero.
pub const CONATUS_REASON_NOT_ITS_WORK: conatus_reason = 53;
/// The agent waited for staff, and gave up.
pub const CONATUS_REASON_NOBODY_CAME: conatus_reason = 54;
/// The agent had only stayed on for those whom it was serving.
pub const CONATUS_REASON_FINISHED: conatus_reason = 55;
/// Another agent's plan has claimed the fact.
pub const CONATUS_REASON_CLAIMED: conatus_reason = 56;
/// A part of the gathering could not be filled, or its members did not come.
pub const CONATUS_REASON_TOO_FEW: conatus_reason = 57;
/// The gathering's place was taken or gone for longer than it would wait.
pub const CONATUS_REASON_NO_PLACE: conatus_reason = 58;
/// A stage of the gathering did not reach its end in time.
pub const CONATUS_REASON_TIMED_OUT: conatus_reason = 59;
/// The agent's gathering has gone on to another stage, has ended, or has let it go.
pub const CONATUS_REASON_MOVED_ON: conatus_reason = 60;
/// The agent no longer sees the one at whom the action was aimed.
pub const CONATUS_REASON_LOST_SIGHT: conatus_reason = 61;

/// How far one agent trusts another.
pub type conatus_trust = u32;
/// Not at all.
pub const CONATUS_TRUST_NONE: conatus_trust = 0;
/// Hardly.
pub const CONATUS_TRUST_VERY_LOW: conatus_trust = 1;
/// Little.
pub const CONATUS_TRUST_LOW: conatus_trust = 2;
/// As a stranger, unless the scenario says otherwise.
pub const CONATUS_TRUST_MEDIUM: conatus_trust = 3;
/// More than a stranger.
pub const CONATUS_TRUST_FAIR: conatus_trust = 4;
/// Much.
pub const CONATUS_TRUST_HIGH: conatus_trust = 5;
/// Almost always.
pub const CONATUS_TRUST_VERY_HIGH: conatus_trust = 6;
/// Without question.
pub const CONATUS_TRUST_BLIND: conatus_trust = 7;

/// What an agent makes of one whom it watches.
pub type conatus_awareness = u32;
/// It has noticed nothing, or has given up.
pub const CONATUS_AWARENESS_UNAWARE: conatus_awareness = 1;
/// It has seen or heard something.
pub const CONATUS_AWARENESS_SUSPICIOUS: conatus_awareness = 2;
/// It knows that the other is about, and does not see it.
pub const CONATUS_AWARENESS_SEARCHING: conatus_awareness = 3;
/// It sees the other.
pub const CONATUS_AWARENESS_SEEING: conatus_awareness = 4;

/// What an answer is of. Its word is the `on` of the lines that can say it.
pub type conatus_answer_kind = u32;
/// The agent has nothing to say.
pub const CONATUS_ANSWER_KIND_UNKNOWN: conatus_answer_kind = 1;
/// What it is doing, and why.
pub const CONATUS_ANSWER_KIND_DOING: conatus_answer_kind = 2;
/// Where it was at a time.
pub const CONATUS_ANSWER_KIND_WHEREABOUTS: conatus_answer_kind = 3;
/// Where it was going at a time.
pub const CONATUS_ANSWER_KIND_ON_THE_WAY: conatus_answer_kind = 4;
/// Something that happened.
pub const CONATUS_ANSWER_KIND_MEMORY: conatus_answer_kind = 5;
/// Where it last saw one whom it watches.
pub const CONATUS_ANSWER_KIND_SIGHTING: conatus_answer_kind = 6;
/// From whom it has a fact.
pub const CONATUS_ANSWER_KIND_SOURCE: conatus_answer_kind = 7;
/// Where something is to be found.
pub const CONATUS_ANSWER_KIND_WAY: conatus_answer_kind = 8;

/// A family of names in a scenario.
pub type conatus_category = u32;
/// A need, such as hunger.
pub const CONATUS_CATEGORY_NEED: conatus_category = 0;
/// An action, such as eating.
pub const CONATUS_CATEGORY_ACTION: conatus_category = 1;
/// A kind of object.
pub const CONATUS_CATEGORY_OBJECT_KIND: conatus_category = 2;
/// A kind of agent.
pub const CONATUS_CATEGORY_CHARACTER: conatus_category = 3;
/// A kind of danger.
pub const CONATUS_CATEGORY_DANGER_KIND: conatus_category = 4;
/// A trait or sensor value of each agent, or a number that the whole world shares.
pub const CONATUS_CATEGORY_NUMBER: conatus_category = 5;
/// Something that objects, agents and groups hold an amount of.
pub const CONATUS_CATEGORY_STOCK: conatus_category = 6;
/// A number that belongs to a single object.
pub const CONATUS_CATEGORY_PROPERTY: conatus_category = 7;
/// A floor, interior or map cell. The default is the first.
pub const CONATUS_CATEGORY_AREA: conatus_category = 8;
/// A named part of an area.
pub const CONATUS_CATEGORY_ZONE: conatus_category = 9;
/// A kind of portal.
pub const CONATUS_CATEGORY_PORTAL_KIND: conatus_category = 10;
/// A household, faction or staff.
pub const CONATUS_CATEGORY_GROUP: conatus_category = 11;
/// A named tie from an agent to something, such as its home.
pub const CONATUS_CATEGORY_LINK: conatus_category = 12;
/// A label on a kind of object or agent.
pub const CONATUS_CATEGORY_TAG: conatus_category = 13;
/// The name of a slot, such as the cashier's.
pub const CONATUS_CATEGORY_SLOT: conatus_category = 14;
/// Something for the host to play on the way to an action, such as opening a door.
pub const CONATUS_CATEGORY_STEP: conatus_category = 15;
/// Where to be and which role to take, through the week.
pub const CONATUS_CATEGORY_SCHEDULE: conatus_category = 16;
/// A way to behave that is put on and taken off again.
pub const CONATUS_CATEGORY_ROLE: conatus_category = 17;
/// An emotion or a mood.
pub const CONATUS_CATEGORY_EMOTION: conatus_category = 18;
/// Something that one agent feels for another, such as liking.
pub const CONATUS_CATEGORY_RELATIONSHIP: conatus_category = 19;
/// A sentence that can be believed, wanted or true.
pub const CONATUS_CATEGORY_FACT: conatus_category = 20;
/// A name that can fill a blank of a fact.
pub const CONATUS_CATEGORY_WORD: conatus_category = 21;
/// What to do, and when.
pub const CONATUS_CATEGORY_PLAN: conatus_category = 22;
/// A set of plans that a character or a role has.
pub const CONATUS_CATEGORY_FAMILY: conatus_category = 23;
/// Something that happens at a time, on a condition, or when it is sent.
pub const CONATUS_CATEGORY_EVENT: conatus_category = 24;
/// Something to achieve on the way to an action.
pub const CONATUS_CATEGORY_TASK: conatus_category = 25;
/// One way to do a task.
pub const CONATUS_CATEGORY_METHOD: conatus_category = 26;
/// A space in which a sequence of moves is learnt.
pub const CONATUS_CATEGORY_POLICY: conatus_category = 27;
/// A response curve, which formulas call by its name.
pub const CONATUS_CATEGORY_CURVE: conatus_category = 28;
/// Something that several agents do together, such as a dinner or a wedding.
pub const CONATUS_CATEGORY_GATHERING_KIND: conatus_category = 29;
/// A part in a gathering, such as the bride's.
pub const CONATUS_CATEGORY_PART: conatus_category = 30;
/// A stage of a gathering, such as the vows.
pub const CONATUS_CATEGORY_STAGE: conatus_category = 31;
/// Something to say, in one or more ways.
pub const CONATUS_CATEGORY_LINE: conatus_category = 32;
/// What calls for a line: a kind of answer, or a bark's own name.
pub const CONATUS_CATEGORY_PROMPT: conatus_category = 33;

/// One of the sets of constants above.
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

/// A constant in English, for logs and debuggers: "travel", or "every slot is taken".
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
