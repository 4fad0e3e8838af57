//! `up`, `[[floor]]`, `[[tiles]]` and `[[wall]]`, and the places of seats.

use rustc_hash::FxHashMap;

use super::listing::sections;
use crate::geometry::Vec3;
use crate::ground::{Polygon, Seat, Tiles, Up, Wall};
use crate::ids::AreaId;
use crate::limits;
use crate::scenario::read::{Bounds, Field, Node, Section, takes};
use crate::scenario::tables::{LaidGround, Layout};

/// The top-level keys of the ground.
pub(super) const KEYS: [&str; 3] = ["floor", "tiles", "wall"];

const AXES: &[(&str, Option<Up>)] = &[("x", Some(Up::X)), ("y", Some(Up::Y)), ("z", Some(Up::Z))];

/// Adds the ground to a layout whose things have been read.
pub(super) fn read(root: &Section, layout: &mut Layout) {
    let [floors, grids, walls] = KEYS.map(|key| sections(root, key));
    layout.up = root.keyword("up", AXES, None).or_else(|| is_flat(root).then_some(Up::Z));
    let outlines = Vec::from_iter(floors.iter().map(|floor| floor.points("corners")));
    let normals = outlines.iter().map(|corners| Polygon::new(corners.iter().copied()).normal());
    let up = layout.up.or_else(|| Up::facing(normals)).unwrap_or_else(|| guess_up(layout));
    let mut lay = |section: &Section, add: &dyn Fn(&Section, &mut LaidGround)| {
        let section = section.reopened();
        add(
            &section,
            layout.ground.entry(section.id::<AreaId>("area").unwrap_or_default()).or_default(),
        );
        section.finish();
    };
    for (section, corners) in floors.iter().zip(&outlines) {
        lay(section, &|section, ground| ground.polygons.extend(floor(section, corners, up)));
    }
    for section in &grids {
        lay(section, &|section, ground| {
            if std::mem::replace(&mut ground.tiles, tiles(section, up)).is_some() {
                section.conflict(&["area", "rows"], "an area can have only one [[tiles]]");
            }
        });
    }
    for section in &walls {
        lay(section, &|section, ground| ground.walls.extend(wall(section)));
    }
    if !floors.is_empty() || !grids.is_empty() {
        layout.up = Some(up);
    }
}

/// Whether some points are written with two numbers, and none has a third that is not zero.
fn is_flat(root: &Section) -> bool {
    let lists = ["place", "spawn", "waypoint", "floor", "tiles", "wall"];
    let entries = lists.into_iter().flat_map(|key| root.fields(key)).flat_map(|it| it.node.items());
    let values = entries
        .flat_map(|entry| ["at", "from", "to", "corners"].map(|key| entry.get(key)))
        .flatten();
    let points =
        values.flat_map(|value| value.items().iter().chain([value])).filter(|it| it.is_list());
    let points = points
        .map(Node::items)
        .filter(|parts| parts.first().is_some_and(|it| it.number().is_some()));
    let (mut has_pair, mut has_depth) = (false, false);
    for parts in points {
        has_pair |= parts.len() == 2;
        has_depth |= parts.get(2).and_then(Node::number).is_some_and(|z| z != 0.0);
    }
    has_pair && !has_depth
}

/// Things lie farther apart on the ground than one above another.
fn guess_up(layout: &Layout) -> Up {
    let objects = layout.objects.iter().map(|object| object.location.position);
    let all =
        Vec::from_iter(objects.chain(layout.agents.iter().map(|spawn| spawn.location.position)));
    let spread = |along: fn(&Vec3) -> f32| {
        all.iter().map(along).fold(f32::MIN, f32::max)
            - all.iter().map(along).fold(f32::MAX, f32::min)
    };
    if spread(|it| it.y) > spread(|it| it.z) + 1.5 { Up::Z } else { Up::Y }
}

fn floor(section: &Section, corners: &[Vec3], up: Up) -> Option<Polygon> {
    let cost = section.single("cost", 1.0, Bounds::new(0.0, limits::COST.into()));
    let corners = match ends(section, "a [[floor]]")? {
        None => corners.to_vec(),
        Some(ends) => {
            let [[left, near, low], [right, far, high]] = ends.map(|end| up.split(end));
            if low != high {
                let message = format!(
                    "`from` and `to` must have the same {}; for a slope, give `corners`",
                    up.name()
                );
                section.conflict(&["to"], message);
            }
            [[left, near], [right, near], [right, far], [left, far]]
                .map(|[x, y]| up.join([x, y, low]))
                .to_vec()
        }
    };
    let polygon = Polygon { corners, cost };
    let is_edgewise = || up.split(polygon.normal())[2] == 0.0;
    let edgewise = || {
        format!(
            "seen from above, along {}, this floor covers no ground: it stands upright like a \
         wall; check the order of each point's coordinates",
            up.name()
        )
    };
    if let Some(flaw) = polygon.flaw().or_else(|| is_edgewise().then(edgewise)) {
        section.conflict(&["corners", "cost", "to"], flaw);
    }
    Some(polygon)
}

