// Fighters from a pasted stat block or from files, shown as they were read before any is added.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { plural } from "../../common/format.js";
import type { Newcomers } from "../fight/characters.js";
import type { Preview, Previews, Source } from "../fight/previews.js";
import { Button, Field, Problem, Switch } from "../parts/controls.js";
import { FileButton } from "../parts/files.js";
import { keep, recall } from "../parts/tab-memory.js";
import { Stopped, Thread } from "../threads/thread.js";

const thread = new Thread();

const isText = (value: unknown): value is string => typeof value === "string";

const Remarks = ({ title, lines }: { title: string; lines: string[] }): JSX.Element | null =>
  lines.length === 0 ? null : (
    <>
      <h4>{title}</h4>
      <ul class="remarks">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );

type Choice = { isLeftOut?: boolean; wildCard?: boolean };

function PreviewCard({
  preview,
  choice,
  isOfMany,
  onChoose,
}: {
  preview: Preview;
  choice: Choice;
  isOfMany: boolean;
  onChoose(choice: Choice): void;
}): JSX.Element {
  const { name, character, sheet, assumed, unsimulated } = preview;
  return (
    <section class="preview" aria-label={name}>
      <div class="heading">
        <h3>{name}</h3>
        {isOfMany && (
          <Switch label="Add" isOn={!choice.isLeftOut} onChange={(isOn) => onChoose({ ...choice, isLeftOut: !isOn })} />
        )}
        <Switch
          label="Wild Card"
          isOn={choice.wildCard ?? character.wildCard ?? false}
          onChange={(wildCard) => onChoose({ ...choice, wildCard })}
        />
      </div>
      <dl>{sheet.map(([label, text]) => [<dt key={label}>{label}</dt>, <dd key={`${label}:`}>{text}</dd>])}</dl>
      <Remarks title="Assumed" lines={assumed} />
      <Remarks title="Not simulated" lines={unsimulated} />
    </section>
  );
}

interface Props {
  text: string;
  /** What a link had pasted, or files that were dropped on the page. */
  paste?: string;
  dropped?: Source[];
  onAdd(newcomers: Newcomers): boolean;
}

export function BringIn({ text, paste, dropped, onAdd }: Props): JSX.Element {
  const [pasted, setPasted] = useState(() => paste ?? (dropped ? "" : (recall("paste", isText) ?? "")));
  const [files, setFiles] = useState(dropped ?? []);
  const [read, setRead] = useState<Partial<Previews> & { problem?: string }>({});
  const [choices, setChoices] = useState(new Map<string, Choice>());
  useEffect(() => dropped && setFiles(dropped), [dropped]);
  useEffect(() => {
    const sources = [...files, ...(pasted.trim() ? [{ name: "What was pasted", text: pasted }] : [])];
    let isCurrent = true;
    setRead({});
    thread.stopIfSlow();
    thread.call("preview", text, sources).then(
      (previews) => isCurrent && setRead(previews),
      (error: Error) => isCurrent && !(error instanceof Stopped) && setRead({ problem: error.message }),
    );
    return () => {
      isCurrent = false;
    };
  }, [pasted, files]);
  const { fighters = [], skipped = [], book, problem } = read;
  const chosen = fighters.flatMap(({ name, character }) => {
    const { isLeftOut, wildCard = character.wildCard } = choices.get(name) ?? {};
    return isLeftOut && fighters.length > 1 ? [] : { name, character: { ...character, wildCard } };
  });
  function type(typed: string): void {
    setPasted(typed);
    keep("paste", typed);
  }
  return (
    <>
      <Field
        label="Stat block"
        hint="Paste one or several, from a PDF or a web page."
        control={(ties) => (
          <textarea {...ties} rows={5} value={pasted} onInput={({ currentTarget }) => type(currentTarget.value)} />
        )}
      />
      <div class="row middle">
        <FileButton
          label="Choose files"
          onFiles={(sources) => sources.then(setFiles, ({ message }: Error) => setRead({ problem: message }))}
        />
        <span class="aside">
          {files.map(({ name }) => name).join(", ") ||
            "Or drop them here: Foundry VTT or savaged.us exports, YAML, or text."}
        </span>
      </div>
      <Problem>
        {[problem, ...skipped.map(({ name, why }) => `${name} was not read. ${why}`)].filter(Boolean).join("\n")}
      </Problem>
      {fighters.map((preview, i) => (
        <PreviewCard
          key={i}
          preview={preview}
          choice={choices.get(preview.name) ?? {}}
          isOfMany={fighters.length > 1}
          onChoose={(choice) => setChoices(new Map(choices).set(preview.name, choice))}
        />
      ))}
      {chosen.length > 0 && (
        <div class="row pinned-below">
          <Button kind="main" onPress={() => onAdd({ fighters: chosen, book }) && keep("paste", "")}>
            Add {chosen.length === 1 ? chosen[0].name : plural(chosen.length, "fighter")}
          </Button>
        </div>
      )}
    </>
  );
}
