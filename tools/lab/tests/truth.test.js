// What the lab shows is so.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HOME, open, playPast, record, seek, until } from "./lab.js";

const FILE = "home.conatus.toml";

const curves = async (page) => decodeURIComponent(await page.locator("#curves img").getAttribute("src"));

test("time shares say how much time was sampled, and curves do not bridge the rest", async (t) => {
  const crowd = HOME.replace('name = "Ada"', 'name = "Ada"\ncount = 20');
  const { page, see, press, tab, ask } = await open(t, { [FILE]: crowd });
  const end = await playPast(ask, 36_000, 1000);
  await seek(ask, 0);
  await page.getByLabel("Find an agent").fill("Ada 20");
  await press("Ada 20");
  await see("#name", "Ada 20");
  await tab("Time shares");
  await see("#shares", "No samples");
  await seek(ask, 300);
  await see("#shares h3", /over 5s$/);
  await seek(ask, end - 120);
  await seek(ask, end);
  await see("#shares h3", /over \d+s sampled in the last \d+m/);

  // The hidden tab still holds the first agent's curves, until it is drawn again.
  await page.locator("#curves img").evaluateAll((images) => images.forEach((image) => image.remove()));
  await tab("Curves");
  const widthsOfLines = async () =>
    [...(await curves(page)).matchAll(/stroke-width="2" points="([^"]*)"/g)].map(([, points]) => {
      const across = points.trim().split(" ").map(parseFloat);
      return across.at(-1) - across[0];
    });
  const widths = await until(widthsOfLines, (all) => all.length > 0);
  assert.ok(
    widths.every((width) => width < 50),
    String(widths),
  );
});

test("an order says whether it waits or fails, and can be cancelled", async (t) => {
  const { page, see, press, tab, ask, clickMap } = await open(t, { [FILE]: HOME });
  await see("#doing", "sit at sofa");
  // A world that was loaded from a save gives its orders ids that JavaScript's numbers cannot hold.
  await playPast(ask, 20, 1);
  await seek(ask, 10);
  await ask("control", { to: "play" });
  const order = () => page.locator("#card").getByRole("button", { name: "eat" }).click();
  await clickMap(-6);
  await order();
  await see("#orders", /eat at table.*under way/);
  await ask("control", { to: "pause" });
  assert.doesNotMatch(await page.locator("#refusals").textContent(), /eat at table/);
  await order();
  await see("#message", "Ada is told to eat at table: waits behind eat at table");
  await until(
    () => page.locator("#orders li").count(),
    (count) => count === 2,
  );
  for (const left of [1, 0]) {
    await page.getByRole("button", { name: "Cancel eat at table" }).last().click();
    await until(
      () => page.locator("#orders li").count(),
      (count) => count === left,
    );
  }

  await page.getByLabel("food").fill("0");
  await page.keyboard.press("Enter");
  await see("#card", "too little is in stock");
  await order();
  await see("#message", "cannot be done now, since too little is in stock");
  await press("Play");
  await see("#message", "Ada's order to eat at table failed, since too little is in stock");
  await tab("Timeline");
  await see("#diary", "order to eat at table failed");
});

test("while an agent passes a door, no other bid is said to have won", async (t) => {
  const text = `${HOME.replace("start = 0.1", "start = 0.6").replace("at = [-6, 0, 0]", 'area = "kitchen"')}
[areas]
lounge = {}
kitchen = {}

[portals.door]
cost = 50

[[place]]
portal = "door"
at = [6, 0, 1]
to_area = "kitchen"

[actions.hum]
anywhere = true
score = 0.001
`;
  const { page, see } = await open(t, { [FILE]: text });
  await see("#doing", "eat at table (enter)");
  await page.getByLabel("Why not this action?").selectOption("hum");
  await see("#refusals", /^humit is not weighed until the agent is through the portal$/);
});

test("one large bid leaves the others room in the curves", async (t) => {
  const actions =
    "hum = { anywhere = true, score = 0.2 }\nsing = { anywhere = true, score = 0.8 }\nshout = { anywhere = true, score = 500 }\nsit = {}";
  const { page, ask } = await open(t, { [FILE]: HOME.replace("sit = {}", actions) });
  await playPast(ask, 300);
  const { actions: swatches } = await ask("outline");
  const heightOf = (svg, action) => {
    const { colour } = swatches.find(({ name }) => name === action);
    const lines = svg.matchAll(new RegExp(`${colour}" stroke-width="2" points="\\d+,(\\d+)`, "gi"));
    return Number([...lines].at(-1)?.[1]);
  };
  const svg = await until(
    () => curves(page),
    (drawn) => heightOf(drawn, "hum") > 0,
  );
  const [floor, small, large] = ["hum", "sing", "shout"].map((action) => heightOf(svg, action));
  assert.ok(floor - small > (floor - large) / 5, `${floor} ${small} ${large}`);
});

test("an agent's stocks and numbers show, and half a screen's width is enough", async (t) => {
  const text = `${HOME.replace('idle = "sit"', 'idle = "sit"\nstock.coins = 7')}\n[numbers]\ncourage = { start = 0.25 }\n`;
  const { page, see, tab } = await open(t, { [FILE]: text });
  await page.setViewportSize({ width: 700, height: 900 });
  await tab("Mind");
  await see("#mind", /Stocks.*coins: 7.*Numbers.*courage: 0.25/);
  const spans = (selector, pixels) =>
    until(
      () => page.locator(selector).boundingBox(),
      (box) => box?.width >= pixels,
    );
  await spans("#curves-plot", 630);
  await spans("#scrub", 120);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 700);
  await tab("Population");
  await see("#residents", "Ada");
  await spans("#residents canvas >> nth=0", 300);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 700);
});

test("an agent's whole schedule shows, and not only the line that is in force", async (t) => {
  const text = `${HOME.replace('idle = "sit"', 'idle = "sit"\nschedule = "week"')}
[roles.rester]

[schedules.week]
morning = { from = "07:00", to = "09:00", role = "rester" }
party = { days = "saturday", from = "20:00", to = "23:00", role = "rester" }
`;
  const { see, tab } = await open(t, { [FILE]: text });
  await tab("Mind");
  await see("#mind", /morning, 07:00 to 09:00, as rester \(now\).*party, 20:00 to 23:00, on saturday/);
});

test("the time can be dragged ahead to a recording's end", async (t) => {
  const recording = record(t, {}, "--example", "dog", "--for", "10m");
  const { page, see, ask } = await open(t, { "walk.recording": recording });
  await ask("control", { to: "pause" });
  await page.locator('#scrub[max="36000"]').fill("36000");
  await see("#clock", "08:10:00");
});

test("the map shows tiles, costly ground and walls", async (t) => {
  const ground = `
[[tiles]]
at = [-6, 0, -1]
rows = ["......#......", "......#..333.", "............."]

[[wall]]
from = [-3, 0, -1.5]
to = [-3, 0, 0]
`;
  const { page } = await open(t, { [FILE]: HOME + ground });
  const colours = () =>
    page.locator("#map").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const count = (wanted) => new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length;
      return [0xff423026, 0xff2a3a3d, 0xffae998d].map(count);
    });
  const [floor, costly, wall] = await until(colours, (counts) => counts.every((count) => count > 0));
  assert.ok(floor > 3 * costly && costly > wall / 2, `${floor}, ${costly} and ${wall} pixels`);
});
