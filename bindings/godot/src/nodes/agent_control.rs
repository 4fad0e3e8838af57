//! The game's say over an agent, and its view into the agent's choice.

use conatus::{AgentHandle, Command, CommandId, Detail, Refusal, Target};
use godot::prelude::*;

use crate::classes::ConatusAgent;
use crate::host::debugger;
use crate::session::Session;
use crate::values::{CallResult, record, word, word_if_any};

#[godot_api(secondary)]
impl ConatusAgent {
    /// Queues an action that it must do, whatever its needs, and returns the command's number.
    ///
    /// The `target` is a node, a name, or a vector in `area` or else in its own. With null, it picks an
    /// object that offers the action. The action `go_to` only walks there. [signal command_ended] tells of the end.
    #[func]
    fn command(
        &self,
        action: GString,
        target: Variant,
        #[opt(default = false)] overrides_danger: bool,
        #[opt(default = "")] area: GString,
    ) -> i64 {
        self.ask(|s, me| {
            let target = if area.is_empty() {
                aim(s, me, &target)?
            } else {
                s.target(&target, s.id(&area)?)?
            };
            let command = Command::new(s.id(&action)?, target);
            let command = if overrides_danger { command.overriding_danger() } else { command };
            Ok(s.world.command(me, command)?.0.cast_signed())
        })
    }

    /// The commands that are waiting or under way, in order: `command`, `action`, `target` and
    /// `overrides_danger`.
    #[func]
    fn get_commands(&self) -> Array<VarDictionary> {
        self.ask(|s, me| {
            let commands: Vec<_> = s.world.commands(me)?.collect();
            let entry = |(id, it): (CommandId, Command)| {
                record! {
                    command: id.0.cast_signed(),
                    action: s.name(it.action),
                    target: s.target_value(it.target),
                    overrides_danger: it.overrides_danger,
                }
            };
            Ok(commands.into_iter().map(entry).collect())
        })
    }

    /// Drops a command, and interrupts it if it is under way.
    #[func]
    fn cancel_command(&self, command: i64) -> bool {
        self.act(|s, me| Ok(s.world.cancel_command(me, CommandId(command.cast_unsigned()))?))
    }

    /// Keeps it from choosing an action, or lets it again. Commands are not affected.
    #[func]
    fn set_forbidden(&self, action: GString, forbidden: bool) -> bool {
        self.act(|s, me| Ok(s.world.set_forbidden(me, s.id(&action)?, forbidden)?))
    }

    /// Freezes its needs and its action, or lets it go on from there.
    #[func]
    fn set_paused(&self, paused: bool) -> bool {
        self.act(|s, me| Ok(s.world.set_paused(me, paused)?))
    }

    /// See [method set_paused].
    #[func]
    fn is_paused(&self) -> bool {
        self.ask(|s, me| Ok(s.world.agent(me)?.paused))
    }

    /// Takes its body for combat or dialogue, or gives it back. Its action ends, and its needs go
    /// on rising. Once given back, it decides afresh from where it then stands.
    #[func]
    fn set_taken(&self, taken: bool) -> bool {
        self.act(|s, me| Ok(s.world.set_taken(me, taken)?))
    }

    /// See [method set_taken].
    #[func]
    fn is_taken(&self) -> bool {
        self.ask(|s, me| Ok(s.world.agent(me)?.taken))
    }

    /// Whether its character does nothing unless commanded, as the player's.
    #[func]
    fn is_mindless(&self) -> bool {
        self.ask(|s, me| Ok(s.world.agent(me)?.mindless))
    }

    /// A far agent may react a few seconds late, and so costs less. A
    /// [ConatusObserver] sets this for simulated agents.
    #[func]
    fn set_far(&self, far: bool) -> bool {
        self.act(|s, me| {
            Ok(s.world.set_detail(me, if far { Detail::Far } else { Detail::Near })?)
        })
    }

    /// See [method set_far]. A distant agent counts as far too.
    #[func]
    fn is_far(&self) -> bool {
        self.ask(|s, me| Ok(s.world.agent(me)?.detail != Detail::Near))
    }

