//! Letting time pass, and reading the clock, the tally and the oddities.

use std::time::Instant;

use conatus::{ActionId, NeedId, Oddity, World};
use godot::prelude::*;

use crate::host::{ConatusWorld, act, ask};
use crate::values::record;

#[godot_api(secondary)]
impl ConatusWorld {
    /// Lets host seconds pass, and emits the signals that are due. Each physics frame does so by
    /// itself, unless [member auto_advance] is off.
    #[func(gd_self)]
    pub(super) fn advance(this: Gd<Self>, seconds: f64) -> bool {
        Self::pass_time(this, |world| world.tick(seconds))
    }

    /// As [method advance], by an exact number of the world's fixed steps.
    #[func(gd_self)]
    fn advance_beats(this: Gd<Self>, beats: u32) -> bool {
        Self::pass_time(this, |world| world.run_beats(beats.into()))
    }

    /// Lets hours or days of game time pass at once, as when the player sleeps. All live through
    /// them, and each body is then put where its agent is.
    #[func(gd_self)]
    fn skip(this: Gd<Self>, game_seconds: f64) -> bool {
        Self::pass_time(this, |world| world.skip(game_seconds))
    }

    /// Begins a [method skip] that is spread over frames, so that the game can go on drawing, as behind
    /// a fade. Each frame lives as much of it as fits in [member time_budget], or else in 8 ms.
    #[func(gd_self)]
    fn start_skip(this: Gd<Self>, game_seconds: f64) -> bool {
        Self::pass_time(this, |world| world.start_skip(game_seconds))
    }

    /// Game seconds that are left of a skip that [method start_skip] began. Zero once it is over.
    #[func(gd_self)]
    fn get_skip_left(this: Gd<Self>) -> f64 {
        ask(&this, |s| Ok(s.world.skip_left()))
    }

    /// Game seconds since the world began.
    #[func(gd_self)]
    fn get_time(this: Gd<Self>) -> f64 {
        ask(&this, |s| Ok(s.world.time()))
    }

    /// Game seconds since midnight.
    #[func(gd_self)]
    fn get_time_of_day(this: Gd<Self>) -> f64 {
        ask(&this, |s| Ok(s.world.time_of_day()))
    }

    /// The last game time at which the clock showed so many seconds after midnight, to
    /// [method ConatusAgent.ask] where somebody was.
    #[func(gd_self)]
    fn get_last_time_at(this: Gd<Self>, time_of_day: f64) -> f64 {
        ask(&this, |s| Ok(s.world.last_time_at(time_of_day)))
    }

    /// Counts from 1, and turns at midnight.
    #[func(gd_self)]
    fn get_day(this: Gd<Self>) -> u32 {
        ask(&this, |s| Ok(s.world.day()))
    }

    /// The name of the day of the week, in lower case.
    #[func(gd_self)]
    fn get_weekday(this: Gd<Self>) -> GString {
        ask(&this, |s| Ok(s.world.weekday().into()))
    }

    /// The name of the season, in lower case.
    #[func(gd_self)]
    fn get_season(this: Gd<Self>) -> GString {
        ask(&this, |s| Ok(s.world.season().into()))
    }

    /// The day of the season, from 1.
    #[func(gd_self)]
    fn get_date(this: Gd<Self>) -> u32 {
        ask(&this, |s| Ok(s.world.date()))
    }

    /// How many of the world's fixed steps have run.
    #[func(gd_self)]
    fn get_beat(this: Gd<Self>) -> i64 {
        ask(&this, |s| Ok(s.world.beat().cast_signed()))
    }

    /// The same for the same inputs at the same beats, on any platform.
    #[func(gd_self)]
    fn get_state_hash(this: Gd<Self>) -> i64 {
        ask(&this, |s| Ok(s.world.state_hash().cast_signed()))
    }

