// Every throw is listed one by one. Nothing here comes from src.

/** Each total of an acing die, with its chance, down to chances of 1e-13. */
export function acing(sides) {
  const totals = [];
  for (let aces = 0; sides ** -aces > 1e-13; aces++) {
    for (let face = 1; face < sides; face++) totals.push([aces * sides + face, sides ** -(aces + 1)]);
  }
  return totals;
}

/** Each throw of a Trait. `second` is "wild", "check" for an Extra who can fail critically, or "none". */
export function throwsOf(sides, second = "wild") {
  const seconds = {
    wild: acing(6),
    check: [
      [1, 1 / 6],
      [0, 5 / 6],
    ],
    none: [[0, 1]],
  }[second];
  return acing(sides).flatMap(([own, p]) =>
    seconds.map(([other, q]) => ({ own, total: Math.max(own, other), critical: own === 1 && other === 1, p: p * q })),
  );
}

export const chanceOf = (throws, holds) => throws.reduce((sum, one) => sum + (holds(one) ? one.p : 0), 0);

export const reaching = (throws, total) => chanceOf(throws, (one) => !one.critical && one.total >= total);
