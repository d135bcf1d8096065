import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { findName } from "../../common/names.js";
import { theSide } from "../../report/text/chances.js";
import type { WrittenSetup } from "../../systems/savage/catalog/entries.js";
import { editionOf } from "../../systems/savage/catalog/equip.js";
import { briefly, starterCast } from "../fight/cast.js";
import { type Newcomers, withNewcomers } from "../fight/characters.js";
import { withMember } from "../fight/line-ups.js";
import { type LineUp, lineUpsOf, type Outline } from "../fight/outline.js";
import type { Source } from "../fight/previews.js";
import { useAttempt } from "../parts/attempt.js";
import { Button, Problem, Select } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { SearchList } from "../parts/search-list.js";
import { BringIn } from "./bring-in.js";
import { summaryOf } from "./line-up.js";
import type { Fight } from "./use-fight.js";

export interface Adding {
  /** The place of the line-up among all the fight's. */
  to: number;
  paste?: string;
  dropped?: Source[];
}

interface Props extends Adding {
  fight: Fight;
  outline: Outline;
  cast: WrittenSetup;
  onSheet(name: string): void;
  onClose(): void;
}

/** The Adventure Edition gives everyone some skills at d4. */
const BLANK = {
  swade: { skills: { fighting: "d6", athletics: "d4", notice: "d4", stealth: "d4" } },
  deluxe: { skills: { fighting: "d6" } },
};

export function AddFighters({ fight, outline, cast, to, paste, dropped, onSheet, onClose }: Props): JSX.Element {
  const [problem, attempt] = useAttempt();
  const [place, setPlace] = useState(to);
  const [chosenWay, setWay] = useState<{ isPasting: boolean; since?: Source[] }>({ isPasting: paste !== undefined });
  const isPasting = chosenWay.isPasting || dropped !== chosenWay.since;
  const lineUps = lineUpsOf(outline);
  const lineUp = lineUps[place] ?? outline.party;
  const own = Object.keys(cast.characters);
  const nameOf = (one: LineUp): string => {
    const encounter = outline.encounters.find(({ foes }) => foes.includes(one))?.name;
    return `${theSide(one.side)}${encounter ? ` of ${encounter}` : ""}`;
  };
  const choices = useMemo(() => {
    const starter = { ...starterCast(), rules: cast.rules };
    const others = Object.keys(starter.characters).filter((name) => !findName(name, own));
    return [
      ...own.map((name) => ({ name, about: summaryOf(cast, name) })),
      ...others.sort().map((name) => ({ name, about: summaryOf(starter, name) })),
    ];
  }, [cast]);

  const finish = (textOf: () => string): boolean =>
    attempt(() => {
      fight.changeFighters(textOf());
      onClose();
    });
  const bring = (newcomers: Newcomers): boolean => finish(() => withNewcomers(fight.text, lineUp, newcomers));
  const pick = (name: string): boolean =>
    own.includes(name)
      ? finish(() => withMember(fight.text, lineUp, name))
      : bring({ fighters: [{ name, character: briefly(starterCast().characters[name]) }] });
  function create(): void {
    let name = "new fighter";
    for (let copy = 2; findName(name, own); copy++) name = `new fighter ${copy}`;
    if (
      bring({ fighters: [{ name, character: { ...BLANK[editionOf(cast)], ...(place === 0 && { wildCard: true }) } }] })
    )
      onSheet(name);
  }

  return (
    <Dialog title={`Add to ${nameOf(lineUp)}`} onClose={onClose}>
      <div class="row">
        {["Roster", "Paste or file"].map((words, i) => (
          <button
            key={words}
            type="button"
            class="button"
            aria-pressed={isPasting === (i === 1)}
            onClick={() => setWay({ isPasting: i === 1, since: dropped })}
          >
            {words}
          </button>
        ))}
        <Button onPress={create}>Blank sheet</Button>
      </div>
      {(dropped || paste !== undefined) && (
        <Select
          label="Add to"
          value={String(place)}
          options={lineUps.map((one, i) => [String(i), nameOf(one)])}
          onChange={(one) => setPlace(Number(one))}
        />
      )}
      {place === 0 && !isPasting && <p class="aside">A party that you have saved is under Open.</p>}
      <Problem>{problem}</Problem>
      {isPasting ? (
        <BringIn text={fight.text} paste={paste} dropped={dropped} onAdd={bring} />
      ) : (
        <SearchList label="Search the roster" choices={choices} onPick={pick} isOpen />
      )}
    </Dialog>
  );
}
