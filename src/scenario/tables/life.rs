//! The calendar, schedules, roles, emotions and company.

use crate::ids::*;
use crate::logic::{Days, Effect, Formula, Guard, Place};
use crate::network::Network;
use crate::random::Spread;

#[derive(Clone, Debug, Default)]
pub(crate) struct Calendar {
    /// At least one, in lower case.
    pub week: Vec<String>,
    /// The position of the day on which the world begins.
    pub first: usize,
    /// At least one, in lower case, each with its number of days.
    pub seasons: Vec<(String, u32)>,
    /// How many days of the year have gone when the world begins.
    pub year_gone: u32,
}

impl Calendar {
    /// The position in the week of the day that is so many after the first.
    pub fn weekday(&self, days_gone: i64) -> usize {
        (self.first as i64 + days_gone).rem_euclid(self.week.len() as i64) as usize
    }

    /// The season's position, and the day of it from 1, so many days after the first.
    pub fn date(&self, days_gone: u32) -> (usize, u32) {
        let year: u64 = self.seasons.iter().map(|(_, days)| u64::from(*days)).sum();
        let mut left = ((u64::from(self.year_gone) + u64::from(days_gone)) % year) as u32;
        let season = self
            .seasons
            .iter()
            .position(|(_, days)| left.checked_sub(*days).inspect(|rest| left = *rest).is_none());
        (season.unwrap_or(0), left + 1)
    }

    /// Such as `monday to friday and sunday`. None for every day.
    pub fn in_words(&self, days: Days) -> Option<String> {
        let named = Vec::from_iter((0..self.week.len()).filter(|day| days >> day & 1 == 1));
        let run = |run: &[usize]| match run {
            [first, _, .., last] => format!("{} to {}", self.week[*first], self.week[*last]),
            _ => Vec::from_iter(run.iter().map(|day| &*self.week[*day])).join(" and "),
        };
        let runs = Vec::from_iter(named.chunk_by(|day, next| day + 1 == *next).map(run));
        (named.len() < self.week.len()).then(|| runs.join(" and "))
    }
}

/// One line of a schedule. Where two overlap, the later line holds.
#[derive(Clone, Debug)]
pub(crate) struct Appointment {
    pub name: String,
    /// A bit for each weekday on which it begins.
    pub days: u32,
    /// Seconds after midnight.
    pub from: f64,
    /// Above zero, and a day at most.
    pub length: f64,
    pub jitter: f64,
    /// How long before it begins the agent means to be there.
    pub early: f64,
    pub place: Option<Place>,
    pub role: Option<RoleId>,
    /// What to do there, in place of idling.
    pub action: Option<ActionId>,
    /// The kind of gathering that it joins, or starts.
    pub gathering: Option<GatheringKindId>,
    pub guard: Option<Guard>,
    /// The bid to stay at the place. With zero, the agent only idles there.
    pub priority: f32,
}

impl Appointment {
    /// The default priority of a line that only names a place.
    pub const STAY: f64 = 0.2;
}

/// A fuzzy cognitive map.
#[derive(Clone, Debug)]
pub(crate) struct Role {
    pub guard: Option<Guard>,
    pub worn_in: Vec<Place>,
    /// How much of its bids a basic need at the edge of danger takes away.
    pub yields: f32,
    /// Factors on how fast its wearer's needs rise.
    pub rates: Vec<(NeedId, f32)>,
    /// Motivations, rules and concepts; a concept after those that feed it, but for cycles.
    pub nodes: Vec<Node>,
    pub has_cycle: bool,
    pub role_actions: Vec<RoleAction>,
    pub families: Vec<FamilyId>,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub name: String,
    pub source: NodeSource,
}

#[derive(Clone, Debug)]
pub(crate) enum NodeSource {
    Need(NeedId),
    Rule(Formula),
    Concept(Arcs),
}

