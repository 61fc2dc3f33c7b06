// The rules page: a board to try reveals on, and another to try layouts on.

import { find } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { cellButtons } from "../grid.js";
import { CELLS } from "./layouts.js";
import { Trial } from "./trial.js";
import { explainLayout } from "./why.js";

const mines = new Set([7, 8, 10]);
const buttons = cellButtons(find("#tester .cell-grid"), (cell) => {
  if (!mines.delete(cell)) mines.add(cell);
  showLayout();
});

function showLayout() {
  for (const cell of CELLS) buttons[cell - 1].ariaPressed = String(mines.has(cell));
  const layout = CELLS.filter((cell) => mines.has(cell));
  const isPlayable = layout.length >= 3 && layout.length <= 5;
  find("#tested").replaceChildren(
    isPlayable ? explainLayout(layout) : gettext("Mark 3, 4 or 5 cells as mines."),
  );
}

showLayout();
new Trial();
