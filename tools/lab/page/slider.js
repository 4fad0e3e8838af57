// One number: a slider over its likely range, and a field for any value.

import { actOnLatest, ask } from "./ask.js";
import { make } from "./dom.js";
import { state } from "./state.js";

/** @import { Dial, Setting, Unit } from "./types.js" */

/** Bounds no further apart than this are the slider's ends. */
const NARROW = 10;
const STEPS = 200;
const DAY = 86400;

export class Slider {
  /**
   * @param {string} label
   * @param {string} fullName For screen readers, and for the tip.
   * @param {Omit<Dial, "path">} dial
   * @param {Setting} setting
   */
  constructor(label, fullName, dial, setting) {
    const disabled = state.status?.is_recording ?? true;
    this.dial = dial;
    this.range = make("input", { type: "range", ariaLabel: fullName, disabled });
    this.field = make("input", { type: "text", ariaLabel: `${fullName}, exactly`, disabled });
    this.element = make(
      "div",
      { className: "slider", title: fullName },
      make("span", {}, label),
      this.range,
      this.field,
    );
    this.isHeld = false;

    const set = actOnLatest((/** @type {string} */ value) => ask("edit", { to: "set", setting, value }));
    this.range.onpointerdown = () => (this.isHeld = true);
    this.range.onpointerup = this.range.onpointercancel = () => (this.isHeld = false);
    this.range.oninput = () => {
      this.field.value = inWords(this.range.valueAsNumber, dial.unit);
      set(this.range.value);
    };
    this.field.onchange = () => {
      set(this.field.value);
      this.field.blur();
    };
    this.stretchTo(dial.value);
  }

  /** @param {number | null} value */
  show(value) {
    if (this.isHeld || document.activeElement === this.field) return;
    if (value !== null && (value > Number(this.range.max) || value < Number(this.range.min)))
      this.stretchTo(value);
    this.range.value = value === null ? this.range.max : String(value);
    this.field.value = inWords(value, this.dial.unit);
  }

  /**
   * Most bounds are far too wide for a slider, which then reaches to four times the value.
   * @param {number | null} value
   */
  stretchTo(value) {
    const { low, high, unit } = this.dial;
    const isNarrow = high - low <= NARROW || unit === "time_of_day";
    const usual = value === null ? DAY : 4 * Math.abs(value) || (unit === "plain" ? 1 : 60);
    const reach = isNarrow ? Infinity : usual;
    const [least, most] = [Math.max(low, -reach), Math.min(high, reach)];
    const step = roundStep((most - least) / STEPS, unit);
    const [min, max] = [Math.ceil(least / step), Math.floor(most / step + 1e-9)].map((steps) =>
      (steps * step).toPrecision(12),
    );
    Object.assign(this.range, { min, max, step });
  }
}

/**
 * @param {number} rough
 * @param {Unit} unit
 */
function roundStep(rough, unit) {
  const decimal = Number(`1e${Math.floor(Math.log10(rough) + 0.5)}`);
  if (unit === "whole") return Math.max(decimal, 1);
  if (unit === "plain" || rough < 1) return decimal;
  return [3600, 900, 300, 60, 30, 10, 5].find((step) => step <= 2 * rough) ?? 1;
}

/**
 * As a scenario would have it.
 * @param {number | null} value
 * @param {Unit} unit
 */
export function inWords(value, unit) {
  if (value === null) return "never";
  const tidy = (/** @type {number} */ number) =>
    String(Number(Math.abs(number) < 1000 ? number.toPrecision(3) : number.toFixed()));
  const [hours, minutes] = [Math.floor(value / 3600), Math.floor(value / 60) % 60];
  if (unit === "plain" || unit === "whole") return tidy(value);
  if (unit === "time_of_day") return [hours, minutes].map((it) => String(it).padStart(2, "0")).join(":");
  const parts = [`${hours}h`, `${minutes}m`, `${tidy(value % 60)}s`];
  return parts.filter((part) => !/^0[hms]/.test(part)).join(" ") || "0s";
}
