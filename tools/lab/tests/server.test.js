import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { test } from "node:test";
import { CONATUS, HOME, playPast, seek, serve } from "./lab.js";

const FILE = "home.conatus.toml";
const JSON_TYPE = { "Content-Type": "application/json" };

/** Always goes to the lab itself, whatever the headers say. */
async function statusOf(address, path, headers, body) {
  const call = request(address, { path, headers, method: body ? "POST" : "GET" }).end(body);
  const [response] = await once(call, "response");
  return response.resume().statusCode;
}

test("it listens on loopback alone", { skip: process.platform !== "linux" }, async (t) => {
  const { address } = await serve(t, { [FILE]: HOME });
  const port = Number(new URL(address).port).toString(16).toUpperCase().padStart(4, "0");
  const tables = readdirSync("/proc/net").filter((name) => /^tcp6?$/.test(name));
  const sockets = tables.flatMap((name) => readFileSync(`/proc/net/${name}`, "utf8").split("\n"));
  const listening = sockets
    .map((line) => line.trim().split(/\s+/))
    .filter((it) => it[3] === "0A" && it[1].endsWith(port));
  assert.deepEqual(
    listening.map((it) => it[1]),
    [`0100007F:${port}`],
  );
});

test("it refuses other hosts, other origins and forms", async (t) => {
  const { address } = await serve(t, { [FILE]: HOME });
  const { port, origin } = new URL(address);
  const asking = (headers) => statusOf(address, "/ask", headers, '{"ask":"status"}');
  assert.equal(await asking({ ...JSON_TYPE, Origin: origin }), 200);
  assert.equal(await statusOf(address, "/", { Host: `localhost:${port}` }), 200);
  for (const Host of [`other.example:${port}`, `localhost.example:${port}`, "localhost:1", "localhost"]) {
    assert.equal(await statusOf(address, "/", { Host }), 403, Host);
    assert.equal(await asking({ ...JSON_TYPE, Host, Origin: `http://${Host}` }), 403, Host);
  }
  for (const Origin of ["http://other.example", "null", "http://127.0.0.1:1", `${origin}.example`]) {
    assert.equal(await asking({ ...JSON_TYPE, Origin }), 403, Origin);
  }
  assert.equal(await asking({ "Content-Type": "text/plain" }), 403);
});

test("it serves no file but its page", async (t) => {
  const { address } = await serve(t, { [FILE]: HOME });
  for (const path of [`/${FILE}`, `/../${FILE}`, "/ask"])
    assert.equal(await statusOf(address, path, {}), 404);
});

test("it writes only the files that it was started on, and none that has errors", async (t) => {
  const { ask, folder, read, write } = await serve(t, {
    [FILE]: HOME,
    "hard.conatus.toml": "choice.whim = 0.5\n",
  });
  await ask("edit", { to: "set", setting: { path: "choice.whim" }, value: "0.25" });
  write(FILE, "[broken");
  await assert.rejects(ask("write_back"), /fix the errors/);
  write(FILE, `${HOME}# typed meanwhile\n`);
  assert.deepEqual(await ask("write_back", { file: "other.toml" }), ["hard.conatus.toml"]);
  assert.deepEqual(readdirSync(folder).sort(), ["hard.conatus.toml", FILE]);
  assert.deepEqual(
    [read(FILE), read("hard.conatus.toml")],
    [`${HOME}# typed meanwhile\n`, "choice.whim = 0.25\n"],
  );

  const example = await serve(t, {}, "--example", "apartment");
  await example.ask("edit", { to: "set", setting: { path: "choice.whim" }, value: "0.25" });
  await assert.rejects(example.ask("write_back"), /an example has no file/);
  assert.deepEqual(readdirSync(example.folder), []);
});

test("a bad request gets its reason, and the lab goes on", async (t) => {
  const { ask } = await serve(t, { [FILE]: HOME });
  const [[agent]] = await ask("find", { text: "Ada" });
  const view = { ...(await ask("extent", { area: 0 })), area: 7 };
  await assert.rejects(ask("dance"), /unknown variant `dance`/);
  await assert.rejects(ask("inspection", { agent: "0" }), /agent/);
  await assert.rejects(ask("control", { to: "speed", speed: -1 }), /a speed is from 0/);
  await assert.rejects(ask("edit", { to: "place_danger", kind: "fire", view, at: [0, 0] }), /area/);
  await assert.rejects(
    ask("edit", { to: "set", setting: { path: "needs.hunger.comfort" }, value: "2" }),
    /comfort/,
  );
  for (const size of [
    [0, 0],
    [65535, 65535],
  ]) {
    assert.match((await ask("curves", { agent, options: { size, samples: 0, hidden: [] } })).svg, /<svg/);
    assert.match((await ask("timeline", { agent, size })).svg, /<svg/);
  }
  assert.deepEqual((await ask("status")).changes, []);
});

test("the past is lived again as it was, edits and all, until it is edited", async (t) => {
  const { ask } = await serve(t, { [FILE]: HOME });
  const [[agent]] = await ask("find", { text: "Ada" });
  const runTo = (beat) => playPast(ask, beat);
  const edited = await runTo(700);
  await ask("edit", { to: "set", setting: { path: "needs.hunger.fills_in" }, value: "1m" });
  const end = await runTo(edited + 2000);
  const look = async () => [
    await ask("inspection", { agent }),
    await ask("timeline", { agent, size: [500, 200] }),
  ];
  const seen = await look();

  await seek(ask, 10);
  assert.equal((await look())[0].needs[0].level, 0.1);
  await runTo(end);
  await seek(ask, end);
  assert.deepEqual(await look(), seen);

  await seek(ask, 10);
  await ask("edit", { to: "set", setting: { path: "choice.whim" }, value: "0.1" });
  assert.equal((await ask("status")).newest_beat, 10);
  await runTo(end);
  assert.deepEqual(
    (await look())[1].lines.map((line) => line[1]),
    ["sit: sofa"],
  );
});

test("a port that is taken, or a file that is missing, is named", async (t) => {
  const { port } = new URL((await serve(t, { [FILE]: HOME })).address);
  const said = (...flags) => String(spawnSync(CONATUS, ["lab", "--no-browser", ...flags]).stderr);
  assert.match(said("--example", "dog", "--port", port), new RegExp(`cannot listen on port ${port}`));
  assert.match(said("missing.conatus.toml"), /cannot read missing.conatus.toml/);
});
