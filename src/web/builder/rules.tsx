import type { JSX } from "preact";
import { capitalised } from "../../common/format.js";
import { findName } from "../../common/names.js";
import { PRESETS, type Rule } from "../../systems/savage/rules/rule.js";
import { RULE_NAMES, RULES, writeRule } from "../../systems/savage/rules/rules.js";
import { wordsOf } from "../../tables/words.js";
import { type Outline, textAt } from "../fight/outline.js";
import { partAt, setIn, valueAt } from "../fight/yaml-edits.js";
import { useAttempt } from "../parts/attempt.js";
import { Button, Problem, Select, TextBox } from "../parts/controls.js";
import { SearchList } from "../parts/search-list.js";
import { EDITIONS } from "./labels.js";
import type { Fight } from "./use-fight.js";

const inWords = (name: string): string => capitalised(wordsOf(name));
const CHOICES = RULE_NAMES.map((name) => ({ name: inWords(name), about: RULES[name].meaning }));

const ON_OR_OFF = [
  ["true", "On"],
  ["false", "Off"],
] as const;

export function Rules({ fight, outline: { tree } }: { fight: Fight; outline: Outline }): JSX.Element {
  const [problem, attempt] = useAttempt();
  const isLong = typeof valueAt(tree, "rules") === "object";
  const preset = findName(textAt(tree, "rules") || textAt(tree, "rules", "preset"), PRESETS) ?? "reference";
  const overridden = [...(partAt(tree, ["rules"])?.parts.keys() ?? [])].flatMap(
    (key) => findName(key, RULE_NAMES) ?? [],
  );
  const set = (name: string, value: unknown): void =>
    fight.change(
      setIn(isLong ? fight.text : setIn(fight.text, ["rules"], { preset }), ["rules", name], value),
      `rules ${name}`,
    );

  /** A switch is added the other way round from usual, since that is why it was picked. */
  function add(words: string): undefined {
    const name = RULE_NAMES.find((one) => inWords(one) === words) as keyof typeof RULES;
    const usual: unknown = RULES[name].values[preset];
    if (!overridden.includes(name))
      set(name, typeof usual === "boolean" ? !usual : typeof usual === "number" ? usual : writeRule(usual));
  }

  return (
    <section aria-label="Rules">
      <h2>Rules</h2>
      <div class="row">
        <Select
          label="Edition"
          options={EDITIONS}
          value={preset}
          onChange={(one) => fight.change(setIn(fight.text, isLong ? ["rules", "preset"] : ["rules"], one))}
        />
      </div>
      <SearchList label="Add a house rule" choices={CHOICES} onPick={add} />
      {overridden.map((name) => {
        const { meaning, values, parse } = RULES[name] as Rule<unknown>;
        const value =
          textAt(tree, "rules", name) ||
          [...(partAt(tree, ["rules", name])?.parts.values() ?? [])].map((part) => textAt(part)).join("/");
        const isSwitch = typeof values[preset] === "boolean";
        const labels = {
          label: inWords(name),
          hint: `${value === writeRule(values[preset]) ? "This changes nothing until you give another value. " : ""}${meaning} Usually ${isSwitch ? (values[preset] ? "on" : "off") : writeRule(values[preset])}.`,
        };
        const retype = (typed: string): void => {
          const parsed = parse(typed.trim());
          set(name, Array.isArray(parsed) ? writeRule(parsed) : parsed);
        };
        return (
          <div class="row top" key={name}>
            {isSwitch ? (
              <Select {...labels} options={ON_OR_OFF} value={value} onChange={retype} />
            ) : (
              <TextBox {...labels} value={value} onChange={(typed) => attempt(() => retype(typed))} />
            )}
            <Button kind="quiet" name={`Remove ${inWords(name)}`} onPress={() => attempt(() => set(name, undefined))}>
              Remove
            </Button>
          </div>
        );
      })}
      <Problem>{problem}</Problem>
    </section>
  );
}
