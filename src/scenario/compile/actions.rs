//! `[actions]`: the terms of an action, on its own or as an offer changes them.

use super::catalogue::WAIT;
use super::compromises::{Member, satisfies_needs};
use super::{Compiler, goods, needs, phrases, senses, social};
use crate::ids::*;
use crate::limits;
use crate::logic::{Effect, Formula, Guard, Scope};
use crate::scenario::read::{Bounds, Node, Section, takes};
use crate::scenario::tables::*;
use crate::sorting::CompactSort;

const DEFAULT_LASTS: f64 = 10.0;
/// For work that has no end of its own, but takes turns with other work.
const TURN_LASTS: f64 = 30.0 * 60.0;
/// `flee` and `go_to` are over as soon as the agent arrives.
const BUILT_IN_LASTS: f64 = 0.001;

/// Half of what a need has reached when it begins to matter.
const SMALL_HELPING: f64 = 0.15;

impl<'a> Compiler<'a> {
    pub(super) fn action(
        &self,
        id: ActionId,
        section: &Section<'a>,
        offers: &mut Table<OfferId, Offer>,
    ) -> Action {
        let anywhere = section.flag("anywhere", false);
        Action {
            own: offers.push(self.read_offer(id, section, &[section])),
            offers: Vec::new(),
            guest: None,
            accompanied_by: Vec::new(),
            shifts: Vec::new(),
            anywhere,
        }
    }

    /// Notes each light action with the actions that it goes `alongside`.
    pub(super) fn add_accompaniments(&self, actions: &mut Table<ActionId, Action>) {
        for light in actions.ids() {
            let section = self.section(light);
            let hosts = section.ids::<ActionId>("alongside").unwrap_or_default();
            if hosts.contains(&light) {
                section.conflict(
                    &["alongside"],
                    "an action cannot go alongside itself; take its own name out of `alongside`",
                );
            }
            hosts.into_iter().for_each(|host| actions[host].accompanied_by.push(light));
        }
    }

