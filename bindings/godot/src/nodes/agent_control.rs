//! The game's say over an agent, and its view into the agent's choice.

use conatus::{AgentHandle, Command, CommandId, Refusal, Target};
use godot::prelude::*;

use crate::classes::ConatusAgent;
use crate::host::debugger;
use crate::session::Session;
use crate::values::{CallResult, detail_named, record, word, word_if_any};

#[godot_api(secondary)]
impl ConatusAgent {
    /// Makes the agent do an action whatever its needs, after any earlier commands. Returns the
    /// command's number, which [signal command_ended] gives when it is over.
    ///
    /// The `target` is an agent, an object or a point. A point is in `area` or, if that is empty,
    /// in the agent's own. With null, the agent picks an object that offers the action. The
    /// built-in action `go_to` only walks to the target. A danger comes before the command, unless
    /// `overrides_danger` is true.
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

    /// Returns the commands that are waiting or under way, in order. Each is a dictionary with
    /// `command` (its number), `action`, `target` and `overrides_danger`.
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

    /// Cancels a command by its number, and interrupts it if it is under way.
    #[func]
    fn cancel_command(&self, command: i64) -> bool {
        self.act(|s, me| Ok(s.world.cancel_command(me, CommandId(command.cast_unsigned()))?))
    }

    /// Forbids the agent to choose an action, or allows it again. A [method command] can still make
    /// it do the action.
    #[func]
    fn set_forbidden(&self, action: GString, forbidden: bool) -> bool {
        self.act(|s, me| Ok(s.world.set_forbidden(me, s.id(&action)?, forbidden)?))
    }

    /// Pauses the agent, which freezes its needs and its action, or lets it go on from there.
    #[func]
    fn set_paused(&self, paused: bool) -> bool {
        self.act(|s, me| Ok(s.world.set_paused(me, paused)?))
    }

    /// Returns true while [method set_paused] has the agent paused.
    #[func]
    fn is_paused(&self) -> bool {
        self.ask(|s, me| Ok(s.world.agent(me)?.paused))
    }

    /// With true, your game takes control of the body, as for combat or a cutscene. The agent's
    /// action ends, and its needs go on rising. With false, the agent decides what to do from where
    /// it then stands.
    #[func]
    fn set_taken(&self, taken: bool) -> bool {
        self.act(|s, me| Ok(s.world.set_taken(me, taken)?))
    }

    /// Returns true while your game has taken the body with [method set_taken].
    #[func]
    fn is_taken(&self) -> bool {
        self.ask(|s, me| Ok(s.world.agent(me)?.taken))
    }

    /// Returns true if the agent's character is `mindless`: it does nothing unless commanded, like
    /// the player.
    #[func]
    fn is_mindless(&self) -> bool {
        self.ask(|s, me| Ok(s.world.agent(me)?.mindless))
    }

    /// Sets the agent's level of detail. A [ConatusObserver] sets this for simulated agents.
    ///
    /// A `near` agent reacts at once. A `far` one may react a few seconds late, and so costs less.
    /// A `distant` one costs least: it is updated rarely, takes no seat and seeks no company. An
    /// agent that is not [member simulated] becomes far instead of distant.
    #[func]
    fn set_detail(&self, detail: GString) -> bool {
        self.act(|s, me| Ok(s.world.set_detail(me, detail_named(&detail)?)?))
    }

    /// Returns the agent's level of detail: `near`, `far` or `distant`. See [method set_detail].
    #[func]
    fn get_detail(&self) -> GString {
        self.ask(|s, me| Ok(word(s.world.agent(me)?.detail).as_str().into()))
    }

    /// Makes the agent know of a danger or a hidden object, or with false forget it.
    #[func]
    fn set_known(&self, target: Variant, known: bool) -> bool {
        self.act(|s, me| Ok(s.world.set_known(me, s.thing(&target)?.target()?, known)?))
    }

    /// Returns the actions that a target offers this agent, for an interaction menu. With null, it
    /// returns those that need no target. Each is a dictionary with `action`, `slot` and
    /// `available`. If that is false, `reason` is a word for why, and `text` is a sentence.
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

    /// Returns text that explains the agent's choice: its bids from best to worst, and why each
    /// other action makes no bid. Print it when an NPC does something odd.
    #[func]
    fn explain(&self) -> GString {
        self.ask(|s, me| Ok(GString::from(&s.world.explain(me)?.to_string())))
    }

    /// Selects the agent in the Conatus tab of the editor's debugger. Call it when the NPC is
    /// clicked, for example. With no debugger attached, it does nothing.
    #[func]
    fn show_in_debugger(&self) {
        if let Some((world, me)) = self.ask(|s, me| Ok(Some((s.host, me)))) {
            debugger::select(world, me);
        }
    }

    /// Returns the actions that compete to be chosen, the winner first. They are compared by
    /// `rank`, and then by `activation`, their score.
    ///
    /// Each is a dictionary with those two, and `action`, `target`, `motive` and `asker` as in
    /// [ConatusIntent]. It also has the `factors` of the score, the `metres` to walk, the game
    /// seconds that the agent expects to `wait` there, and whether it is the `current` action.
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

    /// Returns the actions that make no bid. Each is a dictionary with `action`, `target`, a word
    /// for the `reason`, and a sentence as `text`.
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
