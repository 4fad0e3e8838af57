// The view of the whole population: its table, its strips, the oddities and the expectations.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, playPast, record, seek, until } from "./lab.js";

const FILE = "inn.conatus.toml";
/** A beat is a game second, and the world begins at 08:00. */
const HOUR = 3600;

/** Cy alone gets hungry, and there is no food. Bea alone gets thirsty, and drinks. */
const INN = `name = "Inn"

[clock]
speed = 60

[needs]
hunger = { fills_in = "4h", start = 0.1 }
thirst = { fills_in = "4h", start = 0.2 }

[actions]
eat = { satisfies = { hunger = 0.9 }, lasts = "20m", uses = { food = 1 } }
drink = { satisfies = { thirst = 0.5 }, lasts = "20m" }
sit = {}

[objects]
table = { offers = "eat", stock.food = 0 }
tap = { offers = "drink" }
sofa = { offers = "sit", slots = 3 }

[characters.guest]
idle = "sit"

[[place]]
object = "table"
at = [-1, 0, 0]

[[place]]
object = "tap"
at = [0, 0, 1]

[[place]]
object = "sofa"
at = [1, 0, 0]

[[spawn]]
character = "guest"
name = "Ada"
rates = { hunger = 0, thirst = 0 }

[[spawn]]
character = "guest"
name = "Bea"
rates = { hunger = 0 }

[[spawn]]
character = "guest"
name = "Cy"
rates = { thirst = 0 }

[[expect]]
name = "Nobody drinks"
does = "drink"
times_a_day = [0, 0]

[[expect]]
name = "All are fed"
holds = "hunger < 0.6"
share = [0.95, 1]

[[expect]]
name = "Ada sits"
who = "Ada"
does = "sit"
share = [0.9, 1]

[[expect]]
name = "Suppers"
does = "eat"
between = ["22:00", "23:00"]
share = [0.1, 1]
`;

/** The lab on the Population tab. */
async function population(t, files) {
  const lab = await open(t, files);
  await lab.ask("control", { to: "pause" });
  await lab.tab("Population");
  const item = (list, hasText) => lab.page.locator(`#${list} li`, { hasText });
  const listed = (expected) =>
    until(
      () => lab.page.locator("#residents button").allTextContents(),
      (names) => names.slice(0, expected.length).join() === expected.join(),
    );
  /** The actions of an agent's strip that are performed, in order. */
  const deeds = async (who) => {
    const query = { sort: "spawn", page: 0, has_all_days: true, pixels: 1000 };
    const { rows, actions } = await lab.ask("population", { query });
    const pieces = rows.find(({ name }) => name === who).strip.filter((it) => it[3] === "performing");
    return pieces.map((it) => actions[it[2]].name);
  };
  const isStill = () =>
    until(
      () => lab.ask("status"),
      (status) => !status.is_seeking,
    );
  return { ...lab, item, listed, deeds, isStill };
}

/** As `population`, paused a little after so many hours. */
async function lived(t, hours, text = INN) {
  const lab = await population(t, { [FILE]: text });
  const end = await playPast(lab.ask, hours * HOUR, 200);
  await lab.see("#watched", `to ${(await lab.ask("review")).watched[1]}`);
  return { ...lab, hours: end / HOUR };
}

test("the table is sorted by each need, and a name selects its agent", async (t) => {
  const { page, see, ask, listed, item } = await lived(t, 6);
  await listed(["Ada", "Bea", "Cy"]);
  await page.getByLabel("Sort by").selectOption("hunger");
  await listed(["Cy", "Ada", "Bea"]);
  await see("#residents li", /^Cyhunger1.00$/);
  await seek(ask, 60);
  await page.getByLabel("Sort by").selectOption("thirst");
  await listed(["Bea", "Ada", "Cy"]);
  await seek(ask, 6 * HOUR);
  await page.getByLabel("Sort by").selectOption("worst need");
  await listed(["Cy"]);
  await item("residents", "Bea").getByRole("button").click();
  await see("#name", "Bea");
});

