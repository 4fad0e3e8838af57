//! Evaluates a role's fuzzy cognitive map (Mac Namee and others, 2003).
//!
//! The only state that a map keeps between decisions is how far each action node has been lowered.

use crate::handle::AgentHandle;
use crate::ids::{ActionId, RoleId};
use crate::interval::{Bound, Interval};
use crate::limits;
use crate::logic::Place;
use crate::scenario::{Arcs, NodeSource, Offer, RoleAction, Until};
use crate::state::{
    ActiveRole, Activity, Agent, Cause, Lane, Motive, Phase, Subjects, Target, WorldRef, lookup,
};
use crate::time::{Beat, DAY, GameTime};

/// Iterations for a map with a cycle. Each moves half way, so that the map does not oscillate.
const SWEEPS: usize = 24;
/// Game seconds after which a lesser duty has its turn, unless it weighs under this share of the other work.
const OVERDUE: f64 = 2.0 * 3600.0;
const FALLBACK: f32 = 0.25;

/// Each node's activation, from 0 to 1.
pub(crate) type Activations = [Interval<f32>; limits::ROLE_NODES];

impl Arcs {
    fn activation(&self, nodes: &Activations) -> Interval<f32> {
        let (mut low, mut high) = (0.0, 0.0);
        for &(node, weight) in &self.weights {
            let input = nodes[node].map(|activation| activation * weight);
            (low, high) = (low + input.low, high + input.high);
        }
        Interval { low, high }.map(|sum: f32| (self.base + sum).clamp(0.0, 1.0))
    }
}

impl<'a> WorldRef<'a> {
    /// A role's nodes from now until `end`, given the bounds of how strongly each need is felt.
    pub fn role_nodes(
        self,
        handle: AgentHandle,
        id: RoleId,
        end: Beat,
        felt: impl Fn(Lane, Bound) -> f32,
    ) -> Activations {
        let (role, eval) =
            (&self.tables.roles[id], self.eval(Subjects::new(handle, Target::Nothing)));
        let character = self.character(&self.state.agents[handle]);
        let mut nodes = [Interval::exactly(0.0); limits::ROLE_NODES];
        for (at, node) in role.nodes.iter().enumerate() {
            nodes[at] = match &node.source {
                NodeSource::Need(need) => character.lane(*need).map_or(nodes[at], |lane| {
                    let felt = Interval::between(felt(lane, Bound::Low), felt(lane, Bound::High));
                    felt.map(|motivation| motivation.min(1.0))
                }),
                NodeSource::Rule(rule) => {
                    eval.interval(rule, end).map(|value| value.clamp(-1.0, 1.0) as f32)
                }
                NodeSource::Concept(arcs) => arcs.activation(&nodes),
            };
        }
        for _ in (0..SWEEPS).filter(|_| role.has_cycle) {
            for (at, node) in role.nodes.iter().enumerate() {
                if let NodeSource::Concept(arcs) = &node.source {
                    let (old, new) = (nodes[at], arcs.activation(&nodes));
                    nodes[at].low = (old.low + new.low) / 2.0;
                    nodes[at].high = (old.high + new.high) / 2.0;
                }
            }
        }
        nodes
    }

    /// As [`role_nodes`](Self::role_nodes), leaving out the lures round the agent.
    fn unlured_role_nodes(self, handle: AgentHandle, role: RoleId, end: Beat) -> Activations {
        let agent = &self.state.agents[handle];
        self.role_nodes(handle, role, end, |lane, bound| {
            self.unlured_motivation(agent, lane, end).get(bound)
        })
    }

    /// The factor on an action node, from 0 to 1. Performing lowers it, and it recovers with time.
    pub fn freshness(worn: &ActiveRole, role_action: &RoleAction, time: GameTime) -> f32 {
        lookup(&worn.lowered, role_action.action).map_or(1.0, |lowered| {
            (lowered.left + role_action.recovery * (time - lowered.since) as f32).min(1.0)
        })
    }

