//! Each character's options, laid out for fast scoring. Derived from the scenario and the objects.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ids::{ActionId, CharacterId, Id, ObjectKindId, StockId, Table};
use crate::lanes::{Eight, LANES, Points};
use crate::logic::{Guard, Subject};
use crate::scenario::{Character, Offer, OfferId, Provider, Relief, Tables};
use crate::space::{Bounds, Sites};
use crate::state::{Lane, lookup};

/// Eight needs' constants, and the plain offers that serve them.
#[derive(Default)]
pub(super) struct NeedGroup {
    pub comfort: Eight,
    pub danger: Eight,
    pub tier: Eight,
    pub rise: Eight,
    pub opportunity: Eight,
    pub hysteresis: Eight,
    /// Of all the offers that serve the need; infinite if none does.
    pub least_threshold: Eight,
    /// Those of them that are felt by a curve of the scenario's.
    pub curved: Vec<Lane>,
    pub rows: Vec<Row>,
}

/// One offer for each of eight needs, in that need's lane, so that SIMD scoring needs no gather.
#[derive(Default)]
pub(super) struct Row {
    /// Infinite in an empty lane, and where nothing makes the offer.
    pub threshold: Eight,
    pub like: Eight,
    /// With `radius`, a ball round every spot at which the offer is made.
    pub centre: Points,
    pub radius: Eight,
    /// The index of the area that holds all those spots; negative if they are in several areas.
    pub area: Eight,
    pub offers: [Option<OfferId>; LANES],
}

pub(super) struct Compromise {
    pub offer: OfferId,
    pub threshold: f32,
    pub members: Vec<CompromiseMember>,
    /// A ball round every spot at which the offer is made; none if its bid has no ceiling.
    pub ball: Option<Bounds>,
}

pub(super) struct CompromiseMember {
    pub lane: Lane,
    pub threshold: f32,
    /// The character's like of this member plus its like of the whole compromise.
    pub like: f32,
}

pub(super) struct Repertoire {
    pub groups: Vec<NeedGroup>,
    /// The number of rows in all groups together.
    pub rows: usize,
    pub compromises: Vec<Compromise>,
    /// The character likes or dislikes some action.
    pub has_likes: bool,
    /// Offers whose bids have no simple ceiling, so that they are always looked at.
    pub irregular: Vec<OfferId>,
    /// Some action of the scenario has a kind of work.
    pub has_work: bool,
    /// Those of the character's actions that have one, and their offers with a score.
    pub work: Vec<ActionId>,
    pub scored_work: Vec<OfferId>,
    /// The offers of all slots in which somebody may be waited for.
    pub staff_work: Vec<OfferId>,
    /// The actions that the character does with another agent, sorted by id.
    pub interactions: Vec<ActionId>,
    /// For each kind of object, its offers that serve a need.
    pub lures: Table<ObjectKindId, Vec<(OfferId, Lane)>>,
    /// For each of the character's needs, the offers that serve it alone.
    pub remedies: Vec<Vec<OfferId>>,
    /// The character offers something that is done to it, and not with it.
    pub is_tended: bool,
    /// The offers that are [leisure](Tables::is_leisure).
    pub leisure: Vec<OfferId>,
    /// Offers that serve a real need at any hour, and cost a stock whose suppliers keep hours.
    pub worth_stocking: Vec<(OfferId, StockId)>,
    /// The offers that hand the agent each stock.
    pub suppliers: FxHashMap<StockId, Vec<OfferId>>,
    /// The conditions on the clock of its actions, and of all roles, schedules and portals. No two are alike.
    pub clock_guards: Vec<Guard>,
    /// None of the `suppliers` has an `appeal`.
    pub has_plain_errands: bool,
}

pub(crate) struct Repertoires {
    pub(super) characters: Table<CharacterId, Repertoire>,
    sites_revision: Option<u64>,
}

impl Repertoires {
    pub fn new(tables: &Tables) -> Self {
        let characters =
            tables.characters.iter().map(|character| Repertoire::new(tables, character));
        Self { characters: characters.collect(), sites_revision: None }
    }

