import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { roughPercent } from "../../src/report/text/chances.js";
import { HOSTILE } from "../report/samples.js";
import { describeInBrowser } from "../support/browser.js";
import { folderWith, wilddie, wilddieJson } from "../support/cli.js";
import { actor, sheet } from "../support/exports.js";
import { download, faultsIn, linkTo, onCommandLine, PAGE, press } from "../support/page.js";
import { fightOf } from "../support/scenarios.js";

const PHONE = { viewport: { width: 390, height: 800 } };
const WIDE = { viewport: { width: 1200, height: 800 } };
const FIGHT = `trials: 600\nseed: 9\n${fightOf(["heroes: [knight] # alone", "foes: { orc: 2 }"])}`;
const EMPTY = "rules: swade\ntrials: 400\n";
const BLOCK =
  "Bog Brute\nAttributes: Agility d6, Smarts d4, Spirit d6, Strength d10, Vigor d8\nSkills: Fighting d8\nParry: 9; Toughness: 6\nEdges: Mud Lore";

const fightLink = (scenario, more) => linkTo({ view: "fights", scenario, ...more });
const field = (within, label) => within.getByLabel(label, { exact: true });
const side = (page, name) => page.getByRole("region", { name, exact: true });
const shows = (page, text) => page.getByText(text).first().waitFor();
const titleIs = (page, title) => expect.poll(() => field(page, "Title").inputValue()).toBe(title);

/** The figures of the live answer, as set and with ruthless foes, once all its trials are in. */
async function figures(page) {
  await page.locator('.live[aria-busy="false"] table').waitFor();
  const rowsOf = (rows) =>
    rows.map(({ cells: [label, ...own] }) => [label.textContent, own.map((one) => one.firstChild.textContent)]);
  return Object.fromEntries(await page.locator(".live tbody tr").evaluateAll(rowsOf));
}

async function savedText(page) {
  await press(page, "Save");
  const text = String(await download(page, "Download this fight"));
  await page.keyboard.press("Escape");
  return text;
}

async function addFromRoster(page, to, name) {
  await press(side(page, to), /^Add to/);
  await field(page, "Search the roster").fill(name);
  await page.keyboard.press("Enter");
}

