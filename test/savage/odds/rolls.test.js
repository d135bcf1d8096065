import { describe, expect, test } from "vitest";
import { askOdds } from "../../../src/study/odds/ask-odds.js";
import { ask, near } from "./ask.js";
import { acing, chanceOf, reaching, throwsOf } from "./naive.js";

describe("trait", () => {
  const ROLLERS = [
    ["wild", {}],
    ["none", { extra: true }],
    ["check", { extra: true, rules: "swade" }],
  ];

  test.each(ROLLERS)("equals enumeration, where the second die is %s", (second, given) => {
    for (const { params, ...row } of askOdds("trait", { die: "d4..d12", tn: "2,4,9", mod: "-2,0,3", ...given }).rows) {
      const throws = throwsOf(Number(params.die.slice(1)), second);
      const needed = params.tn - params.mod;
      expect(row).toMatchObject(
        near({
          success: reaching(throws, needed),
          raise: reaching(throws, needed + 4),
          criticalFailure: chanceOf(throws, ({ critical }) => critical),
        }),
      );
    }
  });

  test.each([
    [{ die: "d8" }, { success: 13 / 16, criticalFailure: 1 / 48 }],
    [{ die: "unskilled" }, { success: 31 / 96 }],
    [{ die: "unskilled", rule: "unskilledPenalty=0" }, { success: 5 / 8 }],
    [{ die: "d12+2", mod: 1 }, { success: 71 / 72 }],
    [{ die: "d8", rule: ["wildDie=d4", "targetNumber=3"] }, { success: 7 / 8 }],
    [{ die: "d6", extra: true, rule: "raiseSize=2" }, { raise: 1 / 6 }],
    [{ die: "d6", extra: true, rules: "swade" }, { criticalFailure: 1 / 36 }],
    // A 5 at -2 is a failure: only a 6, 7 or 8 will do.
    [{ die: "d8", extra: true, mod: -2 }, { success: 3 / 8 }],
    // The smaller die is the better one here.
    [{ die: "d4", tn: 6 }, { success: 31 / 96 }],
    [{ die: "d6", tn: 6 }, { success: 11 / 36 }],
  ])("%j", (given, figures) => expect(ask("trait", given)).toMatchObject(near(figures)));

  test("a sure thing is exactly certain", () => {
    expect(ask("trait", { die: "d6", extra: true, mod: 3 }).success).toBe(1);
  });

  test("rerolls stop at a success or a critical failure", () => {
    const once = reaching(throwsOf(6), 8);
    const again = 1 - once - 1 / 36;
    const rolls = 1 + again + again ** 2;
    expect(ask("trait", { die: "d6", tn: 8, rerolls: 2 })).toMatchObject(
      near({ success: once * rolls, criticalFailure: rolls / 36 }),
    );
  });

  test("Extra Effort adds to a failure alone", () => {
    const throws = throwsOf(6).flatMap((one) =>
      one.total >= 8 ? [one] : acing(6).map(([added, p]) => ({ ...one, total: one.total + added, p: one.p * p })),
    );
    expect(ask("trait", { die: "d6", tn: 8, extraEffort: true })).toMatchObject(
      near({ success: 17 / 27, raise: reaching(throws, 12), criticalFailure: 1 / 36 }),
    );
  });

  test("a range of dice runs from unskilled past d12", () => {
    const dice = askOdds("trait", { die: "unskilled..d12+1" }).rows.map(({ params }) => params.die);
    expect(dice).toEqual(["unskilled", "d4", "d6", "d8", "d10", "d12", "d12+1"]);
  });
});

test.each(["reference", "swade"])("opposed equals enumeration in %s", (rules) => {
  const swade = rules === "swade";
  const counted = ({ total, critical }, mod) => (critical ? 1 : total + mod);
  const figures = { win: 0, tie: 0, lose: 0, raise: 0 };
  const others = throwsOf(10, swade ? "check" : "none");
  for (const ours of throwsOf(8)) {
    for (const theirs of others) {
      const [own, other] = [counted(ours, -2), counted(theirs, -1)];
      const wins = own > other && (!swade || own >= 4);
      figures[wins ? "win" : own === other && !swade ? "tie" : "lose"] += ours.p * theirs.p;
      if (wins && own >= other + 4) figures.raise += ours.p * theirs.p;
    }
  }
  const given = { die: "d8", targetDie: "d10", mod: -2, targetMod: -1, targetExtra: true, rules };
  expect(ask("opposed", given)).toMatchObject(near(figures));
});

test("a group of Extras has a Wild Die", () => {
  expect(ask("group", { die: "d6" })).toMatchObject(near({ success: 3 / 4 }));
});

describe("cooperative", () => {
  const leader = throwsOf(8);
  const successWith = (second, bonusOf) => {
    const [first, other] = [4, 10].map((sides) => throwsOf(sides, second));
    const bonuses = new Map();
    for (const one of first) {
      for (const two of other) bonuses.set(bonusOf(one, two), (bonuses.get(bonusOf(one, two)) ?? 0) + one.p * two.p);
    }
    return [...bonuses].reduce((sum, [bonus, p]) => sum + p * reaching(leader, 10 - bonus), 0);
  };
  const given = { die: "d8", tn: 10, helperDie: "d4/d10", helperExtra: true };
  const earned = ({ total }) => Math.floor(total / 4);

  test("each success and raise of a helper is +1, up to +4", () => {
    const success = successWith("none", (one, two) => Math.min(4, earned(one) + earned(two)));
    expect(ask("cooperative", given)).toMatchObject(near({ success }));
  });

  test("help with Strength has no cap", () => {
    const success = successWith("none", (one, two) => earned(one) + earned(two));
    expect(ask("cooperative", { ...given, ofStrength: true })).toMatchObject(near({ success }));
  });

  test("Support is +1, +2 or -2", () => {
    const support = (one) => (one.critical ? -2 : Math.min(2, earned(one)));
    const success = successWith("check", (one, two) => support(one) + support(two));
    expect(ask("cooperative", { ...given, rules: "swade" })).toMatchObject(near({ success }));
  });
});

test.each([
  ["trait", { die: "d7" }, /Expected d4, d6/],
  ["trait", { die: "d6", extraEffort: true, rerolls: 1 }, /cannot be combined/],
  ["trait", { die: "d6", extraEffort: true, rules: "swade" }, /not part of these rules.+extraEffort/],
  ["trait", { die: "d6", rule: "wildDy=d4" }, /Did you mean "wildDie"/],
  ["trait", { die: "d6", rule: "wildDie" }, /name and value/],
  ["trait", { die: "d6+1..d10" }, /cannot end on "d6\+1"/],
  ["cooperative", { die: "d6", helperDie: "unskilled" }, /must have the skill/],
  ["cooperative", { die: "d6", helpers: 3, helperDie: "d6/d8" }, /2 dice for 3 helpers/],
])("%s %j is refused", (name, given, cause) => expect(() => ask(name, given)).toThrow(cause));
