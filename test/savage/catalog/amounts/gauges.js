// A gauge plays a scene on scripted dice and reads one figure from it. `gauge(scene)` awaits the talent and the preset.
// Everyone is a Wild Card with a d8 in everything, a sword of Str+d6, Parry 6 and Toughness 6, unless the scene says otherwise.
import { blow, MISS, modifiersOf, scenarioOf } from "../../fight/kit.js";
import { face, stage, sum, trait } from "../../fight/stage.js";

/** `owner` is who has the talent. A scene may name another, and under `swade` give what differs in that preset. */
const gauge =
  (read, usual = {}) =>
  (given = {}) =>
  (talent, preset) => {
    const { owner = "hero", swade, ...scene } = { ...usual, ...given, ...(preset === "swade" && given.swade) };
    const lists = Object.entries(talent).map(([kind, name]) => [kind, [...(scene[owner]?.[kind] ?? []), name]]);
    return read({
      ...scene,
      rules: { preset, ...scene.rules },
      [owner]: { ...scene[owner], ...Object.fromEntries(lists) },
    });
  };

/** `turns` are [fighter, dice] or [cards, dice]. The last turn may stop where its dice do, unless it must be `whole`, and may leave `unusedDice`. */
function fightOf({ turns = [], whole, unusedDice, opening, ...options }) {
  const fight = stage(scenarioOf(options), opening);
  for (const [i, [who, dice]] of turns.entries()) {
    try {
      if (Array.isArray(who)) fight.round(who, dice);
      else fight.turn(who, dice);
    } catch (error) {
      if (unusedDice && /rolls unused/.test(error.message)) break;
      if (whole || i < turns.length - 1 || !/needs a "\w+", not undefined/.test(error.message)) throw error;
    }
  }
  return fight;
}

const eventsOf = (scene) => fightOf(scene).events;

const by = (actor, events) => events.filter((event) => event.actor === actor);
const ofKind = (wanted, events) => events.filter(({ kind }) => kind === wanted);
const matches = (pattern, scene) =>
  eventsOf(scene).flatMap(({ text }) => {
    const found = pattern.exec(text);
    return found ? [Number.isNaN(Number(found[1])) ? found[1] : Number(found[1])] : [];
  });

export const heroRolls = (...hero) => ["hero", { hero }];
export const foeRolls = (foe, hero = []) => ["foe", { foe, hero }];

/** What the dice of the hero's first roll of this kind had to show, given its modifiers. */
function needed(kind, scene) {
  const events = ofKind(kind, by("hero", eventsOf(scene)));
  return /against (?:Toughness )?(\d+)/.exec(events[0].text)[1] - modifiersOf(events)[0];
}
const leastHit = (scene) => needed("attack", { ...scene, turns: [heroRolls(MISS)] });
const leastShake = ({ hit = 7, ...scene }) => needed("damage", { ...scene, turns: [heroRolls(trait(hit), sum(2))] });

/** The least that the dice must show to hit, with the talent on the attacker or on its target. */
export const toHit = gauge(leastHit);
export const toBeHit = gauge(leastHit, { owner: "foe" });

/** The least that the damage dice must show to Shake, likewise. */
export const toShake = gauge(leastShake);
export const toBeShaken = gauge(leastShake, { owner: "foe" });

/** The modifier of each die of the hero's attacks. */
export const attacks = gauge((scene) => modifiersOf(ofKind("attack", by("hero", eventsOf(scene)))), {
  turns: [heroRolls(MISS)],
});

/** The modifier of each of the hero's other Trait rolls. */
export const rolls = gauge((scene) => modifiersOf(ofKind("roll", by("hero", eventsOf(scene)))));

/** What is added to each of the hero's damage rolls. */
export const damage = gauge((scene) => modifiersOf(ofKind("damage", by("hero", eventsOf(scene)))));

/** What the bracket of `pattern` holds, in each event that it matches. */
export const told = (pattern, scene) => gauge((full) => matches(pattern, full))(scene);

/** How many events match. */
export const times = (pattern, scene) => gauge((full) => matches(pattern, full).length)(scene);

/** A figure of one fighter, once the scene is over. */
export const leftWith = (key, scene, who = "hero") => gauge((full) => fightOf(full).fighter(who)[key])(scene);

/** The dice of the hero's damage, after a hit with a raise. */
export const damageDice = (scene) =>
  told(/^hero rolls (.*) for the raise/, { turns: [heroRolls(trait(13), sum(5))], ...scene });

/** The rank that the hero keeps of the cards that it draws, which must be all of these. */
export const card = (...cards) => told(/^hero draws (?:the |a )?(\w+)/, { turns: [[cards, {}]] });

/** The Bennies that the hero is left with, after spending one. */
export const benniesLeft = told(/has (\d+) left/, { hero: { spends: ["soak"] }, turns: [foeRolls(blow(10))] });

/** The Wound at which the hero drops. */
export const dropsAt = (hero) =>
  told(/^hero takes (\d+) Wound/, {
    hero,
    foe: { weapons: [{ name: "ram", damage: "2d6+50", heavy: true, blunt: true }] },
    turns: [foeRolls(blow(2))],
  });

const moved = (scene, hero, ...dice) =>
  matches(/^hero moves ([\d.]+)"/, {
    ...scene,
    distance: 60,
    hero: { ...scene.hero, ...hero },
    turns: [heroRolls(...dice)],
  })[0];

/** Pace, and the most inches that a run adds to it. */
export const speed = gauge((scene) => {
  const pace = moved(scene, { actions: [{ do: "attack", move: "walk" }] });
  for (let sides = 12; ; sides -= 2) {
    try {
      return [pace, moved(scene, {}, face(sides)) - pace];
    } catch (error) {
      if (!/cannot show/.test(error.message)) throw error;
    }
  }
})();
