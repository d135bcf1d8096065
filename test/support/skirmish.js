import { TrialKey } from "../../src/dice/trial-key.js";
import { readScenario } from "../../src/scenario/read-scenario.js";
import { Log } from "../../src/systems/skirmish/log.js";
import { findSystem } from "../../src/systems/systems.js";

/** Dice that show the faces they are given, in order. A whole roll from a table counts as one face. */
export function scripted(faces = []) {
  const next = (canShow) => {
    const face = faces.shift();
    if (!canShow(face)) throw new Error(`These dice cannot show ${face}`);
    return face;
  };
  return {
    faces,
    rekey() {},
    below: (bound) => next((face) => face >= 1 && face <= bound) - 1,
    roll(table) {
      const values = table.list().map(([value]) => value);
      return values.length === 1 ? values[0] : next((face) => values.includes(face));
    },
  };
}

/** A fight of one of the smaller games in its real kernel. Each step must use all the dice that it is given, by fighter. */
export function stage(scenario, opening = {}) {
  const setup = readScenario(JSON.stringify(scenario));
  const fight = findSystem(setup.system).compile(setup);
  const cast = Object.fromEntries(fight.fighters.map((fighter) => [fighter.name, fighter]));
  for (const fighter of fight.fighters) fighter.dice = scripted();
  fight.dice = { rekey() {}, below: () => 0 };
  fight.log = new Log(fight);
  function step(dice, act) {
    const before = fight.log.events.length;
    for (const [name, faces] of Object.entries(dice)) cast[name].dice.faces.push(...faces);
    act();
    for (const { name, dice } of fight.fighters) if (dice.faces.length > 0) throw new Error(`${name} left dice unused`);
    return fight.log.events.slice(before);
  }
  step(opening, () => fight.setUp(new TrialKey(1, 0)));
  return {
    ...cast,
    turn: (name, dice = {}) => step(dice, () => fight.takeTurn(cast[name])),
    round: (dice = {}) => step(dice, () => fight.playRound()),
    score: (path) => fight.outcome[fight.measures.findIndex((measure) => measure.path.join(".") === path)],
  };
}
