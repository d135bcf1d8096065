/** What the page adds to a report's style. Each view has its own besides. */
export const STYLE = `
:root { --accent: light-dark(#00629b, #7cc4ee); --danger: light-dark(#b3261e, #ffb4ab); --touch: 44px; }
[hidden] { display: none !important; }
body { max-width: 1120px; padding: 12px 16px 24px; }
header { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4rem; margin-bottom: 0.6rem; }
header h1 { flex: 1; color: var(--ink); font-size: 1.3rem; }
input, select, textarea, .button { box-sizing: border-box; min-width: var(--touch); max-width: 100%; min-height: var(--touch); padding: 0.3rem 0.6rem; border: 1px solid var(--faint); border-radius: 6px; background: var(--paper); color: var(--ink); font: inherit; }
::placeholder { color: var(--faint); opacity: 1; }
.button { background: var(--panel); cursor: pointer; }
.button:disabled { opacity: 0.5; cursor: default; }
.button.main, .button[aria-pressed="true"] { border-color: #00629b; background: #00629b; color: #fff; }
.button.quiet { border-color: transparent; background: none; color: var(--accent); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
summary { box-sizing: border-box; min-height: var(--touch); align-content: center; }
.downloads :is(a, button), .scripted .downloads button { display: inline-block; box-sizing: border-box; min-width: var(--touch); min-height: var(--touch); align-content: center; text-align: center; vertical-align: middle; }
.field { min-width: 0; }
.field label { display: block; font-size: 0.875rem; font-weight: bold; }
.field :is(input, select, textarea) { width: 100%; }
.field small { display: block; color: var(--faint); font-size: 0.8rem; line-height: 1.25; }
.fields { display: grid; grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr)); gap: 0.6rem 0.8rem; margin: 0.6rem 0; }
.switch { display: flex; align-items: center; gap: 0.5rem; min-height: var(--touch); cursor: pointer; }
.switch input { flex: none; width: 1.4rem; min-width: 0; height: 1.4rem; min-height: 0; margin: 0; }
.row { display: flex; flex-wrap: wrap; align-items: end; gap: 0.4rem; margin: 0.6rem 0; }
.row > .field { flex: 1 1 9rem; }
.problem { color: var(--danger); white-space: pre-line; overflow-wrap: anywhere; }
@media (max-width: 600px) { body { padding-inline: 12px; } header .button { padding-inline: 0.45rem; font-size: 0.9rem; } header h1 { font-size: 1.1rem; } }
@media print { header, .row, .fields { display: none; } }
`;
