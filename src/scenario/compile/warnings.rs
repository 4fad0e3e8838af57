//! Finds what loads, but cannot be what the designer meant.

use std::collections::HashSet;

use super::catalogue::{BUILT_IN_ACTIONS, Catalogue, PLAY};
use crate::ids::*;
use crate::limits;
use crate::logic::{Effect, Formula, Operator, Subject, Variable};
use crate::names::Names;
use crate::scenario::read::Report;
use crate::scenario::tables::*;

pub(super) fn warn(tables: &Tables, names: &Names, catalogue: &Catalogue, report: &Report) {
    let pass = WarningPass { tables, names, catalogue, report };
    pass.needs_without_source();
    pass.people_without_bodily_needs();
    pass.actions_out_of_reach();
    pass.stocks_too_small();
    pass.goods_that_nobody_gets();
    pass.watchers_that_see_too_far();
}

struct WarningPass<'a> {
    tables: &'a Tables,
    names: &'a Names,
    catalogue: &'a Catalogue,
    report: &'a Report,
}

impl WarningPass<'_> {
    fn warn<I: Id>(&self, about: I, message: String) {
        self.report.warning(self.catalogue.entry(about).span, message);
    }

    /// A list of `needs` reads as if it added to the built-in ones.
    fn people_without_bodily_needs(&self) {
        let is_built_in = |need: &NeedId| self.catalogue.is_included(self.catalogue.entry(*need));
        for (id, character) in self.tables.characters.entries() {
            let needs = &character.needs;
            if self.catalogue.is_human(id) && !needs.is_empty() && !needs.iter().any(is_built_in) {
                let name = self.names.of(id);
                self.warn(id, format!(
                    "`{name}` will never sleep or eat, since its `needs` replace those of a person; \
                     leave `needs` out to give it all needs, or extend `person` if that is meant"
                ));
            }
        }
    }

    fn needs_without_source(&self) {
        let Tables { needs, actions, offers, characters, layout, .. } = self.tables;
        let mut placed: HashSet<_> = layout.objects.iter().map(|object| object.kind).collect();
        placed.extend(self.tables.kinds_made().filter(|_| !layout.objects.is_empty()));
        let spawned: HashSet<_> = layout.agents.iter().map(|spawn| spawn.character).collect();
        let mut sources: Table<NeedId, Vec<&Offer>> = needs.ids().map(|_| Vec::new()).collect();
        for offer in offers.iter() {
            needs_lowered(offer).for_each(|need| sources[need].push(offer));
        }
        let eased: HashSet<_> = self.tables.effects_of_rules().filter_map(need_lowered).collect();
        let light: HashSet<_> = actions.iter().flat_map(|action| &action.accompanied_by).collect();
        let is_at_hand = |offer: &Offer| match offer.provider {
            Provider::Object(kind, _) => placed.is_empty() || placed.contains(&kind),
            _ => true,
        };
        let is_own = |id| !self.catalogue.is_included(self.catalogue.entry(id));
        let has_others =
            !spawned.is_empty() || characters.entries().any(|(id, it)| is_own(id) && !it.mindless);
        for (id, character) in characters.entries() {
            // One that is only there to be extended, or came with an `include`, need not be able to live.
            let entry = self.catalogue.entry(id);
            let is_spare = entry.is_extended || self.catalogue.is_included(entry) && has_others;
            if character.mindless || is_spare && !spawned.contains(&id) {
                continue;
            }
            let may_do = |offer: &&&Offer| {
                let is_offered = offer.provider != Provider::Nobody
                    || actions[offer.action].anywhere
                    || light.contains(&offer.action);
                character.idle == Some(offer.action)
                    || self
                        .tables
                        .gatherings
                        .iter()
                        .flat_map(|it| it.deeds())
                        .any(|it| it.action == offer.action)
                    || self.tables.story.plans.iter().any(|it| it.action == Some(offer.action))
                    || self
                        .tables
                        .roles
                        .iter()
                        .flat_map(|it| &it.role_actions)
                        .any(|it| it.action == Some(offer.action))
                    || is_offered && character.actions.binary_search(&offer.action).is_ok()
            };
            for &need in character.needs.iter().filter(|need| !eased.contains(*need)) {
                let mut usable = sources[need].iter().filter(may_do).peekable();
                let (who, what) = (self.names.of(id), self.names.of(need));
                let left_out =
                    sources[need].iter().find(|offer| offer.provider != Provider::Nobody);
                match usable.peek().map(|offer| offer.provider) {
                    None if left_out.is_some() => {
                        let action = left_out.map_or("", |offer| self.names.of(offer.action));
                        self.warn(id, format!(
                            "nothing that `{who}` may do satisfies `{what}`; let it do `{action}`, \
                             or leave `{what}` out of its `needs`"
                        ));
                    }
                    None => self.warn(need, format!(
                        "nothing that `{who}` may do satisfies `{what}`; have an object offer an \
                         action that does, or give such an action `anywhere = true`"
                    )),
                    Some(Provider::Object(kind, _)) if !usable.any(|offer| is_at_hand(offer)) => {
                        let kind = self.names.of(kind);
                        self.warn(need, format!(
                            "nothing that satisfies `{what}` for `{who}` is placed; \
                             add a [[place]] with `object = \"{kind}\"`, unless your game places it"
                        ));
                    }
                    Some(_) => {}
                }
            }
        }
    }

    fn actions_out_of_reach(&self) {
        let Tables { actions, offers, characters, layout, .. } = self.tables;
        let mut used: HashSet<_> = layout.jobs.iter().map(|job| job.action).collect();
        for offer in offers.iter() {
            used.extend(offer.reliefs.iter().map(|it| it.member).filter(|&it| it != offer.action));
        }
        for character in characters.iter() {
            used.extend(character.idle.iter().chain(character.responses.iter().flatten()));
            used.extend(character.senses.threats.iter().map(|threat| threat.1));
        }
        used.extend(
            self.tables.roles.iter().flat_map(|role| &role.role_actions).filter_map(|it| it.action),
        );
        used.extend(actions.iter().flat_map(|action| &action.accompanied_by));
        used.extend(self.tables.story.plans.iter().filter_map(|plan| plan.action));
        used.extend(self.tables.gatherings.iter().flat_map(|it| it.deeds()).map(|it| it.action));
        used.extend(self.tables.effects().filter_map(Effect::action_asked_for));
        for (id, action) in actions.entries() {
            let (name, entry) = (self.names.of(id), self.catalogue.entry(id));
            let is_replaced = name == PLAY
                && self.tables.has_humans
                && offers
                    .iter()
                    .any(|it| it.provider != Provider::Nobody && self.tables.is_leisure(it));
            let is_special = entry.is_extended || BUILT_IN_ACTIONS.contains(&name) || is_replaced;
            if action.anywhere && !offers[action.own].draws.is_empty() {
                self.warn(id, format!(
                    "`{name}` is done `anywhere`, where there is no object whose stock it `uses`; \
                     for what the agent carries, write `costs`"
                ));
            } else if action.offers.is_empty()
                && !action.anywhere
                && !used.contains(&id)
                && !is_special
            {
                self.warn(id, format!(
                    "nothing offers `{name}`, so no agent will choose it; add it to an object's \
                     `offers`, or give it `anywhere = true`"
                ));
            }
        }
    }

    fn watchers_that_see_too_far(&self) {
        for (id, character) in self.tables.characters.entries() {
            let (sight, most) = (character.sight, limits::SENSE_METRES);
            if sight > most && !character.senses.watches.is_empty() {
                let who = self.names.of(id);
                self.warn(id, format!(
                    "`{who}` has a `sight` of {sight} m, but no agent notices another from more \
                     than {most} m; lower `sight` to {most}"
                ));
            }
        }
    }

    fn stocks_too_small(&self) {
        let Tables { offers, objects, characters, choice, .. } = self.tables;
        for offer in offers.iter() {
            let (entry, stocks) = match offer.provider {
                Provider::Object(id, _) => (self.catalogue.entry(id), &objects[id].stocks),
                Provider::Character(id) => (self.catalogue.entry(id), &characters[id].stocks),
                Provider::Nobody => continue,
            };
            for draw in &offer.draws {
                let Ok(position) = stocks.binary_search_by_key(&draw.stock, |it| it.stock) else {
                    continue;
                };
                let (max, least) = (stocks[position].max, draw.per_second * choice.least_stock);
                if max <= least.into() {
                    let (action, stock) = (self.names.of(offer.action), self.names.of(draw.stock));
                    self.report.warning(entry.span, format!(
                        "`{action}` can never start at `{}`: it needs more than {least} `{stock}` \
                         and the `max` is {max}; raise that, or lower `least_stock` in [choice]",
                        entry.name
                    ));
                }
            }
        }
    }

    fn goods_that_nobody_gets(&self) {
        let Tables { offers, objects, characters, groups, layout, .. } = self.tables;
        let filled =
            |terms: &StockTerms| (terms.start > 0.0 || terms.refill > 0.0).then_some(terms.stock);
        let given = |&(stock, amount): &(StockId, f64)| (amount > 0.0).then_some(stock);
        let transfers = || offers.iter().flat_map(|offer| &offer.transfers);

        let mut with_agents = HashSet::new();
        with_agents.extend(characters.iter().flat_map(|it| &it.stocks).filter_map(filled));
        with_agents.extend(layout.agents.iter().flat_map(|it| &it.stocks).filter_map(given));
        with_agents.extend(transfers().filter(|it| it.from.is_none()).map(|it| it.stock));
        with_agents.extend(self.tables.effects().filter_map(|effect| match effect {
            Effect::Set(Variable::Stock(_, stock), _) => Some(*stock),
            _ => None,
        }));
        let mut in_world = with_agents.clone();
        in_world.extend(objects.iter().flat_map(|it| &it.stocks).filter_map(filled));
        in_world.extend(groups.iter().flat_map(|it| &it.stocks).filter_map(filled));
        in_world.extend(layout.objects.iter().flat_map(|it| &it.stocks).filter_map(given));
        let handed_over = transfers().filter(|it| it.from != Some(Subject::Agent));
        with_agents.extend(handed_over.map(|it| it.stock).filter(|it| in_world.contains(it)));

        for offer in offers.iter() {
            for transfer in offer.transfers.iter().filter(|it| !it.is_of_load()) {
                let held =
                    if transfer.from == Some(Subject::Agent) { &with_agents } else { &in_world };
                if !held.contains(&transfer.stock) {
                    let (action, stock) =
                        (self.names.of(offer.action), self.names.of(transfer.stock));
                    self.warn(offer.action, format!(
                        "`{action}` takes `{stock}`, which nobody starts with or gets; add it to a \
                         character's `stock`, or to what an action `gives`"
                    ));
                }
            }
        }
    }
}

/// By `satisfies`, or by an effect other than `+=`.
fn needs_lowered(offer: &Offer) -> impl Iterator<Item = NeedId> {
    offer.reliefs.iter().map(|relief| relief.need).chain(offer.effects().filter_map(need_lowered))
}

fn need_lowered(effect: &Effect) -> Option<NeedId> {
    match effect {
        Effect::Set(_, Formula::Apply(Operator::Add, _)) => None,
        Effect::Set(Variable::Need(_, need), _) => Some(*need),
        _ => None,
    }
}
