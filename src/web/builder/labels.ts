// The builder's words for what a scenario writes as keys.
import type { Option } from "../parts/controls.js";

export const EDITIONS: Option[] = [
  ["swade", "Adventure Edition (SWADE)"],
  ["deluxe", "Deluxe"],
  ["reference", "Free reference rules"],
];

export const LIGHTS: Option[] = [
  ["bright", "Bright"],
  ["dim", "Dim"],
  ["dark", "Dark"],
  ["pitch", "Pitch dark"],
];

export const COVERS: Option[] = [
  ["none", "None"],
  ["light", "Light"],
  ["medium", "Medium"],
  ["heavy", "Heavy"],
  ["near-total", "Near total"],
];

export const STYLES: Option[] = [
  ["sensible", "Sensibly"],
  ["cautious", "Cautiously"],
  ["ruthless", "Ruthlessly"],
  ["plain", "Plain attacks only"],
];

export const ABOUT_STYLES: Record<string, string> = {
  sensible: "The best option, with no gambles",
  cautious: "Tends the dying, and flees when badly hurt",
  ruthless: "Gambles, and goes for the hurt",
  plain: "The first weapon, every turn",
};

export const RESTS: Option[] = [["none", "None"], "10 minutes", "1 hour", ["a night", "A night"]];

export const STUDIES: Record<string, string> = {
  metric: "follows one figure",
  sweep: "tries a range of values",
  variants: "compares variants",
  solve: "looks for a fair value",
  weights: "prices improvements",
  findTactics: "looks for the best tactics",
  rate: "rates monsters",
  expect: "checks expected results",
};
