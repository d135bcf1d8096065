import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { listed } from "../../common/format.js";
import type { WrittenSetup } from "../../systems/savage/catalog/entries.js";
import { castOf } from "../fight/cast.js";
import { NEW_FIGHT } from "../fight/openings.js";
import { headsIn, lineUpsOf, type Outline, textAt } from "../fight/outline.js";
import { isScenario, type Source } from "../fight/previews.js";
import { withoutStudies } from "../fight/questions.js";
import { isShelf, shelveFile } from "../fight/shelf.js";
import { setIn } from "../fight/yaml-edits.js";
import type { State } from "../link.js";
import { Button, Problem, TextBox } from "../parts/controls.js";
import { sourcesOf } from "../parts/files.js";
import { AddFighters, type Adding } from "./add-fighters.js";
import { Answer } from "./answer.js";
import { Encounters } from "./encounters.js";
import { STUDIES } from "./labels.js";
import { type Bench, LineUpCard } from "./line-up.js";
import { useLive } from "./live.js";
import { Questions } from "./questions.js";
import { type Replayed, ReplayView } from "./replay-view.js";
import { reportRequest } from "./requests.js";
import { Rules } from "./rules.js";
import { RunView } from "./run-view.js";
import { OpenDialog, SaveDialog } from "./saved.js";
import { Sheet } from "./sheet.js";
import type { Fight } from "./use-fight.js";
import { useRun } from "./use-run.js";
import { YamlView } from "./yaml-view.js";

/** A link runs its report by itself only if that has no more trials than this. */
const MOST_TRIALS_UNASKED = 2_000_000;

/** The dialog that is open, if any. */
interface Shown {
  adding?: Adding;
  sheet?: string;
  replayed?: Replayed;
  isOpening?: boolean;
  isSaving?: boolean;
}

function castIn(outline: Outline | undefined): { cast?: WrittenSetup; fault?: string } {
  try {
    return outline?.isSavage ? { cast: castOf(outline.tree) } : {};
  } catch (error) {
    return { fault: `${(error as Error).message} Mend this in the YAML view, or press Undo.` };
  }
}

function Form(bench: Bench): JSX.Element {
  const { fight, outline } = bench;
  const [failure, forget] = useErrorBoundary();
  useEffect(forget, [fight.text]);
  if (failure) return <Problem>The form cannot show this fight. Look at it in the YAML view, or press Undo.</Problem>;
  return (
    <>
      <TextBox
        label="Title"
        value={textAt(outline.tree, "name")}
        onChange={(typed) => fight.write(setIn(fight.text, ["name"], typed.trim() || undefined), "title")}
      />
      {outline.studies.length > 0 && (
        <div class="notice row middle">
          <span>This fight also {listed(outline.studies.map((key) => STUDIES[key]))}. Full report answers that.</span>
          <Button onPress={() => fight.write(withoutStudies(fight.text))}>Keep the fight alone</Button>
        </div>
      )}
      {!outline.isSavage && (
        <p class="notice">This is another game than Savage Worlds. Its characters and rules are in the YAML view.</p>
      )}
      <LineUpCard {...bench} lineUp={outline.party} />
      <Encounters {...bench} />
      {outline.isSavage && <Rules fight={fight} outline={outline} />}
    </>
  );
}

