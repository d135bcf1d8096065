import { expect, test } from "vitest";
import { oddsText } from "../../src/cli/output/odds-text.js";
import { fixed, percent, percentTo } from "../../src/common/format.js";
import { atLeastFigure } from "../../src/report/figures/distribution-figures.js";
import { estimateTexts } from "../../src/report/text/values.js";
import { askOdds } from "../../src/study/odds/ask-odds.js";

const NOISES = [0, 1e-16, -1e-16, 1e-12, -1e-12];
const sentence = (ask, given) => askOdds(ask, given).rows[0].summary[0];

test("every chance that lies halfway rounds up, whatever its noise", () => {
  for (let tenths = 1; tenths < 1000; tenths++) {
    const text = `${Math.floor(tenths / 10)}.${tenths % 10}%`;
    for (const noise of NOISES) expect(percent((tenths - 0.5) / 1000 + noise)).toBe(text);
  }
  for (const noise of NOISES) expect(percent(0.9995 + noise)).toBe(">99.9%");
  expect(percent(0.8125 - 1e-9)).toBe("81.2%");
});

test("so does an average, and noise gives zero no sign", () => {
  for (const noise of NOISES) {
    expect([1.005, -3.125, 0].map((figure) => fixed(figure + noise, 2))).toEqual(["1.01", "-3.13", "0.00"]);
  }
  expect(fixed(100_000_000, 2)).toBe("100000000.00");
});

test("only the certain is 100%, to any number of places", () => {
  expect([0, 1e-9, 1 - 1e-9, 1].map((chance) => percentTo(chance, 2))).toEqual(["0%", "<0.01%", ">99.99%", "100%"]);
});

test("an estimate rounds as an exact chance does", () => {
  expect(estimateTexts({ value: 0.5005, low: 0.47, high: 0.53 }, "chance")[0]).toBe("50.1%");
});

test("a Trait roll prints as the same dice do in roll, in its sentence, its histogram and its chart", () => {
  for (const sides of [4, 6, 8, 10, 12]) {
    const dice = `max(d${sides}!,d6!)`;
    const text = oddsText(askOdds("roll", { dice }));
    const chart = new Map(atLeastFigure(askOdds("roll", { dice })).table.rows);
    for (let total = 2; total <= 12; total++) {
      const [chance] = sentence("trait", { die: `d${sides}`, tn: total }).match(/[\d.]+%/);
      expect(sentence("roll", { dice, atLeast: total })).toContain(` ${chance} `);
      expect(text).toMatch(new RegExp(`^ *${total} +\\S+ +${chance}`, "m"));
      expect(chart.get(`${total} or more`)).toBe(chance);
    }
    expect(chart.get("1 or more")).toBe("100%");
  }
  // 1 - 3/8 * 3/6 is 81.25%.
  expect(sentence("roll", { dice: "max(d8!,d6!)", atLeast: 4 })).toContain("81.3%");
});

test("in the smaller games, too, what may happen is neither 0% nor 100%", () => {
  expect(sentence("conditions dying", { endurance: 2, rounds: 5000 })).toContain(" <0.1% of the time");
  expect(sentence("conditions dying", { endurance: 2, rounds: 0 })).toContain(" 100% of the time");
  expect(sentence("d6 attack", { skill: "1D", dex: "8D", parry: "40D" })).toContain("lands <0.1%");
});

test("a simulated count's interval stops at 0, but a total's may pass it", () => {
  const simulated = (ask, given) => askOdds(ask, given, { trials: 100 }).rows[0].simulated;
  // With no spread, the margin is 1.96 squared over the trials.
  expect(simulated("task", { die: "d8" }).benniesSpent).toEqual({ value: 0, low: 0, high: expect.closeTo(0.0384, 4) });
  expect(simulated("roll", { dice: "d6-10" }).mean.high).toBeLessThan(-4);
  expect(simulated("roll", { dice: "d6-10" }).mean.low).toBeLessThan(-6);
});
