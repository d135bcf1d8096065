import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../../systems/question.js";
import { Control } from "./control.js";
import { fieldsOf, type Inputs } from "./fields.js";
import { groupsOf } from "./groups.js";
import { Notation } from "./notation.js";
import { RuleFinder } from "./rule-finder.js";

/** It starts open if any of its inputs is set, and counts them, so that none changes the answer unseen. */
function Fold({ heading, set, children }: { heading: string; set: number; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(set > 0);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {heading}
        {set > 0 && <strong> ({set} set)</strong>}
      </summary>
      {children}
    </details>
  );
}

interface Props {
  question: Question;
  inputs: Inputs;
  faulty: string[];
  onChange(name: string, text: string): void;
}

export function Form({ question, inputs, faulty, onChange }: Props): JSX.Element {
  const fields = fieldsOf(question);
  const { main, folds } = groupsOf(question);
  const controls = (names: string[]): JSX.Element => (
    <div class="fields">
      {names.map((name) => (
        <Control
          key={name}
          name={name}
          fields={fields}
          inputs={inputs}
          isFaulty={faulty.includes(name)}
          onChange={(text) => onChange(name, text)}
        />
      ))}
    </div>
  );
  return (
    <>
      {controls(main)}
      <p class="aside">To compare, choose “Compare” in a menu, or type a list (4, 6) or a range (4..8) in a box.</p>
      {question.name === "roll" && <Notation />}
      {folds.map(([heading, names]) => (
        <Fold key={heading} heading={heading} set={names.filter((name) => name in inputs).length}>
          {names.includes("rule") && <RuleFinder inputs={inputs} onChange={(text) => onChange("rule", text)} />}
          {controls(names)}
        </Fold>
      ))}
    </>
  );
}
