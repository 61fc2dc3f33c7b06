// The fields beside the map. A valid value is applied as it is typed. An invalid one restores the
// value from before the typing, or "300" would leave the "30" that was typed on the way.

import { find } from "../../tabuleiro/dom.js";
import { formatNumber } from "../../tabuleiro/format.js";
import { gettext, ngettext } from "../../tabuleiro/i18n.js";
import { DEPOSIT_FIELDS } from "../terrain.js";

/** @import { Draft } from "./draft.js" */

const input = (/** @type {string} */ id) => find(`#${id}`, HTMLInputElement);

/** @param {Draft} draft */
export function bindFields(draft) {
  /**
   * @param {HTMLInputElement} field
   * @param {() => string | number | undefined} read
   * @param {() => void} write
   */
  function bind(field, read, write) {
    let isTyping = false;
    /** @type {(() => void) | null} */
    let takeBack = null;
    function show() {
      takeBack = null;
      field.value = String(read() ?? "");
      field.ariaInvalid = null;
    }
    field.addEventListener("input", () => {
      const isValid = field.validity.valid;
      isTyping = true;
      takeBack ??= draft.checkpoint();
      takeBack();
      if (isValid) write();
      isTyping = false;
      field.ariaInvalid = isValid ? null : "true";
      error.textContent = isValid ? "" : ruleOf(field);
    });
    field.addEventListener("blur", () => {
      if (field.ariaInvalid) {
        const kept = gettext("It stays as it was: %(value)s.", { value: read() ?? "" });
        error.textContent = `${ruleOf(field)} ${kept}`;
      }
      show();
    });
    draft.addEventListener("change", () => isTyping || show());
  }

  const error = find("#field-error");
  draft.addEventListener("change", () => error.replaceChildren());
  const [name, surface] = [input("map-name"), input("map-surface-metal")];
  bind(
    name,
    () => draft.version.name,
    () => draft.edit({ name: name.value.trim() }),
  );
  bind(
    surface,
    () => draft.version.surface_metal,
    () => draft.edit({ surface_metal: surface.valueAsNumber }),
  );
  for (const key of DEPOSIT_FIELDS) {
    const field = input(`deposit-${key}`);
    bind(
      field,
      () => draft.selected?.[key],
      () => draft.selected && draft.replace({ ...draft.selected, [key]: field.valueAsNumber }),
    );
  }
  for (const key of /** @type {const} */ (["x", "y"])) {
    const field = input(`start-${key}`);
    bind(
      field,
      () => draft.start?.[key],
      () => draft.box && draft.replace({ ...draft.box, [key]: field.valueAsNumber }),
    );
  }
  const number = input("start-number");
  bind(
    number,
    () => draft.start?.number,
    () => draft.renumber(number.valueAsNumber),
  );
  draft.addEventListener("change", () => showSelection(draft));
}

/** @param {HTMLInputElement} field */
function ruleOf({ type, min, max, labels }) {
  if (type !== "number") return gettext("The map needs a name.");
  const values = { field: labels?.[0].textContent ?? "", min, max };
  return gettext("%(field)s: use a whole number from %(min)s to %(max)s.", values);
}

/** @param {Draft} draft */
function titleOf({ selected, start, index, version: { deposits, starts } }) {
  if (start) return gettext("Start %(number)s", start);
  const place = { number: formatNumber(index + 1), count: formatNumber(deposits.length) };
  if (selected) return gettext("Deposit %(number)s of %(count)s", place);
  const counts = [ngettext("%(count)s deposit", "%(count)s deposits", deposits.length)];
  if (starts.length) counts.push(ngettext("%(count)s start", "%(count)s starts", starts.length));
  return counts.join(", ");
}

function hint() {
  if (find("#add").ariaPressed === "true") {
    return gettext("Each click or tap on the map adds a deposit. Press the button again to stop.");
  }
  return find("#add-start").ariaPressed === "true"
    ? gettext("Each click or tap on the map adds a start. Press the button again to stop.")
    : gettext("Pick a deposit or a start on the map to change it, or add one with a + button.");
}

/** @param {Draft} draft */
function showSelection(draft) {
  const { selected, start, box, version, size, past, future } = draft;
  const count = version.deposits.length + version.starts.length;
  find("#deposit-title").textContent = titleOf(draft);
  find("#deposit-fields").hidden = !selected;
  find("#start-fields").hidden = !start;
  find("#deposit-hint").hidden = Boolean(box);
  find("#deposit-hint").textContent = hint();
  find("#remove").ariaLabel = start ? gettext("Remove start") : gettext("Remove deposit");
  find("#symmetry [value=quarters]", HTMLOptionElement).disabled = size.width !== size.height;
  const enabled = { undo: past.length, redo: future.length, previous: count, next: count };
  for (const [id, isEnabled] of Object.entries({ ...enabled, remove: box })) {
    find(`#${id}`).ariaDisabled = String(!isEnabled);
  }
  input("start-x").max = String(size.width - 1);
  input("start-y").max = String(size.height - 1);
  if (!selected) return;
  input("deposit-x").max = String(size.width - selected.width);
  input("deposit-y").max = String(size.height - selected.height);
  input("deposit-width").max = String(size.width - selected.x);
  input("deposit-height").max = String(size.height - selected.y);
}
