import fc from "fast-check";

/** Every way to make several rolls, each a list of [value, chance], as [values, chance]. */
const everyThrow = (rolls) =>
  rolls.reduce(
    (throws, roll) => throws.flatMap(([values, p]) => roll.map(([value, q]) => [[...values, value], p * q])),
    [[[], 1]],
  );

function gather(pairs) {
  const odds = new Map();
  for (const [value, p] of pairs) odds.set(value, (odds.get(value) ?? 0) + p);
  return odds;
}

const SIGNS = {
  "=": (a, b) => a === b,
  ">=": (a, b) => a >= b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  "<": (a, b) => a < b,
};

/** A test is written as [sign, number]. */
const passes = (test, value) => test !== undefined && SIGNS[test[0]](value, test[1]);

const scoreOf = ({ cs, df }, value) => (cs ? passes(cs, value) - passes(df, value) : value);

const KEPT = {
  "": (sorted) => sorted,
  k: (sorted, n) => sorted.slice(-n),
  kh: (sorted, n) => sorted.slice(-n),
  kl: (sorted, n) => sorted.slice(0, n),
  dl: (sorted, n) => sorted.slice(n),
  dh: (sorted, n) => sorted.slice(0, -n),
  dl1dh: (sorted, n) => sorted.slice(1, -n),
};

/** The total of several rolls, by sorting every throw of them. */
function naiveSelection(rolls, { mark = "", keep, ...counting }) {
  const kept = (values) =>
    KEPT[mark](
      values.toSorted((a, b) => a - b),
      keep,
    );
  const total = (values) => kept(values).reduce((sum, value) => sum + scoreOf(counting, value), 0);
  return gather(everyThrow(rolls.map((roll) => [...roll])).map(([values, p]) => [total(values), p]));
}

const facesOf = (sides) => (sides === "F" ? [-1, 0, 1] : Array.from({ length: sides }, (_, i) => i + 1));

/** One throw, with rerolls played out until they are rarer than 1e-16. */
function naiveThrow({ sides, ro, rr }) {
  const fresh = facesOf(sides).map((face, _, all) => [face, 1 / all.length]);
  let odds = fresh;
  for (let again = 0; again < (rr ? 200 : 1); again++) {
    const next = ([face, p]) => (passes(ro ?? rr, face) ? fresh.map(([other, q]) => [other, p * q]) : [[face, p]]);
    odds = [...gather(odds.flatMap(next))];
  }
  return odds.filter(([face]) => !passes(rr, face));
}

const explodesAt = ({ sides, explode, on }, face) => explode && sides !== 1 && passes(on ?? ["=", sides], face);

/** What `worth` adds up to over a chain of throws, which is followed until it is rarer than 1e-14. */
function naiveChain(pool, worth) {
  const [one, ended] = [naiveThrow(pool), []];
  for (let going = [[0, 1]]; going.reduce((sum, [, p]) => sum + p, 0) > 1e-14; ) {
    const steps = going.flatMap(([sum, p]) => one.map(([face, q]) => [sum + worth(face), p * q, face]));
    ended.push(...steps.filter(([, , face]) => !explodesAt(pool, face)));
    going = [...gather(steps.filter(([, , face]) => explodesAt(pool, face)))];
  }
  return gather(ended);
}

const countsThrows = ({ sides, cs, explode }) => sides !== 1 && cs !== undefined && ["!", "x"].includes(explode);

/** A pool's odds by listing every throw. */
export function naivePool(pool) {
  const die = naiveChain(pool, (face) => (countsThrows(pool) ? scoreOf(pool, face) : face));
  return naiveSelection(Array(pool.count).fill(die), countsThrows(pool) ? {} : pool);
}

const testText = (mark, test) => (test ? mark + test.join("") : "");

const selectionText = ({ mark, keep, cs, df }) => (mark ? mark + keep : "") + testText("cs", cs) + testText("df", df);

export const poolText = (pool) =>
  `${pool.count}d${pool.sides}${testText("ro", pool.ro)}${testText("rr", pool.rr)}${pool.explode ?? ""}${testText("", pool.on)}${selectionText(pool)}`;

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const upTo = (max, min = 1) => fc.integer({ min, max });
const tests = (signs, most, least) => fc.tuple(fc.constantFrom(...signs), upTo(most, least));
const INCLUSIVE = ["=", ">=", "<="];

