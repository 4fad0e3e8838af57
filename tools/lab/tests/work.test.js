// The lab loses and corrupts nothing that the designer did.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HOME, open, playPast, seek, until } from "./lab.js";

const FILE = "home.conatus.toml";
const ADA = '"Ada"\nat = [6, 0, 0]\n';
const WHIM = { path: "choice.whim" };
const COMFORT = { path: "needs.hunger.comfort" };
const rateOf = (who) => ({ who, table: "rates", name: "hunger" });
const spawn = (name, more = "") => `\n[[spawn]]\ncharacter = "tenant"\nname = "${name}"\n${more}\n`;

/** The lab on this text, paused, with Ada selected. */
async function paused(t, text = HOME) {
  const lab = await open(t, { [FILE]: text });
  await lab.see("#doing", "sit at sofa");
  await lab.press("Pause");
  await lab.see("#play", "Play");
  const set = (setting, value) => lab.ask("edit", { to: "set", setting, value: String(value) });
  const pick = async (name) => {
    await lab.page.getByLabel("Find an agent").fill(name);
    await lab.press(name);
    await lab.see("#name", new RegExp(`^${name} `));
  };
  const holds = (locator, value) =>
    until(
      () => locator.inputValue(),
      (shown) => shown === value,
    );
  return { ...lab, set, pick, holds };
}

test("while paused, the sliders and the map are those of the agent just selected", async (t) => {
  const upstairs = spawn("Cy", 'area = "up"');
  const text = `${HOME}${upstairs}\n[areas]\ndown = {}\nup = {}\n`;
  const { page, see, press, tab, read, pick, holds } = await paused(t, text);
  const area = page.getByLabel("Area");
  await tab("Personality");
  await pick("Cy");
  await page.getByRole("slider", { name: "rates.hunger" }).fill("2");
  await holds(area, "up");
  await press("Write 1 change to the file");
  await see("#message", `Wrote ${FILE}`);
  assert.equal(read(FILE), text.replace('area = "up"\n', 'area = "up"\nrates = { hunger = 2 }\n'));

  await pick("Ada");
  await holds(area, "down");
  await area.selectOption("up");
  await pick("Bob");
  await holds(area, "down");
});

test("after a restart the same agent is selected, and Space plays or pauses", async (t) => {
  const { page, see, press, ask, pick } = await paused(t, HOME + spawn("Ad"));
  await pick("Ad");
  await press("Restart");
  const { revision } = await until(
    () => ask("status"),
    (status) => status.beat === 0,
  );
  await page.keyboard.press("Space");
  await see("#play", "Pause");
  await page.getByLabel("Large").check();
  await page.keyboard.press("Space");
  await see("#play", "Play");
  assert.equal((await ask("status")).revision, revision);
  assert.ok(await page.getByLabel("Large").isChecked());
  await see("#name", "Ad tenant");

  // One who moves by the Tab key still presses buttons with Space.
  await page.locator("#play").focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await until(
    () => ask("status"),
    (status) => status.beat === 0,
  );
});

test("a value that going back in time undid is not written, and can be applied again", async (t) => {
  const { see, press, ask, read, set } = await paused(t);
  await playPast(ask, 200);
  await set(COMFORT, 0.25);
  await seek(ask, 10);
  await see("#changes", /comfort = 0.25.*made at a later time/);
  assert.deepEqual(await ask("write_back"), []);
  await set(WHIM, 0.5);
  await see("#changes", /comfort = 0.25.*undone by going back/);
  await press("Write 1 change to the file");
  await see("#message", "Wrote");
  assert.equal(read(FILE), `${HOME}\n[choice]\nwhim = 0.5\n`);
  await press("Apply needs.hunger.comfort");
  await press("Write 1 change to the file");
  await until(
    () => read(FILE),
    (text) => text.includes("comfort = 0.25"),
  );
});

