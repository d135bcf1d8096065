import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { capitalised } from "../../common/format.js";
import { LIMITS } from "../../common/limits.js";
import { matchName } from "../../common/names.js";
import type { WrittenSetup } from "../../systems/savage/catalog/entries.js";
import { sheetIn } from "../fight/cast.js";
import { withChange } from "../fight/characters.js";
import { withCount, withoutMember, withSideKey } from "../fight/line-ups.js";
import { headsIn, isOn, type LineUp, type Outline, textAt } from "../fight/outline.js";
import { valueAt } from "../fight/yaml-edits.js";
import { Button, Select, Switch } from "../parts/controls.js";
import { Stepper } from "../parts/number-box.js";
import { ABOUT_STYLES, COVERS, STYLES } from "./labels.js";
import type { Fight } from "./use-fight.js";

/** What every part of the line-ups works with. `cast` is undefined in another game, or while a character has a mistake. */
export interface Bench {
  fight: Fight;
  outline: Outline;
  cast?: WrittenSetup;
  onAdd(lineUp: LineUp): void;
  onSheet(character: string): void;
}

export function summaryOf(cast: WrittenSetup, name: string): string {
  const sheet = sheetIn(cast, name);
  const { wildCard, weapons, powers = [] } = cast.characters[name];
  const arms = [...weapons.map((weapon) => weapon.name), ...powers.map((power) => power.name ?? power.base)].join(", ");
  return [wildCard ? "Wild Card" : "Extra", `Parry ${sheet.get("Parry")}`, `Toughness ${sheet.get("Toughness")}`, arms]
    .filter(Boolean)
    .join(" · ");
}

function SideSettings({
  fight,
  cast,
  outline: { tree, party, encounters },
  lineUp,
}: Bench & { lineUp: LineUp }): JSX.Element {
  const isLong = lineUp.membersPath.length > lineUp.path.length;
  const own = (...key: string[]): string => (isLong ? textAt(tree, ...lineUp.path, ...key) : "");
  const set = (key: string[], value: unknown): void => fight.change(withSideKey(fight.text, lineUp, key, value));
  const hasOrders = isLong && typeof valueAt(tree, ...lineUp.path, "tactics") === "object";
  const style = own("tactics") || own("tactics", "style") || textAt(tree, "tactics") || "sensible";
  const cover = own("cover") || textAt(tree, ...lineUp.path.slice(0, -2), "cover") || textAt(tree, "cover") || "none";
  // A character's own style comes before its side's.
  const wilful = lineUp.members.flatMap(({ character }) => {
    const name = cast && matchName(character, Object.keys(cast.characters));
    const tactics = name ? cast.characters[name].tactics : undefined;
    return name && tactics?.style ? { name, tactics } : [];
  });
  const follow = (text: string): string =>
    wilful.reduce(
      (sofar, { name, tactics }) => withChange(sofar, name, { tactics: { ...tactics, style: undefined } }),
      text,
    );
  const exceptions = wilful.map(({ name, tactics }) => `${name} is ${tactics.style}`).join(", ");
  const isAmbushed = isLong && isOn(tree, ...lineUp.path, "surprised");
  // Over several encounters, the party has this switch in each.
  const hasSwitch = lineUp !== party || encounters[0].path.length === 0 || isAmbushed;
  return (
    <details>
      <summary>
        Tactics: {style}
        {exceptions && `, but ${exceptions}`} · Cover: {cover}
        {isAmbushed && " · Ambushed"}
      </summary>
      <div class="fields">
        <Select
          label="How it fights"
          hint={ABOUT_STYLES[style]}
          options={STYLES}
          value={style}
          onChange={(one) =>
            fight.change(follow(withSideKey(fight.text, lineUp, hasOrders ? ["tactics", "style"] : ["tactics"], one)))
          }
        />
        <Select
          label="Cover"
          hint="Against shots, until it moves"
          options={COVERS}
          value={cover}
          onChange={(one) => set(["cover"], one)}
        />
        {hasSwitch && (
          <Switch
            label="Is ambushed"
            isOn={isAmbushed}
            onChange={(isTicked) => set(["surprised"], isTicked || undefined)}
          />
        )}
      </div>
    </details>
  );
}

export function LineUpCard(props: Bench & { lineUp: LineUp; of?: string }): JSX.Element {
  const { fight, outline, cast, lineUp, of, onAdd, onSheet } = props;
  const title = capitalised(lineUp.side);
  const heading = useRef<HTMLHeadingElement>(null);
  return (
    <section class="line-up-card" aria-label={of ? `${title} of ${of}` : title}>
      <div class="heading">
        <h2 ref={heading} tabindex={-1}>
          {title} <span class="aside">({headsIn(lineUp)})</span>
        </h2>
        {cast && (
          <Button kind="main" onPress={() => onAdd(lineUp)}>
            Add to {lineUp.side}
          </Button>
        )}
      </div>
      <ul class="members">
        {lineUp.members.map((entry) => {
          const character = cast && matchName(entry.character, Object.keys(cast.characters));
          return (
            <li key={entry.name}>
              <div class="who">
                <b>{entry.name}</b>
                {cast && character && <small>{summaryOf(cast, character)}</small>}
              </div>
              <Stepper
                label={entry.name}
                value={entry.count}
                min={1}
                max={LIMITS.fighters}
                onChange={(count) => fight.change(withCount(fight.text, lineUp, entry, count))}
              />
              {character && (
                <Button kind="quiet" name={`Edit ${entry.name}`} onPress={() => onSheet(character)}>
                  Edit
                </Button>
              )}
              <Button
                kind="quiet"
                name={`Remove ${entry.name}`}
                onPress={() => {
                  heading.current?.focus();
                  fight.change(withoutMember(fight.text, lineUp, entry));
                }}
              >
                Remove
              </Button>
            </li>
          );
        })}
        {lineUp.members.length === 0 && <li class="aside">Nobody yet.</li>}
      </ul>
      {outline.isSavage && lineUp.members.length > 0 && <SideSettings {...props} />}
    </section>
  );
}
