import fc from "fast-check";

const pool = fc
  .record({
    count: fc.integer({ min: 1, max: 3 }),
    sides: fc.integer({ min: 1, max: 5 }),
    keep: fc.integer({ min: 1, max: 3 }),
    mark: fc.constantFrom("", "kh", "kl"),
  })
  .map(({ count, sides, keep, mark }) => ({ count, sides, mark, keep: mark ? Math.min(keep, count) : count }));

/** Every way to throw `count` dice that each give one of `faces`, as [values, chance]. */
function everyThrow(faces, count) {
  if (count === 0) return [[[], 1]];
  return everyThrow(faces, count - 1).flatMap(([values, p]) => faces.map(([face, q]) => [[...values, face], p * q]));
}

function gather(pairs) {
  const odds = new Map();
  for (const [value, p] of pairs) odds.set(value, (odds.get(value) ?? 0) + p);
  return odds;
}

/** A pool's odds by listing every throw. A chain of explosions is followed until it is rarer than 1e-13. */
export function naivePool({ count, sides, keep, mark }, explodes) {
  const faces = [];
  const roll = (sum, chance) => {
    for (let face = 1; face <= sides; face++) {
      if (!explodes || face < sides || sides === 1) faces.push([sum + face, chance / sides]);
      else if (chance > 1e-13) roll(sum + face, chance / sides);
    }
  };
  roll(0, 1);
  const total = (values) =>
    values
      .toSorted((a, b) => (mark === "kl" ? a - b : b - a))
      .slice(0, keep)
      .reduce((a, b) => a + b);
  return gather(everyThrow(faces, count).map(([values, p]) => [total(values), p]));
}

const joined = (left, right, join) =>
  gather([...left].flatMap(([a, p]) => [...right].map(([b, q]) => [join(a, b), p * q])));

const OPERATORS = [
  [(a, b) => `${a}+${b}`, (a, b) => a + b],
  [(a, b) => `${a}-(${b})`, (a, b) => a - b],
  [(a, b) => `max(${a},${b})`, Math.max],
  [(a, b) => `min(${a},${b})`, Math.min],
];

const leaf = fc.oneof(
  { weight: 1, arbitrary: fc.nat(9).map((value) => ({ text: `${value}`, odds: new Map([[value, 1]]) })) },
  {
    weight: 4,
    arbitrary: fc.tuple(pool, fc.boolean()).map(([dice, marked]) => {
      const explodes = marked && dice.count < 3;
      const text = `${dice.count}d${dice.sides}${explodes ? "!" : ""}${dice.mark && dice.mark + dice.keep}`;
      return { text, odds: naivePool(dice, explodes) };
    }),
  },
);

const branch = (child) =>
  fc.tuple(child, child, fc.constantFrom(...OPERATORS)).map(([left, right, [write, join]]) => ({
    text: write(left.text, right.text),
    odds: joined(left.odds, right.odds, join),
  }));

/** Small expressions as `text`, with `odds` worked out naively and with no help from the parser. */
export const expressions = fc.oneof(leaf, branch(leaf), branch(fc.oneof(leaf, branch(leaf))));
