//! Scenarios that nobody has tuned: a seed picks the features, the conditions and the numbers.

use std::fmt::Write;

const NEEDS: [&str; 3] = ["hunger", "thirst", "rest"];
const KINDS: [&str; 4] = ["table", "well", "bench", "stall"];

struct Writer {
    dice: u64,
    text: String,
    /// What conditions may speak of, besides what every scenario has.
    has_mood: bool,
    has_cellar: bool,
}

/// Everything in it happens within minutes of 08:00, when it begins.
pub fn random_scenario(seed: u64) -> String {
    let mut writer = Writer { dice: seed, text: String::new(), has_mood: false, has_cellar: false };
    (writer.has_mood, writer.has_cellar) = (writer.one_in(2), writer.one_in(3));
    for _ in 0..20 {
        writer.text.clear();
        writer.basics();
        writer.actions();
        writer.daily_life();
        writer.story();
        writer.layout();
        // The loader refuses a condition that always holds, as some that are thrown together do.
        if conatus::Scenario::from_text(&writer.text).is_ok() {
            break;
        }
    }
    writer.text
}

macro_rules! put {
    ($writer:ident, $($format:tt)*) => {{
        let line = format!($($format)*);
        writeln!($writer.text, "{line}").unwrap();
    }};
}

impl Writer {
    fn basics(&mut self) {
        put!(self, "choice.whim = {}", self.pick(&["0", "0", "0.2"]));
        put!(self, "choice.hysteresis = {}", self.pick(&["0", "0.5", "0.5", "4"]));
        put!(self, "numbers = {{ zeal.start = [0.1, 0.6], noise.shared = true }}");
        put!(self, "links = {{ home = {{}}, friend = {{}} }}");
        put!(self, "zones.green = {{ from = [-8, 0, -8], to = [8, 0, 8] }}");
        put!(self, "facts = {{ 'it rains' = {{}}, 'I am bored' = {{ lasts = 40 }} }}");
        for need in NEEDS {
            let pace = match self.within(0, 7) {
                0 => format!("rate = '0.5 + {}'", self.formula()),
                1 => "rhythm = { '08:02' = 3, '08:05' = 1 }, shift = 'zeal / 60'".into(),
                _ => String::new(),
            };
            let fills_in = self.within(90, 900);
            put!(self, "needs.{need} = {{ fills_in = {fills_in}, start = [0, 0.5], {pace} }}");
        }
        if self.has_mood {
            let aspect = self.pick(&["threshold", "focus", "sight", "hysteresis"]);
            put!(
                self,
                "emotions.mood = {{ fades_in = {}, stirred_by.success = 0.4, modulates.{aspect} = -0.5 }}",
                self.within(20, 200)
            );
        }
        if self.has_cellar {
            put!(self, "areas = {{ yard = {{}}, cellar = {{}} }}");
            put!(self, "portals.hatch = {{ {} }}", self.maybe_when(false));
        }
    }

    fn actions(&mut self) {
        put!(self, "actions.loaf = {{}}");
        put!(self, "actions.earn = {{ lasts = 8, gives.coins = 2, {} }}", self.maybe_when(true));
        let mut offers: [Vec<String>; 4] =
            [vec![], vec![], vec!["loaf".into()], vec!["earn".into()]];
        for index in 0..self.within(4, 8) {
            let mut keys = match NEEDS.get(index % 5) {
                Some(need) => format!("satisfies.{need} = 0.{}", self.within(3, 8)),
                None => format!("score = '{}', cooldown = {}", self.formula(), self.within(0, 90)),
            };
            keys += &format!(", lasts = {}", self.within(3, 30));
            let appeal = format!("appeal = '0.5 + {}'", self.formula());
            let begins = format!("begins_when = '{}'", self.condition(false));
            for key in [
                "uses.fuel = 1",
                "costs.coins = 1",
                "enter = 1, exit = 2",
                &appeal,
                "on_done = 'noise = 1 - noise'",
                "rates.thirst = 0.2, persistence = 1.5",
                &begins,
            ] {
                keys += &if self.one_in(5) { format!(", {key}") } else { String::new() };
            }
            if self.one_in(6) && !keys.contains("uses") {
                put!(
                    self,
                    "actions.a{index} = {{ {keys}, anywhere = true, {} }}",
                    self.maybe_when(false)
                );
            } else {
                put!(self, "actions.a{index} = {{ {keys}, {} }}", self.maybe_when(true));
                (0..self.within(1, 2))
                    .for_each(|_| offers[self.within(0, 3)].push(format!("a{index}")));
            }
        }
        for (kind, mut offers) in KINDS.into_iter().zip(offers) {
            offers.dedup();
            let more = self.pick(&[
                "",
                "",
                "queue = 2",
                "hidden = true",
                "claim = 'arrival'",
                "make_way = true",
            ]);
            let (slots, max) = (self.within(1, 3), self.within(10, 200));
            put!(
                self,
                "objects.{kind} = {{ offers = {offers:?}, slots = {slots}, stock.fuel = {{ max = {max}, refill = 0.1 }}, {more} }}"
            );
        }
    }

