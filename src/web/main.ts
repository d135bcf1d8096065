import { link, recall, remember } from "./address-bar.js";
import { restoreCalculator, startCalculator } from "./calculator.js";
import { byId, fill, reporting } from "./dom.js";
import { restoreFights, startFights } from "./fights.js";
import { LAYOUT } from "./layout.js";
import type { State } from "./link.js";

const VIEWS = ["odds", "fights"];

function showView(shown: string): void {
  for (const view of VIEWS) {
    byId(view).hidden = view !== shown;
    byId(`show-${view}`).ariaPressed = String(view === shown);
  }
}

async function restore(state: State): Promise<void> {
  showView(state.view === "fights" ? "fights" : "odds");
  await Promise.all([restoreCalculator(state), restoreFights(state)]);
}

async function copyLink(): Promise<void> {
  if (!navigator.clipboard)
    throw new Error("This browser keeps its clipboard from the page. Copy the address instead.");
  await navigator.clipboard.writeText(link());
  byId("copy-link").textContent = "Copied";
  setTimeout(() => byId("copy-link").replaceChildren("Copy link"), 2_000);
}

fill("page", LAYOUT);
startCalculator();
startFights();
for (const view of VIEWS) {
  byId(`show-${view}`).onclick = () => {
    showView(view);
    remember({ view });
  };
}
byId("copy-link").onclick = () => reporting("link-problem", copyLink);
const openLink = (): Promise<void> => reporting("link-problem", () => restore(recall()));
addEventListener("hashchange", openLink);
void openLink();
