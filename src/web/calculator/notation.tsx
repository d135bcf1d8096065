import type { JSX } from "preact";
import { Fragment } from "preact";

const NOTATION = [
  ["3d6+2, d%, 4dF", "Sums, a d100, and Fate dice"],
  ["2d6!, d10!>=9", "Dice that explode on their top face, or on these faces"],
  ["4d6k3, 2d20kl, 4d6dl1", "Keep the highest, keep the lowest, or drop the lowest"],
  ["2d6ro<=2, 3d6rr1", "Reroll these faces once, or until they are gone"],
  ["8d10cs>=7, 5d10cs>=6df=1", "Count successes, and take one off for each failure"],
  ["{d8!,d6!}kh, max(d6,3)", "The best of several totals"],
  ["s8, e6", "A Wild Card's roll and an Extra's"],
  ["2d6*10, 3d6/2", "Multiply, or divide and round down"],
];

export const Notation = (): JSX.Element => (
  <details>
    <summary>How to write dice</summary>
    <dl>
      {NOTATION.map(([dice, meaning]) => (
        <Fragment key={dice}>
          <dt>{dice}</dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  </details>
);