    /// What the world has cost since it started or was loaded: `decisions`; how many the budget has
    /// `put_off`; real `seconds` in all, and the `last_seconds` of one frame. Also the `bytes` that its
    /// agents, objects and groups hold, which takes a look at each.
    #[func(gd_self)]
    fn get_counters(this: Gd<Self>) -> VarDictionary {
        ask(&this, |s| {
            let it = s.world.counters();
            Ok(record! {
                decisions: it.decisions.cast_signed(), put_off: it.put_off.cast_signed(),
                seconds: it.seconds, last_seconds: it.last_seconds,
                bytes: s.world.bytes().cast_signed(),
            })
        })
    }

    /// Starts, or starts again, counting how agents spend their time.
    #[func(gd_self)]
    fn start_tally(this: Gd<Self>) -> bool {
        act(&this, |s| {
            s.world.start_tally();
            Ok(())
        })
    }

    /// Game seconds since [method start_tally], summed over agents: `lived`, `walking`, `idle`;
    /// `needs` by name, with `seconds`, `comfort` and `danger`; `actions` by name, with `seconds`
    /// and how often each was `started`. Also the counts `abandoned_trips` and `reversals`.
    #[func(gd_self)]
    fn get_tally(this: Gd<Self>) -> VarDictionary {
        ask(&this, |s| {
            let tally = s.world.tally().ok_or("there is no tally: call `start_tally` first")?;
            let (mut needs, mut actions) = (VarDictionary::new(), VarDictionary::new());
            for (need, it) in s.world.scenario().ids::<NeedId>().zip(tally.needs) {
                let entry = record! { seconds: it.seconds, comfort: it.comfort, danger: it.danger };
                needs.set(&s.name(need), &entry.to_variant());
            }
            for (action, it) in s.world.scenario().ids::<ActionId>().zip(tally.actions) {
                let entry = record! { seconds: it.seconds, started: it.started.cast_signed() };
                actions.set(&s.name(action), &entry.to_variant());
            }
            Ok(record! {
                lived: tally.lived, walking: tally.walking, idle: tally.idle,
                abandoned_trips: tally.abandoned_trips.cast_signed(),
                reversals: tally.reversals.cast_signed(),
                needs: needs, actions: actions,
            })
        })
    }

    /// Starts, or starts again, looking for what is wrong with the agents' lives. A game that is
    /// run from the editor does so by itself.
    #[func(gd_self)]
    fn watch_for_oddities(this: Gd<Self>) -> bool {
        act(&this, |s| {
            s.watch_for_oddities();
            Ok(())
        })
    }

    /// What has been found since [method watch_for_oddities] or the last load. Each has a `kind`, such
    /// as `starving`; the `agent`, or null; what it is `about`; its `count`; the game times `first`
    /// and `last`; the `longest` that it lasted; and a `text` with the cause.
    #[func(gd_self)]
    fn get_oddities(this: Gd<Self>) -> Array<VarDictionary> {
        ask(&this, |s| {
            let found = s.world.oddities().ok_or("call `watch_for_oddities` first")?;
            let entry = |it: Oddity| {
                let agent = it.agent.filter(|agent| s.world.agent(*agent).is_ok());
                record! {
                    kind: it.kind.to_string(), agent: s.party_value(agent.map(Into::into)),
                    about: it.about, count: it.count, first: it.first, last: it.last,
                    longest: it.longest, text: it.text,
                }
            };
            Ok(found.into_iter().map(entry).collect())
        })
    }
}

impl ConatusWorld {
    fn pass_time(mut this: Gd<Self>, pass: impl FnOnce(&mut World) -> conatus::Result<()>) -> bool {
        let began = Instant::now();
        Self::observe(&this);
        let budget = this.bind().time_budget;
        let has_passed = act(&this, |s| {
            s.world.set_time_budget(budget);
            s.step(pass)
        });
        this.bind_mut().frame_time = began.elapsed();
        Self::emit_signals(this);
        has_passed
    }
}
