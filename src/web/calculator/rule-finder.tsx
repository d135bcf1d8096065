import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../common/format.js";
import { RULES, type RuleName, SECTIONS, writeRule } from "../../systems/savage/rules/rules.js";
import { wordsOf } from "../../tables/words.js";
import { Button, Field } from "../parts/controls.js";
import { presetOf } from "./choices.js";
import type { Inputs } from "./fields.js";

/** Finds a rule by name, says what it means, and adds its line to the house rules. */
export function RuleFinder({ inputs, onChange }: { inputs: Inputs; onChange(text: string): void }): JSX.Element {
  const [name, setName] = useState<RuleName>("wildDie");
  const usual = RULES[name].values[presetOf(inputs)];
  const lines = (inputs.rule ?? "").split("\n").filter((line) => line.trim());
  const line = `${name}=${writeRule(typeof usual === "boolean" ? !usual : usual)}`;
  return (
    <div class="rule-finder">
      <Field
        label="Find a rule"
        hint={`${RULES[name].meaning} Usually ${writeRule(usual)}.`}
        control={(ties) => (
          <select {...ties} value={name} onChange={({ currentTarget }) => setName(currentTarget.value as RuleName)}>
            {Object.entries(SECTIONS).map(([section, rules]) => (
              <optgroup key={section} label={section}>
                {Object.keys(rules).map((one) => (
                  <option key={one} value={one}>
                    {capitalised(wordsOf(one))}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        )}
      />
      <Button
        disabled={lines.some((one) => one.split("=")[0].trim() === name)}
        onPress={() => onChange([...lines, line].join("\n"))}
      >
        Add this rule
      </Button>
    </div>
  );
}
