import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { listed } from "../../common/format.js";
import { findQuestion } from "../../systems/questions.js";
import { Button, Field, Problem } from "../parts/controls.js";
import { Charts } from "./charts.js";
import { edited } from "./edit.js";
import type { Inputs } from "./fields.js";
import { Form } from "./form.js";
import { Headline } from "./headline.js";
import { keepInputs, lastInputsOf } from "./memory.js";
import { MENU } from "./menu.js";
import { openingOf } from "./openings.js";
import { type Asked, readAsked } from "./read-asked.js";
import { useAnswer } from "./use-answer.js";
import { labelOf } from "./words.js";

export type { Asked };

/** A change that cleared inputs. It can be undone while the form still holds what it left. */
interface Clearing {
  before: Inputs;
  after: Asked;
  what: string;
}

const isSame = (one: object, other: object): boolean => JSON.stringify(one) === JSON.stringify(other);

const QuestionMenu = ({ ask, onChange }: { ask: string; onChange(ask: string): void }): JSX.Element => (
  <Field
    label="Question"
    control={(ties) => (
      <select {...ties} value={ask} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {Object.entries(MENU).map(([heading, questions]) => (
          <optgroup key={heading} label={heading}>
            {Object.entries(questions).map(([name, words]) => (
              <option key={name} value={name}>
                {words}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    )}
  />
);

/** `asked` may come from a damaged link. A change with another `ask` is a new step in the browser's history. */
export function Calculator({ asked, onChange }: { asked: Asked; onChange(asked: Asked): void }): JSX.Element {
  const { question, problem, inputs = lastInputsOf(question) } = readAsked(asked);
  const ask = question.name;
  const answer = useAnswer(ask, inputs);
  const [clearing, setClearing] = useState<Clearing>();
  const form = useRef<HTMLFormElement>(null);
  const isOpening = isSame(inputs, openingOf(question));
  const undoable = clearing && isSame(clearing.after, { ask, inputs }) ? clearing : undefined;

  useLayoutEffect(() => {
    keepInputs(question, inputs);
    // Inputs that came from the tab's memory must reach the link too.
    if (!asked.inputs && !problem && !isOpening) onChange({ ask, inputs });
  }, [JSON.stringify(asked)]);

  function change(next: Inputs, what?: string): void {
    const after = { ask, inputs: next };
    setClearing(what ? { before: inputs, after, what } : undefined);
    onChange(after);
  }

  function edit(name: string, text: string): void {
    const { inputs: next, cleared } = edited(question, inputs, name, text);
    change(
      next,
      cleared.length > 0 ? `${labelOf(name)} took the place of ${listed(cleared.map(labelOf))}.` : undefined,
    );
  }

  function show(name: string): void {
    const field = form.current?.querySelector(`[name="${name}"]`)?.parentElement;
    field?.closest("details")?.setAttribute("open", "");
    [...(field?.querySelectorAll<HTMLElement>("select, input, textarea") ?? [])].at(-1)?.focus();
  }

  return (
    <>
      <Problem>{problem}</Problem>
      <div class="calculator">
        <div class="question row">
          <QuestionMenu
            ask={ask}
            onChange={(name) => onChange({ ask: name, inputs: lastInputsOf(findQuestion(name)) })}
          />
          {undoable ? (
            <Button onPress={() => change(undoable.before)}>Undo</Button>
          ) : (
            <Button disabled={isOpening} onPress={() => change(openingOf(question), "The form was reset.")}>
              Reset
            </Button>
          )}
        </div>
        <form ref={form} aria-label="Inputs" onSubmit={(event) => event.preventDefault()}>
          <Form key={ask} question={question} inputs={inputs} faulty={answer.refusal?.names ?? []} onChange={edit} />
        </form>
        <section class="answer" aria-label="Answer">
          <h2>Answer</h2>
          <Headline answer={answer} notice={undoable?.what} onShow={show} />
          <Charts answer={answer} />
        </section>
      </div>
    </>
  );
}
