import { writeFileSync } from "node:fs";
import { scratch, seconds, wilddie } from "./tools.js";

/** The starter roster's fantasy foes: Extras and Wild Cards, with bows, powers, breath and flight among them. */
const KINDS = [
  "goblin",
  "bandit",
  "orc",
  "orc chief",
  "shaman",
  "barrow walker",
  "moor hound",
  "ogre",
  "fen troll",
  "cinder drake",
];

/** Each makes a different fighter, so no two monsters can share what is worked out about them. */
const GRADES = {
  common: {},
  sickly: { attributes: { vigor: "d4" } },
  veteran: { skills: { fighting: "d12" } },
  wary: { "edges+": ["Block", "First Strike"] },
  stubborn: { "abilities+": ["Resilient"], "edges+": ["Combat Reflexes"] },
};

export function rate() {
  const monsters = KINDS.flatMap((kind) =>
    Object.entries(GRADES).map(([grade, changes]) => [`${grade} ${kind}`, { extends: kind, ...changes }]),
  );
  const bestiary = scratch("bestiary.yaml");
  writeFileSync(bestiary, JSON.stringify({ include: "starter", characters: Object.fromEntries(monsters) }));
  const among = monsters.map(([name]) => name).join();
  const timed = (distance) => {
    const flags = ["--foes", bestiary, "--among", among, "--set", `distance=${distance}`, "--workers", 2, "--json"];
    let ratings;
    const time = seconds(() => {
      ({ ratings } = JSON.parse(wilddie("rate", "bench/fights/starter-party.yaml", ...flags)));
    });
    if (ratings.length !== monsters.length) throw new Error(`Only ${ratings.length} monsters were rated.`);
    return time.toFixed(0);
  };
  return `${monsters.length} monsters for a party of four take ${timed(0)} s at distance 0, and ${timed(12)} s on open ground`;
}
