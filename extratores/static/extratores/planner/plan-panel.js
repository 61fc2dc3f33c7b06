// The choice of plan, its totals and the list of its extractors.

import { element, find, icon } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { confirmAct } from "../../tabuleiro/notices.js";
import { formatMetal } from "../amounts.js";
import { placementButton, showTotals } from "../viewer/plan.js";
import { onSingleClick } from "./clicks.js";

/** @import { Aim } from "./aim.js" */
/** @import { Placement } from "../viewer/plan.js" */
/** @import { Planner } from "./planner.js" */

/** @type {(planner: Planner, aim: Aim) => void} */
export function bindPlanPanel(planner, aim) {
  const choice = find("#plan-choice", HTMLSelectElement);
  const controller = find("#controller", HTMLSelectElement);
  const undo = find("#undo");
  const deletion = find("#plan-delete");

  choice.addEventListener("change", () => planner.openPlan(choice.value));
  controller.addEventListener("change", () => planner.editPlan({ controller: controller.value }));
  undo.addEventListener("click", () => planner.canUndo && planner.undo());
  onSingleClick(find("#plan-new"), () => planner.startPlan());
  deletion.addEventListener("click", async () => {
    if (!planner.plan) return;
    const { name } = planner.plan;
    const question = gettext("Delete “%(name)s” and its extractors?", { name });
    if (await confirmAct(question, gettext("Delete plan"))) planner.deletePlan();
  });
  bindRenaming(planner);

  planner.addEventListener("change", () => {
    const { plan, plans, placements } = planner;
    const listed = plans.all.length ? plans.all : [{ id: "", name: plans.nextName }];
    choice.replaceChildren(...listed.map(({ id, name }) => new Option(name, id)));
    choice.value = plan?.id ?? "";
    controller.value = plan?.controller ?? "human";
    // Not `disabled`, which would drop the keyboard's focus.
    undo.ariaDisabled = String(!planner.canUndo);
    deletion.ariaDisabled = String(!plan);
    showTotals(plan);
    find("#plan-empty").hidden = placements.length > 0;
    find("#plan-stale").hidden = placements.every((one) => planner.changedIncome(one) === null);
    listPlacements(planner, aim);
  });
}

/** @param {Planner} planner */
function bindRenaming(planner) {
  const dialog = find("#rename-dialog", HTMLDialogElement);
  const name = find("#plan-name", HTMLInputElement);
  find("#plan-rename").addEventListener("click", () => {
    name.value = planner.plan?.name ?? planner.plans.nextName;
    dialog.returnValue = "";
    dialog.showModal();
    name.select();
  });
  dialog.addEventListener("close", () => {
    if (dialog.returnValue === "save") planner.editPlan({ name: name.value });
  });
}

/** @type {(planner: Planner, aim: Aim) => void} */
function listPlacements(planner, aim) {
  const list = find("#placements");
  const focused = [...list.children].findIndex((row) => row.contains(document.activeElement));
  list.replaceChildren(...planner.placements.map((one) => placementRow(planner, aim, one)));
  if (focused < 0) return;
  const row = list.children[focused] ?? list.lastElementChild;
  (row?.querySelector("button") ?? find("#map-surface")).focus();
}

/** @type {(planner: Planner, aim: Aim, placement: Placement) => HTMLElement} */
function placementRow(planner, aim, placement) {
  const { x, y, size } = placement;
  const show = placementButton(placement, planner.types[placement.type], planner.factor, () =>
    aim.goTo({ x: x + size / 2, y: y + size / 2 }),
  );
  const label = gettext("Remove the extractor at %(x)s, %(y)s", { x, y });
  const look = { class: "button quiet", "aria-label": label };
  const remove = button(look, () => planner.remove(placement), icon("close"));
  const row = element("li", {}, show, remove);
  const today = planner.changedIncome(placement);
  if (today !== null) {
    const offer = gettext("Place again for %(income)s", {
      income: formatMetal(today, planner.factor),
    });
    const again = () => planner.placeAgain(placement);
    row.append(button({ class: "button small again" }, again, icon("warning"), offer));
  }
  return row;
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => void} act
 * @param {(Node | string)[]} children
 */
function button(attributes, act, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  onSingleClick(made, act);
  return made;
}
