import { label } from "../../../../common/shapes.js";

/** Makes a function that gives out names which a scenario accepts, and no name twice. */
export function namer(): (given: string) => string {
  const copies = new Map<string, number>();
  return (given) => {
    const stem = label.safeParse(given.slice(0, 100)).data ?? "Creature";
    let [name, copy] = [stem, copies.get(stem) ?? 1];
    while (copies.has(name)) name = `${stem} ${++copy}`;
    copies.set(name, 1).set(stem, copy);
    return name;
  };
}
