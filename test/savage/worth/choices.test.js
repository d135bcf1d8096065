import { describe, expect, test } from "vitest";
import { linesOf, replays } from "./watch.js";

const hero = (more) => ({
  wildCard: true,
  attributes: { strength: "d8", vigor: "d8" },
  skills: { fighting: "d8", shooting: "d8", athletics: "d8" },
  ...more,
});
const against = (foes, own, more) => ({
  characters: { hero: hero(own), ...more?.characters },
  sides: { heroes: ["hero"], foes },
  ...more?.field,
});
const attacksIn = (lines) => lines.filter((line) => / attacks /.test(line));
const weaponsIn = (lines) => [...new Set(attacksIn(lines).map((line) => / with (.*?):/.exec(line)[1]))].sort();
const share = (lines, pattern) => lines.filter((line) => pattern.test(line)).length / lines.length;
const weaponsUsed = (...fight) => weaponsIn(linesOf("hero", against(...fight)));

describe("a default fighter's weapon", () => {
  test("is its best, wherever that stands in its list", () => {
    expect(weaponsUsed({ orc: 2 }, { weapons: ["club", "long sword"] })).toEqual(["long sword"]);
  });

  test("depends on the foe, and may be home-made", () => {
    const weapons = [
      { name: "cleaver", damage: "Str+d8" },
      { name: "pick", damage: "Str+d4", ap: 6 },
    ];
    const characters = { tin: { extends: "orc", armor: 6 }, bare: { extends: "orc", armor: 0 } };
    expect(weaponsUsed({ tin: 2 }, { weapons }, { characters })).toEqual(["pick"]);
    expect(weaponsUsed({ bare: 2 }, { weapons }, { characters })).toEqual(["cleaver"]);
  });

  test("is the one that the foe is not immune to", () => {
    const weapons = ["long sword", { name: "wand", damage: "Str+d4", tags: ["magic"] }];
    const characters = { ghost: { extends: "orc", abilities: ["Ethereal"] } };
    expect(weaponsUsed({ ghost: 1 }, { weapons }, { characters })).toEqual(["wand"]);
  });

  test("is put away once what made it best is spent", () => {
    const charged = { name: "rod", damage: "Str", effects: [{ change: "damage", by: 12, per: "fight" }] };
    const characters = { wall: { wildCard: true, skills: { fighting: "d4" }, abilities: ["Size 12"], toughness: 7 } };
    for (const events of replays(against(["wall"], { weapons: ["long sword", charged] }, { characters }))) {
      const own = events.filter(({ actor }) => actor === "hero").map(({ text }) => text);
      const spent = own.findIndex((text) => text.includes("+12 rod"));
      expect(weaponsIn(own.slice(0, spent))).toEqual(["rod"]);
      expect(weaponsIn(own.slice(spent))).not.toContain("rod");
    }
  });

  test("is valued for the state that it inflicts", () => {
    const prod = { name: "prod", damage: "Str+d6", effects: [{ change: "inflict", state: "stunned" }] };
    expect(weaponsUsed(["knight"], { weapons: ["long sword", prod] })).toContain("prod");
  });

  test.each([{ on: "turn-end" }, { on: "hit", to: "allies" }])(
    "is not a slightly better one that does harm %j",
    (harm) => {
      const cursed = { name: "cursed", damage: "Str+d8+1", effects: [{ change: "harm", dice: "3d6", ...harm }] };
      expect(weaponsUsed({ orc: 2 }, { weapons: [cursed, "long sword"] })).toEqual(["long sword"]);
    },
  );

  test("is a bow while the foe is far off, and a sword and shield once it is near", () => {
    const fight = against({ orc: 4 }, { weapons: ["long sword", "medium shield", "bow"] }, { field: { distance: 24 } });
    const lines = linesOf("hero", fight);
    expect(weaponsIn(lines)).toEqual(["bow", "long sword"]);
    expect(lines).toContain("hero draws its long sword and medium shield.");
  });
});

