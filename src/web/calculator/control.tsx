import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../parts/controls.js";
import { choicesOf } from "./choices.js";
import type { FormFields, Inputs } from "./fields.js";
import { hintOf, labelOf } from "./words.js";

/** No field takes this as a value, since a list cannot be empty. */
const TYPED = ",";

const AS_TYPED = { autocapitalize: "off", autocomplete: "off", spellcheck: false } as const;

interface Props {
  name: string;
  fields: FormFields;
  inputs: Inputs;
  isFaulty: boolean;
  onChange(text: string): void;
}

/** One input. A menu also opens a box to type in, so that it takes every list, range or value that its command does. */
export function Control({ name, fields, inputs, isFaulty, onChange }: Props): JSX.Element {
  const field = fields[name];
  const text = inputs[name] ?? "";
  const choices = choicesOf(name, field, inputs);
  const chosen = choices.find(([value]) => value === text || (value === "" && text === field.default));
  const [wantsToType, setWantsToType] = useState(false);
  const isTyped = wantsToType || !chosen;

  function type({ currentTarget }: { currentTarget: { value: string } }): void {
    setWantsToType(true);
    onChange(currentTarget.value);
  }

  function choose({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }): void {
    setWantsToType(value === TYPED);
    if (value !== TYPED) onChange(value);
  }

  function control(ties: { id: string }): JSX.Element {
    const own = { ...ties, name, "aria-invalid": isFaulty };
    const box = { ...AS_TYPED, value: text, onInput: type };
    if (field.kind === "repeated") return <textarea {...own} {...box} rows={3} />;
    if (choices.length === 0) return <input {...own} {...box} type="text" placeholder={field.default} />;
    return (
      <>
        <select {...own} value={isTyped ? TYPED : chosen[0]} onChange={choose}>
          {choices.map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
          {(isTyped || field.kind !== "switch") && <option value={TYPED}>Type your own…</option>}
        </select>
        {isTyped && <input {...box} type="text" aria-label={`${labelOf(name)}, typed`} aria-invalid={isFaulty} />}
      </>
    );
  }

  return <Field label={labelOf(name)} hint={hintOf(name, fields)} control={control} />;
}
