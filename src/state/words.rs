//! The small public types in which the host and the world speak of agents and actions.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use crate::geometry::Location;
use crate::handle::{AgentHandle, DangerHandle, GroupHandle, Lineage, ObjectHandle, stable_bits};

/// Declares an enum whose numbers and words are fixed, for saves, the C ABI and traces.
macro_rules! vocabulary {
    ($(#[$meta:meta])* $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $code:literal $word:literal,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum $name { $($(#[$variant_meta])* $variant = $code,)* }

        impl $name {
            /// The value whose number, as `value as u32` gives it, is `code`.
            pub fn from_code(code: u32) -> Option<Self> {
                match code { $($code => Some(Self::$variant),)* _ => None }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self { $(Self::$variant => $word,)* })
            }
        }
    };
}

vocabulary! {
    /// The part of an action that an agent is in.
    Phase {
        /// On the way.
        Travel = 1 "travel",
        /// Getting into place; also crossing a portal, or a step at a participant.
        Enter = 2 "enter",
        /// Doing it. Needs fall only now.
        Perform = 3 "perform",
        /// Getting out again.
        Exit = 4 "exit",
    }
}

vocabulary! {
    /// What an agent makes of one whom it watches.
    Awareness {
        /// It has noticed nothing, or has given up.
        Unaware = 1 "unaware",
        /// It has seen or heard something.
        Suspicious = 2 "suspicious",
        /// It knows that the other is about, and does not see it.
        Searching = 3 "searching",
        /// It sees the other.
        Seeing = 4 "seeing",
    }
}

vocabulary! {
    /// What an answer is of. Its word is the `on` of the lines that can say it.
    #[non_exhaustive]
    AnswerKind {
        /// The agent has nothing to say.
        Unknown = 1 "unknown",
        /// What it is doing, and why.
        Doing = 2 "doing",
        /// Where it was at a time.
        Whereabouts = 3 "whereabouts",
        /// Where it was going at a time.
        OnTheWay = 4 "on_the_way",
        /// Something that happened.
        Memory = 5 "memory",
        /// Where it last saw one whom it watches.
        Sighting = 6 "sighting",
        /// From whom it has a fact.
        Source = 7 "source",
        /// Where something is to be found.
        Way = 8 "way",
    }
}

vocabulary! {
    /// How an action ended.
    Outcome {
        /// It ran its course.
        Done = 1 "done",
        /// The agent left it.
        Interrupted = 2 "interrupted",
        /// It could not be carried out.
        Failed = 3 "failed",
    }
}

vocabulary! {
    /// A bid of higher rank wins whatever the activations.
    #[non_exhaustive]
    Rank {
        /// The idle action.
        Idle = 10 "idle",
        /// Needs, scores and jobs, on one scale.
        Normal = 20 "normal",
        /// An accepted order.
        Order = 30 "order",
        /// A need in its danger zone.
        Critical = 40 "critical",
        /// A forced command.
        Command = 50 "command",
        /// A response to danger.
        Danger = 60 "danger",
        /// A forced command that overrides danger.
        Override = 70 "override",
    }
}

vocabulary! {
    /// Who moves an agent.
    #[derive(Default)]
    Body {
        /// Conatus moves it and times its phases.
        #[default]
        Simulated = 0 "simulated",
        /// The game moves it and reports.
        Hosted = 1 "hosted",
    }
}

vocabulary! {
    /// How promptly an agent reacts.
    #[derive(Default)]
    Detail {
        /// Always within `decide_every`.
        #[default]
        Near = 0 "near",
        /// Within `recheck_every`.
        Far = 1 "far",
        /// It lives minutes at a time, takes no seat and seeks no company. A hosted body is far instead.
        Distant = 2 "distant",
    }
}

