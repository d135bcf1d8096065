import { z } from "zod";
import { InputError } from "../common/input-error.js";
import { LIMITS } from "../common/limits.js";
import { findName, matchName, requireName } from "../common/names.js";
import { label, listOf, orBare, parsed, text } from "../common/shapes.js";
import { suggest } from "../common/suggest.js";
import { parseAmount, parseSwitch } from "../common/typed-values.js";
import type { System } from "../systems/system.js";
import type { Origin } from "./bestiary.js";
import { amount, limitsShape, readBounds } from "./bounds.js";
import type { Changes } from "./change.js";
import type { Checker } from "./checker.js";
import { isMap, type Path } from "./path.js";
import { targetOf } from "./place.js";
import { valuesOf } from "./ranges.js";
import { rateShape, readRate } from "./read-rate.js";
import { isOfTheFight, type Study, type Variant } from "./scenario.js";

const anything = z.unknown().optional();
const anyMap = z.record(z.string(), z.unknown());

const precision = parsed((typed) => {
  const halfWidth = parseAmount(typed);
  if (halfWidth >= 1e-5 && halfWidth < 0.5) return halfWidth;
  throw new InputError(`Expected a half-width from 0.00001 to below 0.5, such as 0.001 or 0.1%, not ${typed}.`);
});

const solve = z.strictObject({
  vary: text,
  ...{ from: anything, to: anything, step: anything, values: anything },
  win: amount.optional(),
  target: amount.optional(),
  limits: limitsShape,
});

/** The top-level keys that ask about a fight. */
export const STUDY_SHAPE = {
  precision: precision.optional(),
  metric: text.optional(),
  sweep: anyMap.optional(),
  variants: anything,
  solve: solve.optional(),
  weights: orBare("for", label, z.strictObject({ for: label, rank: label.optional() })).optional(),
  findTactics: orBare("for", label, z.strictObject({ for: label })).optional(),
  tournament: anything,
  rate: rateShape.optional(),
  expect: anything,
};

export type StudyDraft = { [Key in keyof typeof STUDY_SHAPE]?: z.output<(typeof STUDY_SHAPE)[Key]> };

/** Reads the keys of STUDY_SHAPE into their long forms. */
export class StudyReader {
  constructor(
    private readonly checker: Checker,
    private readonly system: System,
    private readonly characters: string[],
    private readonly origin: Origin,
  ) {}

  read(draft: StudyDraft): Omit<Study, "trials"> {
    const { precision, metric, sweep, variants, solve, weights, findTactics, tournament, rate, expect } = draft;
    const asked = Object.entries({
      [sweep ? "sweep" : "variants"]: sweep ?? variants,
      solve,
      weights,
      findTactics,
      tournament,
      rate,
    });
    const [first, second] = asked.flatMap(([key, value]) => (value === undefined ? [] : key));
    if (second)
      this.checker.complain([second], `"${second}" cannot be joined with "${first}". Give each its own file.`);
    if (tournament !== undefined && metric) this.checker.complain(["metric"], "A tournament is ranked by wins.");
    if (findTactics && metric) this.checker.complain(["metric"], "Tactics are ranked by wins.");
    if (rate && metric) this.checker.complain(["metric"], 'A rating goes by wins. Bound other figures with "limits".');
    if (rate && expect !== undefined)
      this.checker.complain(["expect"], 'A rating takes "limits" in place of "expect".');
    if (solve && solve.target === undefined && (solve.win ?? solve.limits) !== undefined && metric)
      this.checker.complain(["solve", "win"], 'With a "metric", give a "target".');
    return {
      precision,
      metric,
      sweep: sweep && this.sweep(sweep),
      variants: variants === undefined ? undefined : this.variants(variants),
      solve: solve && this.solve(solve),
      weights: weights && {
        for: this.character(weights.for, ["weights"]),
        rank: weights.rank && this.rank(weights.rank),
      },
      findTactics,
      tournament: tournament === undefined ? undefined : this.entrants(tournament),
      rate: rate && readRate(this.checker, this.system, rate, this.origin),
      expect: readBounds(this.checker, expect, ["expect"]),
    };
  }

