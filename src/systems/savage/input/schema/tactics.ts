import { z } from "zod";
import { findName } from "../../../../common/names.js";
import {
  flag,
  label,
  listOf,
  type Objection,
  oneOf,
  optionalKeys,
  orBare,
  setOf,
  settled,
  whole,
} from "../../../../common/shapes.js";
import { POSTURES } from "../../model/setup.js";
import {
  ACTIONS,
  type ActionName,
  BENNY_USES,
  BY_STYLE,
  CALLED_SHOTS,
  isAttack,
  MANOEUVRES,
  MOVES,
  STYLES,
  type Step,
  TARGETING,
  type Tactics,
  USUAL_BENNIES,
  type WrittenPlan,
} from "../../model/tactics.js";
import { MAX_TARGETS } from "./power.js";
import { trait } from "./traits.js";
import { ABOUT_ATTACK, when } from "./when.js";

const MAX_PLANS = 30;
const MAX_STEPS = 10;

type Particulars = Omit<Step, "do" | "without">;

const action = oneOf(ACTIONS, "action");

const particulars = {
  with: label.optional(),
  at: oneOf(CALLED_SHOTS, "called shot").optional(),
  and: setOf(oneOf(MANOEUVRES, "way to attack"), MANOEUVRES.length).optional(),
  rof: whole(1, 6).optional(),
  split: flag.optional(),
  skill: trait.optional(),
  makes: oneOf(["distracted", "vulnerable"], "result of a Test").optional(),
  ally: label.optional(),
  ...optionalKeys(["cast", "choice", "on"], label),
  modifiers: setOf(label, 20).optional(),
  targets: whole(1, MAX_TARGETS).optional(),
  short: whole(1, 100).optional(),
};

const ATTACKS = ACTIONS.filter(isAttack);

/** The actions that each particular bears on. */
const SUITS: Record<keyof Particulars, readonly ActionName[]> = {
  with: [...ATTACKS, "aim", "reload"],
  at: ATTACKS,
  and: ATTACKS,
  rof: ATTACKS,
  split: ATTACKS,
  skill: ["test", "trick", "support"],
  makes: ["test", "taunt", "intimidate", "trick"],
  ally: ["support"],
  cast: ["cast"],
  choice: ["cast"],
  on: ["cast"],
  modifiers: ["cast"],
  targets: ["cast"],
  short: ["cast"],
};

const keysGiven = (given: Particulars): (keyof Particulars)[] =>
  (Object.keys(SUITS) as (keyof Particulars)[]).filter((key) => given[key] !== undefined);

function checkSuits(name: ActionName, given: Particulars, object: Objection): void {
  for (const key of keysGiven(given)) {
    if (!SUITS[key].includes(name)) object([key], `"${key}" has no effect on the action "${name}".`);
  }
}

/** `cast: bolt` needs no `do: cast` beside it. */
const orCasting = <Value>(map: z.ZodType<Value>): z.ZodType<Value> =>
  z.preprocess((given) => ("cast" in Object(given) ? { do: "cast", ...(given as object) } : given), map);

const step = settled(
  orBare("do", action, orCasting(z.strictObject({ do: action, ...particulars }))),
  (draft, object) => {
    checkSuits(draft.do, draft, object);
    return draft;
  },
);

/** Particulars that stand beside `do` belong to its one step. */
function withParticulars(steps: Step[], beside: Particulars, object: Objection): Step[] {
  const keys = keysGiven(beside);
  if (steps.length !== 1) {
    for (const key of keys)
      object([key], `Put "${key}" in the action that it is for, as in { do: attack, ${key}: … }.`);
    return steps;
  }
  checkSuits(steps[0].do, beside, object);
  for (const key of keys) if (steps[0][key] !== undefined) object([key], `"${key}" is given twice.`);
  return [{ ...steps[0], ...Object.fromEntries(keys.map((key) => [key, beside[key]])) }];
}

const writtenPlan = z.strictObject({
  do: listOf(step, MAX_STEPS),
  if: when.optional(),
  move: oneOf(MOVES, "move").optional(),
  posture: oneOf(POSTURES, "posture").optional(),
  ...particulars,
});

const plan = settled(orBare("do", action, orCasting(writtenPlan)), (draft, object): WrittenPlan => {
  if (draft.do.length === 0) object(["do"], 'Expected at least one action. To take none, write "wait".');
  for (const key of [...ABOUT_ATTACK, "raise"] as const) {
    if (draft.if?.[key] !== undefined)
      object(["if", key], `An action is chosen before any attack, so "if" cannot ask about "${key}".`);
  }
  return {
    do: withParticulars(draft.do, draft, object),
    ...(draft.if && { if: draft.if }),
    ...(draft.move && { move: draft.move }),
    ...(draft.posture && { posture: draft.posture }),
  };
});

export const plans = listOf(plan, MAX_PLANS);

export const style = oneOf(STYLES, "style of tactics");

const NOT_A_LIST = 'Expected a style, such as ruthless, or a map. A list of actions goes under "actions".';

export const tactics: z.ZodType<Tactics> = orBare(
  "style",
  style,
  z.strictObject(
    {
      style: style.optional(),
      target: label.transform((name) => findName(name, [...TARGETING, BY_STYLE]) ?? name).default(BY_STYLE),
      bennies: setOf(oneOf([...BENNY_USES, BY_STYLE] as const, "use of a Benny"), 2 * BENNY_USES.length).prefault(
        () => [...USUAL_BENNIES],
      ),
      reserve: whole(0, 100).optional(),
      pool: flag.optional(),
      escape: flag.optional(),
      maintain: flag.optional(),
      actions: plans.prefault([]),
    },
    { error: ({ input }) => (Array.isArray(input) ? NOT_A_LIST : undefined) },
  ),
);
