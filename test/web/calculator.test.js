import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { oddsFinding } from "../../src/report/text/odds-finding.js";
import { askOdds } from "../../src/study/odds/ask-odds.js";
import { findQuestion, QUESTIONS } from "../../src/systems/questions.js";
import { PRESETS } from "../../src/systems/savage/rules/rule.js";
import { choicesOf } from "../../src/web/calculator/choices.js";
import { fieldsOf } from "../../src/web/calculator/fields.js";
import { MENU } from "../../src/web/calculator/menu.js";
import { openingOf } from "../../src/web/calculator/openings.js";
import { refusalOf } from "../../src/web/calculator/refusal.js";
import { hintOf, labelOf } from "../../src/web/calculator/words.js";
import { workOut } from "../../src/web/calculator/work-out.js";
import { HOSTILE } from "../report/samples.js";
import { describeInBrowser } from "../support/browser.js";
import { folderWith, wilddieJson } from "../support/cli.js";
import { faultsIn, PAGE, press } from "../support/page.js";

const COMMAND_LINE = /--[a-z]|wilddie [a-z]|\bflags?\b/;
const CHARACTER_FIELDS = ["attacker", "weapon", "target"];

const SAMPLES = {
  bands: ["7/10"],
  choice: ["fighting"],
  confusionTable: ["16=panics"],
  damage: ["2d6", "3D"],
  edges: ["Channeling"],
  rule: ["wildDie=d4"],
  targetEdges: ["Arcane Resistance"],
  targetSpeed: ["60"],
};

/** Values that a field reads. Its default is not among them, since that would ask nothing of the form. */
function samplesOf(name, field, inputs) {
  const offered = choicesOf(name, field, inputs).flatMap(([value]) => (value.includes(",") ? [] : value));
  return [...(SAMPLES[name] ?? []), ...offered, "2", "-2", "2D", "d6"].filter((text) => {
    try {
      return text !== "" && text !== "none" && field.parse(text) !== undefined;
    } catch {
      return false;
    }
  });
}

/** What else some inputs need before the command takes them. Undefined clears an opening input. */
const COMPANIONS = [
  {},
  { parry: undefined, range: "short" },
  { parry: undefined, range: "short", shotgun: "true", damage: "3d6" },
  { parry: undefined, range: "short", minStrength: "d8", strength: "d6" },
  ...["Str", "Agi", "Sma", "Spi", "Vig"].map((attribute) => ({ damage: `${attribute}+d6` })),
  { damage: "Str+d6", strength: "d6" },
  { strength: "d6" },
  { load: "50" },
  { gangUp: "2" },
  { parry: "5" },
  { blind: "true" },
  { targetStealth: "d6" },
  { blind: "true", targetStealth: "d6" },
  { soak: "d6" },
  { soak: undefined, drop: "true" },
  { targetVigor: "d6" },
  { targetHeavyArmor: "true" },
  { heavyWeapon: "true" },
  { disarm: "true" },
  { targetStrength: "d6" },
  { power: "boost trait", toughness: undefined },
  { power: "dispel", toughness: undefined, resist: "d6" },
  { power: "stun", toughness: undefined, resist: "d6" },
  { rollers: "2" },
  { bennies: "2" },
  { rerolls: undefined },
  { successes: undefined, rounds: undefined },
  { aid: undefined },
  { wounds: undefined },
  { targetWounds: undefined },
  { toughness: undefined },
  { fortitude: undefined },
];

/** Sets of inputs that use a field, of which the command accepts some and refuses others. */
function* triesOf(question, name) {
  const editions = "rules" in question.fields ? PRESETS.map((rules) => ({ rules })) : [{}];
  for (const companion of COMPANIONS.filter((one) => Object.keys(one).every((key) => key in question.fields))) {
    for (const edition of editions) {
      const others = JSON.parse(JSON.stringify({ ...openingOf(question), ...edition, ...companion }));
      for (const text of samplesOf(name, question.fields[name], others).slice(0, 3)) yield { ...others, [name]: text };
    }
  }
}

function commandAnswer(ask, inputs) {
  try {
    return askOdds(ask, inputs);
  } catch {
    return undefined;
  }
}

const figuresIn = ({ rows }) => rows.map(({ summary, params, ...figures }) => figures);

const said = (ask, inputs) =>
  workOut(ask, inputs).then(
    ({ rows }) => rows.flatMap(({ summary }) => summary).join(" "),
    (error) => refusalOf(error, fieldsOf(findQuestion(ask))).message,
  );