    /// The role's action that the agent is at or, if it is a person, is on an errand for.
    pub(super) fn duty_in_hand(self, agent: &Agent, role: RoleId) -> Option<&'a Offer> {
        let (activity, tables) = (agent.activity.as_ref()?, self.tables);
        let offer = &tables.offers[activity.offer];
        match agent.dealings().errand {
            _ if activity.motive == Motive::Role(role) => Some(offer),
            Some(errand) if tables.has_humans && errand.cause == Cause::Role(role) => {
                activity.motive.remedy(tables, offer)
            }
            _ => None,
        }
    }

    /// An action node's activation times its freshness. Recovery is ignored while the agent is at
    /// another action of the role that has an end, or a weaker action would never get to finish.
    pub fn action_activation(
        self,
        handle: AgentHandle,
        worn: &ActiveRole,
        role_action: &RoleAction,
        nodes: &Activations,
    ) -> f32 {
        let agent = &self.state.agents[handle];
        let under_way = self.duty_in_hand(agent, worn.role);
        let freshness = |node: &RoleAction, bound: Bound| {
            let is_another = |offer: &Offer| {
                Some(offer.action) != node.action && offer.until != Until::Interrupted
            };
            let mut time = self.times().get(bound);
            if under_way.is_some_and(is_another) {
                time = worn.lowered.iter().map(|lowered| lowered.1.since).fold(0.0, f64::max);
            }
            Self::freshness(worn, node, time)
        };
        let (bound, other) = (self.bound(), self.bound().opposite());
        let mut fresh = freshness(role_action, bound);
        if fresh < 1.0 && self.is_left_to(handle, worn.role, role_action) {
            fresh = 1.0;
        } else if role_action.takes_turns && fresh < 1.0 {
            // Only against the freshest of the others, so that the role as a whole bids no less.
            let rivals = self.tables.roles[worn.role].role_actions.iter().filter(|node| {
                node.action.is_some_and(|action| Some(action) != role_action.action)
                    && node.arcs.activation(nodes).get(other) > 0.0
                    && !self.only_fills_in_for(node, role_action)
            });
            fresh /= rivals
                .map(|node| freshness(node, other))
                .fold(fresh, f32::max)
                .max(f32::MIN_POSITIVE);
        }
        self.weight_in_turn(worn, role_action, nodes).get(bound) * fresh
    }

    /// Whether a person does `filler` only while there is no call for `work`, as an operator minds the board.
    fn only_fills_in_for(self, filler: &RoleAction, work: &RoleAction) -> bool {
        let tables = self.tables;
        let offer = |node: &RoleAction| Some(&tables.offers[tables.actions[node.action?].own]);
        let is_on_demand = |it: &Offer| {
            it.is_brief() && it.pays_at_end() && !it.guards.is_empty() && !it.has_hours
        };
        let is_plain =
            |it: &Offer| !it.has_a_result() && it.guards.is_empty() && it.cooldown == 0.0;
        tables.has_humans
            && filler.arcs.base < work.arcs.base
            && offer(work).is_some_and(is_on_demand)
            && offer(filler).is_some_and(is_plain)
    }

    /// An action's weight or, if routine work has crowded it out for hours, the weight of that work.
    fn weight_in_turn(
        self,
        worn: &ActiveRole,
        own: &RoleAction,
        nodes: &Activations,
    ) -> Interval<f32> {
        let offer = |node: &RoleAction| {
            let is_routine = node.takes_turns && node.arcs.weights.is_empty();
            let action = node.action.filter(|_| is_routine)?;
            Some(&self.tables.offers[self.tables.actions[action].own])
        };
        let last_done = |node: &RoleAction| Some(lookup(&worn.lowered, node.action)?.since);
        let has_an_end = offer(own).is_some_and(|it| it.until != Until::Interrupted);
        let Some(due) = last_done(own).filter(|_| has_an_end).map(|it| it + OVERDUE) else {
            return own.arcs.activation(nodes);
        };
        let crowds_it_out = |rival: &&RoleAction| {
            offer(rival).is_some_and(|it| it.guards.is_empty())
                && last_done(rival).is_some_and(|time| time >= due)
                && own.arcs.base >= FALLBACK * rival.arcs.base
        };
        let rivals = self.tables.roles[worn.role].role_actions.iter().filter(crowds_it_out);
        Interval::exactly(rivals.map(|rival| rival.arcs.base).fold(own.arcs.base, f32::max))
    }

    /// Whether a role would still ask most for this action, once that had been lowered again.
    pub fn is_still_first(self, handle: AgentHandle, role: RoleId, action: ActionId) -> bool {
        let agent = &self.state.agents[handle];
        let Some(worn) = agent.life().worn.iter().find(|worn| worn.role == role) else {
            return false;
        };
        let nodes = self.unlured_role_nodes(handle, role, self.state.clock.beat);
        let all = self.tables.roles[role].role_actions.iter().filter(|node| node.action.is_some());
        let (mut own, mut others) = (0.0, 0.0_f32);
        for node in all {
            if self.is_left_to(handle, role, node) {
                return node.action == Some(action);
            }
            let activation = self.weight_in_turn(worn, node, &nodes).high
                * Self::freshness(worn, node, self.now());
            match node.action == Some(action) {
                true => own = activation * (1.0 - node.lowers),
                false => others = others.max(activation),
            }
        }
        own > others
    }

    /// Where a role keeps the agent: the schedule's place, or else the place that gives the role.
    pub fn place_of(self, agent: &Agent, role: RoleId) -> Option<Place> {
        match self.appointment(agent).filter(|line| line.role == Some(role)) {
            Some(appointment) => appointment.place,
            None => self.place_that_gives(agent, role),
        }
    }

    pub fn place_that_gives(self, agent: &Agent, role: RoleId) -> Option<Place> {
        let is_in = |place: &Place| {
            self.anchor(agent, *place) != Some(Target::Nothing) && self.is_in(agent, *place)
        };
        self.tables.roles[role].worn_in.iter().copied().find(is_in)
    }

    pub(super) fn is_waiting(self, activity: &Activity) -> bool {
        activity.phase == Phase::Perform
            && Some(self.tables.offers[activity.offer].action) == self.tables.wait
    }

    pub fn is_free_to_socialise(self, handle: AgentHandle) -> bool {
        let is_slack = self.state.agents[handle].activity.as_ref().is_some_and(|it| {
            matches!(it.motive, Motive::Company | Motive::Invitation) || self.is_waiting(it)
        });
        self.may_socialise(handle, is_slack)
    }

    /// True for an agent with no role and no scheduled work. Otherwise every `sociable` node must be above
    /// zero, and there must be one, unless it is a person whose work `is_slack`.
    pub(super) fn may_socialise(self, handle: AgentHandle, is_slack: bool) -> bool {
        let worn = &self.state.agents[handle].life().worn;
        let mut verdicts = worn.iter().filter_map(|worn| {
            let role_action = self.tables.roles[worn.role]
                .role_actions
                .last()
                .filter(|node| node.action.is_none())?;
            let activation =
                |end| role_action.arcs.activation(&self.unlured_role_nodes(handle, worn.role, end));
            self.assume(|end| activation(end).is_on_one_side_of(0.0));
            Some(activation(self.state.clock.beat).high > 0.0)
        });
        let line = self.appointment(&self.state.agents[handle]).filter(|it| it.length < DAY);
        !self.is_expected(handle)
            && !line.is_some_and(|line| line.role.is_none() && self.is_work(line))
            && verdicts.next().unwrap_or(worn.is_empty() || is_slack && self.tables.has_humans)
            && verdicts.all(|is_free| is_free)
    }
}
