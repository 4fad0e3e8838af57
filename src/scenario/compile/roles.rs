//! `[roles]`: fuzzy cognitive maps, written as the weights that lead into each node.

use super::{Compiler, phrases};
use crate::ids::*;
use crate::limits;
use crate::logic::{Formula, Reading, Subject, Variable};
use crate::names::hint;
use crate::scenario::read::{Bounds, Section, Span};
use crate::scenario::tables::*;

const WEIGHT: Bounds = Bounds::new(-100.0, 100.0);
const DEED_KEYS: &[&str] = &["at", "lowers", "recovers_in"];
/// An action node recovers from a performance in this many times the action's length.
const RECOVERY_LENGTHS: f64 = 4.0;
const SOCIABLE_RECOVERS_IN: f64 = 300.0;

impl<'a> Compiler<'a> {
    pub(super) fn role(&self, section: &Section<'a>, offers: &Table<OfferId, Offer>) -> Role {
        let scope = self.scope(&[]);
        let [rules, concepts, actions] =
            ["rules", "concepts", "actions"].map(|it| section.table(it));
        let mut map = Map { compiler: self, nodes: Vec::new(), own: 0 };
        for (name, _) in rules.keys() {
            map.add(name, NodeSource::Rule(phrases::rule(&rules, name, scope)), rules.span);
        }
        let first_concept = map.nodes.len();
        for (name, node) in concepts.keys() {
            map.add(name, NodeSource::Concept(Arcs::default()), node.key);
        }
        map.own = map.nodes.len();
        for (at, name) in (first_concept..map.own).zip(concepts.keys().into_keys()) {
            let arcs = map.arcs(&concepts.table_or(name, "base"), Some(at), &[]);
            map.nodes[at].source = NodeSource::Concept(arcs);
        }
        section.note_all("nodes", map.nodes.iter().map(|node| node.name.as_str()));

        let mut role_actions = Vec::new();
        for (action, name) in actions.named::<ActionId>() {
            let lasts = f64::from(offers[OfferId::at(action.position())].lasts);
            let node = actions.table_or(name, "base");
            role_actions.push(map.role_action(Some(action), &node, RECOVERY_LENGTHS * lasts));
        }
        if let Some(field) = section.field("sociable") {
            role_actions.push(match field.flag() {
                Some(is_free) => sociable_by_flag(section, is_free),
                None => map.role_action(
                    None,
                    &section.table_or("sociable", "base"),
                    SOCIABLE_RECOVERS_IN,
                ),
            });
        }
        let has_cycle = sort(&mut map.nodes, &mut role_actions);
        Role {
            guard: phrases::guard(section, scope),
            worn_in: phrases::places(section, "worn_in", scope),
            yields: section.single("yields", 0.8, Bounds::SHARE),
            rates: super::needs::rates(section),
            nodes: map.nodes,
            has_cycle,
            families: section.ids("families").unwrap_or_default(),
            role_actions,
        }
    }
}

/// `true` leaves the wearer free, with next to no wish of its own to begin.
fn sociable_by_flag(section: &Section, is_free: bool) -> RoleAction {
    section.note("sociable", [u8::from(is_free)]);
    let arcs = Arcs { base: if is_free { 1e-6 } else { 0.0 }, weights: Vec::new() };
    RoleAction { action: None, arcs, place: None, lowers: 0.0, takes_turns: false, recovery: 1.0 }
}

struct Map<'c, 'a> {
    compiler: &'c Compiler<'a>,
    nodes: Vec<Node>,
    /// How many of the nodes the role names itself. The rest are motivations.
    own: usize,
}