fn wall(section: &Section) -> Vec<Wall> {
    let corners = section.points("corners");
    let Some(ends) = ends(section, "a [[wall]]") else { return Vec::new() };
    let corners = ends.map_or(corners, Vec::from);
    if corners.iter().all(|corner| *corner == corners[0]) {
        section.conflict(&["corners", "to"], "a wall needs two different points");
    }
    corners.windows(2).map(|pair| Wall::new(pair[0], pair[1])).collect()
}

/// `from` and `to`, or nothing if `corners` stands in their place. None after an error.
fn ends(section: &Section, what: &str) -> Option<Option<[Vec3; 2]>> {
    let ends = ["from", "to"].map(|key| section.point(key));
    match ["from", "to", "corners"].map(|key| section.has(key)) {
        [true, true, false] => Some(Some(ends)),
        [false, false, true] => Some(None),
        _ => {
            if !["from", "to", "corners"]
                .iter()
                .any(|key| !section.has(key) && section.report_typo_for(key))
            {
                section.conflict(&[], format!("{what} needs either `from` and `to`, or `corners`"));
            }
            None
        }
    }
}

fn tiles(section: &Section, up: Up) -> Option<Tiles> {
    let size = section.single("size", 1.0, Bounds::new(limits::LEAST_TILE_METRES, 1000.0));
    let (origin, legend) = (section.point("at"), legend(&section.table("legend")));
    takes!(section, "rows", Texts);
    let field = section.required("rows")?;
    let rows = rows(field)?;
    section.note_all("rows", rows.iter().copied());
    let columns = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    if !(1..=limits::TILES).contains(&(columns * rows.len())) {
        field.error(format!("`rows` must draw from 1 to {} tiles", limits::TILES));
        return None;
    }
    let mut costs = vec![Tiles::BLOCKED; columns * rows.len()];
    for (number, (row, costs)) in (1..).zip(rows.iter().zip(costs.chunks_mut(columns))) {
        for (sign, cost) in row.chars().zip(costs) {
            let Some(&meaning) = legend.get(&sign) else {
                let hint = format!("legend = {{ {:?} = 1 }}", sign.to_string());
                field.error(format!(
                    "row {number} has {sign:?}, which is no tile; give it a cost, as in `{hint}`"
                ));
                return None;
            };
            *cost = meaning;
        }
    }
    let tiles =
        Tiles::new(up.join([size, 0.0, 0.0]), up.join([0.0, size, 0.0]), columns as u32, costs)
            .at(origin);
    tiles.flaw().into_iter().for_each(|flaw| field.error(flaw));
    Some(tiles)
}

/// A list has a row in each item. One text has a row in each line, less the indent that they share.
fn rows<'a>(field: Field<'a, '_>) -> Option<Vec<&'a str>> {
    if field.node.is_list() {
        return field
            .items()
            .map(|row| row.expect(Node::text, "a row of tiles in quotes"))
            .collect();
    }
    let text = field.expect(Node::text, "rows of tiles in quotes")?;
    let lines = text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty());
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = lines.clone().filter(|line| !line.is_empty()).map(indent).min().unwrap_or(0);
    Some(lines.map(|line| line.get(shared..).unwrap_or_default()).collect())
}

/// The written signs come last, and so replace the usual ones.
fn legend(table: &Section) -> FxHashMap<char, f32> {
    let written = |sign| {
        let field = table.field(sign)?;
        let mut letters = sign.chars();
        let Some(letter) = letters.next().filter(|_| letters.next().is_none()) else {
            field.error(format!(
                "a tile is drawn with one character, but `{sign}` is not one; use a single \
                 letter or sign as the key in `legend`"
            ));
            return None;
        };
        let words = [("wall", Tiles::WALL), ("blocked", Tiles::BLOCKED)];
        let said = words.map(|(word, cost)| field.is_keyword(word).then_some(cost));
        let cost = match said.into_iter().flatten().next() {
            None if field.node.text().is_some() => {
                field.expect(|_| None, r#"a cost, "wall" or "blocked""#)
            }
            None => {
                table.peek_number(sign, Bounds::new(1.0, limits::COST.into())).map(|it| it as f32)
            }
            said => said,
        };
        // A sign whose cost has been refused is still a tile.
        let cost = cost.unwrap_or(1.0);
        table.note(sign, cost.to_le_bytes());
        Some((letter, cost))
    };
    let usual = [('.', 1.0), ('#', Tiles::WALL), ('~', Tiles::BLOCKED), (' ', Tiles::BLOCKED)];
    let digits = ('1'..='9').zip((1..=9_u8).map(f32::from));
    usual.into_iter().chain(digits).chain(table.keys().into_keys().filter_map(written)).collect()
}

pub(super) fn seats<'a>(section: &Section<'a>, key: &'a str) -> Vec<Seat> {
    let seats = Vec::from_iter(section.points(key).into_iter().map(Seat::new));
    if seats.len() > limits::SEATS {
        section.conflict(&[key], format!("a slot may have {} `seats` at most", limits::SEATS));
    }
    seats
}