/// What adds up to a node's activation.
#[derive(Clone, Debug, Default)]
pub(crate) struct Arcs {
    pub base: f32,
    /// Positions among the role's nodes, with signed weights.
    pub weights: Vec<(usize, f32)>,
}

/// An action node.
#[derive(Clone, Debug)]
pub(crate) struct RoleAction {
    /// None for `sociable`.
    pub action: Option<ActionId>,
    pub arcs: Arcs,
    /// In place of the role's.
    pub place: Option<Place>,
    /// The share of the node that each performance takes away.
    pub lowers: f32,
    /// The lowering only makes way for the role's other actions.
    pub takes_turns: bool,
    /// Per second.
    pub recovery: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Emotion {
    pub temperament: Spread,
    /// 0, or -1 for one that has an opposite, as mood has.
    pub least: f32,
    /// Per second, towards the temperament.
    pub fade: f32,
    /// The share of it that those who see the agent catch when it is stirred.
    pub spreads: f32,
    pub stirred_by: Vec<(Stir, f32)>,
    /// What a level of one adds to each factor.
    pub modulates: Modulation,
    /// Factors on how fast needs rise, at a level of one.
    pub rates: Vec<(NeedId, f32)>,
    /// The level at which a setback makes the agent drop the action, and for how long.
    pub gives_up: Option<(f32, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stir {
    Success,
    Setback,
    Interruption,
    Danger(DangerKindId),
}

/// What emotions modulate (thesis 8.2.1).
#[derive(Clone, Copy)]
pub(crate) enum Aspect {
    Threshold,
    Length,
    Effect,
    Sight,
    Hysteresis,
    Focus,
    Intensity,
}

/// A number for each [`Aspect`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Modulation(pub [f32; 7]);

impl Modulation {
    pub const KEYS: [&str; 7] =
        ["threshold", "length", "effect", "sight", "hysteresis", "focus", "intensity"];
}

impl std::ops::Index<Aspect> for Modulation {
    type Output = f32;
    #[inline]
    fn index(&self, aspect: Aspect) -> &f32 {
        &self.0[aspect as usize]
    }
}

/// What makes an action one that two agents do together.
#[derive(Clone, Debug)]
pub(crate) struct Joint {
    /// The two pass on news. By default they do if it meets a need.
    pub is_gossip: Option<bool>,
    pub accepted: Option<Guard>,
    pub on_refused: Vec<Effect>,
    /// Seconds for which the two keep apart afterwards.
    pub parts_for: f64,
    /// Name the tags and groups of those who take no part in it.
    pub never_for: NameWords,
    /// Name the groups and links of those who do not do it with each other.
    pub never_within: NameWords,
    /// The scenario's tags that `never_for` names, and its links that `never_within` does.
    pub excluded_tags: Vec<TagId>,
    pub excluded_links: Vec<LinkId>,
}

/// Words to look for in names: `family` occurs in `smith_family` and in `SmithFamily`.
#[derive(Clone, Debug)]
pub(crate) struct NameWords(pub Vec<String>);

impl NameWords {
    /// Whether one of them is the name or a word of it, in any letter case, with or without an `s`.
    pub fn occur_in(&self, name: &str) -> bool {
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
        let parts = name.as_bytes().chunk_by(|one, next| {
            is_letter(one)
                && is_letter(next)
                && !(one.is_ascii_lowercase() && next.is_ascii_uppercase())
        });
        let forms = parts.chain([name.as_bytes()]);
        let mut forms = forms.flat_map(|part| [part, part.strip_suffix(b"s").unwrap_or(part)]);
        forms.any(|form| self.0.iter().any(|word| form.eq_ignore_ascii_case(word.as_bytes())))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Social {
    /// Multiplies the appeal of each possible partner.
    pub partner: Option<Formula>,
    pub acquaintances: usize,
    pub inputs: Vec<Formula>,
    /// The interactions that have examples, in the order of the network's outputs.
    pub outputs: Vec<ActionId>,
    pub network: Option<Network>,
}
