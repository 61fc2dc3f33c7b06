// The trainer's page: one exercise after another.

import { post, randomHex } from "../../tabuleiro/api.js";
import { find, pageData } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { announce, explain, toast } from "../../tabuleiro/notices.js";
import { followSignIn } from "../../tabuleiro/page-account.js";
import { ignoreStrayTaps } from "../double-tap.js";
import { placeOf } from "../game.js";
import { HintView } from "../teaching/hint-view.js";
import { ExerciseGrid } from "./grid.js";

/** @typedef {import("../teaching/drawing.js").Mark} Mark */

/** @type {{ topic: string, lessons: Record<string, { name: string, english: string, idea: string }> }} */
const { topic, lessons } = pageData("setup");
const page = find("#exercise");
const verdict = find("#verdict");
const grid = new ExerciseGrid(find("#grid"));
const view = new HintView(find("#frame"), find("#words"));
const tally = { correct: 0, answered: 0 };
let isAnswering = false;
let dismissReminder = () => {};

/**
 * One request at a time. A retry keeps the key, since the first try may have arrived.
 * @param {string} route
 * @param {object} body
 * @param {(answer: any) => void} then
 */
async function send(route, body, then, key = randomHex()) {
  if (page.ariaBusy) return;
  page.ariaBusy = "true";
  const about = grid.exercise;
  const wasAnswering = isAnswering;
  const isStillWanted = () => about === grid.exercise && wasAnswering === isAnswering;
  try {
    then(await post(route, body, { key }));
  } catch (error) {
    explain(error, () => isStillWanted() && send(route, body, then, key));
    // The exercise is gone, or there is none yet: leave a way on.
    if (!about || Object(error).status === 404) find("#moving-on").hidden = false;
  } finally {
    page.ariaBusy = null;
  }
}

function next() {
  send("sudoku/exercises/", { technique: topic }, pose);
}

/** @param {import("./grid.js").Exercise} exercise */
function pose(exercise) {
  const { name, english, idea } = lessons[exercise.technique];
  find("#technique").textContent = name;
  find("#english").textContent = english && `(${english})`;
  find("#idea").textContent = idea;
  find("#example", HTMLAnchorElement).search = `?show=${exercise.technique}`;
  find("#task").textContent =
    exercise.asks_for === "placement"
      ? gettext("Place a digit that this technique finds.")
      : gettext("Strike out a candidate that it removes.");
  view.hide();
  setAnswering(true);
  grid.show(exercise);
  scrollTo(0, 0);
  announce(name);
}

function check() {
  if (!grid.marks.length) {
    dismissReminder = toast(gettext("First choose a cell, and then a digit."), { isError: true });
  } else if (grid.exercise?.asks_for === "placement") {
    answer({ placement: grid.marks[0] });
  } else {
    answer({ removals: [...grid.marks] });
  }
}

/** @param {{ placement?: Mark, removals?: Mark[] }} body */
function answer(body) {
  send(`sudoku/exercises/${grid.exercise?.id}/answer/`, body, ({ correct, step, unproven }) => {
    tally.answered += 1;
    tally.correct += Number(correct);
    find("#tally").textContent = gettext("Right: %(correct)s of %(answered)s", tally);
    verdict.textContent = correct ? gettext("That’s right!") : missed(unproven);
    verdict.classList.toggle("right", correct);
    verdict.classList.toggle("warning", !correct && unproven.length > 0);
    dismissReminder();
    setAnswering(false);
    view.show({ steps: [step] });
    view.bringIntoView();
    announce(verdict.textContent);
    find("#next").focus({ preventScroll: true });
  });
}

/** @param {Mark[]} unproven */
function missed(unproven) {
  if (!unproven.length) return gettext("Here is one answer.");
  const marks = unproven.map(({ cell, value }) =>
    gettext("%(digit)s in r%(row)sc%(column)s", { digit: value, ...placeOf(cell) }),
  );
  return grid.exercise?.asks_for === "placement"
    ? gettext("This technique does not give %(marks)s. See what it does give.", { marks: marks[0] })
    : gettext("This technique does not remove %(marks)s. See what it does remove.", {
        marks: marks.join(", "),
      });
}

/** @param {boolean} value */
function setAnswering(value) {
  isAnswering = value;
  find("#answering").hidden = !value;
  // The drawing covers the board.
  find("#grid").inert = !value;
  for (const part of ["#verdict", "#moving-on", "#words"]) find(part).hidden = value;
}

find("#check").addEventListener("click", check);
find("#give-up").addEventListener("click", () => answer({ removals: [] }));
find("#next").addEventListener("click", next);
for (const key of find("#keypad").querySelectorAll("button")) {
  key.addEventListener("click", () => grid.enter(Number(key.dataset.digit)));
}
page.addEventListener("keydown", (event) => {
  if (!isAnswering || event.altKey || event.ctrlKey || event.metaKey) return;
  const isOnBoard = event.target instanceof Node && find("#grid").contains(event.target);
  if (event.key === "Enter" && isOnBoard) check();
  else if (!grid.press(event)) return;
  event.preventDefault();
});
// A held Enter would run through answer after answer.
find("#next").addEventListener(
  "keydown",
  (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
);

followSignIn();
ignoreStrayTaps();
next();
