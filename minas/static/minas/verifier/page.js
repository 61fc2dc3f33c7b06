// The verifier: the round named in the address, or pasted seeds.

import { ApiError, get } from "../../tabuleiro/api.js";
import { element, find, textButton } from "../../tabuleiro/dom.js";
import { gettext } from "../../tabuleiro/i18n.js";
import { examine } from "./checks.js";
import { fillForm, form, readForm } from "./form.js";
import { verdictNotice, working } from "./report.js";
import { recallStart } from "./witness.js";

/** @import { Finding } from "./checks.js" */
/** @import { Round } from "../types.js" */

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const NOT_FOUND = gettext(
  "No such round among yours. Sign in as its player, or paste its seeds below.",
);

const verdict = find("#verdict");

/** @param {Finding} finding */
function show(finding) {
  verdict.replaceChildren(verdictNotice(finding.verdict));
  find("#working").replaceChildren(...working(finding));
}

/** @param {(Node | string)[]} words */
function say(...words) {
  verdict.replaceChildren(element("p", { class: "notice row spread" }, ...words));
}

/** @param {string} id */
async function openRound(id) {
  if (!UUID.test(id)) return say(NOT_FOUND);
  say(gettext("Fetching the round…"));
  /** @type {Round} */
  let round;
  try {
    round = await get(`minas/rounds/${id}/`);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 404) return say(NOT_FOUND);
    const retry = textButton(gettext("Try again"), () => openRound(id));
    return say(error.message, retry);
  }
  const { server_seed, client_seed, mines, commitment, layout } = round;
  if (server_seed === null || layout === null) {
    return say(gettext("This round is still being played. Its seed stays secret until it ends."));
  }
  const seeds = { serverSeed: server_seed, clientSeed: client_seed, mines };
  const claims = { commitment, layout, picks: round, memory: recallStart(id) };
  fillForm(seeds, claims);
  show(examine(seeds, claims));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const pasted = readForm();
  if (!pasted) {
    for (const stale of [verdict, find("#working")]) stale.replaceChildren();
    form.querySelector(":focus")?.scrollIntoView({ block: "center" });
    return;
  }
  show(examine(...pasted));
  verdict.focus();
});

const roundId = new URLSearchParams(location.search).get("round");
if (roundId) openRound(roundId.trim().toLowerCase());