    /// A distant agent lives a stretch at a time, takes no seat and seeks no company, and so costs least.
    /// With false it becomes far, as does one that is not [member simulated].
    #[func]
    fn set_distant(&self, distant: bool) -> bool {
        self.act(|s, me| {
            Ok(s.world.set_detail(me, if distant { Detail::Distant } else { Detail::Far })?)
        })
    }

    /// See [method set_distant].
    #[func]
    fn is_distant(&self) -> bool {
        self.ask(|s, me| Ok(s.world.agent(me)?.detail == Detail::Distant))
    }

    /// Tells it of a danger or a hidden object, or makes it forget.
    #[func]
    fn set_known(&self, target: Variant, known: bool) -> bool {
        self.act(|s, me| Ok(s.world.set_known(me, s.thing(&target)?.target()?, known)?))
    }

    /// All that a target offers it, for a menu: `action`, `slot`, `available` and, where that is
    /// false, a `reason` and its `text`. With null, what it can do on the spot.
    #[func]
    fn get_menu(&self, target: Variant) -> Array<VarDictionary> {
        self.ask(|s, me| {
            let entries = s.world.menu(me, aim(s, me, &target)?)?.into_iter().map(|it| {
                record! {
                    action: s.name(it.action),
                    slot: s.name_if_any(it.slot),
                    available: it.refusal.is_none(),
                    reason: word_if_any(it.refusal.as_ref().map(|it| it.reason)),
                    text: it.refusal.as_ref().map(Refusal::to_string).unwrap_or_default(),
                }
            });
            Ok(entries.collect())
        })
    }

    /// Its ranked bids, and why each other action makes none, set out for people.
    #[func]
    fn explain(&self) -> GString {
        self.ask(|s, me| Ok(GString::from(&s.world.explain(me)?.to_string())))
    }

    /// Selects it in the editor's debugger panel, as when it is clicked in the game. With no debugger
    /// attached, it does nothing.
    #[func]
    fn show_in_debugger(&self) {
        if let Some((world, me)) = self.ask(|s, me| Ok(Some((s.host, me)))) {
            debugger::select(world, me);
        }
    }

    /// Its bids, the winner first: `action`, `target`, `rank`, `motive`, `asker`, `activation`,
    /// `factors`, `metres`, the game seconds that it expects to `wait` there, and `current`.
    #[func]
    fn get_bids(&self) -> Array<VarDictionary> {
        self.ask(|s, me| {
            let bids = s.world.explain(me)?.bids.into_iter().map(|bid| {
                let it = bid.factors;
                record! {
                    action: s.name(bid.action),
                    target: s.target_value(bid.target),
                    rank: word(bid.rank),
                    motive: word(bid.motive),
                    asker: s.asker(bid.motive),
                    activation: bid.activation,
                    factors: record! {
                        urge: it.urge, tier: it.tier, compromise: it.compromise,
                        liking: it.liking, appeal: it.appeal, stock: it.stock,
                        place: it.place, persistence: it.persistence, whim: it.whim,
                    },
                    metres: bid.metres,
                    wait: bid.wait,
                    current: bid.current,
                }
            });
            Ok(bids.collect())
        })
    }

    /// Why each other action makes no bid: `action`, `target`, `reason` and `text`.
    #[func]
    fn get_refusals(&self) -> Array<VarDictionary> {
        self.ask(|s, me| {
            let refusals = s.world.explain(me)?.refusals.into_iter().map(|it| {
                record! {
                    action: s.name(it.action),
                    target: s.target_value(it.target),
                    reason: word(it.reason),
                    text: it.to_string(),
                }
            });
            Ok(refusals.collect())
        })
    }
}

/// A point is taken to be in the agent's own area.
pub(super) fn aim(s: &Session, agent: AgentHandle, target: &Variant) -> CallResult<Target> {
    s.target(target, s.world.agent(agent)?.location.area)
}
