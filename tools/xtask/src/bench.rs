//! Runs `conatus bench` and the peers, and sets their figures side by side.

use anyhow::Result;
use serde_json::Value;
use xshell::{Shell, cmd};

/// A figure, or the ratio of two, by where they stand in the JSON.
struct Row(&'static str, &'static str, Option<&'static str>);

const CROWD: &str = "/crowd/ns_per_agent_and_tick";
const BIG_BRAIN: &str = "/peer/big_brain/ns_per_decision";
const FLOOR: &str = "/peer/floor/ns_per_decision";
const TOWN: &str = "/town/ns_per_decision";

const ROWS: &[Row] = &[
    Row("Crowd: agents", "/crowd/agents", None),
    Row("  Conatus, ns per agent and frame", CROWD, None),
    Row("  Conatus, ns per decision", "/crowd/ns_per_decision", None),
    Row("  big-brain, ns per agent and frame", BIG_BRAIN, None),
    Row("  big-brain, share that it picked for", "/peer/big_brain/share_picked", None),
    Row("  floor, ns per agent and frame", FLOOR, None),
    Row("  big-brain's time over Conatus's", BIG_BRAIN, Some(CROWD)),
    Row("  Conatus's time over the floor's", CROWD, Some(FLOOR)),
    Row("  big-brain, bytes per agent", "/peer/big_brain/bytes_per_agent", None),
    Row("Town: agents", "/town/agents", None),
    Row("  near", "/town/near", None),
    Row("  mean tick, ms", "/town/mean_tick_ms", None),
    Row("  slowest tick in a thousand, ms", "/town/slow_tick_ms", None),
    Row("  worst tick, ms", "/town/worst_tick_ms", None),
    Row("  decisions per tick", "/town/decisions_per_tick", None),
    Row("  fewest actions by one agent", "/town/fewest_actions", None),
    Row("  share of time in danger", "/town/danger", None),
    Row("  ns per decision", TOWN, None),
    Row("Village: agents", "/village/agents", None),
    Row("  ns per decision", "/village/ns_per_decision", None),
    Row("  the town's cost over this", TOWN, Some("/village/ns_per_decision")),
    Row("All near: agents", "/near/agents", None),
    Row("  mean tick, ms", "/near/mean_tick_ms", None),
    Row(
        "Search: among many over among few",
        "/search/all_free_many_ns",
        Some("/search/all_free_few_ns"),
    ),
    Row(
        "  the nearest taken",
        "/search/nearest_taken_many_ns",
        Some("/search/nearest_taken_few_ns"),
    ),
    Row("  all far away", "/search/far_away_many_ns", Some("/search/far_away_few_ns")),
    Row("Memory: agents", "/memory/agents", None),
    Row("  bytes per apartment agent", "/memory/bytes_per_apartment_agent", None),
    Row("  bytes per townsperson", "/memory/bytes_per_townsperson", None),
    Row("  bytes per distant townsperson", "/memory/bytes_per_distant_townsperson", None),
    Row("Skip: seconds", "/skip/skip_seconds", None),
    Row("Save: bytes", "/save/save_bytes", None),
    Row("  seconds to save", "/save/save_seconds", None),
    Row("  seconds to load", "/save/load_seconds", None),
    Row("Threads", "/threads/threads", None),
    Row("  the crowd's speed over one thread's", "/threads/speedup", None),
    Row("  the town's", "/threads/town_speedup", None),
    Row("  the share of the town's that is serial", "/threads/town_serial_share", None),
];

/// `options` are those of `conatus bench`.
pub fn run(shell: &Shell, options: &[String]) -> Result<()> {
    let ours = cmd!(shell, "cargo run --release -- bench --json {options...}");
    let mut figures: Value = serde_json::from_str(&ours.read()?)?;
    if let Some(crowd) = figures.get("crowd") {
        let [agents, frames] = ["agents", "ticks"].map(|key| crowd[key].to_string());
        let peer = cmd!(shell, "cargo run --release --manifest-path benches/peer/Cargo.toml --");
        let peer = peer.args(["--agents", &agents, "--frames", &frames]);
        figures["peer"] = serde_json::from_str(&peer.read()?)?;
    }
    for row in ROWS {
        if let Some(value) = row.value(&figures) {
            let decimals = match value {
                _ if value >= 100.0 || value.fract() == 0.0 => 0,
                1.0.. => 2,
                _ => 4,
            };
            println!("{:<40}{value:>10.decimals$}", row.0);
        }
    }
    Ok(())
}

impl Row {
    /// None if its case was not run.
    fn value(&self, figures: &Value) -> Option<f64> {
        let at = |pointer| figures.pointer(pointer)?.as_f64();
        Some(at(self.1)? / self.2.map_or(Some(1.0), at)?)
    }
}