test("a strip shows what was done, and a click on it goes to that agent then", async (t) => {
  const { page, see, ask, hours } = await lived(t, 3);
  // A beat is then no longer a second all through.
  await ask("edit", { to: "set", setting: { path: "clock.speed" }, value: "240" });
  await playPast(ask, (hours + 1) * HOUR);
  const strip = page.getByRole("img", { name: "What Bea did" });
  const { colour } = (await ask("outline")).actions.find(({ name }) => name === "drink");
  const lastDrink = (canvas, colour) => {
    const { data } = canvas.getContext("2d").getImageData(0, 3, canvas.width, 1);
    const wanted = Number.parseInt(`${colour.slice(1)}ff`, 16);
    const pixels = Array.from({ length: canvas.width }, (_, x) => new DataView(data.buffer).getUint32(4 * x));
    return pixels.lastIndexOf(wanted);
  };
  await see("#watched", `to ${(await ask("review")).watched[1]}`);
  // A row is replaced whenever its data or its width changes.
  const [x] = await until(
    () => Promise.all([strip.evaluate(lastDrink, colour), strip.boundingBox()]),
    ([x, box]) => x > box?.width / 2,
  );
  await strip.click({ position: { x: x - 1, y: 8 } });
  await see("#who", /Bea guest.*drink at tap \(perform\)/s);
});

test("the strips are of the day that is shown, or of all days", async (t) => {
  const { page, see, ask } = await lived(t, 18);
  await see("#heads", /Day 2.*Needs.*Day 2.*12:00/s);
  await seek(ask, HOUR);
  await see("#day", /^Day 1$/);
  await page.getByLabel("What the strips cover").selectOption("All days");
  await see("#heads", /Days 1–2.*12:00.*Day 2/s);
});

test("an oddity leads to its agent and moment, and stays listed while the past is shown", async (t) => {
  const { see, ask, item, isStill } = await lived(t, 8);
  const before = await ask("review");
  const link = item("oddities", /^starving Cy.*stock/).getByRole("button");
  const [, time] = /^Cy, Day 1, (\d\d:\d\d)$/.exec(await link.textContent());
  const { newest_beat: end } = await ask("status");
  await link.click();
  await see("#who", "Cy guest");
  await isStill();
  // The moment lies on the stroke of a minute, and the lab goes to the first beat that is not before it.
  const nextMinute = new Date(Date.parse(`2000-01-01T${time}Z`) + 60_000).toISOString().slice(11, 16);
  await see("#clock", new RegExp(`${time}|${nextMinute}`));
  assert.ok((await ask("status")).beat < end - HOUR);
  assert.deepEqual(await ask("review"), before);

  // What is lived again is not counted again, and the watch goes on afterwards.
  await playPast(ask, end + HOUR, 100);
  const starving = (await ask("review")).oddities.filter(({ kind }) => kind === "starving");
  const first = before.oddities.find(({ kind }) => kind === "starving");
  assert.deepEqual(
    starving.map(({ lead, others }) => [lead, others]),
    [[first.lead, []]],
  );
  assert.notEqual(starving[0].text, first.text);
});

test("an expectation says how it stands, and leads to who has most to do with that", async (t) => {
  const { see, item, isStill, hours } = await lived(t, 6);
  await see("#measured", /Over \d+h.* from Day 1, 08:00. That is less than a day/);
  await see(
    "#expectations",
    /too high Nobody drinks.*too low All are fed.*met Ada sits.*not measured Suppers/,
  );
  // Cy's hunger passes 0.6 after two hours, and the other two are never hungry.
  const words = await item("expectations", "All are fed").textContent();
  const [, found] = /Wanted 95.0% to 100.0% of the time; found ([\d.]+)%/.exec(words);
  assert.ok(Math.abs(found - (100 * (2 * hours + 2)) / (3 * hours)) < 0.5, `${found} after ${hours}`);
  await item("expectations", "All are fed")
    .getByRole("button", { name: /^Least: Cy, Day 1, 10:0[01]$/ })
    .click();
  await isStill();
  await see("#clock", / 10:0[01]:/);
  await see("#name", "Cy");
  await item("expectations", "Nobody drinks").getByRole("button", { name: "Most: Bea" }).click();
  await see("#who", /Bea guest.*drink at tap \(perform\)/s);
});

