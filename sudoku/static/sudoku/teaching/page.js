import { find, pageData } from "../../tabuleiro/dom.js";
import { HintView } from "./hint-view.js";

const view = new HintView(find(".lesson-board"), find(".lesson-panel"), { allCandidates: true });
view.show({ steps: pageData("steps") });

document.addEventListener("keydown", (event) => {
  if (view.steps.length < 2 || event.target instanceof HTMLInputElement) return;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  /** @type {Record<string, number>} */
  const targets = {
    ArrowLeft: view.index - 1,
    ArrowRight: view.index + 1,
    Home: 0,
    End: view.steps.length - 1,
  };
  if (!(event.key in targets)) return;
  event.preventDefault();
  view.go(targets[event.key]);
});