    fn daily_life(&mut self) {
        let mut keys = format!(
            "speed = {}, stock.coins = 1, vary = {{ rates = 0.3, likes = 0.5 }}",
            self.within(1, 4)
        );
        keys += self.pick(&["", ", idle = 'loaf'", ", idle = 'loaf'"]);
        keys += self.pick(&["", ", field_of_view = 120"]);
        if self.one_in(2) {
            put!(
                self,
                "actions.chat = {{ together = true, lasts = 6, satisfies.rest = 0.2, parts_for = 20 }}"
            );
            keys += ", offers = 'chat'";
        }
        if self.one_in(2) {
            put!(self, "roles.hand.rules.busy = '{}'", self.condition(false));
            put!(self, "roles.hand.concepts.weary = {{ rest = 1, busy = -0.3 }}");
            put!(
                self,
                "roles.hand.actions = {{ earn = {{ base = 0.5, weary = -0.4, recovers_in = 30 }}, a0 = {{ weary = 0.6 }} }}"
            );
            put!(self, "roles.hand.sociable = {{ base = -0.2, weary = 1 }}");
            put!(
                self,
                "roles.guest = {{ worn_in = 'green', actions.loaf = 0.2, sociable = true, {} }}",
                self.maybe_when(false)
            );
            let (from, place) = (self.within(1, 4), self.pick(&["green", "home"]));
            put!(
                self,
                "schedules.day.work = {{ from = '08:0{from}', to = '08:0{}', role = 'hand', early = 0, {} }}",
                from + 2,
                self.maybe_when(false)
            );
            put!(
                self,
                "schedules.day.rest = {{ from = '08:07', to = '08:09', at = '{place}', early = 5 }}"
            );
            keys += ", schedule = 'day'";
        }
        put!(self, "characters.person = {{ {keys} }}");
    }

    fn story(&mut self) {
        put!(
            self,
            "events.rain = {{ after = {}, then = 'declare it rains' }}",
            self.within(30, 200)
        );
        put!(
            self,
            "events.sun = {{ after = {}, then = 'retract it rains' }}",
            self.within(200, 400)
        );
        if self.one_in(2) {
            put!(
                self,
                "plans.tire = {{ when = '{}', then = 'believe I am bored' }}",
                self.condition(false)
            );
            put!(
                self,
                "plans.stroll = {{ when = 'I am bored', do = 'loaf', at = 'green', until = '{}' }}",
                self.condition(false)
            );
        }
    }

