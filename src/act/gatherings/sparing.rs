//! Who can be spared for a gathering, and who is at its work already.

use super::Agents;
use crate::handle::AgentHandle;
use crate::ids::ActionId;
use crate::scenario::{Appointment, GatheringKind, Provider};
use crate::state::{Activity, WorldRef};
use crate::time::{DAY, GameTime};

/// One who would lose so many game seconds of sleep is cast only if a part is short.
const SLEEP_LOST: f64 = 5.0 * 3600.0;

/// A part of a gathering, and when that is held.
type Call<'a> = (&'a GatheringKind, u8, GameTime);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// Its shift has it do what the part does, as the helmsman of the watch steers.
    OnThatDuty,
    Spare,
    Needed,
}

impl WorldRef<'_> {
    /// Keeps the order within each standing. No extra is taken from where it is needed.
    pub(super) fn in_order_of_casting(
        self,
        candidates: Agents,
        call: Call<'_>,
        is_extra: bool,
    ) -> Agents {
        let ranked =
            Vec::from_iter(candidates.into_iter().map(|it| (self.standing_for(it, call), it)));
        let wanted = [Standing::OnThatDuty, Standing::Spare, Standing::Needed];
        let of = |standing| ranked.iter().filter(move |it| it.0 == standing).map(|it| it.1);
        wanted.into_iter().filter(|it| !is_extra || *it != Standing::Needed).flat_map(of).collect()
    }

    fn standing_for(self, handle: AgentHandle, (terms, part, time): Call<'_>) -> Standing {
        let (agent, tables) = (&self.state.agents[handle], self.tables);
        let deeds = terms.stages.iter().filter_map(|it| Some(it.deeds[usize::from(part)]?.action));
        let is_pastime = |it: ActionId| tables.is_leisure(&tables.offers[tables.actions[it].own]);
        let is_for_fun = deeds.clone().next().is_some() && deeds.clone().all(is_pastime);
        let is_on =
            |line: &&Appointment| line.length < DAY && self.is_work(line) && self.is_on(line, time);
        let mut shifts = self.lines(agent).iter().filter(is_on);
        if shifts
            .clone()
            .flat_map(|line| self.duties(line))
            .any(|duty| deeds.clone().any(|it| it == duty))
        {
            Standing::OnThatDuty
        } else if shifts.any(|line| is_for_fun || self.is_lone_post(line))
            || agent.activity.as_ref().is_some_and(|it| self.sleeps_past(it, time + SLEEP_LOST))
        {
            Standing::Needed
        } else {
            Standing::Spare
        }
    }

    /// Whether the line `does` something that has a single seat, as a presenter's does.
    fn is_lone_post(self, line: &Appointment) -> bool {
        let offers = line.action.map(|work| &self.tables.actions[work].offers[..]);
        let Some(&[only]) = offers else { return false };
        let offer = &self.tables.offers[only];
        matches!(offer.provider, Provider::Object(kind, _) if self.state.sites.of_kind(kind).len() == 1)
            && self.slot(offer).is_some_and(|(_, slot)| slot.count == 1)
    }

    fn sleeps_past(self, activity: &Activity, time: GameTime) -> bool {
        let ends = activity.timed + f64::from(activity.span) - activity.elapsed;
        self.tables.offers[activity.offer].is_sleep() && ends > time
    }
}