impl<'a> Map<'_, 'a> {
    fn add(&mut self, name: &str, source: NodeSource, span: Span) -> Option<usize> {
        let report = self.compiler.context.report;
        if self.nodes.len() == limits::ROLE_NODES {
            report.error(
                span,
                format!(
                    "a role may have {} nodes at most, counting its rules, its concepts and all \
                 that they read",
                    limits::ROLE_NODES
                ),
            );
            return None;
        }
        if self.own == 0 && self.nodes.iter().any(|node| node.name == name) {
            report
                .error(span, format!("`{name}` is both a rule and a concept; rename one of them"));
        }
        self.nodes.push(Node { name: name.into(), source });
        Some(self.nodes.len() - 1)
    }

    /// The role's own word comes first, except that `thirst = { thirst = 1 }` speaks of the need.
    fn input(&mut self, name: &str, span: Span, fed: Option<usize>) -> Option<usize> {
        let named = |nodes: &[Node]| nodes.iter().position(|node| node.name == name);
        let (own, motivation) = (named(&self.nodes[..self.own]), self.motivation(name));
        match motivation.filter(|_| own.is_none() || own == fed) {
            Some(source) => (named(&self.nodes[self.own..]).map(|at| self.own + at))
                .or_else(|| self.add(name, source, span)),
            None => own.or_else(|| {
                let context = self.compiler.context;
                let categories = [Category::Need, Category::Number, Category::Emotion];
                let known = categories.iter().flat_map(|it| context.names.all(*it));
                let known = known.chain(self.nodes.iter().map(|node| &node.name));
                let hint = hint(name, known.map(String::as_str).chain(["base"]));
                let what = "concept, rule, need, number or emotion";
                context.report.error(span, format!("unknown {what} `{name}`{hint}"));
                None
            }),
        }
    }

    fn motivation(&self, name: &str) -> Option<NodeSource> {
        let names = self.compiler.context.names;
        let number = |id| self.compiler.scope(&[]).number(Subject::Agent, id);
        let variable = (names.find(name).map(|id| Variable::Emotion(Subject::Agent, id)))
            .or(names.find(name).map(number));
        let rule = variable.map(|it| NodeSource::Rule(Formula::Read(Reading::Variable(it))));
        names.find(name).map(NodeSource::Need).or(rule)
    }

    fn arcs(&mut self, section: &Section<'a>, fed: Option<usize>, other_keys: &[&str]) -> Arcs {
        let mut arcs = Arcs { base: section.single("base", 0.0, WEIGHT), weights: Vec::new() };
        for (name, node) in section.keys() {
            if name != "base" && !other_keys.contains(&name) {
                let weight = section.optional_number(name, WEIGHT).map(|it| it as f32);
                arcs.weights.extend(self.input(name, node.key, fed).zip(weight));
            }
        }
        arcs
    }

    fn role_action(
        &mut self,
        action: Option<ActionId>,
        section: &Section<'a>,
        recovers_in: f64,
    ) -> RoleAction {
        RoleAction {
            action,
            arcs: self.arcs(section, None, DEED_KEYS),
            place: phrases::destination(section, self.compiler.scope(&[])),
            lowers: section.single("lowers", 0.5, Bounds::new(0.0, 0.999)),
            takes_turns: action.is_some() && !section.has("lowers") && !section.has("recovers_in"),
            recovery: (1.0 / section.number("recovers_in", recovers_in, Bounds::PERIOD)) as f32,
        }
    }
}

/// Puts each node after those that feed it, so that one sweep settles a map without cycles.
/// Returns whether there is a cycle.
fn sort(nodes: &mut Vec<Node>, role_actions: &mut [RoleAction]) -> bool {
    let (mut waiting, mut has_cycle): (Vec<_>, _) = (nodes.drain(..).enumerate().collect(), false);
    let mut moved_to = vec![None; waiting.len()];
    while !waiting.is_empty() {
        let ready = waiting.iter().position(|(_, node)| match &node.source {
            NodeSource::Concept(arcs) => arcs.weights.iter().all(|arc| moved_to[arc.0].is_some()),
            _ => true,
        });
        has_cycle |= ready.is_none();
        let (was_at, node) = waiting.remove(ready.unwrap_or(0));
        moved_to[was_at] = Some(nodes.len());
        nodes.push(node);
    }
    let concepts = nodes.iter_mut().filter_map(|node| match &mut node.source {
        NodeSource::Concept(arcs) => Some(arcs),
        _ => None,
    });
    for arcs in concepts.chain(role_actions.iter_mut().map(|role_action| &mut role_action.arcs)) {
        arcs.weights.iter_mut().for_each(|arc| arc.0 = moved_to[arc.0].unwrap_or_default());
    }
    has_cycle
}