    /// Brings the rows' balls up to date with where objects stand.
    pub fn survey(&mut self, tables: &Tables, sites: &Sites) {
        if self.sites_revision.replace(sites.revision) == Some(sites.revision) {
            return;
        }
        for compromise in
            self.characters.iter_mut().flat_map(|repertoire| &mut repertoire.compromises)
        {
            let offer = &tables.offers[compromise.offer];
            let is_plain = offer.appeal.is_none()
                && offer.transfers.is_empty()
                && offer.participants.is_empty();
            compromise.ball = ball(tables, sites, offer).filter(|_| is_plain);
        }
        let groups = self.characters.iter_mut().flat_map(|repertoire| &mut repertoire.groups);
        for row in groups.flat_map(|group| &mut group.rows) {
            for (lane, offer) in row.offers.into_iter().enumerate() {
                let offer = offer.map(|offer| &tables.offers[offer]);
                let ball = offer.and_then(|offer| Some((offer, ball(tables, sites, offer)?)));
                row.threshold[lane] = f32::INFINITY;
                if let Some((offer, Bounds { centre, radius, area })) = ball {
                    row.threshold[lane] = offer.reliefs[0].threshold;
                    row.centre.set(lane, centre.into());
                    row.radius[lane] = radius;
                    row.area[lane] = area.map_or(-1.0, |area| area.index() as f32);
                }
            }
        }
    }
}

fn ball(tables: &Tables, sites: &Sites, offer: &Offer) -> Option<Bounds> {
    let Provider::Object(kind, slot) = offer.provider else { return None };
    let offset = tables.objects[kind].slots[usize::from(slot)].offset;
    sites
        .of_kind(kind)
        .bounds()
        .map(|bounds| Bounds { radius: bounds.radius + offset.length(), ..bounds })
}

impl Repertoire {
    fn new(tables: &Tables, character: &Character) -> Self {
        let is_staff_work = |id: &OfferId| {
            matches!(tables.offers[*id].provider, Provider::Object(kind, slot)
                if tables.objects[kind].slots[usize::from(slot)].is_awaited)
        };
        let mut repertoire = Self {
            groups: need_groups(tables, character),
            rows: 0,
            compromises: Vec::new(),
            has_likes: !character.personality.action_likes.is_empty(),
            irregular: Vec::new(),
            has_work: tables.offers.iter().any(|offer| offer.work.is_some()),
            work: (character.actions.iter().copied())
                .filter(|action| tables.offers[tables.actions[*action].own].work.is_some())
                .collect(),
            scored_work: Vec::new(),
            staff_work: tables.offers.ids().filter(is_staff_work).collect(),
            interactions: Vec::new(),
            lures: tables.objects.iter().map(|_| Vec::new()).collect(),
            remedies: vec![Vec::new(); character.needs.len()],
            is_tended: character.offers.iter().any(|id| tables.offers[*id].joint.is_none()),
            leisure: Vec::new(),
            worth_stocking: Vec::new(),
            suppliers: FxHashMap::default(),
            clock_guards: clock_guards(tables, character),
            has_plain_errands: true,
        };
        let actions = character.actions.iter().map(|action| &tables.actions[*action]);
        for action in actions.filter(|_| !character.mindless) {
            if action.guest.is_some() {
                repertoire.interactions.push(tables.offers[action.own].action);
                continue;
            }
            for &id in action.offers.iter().chain(action.anywhere.then_some(&action.own)) {
                let offer = &tables.offers[id];
                repertoire.add(character, id, offer);
                if tables.is_leisure(offer)
                    && offer.reliefs.iter().any(|it| character.lane(it.need).is_some())
                {
                    repertoire.leisure.push(id);
                }
            }
        }
        let has_hours = |id: &OfferId| {
            let offer = &tables.offers[*id];
            offer.all_guards().any(|guard| tables.hours_behind(offer, guard).next().is_some())
        };
        // Nobody lays in tickets: they are for a pastime, or for what is itself shut at night.
        let is_for_the_night = |id: &&OfferId| {
            let offer = &tables.offers[**id];
            !tables.needs[offer.reliefs[0].need].is_secondary
                && offer.awaits.is_empty()
                && !has_hours(id)
        };
        for &id in repertoire.remedies.iter().flatten().filter(is_for_the_night) {
            let costs =
                tables.offers[id].transfers.iter().filter(|it| it.from == Some(Subject::Agent));
            let keeps_hours = |stock: &StockId| {
                repertoire.suppliers.get(stock).is_some_and(|all| all.iter().all(has_hours))
            };
            let stocks = costs.map(|cost| cost.stock).filter(keeps_hours);
            repertoire.worth_stocking.extend(stocks.map(|stock| (id, stock)));
        }
        repertoire.rows = repertoire.groups.iter().map(|group| group.rows.len()).sum();
        // Drop a compromise's lure where the same object has a plain offer for that need, which
        // lures at least as much.
        for lures in repertoire.lures.iter_mut() {
            let is_plain = |offer: OfferId| tables.offers[offer].compromise_threshold.is_none();
            let plain: Vec<Lane> =
                lures.iter().filter(|lure| is_plain(lure.0)).map(|lure| lure.1).collect();
            lures.retain(|(offer, lane)| is_plain(*offer) || !plain.contains(lane));
        }
        repertoire
    }

