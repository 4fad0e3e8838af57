//! Why goods are short: who would bring them, and why they do not.

use super::inquiry::Inquiry;
use super::scene::roughly;
use crate::handle::AgentHandle;
use crate::ids::{ObjectKindId, StockId};
use crate::logic::{Effect, Subject, Variable};
use crate::scenario::{Offer, Provider};
use crate::state::{EvalContext, Party, Target, amount};
use crate::time::DAY;

/// How many of those who hold a scarce good are named.
const HOLDERS_NAMED: usize = 3;

impl Inquiry<'_> {
    /// The agent has too little of a stock to pay.
    pub fn lack(&mut self, agent: AgentHandle, stock: StockId) {
        let scene = self.scene;
        let gives_it = |offer: &Offer| receivers(offer, stock).any(|to| to == Subject::Agent);
        let mut suppliers = scene.actions_with(gives_it);
        suppliers.retain(|action| scene.view.character(scene.agent(agent)).may_choose(*action));
        let (who, name) = (scene.labels.of(agent), scene.labels.name(stock));
        if suppliers.iter().any(|action| self.has_asked(agent, *action)) {
            self.say(format!("so {who} cannot get {name} without having some"));
        } else if !self.ask_own(agent, &suppliers) {
            self.say(format!("no errand gets {who} {name}"));
        }
    }

    /// Some other party to the action has too little.
    pub fn empty_giver(&mut self, eval: &EvalContext<'_>, offer: &Offer, stock: StockId) {
        let transfers = offer.transfers.iter().filter(|transfer| transfer.stock == stock);
        let mut givers = transfers.filter_map(|transfer| transfer.from);
        let giver = givers.find(|giver| *giver != Subject::Agent).and_then(|it| eval.party(it));
        if let Some(giver) = giver.or(eval.subjects.source()) {
            self.shortage(giver, stock);
        }
    }

    /// No object will do as a participant, perhaps for want of the goods that it must give.
    pub fn missing_part(&mut self, offer: &Offer, part: u8) {
        let (state, kinds) = (self.scene.view.state, &offer.participants[usize::from(part)].kinds);
        let mut objects = state.objects.iter().filter(|(_, object)| kinds.contains(&object.kind));
        let mut transfers = offer.transfers.iter();
        let given = transfers.find(|transfer| transfer.from == Some(Subject::Participant(part)));
        match (objects.next(), given) {
            (None, _) if self.scene.view.tables.kinds_made().any(|made| kinds.contains(&made)) => {
                self.say("none is in the world just now");
                self.may_pass_in(DAY);
            }
            (None, _) => self.say("nothing in the world can be it"),
            (Some((object, _)), Some(given)) => self.shortage(object.into(), given.stock),
            _ => self.may_pass_in(DAY),
        }
    }

    pub fn shortage(&mut self, holder: Party, id: StockId) {
        let (scene, view, labels) = (self.scene, self.scene.view, self.scene.labels);
        let stock = view.state.stocks(holder).and_then(|stocks| stocks.get(id));
        let (name, level) = (labels.name(id), stock.map_or(0.0, |stock| stock.level(view.now())));
        let has = format!("{} has {} {name}", labels.of_party(holder), amount(level));
        if let Some(stock) = stock.filter(|stock| stock.refill > 0.0) {
            self.may_pass_in(if stock.has_top() { stock.max / stock.refill } else { DAY });
            return self.say(match stock.refill {
                ..1.0 => format!("{has}, and gains 1 in {}", roughly(stock.refill.recip())),
                refill => format!("{has}, and gains {} a second", amount(refill)),
            });
        }
        self.say(has);
        let kind = match holder {
            Party::Object(object) => view.state.objects.get(object).map(|object| object.kind),
            _ => None,
        };
        let producers =
            scene.actions_with(|offer| receivers(offer, id).any(|to| may_be(offer, to, kind)));
        if view.tables.effects_of_rules().any(|effect| raised_by(effect, id).is_some()) {
            self.may_pass_in(DAY);
        } else if !self.ask_anyone(&producers, Target::Nothing, |_| false) {
            self.say(format!("nobody brings more{}", self.held_elsewhere(holder, id)));
        }
    }

    fn held_elsewhere(&self, short: Party, id: StockId) -> String {
        let (state, labels) = (self.scene.view.state, self.scene.labels);
        let parties = state.agents.handles().map(Party::from);
        let parties = parties.chain(state.objects.handles().map(Party::from));
        let holdings = parties.filter(|party| *party != short).filter_map(|party| {
            let level = state.stocks(party)?.level(id, state.clock.now);
            (level > 0.0).then(|| format!("{} has {}", labels.of_party(party), amount(level)))
        });
        match Vec::from_iter(holdings.take(HOLDERS_NAMED)).join(", ").as_str() {
            "" => String::new(),
            holdings => format!(", though {holdings}"),
        }
    }
}

/// The subjects that get some of a stock from an offer.
fn receivers(offer: &Offer, stock: StockId) -> impl Iterator<Item = Subject> {
    let transfers = offer.transfers.iter().filter(move |transfer| transfer.stock == stock);
    (transfers.filter_map(|transfer| transfer.to))
        .chain(offer.effects().filter_map(move |effect| raised_by(effect, stock)))
}

fn raised_by(effect: &Effect, stock: StockId) -> Option<Subject> {
    match *effect {
        Effect::Set(Variable::Stock(of, id), _) if id == stock && !effect.is_payment() => Some(of),
        _ => None,
    }
}

/// Whether an offer's subject can be an object of this kind or, with no kind, an agent or a group.
fn may_be(offer: &Offer, subject: Subject, kind: Option<ObjectKindId>) -> bool {
    let provider = match offer.provider {
        Provider::Object(kind, _) => Some(kind),
        _ => None,
    };
    match subject {
        Subject::Target => provider == kind,
        Subject::Owner => provider == kind || kind.is_none(),
        Subject::Participant(part) => {
            kind.is_some_and(|kind| offer.participants[usize::from(part)].kinds.contains(&kind))
        }
        Subject::Agent | Subject::Holder(_) | Subject::Part(_) => kind.is_none(),
        Subject::Link(_) | Subject::Bound(_) | Subject::Made => true,
    }
}