    fn layout(&mut self) {
        let mut places = Vec::new();
        for kind in KINDS {
            let count = if self.one_in(8) { 40 } else { self.within(1, 3) };
            for index in 0..count {
                let area = if self.has_cellar && self.one_in(4) { "area = 'cellar'" } else { "" };
                places.push(format!(
                    "{{ object = '{kind}', name = '{kind} {index}', at = {}, {area} }}",
                    self.point()
                ));
            }
        }
        if self.has_cellar {
            places
                .push(format!("{{ portal = 'hatch', at = {}, to_area = 'cellar' }}", self.point()));
        }
        if self.one_in(3) {
            put!(self, "dangers.fire.radius = 3");
            places.push(format!("{{ danger = 'fire', at = {} }}", self.point()));
        }
        put!(self, "place = [{}]", places.join(", "));
        if self.one_in(3) {
            let waypoint = |at| {
                format!("{{ name = 'w{at}', at = {}, to = 'w{}' }}", self.point(), (at + 1) % 6)
            };
            let waypoints = Vec::from_iter((0..6).map(waypoint));
            put!(self, "waypoint = [{}]", waypoints.join(", "));
        }
        if self.one_in(4) {
            let walls =
                (0..3).map(|_| format!("{{ from = {}, to = {} }}", self.point(), self.point()));
            let walls = Vec::from_iter(walls);
            put!(self, "wall = [{}]", walls.join(", "));
        }
        if self.one_in(4) {
            let signs = if self.one_in(2) { "......#~" } else { ".....3#~" };
            let mut sign = || signs.as_bytes()[self.within(0, 7)] as char;
            let rows = Vec::from_iter((0..12).map(|_| String::from_iter((0..12).map(|_| sign()))));
            put!(self, "tiles = [{{ at = [-22, 0, -22], size = 4, rows = {rows:?} }}]");
        }
        if self.one_in(3) {
            put!(
                self,
                "job = [{{ action = 'earn', target = 'stall 0' }}, {{ action = 'earn', target = 'well 0', priority = 0.2 }}]"
            );
        }
        put!(self, "[[spawn]]\ncharacter = 'person'\nname = 'Ada'\nlinks.home = 'table 0'");
        put!(
            self,
            "[[spawn]]\ncharacter = 'person'\ncount = {}\nat = {}",
            self.within(1, 6),
            self.point()
        );
        put!(self, "links = {{ home = 'bench 0', friend = 'Ada' }}");
    }

    fn maybe_when(&mut self, has_target: bool) -> String {
        if self.one_in(3) {
            format!("when = '{}'", self.condition(has_target))
        } else {
            String::new()
        }
    }

    fn condition(&mut self, has_target: bool) -> String {
        let clause = match self.within(0, if has_target { 12 } else { 9 }) {
            0 => format!("time between 08:0{} and 08:0{}:30", self.within(0, 3), self.within(4, 9)),
            1 => format!("elapsed > {}", self.within(10, 400)),
            2 | 3 => {
                format!("{} {} 0.{}", self.formula(), self.pick(&["<", ">"]), self.within(2, 6))
            }
            4 => self.pick(&["it rains", "not it rains", "not I am bored"]).into(),
            5 => self.pick(&["self in green", "not self in green", "friend in green"]).into(),
            6 => format!("friend.distance < {}", self.within(3, 20)),
            7 => format!("home.distance > {}", self.within(3, 20)),
            8 => "noise < 0.5".into(),
            9 => "coins < 4".into(),
            10 | 11 => format!("target.fuel > {}", self.within(5, 40)),
            _ => format!("target.distance < {}", self.within(5, 30)),
        };
        if !self.one_in(3) {
            return clause;
        }
        format!("{clause} or {}", self.condition(has_target))
    }

    fn formula(&mut self) -> String {
        let (need, other) = (self.pick(&NEEDS), self.pick(&NEEDS));
        match self.within(0, if self.has_mood { 7 } else { 5 }) {
            0 => need.into(),
            1 => format!("{need} * {other} + zeal / 2"),
            2 => format!("zeal - {need} / 2"),
            3 => "min(elapsed / 600, zeal)".into(),
            4 => format!("friend.{need}"),
            5 => format!("0.2 / ({need} + 0.3)"),
            6 => "mood".into(),
            _ => "nearby.mood".into(),
        }
    }

    fn point(&mut self) -> String {
        let [x, z] = [(); 2].map(|()| self.within(0, 500) as f32 / 10.0 - 25.0);
        format!("[{x:.1}, 0, {z:.1}]")
    }

    fn pick(&mut self, items: &[&'static str]) -> &'static str {
        items[self.within(0, items.len() - 1)]
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.within(1, chances) == 1
    }

    fn within(&mut self, least: usize, most: usize) -> usize {
        self.dice = xxhash_rust::xxh3::xxh3_64(&self.dice.to_le_bytes());
        least + (self.dice % (most - least + 1) as u64) as usize
    }
}