const drop = (page, files) =>
  page.evaluate((given) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(given)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

describeInBrowser("the builder", (open) => {
  test.each([
    ["a phone", PHONE],
    ["a wide screen", WIDE],
  ])("on %s, an evening is built from the controls, with the command line's numbers", async (_, screen) => {
    const { page, problems } = await open(PAGE, { ...screen, ...fightLink(EMPTY) });
    await shows(page, "Add someone to the party");
    await addFromRoster(page, "Party", "knight");
    await addFromRoster(page, "Party", "ranger");
    await shows(page, 'start 15" apart');
    await addFromRoster(page, "Foes", "orc");
    await field(page, "How many: orc").fill("4");
    await press(page, "One orc more");
    await titleIs(page, "Knight and ranger against 5 orcs");
    await side(page, "Party").getByText("Tactics:").click();
    await field(side(page, "Party"), "Cover").selectOption("medium");
    await field(side(page, "Party"), "How it fights").selectOption("cautious");
    await field(page, "Light").selectOption("dim");
    await field(page, "Edition").selectOption("deluxe");
    await field(page, "Add a house rule").fill("wound cap");
    await page.keyboard.press("Enter");
    await field(page, "Wound cap").fill("3");
    await press(page, "Add another encounter");
    await press(side(page, "Foes of encounter 2"), "Add to foes");
    await press(page, "Paste or file");
    await field(page, "Stat block").fill(BLOCK);
    for (const text of ["no Wild Card mark", "Parry is printed as 9", "Edge: Mud Lore"]) await shows(page, text);
    await field(page, "Wild Card").check();
    await press(page, "Add Bog Brute");
    const shown = await figures(page);
    const { y, height } = await page.locator(".live").boundingBox();
    expect([y >= 0, y + height <= 801]).toEqual([true, true]);

    const byHand = `${EMPTY.replace("swade", "{ preset: deluxe, woundCap: 3 }")}include: starter
distance: 15
light: dim
characters: { Bog Brute: { wildCard: true, statblock: ${JSON.stringify(BLOCK)} } }
sides: { party: { members: [knight, ranger], cover: medium, tactics: cautious } }
encounters:
  - { sides: { foes: { members: { orc: 5 } } } }
  - { rest: 10 minutes, sides: { foes: { members: [Bog Brute] } } }
`;
    const runs = [
      await onCommandLine(byHand),
      await onCommandLine(byHand.replaceAll("foes: { members", "foes: { tactics: ruthless, members")),
    ];
    const both = (figureIn) => runs.map(({ cells: [cell] }) => roughPercent(figureIn(cell).value));
    expect(shown).toMatchObject({
      "The party clears it all": both(({ sides }) => sides.party.win),
      "Someone dies": both(({ sides }) => sides.party.anyDead),
      "Ranger goes down": both(({ fighters }) => fighters.party.ranger.down),
    });
    expect((await onCommandLine(await savedText(page))).cells).toEqual(runs[0].cells);
    expect(problems).toEqual([]);
  });

  test("the keyboard alone writes a sheet and changes the line-up", async () => {
    const { page } = await open(PAGE, fightLink(FIGHT));
    async function tabTo(name) {
      const nameOfFocus = ({ ariaLabel, labels, textContent } = document.activeElement) =>
        ariaLabel ?? labels?.[0]?.textContent ?? textContent;
      for (let presses = 0; (await page.evaluate(`(${nameOfFocus})()`)) !== name; presses++) {
        expect(presses, name).toBeLessThan(80);
        await page.keyboard.press("Tab");
      }
    }
    const steps = [
      ["Add to heroes", "\n"],
      ["Blank sheet", "\n"],
      ["Name", "Odo"],
      ["Fighting", "d10"],
      ["Add a weapon or shield", "spear\n"],
      ["Add an Edge", "block\n"],
      ["Add a power", "bolt\n"],
      ["Done", "\n"],
      ["One orc more", "  "],
    ];
    for (const [name, keys] of steps) {
      await tabTo(name);
      await page.keyboard.type(keys);
    }
    await page.keyboard.press("Control+z");
    const text = await savedText(page);
    const { source } = await onCommandLine(text, "--trials", "1");
    expect(source.characters.Odo).toMatchObject({
      wildCard: true,
      skills: { fighting: "d10" },
      edges: ["Block"],
      powers: [{ base: "bolt" }],
    });
    expect([source.sides.foes.members[0].count, text.includes("# alone")]).toEqual([3, true]);
  });

  test("a foe with a style of its own is shown so, and still turns ruthless", async () => {
    const text = `${EMPTY}include: starter\ncharacters: { dolt: { extends: orc, tactics: plain } }\nsides: { party: [knight], foes: { dolt: 4 } }`;
    const { page } = await open(PAGE, fightLink(text));
    const { cells } = await onCommandLine(text.replace("plain", "ruthless"));
    const ruthless = roughPercent(cells[0].sides.party.win.value);
    expect((await figures(page))["The party wins"][1]).toBe(ruthless);
    await page.getByText("but dolt is plain").click();
    await field(side(page, "Foes"), "How it fights").selectOption("ruthless");
    await expect.poll(async () => (await figures(page))["The party wins"][0]).toBe(ruthless);
  });

  test("no figure outlives its fight", async () => {
    const { page } = await open(PAGE, fightLink(FIGHT, { ran: 1 }));
    await figures(page);
    await page.locator(".run .headline").waitFor();
    const figuresAfterAChange = await page.getByLabel("One orc more").evaluate(async (button) => {
      button.click();
      await new Promise(requestAnimationFrame);
      return document.querySelectorAll(".live td").length;
    });
    expect(figuresAfterAChange).toBe(0);
    await shows(page, "The fight has changed");
  });

  test("one press makes it fair, as a sweep would, and prices an Edge", async () => {
    const { page, problems } = await open(PAGE, fightLink(FIGHT.replace("orc: 2", "orc: 7")));
    await field(page, "Wins at least (%)").fill("50");
    await field(page, "A death at most (%)").fill("40");
    await press(page, "Make it fair");
    const { cells } = await onCommandLine(`${FIGHT}sweep: { sides.foes.orc: 1..7 }`, "--trials", "4000");
    const fair = cells.findIndex(({ sides: { heroes } }) => heroes.win.value < 0.5 || heroes.anyDead.value > 0.4);
    await press(page, `Use ${fair} orcs`);
    expect(await field(page, "How many: orc").inputValue()).toBe(String(fair));

    await press(page, "Price an Edge");
    await field(page, "Edge's name").fill("Keen");
    await field(page, "To").selectOption("Parry");
    await field(page, "Adds").fill("1");
    await press(page, "Price it");
    const text = await download(page, "Download scenario");
    const [results] = JSON.parse(await download(page, "Download results")).scenarios;
    const winsWith = (name) => results.cells.find(({ variant }) => variant === name).sides.heroes.win;
    // In these rules, Block is +1 Parry and no more.
    expect(winsWith("Keen")).toEqual(winsWith("Block"));
    await press(page, "Replay one of these");
    await field(page, "Variant").selectOption("Keen");
    await field(page, "Trial").fill("7");
    await shows(page, "Variant: Keen");
    await shows(page, "Trial 7");
    const cwd = folderWith({ "a.yaml": String(text) });
    const { events } = await wilddieJson(["replay", "a.yaml", "--trial", "7", "--variant", "Keen", "--json"], { cwd });
    expect(await page.locator("dialog li").allTextContents()).toEqual(events.map((event) => event.text));
    expect(problems).toEqual([]);
  });

  test("one press finds the best Advance, and tactics that can be taken up", async () => {
    const { page } = await open(PAGE, fightLink(FIGHT.replace("orc: 2", "orc: 4")));
    await press(page, "Best next Advance");
    await shows(page, "Of the Advances open to knight at Seasoned");
    await press(page, "Best tactics");
    const [{ tactics }] = JSON.parse(await download(page, "Download results")).scenarios;
    await shows(page, tactics.best.inWords);
    await press(page, "Have knight fight this way");
    const { cells } = await onCommandLine(await savedText(page), "--trials", "10000");
    expect(cells[0].sides.heroes.win.value).toBe(tactics.best.win.value);
  });

  test("the full report is the command line's, and its charts download", async () => {
    const cwd = folderWith({ "scenario.yaml": FIGHT });
    await wilddie(["run", "scenario.yaml"], { cwd });
    const { page } = await open(PAGE, fightLink(FIGHT));
    await press(page, "Full report");
    // Only a report saved in a folder links to the folder's index, and ends in the stamp that the index is made from.
    const withoutIds = (text) => String(text).replace(/(clip|gradient_)\d+|(<nav .*<\/nav>|<!-- wilddie .*-->)\n/g, "");
    for (const [name, file] of Object.entries({
      "Download results": "scenario.json",
      "Download report": "scenario.html",
    }))
      expect(withoutIds(await download(page, name))).toBe(withoutIds(readFileSync(join(cwd, "reports", file))));
    expect(String((await download(page, "PNG")).subarray(1, 4))).toBe("PNG");
  });

  test("the YAML is the same fight, and marks a mistake in plain words", async () => {
    const { page } = await open(PAGE, fightLink(FIGHT));
    await press(page, "YAML");
    await page.locator(".cm-content").click();
    await page.keyboard.press("Control+Home");
    await page.keyboard.insertText("light dim\n");
    await shows(page, /Line \d: This line or the one above it lacks a colon/);
    await page.keyboard.press("Control+Home");
    await page.keyboard.press("Shift+End");
    await page.keyboard.insertText("light: dark # at night");
    await press(page, "YAML");
    expect(await field(page, "Light").inputValue()).toBe("dark");
    await field(page, "Light").selectOption("dim");
    await page.reload();
    await press(page, "YAML");
    await page.locator(".cm-content").press("Control+z");
    expect(await page.locator(".cm-content").innerText()).toContain("light: dim # at night");
    await press(page, "Undo");
    await shows(page, "light: dark");
  });

  test("Back, Undo and the shelf all bring a fight back", async () => {
    const { page } = await open(PAGE, fightLink(FIGHT));
    const openExample = async () => {
      await press(page, "Open");
      await press(page, "How many orcs make an even fight?");
      await titleIs(page, "How many orcs make an even fight?");
    };
    await field(page, "Title").fill("Tonight");
    await openExample();
    expect((await onCommandLine(await savedText(page), "--trials", "2")).solve.vary).toBe("sides.foes.orc");
    await press(page, "Edit knight");
    await page.evaluate(() => history.back());
    await page.locator("dialog").waitFor({ state: "detached" });
    await titleIs(page, "How many orcs make an even fight?");
    await page.goBack();
    await titleIs(page, "Tonight");
    await openExample();
    await press(page, "Undo");
    await titleIs(page, "Tonight");
    await press(page, "Calculator");
    await page.waitForURL((url) => !url.hash.includes("scenario"));
    await page.goBack();

    await press(page, "Save");
    await press(page, "Save the fight");
    await press(page, "Save the party");
    const shelf = String(await download(page, "Download all that is saved"));
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(page.url().split("#")[0]);
    await titleIs(page, "Tonight");

    const { page: elsewhere } = await open(PAGE, fightLink(EMPTY));
    await shows(elsewhere, "Nobody yet");
    await drop(elsewhere, { "saved.json": shelf });
    await press(elsewhere, "My party");
    await side(elsewhere, "Party").getByText("knight").waitFor();
    await press(elsewhere, "Open");
    await press(elsewhere, "Tonight");
    await titleIs(elsewhere, "Tonight");
  });

  test("a shelf from a later version is left as it is", async () => {
    const { page } = await open(PAGE, fightLink(FIGHT));
    await page.evaluate(() => localStorage.setItem("wilddie.shelf", '{"wilddieShelf":2}'));
    await press(page, "One orc more");
    await press(page, "Open");
    await shows(page, "later version");
    expect(await page.evaluate(() => localStorage.getItem("wilddie.shelf"))).toBe('{"wilddieShelf":2}');
  });

  test("dropped exports and rosters join a side, and a dropped scenario opens", async () => {
    const { page, problems } = await open(PAGE, fightLink(EMPTY));
    await shows(page, "Nobody yet");
    const cart = actor([], {}, { type: "vehicle" });
    const files = {
      "a.json": actor(),
      "b.json": sheet(),
      "cart.json": cart,
      "c.yaml": { characters: { mule: { size: 2 } } },
    };
    await drop(
      page,
      Object.fromEntries(Object.entries(files).map(([name, value]) => [name, JSON.stringify(value, null, 1)])),
    );
    await shows(page, "cart.json was not read");
    await press(page, "Add 3 fighters");
    expect(await side(page, "Party").locator("b").allTextContents()).toEqual(["mule", "Odile Marsh", "Tam Reed"]);
    await drop(page, { "fight.yaml": `name: Dropped\n${FIGHT}` });
    await titleIs(page, "Dropped");
    expect(problems).toEqual([]);
  });

  test.each(JSON.parse(readFileSync("test/release/0.1.0/links.json", "utf8")).filter(({ state }) => state.scenario))(
    "the released link %# opens whole",
    async ({ link, state: { trial, paste, ran } }) => {
      const { page, problems } = await open(PAGE, { fragment: link });
      if (trial) await shows(page.locator("dialog"), `Trial ${trial},`);
      if (trial) await page.keyboard.press("Escape");
      if (paste) await expect.poll(() => field(page, "Stat block").inputValue()).toBe(paste);
      await page.locator(ran ? ".run .headline" : ".live table").waitFor({ timeout: 90_000 });
      expect(problems).toEqual([]);
    },
  );

  test("a link starts no long run by itself, and one can be cancelled", async () => {
    const { page } = await open(PAGE, fightLink(FIGHT.replace("600", "1e9"), { ran: 1 }));
    await shows(page, "Press Full report");
    await press(page, "Full report");
    await shows(page, "of 1,000,000,000 trials");
    await press(page, "Cancel");
    expect(await page.locator(".run").count()).toBe(0);
  });

  test.each([
    [{ scenario: FIGHT.replace("orc: 2", "orc: 501") }, "500 fighters"],
    [{ scenario: `include: ../secret.yaml\n${FIGHT}` }, "cannot read files"],
    [{ scenario: FIGHT.slice(0, -4) }, /Line \d+/],
    [{ scenario: "- sides" }, "Expected a scenario"],
    [{ scenario: FIGHT.replace("orc: 2", "orc: { toString: 1 }") }, "Expected"],
    [{ scenario: `encounters: [${Array(3000).fill("{}")}]` }, "too large"],
    [{ v: 2 }, "later version"],
  ])("the link %j says what is wrong, and leaves a working page", async (state, cause) => {
    const { page, problems } = await open(PAGE, linkTo({ view: "fights", ...state }));
    await shows(page, cause);
    await press(page, "New fight");
    await shows(page, "Add someone to the party");
    expect(problems).toEqual([]);
  });

  test("a name stays text everywhere", async () => {
    const name = JSON.stringify(HOSTILE);
    const scenario = `name: ${name}\n${FIGHT.replaceAll("knight", name).replace("heroes", name)}`;
    const { page, problems } = await open(PAGE, fightLink(scenario, { ran: 1, trial: 1 }));
    for (const part of ["dialog li", ".run h1", ".who", ".live th"])
      await page.locator(part, { hasText: HOSTILE }).first().waitFor();
    expect([await page.locator("#page script, #page b b, #page :is(li, th, h1, h2) > b").count(), problems]).toEqual([
      0,
      [],
    ]);
  });

  test.each([
    ["light", WIDE],
    ["dark", PHONE],
  ])("every screen is accessible, in the %s", async (colorScheme, screen) => {
    const { page } = await open(PAGE, {
      colorScheme,
      ...screen,
      ...fightLink(FIGHT.replace("[knight]", "[knight, orc]"), { ran: 1 }),
    });
    const check = async (what) => expect(await faultsIn(page), what).toEqual([]);
    await page.locator(".run .headline").waitFor();
    await figures(page);
    await check("the form and a report");
    await press(side(page, "Full report"), "Close");
    for (const name of ["Open", "Save", "Edit knight", "Price an Edge", "Replay a fight", "Add to foes"]) {
      await press(page, name);
      await check(name);
      await page.keyboard.press("Escape");
    }
    await press(page, "Add to foes");
    await press(page, "Paste or file");
    await field(page, "Stat block").fill(BLOCK);
    await shows(page, "no Wild Card mark");
    await check("a paste");
    await page.keyboard.press("Escape");
    await press(page, "YAML");
    await page.locator(".cm-content").press("Control+f");
    await check("the editor's Find");
  });
});
