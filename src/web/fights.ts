import { parse } from "yaml";
import { grouped } from "../common/format.js";
import { LIMITS } from "../common/limits.js";
import { parseWhole } from "../common/typed-values.js";
import { fightLog } from "../report/page/evidence.js";
import { html } from "../report/page/html.js";
import { renderReport, reportHtml } from "../report/report.js";
import type { Scenario } from "../scenario/scenario.js";
import { replay } from "../study/fights/replay.js";
import { resultsJson, VERSION } from "../study/results/document.js";
import type { ScenarioResults } from "../study/results/results.js";
import { runScenario } from "../study/run-scenario.js";
import { remarksText } from "../systems/savage/input/statblock/remarks.js";
import { namedCharacters } from "../systems/savage/input/statblock/scenario.js";
import { addCharacters, pastedInto, ROSTER, sidesIn } from "./add-characters.js";
import { remember } from "./address-bar.js";
import { byId, fill, reporting, save } from "./dom.js";
import { Editor } from "./editor.js";
import { EXAMPLE_TEXTS } from "./examples.js";
import type { State } from "./link.js";
import { WorkerPool } from "./worker-pool.js";

const FIRST_EXAMPLE = "knight-against-orcs.yaml";
/** Opening a link starts a run by itself only if the run has no more trials than this. */
const MOST_TRIALS_UNASKED = 2_000_000;

let editor: Editor;
let pool: WorkerPool | undefined;
let finished: { text: string; scenario: Scenario; results: ScenarioResults } | undefined;

const typedIn = (id: string): string => byId<HTMLInputElement>(id).value;

function say(status: string): void {
  byId("status").textContent = status;
}

function onEdit(scenario: string): void {
  const isCurrent = finished?.text === scenario;
  remember({ scenario, ran: isCurrent ? "1" : undefined });
  byId("stale").hidden = isCurrent;
  const chosen = typedIn("side");
  fill(
    "side",
    html`${sidesIn(scenario).map((side) => html`<option value="${side}"${side === chosen && html` selected`}>${side}</option>`)}`,
  );
}

async function play(own: WorkerPool, mostTrials: number): Promise<void> {
  const { text } = editor;
  const scenario = await own.threads[0].call("read", text);
  const results = await runScenario(scenario, own.runner, (done, total) => {
    if (own.isStopped) return;
    Object.assign(byId("progress"), { max: total, value: done });
    say(
      total > mostTrials
        ? `Press Run to play these ${grouped(total)} trials.`
        : `${grouped(done)} of ${grouped(total)} trials`,
    );
    if (total > mostTrials) own.stop();
  });
  const report = await reportHtml(results);
  if (own.isStopped) return;
  fill("report", report);
  fill("replayed", html``);
  finished = { text, scenario, results };
  byId("results").hidden = false;
  byId("replay-form").hidden = results.cells.length === 0;
  onEdit(editor.text);
  say("Done.");
}

async function run(mostTrials: number = LIMITS.trials): Promise<void> {
  pool?.stop();
  const own = new WorkerPool();
  pool = own;
  const showRunning = (isRunning: boolean): void => {
    byId("progress").hidden = byId<HTMLButtonElement>("cancel").disabled = !isRunning;
  };
  byId("progress").removeAttribute("value");
  showRunning(true);
  say("");
  await reporting("fight-problem", () => play(own, mostTrials));
  own.stop();
  if (pool === own) showRunning(false);
}

function showReplay(): void {
  fill("replayed", html``);
  if (!finished) return;
  const [trial, cell] = ["trial", "cell"].map((id) => parseWhole(typedIn(id), 0, LIMITS.trials));
  fill("replayed", fightLog(replay(finished.scenario, trial, cell), true));
  remember({ trial: String(trial), cell: String(cell) });
}

function add(characters: Map<string, object>): void {
  editor.text = addCharacters(
    editor.text,
    characters,
    typedIn("side"),
    parseWhole(typedIn("count"), 1, LIMITS.fighters),
  );
}

const onClick = (id: string, problem: string, step: () => unknown): void =>
  byId(id).addEventListener("click", (event) => {
    event.preventDefault();
    void reporting(problem, step);
  });

export function startFights(): void {
  editor = new Editor(onEdit);
  const examples = Object.entries(EXAMPLE_TEXTS).filter(([file]) => !file.includes("/"));
  fill(
    "example",
    html`${examples.map(([file, text]) => html`<option value="${file}"${file === FIRST_EXAMPLE && html` selected`}>${parse(text).name}</option>`)}`,
  );
  fill("roster", html`${[...ROSTER.keys()].map((name) => html`<option>${name}</option>`)}`);
  byId("paste").oninput = () => remember({ paste: typedIn("paste") || undefined });
  byId("run").onclick = () => run();
  byId("cancel").onclick = () => {
    pool?.stop();
    say("Cancelled.");
  };
  onClick("open-example", "fight-problem", () => {
    editor.text = EXAMPLE_TEXTS[typedIn("example")];
  });
  onClick("add-picked", "add-problem", () => add(new Map([...ROSTER].filter(([name]) => name === typedIn("roster")))));
  onClick("add-pasted", "add-problem", () => {
    byId("add-remarks").textContent = "";
    const roster = pastedInto(editor.text, typedIn("paste"));
    add(namedCharacters(roster.creatures));
    byId("add-remarks").textContent = remarksText(roster, false);
  });
  onClick("replay", "replay-problem", showReplay);
  onClick("save-scenario", "fight-problem", () => save("scenario.yaml", editor.text));
  onClick("save-results", "fight-problem", () => finished && save("results.json", resultsJson([finished.results])));
  onClick(
    "save-report",
    "fight-problem",
    async () => finished && save("report.html", await renderReport(finished.results, VERSION)),
  );
}

export async function restoreFights({ scenario, paste = "", ran, trial, cell = "0" }: State): Promise<void> {
  editor.text = scenario ?? EXAMPLE_TEXTS[FIRST_EXAMPLE];
  // `scenario` stays undefined for the first example, which keeps the link short.
  remember({ scenario, ran });
  for (const [id, value] of Object.entries({ paste, trial: trial ?? "0", cell }))
    byId<HTMLInputElement>(id).value = value;
  if (ran === undefined) return;
  await run(MOST_TRIALS_UNASKED);
  if (trial !== undefined) await reporting("replay-problem", showReplay);
}
