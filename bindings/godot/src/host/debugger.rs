//! Answers the editor's debugger panel, whose side is in `addons/conatus/debugger`.
//!
//! But for watching for oddities, the game does nothing for it until it is asked.

use conatus::{AgentHandle, Handle, Oddity};
use godot::classes::Engine;
use godot::prelude::*;

use super::{ConatusWorld, WORLDS};
use crate::session::id_of;
use crate::values::{ask_singleton, is_debugged, record};

const CAPTURE: &str = "conatus";
/// A longer list would only flood the connection: the filter is the way to the rest.
const MOST_LISTED: usize = 100;

/// The first world to enter the tree listens for all.
pub fn listen() {
    if is_debugged() && !is_listening() {
        let answer = Callable::from_fn(CAPTURE, |arguments| answer(arguments).is_some());
        ask_debugger("register_message_capture", &[CAPTURE.to_variant(), answer.to_variant()]);
    }
}

/// For a world that is leaving the tree, and is still in its group.
pub fn stop_if_last() {
    if is_listening() && worlds().len() <= 1 {
        ask_debugger("unregister_message_capture", &[CAPTURE.to_variant()]);
    }
}

pub fn select(world: InstanceId, agent: AgentHandle) {
    if is_debugged() {
        send("selected", address(world, agent).to_variant());
    }
}

fn answer(arguments: &[&Variant]) -> Option<()> {
    let [message, data] = arguments else { return None };
    let question = data.try_to::<AnyArray>().ok()?.get(0)?;
    match &*message.to_string() {
        "find" => send("found", find(&question.to_string()).to_variant()),
        "review" => send("oddities", oddities().to_variant()),
        "inspect" => send("inspection", inspect(&question).unwrap_or_default().to_variant()),
        _ => return None,
    }
    Some(())
}

fn find(filter: &str) -> VarDictionary {
    let (worlds, mut listed, mut total) = (worlds(), VarArray::new(), 0);
    for world in &worlds {
        let node = world.bind();
        let Some(session) = node.running() else { continue };
        let place = if worlds.len() > 1 { world.get_path().to_string() } else { String::new() };
        total += session.world.agents().count() as i64;
        for (agent, mut row) in session.agents_matching(filter).take(MOST_LISTED - listed.len()) {
            let whose = record! { address: address(world.instance_id(), agent), world: place };
            row.extend_dictionary(&whose, false);
            listed.push(&row.to_variant());
        }
    }
    record! { agents: listed, total: total, is_cut_short: listed.len() == MOST_LISTED }
}

fn oddities() -> VarDictionary {
    let (mut listed, mut total) = (VarArray::new(), 0);
    for world in worlds() {
        let found = world.bind().running().and_then(|it| it.world.oddities()).unwrap_or_default();
        total += found.len() as i64;
        for Oddity { kind, agent, text, .. } in found.into_iter().take(MOST_LISTED - listed.len()) {
            let whose = agent.map(|agent| address(world.instance_id(), agent)).unwrap_or_default();
            listed
                .push(&record! { kind: kind.to_string(), text: text, address: whose }.to_variant());
        }
    }
    record! { listed: listed, total: total }
}

/// None for an agent that is gone.
fn inspect(address: &Variant) -> Option<VarDictionary> {
    let address: PackedInt64Array = address.try_to_relaxed().ok()?;
    let &[world, agent] = address.as_slice() else { return None };
    let world = worlds().into_iter().find(|it| it.instance_id().to_i64() == world)?;
    world.bind().running()?.inspect(AgentHandle::from_bits(agent.cast_unsigned())).ok()
}

fn address(world: InstanceId, agent: AgentHandle) -> PackedInt64Array {
    PackedInt64Array::from([world.to_i64(), id_of(agent)])
}

fn worlds() -> Vec<Gd<ConatusWorld>> {
    let tree = Engine::singleton().get_main_loop().and_then(|it| it.try_cast::<SceneTree>().ok());
    let nodes = tree.map(|tree| tree.get_nodes_in_group(WORLDS)).unwrap_or_default();
    nodes.iter_shared().filter_map(|node| node.try_cast().ok()).collect()
}

fn send(message: &str, content: Variant) {
    let message = format!("{CAPTURE}:{message}");
    ask_debugger("send_message", &[message.to_variant(), varray![&content].to_variant()]);
}

fn is_listening() -> bool {
    ask_debugger("has_capture", &[CAPTURE.to_variant()]).booleanize()
}

fn ask_debugger(method: &str, arguments: &[Variant]) -> Variant {
    ask_singleton("EngineDebugger", method, arguments)
}
