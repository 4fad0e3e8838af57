//! An explanation in words.

use std::fmt::{self, Write};

use super::{BidInfo, Refusal, World};
use crate::handle::AgentHandle;
use crate::ids::{ActionId, EmotionId, Id, RelationshipId};
use crate::mind::Factors;
use crate::state::{Motive, OpenTask, Reason, Target};
use crate::time::DAY;

impl World {
    pub(super) fn set_out(
        &self,
        text: &mut String,
        agent: AgentHandle,
        bids: &[BidInfo],
        refusals: &[Refusal],
    ) -> fmt::Result {
        let state = &self.engine.state.agents[agent];
        let doing = match self.intent(agent).ok().flatten() {
            _ if state.taken => "in the game's hands".to_owned(),
            Some(intent) => {
                let queue = intent.queued_behind.map(|it| format!(", waiting behind {it}"));
                let deed = self.deed(intent.action, intent.target);
                format!("{deed} ({}{})", intent.phase, queue.unwrap_or_default())
            }
            None => "doing nothing".to_owned(),
        };
        let paused = if state.paused { ", paused" } else { "" };
        writeln!(text, "{}: {doing}{paused}", self.called(agent))?;
        self.set_out_routine(text, agent)?;
        self.set_out_tasks(text, agent)?;
        self.set_out_feelings(text, agent)?;
        self.set_out_thoughts(text, agent)?;

        writeln!(text, "\nBids")?;
        bids.iter().try_for_each(|bid| self.set_out_bid(text, bid))?;
        writeln!(text, "{}\nNo bid", if bids.is_empty() { "  none\n" } else { "" })?;
        let is_worth_telling = |it: &&Refusal| {
            !self.scenario().is_built_in(it.action) || it.reason != Reason::NoMotive
        };
        for refusal in refusals.iter().filter(is_worth_telling) {
            writeln!(text, "  {}: {refusal}", self.deed(refusal.action, refusal.target))?;
        }
        Ok(())
    }

    fn set_out_bid(&self, text: &mut String, bid: &BidInfo) -> fmt::Result {
        let Factors { urge, tier, compromise, liking, appeal, stock, place, persistence, whim } =
            bid.factors;
        let purpose = match bid.motive {
            Motive::Errand(action) => format!(", in order to {}", self.name(action)),
            Motive::Job(_) => ", as a job".to_owned(),
            Motive::Role(role) => format!(", as {}", self.name(role)),
            Motive::Plan(plan) => format!(", by the plan {}", self.name(plan)),
            Motive::Order(_) => ", as ordered".to_owned(),
            Motive::Schedule => ", by the schedule".to_owned(),
            Motive::Invitation => ", when asked".to_owned(),
            _ => String::new(),
        };
        let (deed, metres) = (self.deed(bid.action, bid.target), bid.metres);
        write!(
            text,
            "  {:<8} {:6.3}  {deed}{purpose}, {metres:.1} m away",
            bid.rank, bid.activation
        )?;
        if bid.wait > 0.0 {
            write!(text, ", after a wait of {:.0} s", bid.wait)?;
        }
        write!(text, "\n{:19}urge {urge:.3}", "")?;
        let names =
            ["tier", "compromise", "liking", "appeal", "stock", "place", "persistence", "whim"];
        let values = [tier, compromise, liking, appeal, stock, place, persistence, whim];
        for (name, value) in names.into_iter().zip(values).filter(|factor| factor.1 != 1.0) {
            write!(text, " x {name} {value:.2}")?;
        }
        writeln!(text)
    }

    fn set_out_routine(&self, text: &mut String, agent: AgentHandle) -> fmt::Result {
        if let Ok(Some(appointment)) = self.appointment(agent) {
            let [from, to] = [appointment.from, appointment.to].map(|time| {
                let minutes =
                    ((time + self.scenario().tables().clock.start).rem_euclid(DAY) / 60.0) as u32;
                format!("{:02}:{:02}", minutes / 60, minutes % 60)
            });
            writeln!(text, "\nSchedule\n  {}, {from} to {to}", appointment.name)?;
        }
        for role in self.roles(agent).into_iter().flatten() {
            let nodes = self.role_map(agent, role).unwrap_or_default();
            let rows = nodes.iter().map(|node| {
                let verb = if node.action.is_some() { "do " } else { "" };
                format!("{:5.2}  {verb}{}", node.activation, node.name)
            });
            list(text, &format!("Role {}", self.name(role)), rows)?;
        }
        Ok(())
    }

    fn set_out_tasks(&self, text: &mut String, agent: AgentHandle) -> fmt::Result {
        let (skills, skill) =
            (&self.scenario().tables().skills, self.engine.state.agents[agent].skill());
        let row = |(depth, open): (usize, &OpenTask)| {
            let count = open.task.map_or(0, |task| skills.tasks[task].parameters.len());
            let about = open.bindings[..count].iter().map(|term| match term.word() {
                Some(word) => self.name(word).to_owned(),
                None => self.describe(term.target()).unwrap_or_default(),
            });
            let task = open.task.map_or("reflex", |task| self.name(task)).to_owned();
            let task = [task].into_iter().chain(about).collect::<Vec<_>>().join(" ");
            let failed = open.failed.iter().map(|it| format!("; {} failed", self.name(*it)));
            let method = open.method.map_or("", |method| self.name(method));
            format!("{:1$}{task}, by {method}{2}", "", 2 * depth, String::from_iter(failed))
        };
        list(text, "Tasks", skill.stack.iter().enumerate().map(row))?;
        let learnt = skill
            .weights
            .iter()
            .map(|(method, weight)| format!("{weight:5.2}  {}", self.name(*method)));
        list(text, "Learnt weights", learnt)
    }

    fn set_out_feelings(&self, text: &mut String, agent: AgentHandle) -> fmt::Result {
        let (view, state) = (self.engine.view(), &self.engine.state.agents[agent]);
        let emotion = |id: EmotionId| format!("{:5.2}  {}", view.emotion(state, id), self.name(id));
        list(text, "Emotions", self.scenario().ids().map(emotion))?;
        let acquaintance = |other: AgentHandle| {
            let felt = |id: RelationshipId| {
                format!("{} {:.2}", self.name(id), view.relationship(state, other, id))
            };
            let feelings: Vec<String> = self.scenario().ids().map(felt).collect();
            format!("{}: {}", self.called(other), feelings.join(", "))
        };
        list(
            text,
            "Relationships",
            self.acquaintances(agent).into_iter().flatten().map(acquaintance),
        )
    }

    pub(super) fn name(&self, id: impl Id) -> &str {
        self.scenario().name_of(id).unwrap_or_default()
    }

    pub(super) fn called(&self, agent: AgentHandle) -> String {
        self.describe(agent.into()).unwrap_or_default()
    }

    pub(super) fn deed(&self, action: ActionId, target: Target) -> String {
        let is_joint = self.scenario().tables().actions[action].guest.is_some();
        match self.describe(target) {
            Ok(target) if !target.is_empty() => {
                format!("{} {} {target}", self.name(action), if is_joint { "with" } else { "at" })
            }
            _ => self.name(action).to_owned(),
        }
    }
}

/// A heading and its rows, or nothing if there are none.
pub(super) fn list(
    text: &mut String,
    heading: &str,
    rows: impl Iterator<Item = String>,
) -> fmt::Result {
    let mut rows = rows.peekable();
    if rows.peek().is_some() {
        writeln!(text, "\n{heading}")?;
    }
    rows.try_for_each(|row| writeln!(text, "  {row}"))
}