export function Builder({ fight, link, isShown }: { fight: Fight; link: State; isShown: boolean }): JSX.Element | null {
  const { text, outline } = fight;
  const [wantsYaml, setWantsYaml] = useState(false);
  const [isAnswerOpen, setAnswerOpen] = useState(false);
  const [{ adding, sheet, replayed, isOpening, isSaving }, show] = useState<Shown>({});
  const [problem, setProblem] = useState<string>();
  const { cast, fault } = useMemo(() => castIn(outline), [outline]);
  const live = useLive(text, outline, isShown);
  const { run, ask, dismiss } = useRun(text);
  const close = (): void => show({});
  const isYaml = wantsYaml || !outline;
  const isReady = outline !== undefined && lineUpsOf(outline).every((lineUp) => headsIn(lineUp) > 0);

  useEffect(() => {
    const { ran, trial, cell = "0", paste } = link;
    close();
    if (!isShown) return;
    if (ran !== undefined) ask(reportRequest(text, MOST_TRIALS_UNASKED));
    const isReplayed = ran !== undefined && trial !== undefined;
    show({
      adding: paste === undefined ? undefined : { to: 1, paste },
      replayed: isReplayed ? { text, trial: Number(trial), cell: Number(cell) } : undefined,
    });
  }, [link]);
  useEffect(() => setProblem(undefined), [text]);

  /** Saved fights go on the shelf, and a lone scenario opens. Anything else is fighters to add. */
  function take(sources: Source[]): void {
    const [first] = sources;
    if (sources.every((one) => isShelf(one.text))) {
      for (const one of sources) shelveFile(one.text);
      show({ isOpening: true });
    } else if (
      !adding &&
      sources.length === 1 &&
      isScenario(first.text) &&
      /^\W*(sides|odds|tournament)\b/im.test(first.text)
    ) {
      fight.open(first.text);
      close();
    } else if (cast) show({ adding: { to: adding?.to ?? 0, dropped: sources } });
    else throw new Error("These characters can only join a Savage Worlds fight. Press New fight first.");
  }
  const takeFiles = (sources: Promise<Source[]>): Promise<void> =>
    sources
      .then((all) => void (all.length > 0 && take(all)))
      .catch(({ message }: Error) => {
        close();
        setProblem(message);
      });

  // Not after the paint, or a key or a drop that came quickly would act on the fight as it was.
  useLayoutEffect(() => {
    if (!isShown) return;
    const listening = new AbortController();
    const onFiles = (act: (event: DragEvent) => unknown) => (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      act(event);
    };
    const options = { signal: listening.signal, capture: true };
    addEventListener(
      "dragover",
      onFiles(() => undefined),
      options,
    );
    addEventListener(
      "drop",
      onFiles(({ dataTransfer }) => takeFiles(sourcesOf(dataTransfer?.files))),
      options,
    );
    addEventListener(
      "keydown",
      ({ ctrlKey, metaKey, shiftKey, key, target }) => {
        const isTyping = (target as Element).closest("textarea, [type=text], [type=search], .cm-editor, dialog");
        if ((ctrlKey || metaKey) && key.toLowerCase() === "z" && !isTyping) (shiftKey ? fight.redo : fight.undo)?.();
      },
      options,
    );
    return () => listening.abort();
  });

  // It stays mounted behind the calculator, so that a long question goes on.
  if (!isShown) return null;
  const examples = live.cell?.examples;
  return (
    <div>
      <div class="row toolbar">
        <Button onPress={() => fight.open(NEW_FIGHT)}>New fight</Button>
        <Button onPress={() => show({ isOpening: true })}>Open</Button>
        <Button onPress={() => show({ isSaving: true })}>Save</Button>
        <Button disabled={!fight.undo} onPress={() => fight.undo?.()}>
          Undo
        </Button>
        <Button disabled={!fight.redo} onPress={() => fight.redo?.()}>
          Redo
        </Button>
        <button
          type="button"
          class="button"
          aria-pressed={isYaml}
          disabled={!outline}
          onClick={() => setWantsYaml(!isYaml)}
        >
          YAML
        </button>
      </div>
      <Problem>{problem ?? (!isYaml && fault)}</Problem>
      <div class="builder">
        <div class="work">
          {!outline && (
            <p class="notice">
              The form shows a fight between sides. This text holds something else, is too large, or has a mistake.
            </p>
          )}
          {isYaml ? (
            <div onFocusIn={() => setWantsYaml(true)}>
              <YamlView fight={fight} />
            </div>
          ) : (
            <Form
              fight={fight}
              outline={outline}
              cast={cast}
              onAdd={(lineUp) => show({ adding: { to: lineUpsOf(outline).indexOf(lineUp) } })}
              onSheet={(name) => show({ sheet: name })}
            />
          )}
          <section aria-label="Ask more">
            <h2>Ask more</h2>
            {isReady && cast && <Questions fight={fight} outline={outline} cast={cast} ask={ask} />}
            <div class="row">
              <Button onPress={() => ask(reportRequest(text))}>Full report</Button>
              <Button
                disabled={!examples}
                onPress={() =>
                  show({
                    replayed: {
                      text: outline?.studies.includes("rate") ? withoutStudies(text) : text,
                      trial: examples?.typical ?? 0,
                      cell: 0,
                      death: outline?.studies.length ? undefined : examples?.death,
                    },
                  })
                }
              >
                Replay a fight
              </Button>
            </div>
          </section>
          {run && (
            <RunView
              run={run}
              isStale={run.fight !== text}
              onReplay={(one) => show({ replayed: one })}
              onDismiss={dismiss}
            />
          )}
        </div>
        {outline && (
          <Answer
            live={live}
            outline={outline}
            notice={fight.notice}
            isOpen={isAnswerOpen}
            onToggle={() => setAnswerOpen(!isAnswerOpen)}
          />
        )}
      </div>
      {adding && !replayed && outline && cast && (
        <AddFighters
          {...adding}
          fight={fight}
          outline={outline}
          cast={cast}
          onSheet={(name) => show({ sheet: name })}
          onClose={close}
        />
      )}
      {sheet !== undefined && cast && Object.hasOwn(cast.characters, sheet) && (
        <Sheet fight={fight} cast={cast} name={sheet} onRename={(name) => show({ sheet: name })} onClose={close} />
      )}
      {replayed && (
        <ReplayView
          replayed={replayed}
          onChange={(one) => show({ adding, replayed: one })}
          onClose={() => show({ adding })}
        />
      )}
      {isOpening && <OpenDialog fight={fight} onFiles={takeFiles} onClose={close} />}
      {isSaving && <SaveDialog fight={fight} onClose={close} />}
    </div>
  );
}