describe("a default fighter's Edges", () => {
  const gunfight = (own) => linesOf("hero", against({ "patrol officer": 2 }, own, { field: { distance: 10 } }));

  test("Two-Gun Kid fires both guns, at no penalty", () => {
    const weapons = ["Glock 9mm", { base: "Glock 9mm", name: "left", offHand: true }];
    const lines = gunfight({ weapons, edges: ["Ambidextrous", "Two-Gun Kid"] });
    expect(weaponsIn(lines)).toEqual(["Glock 9mm", "left"]);
    expect(share(attacksIn(lines), /multi-action/)).toBe(0);
  });

  test("Improved Frenzy's dice go to different Extras", () => {
    const [events] = replays(
      against({ orc: 6 }, { weapons: ["long sword"], edges: ["Improved Frenzy"], armor: 20 }),
      1,
    );
    const targets = events
      .filter(({ actor, kind }) => actor === "hero" && kind === "attack")
      .map(({ target }) => target);
    expect(new Set(targets.slice(0, 3)).size).toBe(3);
  });

  test("an optional Edge is left out where its penalty costs more than it gives", () => {
    const edges = {
      Haymaker: {
        optional: true,
        effects: [
          { change: "roll", of: "attack", by: -4 },
          { change: "damage", by: 6 },
        ],
      },
    };
    const characters = { slippery: { parry: 9, toughness: 2 }, sturdy: { parry: 2, toughness: 14 } };
    const sharesOn = (foe) => {
      const fight = against([foe], { weapons: ["long sword"], edges: ["Haymaker"] }, { characters, field: { edges } });
      return share(attacksIn(linesOf("hero", fight)), /Haymaker/);
    };
    expect([sharesOn("slippery"), sharesOn("sturdy")]).toEqual([0, 1]);
  });

  test("a Sweep is made at several foes, and never at one", () => {
    const sweeps = (orcs) =>
      share(linesOf("hero", against({ orc: orcs }, { weapons: ["great sword"], edges: ["Sweep"] })), / sweeps /);
    expect(sweeps(1)).toBe(0);
    expect(sweeps(5)).toBeGreaterThan(0.1);
  });

  test("Elan has it reroll a Soak, which it otherwise would not", () => {
    const rerolls = (edges) =>
      share(linesOf("hero", against({ ogre: 2 }, { weapons: ["long sword"], edges })), /on a reroll/);
    // Every Wild Card rerolls to survive, so there are some either way.
    expect(rerolls(["Elan"])).toBeGreaterThan(2 * rerolls([]));
  });
});

describe("gambles", () => {
  const GAMBLE = /Wild Attack|called shot|multi-action|Desperate/;
  const gambles = (foes, own, more) =>
    share(attacksIn(linesOf("hero", against(foes, { weapons: ["long sword"], ...own }, more))), GAMBLE);

  test("are not taken by default", () => expect(gambles(["orc chief"])).toBe(0));

  test("are taken by the ruthless", () => expect(gambles(["orc chief"], { tactics: "ruthless" })).toBeGreaterThan(0.9));

  test("are taken on a foe whom a plain attack can hardly harm", () => {
    expect(gambles(["tank"], {}, { characters: { tank: { extends: "orc", armor: 20 } } })).toBeGreaterThan(0.9);
  });

  test("are taken where an Edge rewards them", () => {
    const effects = [{ change: "damage", by: 4, when: { attack: "wild" } }];
    expect(gambles(["orc chief"], { effects })).toBeGreaterThan(0.9);
  });

  test("are not taken by one whose actions are written", () => {
    expect(gambles(["orc chief"], { tactics: { style: "ruthless", actions: ["attack"] } })).toBe(0);
  });
});

