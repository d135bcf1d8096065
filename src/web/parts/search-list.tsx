import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { bare } from "../../common/names.js";
import { Field } from "./controls.js";

export interface Choice {
  name: string;
  about?: string;
}

interface Props {
  label: string;
  choices: readonly Choice[];
  /** Returns false if the choice was not taken. */
  onPick(name: string): boolean | undefined;
  /** It lists everything before anything is typed. */
  isOpen?: boolean;
  /** What is typed may be picked too, as "Weakness (fire)" may. */
  takesAny?: boolean;
}

/** A search box over buttons. Names that match come before descriptions that do, and Enter picks the first. */
export function SearchList({ label, choices, onPick, isOpen, takesAny }: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const [isBrowsing, setBrowsing] = useState(false);
  const wanted = bare(typed);
  const closeness = ({ name, about = "" }: Choice): number =>
    [
      bare(name) === wanted,
      bare(name).startsWith(wanted),
      bare(name).includes(wanted),
      bare(about).includes(wanted),
    ].indexOf(true);
  const matches = choices.filter((one) => closeness(one) >= 0).sort((one, other) => closeness(one) - closeness(other));
  const found =
    matches.length === 0 && takesAny && wanted ? [{ name: typed.trim(), about: "As you typed it" }] : matches;
  const list = useRef<HTMLUListElement>(null);
  const isListed = isOpen || isBrowsing || wanted !== "";
  useEffect(() => {
    if (!isOpen) list.current?.scrollIntoView({ block: "nearest" });
  }, [isListed]);
  function pick(name: string): void {
    // One that is refused stays in the box, where a word can be added to it.
    setTyped(onPick(name) === false ? name : "");
    setBrowsing(false);
  }
  return (
    <div class="search">
      <div class="row">
        <Field
          label={label}
          control={(ties) => (
            <input
              {...ties}
              type="search"
              value={typed}
              placeholder="Type to search"
              autocomplete="off"
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              onKeyDown={(event) => {
                if (event.key !== "Enter" || !wanted || found.length === 0) return;
                // The focus may move to a button before the key is through.
                event.preventDefault();
                pick(found[0].name);
              }}
            />
          )}
        />
        {!isOpen && (
          <button
            type="button"
            class="button"
            aria-label={`${label}: list all`}
            aria-expanded={isBrowsing}
            onClick={() => setBrowsing(!isBrowsing)}
          >
            List all
          </button>
        )}
      </div>
      {isListed && (
        <ul ref={list} class={`choices ${isOpen ? "" : "short"}`}>
          {found.map(({ name, about }) => (
            <li key={name}>
              <button type="button" onClick={() => pick(name)}>
                <b>{name}</b> {about && <small>{about}</small>}
              </button>
            </li>
          ))}
          {found.length === 0 && <li class="aside">Nothing matches that.</li>}
        </ul>
      )}
    </div>
  );
}
