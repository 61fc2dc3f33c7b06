// The admin's map form: a table and a live preview over its one `deposits` field.

import "../tabuleiro/whole-numbers.js";
import { element, find } from "../tabuleiro/dom.js";
import { gettext } from "../tabuleiro/i18n.js";
import { DepositTable } from "./deposit-table.js";
import { clamp, Terrain } from "./terrain.js";
import { unpackRelief } from "./viewer/load.js";
import { outlineLayer } from "./viewer/overlays.js";
import { followPointer, panWithArrows } from "./viewer/pointer.js";
import { Viewer } from "./viewer/viewer.js";

/** @import { Deposit, Point } from "./terrain.js" */

const text = find("#id_deposits", HTMLTextAreaElement);
const editor = find("#deposit-editor");
const table = new DepositTable(editor);
const viewer = new Viewer(find("#map-viewer"));
const numbers = ["width", "height", "surface_metal"].map((name) =>
  find(`#id_${name}`, HTMLInputElement),
);
const source = element("details", {}, element("summary", {}, gettext("Edit as JSON")));
const ground = JSON.parse(find("#map-ground").textContent ?? "");
const relief = await unpackRelief(ground.relief);
/** @type {Terrain} */
let terrain;

/**
 * The preview skips a deposit that it cannot draw. The server reports it on saving.
 * @param {Deposit} deposit
 */
const isDrawable = ({ x, y, width, height, metal }) =>
  [x, y, width, height, metal].every((value) => Number.isInteger(value) && value >= 0);

function preview() {
  const [width, height, surface_metal] = numbers.map((input) =>
    clamp(Math.floor(input.valueAsNumber) || 0, 0, Number(input.max)),
  );
  const deposits = table.deposits.filter(isDrawable);
  const sides = { width: width || 1, height: height || 1 };
  terrain = new Terrain({ ...sides, surface_metal, deposits, starts: ground.starts }, relief);
  viewer.show(terrain);
}

/** @returns {Deposit[] | null} */
function parseText() {
  try {
    const rows = JSON.parse(text.value.trim() || "[]");
    return Array.isArray(rows) && rows.every((row) => row instanceof Object) ? rows : null;
  } catch {
    return null;
  }
}

function readText() {
  const deposits = parseText();
  // The table would overwrite a text that it cannot read.
  editor.hidden = !deposits;
  source.open ||= !deposits;
  table.deposits = deposits ?? [];
  table.selected = null;
  table.show();
  preview();
}

/** @param {Point} point */
function pick(point) {
  if (editor.hidden || !terrain.contains(point)) return;
  const index = table.deposits.findLastIndex(
    ({ x, y, width, height }) =>
      point.x >= x && point.y >= y && point.x < x + width && point.y < y + height,
  );
  if (index < 0) table.add(terrain.around(point, table.selected?.width || 3));
  else table.focus(index);
  // On a phone the table is above the preview, out of sight.
  document.activeElement?.closest("tr")?.scrollIntoView({ block: "nearest" });
}

text.replaceWith(source);
source.append(text);
editor.after(source);
text.addEventListener("input", readText);
for (const input of numbers) input.addEventListener("input", preview);
table.addEventListener("select", () => viewer.redraw());
table.addEventListener("edit", () => {
  text.value = JSON.stringify(table.deposits).replaceAll("},", "},\n");
  preview();
});
viewer.overlays.push(outlineLayer(() => table.selected));
panWithArrows(viewer);
followPointer(viewer, { click: pick, tap: pick });
readText();
