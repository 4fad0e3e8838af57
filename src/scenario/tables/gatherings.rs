//! Gatherings: parts, cast from whoever suits, and held together through stages.

use crate::ids::*;
use crate::logic::{Days, Effect, Guard, Place};

#[derive(Clone, Debug, Default)]
pub(crate) struct GatheringKind {
    /// At least one. Whoever starts the gathering takes the first that it suits.
    pub parts: Vec<Part>,
    /// At least one.
    pub stages: Vec<Stage>,
    /// Where it begins, unless its first stage or its starter says otherwise.
    pub venue: Option<Venue>,
    /// Seconds after midnight, on each of `days`.
    pub time: Option<f64>,
    pub days: Days,
    /// Asked of one who would start it: at its `time` or, with none, always.
    pub guard: Option<Guard>,
    /// Its members share what this link leads to.
    pub same: Option<LinkId>,
    /// Metres from which members are cast.
    pub within: Option<f32>,
    /// Only those who are passing the time are cast, and they come and go while it lasts.
    pub is_open: bool,
    pub urgency: Urgency,
    pub priority: f32,
    /// Seconds. The default of these two follows the clock's speed.
    pub waits_up_to: Option<f64>,
    pub cooldown: Option<f64>,
    pub then: Vec<Effect>,
    pub on_failed: Vec<Effect>,
    pub finally: Vec<Effect>,
}

/// The ranks at which a gathering can bid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Urgency {
    Idle,
    #[default]
    Normal,
    Order,
    Critical,
}

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub name: PartId,
    /// With none, anyone who has a mind.
    pub who: Vec<Who>,
    pub guard: Option<Guard>,
    pub least: u32,
    pub most: u32,
    /// Another steps in for one who drops out.
    pub is_recast: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Who {
    Tag(TagId),
    Group(GroupId),
    Name(Box<str>),
}

#[derive(Clone, Debug)]
pub(crate) enum Venue {
    Place(Place),
    /// The nearest object of these kinds that is free.
    AnyOf(Vec<ObjectKindId>),
    /// Wherever the one who has the part at this position is.
    Member(u8),
}

#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub name: StageId,
    /// With none, it is held where the last one was.
    pub venue: Option<Venue>,
    /// One for each part. A part that has none stands by.
    pub deeds: Vec<Option<Deed>>,
    pub lasts: Option<f64>,
    /// Asked of each member.
    pub until: Option<Guard>,
    pub waits_up_to: Option<f64>,
    /// The position of the later stage at which to go on, if this one has to be given up.
    pub otherwise: Option<u8>,
    pub first: Vec<Effect>,
    pub then: Vec<Effect>,
}

/// What a part does in a stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Deed {
    pub action: ActionId,
    /// The position of the part that it is aimed at.
    pub at: Option<u8>,
}

impl GatheringKind {
    /// Any agent that suits its first part starts it, whenever its `when` holds.
    pub fn starts_by_itself(&self) -> bool {
        self.guard.is_some() && self.time.is_none()
    }

    pub fn deeds(&self) -> impl Iterator<Item = Deed> {
        self.stages.iter().flat_map(|stage| stage.deeds.iter().flatten().copied())
    }

    pub fn effects(&self) -> impl Iterator<Item = &Vec<Effect>> {
        let of_stages = self.stages.iter().flat_map(|stage| [&stage.first, &stage.then]);
        of_stages.chain([&self.then, &self.on_failed, &self.finally])
    }

    /// The venue that the gathering moves to as it comes to this stage, if it moves.
    pub fn venue_of(&self, stage: u8) -> Option<&Venue> {
        self.stages[usize::from(stage)]
            .venue
            .as_ref()
            .or(self.venue.as_ref().filter(|_| stage == 0))
    }

    /// This stage, and those after it that are held at the same place.
    pub fn stages_in_place(&self, first: u8) -> impl Iterator<Item = &Stage> + Clone {
        let (own, later) = self.stages[usize::from(first)..].split_at(1);
        own.iter().chain(later.iter().take_while(|stage| stage.venue.is_none()))
    }
}

impl Stage {
    /// It ends by its own terms, and not when its members have done their actions.
    pub fn has_own_end(&self) -> bool {
        self.lasts.is_some() || self.until.is_some()
    }
}
