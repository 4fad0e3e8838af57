//! `[[place]]`, `[[spawn]]`, `[[waypoint]]` and `[[job]]`.

use std::collections::HashMap;

use super::facts::initial_beliefs;
use super::listing::{Head, Listing, mark, report_unknown, sections};
use super::personality::personality;
use super::unique_names::UniqueNames;
use super::{ground, households};
use crate::geometry::{Location, Rotation, Vec3};
use crate::ground::Seat;
use crate::ids::*;
use crate::limits;
use crate::scenario::read::{Bounds, Field, Node, Section};
use crate::scenario::tables::*;
use crate::sorting::CompactSort;

/// The top-level keys of the layout.
pub(super) const KEYS: [&str; 5] = ["place", "spawn", "waypoint", "job", "households"];

/// The `game` tables of the layout, by name.
#[derive(Default)]
pub(in crate::scenario) struct PlacedGameData {
    by_name: HashMap<String, String>,
    by_spawn: Vec<Option<String>>,
    agents: UniqueNames,
}

impl PlacedGameData {
    pub fn get(&self, name: &str) -> Option<&str> {
        let of_agent = || self.by_spawn[self.agents.find(name)?.0].as_ref();
        self.by_name.get(name).or_else(of_agent).map(String::as_str)
    }

    fn keep(&mut self, name: String, section: &Section) -> Option<String> {
        section.game_data().inspect(|text| {
            self.by_name.entry(name).or_insert_with(|| text.clone());
        })
    }
}

pub(super) fn read(root: &Section, tables: &Tables) -> (Layout, PlacedGameData) {
    let [objects, portals, dangers] = sort_places(sections(root, "place"));
    let reader = Reader {
        tables,
        objects: Listing::of_kinds(objects, "object"),
        agents: Listing::of_kinds(sections(root, "spawn"), "character"),
    };
    let (portals, dangers) =
        (Listing::of_kinds(portals, "portal"), Listing::of_kinds(dangers, "danger"));
    let points = Listing::new(sections(root, "waypoint"), |_| (None, "waypoint", 1));
    let jobs = sections(root, "job");
    let (mut game, mut values) = (PlacedGameData::default(), 0);
    let mut layout = Layout {
        objects: reader.objects.read(|head, section| {
            game.keep(head.full_name(), section);
            let kind = head.kind.map(|kind| &tables.objects[kind]);
            let own = kind.map_or(0, |it| it.stocks.len() + it.slots.len());
            count_values(section, own as u64, &mut values);
            reader.object(head, section)
        }),
        portals: portals.read(|head, section| {
            game.keep(head.full_name(), section);
            portal(head, section)
        }),
        dangers: dangers.read(|head, section| {
            game.keep(head.full_name(), section);
            let kind = head.kind.unwrap_or_default();
            PlacedDanger { kind, name: head.full_name(), location: location(section) }
        }),
        agents: reader.agents.read(|head, section| {
            let text = game.keep(head.name.clone(), section);
            game.by_spawn.push(text);
            let spawn = reader.spawn(head, section);
            let each = head.kind.map_or(0, |kind| reader.values_of(kind, &spawn));
            count_values(section, u64::from(head.count) * each as u64, &mut values);
            spawn
        }),
        waypoints: waypoints(&points),
        jobs: jobs.iter().filter_map(|job| reader.job(&job.reopened())).collect(),
        marks: (reader.objects.marks())
            .chain(reader.agents.marks())
            .chain(portals.marks())
            .chain(dangers.marks())
            .chain(points.marks())
            .chain(jobs.iter().map(|job| mark(job, false)))
            .collect(),
        ..Layout::default()
    };
    let mut taken = households::Taken::default();
    for section in sections(root, "households") {
        let (section, first) = (section.reopened(), layout.agents.len());
        let is_spawned = |name: &str| reader.agents.unique_names.find(name).is_some();
        households::read(&section, tables, location(&section), is_spawned, &mut taken, &mut layout);
        let each =
            layout.agents[first..].iter().map(|it| reader.values_of(it.character, it) as u64);
        count_values(&section, each.sum(), &mut values);
    }
    ground::read(root, &mut layout);
    (layout, PlacedGameData { agents: reader.agents.unique_names, ..game })
}

