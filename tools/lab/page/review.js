// The scenario's expectations and the oddities found, each leading to its agent and moment.

import { fill, make, the } from "./dom.js";
import { visit } from "./visit.js";

/** @import { Expectation, Lead, Oddities, Review } from "./types.js" */

const VERDICTS = { unmeasured: "not measured", low: "too low", met: "met", high: "too high" };

/** @param {Review} review */
export function showReview({
  expectations,
  watched,
  changed_at: changedAt,
  oddities,
  groups_left_out: more,
}) {
  const { measured, is_under_a_day: isShort, rows } = expectations;
  the("p", "measured").textContent =
    rows.length === 0
      ? "The scenario has no [[expect]]."
      : `Over ${measured}.${isShort ? " That is less than a day, so they may yet change much." : ""}`;
  fill(the("ol", "expectations"), rows, () => rows.map(expectationRow));

  the("p", "watched").textContent = [
    `${oddities.length === 0 ? "None from" : "From"} ${watched[0]} to ${watched[1]}.`,
    changedAt === null
      ? ""
      : `The past was changed at ${changedAt}; any that went on then must be found again.`,
    more === 0 ? "" : `${more} more, of the least grave kinds, are left out.`,
  ].join(" ");
  fill(the("ol", "oddities"), oddities, () => oddities.map(oddityRow));
}

/** @param {Expectation} expectation */
function expectationRow({ text, verdict, wanted, found, is_most: isMost, lead }) {
  const finding = found === null ? "nobody that it speaks of has lived in its hours yet" : `found ${found}`;
  return make(
    "li",
    {},
    make("p", {}, make("b", { className: verdict }, VERDICTS[verdict]), " ", text),
    make("p", { className: "faint" }, `Wanted ${wanted}; ${finding}.`),
    ...(lead === null ? [] : [link(lead, isMost ? "Most: " : "Least: ")]),
  );
}

/** @param {Oddities} oddities */
function oddityRow({ kind, text, lead, others, others_left_out: more, is_undercount: isUndercount }) {
  const rest = `and ${isUndercount ? "at least " : ""}${more.toLocaleString("en")} more`;
  return make(
    "li",
    {},
    make("p", {}, make("b", {}, kind), " ", text),
    link(lead),
    ...(others.length === 0 ? [] : [make("small", {}, "Likewise"), ...others.map((it) => link(it))]),
    ...(more === 0 ? [] : [make("small", {}, rest)]),
  );
}

/** @param {Lead} lead */
function link({ agent, time, label }, prefix = "") {
  return make("button", { onclick: () => visit(agent, time) }, prefix, label);
}
