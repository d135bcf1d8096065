// Invents characters, and prints them as books, blogs and notes do. It shares no code with the reader.
import fc from "fast-check";

const ATTRIBUTES = ["Agility", "Smarts", "Spirit", "Strength", "Vigor"];
const SKILLS = ["Fighting", "Notice", "Shooting", "Stealth", "Common Knowledge", "Weird Science", "Knowledge (Bogs)"];
/** Each as it is printed, and as a scenario spells it. */
const EDGES = [
  ["Quick"],
  ["Level Headed"],
  ["Two-Fisted"],
  ["Frenzy (Imp)", "Improved Frenzy"],
  ["Improved Nerves of Steel"],
  ["Combat Reflexes"],
];
const HINDRANCES = [["Mean"], ["Code of Honor"], ["Bad Eyes (Major)"]];
const ABILITIES = [
  ["Hardy", "A second scare does it no harm."],
  ["Fearless", "It has seen worse."],
  ["Low Light Vision", "Its eyes are as wide as saucers."],
  ["Construct", "Wicker, pitch and spite."],
];
const GEAR = [
  ["peat spade", "Str+d6, AP 1", { damage: "Str+d6", ap: 1 }],
  ["Boat hook", "Str+d4, Reach 1, Parry +1", { damage: "Str+d4", reach: 1, parry: 1 }],
  ["fowling piece", "Range 10/20/40, Damage 2d8, Shots 2", { damage: "2d8", range: "10/20/40", shots: 2 }],
  ["Eel bow", "12/24/48, 2d6+1, AP 2", { damage: "2d6+1", range: "12/24/48", ap: 2 }],
];
const ATTACKS = [
  ["Bite", "Str+d8, AP 2.", { damage: "Str+d8", ap: 2 }],
  ["Claws/Kick", "Str.", { damage: "Str" }],
  ["Quill Shot", "Shooting, range 4/8/16, 2d4.", { damage: "2d4", range: "4/8/16" }],
];
const NAMES = ["Marl Drake", "Sedge Hag", "Warden of the Weir", "Gnat", "Old Mother Tallow", "Kiln-Wight"];
const DESCRIPTIONS = ["", "It keeps to the reeds, and takes what drifts by.", "Few have seen one twice."];
const FOOTERS = ["112", "Page 47", "88 The Salt Road", "FENLAND BESTIARY 203", "THE SALT ROAD", "- 19 -"];

const die = fc.constantFrom("d4", "d6", "d8", "d10", "d12", "d12+3");
const between = (min, max) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

const creature = fc.record({
  wildCard: fc.boolean(),
  description: fc.constantFrom(...DESCRIPTIONS),
  dice: fc.array(die, { minLength: 12, maxLength: 12 }),
  skills: fc.subarray(SKILLS, { minLength: 1 }),
  pace: between(2, 10),
  parry: between(2, 11),
  toughness: between(5, 19),
  armor: maybe(between(1, 4)),
  size: maybe(fc.constantFrom(-2, -1, 1, 3, 7)),
  edges: fc.shuffledSubarray(EDGES),
  hindrances: fc.shuffledSubarray(HINDRANCES),
  gear: fc.shuffledSubarray(GEAR),
  attacks: fc.shuffledSubarray(ATTACKS),
  abilities: fc.shuffledSubarray(ABILITIES),
});

export const bestiaries = fc
  .array(creature, { minLength: 1, maxLength: 3 })
  .chain((all) =>
    fc
      .shuffledSubarray(NAMES, { minLength: all.length })
      .map((names) => all.map((one, i) => ({ ...one, name: names[i] }))),
  );

const toughnessOf = ({ toughness, armor }) => (armor ? `${toughness} (${armor})` : toughness);
const rated = (names, dice) => names.map((name, i) => [name, dice[i]]);
const lowered = (pairs) => Object.fromEntries(pairs.map(([name, value]) => [name.toLowerCase(), value]));
const spelt = (list) => list.map((names) => names.at(-1));
const orNone = (list) => (list.length > 0 ? list : undefined);

/** The character as a scenario would write it. */
export const expected = (one) => ({
  wildCard: one.wildCard,
  attributes: lowered(rated(ATTRIBUTES, one.dice)),
  skills: lowered(rated(one.skills, one.dice.slice(5))),
  pace: one.pace,
  parry: one.parry,
  toughness: toughnessOf(one),
  armor: one.armor,
  size: one.size,
  weapons: [
    ...one.gear.map(([name, , figures]) => ({ name, ...figures })),
    ...one.attacks.map(([name, , figures]) => ({ name, ...figures, natural: true })),
  ],
  edges: spelt(one.edges),
  hindrances: orNone(spelt(one.hindrances)),
  abilities: orNone(one.abilities.map(([name]) => name)),
});

const PARTS = ["Attributes", "Skills", "figures", "Hindrances", "Edges", "Gear", "Special Abilities"];