describe("a default shooter", () => {
  const firstTargets = (scenario) =>
    replays(scenario).flatMap(
      (events) => events.find(({ actor, kind }) => actor === "hero" && kind === "attack")?.target ?? [],
    );
  const dummy = { pace: 0 };

  test("prefers the foe in the nearer range band, and the replay gives the odds", () => {
    const foes = {
      members: [
        { character: "dummy", name: "far", behind: 8 },
        { character: "dummy", name: "near" },
      ],
    };
    const fight = against(
      foes,
      { weapons: ["Glock 9mm"], pace: 0 },
      { characters: { dummy }, field: { distance: 10 } },
    );
    expect(new Set(firstTargets(fight))).toEqual(new Set(["near"]));
    // By `wilddie attack d8 --damage 2d6 --toughness 5 --target-extra`, at short and at medium range.
    expect(linesOf("hero", fight, 1)).toContain(
      "hero goes for near, who is nearer: 40% to put it down, against 25% for far.",
    );
  });

  test("keeps its cover against other shooters, and leaves it for a foe that it cannot otherwise reach", () => {
    const leaves = (foe, distance) => {
      const sides = { heroes: { members: ["hero"], cover: "heavy" }, foes: { [foe]: 2 } };
      const characters = { hero: hero({ weapons: ["Glock 9mm"] }), dummy };
      return share(linesOf("hero", { characters, sides, distance }), /leaves its cover/);
    };
    expect(leaves("militiaman", 20)).toBe(0);
    expect(leaves("dummy", 60)).toBeGreaterThan(0);
  });

  test("reloads its rifle, and leaves its pistol alone, at a range where the pistol is little use", () => {
    const sides = { heroes: ["sharpshooter"], foes: { wall: 1 } };
    const characters = { wall: { wildCard: true, pace: 0, toughness: 12, weapons: ["hunting rifle"] } };
    const lines = linesOf("sharpshooter", { characters, sides, distance: 45, cover: "heavy" });
    expect(lines).toContain("sharpshooter reloads its hunting rifle.");
    expect(weaponsIn(lines)).toEqual(["hunting rifle"]);
  });
});

test("one of a few shots is not spent at long range by one who can walk closer", () => {
  const characters = { sentry: { pace: 0, wildCard: true } };
  const shots = attacksIn(
    linesOf("hedge mage", {
      characters,
      sides: { heroes: ["hedge mage"], foes: ["sentry"] },
      distance: 38,
      cover: "medium",
    }),
  );
  expect(shots.length).toBeGreaterThan(0);
  expect(share(shots, /-4 range(?!.*aim)/)).toBe(0);
});

test("an archer with three foes on him does not back off through their free attacks", () => {
  const sides = { heroes: ["ranger"], foes: { members: { orc: 3 }, tactics: "ruthless" } };
  expect(share(linesOf("ranger", { sides, distance: 1 }), /away from/)).toBe(0);
});

describe("one who is held", () => {
  const netter = (more) => ({
    wildCard: true,
    toughness: 12,
    effects: [{ change: "inflict", state: "entangled", on: "fight-start", to: "foes" }],
    ...more,
  });
  const struggles = (distance, own) =>
    linesOf(
      "hero",
      against(
        ["netter"],
        { weapons: ["long sword"], ...own },
        { characters: { netter: netter({ pace: 0 }) }, field: { distance } },
      ),
    ).includes("hero tries to break free.");

  test("breaks free if it cannot otherwise reach a foe", () => expect(struggles(8)).toBe(true));

  test("fights on against a grappler who would only seize it again", () => {
    const grappler = { skills: { athletics: "d8" }, tactics: { actions: ["grapple"] } };
    const lines = linesOf("knight", {
      characters: { grappler },
      sides: { heroes: ["knight"], foes: { grappler: 1, orc: 2 } },
    });
    expect(lines).toContain("knight fights on while held, since a turn of struggling would cost it more.");
  });

  test("does as its tactics say", () => expect(struggles(8, { tactics: { escape: false } })).toBe(false));
});

