import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, linter, lintGutter } from "@codemirror/lint";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Thread } from "../threads/thread.js";
import type { Fight } from "./use-fight.js";

const MOST_LISTED = 20;

const thread = new Thread();

/** Each mistake is marked from its place to the end of that word, and passed on to be listed too. */
async function diagnose({ state: { doc } }: EditorView, list: (lines: string[]) => void): Promise<Diagnostic[]> {
  thread.stopIfSlow();
  const problems = await thread.call("problems", doc.toString()).catch(() => []);
  list(problems.slice(0, MOST_LISTED).map(({ line, message }) => (line > 0 ? `Line ${line}: ${message}` : message)));
  return problems.map(({ line, column, message }) => {
    const { from: start, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    const at = line > 0 ? Math.min(column - 1, text.length) : 0;
    return { from: start + at, to: start + at + text.slice(at).search(/[\s,:}\]]|$/), severity: "error", message };
  });
}

export function YamlView({ fight }: { fight: Fight }): JSX.Element {
  const [mistakes, setMistakes] = useState<string[]>([]);
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const latest = useRef(fight);
  latest.current = fight;
  /** The text that the editor last gave or was given. */
  const shown = useRef(fight.text);

  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: parent.current as HTMLElement,
      doc: fight.text,
      extensions: [
        basicSetup,
        yaml(),
        syntaxHighlighting(classHighlighter),
        linter((editor) => diagnose(editor, setMistakes), { delay: 300 }),
        lintGutter(),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "The scenario, in YAML", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (!docChanged || transactions.some((one) => one.isUserEvent("builder"))) return;
          shown.current = state.doc.toString();
          latest.current.write(shown.current, "yaml");
        }),
      ],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    if (fight.text === shown.current) return;
    shown.current = fight.text;
    view.current?.dispatch({
      changes: { from: 0, to: view.current.state.doc.length, insert: fight.text },
      userEvent: "builder",
    });
  }, [fight.text]);

  return (
    <>
      <div class="editor" ref={parent} />
      <ul class="problem mistakes" aria-label="Mistakes" aria-live="polite">
        {mistakes.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}