test("a change in the past, or a restart, leaves nothing of what came after", async (t) => {
  const { page, see, press, ask, deeds } = await lived(t, 8);
  await see("#oddities", "starving Cy");
  const drinks = (await deeds("Bea")).length;
  await seek(ask, 2 * HOUR);
  await ask("edit", { to: "set", setting: { who: "Cy", table: "rates", name: "hunger" }, value: "0" });
  await see("#watched", /to Day 1, 10:00. The past was changed at Day 1, 10:00/);
  await see("#measured", "Over 0s from Day 1, 10:00");
  assert.equal(await page.locator("#oddities li", { hasText: "starving" }).count(), 0);
  const left = (await deeds("Bea")).length;
  assert.ok(left > 0 && left < drinks, `${left} of ${drinks}`);

  await ask("edit", { to: "discard", setting: { who: "Cy", table: "rates", name: "hunger" } });
  await playPast(ask, 8 * HOUR, 100);
  await see("#oddities", "starving Cy");
  await press("Restart");
  await see("#watched", /^None from Day 1, 08:00 to Day 1, 08:00.\s*$/);
  assert.deepEqual(await deeds("Bea"), []);
});

test("an oddity that was over before the past was changed stays listed", async (t) => {
  const { see, ask, clickMap, page, hours } = await lived(t, 8);
  await see("#oddities", "starving Cy");
  await clickMap(-1, -0.5);
  await page.getByLabel("food").fill("1000000");
  await page.keyboard.press("Enter");
  await seek(ask, (await playPast(ask, (hours + 3) * HOUR, 100)) - HOUR);
  await ask("edit", { to: "set", setting: { path: "choice.whim" }, value: "0.5" });
  await see("#review", /The past was changed at .*starving Cy/s);
});

test("a reload keeps the strips true, admits new agents, and measures anew only if it must", async (t) => {
  const { see, ask, write, deeds, listed, hours } = await lived(t, 6);
  const before = await deeds("Bea");
  const joined = `${INN}\n[[spawn]]\ncharacter = "guest"\nname = "Di"\n`;
  write(FILE, joined);
  await listed(["Ada", "Bea", "Cy", "Di"]);
  await see("#measured", "from Day 1, 08:00");
  await playPast(ask, (hours + 3) * HOUR, 100);
  assert.ok((await deeds("Di")).includes("drink"));

  // A new first action gives all the others new ids.
  write(FILE, joined.replace("[actions]", "[actions]\nbow = {}").replace("Nobody drinks", "Dry"));
  await see("#expectations", "not measured Dry");
  await playPast(ask, (await ask("status")).beat + 3 * HOUR, 100);
  const after = await deeds("Bea");
  assert.ok(after.length > before.length);
  assert.deepEqual([...new Set(after)], ["drink"]);
  await see("#oddities", "starving Cy");
});

test("a recording's oddities and expectations are known before it is played", async (t) => {
  const recording = record(t, { [FILE]: INN }, "--for", "8h");
  const { see, ask, item, deeds } = await population(t, { "inn.recording": recording });
  await see("#watched", "From Day 1, 08:00 to Day 1, 16:00");
  await see("#expectations", "too low All are fed");
  assert.ok((await ask("status")).beat < HOUR);
  assert.ok((await deeds("Bea")).length > 2);
  await item("oddities", "starving Cy").getByRole("button").click();
  await see("#needs:has(i.danger:last-child)", "hunger");
  await see("#name", "Cy");
});

test("thousands of agents are sorted as a whole, and shown a page at a time", async (t) => {
  const text = INN.replace('"Ada"\nrates = { hunger = 0,', '"Ada"\ncount = 3000\nrates = { hunger = 4,');
  const { page, see, press, ask, listed } = await population(t, { [FILE]: text });
  await see("#shown", "1–50 of 3,002");
  await press("Next page");
  await listed(["Ada 51"]);
  await playPast(ask, 60);
  await page.getByLabel("Sort by").selectOption("thirst");
  await listed(["Bea", "Ada 1"]);
  assert.equal(await page.locator("#residents li").count(), 50);
  await playPast(ask, 4 * HOUR, 200);
  await see("#oddities li", /^starving Ada.*Likewise.*and at least \d+ more$/);
});

test("the names in the table, the oddities and the expectations stay text", async (t) => {
  const markup = "<img src=x>&";
  const text = INN.replace('"Cy"', `"${markup}Cy"`).replace("All are fed", `${markup}fed`);
  const { page, see } = await lived(t, 8, text);
  await see("#residents", `${markup}Cy`);
  await see("#oddities", `starving ${markup}Cy`);
  await see("#expectations", `${markup}fed`);
  assert.equal(await page.locator("img[src=x]").count(), 0);
});
