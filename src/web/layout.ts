import { Html, html } from "../report/page/html.js";
import { VERSION } from "../study/results/document.js";

const STYLE = `
[hidden] { display: none !important; }
header { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem; margin-bottom: 1rem; }
header h1 { flex: 1; color: var(--ink); font-size: 1.4rem; }
input, select, textarea, .row button, header button { box-sizing: border-box; max-width: 100%; min-height: 2.2rem; padding: 0.3rem 0.6rem; border: 1px solid var(--faint); border-radius: 4px; background: var(--paper); color: inherit; font: inherit; }
.row button, header button { background: var(--panel); cursor: pointer; }
button:disabled { opacity: 0.5; cursor: default; }
header [aria-pressed="true"], #run { border-color: #0072b2; background: #0072b2; color: #fff; }
label { display: block; font-size: 0.875rem; font-weight: bold; }
textarea, #ask, .fields :is(select, input) { width: 100%; }
.fields [type="checkbox"] { width: 1.4rem; margin: 0; }
.fields { display: grid; grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr)); gap: 0.6rem 0.9rem; margin: 0.8rem 0 0.4rem; }
.fields small { display: block; color: var(--faint); font-size: 0.75rem; line-height: 1.25; }
.folds { display: flex; flex-wrap: wrap; gap: 0 1.2rem; }
.folds [open] { flex-basis: 100%; }
.row { display: flex; flex-wrap: wrap; align-items: end; gap: 0.5rem; margin: 0.7rem 0; }
.row div { min-width: 0; max-width: 100%; }
.row input { width: 6rem; }
#odds-answer { margin-top: 0.8rem; padding-top: 0.6rem; border-top: 1px solid var(--line); }
#odds-answer[aria-busy="true"] { opacity: 0.4; transition: opacity 0s 0.25s; }
#odds-words .headline { font-size: 1.25rem; }
#progress, #status { align-self: center; }
.problem { color: light-dark(#b3261e, #ffb4ab); white-space: pre-line; overflow-wrap: anywhere; }
#editor .cm-editor { max-height: 60vh; border: 1px solid var(--faint); font-size: 0.85rem; }
#editor :is(.cm-gutters, .cm-tooltip, .cm-panels) { border-color: var(--line); background: var(--panel); color: var(--ink); }
#editor :is(.cm-activeLine, .cm-activeLineGutter) { background: #8882; }
#editor .cm-selectionBackground { background: #56b4e955; }
#editor .cm-cursor { border-color: var(--ink); }
.tok-propertyName { color: light-dark(#005a8e, #7cc4ee); }
.tok-comment { color: var(--faint); }
@media print { header, #odds-controls, #fight-controls, .row { display: none; } }
`;

const CALCULATOR = html`<section id="odds" aria-label="Odds">
<div id="odds-controls">
<label for="ask">Question</label><select id="ask"></select>
<form id="odds-form"></form>
<p class="aside">To compare, type a list (4, 6) or a range (4..10) in any box.</p>
</div>
<div id="odds-answer"><div id="odds-words" role="status"></div><div id="odds-charts"></div></div>
</section>`;

const FIGHTS = html`<section id="fights" aria-label="Fights" hidden>
<div id="fight-controls">
<div class="row"><div><label for="example">Example</label><select id="example"></select></div><button id="open-example">Open</button></div>
<div id="editor"></div>
<ul id="mistakes" class="problem" aria-live="polite"></ul>
<details><summary>Add fighters from the roster, or paste a stat block</summary>
<div class="row"><div><label for="side">To the side</label><select id="side"></select></div><div><label for="count">How many</label><input id="count" type="number" min="1" value="1"></div></div>
<div class="row"><div><label for="roster">From the roster</label><select id="roster"></select></div><button id="add-picked">Add this character</button></div>
<label for="paste">Stat block</label><textarea id="paste" rows="5"></textarea>
<div class="row"><button id="add-pasted">Add the stat block</button></div>
<p id="add-problem" class="problem" role="alert"></p>
<p id="add-remarks" class="aside" style="white-space: pre-wrap" aria-live="polite"></p>
</details>
<div class="row"><button id="run">Run</button><button id="cancel" disabled>Cancel</button><button id="save-scenario">Download scenario</button><progress id="progress" aria-label="Trials played" hidden></progress><span id="status" class="aside" role="status"></span></div>
<p id="fight-problem" class="problem" role="alert"></p>
</div>
<div id="results" hidden>
<p id="stale" class="problem" hidden>The scenario has changed since this report was made. Run it again.</p>
<div id="report"></div>
<div class="row"><button id="save-report">Download report</button><button id="save-results">Download results</button></div>
<form id="replay-form"><h2>Replay a fight</h2>
<div class="row"><div><label for="trial">Trial</label><input id="trial" type="number" min="0"></div><div><label for="cell">Case</label><input id="cell" type="number" min="0"></div><button id="replay">Replay</button></div>
<p id="replay-problem" class="problem" role="alert"></p>
</form>
<div id="replayed"></div>
</div>
</section>`;

export const LAYOUT = html`<style>${new Html(STYLE)}</style>
<header><h1>wilddie</h1><button id="show-odds">Odds</button><button id="show-fights">Fights</button><button id="copy-link" aria-live="polite">Copy link</button></header>
<p id="link-problem" class="problem" role="alert"></p>
<main>${CALCULATOR}${FIGHTS}</main>
<footer>wilddie ${VERSION}, an unofficial fan tool. Nothing leaves this page.</footer>`;
