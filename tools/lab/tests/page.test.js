import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { HOME, open, until } from "./lab.js";

const FILE = "home.conatus.toml";
const HUNGRY = HOME.replace("start = 0.1", "start = 0.6");

test("an agent is selected on the map or by its name", async (t) => {
  const { page, see, clickMap } = await open(t, { [FILE]: HOME });
  await see("#name", "Ada");
  await clickMap(0);
  await see("#name", "Bob");
  await page.getByLabel("Find an agent").fill("ad");
  await page.getByRole("button", { name: "Ada" }).click();
  await see("#name", "Ada");
  await see("#bids", /sit at sofa.*urge/);
  await page.getByLabel("Why not this action?").selectOption("eat");
  await see("#refusals", /eat.*need/);
});

test("a slider changes what the agent does, and is written back among the comments", async (t) => {
  const { page, see, press, tab, read } = await open(t, { [FILE]: HOME });
  await see("#doing", "sit at sofa");
  await tab("Parameters");
  await page.getByLabel("Filter the parameters").fill("hunger comfort");
  await page.getByRole("slider", { name: "needs.hunger.comfort" }).fill("0.02");
  await see("#doing", "eat at table");

  await page.getByLabel("Filter the parameters").fill("fills_in");
  await page.getByLabel("needs.hunger.fills_in, exactly").fill("1,5 h");
  await page.keyboard.press("Enter");
  await see("#message", "comma");
  await page.getByLabel("needs.hunger.fills_in, exactly").fill("9 minutes");
  await page.keyboard.press("Enter");
  await tab("Personality");
  await page.getByRole("slider", { name: "rates.hunger" }).fill("2");
  await press("Write 3 changes to the file");
  await see("#message", `Wrote ${FILE}`);
  const expected = HOME.replace('"never"', '"9m"')
    .replace("start = 0.1\n", "start = 0.1\ncomfort = 0.02\n")
    .replace('"Ada"\nat = [6, 0, 0]\n', '"Ada"\nat = [6, 0, 0]\nrates = { hunger = 2 }\n');
  assert.equal(read(FILE), expected);
});

test("a curve's plot follows its slider", async (t) => {
  const { page, tab } = await open(t, { [FILE]: `${HOME}\n[curves.ease]\nexponent = 2\n` });
  await tab("Parameters");
  await page.getByLabel("Filter the parameters").fill("curves");
  const plot = () => page.getByAltText("The shape of curves.ease").getAttribute("src");
  const before = await plot();
  await page.getByLabel("curves.ease.exponent, exactly").fill("0.5");
  await page.keyboard.press("Enter");
  await until(plot, (now) => now !== before);
});

test("an agent flees a fire, and goes back once it is removed", async (t) => {
  const { see, press, clickMap } = await open(t, { [FILE]: HOME });
  await see("#doing", "sit at sofa");
  await press("Place fire");
  await clickMap(6, 1);
  await see("#doing", "flee");
  await clickMap(6, 1);
  await press("Remove");
  await see("#doing", "sit at sofa");
});

test("a stock is emptied and filled", async (t) => {
  const { page, see, clickMap } = await open(t, { [FILE]: HUNGRY.replace("food = 50", "food = 0") });
  await see("#refusals", /eat at table.*stock/);
  await clickMap(-6);
  await page.getByLabel("food").fill("20");
  await page.keyboard.press("Enter");
  await see("#doing", "eat at table");
});

test("an order is given, by the designer or by another agent", async (t) => {
  const { page, see, press, tab, clickMap } = await open(t, { [FILE]: HOME });
  await see("#doing", "sit at sofa");
  await clickMap(-6);
  await press("eat");
  await see("#doing", "eat at table");
  await page.getByLabel("Who gives the order").selectOption("Bob");
  await press("eat");
  await tab("Timeline");
  await see("#diary", /order (accepted|refused): eat, from Bob/);
});

test("a broken file shows its error while the world goes on, and a mended one is loaded", async (t) => {
  const { page, see, write, ask } = await open(t, { [FILE]: HOME });
  await see("#doing", "sit at sofa");
  write(FILE, HOME.replace("{ hunger = 0.5 }", "{ hungr = 0.5 }"));
  await see("#findings", /unknown need `hungr`; did you mean `hunger`.*home.conatus.toml:9:23/s);
  const { beat } = await ask("status");
  await until(
    () => ask("status"),
    (status) => status.beat > beat,
  );

  write(FILE, HOME.replace('"never"', '"5s"'));
  await page.locator("#findings").waitFor({ state: "hidden" });
  await see("#doing", "eat at table");
});