test("each pending change is listed, and can be discarded", async (t) => {
  const { page, see, press, tab, read, set, holds } = await paused(t);
  await tab("Personality");
  await set({ path: "needs.hunger.fills_in" }, "9m");
  await set(rateOf("Ada"), 2);
  await set(WHIM, 0.5);
  await see("#changes", /fills_in = 9m.*Ada: rates.hunger = 2.*whim = 0.5/);
  await holds(page.getByLabel("rates.hunger, exactly"), "2");
  await press("Discard Ada: rates.hunger");
  await holds(page.getByLabel("rates.hunger, exactly"), "1");
  await press("Discard needs.hunger.fills_in");
  await tab("Parameters");
  await page.getByLabel("Filter the parameters").fill("hunger.fills_in");
  await holds(page.getByLabel("needs.hunger.fills_in, exactly"), "never");
  await press("Write 1 change to the file");
  await see("#message", "Wrote");
  assert.equal(read(FILE), `${HOME}\n[choice]\nwhim = 0.5\n`);
  await page.locator("#pending").waitFor({ state: "hidden" });
});

test("a newer edit in the file is not overwritten, and the slider's value is kept", async (t) => {
  const { page, see, press, tab, ask, read, write, set, holds } = await paused(t);
  await tab("Personality");
  await set(rateOf("Ada"), 2);
  await set(COMFORT, 0.25);
  const edited = HOME.replace(ADA, `${ADA}rates.hunger = 3\n`).replace("start = 0.1", "comfort = 0.2");
  write(FILE, edited);
  assert.deepEqual(await ask("write_back"), []);
  assert.equal(read(FILE), edited);
  await see("#changes", /hunger = 2.*the file wins.*comfort = 0.25.*the file wins/);
  await holds(page.getByLabel("rates.hunger, exactly"), "3");
  await press("Discard Ada: rates.hunger");
  await press("Discard needs.hunger.comfort");
  await page.locator("#pending").waitFor({ state: "hidden" });
});

test("the lent fire is written, and what cannot be written holds up nothing else", async (t) => {
  const text = HOME + spawn("Twin", "count = 2");
  const { see, press, read, set } = await paused(t, text);
  await set(rateOf("Twin 1"), 2);
  await set(rateOf("Twin 2"), 3);
  await set({ path: "dangers.fire.radius" }, 7);
  await press("Write 3 changes to the file");
  await see("#changes", /^Twin 2.*not written: Twin 2 shares a \[\[spawn]] with Twin 1/);
  await see("#message", /Wrote.*could not be written/);
  const expected = text.replace("count = 2\n", "count = 2\nrates = { hunger = 2 }\n");
  assert.equal(read(FILE), `${expected}\n[dangers.fire]\nradius = 7\n`);
});

test("a number that is blank or mistyped changes nothing", async (t) => {
  const { page, see, tab, ask, clickMap, holds } = await paused(t);
  await clickMap(-6);
  await tab("Personality");
  const { revision } = await ask("status");
  for (const [field, value] of [
    [page.getByLabel("food"), "50"],
    [page.getByLabel("rates.hunger, exactly"), "1"],
  ]) {
    for (const [typed, message] of [
      ["", "the field is blank"],
      ["2e", "found `2e`"],
    ]) {
      await field.selectText();
      await page.keyboard.press("Delete");
      await page.keyboard.type(typed);
      await page.keyboard.press("Enter");
      await see("#message", message);
      await holds(field, value);
    }
  }
  assert.equal((await ask("status")).revision, revision);
});

test("a file that is emptied leaves the world and the pending changes as they are", async (t) => {
  const { page, see, press, ask, write, set } = await paused(t);
  await set(COMFORT, 0.25);
  write(FILE, "");
  await see("#findings", `${FILE} is empty`);
  await ask("control", { to: "restart" });
  await set(WHIM, 0.5);
  write(FILE, "# To do.\n");
  await see("#findings", "lack most of what this world is made of");
  await assert.rejects(ask("write_back"), /fix the errors/);
  write(FILE, HOME);
  await page.locator("#findings").waitFor({ state: "hidden" });
  await see("#census", "2 agents");
  await see("#write", "Write 2 changes");

  write(FILE, "# To do.\n");
  await see("#findings", "Restart begins a new world");
  await press("Restart");
  await see("#name", "Nobody");
  await see("#changes .set_aside", "comfort = 0.25");
});
