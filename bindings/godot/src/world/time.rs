//! Letting time pass, and reading the clock, the tally and the oddities.

use std::time::Instant;

use conatus::{ActionId, NeedId, Oddity, World};
use godot::prelude::*;

use crate::host::{ConatusWorld, act, ask};
use crate::values::record;

#[godot_api(secondary)]
impl ConatusWorld {
    /// Lets time pass, and emits the signals that are due. `seconds` is a frame's delta, which the
    /// `speed` of the scenario's clock multiplies. Each physics frame calls this, unless
    /// [member auto_advance] is off.
    #[func(gd_self)]
    pub(super) fn advance(this: Gd<Self>, seconds: f64) -> bool {
        Self::pass_time(this, |world| world.tick(seconds))
    }

    /// Like [method advance], but by an exact number of beats, which are the world's fixed time
    /// steps. By default there are 60 in a second.
    #[func(gd_self)]
    fn advance_beats(this: Gd<Self>, beats: u32) -> bool {
        Self::pass_time(this, |world| world.run_beats(beats.into()))
    }

    /// Skips hours or days of game time at once, as when the player sleeps. Every agent lives
    /// through that time, and each body is then put where its agent is.
    #[func(gd_self)]
    fn skip(this: Gd<Self>, game_seconds: f64) -> bool {
        Self::pass_time(this, |world| world.skip(game_seconds))
    }

    /// Starts a [method skip] that is spread over several frames, so that the game can go on
    /// drawing, as behind a fade. Each frame skips as much as fits in [member time_budget] or, if
    /// that is zero, in 8 ms.
    #[func(gd_self)]
    fn start_skip(this: Gd<Self>, game_seconds: f64) -> bool {
        Self::pass_time(this, |world| world.start_skip(game_seconds))
    }

    /// Returns the game seconds that are left of a [method start_skip], or zero once it is over.
    #[func(gd_self)]
    fn get_skip_left(this: Gd<Self>) -> f64 {
        ask(&this, |s| Ok(s.world.skip_left()))
    }

    /// Returns the game seconds since the world began.
    #[func(gd_self)]
    fn get_time(this: Gd<Self>) -> f64 {
        ask(&this, |s| Ok(s.world.time()))
    }

    /// Returns the game seconds since midnight, for a clock or a day and night cycle.
    #[func(gd_self)]
    fn get_time_of_day(this: Gd<Self>) -> f64 {
        ask(&this, |s| Ok(s.world.time_of_day()))
    }

    /// Returns the last game time, as in [method get_time], at which the clock showed `time_of_day`
    /// seconds after midnight. Use it to [method ConatusAgent.ask] where an agent was at that time.
    #[func(gd_self)]
    fn get_last_time_at(this: Gd<Self>, time_of_day: f64) -> f64 {
        ask(&this, |s| Ok(s.world.last_time_at(time_of_day)))
    }

    /// Returns the number of the day. It starts at 1, and goes up at midnight.
    #[func(gd_self)]
    fn get_day(this: Gd<Self>) -> u32 {
        ask(&this, |s| Ok(s.world.day()))
    }

    /// Returns the name of the day of the week, in lower case.
    #[func(gd_self)]
    fn get_weekday(this: Gd<Self>) -> GString {
        ask(&this, |s| Ok(s.world.weekday().into()))
    }

    /// Returns the name of the season, in lower case.
    #[func(gd_self)]
    fn get_season(this: Gd<Self>) -> GString {
        ask(&this, |s| Ok(s.world.season().into()))
    }

    /// Returns the day of the season, counting from 1.
    #[func(gd_self)]
    fn get_date(this: Gd<Self>) -> u32 {
        ask(&this, |s| Ok(s.world.date()))
    }

    /// Returns how many beats (the world's fixed time steps) have run.
    #[func(gd_self)]
    fn get_beat(this: Gd<Self>) -> i64 {
        ask(&this, |s| Ok(s.world.beat().cast_signed()))
    }

    /// Returns a hash of the world's state. The same inputs at the same beats give the same hash on
    /// every platform, so you can use it to detect a desync.
    #[func(gd_self)]
    fn get_state_hash(this: Gd<Self>) -> i64 {
        ask(&this, |s| Ok(s.world.state_hash().cast_signed()))
    }

    /// Returns what the world has cost since it started or was loaded. The dictionary has the
    /// number of `decisions`, how many of them a budget has `put_off`, the real `seconds` taken in
    /// all, and the `last_seconds` of one frame. It also has the `bytes` that agents, objects and
    /// groups hold. Counting those visits each one, so avoid calling this in every frame with a
    /// crowd.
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

    /// Starts counting how agents spend their time, from zero. See [method get_tally].
    #[func(gd_self)]
    fn start_tally(this: Gd<Self>) -> bool {
        act(&this, |s| {
            s.world.start_tally();
            Ok(())
        })
    }

    /// Returns how agents have spent their time since [method start_tally], in game seconds summed
    /// over all agents: `lived`, `walking` and `idle`.
    ///
    /// `needs` has, for each need, its `seconds` in all and those in `comfort` and in `danger`.
    /// `actions` has, for each action, its `seconds` and how often it was `started`.
    /// `abandoned_trips` and `reversals` count changes of mind.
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

    /// Starts, or restarts, watching for oddities: signs of a mistake in the scenario, such as an
    /// NPC who is starving. A game that is run from the editor does so by itself. See
    /// [method get_oddities].
    #[func(gd_self)]
    fn watch_for_oddities(this: Gd<Self>) -> bool {
        act(&this, |s| {
            s.watch_for_oddities();
            Ok(())
        })
    }

    /// Returns the oddities found since [method watch_for_oddities] or the last load. Each is a
    /// dictionary with a `kind` such as `starving`, the `agent` or null, what it is `about`, its
    /// `count`, and a `text` with the cause. `first` and `last` say when it was seen, and `longest`
    /// how long it lasted, in game seconds.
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