test("a file that is broken from the start can be mended", async (t) => {
  const { see, write } = await open(t, { [FILE]: "[needs.hunger" });
  await see("#findings", "home.conatus.toml:1");
  write(FILE, HOME);
  await see("#doing", "sit at sofa");
});

test("time is paused, stepped and scrubbed back", async (t) => {
  const { page, see, press, ask } = await open(t, { [FILE]: HUNGRY });
  await page.getByLabel("Speed").selectOption("60");
  await see("#doing", "sit at sofa (perform)");
  await press("Pause");
  await see("#play", "Play");
  const { beat } = await ask("status");
  await press("Step");
  await until(
    () => ask("status"),
    (status) => status.beat === beat + 15,
  );

  await page.getByLabel("Time", { exact: true }).fill("120");
  await see("#clock", "08:00:02");
  await see("#doing", "eat at table (travel)");
});

test("curves, the timeline, time shares and the graph are drawn", async (t) => {
  const { page, see, tab, ask } = await open(t, {}, "--example", "apartment");
  await page.getByLabel("Speed").selectOption("60");
  await until(
    () => ask("status"),
    (status) => status.beat > 10_000,
  );
  const lines = async () =>
    decodeURIComponent(await page.locator("#curves img").getAttribute("src")).split('stroke-width="2"')
      .length;
  await page.getByRole("button", { name: "Pause" }).click();
  const all = await until(lines, (count) => count > 4);
  await page.locator("#legend button").first().click();
  await until(lines, (count) => count < all);

  await tab("Timeline");
  await see("#diary li", /^\d\d:\d\d/);
  await page.getByAltText("The actions of the last 24 hours").waitFor();
  await tab("Time shares");
  await see("#shares", /By action.*walking.*By place.*Comfort, tolerance, danger/);
  await tab("Graph");
  await see("#graph text", "Offered by");
  assert.ok((await page.locator("#graph path").count()) > 4);
});

test("a recording made in Godot opens, and cannot be changed", async (t) => {
  const { page, see, ask } = await open(t, { "game.recording": readFileSync(process.env.GODOT_RECORDING) });
  await see("#title", "(recording)");
  await page.getByLabel("Speed").selectOption("1000");
  await see("#message", "The recording ends here.");
  await see("#name", "Keith");
  const { first_beat: first, beat: last } = await ask("status");
  await page.getByLabel("Time", { exact: true }).fill(String(first + 30));
  await until(
    () => ask("status"),
    (status) => status.beat === first + 30 && status.newest_beat === last,
  );
  await assert.rejects(ask("edit", { to: "remove_danger", danger: "1" }), /cannot be changed/);
});

test("with 10,000 agents at top speed it goes on answering", async (t) => {
  const crowd = HUNGRY.replace('name = "Ada"', 'name = "Ada"\ncount = 10000').replaceAll(
    /offers = "\w+"(, slots = 2)?/g,
    (it) => `${it.split(",")[0]}, slots = 10000`,
  );
  const { page, see, press, ask } = await open(t, { [FILE]: crowd });
  await see("#census", "10,001 agents");
  await page.getByLabel("Speed").selectOption("1000");
  await page.getByLabel("Find an agent").fill("Ada 9876");
  await press("Ada 9876");
  await see("#name", "Ada 9876");

  // The world is far behind, and yet it breaks off to answer every few beats.
  const [before, after] = [await ask("status"), await ask("status")];
  assert.ok(after.beat - before.beat < 1000, `${after.beat - before.beat} beats`);
  await press("Pause");
  await see("#play", "Play");
});

test("names stay text", async (t) => {
  const name = (what) => `<img src=x onerror="window.ran=1"></text>&${what}`;
  const quoted = (what) => `'${name(what)}'`;
  const text = HUNGRY.replace('"Home"', quoted("home"))
    .replace('"Ada"', quoted("Ada"))
    .replaceAll(/"?\b(hunger|eat|table|food)\b"?/g, (_, what) => quoted(what));
  const { page, see, tab, clickMap } = await open(t, { [FILE]: text });
  await see("#title", name("home"));
  await see("#name", name("Ada"));
  await see("#needs", name("hunger"));
  await see("#legend", name("eat"));
  await clickMap(-6);
  await see("#card", name("food"));
  await tab("Timeline");
  await page.locator("#timeline img").waitFor();
  for (const [panel, id] of [
    ["Time shares", "shares"],
    ["Graph", "graph"],
    ["Personality", "personality"],
  ]) {
    await tab(panel);
    await see(`#${id}`, name("hunger"));
  }
  await tab("Parameters");
  await see("#dials summary", `needs.${JSON.stringify(name("hunger"))}`);
  assert.equal(await page.locator("img[src=x]").count(), 0);
  assert.equal(await page.evaluate(() => window.ran), undefined);
});
