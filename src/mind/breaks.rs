//! In the middle of a long shift, a worker takes a break for a meal as soon as it is due.

use super::context::DecisionContext;
use super::formulas;
use crate::scenario::{Appointment, Provider};
use crate::state::{Agent, Lane, Topic};

/// Game seconds. A shorter shift, such as a watch at sea, has no break.
const LONG_SHIFT: f64 = 5.0 * 3600.0;
/// Game seconds after a shift begins, and before it ends, in which a worker holds on.
const SETTLING_IN: f64 = 3600.0;
const NEARLY_OVER: f64 = 2.0 * 3600.0;
/// The share of the way from comfort to danger at which a daily need presses in full.
const WELL_DUE: f32 = 0.1;

impl DecisionContext<'_> {
    /// How hard the daily needs press, from 0 to 1. A lure does not count, or the worker would turn back
    /// as soon as it had left that behind.
    pub(super) fn wish_for_a_break(&self) -> f32 {
        let view = self.view;
        if !self.is_in_mid_shift() {
            return 0.0;
        }
        let pressure = |(lane, need): (Lane, _)| {
            let need = &view.tables.needs[need];
            (need.is_basic && need.is_daily()).then(|| {
                let felt = view.unlured_motivation(self.agent, lane, view.horizon());
                formulas::pressure(felt.get(view.bound().opposite()), need.comfort, need.danger)
            })
        };
        (self.character.lanes().filter_map(pressure).fold(0.0, f32::max) / WELL_DUE).min(1.0)
    }

    pub(super) fn is_off_for_a_meal(&self, agent: &Agent) -> bool {
        let (tables, doing) = (self.view.tables, agent.activity.as_ref());
        let wanted = doing.and_then(|it| it.motive.remedy(tables, &tables.offers[it.offer]));
        wanted.is_some_and(|offer| self.view.tables.is_meal(offer))
    }

    fn is_in_mid_shift(&self) -> bool {
        let (view, life) = (self.view, self.agent.life());
        life.booking.zip(view.appointment(self.agent)).is_some_and(|(shift, line)| {
            let ends = life.next.map_or(shift.to, |next| next.from.min(shift.to));
            line.length >= LONG_SHIFT
                && view.is_work(line)
                && !view.is_before(shift.from + SETTLING_IN)
                && view.is_before(ends - NEARLY_OVER)
                && (self.is_off_for_a_meal(self.agent) || !self.has_customers(line))
                && !line.role.is_some_and(|role| view.is_last_at_work(self.handle, role))
        })
    }

    /// Whether anybody is at, or on the way to, an object that the line has the agent staff. Among many it cannot tell.
    fn has_customers(&self, line: &Appointment) -> bool {
        let view = self.view;
        let posts = self.repertoire.staff_work.iter().map(|id| &view.tables.offers[*id]);
        posts.filter(|post| view.duties(line).any(|it| it == post.action)).any(|post| {
            let Provider::Object(kind, own) = post.provider else { return false };
            let listing = view.state.sites.of_kind(kind);
            let others =
                (0..view.tables.objects[kind].slots.len()).filter(|it| *it != usize::from(own));
            view.watch(|| Topic::holdings(kind));
            !listing.are_many()
                && listing.all().any(|(object, _)| {
                    let is_used = |slot: usize| {
                        view.watch(|| Topic::staff(object, slot));
                        let mut users = view.state.objects[object].seats[slot].holders();
                        users.any(|user| user != self.handle)
                    };
                    others.clone().any(is_used)
                })
        })
    }
}