  private checkPath(typed: string, at: Path): void {
    this.checker.attempt(at, () => {
      const [top] = targetOf(typed);
      if (!isOfTheFight(top.toLowerCase()))
        throw new InputError(`"${top}" is the same in every case, and cannot vary.`);
    });
  }

  private sweep(given: Record<string, unknown>): Study["sweep"] {
    const axes = Object.entries(given).map(([path, values]) => {
      this.checkPath(path, ["sweep", path]);
      return [path, this.checker.attempt(["sweep", path], () => valuesOf(values, this.system))];
    });
    return axes.length === 0 ? undefined : Object.fromEntries(axes);
  }

  private variants(given: unknown): Variant[] {
    const { checker } = this;
    const entries = isMap(given) ? checker.entries(given, ["variants"]) : [];
    for (const [i, [name]] of entries.entries()) checker.standsFor(["variants", name], ["variants", i, "set"]);
    for (const [i, [name]] of entries.entries()) checker.standsFor(["variants", name], ["variants", i]);
    const listed = isMap(given) ? entries.map(([name, set]) => ({ name, set: set ?? {} })) : given;
    const shape = listOf(z.strictObject({ name: label, set: anyMap }), LIMITS.cells);
    const variants = checker.check(shape, listed, ["variants"]) ?? [];
    const names = new Set<string>();
    return variants.map(({ name, set }, i) => {
      if (names.has(name)) checker.complain(["variants", i], `"${name}" is given twice.`);
      names.add(name);
      for (const path of Object.keys(set)) this.checkPath(path, ["variants", i, "set", path]);
      const changes: Changes = Object.fromEntries(Object.entries(set).map(([path, value]) => [path, value ?? null]));
      return { name, set: changes };
    });
  }

  private solve({
    vary,
    values,
    win,
    target = win,
    limits: written,
    ...range
  }: z.output<typeof solve>): Study["solve"] {
    const { checker } = this;
    this.checkPath(vary, ["solve", "vary"]);
    const before = checker.mistakes.length;
    const limits = readBounds(checker, written, ["solve", "limits"]);
    if ((win ?? target) !== target) checker.complain(["solve"], 'Expected one "win" or "target".');
    if (target === undefined && !limits && checker.mistakes.length === before)
      checker.complain(["solve"], 'Expected one "win" or "target", or "limits".');
    if (values !== undefined && (range.from ?? range.to ?? range.step) !== undefined) {
      checker.complain(["solve", "values"], 'Give "values", or "from" and "to", but not both.');
    }
    const tried = checker.attempt(["solve"], () => valuesOf(values ?? { from: undefined, ...range }, this.system));
    return { vary, values: tried ?? [], target, limits };
  }

  private character(typed: string, at: Path): string {
    const name = matchName(typed, this.characters);
    if (!name) this.checker.complain(at, `"${typed}" is not one of the characters.${suggest(typed, this.characters)}`);
    return name ?? typed;
  }

  private rank(typed: string): string | undefined {
    const { ranks } = this.system;
    if (!ranks) this.checker.complain(["weights", "rank"], "This game has no Ranks.");
    return ranks && this.checker.attempt(["weights", "rank"], () => requireName(typed, ranks, "Rank"));
  }

  private entrants(given: unknown): string[] {
    const at = ["tournament"];
    const isAll =
      !Array.isArray(given) && (findName(String(given), ["all"]) || this.checker.attempt(at, () => parseSwitch(given)));
    const typed = isAll ? this.characters : Array.isArray(given) ? this.checker.check(listOf(label), given, at) : [];
    const names = [...new Set(typed?.map((name, i) => this.character(name, [...at, i])))];
    if (names.length < 2) this.checker.complain(at, 'A tournament needs two characters or more: "all", or a list.');
    return names;
  }
}
