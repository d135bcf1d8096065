import { existsSync } from "node:fs";
import type { Command } from "commander";

/** The placeholders of flags whose values may hold a space. */
const TAKES_WORDS = /<(NAME|NAMES|NAME\/NAME|PATH|PATH=VALUE|M|FILE|DIR|BESTIARY)>/;

/** Whether a word has no use of its own in a command, as a flag, dice or a file have. */
const isStray = (word: string): boolean =>
  !/^-|^\d*d\d|^unskilled$|\.(ya?ml|json|txt)$|\/$/i.test(word) && !existsSync(word);

function commandOf(parent: Command, [name, ...rest]: string[]): Command {
  const child = parent.commands.find((one) => one.name() === name);
  return child ? commandOf(child, rest) : parent;
}

/** For a command that has failed: advice on a flag's value that the shell seems to have cut at a space. */
export function quotingHint(program: Command, args: string[]): string | undefined {
  const { options } = commandOf(program, args);
  for (const [i, arg] of args.entries()) {
    const [, flag, joined] = /^(--[^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (!options.some(({ long, flags }) => long === flag && TAKES_WORDS.test(flags))) continue;
    const [value, ...after] = joined === undefined ? args.slice(i + 1) : [joined, ...args.slice(i + 1)];
    const end = after.findIndex((word) => !isStray(word));
    const strays = end < 0 ? after : after.slice(0, end);
    if (strays.length > 0) return `A name with a space needs quotes, as in: ${flag} "${[value, ...strays].join(" ")}"`;
  }
  return undefined;
}