/// A short text can ask for more memory than there is, and running out of it ends the process.
fn count_values(section: &Section, more: u64, total: &mut u64) {
    let (before, limit) = (*total, limits::LAID_OUT_VALUES as u64);
    *total += more;
    if (before..*total).contains(&limit) {
        let what = "needs, numbers, stocks, beliefs, slots and the like";
        let message = format!("the layout has too many {what} in all: the limit is {limit}");
        section.context.report.error(section.place_of("count"), message);
    }
}

/// Objects, portals and dangers.
fn sort_places(places: Vec<Section>) -> [Vec<Section>; 3] {
    const SORTS: [&str; 3] = ["object", "portal", "danger"];
    let mut sorted = <[Vec<_>; 3]>::default();
    for section in places {
        let mut sorts = (0..3).filter(|&sort| section.has(SORTS[sort]));
        let sort =
            sorts.next().or_else(|| SORTS.iter().position(|key| section.report_typo_for(key)));
        match (sort, sorts.next()) {
            (Some(sort), None) => sorted[sort].push(section),
            _ => {
                let message = "a [[place]] needs exactly one of `object`, `portal` and `danger` \
                     to say what is placed, as in `object = \"table\"`";
                section.context.report.error(section.span, message);
            }
        }
    }
    sorted
}

/// Reads the entries that can name one another.
struct Reader<'a, 't> {
    tables: &'t Tables,
    objects: Listing<'a, ObjectKindId>,
    agents: Listing<'a, CharacterId>,
}

impl<'a> Reader<'a, '_> {
    fn object(&self, head: &Head<ObjectKindId>, section: &Section<'a>) -> PlacedObject {
        let kind = head.kind.map(|kind| &self.tables.objects[kind]);
        section.allow(&["seats"]);
        let properties = section.amounts::<PropertyId>("properties", Bounds::NUMBER);
        let lacks =
            |id| kind.is_some_and(|it| it.properties.binary_search_by_key(&id, |it| it.0).is_err());
        if let Some(&(id, _)) = properties.iter().find(|&&(id, _)| lacks(id)) {
            let name = section.context.names.of(id);
            section.conflict(
                &["properties"],
                format!(
                    "this kind of object has no property `{name}`; add it to the kind under \
                     [objects] first, as in `properties.{name} = 0`"
                ),
            );
        }
        PlacedObject {
            kind: head.kind.unwrap_or_default(),
            name: head.full_name(),
            location: location(section),
            rotation: rotation(section),
            owner: self.placed(section, "owner", false),
            properties,
            seats: kind.map_or(Vec::new(), |kind| own_seats(section, kind)),
            stocks: amounts_held(section, kind.map_or(&[], |kind| &kind.stocks)),
        }
    }

    /// How many values each agent of a spawn begins with.
    fn values_of(&self, character: CharacterId, spawn: &Spawn) -> usize {
        let Tables { characters, numbers, emotions, .. } = self.tables;
        let Character { needs, stocks, groups, initial_beliefs, .. } = &characters[character];
        let taught =
            [initial_beliefs, &spawn.initial_beliefs].map(|it| it.beliefs.len() + it.trusts.len());
        let usual = [needs.len(), stocks.len(), groups.len(), numbers.len(), emotions.len()];
        let own = [spawn.stocks.len(), spawn.groups.len(), spawn.links.len()];
        usual.iter().chain(&own).chain(&taught).sum()
    }

    fn spawn(&self, head: &Head<CharacterId>, section: &Section<'a>) -> Spawn {
        let character = head.kind.map(|kind| &self.tables.characters[kind]);
        let links = section.table("links");
        let link = |(link, name)| Some((link, self.placed(&links, name, true)?));
        Spawn {
            character: head.kind.unwrap_or_default(),
            name: head.name.clone(),
            count: head.count,
            first_number: head.first_number,
            location: location(section),
            personality: personality(
                section,
                character.map_or(&[], |it| &it.needs),
                &self.tables.numbers,
            ),
            stocks: amounts_held(section, character.map_or(&[], |it| &it.stocks)),
            groups: section.ids("groups").unwrap_or_default(),
            links: links.named().into_iter().filter_map(link).collect(),
            schedule: section.id("schedule"),
            initial_beliefs: initial_beliefs(section, self.tables.scope(section.context.names)),
        }
    }

    /// The agent, group or, if it `may_be_object`, object that `key` names.
    fn placed(&self, section: &Section<'a>, key: &'a str, may_be_object: bool) -> Option<Placed> {
        let field = section.field(key)?;
        let (name, names) = (field.name()?, section.context.names);
        section.note(key, &name);
        let objects = Some(&self.objects.unique_names).filter(|_| may_be_object);
        let candidates = [
            objects.and_then(|it| it.find(&name)).map(|(position, _)| Placed::Object(position)),
            self.agents.unique_names.find(&name).map(|(spawn, which)| Placed::Agent(spawn, which)),
            names.find(&name).map(Placed::Group),
        ];
        let what = if may_be_object { "placed object, agent or group" } else { "agent or group" };
        let mut candidates = candidates.into_iter().flatten();
        match (candidates.next(), candidates.next()) {
            (Some(placed), None) => return Some(placed),
            (Some(_), _) => field.error(format!(
                "`{name}` is ambiguous: more than one {what} has that name; rename one of \
                     them"
            )),
            (None, _) if names.is_excused(&name) => {}
            (None, _) => {
                let name_sets = objects.into_iter().chain([&self.agents.unique_names]);
                let groups = names.all(Category::Group).iter().cloned();
                report_unknown(
                    field,
                    what,
                    &name,
                    name_sets.flat_map(UniqueNames::examples).chain(groups),
                );
            }
        }
        None
    }

    fn job(&self, section: &Section<'a>) -> Option<PlacedJob> {
        let action = section.required("action").and_then(Field::id::<ActionId>);
        let target =
            section.required("target").and_then(|it| self.objects.find(it, "placed object"));
        let (priority, group) =
            (section.single("priority", 0.5, Bounds::FACTOR), section.id("group"));
        section.finish();
        let (action, target) = action.zip(target)?;
        let head = &self.objects.heads[target];
        section.note("target", head.full_name());

        let Tables { actions, objects, offers, .. } = self.tables;
        let there = objects[head.kind?].offers.iter().filter(|&&id| offers[id].action == action);
        let mut there = there.peekable();
        let own = there.peek().is_none().then_some(&actions[action].own);
        if there.chain(own).any(|&id| !matches!(offers[id].until, Until::Time | Until::Reported)) {
            let message =
                r#"a job must come to an end: its action needs `until = "time"` or "reported""#;
            section.conflict(&["action"], message);
        }
        Some(PlacedJob { action, target, priority, group })
    }
}