    fn add(&mut self, character: &Character, id: OfferId, offer: &Offer) {
        for transfer in offer.transfers.iter().filter(|it| offer.leaves_with_agent(it)) {
            self.suppliers.entry(transfer.stock).or_default().push(id);
            self.has_plain_errands &= offer.appeal.is_none();
        }
        let lanes: Vec<Lane> =
            offer.reliefs.iter().filter_map(|relief| character.lane(relief.need)).collect();
        if offer.compromise_threshold.is_some() && lanes.len() < offer.reliefs.len() {
            return;
        }
        for relief in &offer.reliefs {
            if let Some(lane) = character.lane(relief.need) {
                let least = &mut self.groups[lane.block()].least_threshold[lane.within()];
                *least = least.min(relief.threshold);
            }
        }
        if let (Some(_), [lane]) = (offer.sole_need(), &lanes[..]) {
            self.remedies[lane.0 as usize].push(id);
        }
        if let Provider::Object(kind, _) = offer.provider {
            self.lures[kind].extend(lanes.iter().map(|lane| (id, *lane)));
        }
        let like = |action| lookup(&character.personality.action_likes, action).unwrap_or(0.0);
        let is_plain = matches!(offer.provider, Provider::Object(..))
            && offer.reliefs.len() == 1
            && offer.appeal.is_none()
            && offer.participants.is_empty()
            && offer.transfers.iter().all(|transfer| transfer.from != Some(Subject::Agent));
        match (offer.compromise_threshold, &lanes[..]) {
            (_, []) if offer.score.is_none() => {}
            (_, []) if offer.work.is_some() => self.scored_work.push(id),
            (Some(threshold), _) => {
                let member = |(&lane, relief): (&Lane, &Relief)| CompromiseMember {
                    lane,
                    threshold: relief.threshold,
                    like: like(relief.member) + like(offer.action),
                };
                let members = lanes.iter().zip(&offer.reliefs).map(member).collect();
                self.compromises.push(Compromise { offer: id, threshold, members, ball: None });
            }
            (None, [lane]) if is_plain => {
                let rows = &mut self.groups[lane.block()].rows;
                let free = rows.partition_point(|row| row.offers[lane.within()].is_some());
                rows.resize_with(rows.len().max(free + 1), Row::default);
                rows[free].offers[lane.within()] = Some(id);
                rows[free].like[lane.within()] = like(offer.action);
            }
            _ => self.irregular.push(id),
        }
    }
}

fn clock_guards(tables: &Tables, character: &Character) -> Vec<Guard> {
    let actions = character.actions.iter().map(|action| &tables.actions[*action]);
    let offers = actions.flat_map(|action| action.offers.iter().chain([&action.own]));
    let guards = (offers.flat_map(|offer| tables.offers[*offer].all_guards()))
        .chain(tables.roles.iter().flat_map(|role| &role.guard))
        .chain(tables.schedules.iter().flatten().flat_map(|line| &line.guard))
        .chain(tables.portals.iter().flat_map(|kind| &kind.guard));
    let mut texts = FxHashSet::default();
    guards.filter(|it| it.condition.reads_clock() && texts.insert(&it.text)).cloned().collect()
}

fn need_groups(tables: &Tables, character: &Character) -> Vec<NeedGroup> {
    let group = |(block, needs): (usize, &[_])| {
        // Empty lanes get thresholds that keep their arithmetic finite.
        let mut group =
            NeedGroup { comfort: [0.5; LANES], danger: [0.5; LANES], ..Default::default() };
        for (lane, need) in needs.iter().map(|need| &tables.needs[*need]).enumerate() {
            group.comfort[lane] = need.comfort;
            group.danger[lane] = need.danger;
            group.tier[lane] = need.tier;
            group.least_threshold[lane] = f32::INFINITY;
            group.rise[lane] = need.rise;
            group.opportunity[lane] = need.opportunity;
            group.hysteresis[lane] = need.hysteresis;
            group.curved.extend(need.felt.map(|_| Lane((block * LANES + lane) as u32)));
        }
        group
    };
    character.needs.chunks(LANES).enumerate().map(group).collect()
}