const selections = (count, most) =>
  fc
    .record({
      mark: fc.constantFrom("", ...Object.keys(KEPT)),
      keep: upTo(count),
      cs: maybe(tests(Object.keys(SIGNS), most, -1)),
      df: maybe(tests(Object.keys(SIGNS), most, -1)),
    })
    .map((one) => ({ ...one, df: one.cs && one.df }))
    .filter(({ mark, keep }) => KEPT[mark](Array(count).fill(0), keep).length > 0);

/** Every test has a face to act on, every chain ends soon, and there are few enough throws to list. */
function isUsable(pool) {
  const { count, sides, ro, rr, explode, mark } = pool;
  if ((ro && rr) || ((ro || rr) && !facesOf(sides).some((face) => passes(ro ?? rr, face)))) return false;
  const one = naiveThrow(pool);
  if (!explode || sides === 1) return one.length > 0 && !pool.on;
  const again = one.reduce((sum, [face, p]) => sum + (explodesAt(pool, face) ? p : 0), 0);
  return sides !== "F" && count < 3 && again > 0 && again <= 0.5 && !(countsThrows(pool) && mark);
}

export const pools = upTo(4)
  .chain((count) =>
    fc.tuple(
      fc.record({
        count: fc.constant(count),
        sides: fc.constantFrom(6, 5, 4, 3, 2, 1, "F"),
        ro: maybe(tests(INCLUSIVE, 4, -1)),
        rr: maybe(tests(Object.keys(SIGNS), 4, -1)),
        explode: maybe(fc.constantFrom("!", "!!", "x", "x=")),
        on: maybe(tests(INCLUSIVE, 6)),
      }),
      selections(count, 7),
    ),
  )
  .map(([dice, selection]) => ({ ...dice, ...selection }))
  .filter(isUsable);

const joined = (left, right, join) => gather(everyThrow([[...left], [...right]]).map(([[a, b], p]) => [join(a, b), p]));

const OPERATORS = [
  [(a, b) => `${a}+${b}`, (a, b) => a + b],
  [(a, b) => `${a}-(${b})`, (a, b) => a - b],
  [(a, b) => `max(${a},${b})`, Math.max],
  [(a, b) => `min(${a},${b})`, Math.min],
  [(a, b) => `(${a})*(${b})`, (a, b) => a * b + 0],
  [(a, b) => `(${a})/max(${b},2)`, (a, b) => Math.floor(a / Math.max(b, 2)) + 0],
  [(a, b) => `-(${a})/min(${b},-1)`, (a, b) => Math.floor(-a / Math.min(b, -1)) + 0],
];

const leaf = fc.oneof(
  { weight: 1, arbitrary: fc.nat(9).map((value) => ({ text: `${value}`, odds: new Map([[value, 1]]) })) },
  { weight: 5, arbitrary: pools.map((pool) => ({ text: poolText(pool), odds: naivePool(pool) })) },
);

const fewThrows = (members) => members.reduce((ways, { odds }) => ways * odds.size, 1) < 10_000;

const branch = (child) =>
  fc
    .tuple(fc.tuple(child, child).filter(fewThrows), fc.constantFrom(...OPERATORS))
    .map(([[left, right], [write, join]]) => ({
      text: write(left.text, right.text),
      odds: joined(left.odds, right.odds, join),
    }));

const group = (child) =>
  fc
    .array(child, { minLength: 2, maxLength: 5 })
    .filter(fewThrows)
    .chain((members) =>
      selections(members.length, 9).map((selection) => ({
        text: `{${members.map(({ text }) => text)}}${selectionText(selection)}`,
        odds: naiveSelection(
          members.map(({ odds }) => odds),
          selection,
        ),
      })),
    );

const shallow = fc.oneof(leaf, branch(leaf), group(leaf));

/** Small expressions as `text`, with `odds` worked out naively and with no help from the parser. */
export const expressions = fc.oneof(leaf, shallow, branch(shallow), group(fc.oneof(leaf, shallow)));
