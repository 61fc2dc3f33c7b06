// Joins the ways of input, the tools and the sheet of options to the game.

import { find } from "../../tabuleiro/dom.js";
import { board } from "../screen.js";
import { isOn, listenToSettings, selectsMany } from "../settings.js";
import { listenToHoverTable } from "./hover-table.js";
import { Keypad } from "./keypad.js";
import { listenToKeys } from "./keys.js";
import { listenToSelecting } from "./selecting.js";

/**
 * @param {import("../writing.js").Writer} writer
 * @param {() => void} redraw
 * @param {Record<string, () => void>} shortcuts the page's own keys
 */
export function listenToInput(writer, redraw, shortcuts) {
  const keypad = new Keypad(board, writer.write);
  listenToSelecting(board, keypad);
  listenToHoverTable(board, keypad, writer.write);
  listenToKeys(find("#game"), board, keypad, writer.write, {
    ...shortcuts,
    escape: () => {
      keypad.choose(null);
      shortcuts.escape();
    },
    n: () => keypad.toggleNotes(),
    "ctrl+z": () => writer.travel("undo"),
    "ctrl+shift+z": () => writer.travel("redo"),
    "ctrl+y": () => writer.travel("redo"),
  });
  find("#undo").addEventListener("click", () => writer.travel("undo"));
  find("#redo").addEventListener("click", () => writer.travel("redo"));
  find("#rewind").addEventListener("click", () => writer.rewind());

  const sheet = find("#options", HTMLDialogElement);
  find("#open-options").addEventListener("click", () => sheet.showModal());
  // Its content fills it, so only a click on the backdrop has the sheet itself for a target.
  sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
  listenToSettings(() => {
    keypad.followSettings();
    if (!selectsMany()) board.select(board.selected);
    board.root.ariaMultiSelectable = String(selectsMany());
    board.root.classList.toggle("centred-notes", !isOn("notesGrid"));
    redraw();
  });
}
