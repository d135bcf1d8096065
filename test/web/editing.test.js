import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { fightsOf } from "../../src/systems/encounters.js";
import { standingAlone } from "../../src/web/examples.js";
import { withChange, withName, withNewcomers, withRoom } from "../../src/web/fight/characters.js";
import * as lineUps from "../../src/web/fight/line-ups.js";
import { outlineOf } from "../../src/web/fight/outline.js";
import { newcomersIn, partyText } from "../../src/web/fight/parties.js";
import { BENEFITS, edgeQuestion, OCCASIONS } from "../../src/web/fight/questions.js";

const foesOf = (text) => outlineOf(text).encounters[0].foes[0];
const counts = ({ members }) => Object.fromEntries(members.map(({ name, count }) => [name, count]));
const played = (text) => readScenario(text).sides.foes;

describe.each([
  "orc # the mob",
  "[orc] # the mob",
  "{ orc: 1 } # the mob",
  "\n    # the mob\n    - orc",
  "\n    orc: 1 # the mob",
  "{ Members: [{ Character: orc, behind: 0 }], light: dim } # the mob",
  "*mob # the mob",
])("foes written as %j", (foes) => {
  const text = `# Tonight\ninclude: starter\nSides:\n  party: &mob [orc] # ours\n  foes: ${foes}\n`;
  const expectComments = (result) => expect(result).toMatch(/# Tonight.*# ours.*# the mob/s);

  test("take a count, and then a neighbour", () => {
    const more = lineUps.withCount(text, foesOf(text), foesOf(text).members[0], 5);
    const joined = lineUps.withMember(more, foesOf(more), "ogre");
    expect([counts(played(joined)), counts(foesOf(joined))]).toEqual(Array(2).fill({ orc: 5, ogre: 1 }));
    expect(counts(readScenario(joined).sides.party)).toEqual({ orc: 1 });
    expectComments(joined);
  });

  test("may be replaced, by way of an empty side", () => {
    const empty = lineUps.withoutMember(text, foesOf(text), foesOf(text).members[0]);
    expect(counts(played(lineUps.withMember(empty, foesOf(empty), "ogre", 2)))).toEqual({ ogre: 2 });
  });

  test("take cover", () => {
    const covered = lineUps.withSideKey(text, foesOf(text), ["cover"], "heavy");
    expect(played(covered)).toMatchObject({ cover: "heavy", members: [{ character: "orc", count: 1 }] });
    expectComments(covered);
  });

  test("become the first of two encounters, and a single fight again", () => {
    const two = lineUps.withEncounter(text, outlineOf(text));
    const filled = lineUps.withMember(two, outlineOf(two).encounters[1].foes[0], "ogre");
    expect(readScenario(filled).encounters.map(({ sides }) => counts(sides.foes))).toEqual([{ orc: 1 }, { ogre: 1 }]);
    const one = lineUps.withoutEncounter(filled, outlineOf(filled).encounters[1]);
    expect(readScenario(one)).toEqual(readScenario(text));
    expectComments(one);
  });
});

const FIGHT = `name: Orc against orc
rules: swade
edges: { Keen: { effects: [{ change: parry, by: 1 }] } }
characters:
  orc:
    skills: { fighting: d6 } # drilled
    edges: [Keen]
  "007": { extends: orc, edges+: [Block], toughness: 9 }
sides: { party: ["007"], foes: [orc] }
`;

test("a sheet changes one key, and a printed Toughness then follows Vigor", () => {
  expect(withChange(FIGHT, "orc", { wildCard: true })).toContain("# drilled");
  const changed = readScenario(withChange(FIGHT, "007", { attributes: { vigor: "d10" } })).characters["007"];
  // Vigor d6 gives 5, so 9 is 4 over.
  expect(changed).toMatchObject({ attributes: { vigor: "d10" }, offsets: { toughness: 4 }, edges: ["Keen", "Block"] });
  expect(() => withChange(FIGHT, "orc", { edges: ["Frenzey"] })).toThrow("Frenzy");
});

test("a new name reaches the sides and the heirs", () => {
  const { characters, sides } = readScenario(withName(FIGHT, "orc", "Grub: the #1"));
  expect([Object.keys(characters), counts(sides.foes)]).toEqual([["Grub: the #1", "007"], { "Grub: the #1": 1 }]);
  expect(() => withName(FIGHT, "orc", "007")).toThrow("already has");
});

test("a newcomer joins its twin, and a different one gets another name", () => {
  const twin = { skills: { fighting: "d6" }, edges: ["Keen"] };
  const fighters = [twin, { size: 2 }].map((character) => ({ name: "Orc", character }));
  expect(counts(played(withNewcomers(FIGHT, foesOf(FIGHT), { fighters })))).toEqual({ orc: 2, "Orc 2": 1 });
});

test("a saved party brings its own Edges, and never takes a different one of the same name", () => {
  const party = newcomersIn(partyText(FIGHT), true);
  const bare = "rules: swade\nsides: { party: {}, foes: [orc] }\ninclude: starter\n";
  const joined = readScenario(withNewcomers(bare, outlineOf(bare).party, party));
  expect(joined.characters["007"]).toEqual(readScenario(FIGHT).characters["007"]);
  const rival = `${bare}edges: { Keen: { effects: [{ change: damage, by: 1 }] } }`;
  expect(() => withNewcomers(rival, outlineOf(rival).party, party)).toThrow('different "Keen"');
});

test.each([
  [{ weapons: [{ name: "gun", damage: "2d6", range: "10/20/40" }] }, 10],
  [{ weapons: [{ name: "gun", damage: "2d6", range: "50/100/200" }] }, 24],
  [{ weapons: [{ name: "bomb", damage: "3d6", range: "5/10/20", template: "medium", thrown: true }] }, 6],
  [{ weapons: ["dagger"] }, undefined],
])("%j sets the distance to %s", (character, distance) => {
  const joined = withNewcomers(FIGHT, foesOf(FIGHT), { fighters: [{ name: "new", character }] });
  expect(readScenario(withRoom(FIGHT, joined).text).distance).toBe(distance);
  expect(readScenario(withRoom(FIGHT, `${joined}distance: 3`).text).distance).toBe(3);
});

test("a title follows the line-up, unless the user chose it", () => {
  const titleAfter = (title) => {
    const text = FIGHT.replace("Orc against orc", title);
    const more = lineUps.withCount(text, foesOf(text), foesOf(text).members[0], 5);
    return readScenario(lineUps.retitled(text, more, (one) => one === "An example")).name;
  };
  expect(["007 against orc", "An example", "Tonight"].map(titleAfter)).toEqual([
    "007 against 5 orcs",
    "007 against 5 orcs",
    "Tonight",
  ]);
});

test("an example stands without the file that it includes", () => {
  const text = readFileSync("scenarios/how-many-orcs-make-an-even-fight.yaml", "utf8");
  const load = (file) => ({ file, text: readFileSync(`scenarios/${file}`, "utf8") });
  expect(readScenario(standingAlone(text))).toEqual(readScenario(text, { load }));
});

test("every Edge that the form can make is sound", () => {
  const refused = Object.keys(BENEFITS).flatMap((benefit) =>
    Object.keys(OCCASIONS).flatMap((occasion) => {
      try {
        readScenario(edgeQuestion(FIGHT, "orc", { name: "Mine", effects: [{ benefit, by: 1, occasion }] }, []));
        return [];
      } catch ({ message }) {
        return `${benefit}, ${occasion}: ${message}`;
      }
    }),
  );
  expect(refused.join("\n")).toBe("");
});

test.each(["Keen", "block"])("an Edge to price may not take the name %s", (name) => {
  expect(() => edgeQuestion(FIGHT, "orc", { name, effects: [] }, [])).toThrow("another name");
});

test("an ambush of the party stays with its own encounter", () => {
  const one = lineUps.withSideKey(FIGHT, outlineOf(FIGHT).party, ["surprised"], true);
  const two = lineUps.withEncounter(one, outlineOf(one));
  const filled = lineUps.withMember(two, outlineOf(two).encounters[1].foes[0], "orc");
  const ambushes = (text) => fightsOf(readScenario(text)).map(({ sides }) => sides.party.surprised === true);
  const switched = (text, at, isOn) =>
    lineUps.withPartyKey(text, outlineOf(text), outlineOf(text).encounters[at], "surprised", isOn || undefined);
  expect(ambushes(filled)).toEqual([true, false]);
  expect(ambushes(switched(switched(filled, 0, false), 1, true))).toEqual([false, true]);
});

describe("a fight with anchors, merges and comments", () => {
  const SHARED = `characters:
  knight: &k
    wildCard: true
    attributes: &a { vigor: d8 }
    skills:
      fighting: d8 # drilled
      notice: d4 # short-sighted
    edges:
      - Block # from the start
  squire: { <<: *k, attributes: *a }
  heir: { extends: knight } # the son
sides:
  party: { members: [{ character: knight, name: Bob, wounds: 2 }, heir], tactics: { target: squire } }
  foes: { squire: 2 }
sweep: { sides.foes.squire: 1..2 }
`;
  const after = (name, change) => readScenario(withChange(SHARED, name, change)).characters;

  test("keeps its comments and its heirs through a sheet", () => {
    const text = withChange(SHARED, "knight", {
      skills: { fighting: "d10", notice: "d4" },
      edges: ["Block", "Frenzy"],
    });
    expect(withChange(text, "heir", { size: 1 })).toMatch(
      /d10 # drilled.*short-sighted.*from the start.*extends: knight.*the son/s,
    );
  });

  test("changes only the character whose sheet it is", () => {
    expect(after("knight", { attributes: { vigor: "d12" } }).squire.attributes.vigor).toBe("d8");
    const { knight, squire } = after("squire", { wildCard: false, edges: [] });
    expect([knight.wildCard, knight.edges, squire.wildCard, squire.edges]).toEqual([true, ["Block"], false, []]);
  });

  test("has its tactics and its study follow a new name, and a new encounter", () => {
    const renamed = withName(SHARED, "squire", "page");
    const two = lineUps.withEncounter(renamed, outlineOf(renamed));
    const { sweep, sides } = readScenario(lineUps.withMember(two, outlineOf(two).encounters[1].foes[0], "page"));
    expect([Object.keys(sweep), sides.party.tactics.target]).toEqual([
      ["encounters.encounter 1.sides.foes.page"],
      "page",
    ]);
  });

  test("saves its party with their names and Wounds", () => {
    const bare = "sides: { party: {}, foes: [orc] }\ncharacters: { orc: {} }";
    const { sides } = readScenario(withNewcomers(bare, outlineOf(bare).party, newcomersIn(partyText(SHARED), true)));
    expect(sides.party.members).toMatchObject([{ name: "Bob", wounds: 2 }, { name: "heir" }]);
  });
});

test("one's own character outlasts its place on a side, but is left out of a link", () => {
  const text = "characters: { mine: { size: 1 }, a: {} }\nsides: { party: [a], foes: [a, mine] }";
  const fewer = lineUps.withoutMember(text, foesOf(text), foesOf(text).members[1]);
  const names = (one) => Object.keys(readScenario(one).characters);
  expect([names(fewer), names(lineUps.forSharing(fewer))]).toEqual([["mine", "a"], ["a"]]);
});
