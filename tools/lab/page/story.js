// The world's facts and gatherings, and the designer's ways to move a story on.

import { act, ask } from "./ask.js";
import { fill, make, the } from "./dom.js";
import { showSenders } from "./sender.js";
import { changed, state } from "./state.js";

/** @import { Story, StoryEdit, Thing } from "./types.js" */

const [fact, filter, teller] = [the("input", "fact"), the("input", "fact-filter"), the("select", "teller")];

filter.oninput = changed;

export async function showStory() {
  const [{ agent }, who] = [state, state.inspection?.name ?? ""];
  const story = await ask("story", { agent, filter: filter.value });
  const { sentences, events, facts, facts_left_out: leftOut, goal } = story;
  await showSenders(teller, agent, "you (never doubted)");

  the("div", "telling").hidden = sentences.length === 0;
  the("p", "no-sentences").hidden = sentences.length > 0;
  fill(the("datalist", "sentences"), sentences, () => sentences.map((value) => make("option", { value })));
  fill(the("div", "fact-uses"), [agent, who], () => [
    ...(agent === null ? [] : usesFor(agent, who)),
    button("Make it true", () => ({ how: "declare", fact: fact.value })),
  ]);
  fill(the("ol", "goal"), [agent, who, goal], () => {
    if (agent === null || goal === null) return [];
    const giveUp = button("Give up", () => ({ how: "goal", agent, fact: null }));
    return [entry(`${who}'s goal: ${goal}`, giveUp)];
  });
  fill(the("ol", "facts"), [facts, leftOut, filter.value], () => factRows(story));
  fill(the("ol", "events"), [events, agent, who], () =>
    events.length > 0
      ? events.map((event) => eventRow(event, agent, who))
      : [remark("The scenario has no [events].")],
  );
  fill(the("ol", "gatherings"), [story.gathering_kinds, story.gatherings], () => gatheringRows(story));
}

/** @param {Story} story */
function gatheringRows({ gathering_kinds: kinds, gatherings }) {
  if (kinds.length === 0) return [remark("The scenario has no [gatherings].")];
  const starts = kinds.map((kind) =>
    entry(
      kind,
      button("Start", () => ({ how: "start", kind }), `Start ${kind}`),
    ),
  );
  const started = gatherings.map(({ id: gathering, words, is_under_way: isUnderWay }) => {
    const finish = button("Finish the stage", () => ({ how: "finish_stage", gathering }));
    const callOff = button("Call off", () => ({ how: "call_off", gathering }));
    return isUnderWay ? entry(words, finish, callOff) : entry(words, callOff);
  });
  return [...starts, ...started];
}

/**
 * @param {Thing} agent
 * @param {string} who
 */
function usesFor(agent, who) {
  /** @type {(holds: boolean) => StoryEdit} */
  const telling = (holds) => ({ how: "tell", agent, by: teller.value || null, fact: fact.value, holds });
  return [
    button(`Tell ${who}`, () => telling(true)),
    button(`Tell ${who} it is false`, () => telling(false)),
    button(`Make it ${who}'s goal`, () => ({ how: "goal", agent, fact: fact.value })),
  ];
}

/** @param {Story} story */
function factRows({ facts, facts_left_out: leftOut }) {
  if (facts.length === 0) return [remark(filter.value === "" ? "Nothing yet." : "No fact fits the filter.")];
  const rows = facts.map((words) =>
    entry(
      words,
      button("Retract", () => ({ how: "retract", fact: words }), `Retract ${words}`),
    ),
  );
  return leftOut > 0 ? [...rows, remark(`And ${leftOut} more, which the filter finds.`)] : rows;
}

/**
 * @param {string} event
 * @param {Thing | null} agent
 * @param {string} who
 */
function eventRow(event, agent, who) {
  const send = button("Send", () => ({ how: "send", event, agent: null }), `Send ${event}`);
  const sendToOne = button(`To ${who}`, () => ({ how: "send", event, agent }), `Send ${event} to ${who}`);
  return agent === null ? entry(event, send) : entry(event, send, sendToOne);
}

/**
 * @param {string} label
 * @param {() => StoryEdit} edit
 * @param {string} [ariaLabel]
 */
function button(label, edit, ariaLabel = label) {
  const onclick = act(() => ask("edit", { to: "story", ...edit() }));
  return make("button", { ariaLabel, onclick, disabled: state.status?.is_recording ?? true }, label);
}

/**
 * @param {string} words
 * @param {HTMLElement[]} buttons
 */
function entry(words, ...buttons) {
  return make("li", {}, make("span", {}, words), ...buttons);
}

/** @param {string} words */
function remark(words) {
  return make("li", { className: "faint" }, words);
}