describe("styles", () => {
  const party = (tactics, healing = "d10") => ({
    characters: {
      medic: hero({ weapons: ["club"], skills: { healing, fighting: "d4" }, armor: 8 }),
      victim: { wildCard: true, bennies: 0 },
    },
    sides: {
      heroes: { members: ["medic", "victim"], tactics },
      foes: { members: { ogre: 2 }, tactics: { target: "victim" } },
    },
  });
  const aidsInTheFight = (scenario) =>
    replays(scenario, 100).some((events) =>
      events
        .slice(
          0,
          events.findIndex(({ kind }) => kind === "end"),
        )
        .some(({ kind }) => kind === "aid"),
    );

  test("a default healer gives first aid in a fight, and a plain or ruthless one does not", () => {
    expect(["sensible", "cautious", "plain", "ruthless"].map((style) => aidsInTheFight(party(style)))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test("a cautious hero flees at two Wounds, and keeps its last Benny to survive", () => {
    const lines = linesOf("hero", against({ ogre: 3 }, { weapons: ["long sword"], tactics: "cautious" }), 100);
    expect(lines).toContain("hero flees the fight.");
    expect(lines.filter((line) => /has 0 left/.test(line) && !/a reroll/.test(line))).toEqual([]);
  });

  test("the ruthless go for a caster", () => {
    const characters = { twin: { extends: "knight" }, caster: { extends: "knight", skills: { spellcasting: "d6" } } };
    const firsts = (tactics) =>
      replays({ characters, sides: { heroes: ["twin", "caster"], foes: { members: ["orc chief"], tactics } } }).map(
        (events) => events.find(({ actor, kind }) => actor === "orc chief" && kind === "attack")?.target,
      );
    expect(firsts("ruthless")).not.toContain("twin");
    expect(firsts("sensible")).toContain("twin");
  });

  test("a character's own tactics come before its side's, and those before the scenario's", () => {
    const isWild = (own, side, tactics) => {
      const sides = { heroes: { members: ["hero"], tactics: side }, foes: ["orc chief"] };
      const lines = linesOf(
        "hero",
        { characters: { hero: hero({ weapons: ["long sword"], tactics: own }) }, sides, tactics },
        3,
      );
      return attacksIn(lines).some((line) => line.includes("Wild Attack"));
    };
    expect(isWild(undefined, undefined, "ruthless")).toBe(true);
    expect(isWild(undefined, "plain", "ruthless")).toBe(false);
    expect(isWild({ target: "nearest" }, { actions: ["wild-attack"] })).toBe(true);
    expect(isWild("sensible", { actions: ["wild-attack"] })).toBe(false);
  });

  test("plain is the first weapon, the most hurt foe, and Bennies to Soak and unshake", () => {
    const written = { target: "focus", bennies: ["soak", "unshake"], escape: true, actions: ["attack"] };
    const fight = (tactics) => ({
      characters: { hero: hero({ weapons: ["bow", "club", "long sword"], tactics }), foe: { extends: "orc", tactics } },
      sides: { heroes: ["hero"], foes: { foe: 4 } },
      distance: 14,
    });
    expect(replays(fight("plain"))).toEqual(replays(fight(written)));
  });
});

describe("a default shooter whose foe has come up to it", () => {
  const gunner = (weapons, rules) =>
    replays(against(["orc chief"], { weapons, armor: 2 }, { field: { distance: 14, rules } }), 200).map((events) =>
      events.map(({ text }) => text),
    );

  test("does not set out to aim a gun that takes an action to draw", () => {
    for (const lines of gunner(["M203", "Minigun", "Colt 1911"], "reference"))
      lines.forEach((line, i) => {
        if (line.includes("chooses to aim")) expect(lines[i + 1]).toMatch(/^hero aims/);
      });
  });

  test("backs off from a Shaken foe, who cannot strike at it, more readily than from one who can", () => {
    const counts = { shaken: [], alert: [] };
    for (const lines of gunner(["Colt 1911", "Minigun"], "swade")) {
      let state = "alert";
      for (const line of lines) {
        if (/^orc chief is (no longer )?Shaken/.test(line)) state = line.includes("longer") ? "alert" : "shaken";
        if (/^hero (backs off|chooses)/.test(line)) counts[state].push(line);
      }
    }
    expect(share(counts.shaken, /backs off/)).toBeGreaterThan(share(counts.alert, /backs off/));
    expect(counts.shaken.join()).not.toContain("risks a free attack");
  });
});