vocabulary! {
    /// Why an action made no bid, or ended early.
    #[non_exhaustive]
    Reason {
        /// Another bid won.
        Outbid = 1 "another bid won",
        /// The game cancelled the command or the job.
        Cancelled = 2 "it was cancelled",
        /// The game took the body.
        BodyTaken = 3 "the game took the body",
        /// The agent was removed.
        AgentRemoved = 4 "the agent was removed",
        /// The target, a participant or a party to the deal no longer exists.
        TargetGone = 5 "the target is gone",
        /// The game disabled the target.
        Disabled = 6 "the target is disabled",
        /// Every slot that offers it is taken.
        Occupied = 7 "every slot is taken",
        /// The target, or another party, has too little of a stock.
        OutOfStock = 8 "too little is in stock",
        /// A `when` does not hold.
        Condition = 9 "a condition does not hold",
        /// It was done too recently.
        Cooldown = 10 "it is cooling down",
        /// The game forbade it.
        Forbidden = 11 "the game forbade it",
        /// The target's owner does not let the agent use it.
        NotPermitted = 12 "the owner does not permit it",
        /// The agent has neither seen nor heard of the target.
        Unknown = 13 "the agent does not know of the target",
        /// It failed there not long ago.
        Shunned = 14 "it failed there not long ago",
        /// The target is within a danger that the agent knows of.
        NearDanger = 15 "a known danger is in the way",
        /// No route leads there.
        Unreachable = 16 "no route leads there",
        /// The hosted body got no nearer.
        NoProgress = 17 "the body made no progress",
        /// The agent lacks what it costs.
        CannotAfford = 18 "the agent lacks what it costs",
        /// A party has no room for what it would get.
        NoRoom = 19 "there is no room for the goods",
        /// Nothing can play one of its parts.
        NoParticipant = 20 "no participant is free and meets its conditions",
        /// Nothing in the world offers it.
        NoSource = 21 "nothing in the world offers it",
        /// Its needs are below its threshold.
        BelowThreshold = 22 "the need is below its threshold",
        /// Some member of the compromise is below the compromise threshold.
        MemberUnwanted = 23 "not every part of the compromise is wanted",
        /// Its score is zero or less.
        NoScore = 24 "its score or appeal is not above zero",
        /// It serves no need of the agent's, has no score, and nothing else calls for it now.
        NoMotive = 25 "nothing calls for it",
        /// The character's `actions` or `never` rule it out.
        NotInCharacter = 26 "the character never chooses it",
        /// A change to the scenario took it away.
        ContentChanged = 27 "the scenario changed",
        /// The game could not carry it out.
        HostFailed = 28 "the game could not carry it out",
        /// Its node in the role is not active.
        Inhibited = 29 "the role does not call for it now",
        /// The target is not where the schedule or the role keeps the agent.
        Elsewhere = 30 "it is not at the appointed place",
        /// The role that began it was taken off.
        RoleDropped = 31 "the role was dropped",
        /// The schedule moved on.
        ScheduleTurned = 32 "the schedule moved on",
        /// The agent's roles do not leave it free to socialise.
        NotSociable = 33 "the agent is not free to socialise",
        /// Nobody near is free and willing.
        NoCompany = 34 "nobody near is free for it",
        /// Another interaction was picked.
        NotPicked = 35 "another interaction was picked",
        /// The other agent has something else to do.
        Busy = 36 "the other is busy",
        /// The interaction's `accepted_when` does not hold.
        Refused = 37 "the other refused",
        /// The other party to the interaction was called away.
        PartnerLeft = 38 "the other was called away",
        /// The agent gave its place to one who wanted it much more.
        MadeWay = 39 "it made way for another",
        /// An earlier plan, or the action under way, comes first.
        Waiting = 40 "it waits its turn",
        /// The agent no longer has the goal that the plan serves.
        GoalGone = 41 "its goal is gone",
        /// Too many plans fired, or were matched, at one decision.
        Runaway = 42 "plans set one another off without end",
        /// A plan's conditions took too many steps to match, or hold in too many ways.
        TooManyMatches = 43 "its conditions match in too many ways",
        /// There is no room for another belief, goal, fact or message.
        Full = 44 "there is no room for another belief, goal, fact or message",
        /// No method of the action's task is able, or all have failed.
        NoMethod = 45 "no method is left for its task",
        /// More methods fired than [`METHODS_FIRED`](crate::limits::METHODS_FIRED), and the task is still open.
        Endless = 46 "its task goes on without end",
        /// The place, or the way there or back, would be shut before the agent was through.
        Closing = 47 "it would be shut too soon",
        /// It does not fit before the schedule's next line, or into a break from the present one.
        Appointment = 48 "an appointment comes first",
        /// An effect would have made one more of the target's kind than its `limit` allows.
        TooMany = 49 "there are as many of that kind as its limit allows",
        /// The agent has work to do of a kind for which its priority is higher, or its priority for this is 0.
        OtherWork = 50 "other work has a higher priority",
        /// One who can do the job far sooner came free before it was begun.
        HandedOver = 51 "a better worker has taken the job over",
        /// No good of the load is both in stock and has room.
        NothingToMove = 52 "there are no goods to move",
        /// Its priority for the action's kind of work is zero.
        NotItsWork = 53 "its priority for this work is 0",
        /// The agent waited for staff, and gave up.
        NobodyCame = 54 "nobody came",
        /// The agent had only stayed on for those whom it was serving.
        Finished = 55 "it has finished with those who needed it",
        /// Another agent's plan has claimed the fact.
        Claimed = 56 "another has claimed it",
        /// A part of the gathering could not be filled, or its members did not come.
        TooFew = 57 "too few came",
        /// The gathering's place was taken or gone for longer than it would wait.
        NoPlace = 58 "no place was free",
        /// A stage of the gathering did not reach its end in time.
        TimedOut = 59 "a stage took too long",
        /// The agent's gathering has gone on to another stage, has ended, or has let it go.
        MovedOn = 60 "the occasion has passed",
        /// The agent no longer sees the one at whom the action was aimed.
        LostSight = 61 "it has lost sight of its target",
        /// A person does not go out for a pastime in the night, or the moment that it opens.
        WrongHour = 62 "it is not the hour to go out for it",
    }
}

