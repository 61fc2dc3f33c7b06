// A number input drops the characters that it does not expect, so 50,00 becomes 5000, and it reads
// 1.000 as one. All of ours take whole numbers: read what was meant, or refuse it in view.

import { gettext } from "./i18n.js";

const THOUSANDS = (1e6).toLocaleString(document.documentElement.lang || "en")[1];
const GROUPED = new RegExp(`^-?[1-9]\\d{0,2}([${THOUSANDS}]\\d{3})+(?![${THOUSANDS}\\d])`);

/**
 * A number input shows scripts neither its text nor its caret, so this is what was typed into it.
 * @typedef {object} Typing
 * @property {string} before its value before the latest edit
 * @property {string} mark the latest point or comma
 * @property {boolean} endsInGroup the latest edit completed a group of thousands
 * @property {boolean} isRefused
 */

/** @type {WeakMap<HTMLInputElement, Typing>} */
const typings = new WeakMap();
/** @type {Map<HTMLInputElement, string>} each refused field, and its value when refused */
const refusals = new Map();
let isInserting = false;

/**
 * @param {InputEvent} event
 * @param {HTMLInputElement} field
 * @param {Typing} typing
 */
function beforeEdit(event, field, typing) {
  if (isInserting) return;
  typing.before = field.value;
  if (!event.data) return;
  const typed = event.data
    .replace(/\s/g, "")
    .replace(GROUPED, (number) => number.replaceAll(THOUSANDS, ""));
  // Browsers take a point for the decimal mark in every locale, and a comma only in some.
  const text = typed.replace(",", ".");
  const isSecondMark = text === "." && field.value.includes(".");
  if (isSecondMark || !/^[-+]?\d*\.?\d*$/.test(text)) {
    event.preventDefault();
    typing.isRefused = true;
    return judge(field, typing);
  }
  typing.mark = typed.match(/[.,]/)?.[0] ?? typing.mark;
  if (text === event.data) return;
  event.preventDefault();
  isInserting = true;
  // The only way to write at a number input's caret.
  if (text) document.execCommand("insertText", false, text);
  isInserting = false;
}

/**
 * @param {InputEvent} event
 * @param {HTMLInputElement} field
 * @param {Typing} typing
 */
function afterEdit(event, field, typing) {
  const { before, endsInGroup } = typing;
  const isTypingOn = event.data?.length === 1 && field.value === before + event.data;
  // 1.2345 had no group of thousands after all.
  if (endsInGroup && isTypingOn && /^\d$/.test(event.data ?? "")) {
    field.value = field.value.replace(/\d{4}$/, ".$&");
  }
  typing.endsInGroup = typing.mark === THOUSANDS && /^-?[1-9]\d*\.\d{3}$/.test(field.value);
  if (typing.endsInGroup) field.value = field.value.replace(".", "");
  // A refused character is not in the field, so its refusal lasts until the number is corrected.
  typing.isRefused &&= isTypingOn && before !== "";
  judge(field, typing);
}

/**
 * @param {HTMLInputElement} field
 * @param {Typing} typing
 */
function judge(field, typing) {
  // In Portuguese, 1,000 may be one or a thousand.
  const isUnclear = typing.isRefused || /\.\d{3}/.test(field.value);
  field.setCustomValidity(isUnclear ? gettext("Type a whole number, in digits only.") : "");
  refusals.delete(field);
  if (!isUnclear) return;
  refusals.set(field, field.value);
  field.reportValidity();
}

/** A script's new value fires no event, and an empty field leaves the user nothing to correct. */
function dropOldRefusals() {
  for (const [field, value] of refusals) {
    if (field.value === value && (value || field === document.activeElement)) continue;
    field.setCustomValidity("");
    refusals.delete(field);
    typings.delete(field);
  }
}

/**
 * @param {"beforeinput" | "input"} type
 * @param {typeof beforeEdit} handle runs before the field's own listeners read it
 */
function listen(type, handle) {
  /** @param {Event} event */
  function listener(event) {
    const field = event.target;
    if (!(field instanceof HTMLInputElement) || field.type !== "number") return;
    const untouched = { before: "", mark: THOUSANDS, endsInGroup: false, isRefused: false };
    const typing = typings.get(field) ?? untouched;
    typings.set(field, typing);
    handle(/** @type {InputEvent} */ (event), field, typing);
  }
  addEventListener(type, listener, { capture: true });
}

for (const type of ["click", "focusin", "keydown"]) {
  addEventListener(type, dropOldRefusals, { capture: true });
}
listen("beforeinput", beforeEdit);
listen("input", afterEdit);
