//! The most that Conatus accepts. Input past a limit is refused before any work is done on it.

/// Bytes of scenario text, over all its files.
pub const SCENARIO_BYTES: usize = 16 << 20;
/// Bytes in a name.
pub const NAME_BYTES: usize = 256;
/// Names of one category (needs, actions, stocks and so on) in a scenario.
pub const NAMES: usize = 65_535;
/// Depth of nesting in TOML or in a condition, and length of a chain of `extends`.
pub const NESTING: usize = 32;
/// Participants of one action, besides its target.
pub const PARTICIPANTS: usize = 4;
/// Differently named slots on one kind of object.
pub const SLOT_NAMES: usize = 255;
/// Agents, objects or other things of one sort in a world; also users of one slot.
pub const THINGS: usize = (1 << 24) - 1;
/// Things of one kind beyond which no effect makes another, unless the kind has a `limit`.
pub const MADE: u32 = 10_000;
/// The most that a kind's `limit` may be. So many agents take over a gigabyte.
pub const MADE_OF_A_KIND: u32 = 1_000_000;
/// Jobs on the board, beyond which no effect posts another.
pub const JOBS_POSTED: usize = 100_000;
/// Changes that are waiting to wear off.
pub const PASSING_CHANGES: usize = 1 << 20;
/// Workers who share one job.
pub const CREW: u32 = 64;
/// Parts of one gathering, and also its stages.
pub const PARTS: usize = 32;
/// Members of one gathering.
pub const MEMBERS: usize = 1024;
/// Gatherings at once, beyond which neither the game nor an effect starts another.
pub const GATHERINGS: usize = 10_000;
/// Agents that one agent keeps track of at once.
pub const CONTACTS: usize = 8;
/// Memories of one agent.
pub const MEMORIES: usize = 512;
/// Actions in an agent's record of where it has been.
pub const STAYS: usize = 96;
/// Texts of one line.
pub const TEXTS: usize = 256;
/// Metres from which one agent sees or hears another, and the range of an action.
pub const SENSE_METRES: f32 = 200.0;
/// Households in one recipe.
pub const HOUSEHOLDS: u32 = 100_000;
/// Agents that a scenario spawns, and objects that it places. A game can add more.
pub const LAID_OUT: usize = 1 << 21;
/// Needs, numbers, stocks, beliefs, slots and the like, over all that a scenario spawns and places.
pub const LAID_OUT_VALUES: usize = 1 << 26;
/// Kinds of portal that have a condition.
pub const GUARDED_PORTAL_KINDS: usize = 64;
/// Forced commands waiting for one agent.
pub const COMMANDS: usize = 256;
/// How many errands deep an agent looks for what an action costs: work, to buy, to eat is two.
pub const ERRANDS: usize = 4;
/// Days in a week.
pub const WEEKDAYS: usize = 32;
/// Lines in one schedule.
pub const APPOINTMENTS: usize = 64;
/// Concepts, rules and motivations in one role.
pub const ROLE_NODES: usize = 64;
/// Others that one agent has a relationship with.
pub const ACQUAINTANCES: usize = 1024;
/// Inputs of the social network, and interactions that it chooses among.
pub const NETWORK_WIDTH: usize = 32;
/// Examples that the social network is fitted to.
pub const EXAMPLES: usize = 2000;
/// Entries of `[facts]`.
pub const SENTENCES: usize = 4096;
/// Entries of `[[expect]]`. Each is measured against every agent.
pub const EXPECTATIONS: usize = 1000;
/// Blanks in one fact.
pub const BLANKS: usize = 3;
/// Variables in one plan or condition.
pub const VARIABLES: usize = 6;
/// Clauses, and the `and`s, `or`s and `not`s over them, in a plan or a condition with variables.
pub const CLAUSES: usize = 128;
/// Facts that are true of a world at once.
pub const FACTS: usize = 16_384;
/// Beliefs of one agent.
pub const BELIEFS: usize = 1024;
/// Subgoals of one agent.
pub const GOALS: usize = 64;
/// Accepted orders waiting for one agent.
pub const ORDERS: usize = 16;
/// Ways in which one plan holds that an agent weighs at once. Any others take turns.
pub const MATCHES: usize = 256;
/// Clauses and facts that one match may look at.
pub const MATCH_STEPS: usize = 10_000;
/// How many more it may look at for each fact of the world and each belief of the agent.
pub const STEPS_PER_FACT: usize = 16;
/// The same for all of an agent's plans at one decision. It grows in step with the limit of one match.
pub const THINKING_STEPS: usize = 100_000;
/// Plans that fire for one agent at one decision, each in however many ways it holds.
pub const FIRINGS: usize = 256;
/// Messages on their way, besides one for each of the scenario's events.
pub const MESSAGES: usize = 1024;
/// Messages delivered in one beat. The rest wait for the next.
pub const DELIVERIES: usize = 32;
/// Objects of one kind that are all weighed for a bid.
pub const ALL_WEIGHED: usize = 32;
/// Where there are more, how many of the nearest that will do are, in each area, besides linked ones.
pub const CANDIDATES: usize = 8;
/// Once so many have been refused in finding those, the first that will do is enough.
pub const PASSED_OVER: usize = 4096;
/// Dangers that an agent looks for a way from at one decision: the nearest. It avoids all that it knows of.
pub const DANGERS_FLED: usize = 8;
/// Threads that one world decides on.
pub const THREADS: usize = 256;
/// Observers in one call.
pub const OBSERVERS: usize = 1024;
/// How deep tasks may open one another.
pub const TASK_DEPTH: usize = 16;
/// Methods that fire in one action. One that takes more fails.
pub const METHODS_FIRED: u32 = 256;
/// Numbers in the state of one policy.
pub const DIMENSIONS: usize = 32;
/// Moves of one policy.
pub const MOVES: usize = 255;
/// States times moves of one policy.
pub const Q_VALUES: usize = 1 << 26;
/// Metres from the origin along any axis; also any radius, cost or speed.
pub const METRES: f32 = 1e6;
/// The factor on the length of a walk over a tile or a polygon.
pub const COST: f32 = 1000.0;
/// Tiles in one area: 2,048 by 2,048.
pub const TILES: usize = 1 << 22;
/// The least width of a tile, in metres.
pub const LEAST_TILE_METRES: f64 = 0.1;
/// Bytes in the text of a key.
pub const KEY_BYTES: usize = 4096;
/// Former keys of one entity.
pub const FORMER_KEYS: usize = 16;
/// Corners of one polygon.
pub const CORNERS: usize = 256;
/// Polygons in one piece of ground.
pub const POLYGONS: usize = 1 << 18;
/// Walls in one piece.
pub const WALLS: usize = 1 << 16;
/// Seats with a place of their own, in one slot.
pub const SEATS: usize = 1024;
/// Metres from which an object can tempt a passer-by, and an agent can notice another.
pub const LURE_METRES: f32 = 50.0;
/// The size of any number, stock or property. Whole amounts up to it are exact.
pub const AMOUNT: f64 = 1e15;
/// Seconds in any duration of a scenario: a hundred years.
pub const DURATION_SECONDS: f64 = 100.0 * 365.0 * 86_400.0;
/// Beats in one tick or skip: 31 days at the default beat and clock speed.
pub const BEATS_AT_ONCE: u64 = 31 * 86_400 * 60;
/// Events that can wait for the host.
pub const EVENTS: usize = 1 << 24;
/// Ticks in a row after which a game that has asked for no event is taken not to want them.
pub const UNHEARD_TICKS: u32 = 3600;
/// Events that are kept for such a game.
pub const UNHEARD_EVENTS: usize = 1 << 16;
/// Agents that are named for one and the same oddity. Any more are counted together.
pub const ODDITIES_ALIKE: usize = 1000;
/// Bytes in a save or a recording.
pub const SAVE_BYTES: usize = 1 << 30;