fn location(section: &Section) -> Location {
    Location::new(section.id("area").unwrap_or_default(), section.point("at"))
}

/// A list for a kind with one slot, or else a table of lists by the names of its slots.
fn own_seats(section: &Section, kind: &ObjectKind) -> Vec<(u8, Vec<Seat>)> {
    let Some(field) = section.field("seats") else { return Vec::new() };
    let mut all = Vec::new();
    if field.node.is_table() {
        let table = section.table("seats");
        for (id, name) in table.named::<SlotId>() {
            match kind.slots.iter().position(|slot| slot.name == Some(id)) {
                Some(slot) => all.push((slot as u8, ground::seats(&table, name))),
                None => field.error(format!("this kind of object has no slot `{name}`")),
            }
        }
    } else if kind.slots.len() == 1 {
        all.push((0, ground::seats(section, "seats")));
    } else {
        field.error(
            "this kind of object has several slots; say which slot these seats belong to, as \
             in `seats.NAME = [...]`",
        );
    }
    for (slot, seats) in &all {
        let count = kind.slots[usize::from(*slot)].count;
        if seats.len() > count as usize {
            field.error(format!(
                "there are {} seats, but the slot takes only {count} at once; list fewer \
                     seats, or let the kind of object take more agents",
                seats.len()
            ));
        }
    }
    all
}

fn rotation(section: &Section) -> Rotation {
    let Some(field) = section.field("rotation") else { return Rotation::NONE };
    if !field.node.is_list() {
        let is_flat = !section.context.is_y_up
            && section.field("at").is_some_and(|at| at.node.items().len() == 2);
        let axis = if is_flat { Vec3::new(0.0, 0.0, 1.0) } else { Vec3::new(0.0, 1.0, 0.0) };
        section.note("rotation axis", [u8::from(is_flat)]);
        return Rotation::about(axis, section.single("rotation", 0.0, Bounds::COORDINATE));
    }
    if field.node.items().len() != 4 {
        field.mismatch("degrees, or a quaternion [x, y, z, w]");
        return Rotation::NONE;
    }
    let parts = section.parts("rotation", ["x", "y", "z", "w"], None, Bounds::COORDINATE);
    Rotation::from_quaternion(parts.map(|part| part as f32)).unwrap_or_else(|| {
        section.conflict(
            &["rotation"],
            "a quaternion cannot be all zeros; for no rotation, write `rotation = 0`",
        );
        Rotation::NONE
    })
}

