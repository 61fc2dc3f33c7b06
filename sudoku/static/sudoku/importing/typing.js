// An empty grid to type a printed puzzle into. It writes the form's text, which is what gets read.

import { element, find } from "../../tabuleiro/dom.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { confirmAct } from "../../tabuleiro/notices.js";
import { session as tabStorage } from "../../tabuleiro/storage.js";
import { BLANK, CELLS, placeOf, sees } from "../game.js";

const STORAGE_KEY = "sudoku.typed";
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };

const panel = find("#typing", HTMLDetailsElement);
const grid = find("#typed-grid");
const text = find("#puzzle", HTMLTextAreaElement);
const buttons = CELLS.map(() => element("button", { type: "button" }));
let digits = CELLS.map(() => BLANK);
let selected = 0;

export function listenToTyping() {
  grid.append(...buttons.map((button) => element("span", {}, button)));
  for (const [index, button] of buttons.entries()) {
    button.addEventListener("click", () => select(index));
  }
  grid.addEventListener("keydown", onKey);
  for (const key of find("#typing-pad").querySelectorAll("button")) {
    key.addEventListener("click", () => write(key.dataset.key ?? BLANK, selected + 1));
  }
  find("#read-typed").addEventListener("click", publish);
  find("#clear-typed").addEventListener("click", clear);
  text.addEventListener("input", () => show(text.value));

  // Copying a puzzle takes minutes, and a phone may reload the page meanwhile.
  const draft = tabStorage.get(STORAGE_KEY) ?? "";
  const isTyped = Boolean(draft) && [draft, ""].includes(text.value);
  const isAccepted = Boolean(document.querySelector(".import-found"));
  show(text.value || draft);
  panel.hidden = false;
  panel.open = isTyped && !isAccepted;
  if (isTyped && isAccepted) tabStorage.set(STORAGE_KEY, null);
}

/** @param {string} written only a bare grid shows: the server reads the other layouts */
function show(written) {
  const cells = written.replace(/\s/g, "").replaceAll(".", BLANK);
  if (/^\d{81}$/.test(cells)) digits = [...cells];
  draw();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^[1-9]$/.test(key)) write(key, selected + 1);
  else if (/^[0. ,-]$/.test(key)) write(BLANK, selected + 1);
  else if (key === "Delete") write(BLANK, selected);
  else if (key === "Enter") find("#read-typed").click();
  else if (key in STEPS) select(selected + STEPS[key]);
  else if (key === "Backspace") {
    if (digits[selected] === BLANK) select(selected - 1);
    write(BLANK, selected);
  } else return;
  event.preventDefault();
}

/**
 * @param {string} digit
 * @param {number} next the cell to go on to
 */
function write(digit, next) {
  digits[selected] = digit;
  publish();
  select(next);
}

/** @param {number} index */
function select(index) {
  if (index in buttons) selected = index;
  draw();
  buttons[selected].focus({ preventScroll: true });
}

async function clear() {
  if (!(await confirmAct(gettext("Erase every digit of the grid?"), gettext("Erase all")))) return;
  digits.fill(BLANK);
  publish();
  select(0);
}

function publish() {
  text.value = digits
    .join("")
    .replaceAll(BLANK, ".")
    .replace(/.{9}(?!$)/g, "$&\n");
  tabStorage.set(STORAGE_KEY, text.value);
  text.dispatchEvent(new Event("input"));
}

function draw() {
  const filled = CELLS.filter((cell) => digits[cell - 1] !== BLANK);
  const clashing = filled.filter((cell) =>
    filled.some((other) => digits[other - 1] === digits[cell - 1] && sees(cell, other)),
  );
  for (const [index, button] of buttons.entries()) {
    const digit = digits[index] === BLANK ? "" : digits[index];
    button.textContent = digit;
    const name = gettext("Row %(row)s, column %(column)s", placeOf(index + 1));
    button.ariaLabel = digit ? `${name}: ${digit}` : name;
    button.tabIndex = index === selected ? 0 : -1;
    button.classList.toggle("clash", clashing.includes(index + 1));
  }
  const count = ngettext("%(count)s given.", "%(count)s givens.", filled.length);
  const warning = clashing.length ? gettext("The underlined digits clash.") : "";
  find("#typed-count").textContent = `${count} ${warning}`.trim();
}
