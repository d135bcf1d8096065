import { InputError } from "../common/input-error.js";

const LINK_VERSION = "1";
const INPUT = "in.";
const KEYS = ["view", "ask", "scenario", "paste", "ran", "trial", "cell"] as const;

/** All that the page remembers. A link may come from anyone, so each part is checked where it is used, as a file is. */
export type State = { [Key in (typeof KEYS)[number]]?: string } & { inputs?: Record<string, string> };

export function readLink(fragment: string): State {
  const parts = [...new URLSearchParams(fragment.replace(/^#/, ""))];
  const { v = LINK_VERSION, ...rest } = Object.fromEntries(parts);
  if (v !== LINK_VERSION) throw new InputError("This link was made by a later version of wilddie, or is damaged.");
  const inputs = parts.flatMap(([key, text]) => (key.startsWith(INPUT) ? [[key.slice(INPUT.length), text]] : []));
  return {
    ...Object.fromEntries(KEYS.map((key) => [key, rest[key]])),
    ...(rest.ask && { inputs: Object.fromEntries(inputs) }),
  };
}

export function writeLink({ inputs = {}, ...state }: State): string {
  const parts = [
    ["v", LINK_VERSION],
    ...Object.entries(state).filter(([, text]) => text !== undefined),
    ...Object.entries(inputs).map(([name, text]) => [INPUT + name, text]),
  ];
  return `#${new URLSearchParams(parts)}`;
}
