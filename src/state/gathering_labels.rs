//! How far a gathering has got, and what it waits for, in words.

use super::*;
use crate::ids::GatheringKindId;
use crate::logic::Place;
use crate::logic::quantity::as_clock;
use crate::scenario::{Part, Venue, Who};

/// So many of those whom it waits for are named.
const NAMED: usize = 6;

impl Labels<'_> {
    /// Such as `wedding at altar: vows waits for Ada (bride, busy with sleep at bed)`.
    pub fn of_gathering(self, handle: GatheringHandle) -> String {
        let gathering = &self.state.gatherings.all[handle];
        let site = match gathering.site {
            Site::At(target) => self.of(target),
            Site::Zone(zone) => self.name(zone).to_owned(),
            Site::Area(area) => self.name(area).to_owned(),
        };
        let (name, stage) =
            (self.name(gathering.kind), self.name(self.view().stage_of(gathering).name));
        let at = if site.is_empty() { "" } else { " at " };
        format!("{name}{at}{site}: {stage} {}", self.state_of(handle))
    }

    /// Why the agent is in no gathering of a kind in which it could have a part.
    pub fn why_not_in(self, handle: AgentHandle, id: GatheringKindId) -> String {
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let kind = &view.tables.gatherings[id];
        let tie = kind.same.and_then(|link| lookup(&agent.extras().links, link));
        let mut alike =
            self.state.gatherings.all.iter().filter(|(_, it)| it.kind == id && it.tie == tie);
        if let Some((other, _)) = alike.next() {
            return format!("has no part in {}", self.of_gathering(other));
        }
        let eval = view.eval(Subjects::new(handle, Target::Nothing));
        let failed =
            kind.guard.iter().chain(&kind.parts[0].guard).find(|it| !it.condition.holds(&eval));
        let shun = |after_one| {
            let mut shuns = agent.extras().shunned.iter();
            let shun = shuns
                .find(|it| it.what == Shunned::Gathering(id, after_one) && view.now() < it.until);
            shun.map(|shun| self.clock(shun.until))
        };
        let why = match (kind.time, failed, shun(true), shun(false)) {
            (_, _, Some(until), _) => format!("has just been in one, and keeps out until {until}"),
            (_, _, _, Some(until)) => format!("found too few others, and tries again at {until}"),
            (Some(time), ..) => {
                let days =
                    view.tables.calendar.in_words(kind.days).map(|days| format!(" on {days}"));
                let when = kind.guard.as_ref().map(|guard| format!(", if `{}`", guard.text));
                format!(
                    "is held at {}{}{}",
                    as_clock(time),
                    days.unwrap_or_default(),
                    when.unwrap_or_default()
                )
            }
            _ if kind.guard.is_none() => {
                "waits for the game, an effect or a schedule to start it".to_owned()
            }
            _ if !view.is_one_of(agent, &kind.parts[0].who) => {
                format!("waits for its {} to start it", self.name(kind.parts[0].name))
            }
            (_, Some(guard), ..) => format!("needs `{}`", guard.text),
            _ => "waits until it is free".to_owned(),
        };
        format!("{}: {why}", self.name(id))
    }

    fn view(&self) -> WorldRef<'_> {
        WorldRef::new(self.scenario.tables(), self.state)
    }

    fn state_of(self, handle: GatheringHandle) -> String {
        let (view, gathering) = (self.view(), &self.state.gatherings.all[handle]);
        let parts = (0..).zip(&view.terms_of(gathering).parts);
        let short =
            Vec::from_iter(parts.filter_map(|(at, part)| self.shortage(gathering, at, part)));
        let absent = |member: &Member| view.attendance(gathering, member) != Attendance::There;
        let until = view.stage_of(gathering).until.as_ref();
        match gathering.progress {
            Progress::New
                if gathering.due == self.state.clock.beat + 1 && gathering.members.is_empty() =>
            {
                "is about to be cast".to_owned()
            }
            _ if !short.is_empty() => format!("lacks {}", short.join(", and ")),
            _ if view.now() < gathering.appointed => {
                format!("begins at {}", self.clock(gathering.appointed))
            }
            Progress::New | Progress::Placing => format!("waits for {}", self.venue(gathering)),
            Progress::Meeting => format!("waits for {}", self.members(gathering, absent)),
            _ => match until {
                Some(until) => {
                    let eval = |member: &Member| {
                        let subjects = Subjects::new(member.agent, gathering.site.target());
                        view.eval(Subjects { gathering: handle, ..subjects })
                    };
                    let lacking = self.members(gathering, |it| !until.condition.holds(&eval(it)));
                    format!("is under way, until `{}` holds for {lacking}", until.text)
                }
                None if view.stage_of(gathering).lasts.is_some() => "is under way".to_owned(),
                None => {
                    let busy = self.members(gathering, |it| view.deed_of(gathering, it).is_some());
                    format!("is under way, and has yet to be done by {busy}")
                }
            },
        }
    }

    fn shortage(self, gathering: &Gathering, at: u8, part: &Part) -> Option<String> {
        let missing = (part.least as usize).checked_sub(gathering.in_part(at).count() + 1)? + 1;
        let who = part.who.iter().map(|who| match who {
            Who::Tag(tag) => self.name(*tag),
            Who::Group(group) => self.name(*group),
            Who::Name(name) => name,
        });
        let who = Some(Vec::from_iter(who).join(" or ")).filter(|who| !who.is_empty());
        let terms = self.view().terms_of(gathering);
        let asked = [
            who.map(|who| format!("is {who}")),
            part.guard.as_ref().map(|guard| format!("meets `{}`", guard.text)),
            terms.same.map(|link| format!("has the same {}", self.name(link))),
            terms.within.map(|metres| format!("is within {metres} m")),
            Some("is in no other gathering".to_owned()),
        ];
        let asked = Vec::from_iter(asked.into_iter().flatten()).join(" and ");
        Some(format!("{missing} for the part {} (nobody else {asked})", self.name(part.name)))
    }

    fn venue(self, gathering: &Gathering) -> String {
        match self.view().terms_of(gathering).venue_of(gathering.stage) {
            Some(Venue::AnyOf(kinds)) => {
                let kinds = Vec::from_iter(kinds.iter().map(|kind| self.name(*kind)));
                format!("a free {}", kinds.join(" or "))
            }
            Some(Venue::Place(Place::Link(link))) => {
                format!("its first member's {} to be free", self.name(*link))
            }
            _ => "its place, which is taken or gone".to_owned(),
        }
    }

    fn members(self, gathering: &Gathering, is_meant: impl Fn(&Member) -> bool) -> String {
        let meant = Vec::from_iter(gathering.members.iter().filter(|it| is_meant(it)));
        let mut named =
            Vec::from_iter(meant.iter().take(NAMED).map(|it| self.member(gathering, it)));
        named.extend((meant.len() > NAMED).then(|| format!("{} more", meant.len() - NAMED)));
        if named.is_empty() { "nobody".to_owned() } else { named.join(", ") }
    }

    /// Such as `Ada (bride, on the way, 12 m off)`.
    fn member(self, gathering: &Gathering, member: &Member) -> String {
        let (view, agent) = (self.view(), &self.state.agents[member.agent]);
        let part = self.name(view.terms_of(gathering).parts[usize::from(member.part)].name);
        let ends = view.spot_of(gathering, member.agent).zip(view.locate(member.agent.into()));
        let metres = ends.map(|(spot, here)| here.distance(spot)).filter(|it| it.is_finite());
        let off = metres.map_or("elsewhere".to_owned(), |metres| format!("{metres:.0} m off"));
        let doing = match (view.attendance(gathering, member), &agent.activity) {
            (Attendance::There, _) => String::new(),
            _ if agent.paused => ", paused".to_owned(),
            _ if agent.taken || view.character(agent).mindless => {
                format!(", in the game's hands, {off}")
            }
            (Attendance::Coming, Some(_)) => format!(", on the way, {off}"),
            (_, Some(it)) => {
                format!(", busy with {}", self.deed(view.tables.offers[it.offer].action, it.target))
            }
            (_, None) => format!(", doing nothing, {off}"),
        };
        format!("{} ({part}{doing})", self.of(member.agent))
    }
}
