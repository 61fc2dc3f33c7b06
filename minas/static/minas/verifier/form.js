// The pasted seeds. Hex is tidied; the client seed is never touched.

import { find } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { CELLS } from "../rules/layouts.js";

/** @import { Claims } from "./checks.js" */
/** @import { Seeds } from "./draw.js" */

const HEX = /^[0-9a-f]{64}$/;
// Unassigned characters pass, since the server may know a newer Unicode than the browser.
const CLIENT_SEED = /^(?:[^\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Z}]| ){1,64}$/u;

export const form = find("#seeds", HTMLFormElement);

/** @param {string} id */
const input = (id) => find(`#${id}`, HTMLInputElement);

/** @param {string} id */
const hexIn = (id) =>
  input(id)
    .value.replace(/[\s\p{Cf}]/gu, "")
    .toLowerCase();

/**
 * @param {string} id
 * @param {boolean} isValid
 * @param {string} problem
 */
function mark(id, isValid, problem) {
  input(id).ariaInvalid = String(!isValid);
  Object.assign(find(`#${id}-error`), { hidden: isValid, textContent: isValid ? "" : problem });
}

/** @returns {[Seeds, Claims] | null} null after pointing out what is wrong */
export function readForm() {
  const [serverSeed, commitment] = [hexIn("server-seed"), hexIn("commitment")];
  const clientSeed = input("client-seed").value;
  const layout = input("layout")
    .value.match(/[^\s,;()[\]]+/g)
    ?.map(Number);

  const notHex = gettext("This must be 64 characters, each 0 to 9 or a to f.");
  mark("server-seed", HEX.test(serverSeed), notHex);
  mark("commitment", !commitment || HEX.test(commitment), notHex);
  mark(
    "client-seed",
    CLIENT_SEED.test(clientSeed),
    gettext("This must be 1 to 64 printable characters."),
  );
  mark(
    "layout",
    (layout ?? []).every((cell) => CELLS.includes(cell)),
    gettext("List cells from 1 to 16, separated by commas."),
  );
  const wrong = form.querySelector("[aria-invalid=true]");
  if (wrong instanceof HTMLElement) {
    wrong.focus();
    return null;
  }
  const mines = Number(new FormData(form).get("mines"));
  return [
    { serverSeed, clientSeed, mines },
    { commitment: commitment || undefined, layout },
  ];
}

/**
 * @param {Seeds} seeds
 * @param {Claims} claims
 */
export function fillForm({ serverSeed, clientSeed, mines }, { commitment = "", layout = [] }) {
  input("server-seed").value = serverSeed;
  input("client-seed").value = clientSeed;
  input("commitment").value = commitment;
  input("layout").value = layout.join(", ");
  find(`[name=mines][value="${mines}"]`, HTMLInputElement).checked = true;
}