export const layouts = fc.record({
  markup: fc.constantFrom("plain", "plain", "markdown", "html", "table", "list"),
  order: fc.oneof(fc.constant(PARTS), fc.shuffledSubarray(PARTS, { minLength: PARTS.length })),
  mark: fc.constantFrom("W %", "❄ %", "% [WC]", "% (Wild Card)", "%\nWild Card", "★%"),
  bullet: fc.constantFrom("• ", "\u0084 ", "„", "- ", "* ", "■", "\uF0B7 ", ""),
  minus: fc.constantFrom("-", "−", "–"),
  listsGear: fc.boolean(),
  labelsAttributes: fc.constantFrom(true, true, false),
  width: maybe(between(24, 70)),
  footer: maybe(fc.tuple(fc.constantFrom(...FOOTERS), fc.nat())),
  between: fc.constantFrom("\n\n", "\n\n\n", "\n"),
  newline: fc.constantFrom("\n", "\r\n"),
});

/** Each is a label with its text, or with its entries. */
function partsOf(one, { order, minus, listsGear }) {
  const list = (pairs) => pairs.map((pair) => pair.join(" ")).join(", ");
  const names = (all) => all.map(([name]) => name).join(", ");
  const byName = {
    Attributes: list(rated(ATTRIBUTES, one.dice)),
    Skills: list(rated(one.skills, one.dice.slice(5))),
    Hindrances: names(one.hindrances),
    Edges: names(one.edges),
    Gear: listsGear ? one.gear : one.gear.map(([name, figures]) => `${name} (${figures})`).join(", "),
    "Special Abilities": [
      ...(one.armor ? [[`Armor +${one.armor}`, "Caked mud."]] : []),
      ...one.attacks,
      ...one.abilities,
      ...(one.size ? [[`Size ${one.size > 0 ? "+" : minus}${Math.abs(one.size)}`, "Hard to miss."]] : []),
    ],
  };
  const figures = Object.entries({ Pace: one.pace, Parry: one.parry, Toughness: toughnessOf(one) });
  return order
    .map((name) => (name === "figures" ? figures : [[name, byName[name]]]))
    .filter(([[, text]]) => text.length !== 0);
}

function wrapped(line, width) {
  const lines = [];
  for (const word of line.split(" ")) {
    if (lines.length > 0 && lines.at(-1).length + word.length < width) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  return lines;
}

function inLines(rows, bold, bullet, lead = "") {
  const line = ([label, text]) =>
    Array.isArray(text)
      ? [bold(`${label}:`), ...text.map(([name, body]) => `${bullet}${bold(`${name}:`)} ${body}`)].join("\n")
      : `${bold(`${label}:`)} ${text}`;
  return rows.map((row) => lead + row.map(line).join("; ")).join("\n");
}

function plain(title, description, rows, { bullet, labelsAttributes, width, footer }) {
  const body = inLines(rows, String, bullet).replace("Attributes: ", labelsAttributes ? "$&" : "");
  const lines = body.split("\n").flatMap((line) => (width ? wrapped(line, width) : line));
  if (footer && labelsAttributes) lines.splice(1 + (footer[1] % (lines.length - 1)), 0, footer[0]);
  return [title, ...wrapped(description, width ?? 200).filter(Boolean), ...lines].join("\n");
}

const PRINTERS = {
  plain,
  markdown: (title, description, rows) =>
    `## ${title}\n\n${description && `*${description}*\n\n`}${inLines(rows, (text) => `**${text}**`, "- ")}\n`,
  list: (title, description, rows) =>
    `**${title.replace("\n", "**\n**")}**\n${description}\n${inLines(rows, String, "  * ", "- ")}\n`,
  html: (title, description, rows) => {
    const entries = (all) => all.map(([name, body]) => `<li><b>${name}</b>: ${body}</li>`).join("\n");
    const part = ([label, text]) =>
      `<strong>${label}:</strong>&nbsp;${Array.isArray(text) ? `<ul>${entries(text)}</ul>` : text}`;
    const body = rows.map((row) => row.map(part).join("; ")).join("<br />\n");
    return `<h3 class="name">${title}</h3>\n<p>${description}</p>\n<div>${body.replaceAll("−", "&minus;")}</div>`;
  },
  table: (title, description, rows) => {
    const cell = (text) => (Array.isArray(text) ? text.map(([name, body]) => `• ${name}: ${body}`).join(" ") : text);
    const lines = rows.flat().map(([label, text]) => `| **${label}** | ${cell(text)} |`);
    return `# ${title}\n${description}\n\n| Stat | Value |\n|---|---|\n${lines.join("\n")}\n`;
  },
};

export const printed = (creatures, layout) =>
  creatures
    .map((one) => {
      const title = one.wildCard ? layout.mark.replace("%", one.name) : one.name;
      return PRINTERS[layout.markup](title, one.description, partsOf(one, layout), layout);
    })
    // With neither a usual order nor a blank line, nothing shows where a creature ends.
    .join(layout.order[0] === "Attributes" ? layout.between : "\n\n")
    .replaceAll("\n", layout.newline);
