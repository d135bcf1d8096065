import { sideNames, sidesOf } from "../../common/side-order.js";
import type { Cell, Estimate } from "../../study/results/results.js";

/** Okabe and Ito's colours for colour-blind readers, without yellow and black, which vanish on a white or dark page. */
export const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"];

/** Lines have six more. After these, colours come round again with dashes. */
export const LINE_COLOURS = [...COLOURS, "#8a63d2", "#94795d", "#8c9a12", "#e0305a", "#7f8791", "#12b5b0"];

/** For each of those, a shade that can be read as small text on a light page, and one for a dark page. */
export const TEXT_SHADES = [
  ["#0065a0", "#4fa8e0"],
  ["#996a00", "#f0b030"],
  ["#007a59", "#2cc79b"],
  ["#ad4a81", "#e29cc3"],
  ["#237cae", "#8fd0f5"],
  ["#b85000", "#f58538"],
  ["#744bc0", "#b197e8"],
  ["#7a6146", "#c2a789"],
  ["#667200", "#b9c93c"],
  ["#c21c45", "#ff7d9b"],
  ["#636b75", "#b4bbc4"],
  ["#00787a", "#4fd8d3"],
];

export const textColour = (colour: string): string => TEXT_SHADES[LINE_COLOURS.indexOf(colour)]?.[0] ?? LIGHT.ink;

/** The colour for whatever belongs to no side. */
export const NEUTRAL = "#8a8f98";

export const LIGHT = { paper: "#ffffff", ink: "#1c2026", faint: "#59616c", line: "#dde1e6", panel: "#f4f5f7" };
export const DARK = { paper: "#15181c", ink: "#e8eaed", faint: "#a5adb8", line: "#363c44", panel: "#20242a" };

export const FONT = "Helvetica, Arial, sans-serif";

/** A side's colour follows its position in the scenario, so that it is the same in every chart. */
export const sideColour = (cell: Cell, side: string): string => COLOURS[sideNames(cell).indexOf(side) % COLOURS.length];

export interface Ending {
  label: string;
  colour: string;
  chance: Estimate;
}

/** The ways in which a fight ended: a win for each side, then draws and timeouts if there were any. */
export const endingsOf = (cell: Cell): Ending[] => [
  ...sidesOf(cell).map(([side, { win }]) => ({
    label: side,
    colour: sideColour(cell, side),
    chance: win,
  })),
  ...[
    { label: "Draw: all fell", colour: NEUTRAL, chance: cell.draw },
    { label: "Round limit reached", colour: NEUTRAL, chance: cell.timeout },
  ].filter(({ chance }) => chance.value > 0),
];