vocabulary! {
    /// What is wrong, in an [`Oddity`](crate::Oddity).
    #[non_exhaustive]
    OddityKind {
        /// A need stays in its danger zone.
        Starving = 1 "starving",
        /// The agent sets out and turns back, again and again.
        Thrashing = 2 "thrashing",
        /// The agent keeps failing at an action, or is shut in.
        Stuck = 3 "stuck",
        /// The agent is not where its schedule says.
        Late = 4 "late",
        /// An action ends as soon as it has begun, again and again.
        CutOff = 5 "cut_off",
        /// The agent goes round in a loop that achieves nothing.
        Looping = 6 "looping",
        /// An action that is wanted is never begun.
        NeverDone = 7 "never_done",
        /// An agent or a job waits for something that does not come.
        Waiting = 8 "waiting",
    }
}

vocabulary! {
    /// How far one agent trusts another.
    Trust {
        /// Not at all.
        None = 0 "none",
        /// Hardly.
        VeryLow = 1 "very low",
        /// Little.
        Low = 2 "low",
        /// As a stranger, unless the scenario says otherwise.
        Medium = 3 "medium",
        /// More than a stranger.
        Fair = 4 "fair",
        /// Much.
        High = 5 "high",
        /// Almost always.
        VeryHigh = 6 "very high",
        /// Without question.
        Blind = 7 "blind",
    }
}

/// What an action is aimed at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Target {
    /// Nothing: it is done on the spot.
    #[default]
    Nothing,
    /// An object.
    Object(ObjectHandle),
    /// Another agent.
    Agent(AgentHandle),
    /// A danger.
    Danger(DangerHandle),
    /// A place.
    Point(Location),
}

impl Target {
    #[inline]
    pub(crate) fn moves_by_itself(self) -> bool {
        matches!(self, Self::Agent(_) | Self::Danger(_))
    }

    /// An id for the target that is the same in every run. Zero for `Nothing`, and for a point.
    pub(crate) fn stable_bits(self) -> u64 {
        match self {
            Self::Nothing | Self::Point(_) => 0,
            Self::Object(object) => stable_bits(object),
            Self::Agent(agent) => stable_bits(agent),
            Self::Danger(danger) => stable_bits(danger),
        }
    }

    #[inline]
    pub(crate) fn object(self) -> Option<ObjectHandle> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }

    pub(crate) fn party(self) -> Option<Party> {
        match self {
            Self::Object(object) => Some(object.into()),
            Self::Agent(agent) => Some(agent.into()),
            _ => None,
        }
    }
}

/// Something that can hold stocks, own objects or be linked to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Party {
    /// An agent.
    Agent(AgentHandle),
    /// An object.
    Object(ObjectHandle),
    /// A group.
    Group(GroupHandle),
}

macro_rules! conversions {
    ($($from:ident => $to:ident :: $variant:ident,)*) => {$(
        impl From<$from> for $to {
            fn from(value: $from) -> Self { Self::$variant(value) }
        }
    )*};
}

conversions! {
    ObjectHandle => Target::Object,
    AgentHandle => Target::Agent,
    DangerHandle => Target::Danger,
    Location => Target::Point,
    AgentHandle => Party::Agent,
    ObjectHandle => Party::Object,
    GroupHandle => Party::Group,
    Party => Link::To,
    Key => Link::ByKey,
}

/// The game's own name for an agent or an object, unique in a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key {
    /// The upper 64 bits.
    pub high: u64,
    /// The lower 64 bits.
    pub low: u64,
}

impl Key {
    /// The key of a text, which is the same in every binding: XXH3-128 of its UTF-8 bytes.
    pub fn from_text(text: &str) -> Self {
        xxhash_rust::xxh3::xxh3_128(text.as_bytes()).into()
    }
}

impl From<u128> for Key {
    fn from(bits: u128) -> Self {
        Self { high: (bits >> 64) as u64, low: bits as u64 }
    }
}

/// Where one of an agent's links leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Link {
    /// To this.
    To(Party),
    /// To whatever bears this key, as soon as anything does.
    ByKey(Key),
}

/// Stands for one thing asked of the host. Only a report with the newest ticket counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ticket(pub u64);

impl Ticket {
    /// The bits above these tell one load of a save from another.
    pub(crate) const SERIAL_BITS: u32 = 44;
}

/// For the state hash, which must be the same after a load.
impl Serialize for Ticket {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(self.0 & ((1 << Self::SERIAL_BITS) - 1))
    }
}

/// Stands for one forced command. Never zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CommandId(#[serde(serialize_with = "serial_alone")] pub u64);

/// Stands for one order. Never zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct OrderId(#[serde(serialize_with = "serial_alone")] pub u64);

/// For the state hash and recordings, which must be the same after a load.
fn serial_alone<S: Serializer>(id: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u64(Lineage::serial(*id))
}