/// What one object or agent starts with, within the `terms` of its kind.
fn amounts_held(section: &Section, terms: &[StockTerms]) -> Vec<(StockId, f64)> {
    let amounts = section.amounts("stock", Bounds::AMOUNT);
    for (stock, amount, max) in above_max(&amounts, terms) {
        let name = section.context.names.of(stock);
        section.conflict(
            &["stock"],
            format!(
                "`{name}` ({amount}) is above its `max` ({max}); start with less, or raise the \
             stock's `max`"
            ),
        );
    }
    amounts
}

/// Each stock of which there is more than its `max`, with the amount and that `max`.
fn above_max(
    amounts: &[(StockId, f64)],
    terms: &[StockTerms],
) -> impl Iterator<Item = (StockId, f64, f64)> {
    amounts.iter().filter_map(|&(stock, amount)| {
        let max = terms[terms.binary_search_by_key(&stock, |terms| terms.stock).ok()?].max;
        (amount > max).then_some((stock, amount, max))
    })
}

/// Whether nothing in the layout starts with more than its kind can hold.
pub(super) fn fits_its_stocks(Tables { layout, objects, characters, .. }: &Tables) -> bool {
    let placed = layout.objects.iter().map(|object| (&object.stocks, &objects[object.kind].stocks));
    let spawned =
        layout.agents.iter().map(|spawn| (&spawn.stocks, &characters[spawn.character].stocks));
    placed.chain(spawned).all(|(amounts, terms)| above_max(amounts, terms).next().is_none())
}

fn portal(head: &Head<PortalKindId>, section: &Section) -> PlacedPortal {
    let near = location(section);
    let position = if section.has("to") { section.point("to") } else { near.position };
    // An end at the origin leaves no trace in the hash, and must not pass for one left out.
    section.note("leads elsewhere", [u8::from(position != near.position)]);
    let far = Location::new(section.id("to_area").unwrap_or(near.area), position);
    PlacedPortal { kind: head.kind.unwrap_or_default(), name: head.full_name(), ends: [near, far] }
}

/// A path is listed at both its ends, whichever of them names the other.
fn waypoints(listing: &Listing<()>) -> Vec<PlacedWaypoint> {
    let mut waypoints = listing.read(|head, section| {
        section.allow(&["to"]);
        PlacedWaypoint { name: head.full_name(), location: location(section), paths: Vec::new() }
    });
    for (here, section) in listing.sections.iter().enumerate() {
        for item in section.field("to").into_iter().flat_map(Field::items) {
            let Some(there) = listing.find(item, "waypoint") else { continue };
            if here == there {
                item.error("a path cannot join a waypoint to itself");
            } else if waypoints[here].location.area != waypoints[there].location.area {
                item.error("a path cannot leave its area; place a portal between the two");
            }
            waypoints[here].paths.push(there);
            waypoints[there].paths.push(here);
        }
    }
    for (waypoint, section) in waypoints.iter_mut().zip(&listing.sections) {
        waypoint.paths.compact_sort();
        waypoint.paths.dedup();
        let ends = waypoint.paths.iter().flat_map(|&end| (end as u32).to_le_bytes());
        section.note("to", ends.collect::<Vec<_>>());
    }
    waypoints
}

/// Whether two numbers are x and z: the scenario says so, or its other points lie on that ground.
pub(super) fn is_y_up(files: &[Node]) -> bool {
    let all = |key| files.iter().filter_map(move |file: &Node| file.get(key));
    let things = all("place").chain(all("spawn")).flat_map(Node::items);
    let mut points = things.filter_map(|thing| match thing.get("at")?.items() {
        [_, y, z] => y.number().zip(z.number()),
        _ => None,
    });
    match all("up").next() {
        Some(_) => all("up").any(|up| up.is_keyword("y")),
        None => points.clone().all(|(y, _)| y == 0.0) && points.any(|(_, z)| z != 0.0),
    }
}
