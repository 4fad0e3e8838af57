//! The gatherings that have been started and have not ended.

use serde::Serialize;
use smallvec::SmallVec;

use super::{Link, Reason, Target};
use crate::handle::{AgentHandle, Arena, GatheringHandle, Lineage, ObjectHandle};
use crate::ids::{AreaId, GatheringKindId, ZoneId};
use crate::index::MultiMap;
use crate::lists::List;
use crate::time::{Beat, GameTime, NEVER};

#[derive(Serialize)]
pub(crate) struct Gatherings {
    pub all: Arena<GatheringHandle, Gathering>,
    /// The first beat at which any must be reviewed or called.
    pub due: Beat,
    /// Those that have a `time` have been started for all times up to this.
    pub called_until: Option<GameTime>,
    /// The gatherings whose site is each object.
    #[serde(skip)]
    pub holders: MultiMap<ObjectHandle, GatheringHandle>,
    /// The agents whose links lead to each thing, for the links that some gathering has as its `same`.
    #[serde(skip)]
    pub sharers: MultiMap<Link, AgentHandle>,
}

impl Gatherings {
    pub fn new(lineage: Lineage) -> Self {
        let (holders, sharers) = Default::default();
        Self { all: Arena::new(lineage), due: NEVER, called_until: None, holders, sharers }
    }

    pub fn were_ever_used(&self) -> bool {
        self.all.extent() > 0 || self.called_until.is_some() || self.due != NEVER
    }

    /// Has the gathering reviewed at this beat, unless it is due sooner.
    pub fn hasten(&mut self, handle: GatheringHandle, beat: Beat) {
        if let Some(gathering) = self.all.get_mut(handle) {
            gathering.due = gathering.due.min(beat);
            self.due = self.due.min(beat);
        }
    }
}

/// How far a gathering has got with its stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Progress {
    /// It has only just been started.
    New,
    /// It waits for the stage's place to be free. Its members stay where they were.
    Placing,
    /// It waits for its members to come, or to come back.
    Meeting,
    UnderWay,
    /// Its last effects are running.
    Ending,
}

/// Where a gathering is held.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) enum Site {
    /// `Nothing` until it has found a place.
    At(Target),
    Zone(ZoneId),
    Area(AreaId),
}

impl Site {
    pub const NONE: Self = Self::At(Target::Nothing);

    pub fn target(self) -> Target {
        if let Self::At(target) = self { target } else { Target::Nothing }
    }
}

#[derive(Serialize)]
pub(crate) struct Gathering {
    pub kind: GatheringKindId,
    /// By part, and then in the order of their casting.
    pub members: SmallVec<[Member; 6]>,
    /// The position of its stage.
    pub stage: u8,
    pub progress: Progress,
    pub site: Site,
    /// The stage for which it took the site.
    pub sited_at: u8,
    /// Where its starter wants it to begin; else `Nothing`.
    pub given: Target,
    /// The agent who started it, until that has been cast.
    pub starter: Option<AgentHandle>,
    /// What its members' `same` link leads to.
    pub tie: Option<Link>,
    /// A bit for each part that the game has filled, and that is therefore not cast.
    pub named_parts: u32,
    /// Those who have been dropped, and are not cast again.
    pub dropped: List<AgentHandle>,
    /// Its first stage begins no sooner.
    pub appointed: GameTime,
    /// When its `progress` last changed, or else its appointed time.
    pub since: GameTime,
    /// When it stops waiting for those who have not come.
    pub deadline: GameTime,
    /// Seconds for which the stage was under way before `since`. None until it has begun.
    pub played: Option<f64>,
    /// Why it ends as failed, once it has had to give a stage up.
    pub failure: Option<Reason>,
    /// An effect has cancelled it.
    pub is_called_off: bool,
    pub due: Beat,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Member {
    pub agent: AgentHandle,
    /// The position of its part.
    pub part: u8,
    /// It has done what the stage asks of it.
    pub is_done: bool,
    /// It has been there at some time, and so is waited for when it is away.
    pub has_come: bool,
    /// It goes about its own life until then.
    pub sets_out: GameTime,
}

impl Gathering {
    pub fn new(kind: GatheringKindId, given: Target, appointed: GameTime) -> Self {
        Self {
            kind,
            members: SmallVec::new(),
            stage: 0,
            progress: Progress::New,
            site: Site::NONE,
            sited_at: 0,
            given,
            starter: None,
            tie: None,
            named_parts: 0,
            dropped: List::new(),
            appointed,
            since: appointed,
            deadline: appointed,
            played: None,
            failure: None,
            is_called_off: false,
            due: NEVER,
        }
    }

    pub fn member(&self, agent: AgentHandle) -> Option<&Member> {
        self.members.iter().find(|member| member.agent == agent)
    }

    pub fn in_part(&self, part: u8) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(move |member| member.part == part)
    }

    /// The agent whose links and whereabouts count as the gathering's. Null if it has no members.
    pub fn leader(&self) -> AgentHandle {
        self.members.first().map(|member| member.agent).unwrap_or_default()
    }

    /// Whether any stage has begun.
    pub fn has_begun(&self) -> bool {
        self.stage > 0 || self.played.is_some()
    }
}
