export const BUILDER_STYLE = `
.builder { display: grid; grid-template-columns: minmax(0, 1fr) 22rem; gap: 0 1.5rem; align-items: start; }
.toolbar { margin-top: 0; }
.row.middle { align-items: center; }
.row.top { align-items: start; }
.row.top .button { margin-top: 1.3rem; }
.heading { display: flex; flex-wrap: wrap; align-items: center; gap: 0.2rem 0.8rem; }
.heading :is(h2, h3) { flex: 1; min-width: 0; margin: 0; padding: 0; border: 0; outline: 0; overflow-wrap: anywhere; }
.work > section > h2 { margin-top: 1.4rem; }
.notice { padding: 0.5rem 0.7rem; border-left: 4px solid var(--accent); background: var(--panel); font-size: 0.9rem; }
.notice span { flex: 1 1 14rem; }
.line-up-card { margin: 0.9rem 0; padding: 0.6rem 0.8rem 0.1rem; border: 1px solid var(--line); border-radius: 8px; }
.line-up-card summary { color: var(--accent); }
.encounter { margin: 1rem 0; padding-left: 0.6rem; border-left: 4px solid var(--line); }
.members, .choices, .owned { margin: 0.3rem 0; padding: 0; list-style: none; }
.members li { display: flex; flex-wrap: wrap; align-items: center; gap: 0.2rem; padding: 0.35rem 0; border-bottom: 1px solid var(--line); }
.who { flex: 1 1 15rem; min-width: 0; overflow-wrap: anywhere; }
.who small, .choices small { display: block; color: var(--faint); line-height: 1.3; }
.stepper { position: relative; display: flex; gap: 2px; }
.bounds { font-size: 0.8rem; }
.stepper .bounds { position: absolute; top: 100%; z-index: 1; background: var(--paper); white-space: nowrap; }
.stepper input { width: 3.4rem; padding-inline: 0; text-align: center; appearance: textfield; }
.stepper input::-webkit-inner-spin-button { display: none; }
[aria-invalid="true"] { border-color: var(--danger); color: var(--danger); }
.asking .fields { grid-template-columns: repeat(auto-fill, minmax(min(45%, 13rem), 1fr)); }
.asking { padding-bottom: 0.6rem; border-bottom: 1px solid var(--line); }
.live { position: sticky; top: 0.6rem; box-sizing: border-box; min-height: 9rem; max-height: calc(100vh - 1.2rem); overflow-y: auto; padding: 0.6rem 0.8rem; border: 1px solid var(--line); border-radius: 8px; background: var(--panel); }
.live :is(th, td) { padding: 0.15rem 0.3rem; border: 0; white-space: nowrap; vertical-align: baseline; }
.live tr > :first-child { text-align: left; white-space: normal; overflow-wrap: anywhere; }
.live small { color: var(--faint); font-size: 0.75rem; font-weight: normal; }
.live .lead > * { font-size: 1.05rem; font-weight: bold; }
.live .hero > * { border-top: 1px solid var(--line); }
.live :is(.more, .in-brief) { display: none; }
.live .notice { margin: 0 0 0.3rem; padding-block: 0; }
.unseen { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); }
.run { min-height: 60vh; margin-top: 1.4rem; padding-top: 0.8rem; border-top: 3px solid var(--accent); }
.outdated { filter: grayscale(1); padding-left: 0.6rem; border-left: 4px solid var(--danger); }
.outdated .headline { color: var(--faint); text-decoration: line-through; }
dialog { box-sizing: border-box; width: 42rem; max-width: 100vw; max-height: 92dvh; margin-top: 4dvh; padding: 0 1rem 1rem; border: 1px solid var(--faint); border-radius: 8px; background: var(--paper); color: var(--ink); scroll-padding-block: 8rem 4rem; }
dialog::backdrop { background: #0008; }
dialog > .heading, .pinned { position: sticky; top: 0; z-index: 1; background: var(--paper); }
dialog > .heading { flex-wrap: nowrap; height: 3.8rem; }
dialog > .heading h2 { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.pinned { top: 3.8rem; display: flow-root; border-bottom: 1px solid var(--line); }
.pinned .aside { display: block; }
.pinned-below { position: sticky; bottom: -1rem; padding: 0.5rem 0; background: var(--paper); }
.fields.dice { grid-template-columns: repeat(auto-fill, minmax(6.3rem, 1fr)); }
.choices li { display: flex; border-bottom: 1px solid var(--line); }
.choices li > button:first-child { flex: 1; min-width: 0; min-height: var(--touch); padding: 0.3rem 0.4rem; border: 0; background: none; color: inherit; font: inherit; text-align: left; cursor: pointer; outline-offset: -2px; overflow-wrap: anywhere; }
.choices li > button:first-child:hover { background: var(--panel); }
.choices.short { max-height: 16rem; overflow-y: auto; border: 1px solid var(--line); border-radius: 6px; }
.owned { display: flex; flex-wrap: wrap; gap: 0.3rem; }
.file { position: relative; align-content: center; }
.file input { position: absolute; inset: -1px; width: auto; max-width: none; opacity: 0; cursor: pointer; }
.file:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px; }
.preview { margin-top: 0.6rem; padding: 0.2rem 0.8rem 0.4rem; border: 1px solid var(--line); border-radius: 8px; }
.preview h4 { margin: 0.5rem 0 0; }
.remarks { margin: 0; font-size: 0.875rem; overflow-wrap: anywhere; }
.editor .cm-editor { max-height: 60vh; border: 1px solid var(--faint); font-size: 0.85rem; }
.editor :is(.cm-gutters, .cm-tooltip, .cm-panels) { border-color: var(--line); background: var(--panel); color: var(--ink); }
.editor .cm-panel :is(.cm-button, .cm-textfield), .editor .cm-panel.cm-search [name="close"] { min-width: var(--touch); min-height: var(--touch); border-color: var(--faint); background: var(--paper); color: var(--ink); font-size: 0.85rem; }
.editor .cm-panel.cm-search { padding-right: 3.2rem; }
.editor .cm-panel.cm-search label { display: inline-flex; align-items: center; min-height: var(--touch); font-size: 0.85rem; }
.editor .cm-panel [type="checkbox"] { min-width: 0; min-height: 0; }
.editor :is(.cm-activeLine, .cm-activeLineGutter) { background: #8882; }
.editor .cm-editor .cm-selectionBackground { background: #56b4e955 !important; }
.editor .cm-searchMatch { background: #e69f0044; }
.editor .cm-cursor { border-color: var(--ink); }
.editor .cm-content span { color: inherit; }
.editor .cm-content .tok-propertyName { color: var(--accent); }
.editor .cm-content .tok-comment { color: var(--faint); }
@media (max-width: 860px) {
  html:has(.live) { scroll-padding-bottom: 13rem; }
  .builder { display: block; }
  .toolbar { gap: 0.25rem; }
  .toolbar .button { flex: 1 1 auto; padding-inline: 0.3rem; font-size: 0.875rem; }
  .live { top: auto; bottom: 0; z-index: 400; min-height: 0; max-height: 70dvh; margin: 1rem -12px 0; padding: 0.2rem 0.5rem; border-width: 2px 0 0; border-color: var(--accent); border-radius: 0; line-height: 1.25; }
  .live :is(th, td) { padding-block: 0.05rem; }
  .live .lead > * { font-size: 1rem; }
  .live:not(.open) .detail { display: none; }
  .live:not(.open) .in-brief { display: inline-block; box-sizing: border-box; width: calc(100% - 4rem); margin: 0; padding-left: 0.3rem; font-size: 0.8rem; }
  .live[aria-busy="true"] { min-height: 8rem; }
  .live .more { display: block; float: right; }
}
@media print { .work > :not(.run), .live, .run .heading { display: none; } .builder { display: block; } }
`;
