import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, linter, lintGutter } from "@codemirror/lint";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { html } from "../report/page/html.js";
import { byId, fill } from "./dom.js";
import { Thread } from "./thread.js";

const MOST_LISTED = 20;

const thread = new Thread();

/** Each mistake is marked from its place to the end of that word, and listed under the editor too. */
async function diagnose({ state: { doc } }: EditorView): Promise<Diagnostic[]> {
  thread.stopIfSlow();
  const problems = await thread.call("problems", doc.toString()).catch(() => []);
  const listed = problems.slice(0, MOST_LISTED);
  fill(
    "mistakes",
    html`${listed.map(({ line, message }) => html`<li>${line > 0 && `Line ${line}: `}${message}</li>`)}`,
  );
  return problems.map(({ line, column, message }) => {
    const { from: start, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    const at = line > 0 ? Math.min(column - 1, text.length) : 0;
    return { from: start + at, to: start + at + text.slice(at).search(/[\s,:}\]]|$/), severity: "error", message };
  });
}

export class Editor {
  private readonly view: EditorView;

  constructor(onChange: (text: string) => void) {
    this.view = new EditorView({
      parent: byId("editor"),
      extensions: [
        basicSetup,
        yaml(),
        syntaxHighlighting(classHighlighter),
        linter(diagnose, { delay: 300 }),
        lintGutter(),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "The scenario, in YAML" }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && onChange(this.text)),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Replaces the whole text, as an edit that the user can undo. */
  set text(insert: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }
}
