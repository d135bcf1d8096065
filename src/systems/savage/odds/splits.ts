// How each question's figures, some of which include others, come apart into outcomes that do not overlap.
import { asParts, type Part, type Split, type Splitter } from "../../splits.js";

const under = (paths: readonly string[], key: string): string[] => paths.filter((path) => path.startsWith(`${key}.`));

const only = (title: string, parts: Part[]): Split[] => [{ title, parts }];

/** A success of some kind, without a raise and with one. */
const byRaise = (label: string, path: string): Part[] => [
  { label: `${label}, no raise`, of: path, less: ["raise"] },
  { label: `${label} with a raise`, of: "raise" },
];

export const gradeSplits: Splitter = () =>
  only("The roll", [
    { of: "criticalFailure" },
    { label: "Ordinary failure", less: ["success", "criticalFailure"] },
    ...byRaise("Success", "success"),
  ]);

export const hitSplits: Splitter = (paths) => [
  { title: "The best die", parts: [{ label: "Miss", less: ["hit"] }, ...byRaise("Hit", "hit")] },
  ...(paths.includes("hits.2") ? only("How many hit", asParts(under(paths, "hits"))) : []),
];

export const harmSplits: Splitter = (paths) =>
  only("What it does", asParts(["miss", "unharmed", "shaken", ...under(paths, "wounds")]));

export const castSplits: Splitter = (paths) => {
  if (paths.includes("wounded")) return harmSplits(paths);
  const fails = { label: "Fails to activate", less: ["activates"] };
  if (!paths.includes("affected")) return only("The casting", [fails, ...byRaise("Activates", "activates")]);
  const wasted = paths.includes("activates")
    ? [fails, { label: "Activates, but does not land", of: "activates", less: ["affected"] }]
    : [{ label: "Miss", less: ["affected"] }];
  return only("The casting", [...wasted, ...byRaise("Lands", "affected")]);
};

export const opposedSplits: Splitter = () => only("The roll", [...asParts(["lose", "tie"]), ...byRaise("Wins", "win")]);

export const taskSplits: Splitter = () =>
  only("The task", [
    { of: "complication" },
    { label: "Runs out of time", less: ["success", "complication"] },
    { of: "success" },
  ]);

export const fearSplits: Splitter = (paths) => {
  const frights = under(paths, "fright");
  const sickened = { label: "Fails, but takes no fright", less: ["success", ...frights] };
  return only("The test", [{ of: "success" }, ...(paths.includes("shaken") ? [sickened] : []), ...asParts(frights)]);
};

export const healingSplits: Splitter = (paths) => {
  const revives = paths.includes("revived");
  return only("The treatment", [
    { of: "worse" },
    { label: "No change", less: ["worse", revives ? "revived" : "success"] },
    ...(revives ? [{ label: "Only revived", of: "revived", less: ["success"] }] : []),
    { label: "Removes one Wound", of: "success", less: ["twoWounds"] },
    { label: "Removes two Wounds", of: "twoWounds" },
  ]);
};

function survivals(paths: readonly string[]): Part[] {
  if (paths.includes("walks")) return [{ label: "Lives, but cannot walk", less: ["dead", "walks"] }, { of: "walks" }];
  if (!paths.includes("maimed")) return [{ label: "Lives", less: ["dead"] }];
  const passing = [
    { label: "Lives, injured until its Wounds heal", of: "recovers", less: ["raise"] },
    { label: "Lives, injured for a day", of: "raise" },
  ];
  return [{ of: "maimed" }, ...(paths.includes("recovers") ? passing : [])];
}

export const incapacitationSplits: Splitter = (paths) => only("How it ends", [{ of: "dead" }, ...survivals(paths)]);
