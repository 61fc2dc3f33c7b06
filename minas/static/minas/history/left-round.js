// This page was made before the tab's round had ended. End it, and show the figures with it.

import { ApiError, post } from "../../tabuleiro/api.js";
import { pageData } from "../../tabuleiro/dom.js";
import { explain } from "../../tabuleiro/notices.js";
import { roundLeftBehind } from "../forfeit.js";

const id = pageData("active-round");

if (id === roundLeftBehind()) {
  post(`minas/rounds/${id}/abandon/`).then(
    () => location.reload(),
    (error) =>
      error instanceof ApiError && error.code === "round_over" ? location.reload() : explain(error),
  );
}
