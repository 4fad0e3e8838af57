//! `[schedules]`.

use super::catalogue::ENTRY_KEYS;
use super::{Compiler, phrases};
use crate::ids::RoleId;
use crate::limits;
use crate::logic::{Days, Place, Scope, days_named};
use crate::scenario::read::{Bounds, Field, Node, Section};
use crate::scenario::tables::*;
use crate::time::DAY;

impl<'a> Compiler<'a> {
    pub(super) fn schedule(&self, section: &Section<'a>) -> Vec<Appointment> {
        let mut names: Vec<_> = section.keys().into_keys().collect();
        names.retain(|name| !ENTRY_KEYS.contains(name));
        section.allow(&names);
        section.note_all("appointments", names.iter().copied());
        if names.len() > limits::APPOINTMENTS {
            let message = format!("a schedule may have {} lines at most", limits::APPOINTMENTS);
            section.conflict(&[], message);
            return Vec::new();
        }
        names.into_iter().map(|name| self.appointment(name, &section.table(name))).collect()
    }

    fn appointment(&self, name: &str, section: &Section<'a>) -> Appointment {
        let from = section.number("from", 0.0, Bounds::TIME_OF_DAY) % DAY;
        let to = section.number("to", DAY, Bounds::TIME_OF_DAY);
        section
            .field("to")
            .iter()
            .for_each(|end| refuse_twelve_hour_end(section, end.node, from, to));
        let (role, action) = (section.id("role"), section.id("does"));
        let place = place(section, self.scope(&[]));
        let appointment = Appointment {
            name: name.into(),
            days: days(section, &self.calendar.week),
            from,
            length: if to > from { to - from } else { to + DAY - from },
            jitter: section.number("jitter", 0.0, Bounds::DURATION.at_most(DAY / 4.0)),
            early: section.number("early", 60.0, Bounds::DURATION.at_most(DAY / 4.0)),
            place,
            role,
            action,
            gathering: section.id("joins"),
            guard: phrases::guard(section, self.scope(&[])),
            priority: section.single(
                "priority",
                match (action, role) {
                    (Some(_), _) => 0.5,
                    (_, Some(_)) => 0.0,
                    _ => Appointment::STAY,
                },
                Bounds::FACTOR,
            ),
        };
        section.finish();
        appointment
    }
}

/// The section's `at`, with the `area` of a point.
pub(super) fn place(section: &Section<'_>, scope: Scope) -> Option<Place> {
    let mut place = phrases::destination(section, scope);
    match (&mut place, section.id("area")) {
        (Some(Place::Point(point)), Some(area)) => point.area = area,
        (_, Some(_)) => section.conflict(
            &["area"],
            "`area` is only for an `at` that is a point, such as `at = [4, 2]`; remove `area` \
             if `at` names a place",
        ),
        _ => {}
    }
    place
}

pub(super) fn days(section: &Section<'_>, week: &[String]) -> Days {
    let Some(field) = section.field("days") else { return Days::MAX };
    let run = |item: Field| days_named(&item.name()?, week).map_err(|flaw| item.error(flaw)).ok();
    if field.items().next().is_none() {
        let message = "with no days this never happens; for every day, leave `days` out";
        section.context.report.refuse(field.node.span, message);
    }
    let days = field.items().filter_map(run).fold(0, |days, run| days | run);
    section.note("days", days.to_le_bytes());
    days
}

/// `9:00` to `5:00` is more likely a working day than twenty hours.
pub(super) fn refuse_twelve_hour_end(section: &Section<'_>, end: &Node, from: f64, to: f64) {
    let written = end.text().unwrap_or_default();
    let is_short = matches!(written.trim().as_bytes(), [b'1'..=b'9', b':', _, _]);
    if is_short && to < from && from < to + DAY / 2.0 && from < DAY * 13.0 / 24.0 {
        let written = written.trim();
        let message = format!(
            "`{written}` can be read in two ways; write `{written}pm`, or `0{written}` for the \
             next morning"
        );
        section.context.report.refuse(end.span, message);
    }
}

/// Notes with each action the lines that call for it, which are the opening hours of its shop.
pub(super) fn list_shifts(Tables { actions, schedules, roles, characters, .. }: &mut Tables) {
    let work = |role: RoleId| roles[role].role_actions.iter().filter_map(|node| node.action);
    for (id, lines) in schedules.entries() {
        for (at, line) in lines.iter().enumerate() {
            for action in line.role.into_iter().flat_map(work).chain(line.action) {
                actions[action].shifts.push((id, at));
            }
        }
    }
    let of_places = roles.entries().filter(|(_, role)| !role.worn_in.is_empty()).map(|it| it.0);
    let of_characters = characters.iter().flat_map(|it| it.roles.iter().copied());
    for action in of_places.chain(of_characters).flat_map(work) {
        actions[action].shifts.clear();
    }
}
