//! Arguments, by the names of their C types: mostly sensible, and now and then anything.

use super::Host;
use super::declared::SETS;

/// Each type of handle, with the sorts of thing in a world that it can stand for.
pub const HANDLES: &[(&str, &[u32])] = &[
    ("world", &[]),
    ("scenario", &[]),
    ("learner", &[]),
    ("changes", &[]),
    ("diagnostics", &[]),
    ("command_id", &[]),
    ("order_id", &[]),
    ("agent", &[1]),
    ("object", &[2]),
    ("danger", &[3]),
    ("portal", &[4]),
    ("waypoint", &[5]),
    ("job", &[6]),
    ("group", &[7]),
    ("party", &[1, 2, 7]),
    ("gathering", &[8]),
    ("handle", &[0, 1, 2, 3]),
    ("term", &[0, 0, 1, 2]),
];

/// No span of time here is both long and allowed, since that would only be slow.
const NUMBERS: &[f64] =
    &[0.0, 1.0, 0.5, 0.25, 2.0, 4.0, -1.0, -0.0, 1e-30, 1e30, f64::INFINITY, f64::NAN];
const LARGE_NUMBERS: &[f64] = &[1e3, 1e6, -1e6, 1e15];

const TEXTS: &str = "Ada|bell|door|mat|staff|hunger|eat|the fair is on|Ada is a cheat|1h 30m||é\0|\
    level/bed|level/bed#2|till|greeting|Sly robbed till|needs.hunger.start.low|clock.speed|\
    needs.hunger.fills_in|actions.eat.lasts|choice.budget|choice.decide_every|objects.tap.slots|\
    characters.villager.speed|[needs.hunger]\n[characters.villager]\n[actions.eat]|[needs";

#[allow(non_camel_case_types)]
#[repr(C)]
pub struct conatus_text {
    data: *const u8,
    length: usize,
}

impl conatus_text {
    pub fn of(bytes: &'static [u8]) -> Self {
        Self { data: bytes.as_ptr(), length: bytes.len() }
    }
}

pub trait Draw {
    fn draw(host: &mut Host, kind: &str, name: &str) -> Self;
}

impl Host<'_> {
    pub fn draw<T: Draw>(&mut self, kind: &str, name: &str) -> T {
        T::draw(self, kind, name)
    }

    fn handle(&mut self, kind: &str, sorts: &[u32]) -> u64 {
        let pool = match self.choices.below(32) {
            31 => Vec::from_iter(self.handles.iter().map(|it| it.1)),
            30 => vec![0, 1, 2],
            26..30 => self.given(kind).collect(),
            _ if sorts.is_empty() => self.given(kind).collect(),
            _ => {
                let sort = *self.choices.of(sorts);
                self.living(sort)
            }
        };
        let handle = pool.get(self.choices.below(pool.len())).copied().unwrap_or(0);
        match kind {
            "world" => self.world = handle,
            "agent" => self.agent = handle,
            _ => {}
        }
        handle
    }
}

impl Draw for u64 {
    fn draw(host: &mut Host, kind: &str, name: &str) -> Self {
        let set = SETS.iter().find(|it| it.0 == kind).map(|it| it.1);
        match (set, HANDLES.iter().find(|it| it.0 == kind)) {
            _ if name == "beats" => *host.choices.of(&[1, 0, 7, 100, u64::MAX]),
            _ if name == "threads" || name == "event_capacity" => {
                *host.choices.of(&[1, 2, 0, 9999])
            }
            _ if host.choices.one_in(64) => host.choices.any(),
            (Some(constants), _) => *host.choices.of(constants),
            (_, Some((_, sorts))) => host.handle(kind, sorts),
            _ if name.starts_with("padding") => 0,
            _ if kind == "ticket" => host.newest_ticket(),
            _ if kind == "flag" => host.choices.below(2) as u64,
            _ if kind == "id" && host.choices.one_in(16) => u32::MAX.into(),
            _ if name == "action" => host.choices.below(28) as u64,
            _ => {
                let bound = *host.choices.of(&[1, 3, 12]);
                host.choices.below(bound) as u64
            }
        }
    }
}

impl Draw for u32 {
    fn draw(host: &mut Host, kind: &str, name: &str) -> Self {
        host.draw::<u64>(kind, name) as u32
    }
}

impl Draw for u8 {
    fn draw(host: &mut Host, _: &str, _: &str) -> Self {
        host.choices.any()
    }
}

impl Draw for usize {
    fn draw(host: &mut Host, kind: &str, name: &str) -> Self {
        match name {
            "count" => host.loans.count,
            "capacity" => host.loans.capacity,
            "size" | "stride" => host.loans.stride,
            _ => host.draw::<u64>(kind, name) as usize,
        }
    }
}

impl Draw for f64 {
    fn draw(host: &mut Host, _: &str, name: &str) -> Self {
        match host.choices.below(16) {
            15 if !name.ends_with("seconds") => *host.choices.of(LARGE_NUMBERS),
            13.. => *host.choices.of(NUMBERS),
            _ => *host.choices.of(&NUMBERS[..6]),
        }
    }
}

impl Draw for f32 {
    fn draw(host: &mut Host, kind: &str, name: &str) -> Self {
        host.draw::<f64>(kind, name) as f32
    }
}

impl<T: Draw, const N: usize> Draw for [T; N] {
    fn draw(host: &mut Host, kind: &str, name: &str) -> Self {
        std::array::from_fn(|_| host.draw(kind, name))
    }
}

impl Draw for conatus_text {
    fn draw(host: &mut Host, _: &str, _: &str) -> Self {
        let bytes = match host.choices.one_in(16) {
            true => host.choices.bytes(),
            false => host.choices.of(&Vec::from_iter(TEXTS.split('|'))).as_bytes(),
        };
        Self { length: bytes.len(), data: host.lend(bytes.to_vec()) }
    }
}
