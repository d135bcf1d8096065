import { programFor } from "../../dist/program.js";
import { code, plain, table } from "./markdown.js";

const OPENING = `Every command is typed after \`wilddie\`. An argument in \`<angle brackets>\` must be given, and one in \`[square brackets]\` may be left out.
A flag that several commands share is explained under the first of them. \`wilddie COMMAND --help\` prints all of a command's flags, and an example.`;

/** The commands that do something. One such as `d6` only holds others. */
const leavesOf = (command) => (command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command]);

const pathTo = (command) => (command.parent ? [...pathTo(command.parent), command] : []);

const nameOf = (command) =>
  pathTo(command)
    .map((one) => one.name())
    .join(" ");

const linkTo = (name) => `[${code(name)}](#${name.replaceAll(" ", "-")})`;

function argumentRow(argument) {
  const name = argument.name() + (argument.variadic ? "..." : "");
  return { Give: code(argument.required ? `<${name}>` : `[${name}]`), Meaning: plain(argument.description), About: "" };
}

const flagRow = ({ flags, description, mandatory, helpGroupHeading }) => ({
  Give: code(flags),
  Meaning: plain(description) + (mandatory ? " (required)" : ""),
  About: helpGroupHeading?.replace(/:$/, ""),
});

/** The help of `--target` speaks of the `--metric` above it. */
const staysInPlace = ({ mandatory, long }) => mandatory || long === "--metric";

/** `explained` gives the command under which each flag's row already stands, and is added to. */
function sectionOf(command, explained) {
  const name = nameOf(command);
  const rows = command.registeredArguments.map(argumentRow);
  const shared = new Map();
  for (const option of command.options) {
    const row = flagRow(option);
    const key = row.Give + row.Meaning;
    const earlier = explained.get(key);
    if (earlier && !staysInPlace(option)) shared.set(earlier, [...(shared.get(earlier) ?? []), code(option.long)]);
    else rows.push(row);
    if (!earlier) explained.set(key, name);
  }
  return [
    `### ${name}`,
    `${plain(command.description())}.`,
    rows.length > 0 && table(rows),
    [...shared].map(([earlier, flags]) => `- As for ${linkTo(earlier)}: ${flags.join(", ")}`).join("\n"),
  ];
}

export function commandsPage() {
  const commands = leavesOf(programFor(leavesOf(programFor([])).map((command) => command.name())));
  const groupOf = (command) => pathTo(command)[0].helpGroup().replace(/:$/, "");
  const explained = new Map();
  const groups = [...new Set(commands.map(groupOf))].flatMap((group) => {
    const members = commands.filter((command) => groupOf(command) === group);
    const contents = members.map(nameOf).map(linkTo).join(", ");
    return [`## ${group}`, contents, ...members.flatMap((command) => sectionOf(command, explained))];
  });
  return ["# Commands and their flags", OPENING, ...groups];
}
