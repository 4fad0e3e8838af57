// Starts `conatus lab` on files of its own, and a browser on its page.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { chromium } from "playwright-core";

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"];
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

export const CONATUS = process.env.CONATUS ?? "conatus";

export const HOME = `# Ada eats, and Bob lets her.
name = "Home"

[needs.hunger]
fills_in = "never"   # until the slider moves
start = 0.1

[actions]
eat = { satisfies = { hunger = 0.5 }, lasts = "2m", uses = { food = 0.01 } }
sit = {}

[objects]
table = { offers = "eat", stock.food = 50 }
sofa = { offers = "sit", slots = 2 }

[characters.tenant]
idle = "sit"

[[place]]
object = "table"
at = [-6, 0, 0]

[[place]]
object = "sofa"
at = [6, 0, 0]

[[spawn]]
character = "tenant"
name = "Ada"
at = [6, 0, 0]

[[spawn]]
character = "player"
name = "Bob"
at = [0, 0, 0]

[characters.player]
mindless = true
`;

let browser;
after(() => browser?.close());

/** Runs the command until the test ends. `files` are written to a new folder, in which it starts. */
export async function serve(test, files, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), "lab-"));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  Object.entries(files).forEach(([name, text]) => write(name, text));
  const options = { cwd: folder, stdio: ["ignore", "pipe", "inherit"] };
  const command = spawn(CONATUS, ["lab", "--no-browser", ...Object.keys(files), ...flags], options);
  test.after(() => {
    command.kill();
    rmSync(folder, { recursive: true });
  });
  const ended = once(command, "exit").then(([status]) => [`it ended with ${status}`]);
  const [line] = await Promise.race([once(createInterface(command.stdout), "line"), ended]);
  const address = /http\S+/.exec(line)?.[0] ?? assert.fail(line);

  const ask = async (ask, details) => {
    const [headers, body] = [{ "Content-Type": "application/json" }, JSON.stringify({ ask, ...details })];
    const response = await fetch(`${address}ask`, { method: "POST", headers, body });
    return response.ok ? response.json() : Promise.reject(new Error(await response.text()));
  };
  return { address, folder, ask, write, read: (name) => readFileSync(join(folder, name), "utf8") };
}

/** As `serve`, with the page open. The test fails if the page throws, or asks for anything elsewhere. */
export async function open(test, files, ...flags) {
  const executablePath = process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim();
  browser ??= await chromium.launch({ executablePath, args: QUIET });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const faults = [];
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  const lab = await serve(test, files, ...flags);
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "request",
    (it) => /^data:/.test(it.url()) || it.url().startsWith(lab.address) || faults.push(it.url()),
  );
  await page.goto(lab.address);

  const see = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const tab = (name) => page.getByRole("tab", { name }).click();
  /** A fitted map has its middle at the middle of the area, and at most 60 pixels to the metre. */
  const clickMap = async (metresRight, metresDown = 0) => {
    const { width, height } = await page.locator("#map").boundingBox();
    const position = { x: width / 2 + 60 * metresRight, y: height / 2 + 60 * metresDown };
    await page.locator("#map").click({ position });
  };
  return { ...lab, page, see, press, tab, clickMap };
}

/** The bytes of a recording that `conatus run` makes of these files. */
export function record(test, files, ...flags) {
  const cwd = mkdtempSync(join(tmpdir(), "lab-"));
  test.after(() => rmSync(cwd, { recursive: true }));
  Object.entries(files).forEach(([name, text]) => writeFileSync(join(cwd, name), text));
  execFileSync(CONATUS, ["run", ...Object.keys(files), ...flags, "--record", "run.recording"], { cwd });
  return readFileSync(join(cwd, "run.recording"));
}

/** The first answer that `holds`. */
export async function until(ask, holds) {
  for (const began = Date.now(); Date.now() - began < PATIENCE_MS;) {
    const answer = await ask();
    if (holds(answer)) return answer;
    await new Promise((wake) => setTimeout(wake, 25));
  }
  assert.fail(`it never held: ${holds}`);
}

/** Leaves the world paused at this beat. */
export async function seek(ask, beat) {
  await ask("control", { to: "seek", beat });
  await until(
    () => ask("status"),
    (status) => !status.is_seeking,
  );
}

/** Plays quickly to beyond this beat, pauses, and gives the beat that was reached. */
export async function playPast(ask, beat, speed = 30) {
  await ask("control", { to: "speed", speed });
  await ask("control", { to: "play" });
  await until(
    () => ask("status"),
    (status) => status.beat > beat,
  );
  await ask("control", { to: "pause" });
  return (await ask("status")).beat;
}