    /// The `when` of each of `guarded` holds, where any other key is replaced by a higher layer.
    pub(super) fn read_offer(
        &self,
        action: ActionId,
        section: &Section<'a>,
        guarded: &[&Section<'a>],
    ) -> Offer {
        let (names, participants) = self.participants(section);
        let scope = self.scope(&names);
        let is_compromise = section.has("combines");
        let members = self.members(section);
        let satisfies = is_compromise || satisfies_needs(section);
        let (lasts, length) = self.lasts(action, section, &members, scope);
        let crew = crew(section);
        let threshold = self.defaults.compromise_threshold;
        let joint = social::joint(section, scope);
        let until = self.until(action, section, satisfies && joint.is_none(), joint.is_some());
        let mut offer = Offer {
            action,
            provider: Provider::Nobody,
            guards: guarded.iter().filter_map(|section| phrases::guard(section, scope)).collect(),
            entry_guards: (guarded.iter())
                .filter_map(|section| phrases::condition(section, "begins_when", scope))
                .collect(),
            has_hours: false,
            awaits: Vec::new(),
            public: section.flag("public", false),
            score: phrases::formula(section, "score", None, scope),
            appeal: phrases::formula(section, "appeal", Some(1.0), scope),
            potency: phrases::formula(section, "potency", Some(1.0), scope),
            reliefs: Vec::new(),
            compromise_threshold: is_compromise
                .then(|| section.single("compromise_threshold", threshold, Bounds::SHARE)),
            raises: Vec::new(),
            rates: Vec::new(),
            other_rates: section.optional_number("other_rates", Bounds::FACTOR).unwrap_or(1.0)
                as f32,
            persistence: (section.optional_number("persistence", Bounds::FACTOR.at_least(1.0)))
                .map(|factor| factor as f32),
            draws: Vec::new(),
            until,
            lasts: lasts as f32,
            length,
            enter: section.single("enter", 0.0, Bounds::DURATION),
            exit: section.single("exit", 0.0, Bounds::DURATION),
            cooldown: section.single("cooldown", 0.0, Bounds::DURATION),
            then: Vec::new(),
            on_start: Vec::new(),
            on_done: Vec::new(),
            transfers: Vec::new(),
            settles_at_start: section.keyword(
                "settles",
                &[("start", true), ("end", false)],
                satisfies || crew > 1,
            ),
            pays_at_start: false,
            is_rationed: false,
            participants,
            intensity: section.single("intensity", 1.0, Bounds::FACTOR),
            joint,
            task: self.opened_by(section, scope),
            work: section.id("work"),
            crew,
            oldest_first: section.flag("oldest_first", false),
            visits_each: visits_each(section),
            motility: senses::motility(section, until),
            noticed_as: senses::noticed_as(section, scope),
            noise: (section
                .optional_number("noise", Bounds::new(0.0, limits::SENSE_METRES.into())))
            .map_or(0.0, |metres| metres as f32),
            alertness: section.optional_number("alertness", Bounds::FACTOR).map(|it| it as f32),
        };
        for (member, section) in &members {
            offer.guards.extend(phrases::guard(section, self.scope(&[])));
            offer.entry_guards.extend(phrases::condition(section, "begins_when", self.scope(&[])));
            offer.reliefs.extend(self.reliefs(*member, section, lasts));
            add_consequences(&mut offer, *member, section, lasts, self.scope(&[]));
        }
        add_consequences(&mut offer, action, section, lasts, scope);
        // A new roll must not end the action, so chance counts only until it is chosen.
        for guard in offer.guards.iter_mut().filter(|guard| guard.condition.has_chance()) {
            offer.entry_guards.push(guard.clone());
            guard.condition = guard.condition.without_chance();
        }
        merge_by_id(&mut offer.raises, |sum, more| sum + more);
        merge_by_id(&mut offer.then, f32::max);
        merge_by_id(&mut offer.rates, |product, more| product * more);
        let has_hours = offer.all_guards().any(|Guard { condition, .. }| {
            condition.reads_clock() || condition.required_staff().is_some()
        });
        offer.has_hours = has_hours;
        if is_compromise {
            self.merge_reliefs(&mut offer, section, &members, lasts);
        } else {
            offer.reliefs = self.reliefs(action, section, lasts);
        }
        self.deepen_sleep(&mut offer, section);
        self.halt_secondary_needs(&mut offer);
        note_payments(&mut offer);
        section.allow(&["when", "begins_when", "alongside", "compromise_threshold"]);
        section.finish();
        check_offer(&offer, section, satisfies);
        offer
    }

    /// Sleep for a need that has a rhythm, as the built-in `energy` has, lasts through the night.
    fn deepen_sleep(&self, offer: &mut Offer, section: &Section<'a>) {
        if offer.is_sleep() && offer.reliefs.iter().any(|it| self.section(it.need).has("rhythm")) {
            offer.persistence.get_or_insert(3.0);
            offer.other_rates = if section.has("other_rates") { offer.other_rates } else { 0.25 };
        }
    }

    /// Where sleep slows the needs that it does not name, nobody is woken by a wish for coffee.
    fn halt_secondary_needs(&self, offer: &mut Offer) {
        if offer.is_sleep() && offer.other_rates < 1.0 {
            let named = offer.rates.clone();
            let is_named = |id: &NeedId| named.binary_search_by_key(id, |rate| rate.0).is_ok();
            let halted =
                self.needs.ids().filter(|id| self.needs[*id].is_secondary && !is_named(id));
            offer.rates.extend(halted.map(|id| (id, 0.0)));
            offer.rates.compact_sort_by(|one, other| one.0.cmp(&other.0));
        }
    }

    /// The seconds that it typically takes, and the formula if there is one.
    fn lasts(
        &self,
        action: ActionId,
        section: &Section<'a>,
        members: &[Member<'a>],
        scope: Scope,
    ) -> (f64, Option<Formula>) {
        takes!(section, "lasts", Text);
        if section.field("lasts").is_some_and(|field| phrases::is_formula(field.node, scope)) {
            let formula = phrases::formula(section, "lasts", None, scope);
            let mut guesses = formula.iter().flat_map(|it| [1.0, 0.5].map(|names| it.guess(names)));
            let is_sound =
                |seconds: &f64| (BUILT_IN_LASTS..limits::DURATION_SECONDS).contains(seconds);
            let seconds = guesses.find(is_sound).unwrap_or(DEFAULT_LASTS);
            return (seconds, formula);
        }
        let usual = match self.is_over_on_arrival(action) {
            true => BUILT_IN_LASTS,
            false if self.takes_turns(action, section) => TURN_LASTS,
            false => DEFAULT_LASTS,
        };
        let of_members =
            members.iter().map(|(member, section)| self.lasts(*member, section, &[], scope).0);
        let usual = of_members.reduce(f64::max).unwrap_or(usual);
        (section.number("lasts", usual, Bounds::PERIOD), None)
    }

    /// Whether it would have no end, and so keep a person from the other actions of a role.
    fn takes_turns(&self, action: ActionId, section: &Section) -> bool {
        const ENDS: &[&str] = &[
            "lasts",
            "until",
            "satisfies",
            "combines",
            "on_done",
            "costs",
            "gives",
            "moves",
            "together",
        ];
        let shares_a_role = self.actions_that_share_a_role.get_or_init(|| {
            self.catalogue
                .actions_that_share_a_role()
                .filter_map(|it| self.context.names.find(it))
                .collect()
        });
        self.catalogue.has_humans()
            && shares_a_role.contains(&action)
            && !self.catalogue.entry(action).is_built_in()
            && !ENDS.iter().any(|key| section.has(key))
    }

    fn is_over_on_arrival(&self, action: ActionId) -> bool {
        let entry = self.catalogue.entry(action);
        entry.is_built_in() && entry.name != WAIT
    }

    fn until(&self, action: ActionId, section: &Section, satisfies: bool, is_joint: bool) -> Until {
        const WORDS: &[(&str, Until)] = &[
            ("satisfied", Until::Satisfied),
            ("time", Until::Time),
            ("reported", Until::Reported),
            ("interrupted", Until::Interrupted),
        ];
        // What is due at the end would never come, if the action had none.
        let settles_at_start =
            section.field("settles").is_some_and(|when| when.node.is_keyword("start"));
        let has_goods = ["costs", "gives", "moves"].into_iter().any(|key| section.has(key));
        let has_result = section.has("on_done") || has_goods && !settles_at_start;
        let is_search = section.field("moving").is_some_and(|it| it.node.is_keyword("search"));
        let is_timed = is_joint
            || is_search
            || has_result
            || section.has("lasts")
            || self.takes_turns(action, section)
            || self.is_over_on_arrival(action);
        if is_timed && (!satisfies || self.is_small_helping(section)) && !section.has("until") {
            section.note("until", "time");
            return Until::Time;
        }
        section.keyword(
            "until",
            WORDS,
            if satisfies { Until::Satisfied } else { Until::Interrupted },
        )
    }

    /// A cup of coffee does little for a person's boredom, and is not drawn out until that is gone.
    fn is_small_helping(&self, section: &Section) -> bool {
        let amounts = || section.amounts::<NeedId>("satisfies", Bounds::FACTOR.above_zero());
        self.catalogue.has_humans()
            && section.has("lasts")
            && !section.has("combines")
            && amounts()
                .iter()
                .all(|(need, it)| *it <= SMALL_HELPING && self.needs[*need].is_slow())
    }

    /// What the action's own `satisfies` comes to, spread over `lasts`.
    pub(super) fn reliefs(
        &self,
        member: ActionId,
        section: &Section<'a>,
        lasts: f64,
    ) -> Vec<Relief> {
        let amounts = section.amounts::<NeedId>("satisfies", Bounds::FACTOR.above_zero());
        let threshold = match amounts[..] {
            [(need, _)] if !section.has("combines") => Some(section.number(
                "threshold",
                needs::comfort(&self.section(need)),
                Bounds::SHARE,
            )),
            _ => section.optional_number("threshold", Bounds::SHARE),
        };
        let relief = |(need, amount): (NeedId, f64)| Relief {
            need,
            member,
            fall: (amount / lasts) as f32,
            threshold: threshold.map_or(self.needs[need].comfort, |own| own as f32),
        };
        amounts.into_iter().map(relief).collect()
    }
}

/// It is no parameter, since the job board is arranged by it.
fn crew(section: &Section) -> u32 {
    let crew = section.peek_number("crew", Bounds::COUNT.at_most(limits::CREW.into()));
    crew.inspect(|crew| section.note("crew", crew.to_le_bytes())).map_or(1, |crew| crew as u32)
}

/// All that a compromise takes over from a member, besides its needs and its condition.
fn add_consequences(
    offer: &mut Offer,
    member: ActionId,
    section: &Section,
    lasts: f64,
    scope: Scope,
) {
    let raises = section.amounts("raises", Bounds::FACTOR);
    offer.raises.extend(raises.into_iter().map(|(need, amount)| (need, (amount / lasts) as f32)));
    offer.rates.extend(needs::rates(section));
    let then = section.amounts("then", Bounds::FACTOR);
    offer.then.extend(then.into_iter().map(|(action, strength)| (action, strength as f32)));
    offer.on_start.extend(phrases::effects_given(
        section,
        "on_start",
        &["when", "begins_when"],
        scope,
    ));
    offer.on_done.extend(phrases::effects_given(
        section,
        "on_done",
        &["when", "begins_when"],
        scope,
    ));
    offer.transfers.extend(goods::transfers(section, scope));
    goods::add_draws(offer, member, section);
}

fn note_payments(offer: &mut Offer) {
    let [on_start, on_done] =
        [&offer.on_start, &offer.on_done].map(|effects| effects.iter().any(Effect::is_payment));
    let has_price = offer.transfers.iter().any(|transfer| transfer.from.is_some());
    offer.pays_at_start = on_start || offer.settles_at_start && !offer.transfers.is_empty();
    offer.is_rationed = !offer.reliefs.is_empty() && (has_price || on_start || on_done);
}

fn merge_by_id<I: Ord + Copy>(pairs: &mut Vec<(I, f32)>, merge: fn(f32, f32) -> f32) {
    pairs.compact_sort_by_key(|&(id, _)| id);
    pairs.dedup_by(|later, kept| {
        let same = later.0 == kept.0;
        if same {
            kept.1 = merge(kept.1, later.1);
        }
        same
    });
}

fn check_offer(offer: &Offer, section: &Section, satisfies: bool) {
    if satisfies && offer.score.is_some() && offer.joint.is_none() {
        let message =
            "`score` and `satisfies` exclude each other; to weigh a need's bid, use `appeal`";
        section.conflict(&["score"], message);
    }
    let is_paid_once = offer.settles_at_start && !section.has("gives");
    if offer.crew > 1 && !offer.transfers.is_empty() && !is_paid_once {
        let message = "a `crew` pays once, at the start, so its action cannot have `gives` or \
             settle at the end; put what the work yields in `on_done`, as in `on_done = \
             \"target.planks += 4\"`";
        section.conflict(&["gives", "settles"], message);
    }
    if !satisfies && offer.until == Until::Satisfied {
        section.conflict(
            &["until"],
            "this action satisfies no need, so it is never \"satisfied\"; give it \
             `satisfies`, or replace `until` with a duration such as `lasts = \"5m\"`",
        );
    }
    if offer.compromise_threshold.is_none() && section.has("compromise_threshold") {
        let message = "`compromise_threshold` is only for an action that `combines` others";
        section.conflict(&["compromise_threshold"], message);
    }
}

/// None if it is not written, since its default depends on the world.
fn visits_each(section: &Section) -> Option<bool> {
    takes!(section, "visits_each", Flag(None));
    let flag = section.field("visits_each")?.expect(Node::flag, "`true` or `false`")?;
    section.note("visits_each", [u8::from(flag)]);
    Some(flag)
}
