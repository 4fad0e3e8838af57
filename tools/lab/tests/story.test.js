// Facts, goals and events.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HOME, open } from "./lab.js";

const STORY = `known = ["sofa is soft"]
${HOME}
[facts]
"?thing is soft" = {}
"dinner is at ?place" = {}
"I have dined" = {}

[plans.dine]
goal = "I have dined"
when = "dinner is at ?place"
do = "eat"
at = "?place"
then = "believe that I have dined"

[events.bell]
to = "everyone"
then = "believe that dinner is at table"

[events.spill]
to = "the world"
then = "retract that sofa is soft"
`;

/** The lab on the Story tab. `use` types a fact, and presses a button with it. */
async function story(t, text = STORY) {
  const lab = await open(t, { "home.conatus.toml": text });
  await lab.see("#doing", "sit at sofa");
  await lab.tab("Story");
  const use = async (fact, button) => {
    await lab.page.getByLabel("A fact").fill(fact);
    await lab.press(button);
  };
  return { ...lab, use };
}

test("an agent that is given a goal and told a fact acts on them", async (t) => {
  const { see, press, tab, use } = await story(t);
  await use("I have dined", "Make it Ada's goal");
  await see("#goal", "Ada's goal: I have dined");
  await tab("Mind");
  await see("#mind", "dine: needs `dinner is at ?place`");
  await use("dinner is at table", "Tell Ada");
  await see("#message", "Ada believes that dinner is at table.");
  await see("#doing", "eat at table");
  await press("Give up");
  await see("#doing", "sit at sofa");
  await use("dinner is at table", "Tell Ada it is false");
  await see("#message", "Ada does not believe that dinner is at table.");
});

test("a telling or a goal that changes nothing says so", async (t) => {
  const { page, see, use } = await story(t, `${STORY}\n[trust]\nstart = "none"\naccepts.none = 0\n`);
  await use("sofa is soft", "Tell Ada it is false");
  await see("#message", "Ada still knows that sofa is soft");
  await use("sofa is soft", "Make it Ada's goal");
  await see("#message", "the goal is reached");
  await page.getByLabel("Told by").selectOption("Bob");
  await use("table is soft", "Tell Ada");
  await see("#message", "Ada does not believe Bob.");
});

test("a fact that is mistyped gets its reason, and stays in the field", async (t) => {
  const { page, see, ask, use } = await story(t);
  const { revision } = await ask("status");
  await use("", "Make it true");
  await see("#message", "type a fact first");
  await use("tabel is soft", "Tell Ada");
  await see("#message", /tabel.*table/);
  assert.equal(await page.getByLabel("A fact").inputValue(), "tabel is soft");
  assert.equal((await ask("status")).revision, revision);
});

test("the world's facts are listed, filtered, declared and retracted", async (t) => {
  const { page, see, press, use } = await story(t);
  await use("dinner is at table", "Make it true");
  await see("#facts", /sofa is soft.*dinner is at table/);
  await page.getByLabel("Filter the facts").fill("DINNER");
  await see("#facts", /^dinner is at tableRetract$/);
  await press("Retract dinner is at table");
  await see("#facts", "No fact fits");
});

test("an event is sent as the scenario says, or to one agent", async (t) => {
  const { page, see, press, tab, ask } = await story(
    t,
    `${STORY}\n[[spawn]]\ncharacter = "tenant"\nname = "Cy"\n`,
  );
  await see("#facts", "sofa is soft");
  await press("Send spill");
  await see("#facts", "Nothing yet");
  await press("Send bell to Ada");
  await tab("Mind");
  await see("#mind", /Beliefs\s*dinner is at table/);
  const [[agent]] = await ask("find", { text: "Cy" });
  assert.ok((await ask("inspection", { agent })).notes.every(({ heading }) => heading !== "Beliefs"));
  await press("Send bell");
  await page.getByLabel("Find an agent").fill("Cy");
  await press("Cy");
  await see("aside", /Cy tenant.*Beliefs\s*dinner is at table/s);
});

const TALK = `${HOME}
[gatherings.talk]
waits_up_to = "never"
parts.speaker = { count = 99 }
stages.speech = { until = "reported" }
`;

test("a gathering says why it has not begun, and can be called off", async (t) => {
  const { see, press, page } = await story(t, TALK);
  await press("Start talk");
  await see("#gatherings", "for the part speaker");
  await press("Call off");
  await page.getByRole("button", { name: "Call off" }).waitFor({ state: "detached" });
});