describe("the calculator's forms", () => {
  test("the menu has every question once", () => {
    expect(Object.values(MENU).flatMap(Object.keys).sort()).toEqual(QUESTIONS.map(({ name }) => name).sort());
  });

  test.each(QUESTIONS)("$name answers for each field as its command does, in the page's words", async (question) => {
    const fields = fieldsOf(question);
    const names = Object.keys(fields);
    expect(new Set(names.map(labelOf)).size).toBe(names.length);
    expect(names.map((name) => hintOf(name, fields)).join("\n")).not.toMatch(COMMAND_LINE);
    const unanswered = [];
    for (const name of Object.keys(question.fields).filter((one) => !CHARACTER_FIELDS.includes(one))) {
      unanswered.push(name);
      for (const inputs of triesOf(question, name)) {
        expect(await said(question.name, inputs)).not.toMatch(COMMAND_LINE);
        const expected = commandAnswer(question.name, inputs);
        if (!expected) continue;
        expect(figuresIn(await workOut(question.name, inputs)), JSON.stringify(inputs)).toEqual(figuresIn(expected));
        unanswered.pop();
        break;
      }
    }
    expect(unanswered).toEqual([]);
  });

  const ROSTER = `rules: swade
characters:
  ferryman: { wildCard: true, skills: { fighting: d10, spellcasting: d8 }, weapons: [dagger, spear], powers: [bolt], powerPoints: 10 }
  eel: { attributes: { vigor: d8 } }
`;

  test.each([
    ["hit", "starter", { attacker: "knight", target: "orc" }],
    ["attack", "starter", { attacker: "ranger", weapon: "long bow", range: "short", target: "orc" }],
    ["attack", "own.yaml", { attacker: "ferryman", weapon: "spear", target: "eel", rule: "wildDie=d4" }],
    ["attacks-until", "own.yaml", { attacker: "ferryman", weapon: "dagger", target: "eel", rules: "deluxe" }],
    ["cast", "own.yaml", { attacker: "ferryman", power: "bolt", target: "eel" }],
    ["hit", "starter", { attacker: "knight", parry: "5", trials: "500", seed: "7" }],
  ])("%s with characters from %s gives the command's figures: %j", async (ask, file, inputs) => {
    const flags = Object.entries(inputs).flatMap(([name, text]) => [`--${name}`, text]);
    const threads = inputs.trials ? ["--workers", "1"] : [];
    const cwd = folderWith({ "own.yaml": ROSTER });
    const expected = await wilddieJson([ask, "--file", file, ...flags, ...threads], { cwd });
    const table = await workOut(ask, { ...inputs, ...(file !== "starter" && { characters: ROSTER }) });
    expect(expected).toMatchObject(figuresIn(table)[0]);
  });

  test.each([
    ["roll", { dice: "8d10>7" }, "give “At least” 8"],
    ["roll", {}, "Fill in “Dice”."],
    ["roll", { dice: "d6", seed: "3" }, "Seed: It needs “Trials”"],
    ["roll", { dice: "d6", trials: "0" }, "Trials: Expected a whole number"],
    ["trait", { die: "d8", extraEffort: "true", rules: "swade" }, "(see “House rules”)"],
    ["cast", { die: "d8", power: "qqqqqqqqq" }, "Choose one under “Power”."],
    ["hit", { parry: "5" }, "or a character under “Attacker”"],
    ["hit", { attacker: "eel", parry: "5", characters: "characters: [" }, "Your own characters: "],
    ["hit", { die: "d8", parry: "5", characters: ROSTER }, "Choose an “Attacker”"],
    ["attack", { die: "d8", parry: "5", damage: "2d6" }, "“Toughness”, such as 6 or 8(2)."],
    // A d8 and a d6 both show 3 or less 3 times in 16.
    ["attack", { die: "d8", parry: "4", damage: " " }, "hits 81.3%"],
    ["trait", { die: " d8 ", rule: "\nwildDie=d6 \n\n" }, "81.3%"],
  ])("%s with %j says %s", async (ask, inputs, words) => {
    const text = await said(ask, inputs);
    expect(text).toContain(words);
    expect(text).not.toMatch(COMMAND_LINE);
  });
});

const PHONE = { viewport: { width: 390, height: 800 } };
const linkTo = (state) => ({ fragment: `#${new URLSearchParams({ v: "1", view: "odds", ...state })}` });
const follow = (page, { fragment }) => page.evaluate((hash) => Object.assign(location, { hash }) && 0, fragment);
const control = (page, label) => page.getByLabel(label, { exact: true });
const says = (page, text) => page.locator("#odds-words", { hasText: text }).waitFor();
const drawn = (page, text) => page.locator('#odds-charts[aria-busy="false"]', { hasText: text }).waitFor();
const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText(name, { exact: true }).first().click(),
  ]);
  return readFileSync(await file.path());
}

