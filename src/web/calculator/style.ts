// On a phone the answer's sentence is pinned above the form. On a wide screen the whole answer stays beside it.
export const CALCULATOR_STYLE = `
.calculator { display: flex; flex-direction: column; }
.calculator .question { margin-top: 0; }
.calculator form > details { border-top: 1px solid var(--line); }
.calculator .fields { grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr)); }
.calculator .field:has(textarea, [name="dice"]) { grid-column: 1 / -1; }
.calculator .field select + input { margin-top: 0.3rem; }
.calculator [aria-invalid="true"] { border-color: var(--danger); box-shadow: 0 0 0 1px var(--danger); }
.calculator .rule-finder .button { margin-top: 0.4rem; }
.calculator .stale { opacity: 0.3; pointer-events: none; transition: opacity 0s 0.1s; }
.calculator h2 { position: absolute; clip-path: inset(50%); margin: 0; }
.calculator .said, .calculator .working { display: flex; align-items: center; gap: 0.6rem; }
.calculator :is(.said, .working) > :first-child { flex: 1; min-width: 0; }
.calculator progress { display: block; width: 100%; accent-color: var(--accent); }
#odds-words { box-sizing: border-box; align-content: center; padding: 0.4rem 0.8rem; border-left: 4px solid var(--accent); background: var(--panel); overflow-wrap: anywhere; }
#odds-words:has(.problem) { border-color: var(--danger); }
#odds-words .headline { font-size: 1.25rem; }
@media screen and (max-width: 899px) {
  html:has(.calculator) { scroll-padding-top: 10rem; }
  .calculator .answer { display: contents; }
  .calculator .question { order: -2; }
  #odds-words { position: sticky; top: 0; z-index: 1; order: -1; min-height: 6.6rem; max-height: 45vh; overflow-y: auto; box-shadow: 0 1px 0 var(--line); }
  #odds-words .headline { font-size: 1rem; }
  #odds-words .problem { font-size: 0.9rem; line-height: 1.3; }
  #odds-charts { border-top: 1px solid var(--line); }
}
@media screen and (min-width: 900px) {
  .calculator { display: grid; grid-template: auto 1fr / 23rem minmax(0, 1fr); column-gap: 1.5rem; align-items: start; }
  .calculator form { position: sticky; top: 0; box-sizing: border-box; max-height: 100vh; margin: 0 -4px; padding: 0 4px; overflow-y: auto; }
  .calculator .answer { grid-area: 1 / 2 / 3; align-self: stretch; }
  #odds-words { position: sticky; top: 0; z-index: 1; min-height: 6.4rem; }
}
@media print { .calculator form { display: none; } }
`;
