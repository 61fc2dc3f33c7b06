// The steps as a list, and the buttons that change it.

import { element, find, icon } from "../../tabuleiro/dom.js";
import { formatDuration, formatNumber } from "../../tabuleiro/format.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { formatMetal } from "../amounts.js";
import { isSolar, nameOf, numbersOf, SOLAR } from "./steps.js";

/** @import { Session } from "./session.js" */
/** @import { Played } from "./steps.js" */

/** @param {Session} session */
export function bindList(session) {
  const list = find("#steps");
  const [dialog, spots] = [
    find("#spot-dialog", HTMLDialogElement),
    find("#free-spots", HTMLSelectElement),
  ];

  function offerSpots() {
    spots.replaceChildren(
      ...session.freeSpots.map(
        (spot) => new Option(`${nameOf(spot)}: +${formatMetal(spot.income)}`),
      ),
    );
    dialog.showModal();
  }

  /** @type {Record<string, [isPossible: () => boolean, run: () => void]>} */
  const tools = {
    earlier: [() => session.selected > 0, () => session.move(-1)],
    later: [
      () => session.selected >= 0 && session.selected < session.steps.length - 1,
      () => session.move(1),
    ],
    remove: [() => session.selected >= 0, () => session.remove()],
    "add-solar": [() => true, () => session.add(SOLAR)],
    "add-spot": [() => session.freeSpots.length > 0, offerSpots],
    reset: [() => session.differs, () => session.reset()],
  };
  for (const [id, [isPossible, run]] of Object.entries(tools)) {
    find(`#${id}`).addEventListener("click", () => isPossible() && run());
  }
  find("#spot-add").addEventListener("click", () => {
    const spot = session.freeSpots[spots.selectedIndex];
    if (spot) session.add(spot);
  });

  session.addEventListener("change", () => {
    const { steps, selected, faults } = session;
    const focused = [...list.querySelectorAll("button")].indexOf(
      /** @type {HTMLButtonElement} */ (document.activeElement),
    );
    list.replaceChildren(...numbersOf(steps).map((number, index) => row(session, index, number)));
    list.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
    const marked = list.children[[...faults.keys(), selected][0]];
    marked?.scrollIntoView({ block: "nearest" });
    find("#steps-error").textContent = faults.get(-1) ?? "";
    find("#steps-error").hidden = !faults.has(-1);
    find("#tools").hidden = !session.best && !session.edited;
    // Not `disabled`, which would drop the focus of a button that was just pressed.
    for (const [id, [isPossible]] of Object.entries(tools)) {
      find(`#${id}`).setAttribute("aria-disabled", String(!isPossible()));
    }
  });
}

/** @type {(session: Session, index: number, number: number | null) => HTMLElement} */
function row(session, index, number) {
  const [step, played] = [session.steps[index], session.shown?.steps[index]];
  const [fault, isSelected] = [session.faults.get(index), index === session.selected];
  const gain = played ? `+${formatNumber(played.income, 1)}` : "";
  const button = element(
    "button",
    {
      type: "button",
      "aria-pressed": String(isSelected),
      "aria-describedby": fault ? `fault-${index}` : null,
    },
    element("span", { class: "step-number" }, number ? String(number) : icon("bolt")),
    element(
      "span",
      { class: "step-name" },
      nameOf(step),
      " ",
      element("small", {}, played ? delays(played) : ""),
    ),
    element("span", { class: "step-gain" }, isSolar(step) ? gettext("solar") : gain),
    element("span", { class: "step-time" }, timeOf(played)),
  );
  button.addEventListener("click", () => session.select(isSelected ? -1 : index));
  const item = element("li", {}, button);
  item.classList.toggle("is-solar", isSolar(step));
  item.classList.toggle("is-late", played?.finished_at === null);
  if (fault)
    item.append(element("p", { class: "error-text", id: `fault-${index}`, role: "alert" }, fault));
  return item;
}

/** @param {Played} [played] */
function timeOf(played) {
  if (!played) return "…";
  return played.finished_at === null ? gettext("late") : formatDuration(played.finished_at);
}

/** @param {Played} played */
function delays({ walk_seconds: walk, wait_seconds: wait }) {
  const walks = walk ? gettext("walks %(seconds)s s", { seconds: walk }) : "";
  const waits = wait ? gettext("waits %(seconds)s s", { seconds: wait }) : "";
  return [walks, waits].filter(Boolean).join(", ");
}