describeInBrowser("the calculator", (open) => {
  test("on a phone, an attack is answered for Str damage, an Extra and a wounded target, in view", async () => {
    const { page, problems } = await open(PAGE, { ...linkTo(), ...PHONE });
    const chanceDown = async (flags) =>
      percent(
        (await wilddieJson(`attack d8 --parry 6 --damage Str+d6 --strength d10 --toughness 8(2) ${flags}`.split(" ")))
          .down,
      );
    await drawn(page, "It hits 47.9%");
    await control(page, "Damage").fill("Str+d6");
    await says(page, "needs the attacker's “Strength”");
    expect(await page.locator("#odds-charts svg").count()).toBe(0);
    await press(page, "Show me");
    await page.keyboard.type("d10");
    await control(page, "Target's Wounds").fill("2");
    await drawn(page, `Takes it down ${await chanceDown("--target-wounds 2")}`);
    await control(page, "Target's Wounds").fill("");
    await control(page, "Target is an Extra").selectOption("Yes");
    const down = await chanceDown("--target-extra");
    await says(page, `wounds ${down}`);
    await page.getByText("Simulation", { exact: true }).click();
    await control(page, "Seed").focus();
    expect([await page.evaluate(() => scrollY > 400), (await page.locator("#odds-words").boundingBox()).y]).toEqual([
      true,
      0,
    ]);
    expect(problems).toEqual([]);
  });

  test("nothing typed is lost to another input, question or view, a reset or a reload", async () => {
    const { page, problems } = await open(PAGE, linkTo());
    await control(page, "Die").selectOption("d6");
    await control(page, "Range").selectOption("short");
    // Either of two d6s shows 4 or more.
    await drawn(page, "It hits 75.0%");
    await press(page, "Undo");
    expect(await control(page, "Parry").inputValue()).toBe("6");
    await control(page, "Range").selectOption("short");
    await control(page, "Question").selectOption("cast");
    await control(page, "Modifier").fill("lots");
    await says(page, "Expected a whole number");
    await control(page, "Modifier").fill("d6+2");
    await control(page, "Toughness").fill("");
    // A d10 and a d6 both show 1 once in 60.
    await says(page, "activates 98.3%");
    await press(page, "Reset");
    await press(page, "Undo");
    await page.waitForURL(/in\.mod=d6%2B2/);
    await page.reload();
    await says(page, "activates 98.3%");
    await control(page, "Question").selectOption("attack");
    await drawn(page, "It hits 75.0%");
    await page.goBack();
    await says(page, "activates 98.3%");
    await press(page, "Fight");
    await page.waitForURL(/view=fights/);
    await page.reload();
    await press(page, "Calculator");
    await drawn(page, "It hits 75.0%");
    await page.waitForURL(/in\.range=short/);
    expect(problems).toEqual([]);
  });

  test("dice, switches and editions are compared by keyboard, and an opened table stays open", async () => {
    const { page, problems } = await open(PAGE, linkTo({ ask: "trait", "in.die": "d8" }));
    const { keyboard } = page;
    const tab = async (times) => {
      for (let i = 0; i < times; i++) await keyboard.press("Tab");
    };
    await control(page, "Die").focus();
    await keyboard.type("Comp");
    await tab(3);
    await keyboard.type("Comp");
    // An Extra's d4 succeeds 1 time in 4. A d12 and a d6 both fail 1 time in 8.
    await says(page, /25\.0% with d4 and extra.*87\.5% with d12/);
    await drawn(page, "87.5%");
    const numbers = page.locator("#odds-charts details").first();
    expect(await numbers.getAttribute("open")).toBe(null);
    await numbers.locator("summary").press("Enter");
    await control(page, "Edition").focus();
    await keyboard.type("Type");
    await tab(1);
    await keyboard.type("swade, deluxe");
    await drawn(page, /swade rules.*deluxe rules/);
    expect([await numbers.getAttribute("open"), problems]).toEqual(["", []]);
  });

  test("every question opens with a chart, and has a control of 44 px for each field", async () => {
    const { page, problems } = await open(PAGE, { ...linkTo(), ...PHONE });
    for (const question of QUESTIONS) {
      await control(page, "Question").selectOption(question.name);
      await drawn(page);
      const found = await page.evaluate(() => {
        for (const fold of document.querySelectorAll(".calculator details")) fold.open = true;
        const all = (selector) => [...document.querySelectorAll(`.calculator :is(${selector})`)];
        const isSmall = (one) => Math.min(one.offsetWidth, one.offsetHeight) < 44;
        return {
          hasChart: all("svg").length > 0,
          names: all("[name]").map(({ name }) => name),
          small: all("input, select, textarea, button, summary, a").filter(isSmall).length,
          width: document.documentElement.scrollWidth,
          text: document.querySelector(".calculator").textContent,
        };
      });
      expect(found, question.name).toMatchObject({ hasChart: true, small: 0, width: 390 });
      expect(found.names).toEqual(expect.arrayContaining(Object.keys(question.fields)));
      expect(found.text).not.toMatch(COMMAND_LINE);
    }
    expect(problems).toEqual([]);
  });

  test("long work shows its progress in place of the last answer, and can be stopped or overtaken", async () => {
    const { page, problems } = await open(PAGE, linkTo({ ask: "roll", "in.dice": "2d6", "in.atLeast": "7" }));
    await drawn(page, "58.3%");
    await page.getByText("Simulation", { exact: true }).click();
    await control(page, "Trials").fill("1e10");
    await says(page, "of 10,000,000,000 trials");
    expect(await page.locator(".answer").textContent()).not.toContain("58.3%");
    await press(page, "Stop");
    await press(page, "Try again");
    await says(page, "of 10,000,000,000 trials");
    await control(page, "Trials").fill("");
    await control(page, "At least").fill("1..9999");
    await drawn(page, "the first 500 rows");
    expect(await page.locator(".answer").textContent()).not.toMatch(COMMAND_LINE);
    expect(
      String(await download(page, "Download the numbers (CSV)"))
        .trim()
        .split("\n"),
    ).toHaveLength(10_000);
    expect(problems).toEqual([]);
  });

  test("what has no exact odds is simulated, and says why", async () => {
    const { page, problems } = await open(PAGE, linkTo({ ask: "roll", "in.dice": "100d1000", "in.atLeast": "50000" }));
    await says(page, "95% interval");
    await drawn(page, /Not exact.+Seed 1.+500 million steps/);
    expect([(await page.locator("#odds-charts svg").count()) > 0, problems]).toEqual([true, []]);
  });

  test("a chart downloads as SVG, PNG and Vega-Lite", async () => {
    const { page } = await open(PAGE, linkTo());
    expect(String(await download(page, "SVG"))).toContain("52.1%");
    expect(String((await download(page, "PNG")).subarray(1, 4))).toBe("PNG");
    expect(JSON.parse(await download(page, "Vega-Lite")).$schema).toContain("vega-lite");
  });

  test("released links open whole, damaged ones leave a working page, and text stays text", async () => {
    const { page, problems } = await open(PAGE, linkTo());
    const released = JSON.parse(readFileSync("test/release/0.1.0/links.json", "utf8"));
    for (const { link, state } of released.filter(({ state }) => state.ask)) {
      await follow(page, { fragment: link });
      const given = { ...state.inputs, ...(state.inputs.rule && { rule: state.inputs.rule.split("\n") }) };
      await says(page, oddsFinding(askOdds(state.ask, given)));
      for (const [name, text] of Object.entries(state.inputs))
        expect(await page.locator(`[name="${name}"]:visible`).inputValue()).toBe(text);
    }
    const alerts = (text) => page.getByRole("alert").filter({ hasText: text }).waitFor();
    await follow(page, linkTo({ ask: HOSTILE }));
    await alerts(`"${HOSTILE}", which is not a question`);
    await drawn(page, "Parry");
    await follow(page, linkTo({ ask: "Roll", "in.dice": "2d6", "in.at-least": "7", "in.constructor": HOSTILE }));
    await alerts(`leaves out the link's "constructor=${HOSTILE}"`);
    await says(page, "58.3%");
    await follow(page, linkTo({ ask: "roll", "in.dice": "1000000d1000000!" }));
    await says(page, /Dice: .*100/);
    await follow(page, linkTo({ ask: "attack", "in.die": HOSTILE, "in.parry": HOSTILE }));
    await says(page, "</script><b>");
    expect(await control(page, "Die, typed").inputValue()).toBe(HOSTILE);
    const characters = `characters: { ${JSON.stringify(HOSTILE)}: { skills: { fighting: d6 } } }`;
    await follow(page, linkTo({ ask: "hit", "in.attacker": HOSTILE, "in.parry": "4,5", "in.characters": characters }));
    await drawn(page, HOSTILE);
    expect([await page.locator("#page b, #page script").count(), problems]).toEqual([0, []]);
  });

  test.each(["light", "dark"])("axe-core finds nothing serious in %s colours", async (colorScheme) => {
    const link = linkTo({ ask: "trait", "in.die": "d6,d8", "in.rule": "wildDie=d4" });
    const { page } = await open(PAGE, { ...link, colorScheme, ...(colorScheme === "dark" && PHONE) });
    await drawn(page, "wildDie=d4");
    expect(await faultsIn(page)).toEqual([]);
    await control(page, "Modifier").fill("lots");
    await says(page, "Expected");
    expect(await faultsIn(page)).toEqual([]);
  });
});
