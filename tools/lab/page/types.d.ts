// What the lab answers. `tools/cli/src/lab` has the other side.

export type Thing = string;
export type Point = [number, number];
export type Size = [number, number];
export interface View {
  area: number;
  is_z_up: boolean;
  ground: number;
  low: Point;
  high: Point;
}
export interface Swatch {
  name: string;
  colour: string;
}

export interface Status {
  scenario_hash: string;
  revision: number;
  clock: string;
  first_beat: number;
  beat: number;
  newest_beat: number;
  is_playing: boolean;
  is_seeking: boolean;
  speed: number;
  agents: number;
  is_recording: boolean;
  can_write: boolean;
  changes: Change[];
  findings: { is_error: boolean; words: string }[];
  messages: { number: number; lines: string[] };
}

/** A value of null is `never`. */
export interface Change {
  setting: Setting;
  value: number | null;
  standing: "in_force" | "later" | "set_aside";
  note: string | null;
}

export type Unit = "plain" | "whole" | "seconds" | "seconds_or_never" | "time_of_day";
/** A value of null is `never`. */
export interface Dial {
  path: string;
  value: number | null;
  low: number;
  high: number;
  unit: Unit;
}
export interface Way {
  needs: string[];
  action: string;
  source: string | null;
}

export interface Outline {
  name: string;
  needs: Swatch[];
  actions: Swatch[];
  areas: string[];
  dangers: string[];
  ways: Way[];
  dials: Dial[];
  curves: { path: string; svg: string }[];
}

export interface Label {
  at: Point;
  name: string;
  is_agent: boolean;
  detail: string;
}

export interface Scene {
  agents: [number, number, number][];
  objects: Point[];
  labels: Label[];
  floor: [Point[], number][];
  solids: Point[][];
  walls: [Point, Point][];
  paths: [Point, Point][];
  portals: Point[];
  zones: [string, [Point, Point]][];
  dangers: [Point, number][];
  routes: Point[][];
  selected: Point[];
}

export interface Need {
  name: string;
  level: number;
  comfort: number;
  danger: number;
  rate: number;
  like: number;
}

export interface Bid {
  action: string;
  description: string;
  purpose: string | null;
  rank: string;
  activation: number;
  metres: number;
  is_current: boolean;
  factors: [string, number][];
}

export interface Notes {
  heading: string;
  rows: { level: number | null; words: string }[];
}

export interface Order {
  id: { command: Thing } | { order: Thing };
  description: string;
  standing: string;
}

export interface Inspection {
  name: string;
  character: string;
  area: number;
  doing: string;
  needs: Need[];
  bids: Bid[];
  refusals: { action: string; description: string; why: string }[];
  orders: Order[];
  likes: number[];
  notes: Notes[];
}

export interface Card {
  name: string;
  is_danger: boolean;
  stocks: [string, number][];
  menu: [string, string | null][];
}

export interface Shares {
  sampled: string;
  out_of: string | null;
  actions: [Swatch, number][];
  places: [string, number][];
  zones: [string, number][];
  needs: [string, [number, number, number]][];
}

export type Sort = "spawn" | "worst_need" | { need: string };
export interface Level {
  name: string;
  level: number;
  zone: number;
}
export interface Resident {
  agent: Thing;
  name: string;
  doing: string;
  needs: Level[];
  chief: Level | null;
  strip: [number, number, number, "walking" | "performing" | "idling"][];
  oddities: number[];
}
export interface Population {
  page: number;
  rows_a_page: number;
  agents: number;
  times: [number, number];
  now: number;
  days: string;
  marks: [number, string][];
  kept_from: string | null;
  actions: Swatch[];
  rows: Resident[];
}

export interface Lead {
  agent: Thing | null;
  time: number;
  label: string;
}
export interface Expectation {
  text: string;
  verdict: "unmeasured" | "low" | "met" | "high";
  wanted: string;
  found: string | null;
  is_most: boolean;
  lead: Lead | null;
}
export interface Oddities {
  kind: string;
  text: string;
  lead: Lead;
  others: Lead[];
  others_left_out: number;
  is_undercount: boolean;
}
export interface Review {
  expectations: { measured: string; is_under_a_day: boolean; rows: Expectation[] };
  watched: [string, string];
  changed_at: string | null;
  oddities: Oddities[];
  groups_left_out: number;
}

export interface Story {
  sentences: string[];
  events: string[];
  facts: string[];
  facts_left_out: number;
  goal: string | null;
  gathering_kinds: string[];
  gatherings: { id: Thing; words: string; is_under_way: boolean }[];
}

export type StoryEdit =
  | { how: "tell"; agent: Thing; by: Thing | null; fact: string; holds: boolean }
  | { how: "goal"; agent: Thing; fact: string | null }
  | { how: "declare" | "retract"; fact: string }
  | { how: "send"; event: string; agent: Thing | null }
  | { how: "start"; kind: string }
  | { how: "finish_stage" | "call_off"; gathering: Thing };

export type Setting = { path: string } | { who: string; table: "rates" | "likes"; name: string };

export type Control =
  | { to: "play" | "pause" | "step" | "restart" }
  | { to: "speed"; speed: number }
  | { to: "seek"; beat: number }
  | { to: "seek_time"; time: number };

export type Edit =
  | { to: "set"; setting: Setting; value: string }
  | { to: "discard"; setting: Setting }
  | { to: "stock"; object: Thing; stock: string; amount: string }
  | { to: "place_danger"; kind: string; view: View; at: Point }
  | { to: "remove_danger"; danger: Thing }
  | { to: "order"; agent: Thing; by: Thing | null; action: string; target: Thing }
  | { to: "cancel_order"; agent: Thing; id: Order["id"] }
  | ({ to: "story" } & StoryEdit);

/** For each request, what goes with it and what comes back. */
export interface Requests {
  status: [object, Status];
  outline: [object, Outline];
  extent: [{ area: number }, View];
  map: [{ view: View; agent: Thing | null }, Scene];
  pick: [{ view: View; at: Point; within: number }, [Thing, boolean] | null];
  find: [{ text: string }, [Thing, string][]];
  inspection: [{ agent: Thing }, Inspection];
  card: [{ thing: Thing; agent: Thing | null }, Card];
  curves: [
    { agent: Thing; options: { size: Size; samples: number; hidden: string[] } },
    { svg: string; legend: Swatch[] },
  ];
  timeline: [{ agent: Thing; size: Size }, { svg: string; lines: [string, string][] }];
  shares: [{ agent: Thing }, Shares];
  story: [{ agent: Thing | null; filter: string }, Story];
  population: [{ query: { sort: Sort; page: number; has_all_days: boolean; pixels: number } }, Population];
  review: [object, Review];
  control: [Control, null];
  edit: [Edit, null];
  drop_set_aside: [{ setting: Setting }, null];
  write_back: [object, string[]];
}
