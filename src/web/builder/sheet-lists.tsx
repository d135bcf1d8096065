// The lists of a character's sheet: its weapons, Edges and the like, and powers.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listed } from "../../common/format.js";
import type { TalentKind, WrittenCharacter, WrittenSetup } from "../../systems/savage/catalog/entries.js";
import { editionOf, equip } from "../../systems/savage/catalog/equip.js";
import { POWER_CATALOG } from "../../systems/savage/catalog/grimoire.js";
import { CATALOG, findItem, gearNames, inEdition } from "../../systems/savage/catalog/lookup.js";
import { arsenalOf } from "../../systems/savage/compile/gear.js";
import { sheetOf } from "../../systems/savage/effects/sheet.js";
import { rulesOf } from "../../systems/savage/rules/rules.js";
import { ARCANE_SKILLS } from "../../systems/savage/rules/traits.js";
import { Button, TextBox } from "../parts/controls.js";
import { NumberBox } from "../parts/number-box.js";
import { type Choice, SearchList } from "../parts/search-list.js";

export interface SheetPart {
  cast: WrittenSetup;
  character: WrittenCharacter;
  /** Returns false if the change was refused. */
  change(keys: Partial<WrittenCharacter>): boolean;
}

const FIRST_POWER_POINTS = 10;

const Owned = ({ names, onRemove }: { names: string[]; onRemove(place: number): void }): JSX.Element => (
  <ul class="owned">
    {names.map((name, i) => (
      <li key={name}>
        <Button name={`Remove ${name}`} onPress={() => onRemove(i)}>
          {name} ✕
        </Button>
      </li>
    ))}
  </ul>
);

function OwnWeapon({ character: { weapons }, change }: SheetPart): JSX.Element {
  const [{ name, damage, range, ap }, setWeapon] = useState({ name: "", damage: "Str+d6", range: "", ap: 0 });
  const set = (key: string) => (value: unknown) => setWeapon((last) => ({ ...last, [key]: value }));
  const weapon = { name: name.trim() || "weapon", damage, range: range.trim() || undefined, ap: ap || undefined };
  return (
    <details>
      <summary>A weapon of your own</summary>
      <div class="fields">
        <TextBox label="Weapon's name" value={name} onChange={set("name")} />
        <TextBox label="Damage" value={damage} onChange={set("damage")} />
        <TextBox label="Range" hint="Such as 12/24/48. Empty for melee" value={range} onChange={set("range")} />
        <NumberBox label="AP" min={0} max={100} value={ap} onChange={set("ap")} />
      </div>
      <Button onPress={() => change({ weapons: [...weapons, weapon] })}>Add this weapon</Button>
    </details>
  );
}

export function Weapons(part: SheetPart): JSX.Element {
  const { cast, character, change } = part;
  const { weapons } = character;
  const tooHeavy = arsenalOf(sheetOf(equip(character, cast, editionOf(cast)), rulesOf(cast.rules))).flatMap(
    ({ name, tooHeavy }) => (tooHeavy ? name : []),
  );
  const choices = gearNames("weapon", cast).map((name): Choice => {
    const { damage, range, parry, minStrength } = inEdition(findItem(name, cast)?.item ?? {}, editionOf(cast)).entry;
    return {
      name,
      about: [
        damage,
        range && `range ${range}`,
        parry && `Parry ${parry > 0 ? "+" : ""}${parry}`,
        minStrength && `needs Strength ${minStrength}`,
      ]
        .filter(Boolean)
        .join(", "),
    };
  });
  return (
    <>
      <Owned
        names={weapons.map(({ name }) => name)}
        onRemove={(place) => change({ weapons: weapons.toSpliced(place, 1) })}
      />
      {tooHeavy.length > 0 && (
        <p class="aside">It lacks the Strength for its {listed(tooHeavy)}, and is hampered by that.</p>
      )}
      <SearchList
        label="Add a weapon or shield"
        choices={choices}
        onPick={(name) => change({ weapons: [...weapons, { name, base: name }] })}
      />
      <OwnWeapon {...part} />
    </>
  );
}

const ADDING = { edges: "Add an Edge", hindrances: "Add a Hindrance", abilities: "Add an ability" };

export function Talents({ cast, character, change, kind }: SheetPart & { kind: TalentKind }): JSX.Element {
  const owned = character[kind] ?? [];
  const choices = Object.entries({ ...CATALOG[kind], ...cast[kind] })
    .filter(([name, { repeats }]) => repeats || !owned.includes(name))
    .map(([name, talent]) => ({ name, about: inEdition(talent, editionOf(cast)).entry.description }));
  return (
    <>
      <Owned names={[...owned]} onRemove={(place) => change({ [kind]: owned.toSpliced(place, 1) })} />
      <SearchList
        label={ADDING[kind]}
        choices={choices}
        takesAny
        onPick={(name) => change({ [kind]: [...owned, name] })}
      />
    </>
  );
}

export function Powers({ cast, character, change }: SheetPart): JSX.Element {
  const { powers = [], powerPoints, skills, arcaneSkill } = character;
  const names = powers.map(({ name, base }) => name ?? base ?? "");
  const choices = Object.entries({ ...POWER_CATALOG[editionOf(cast)], ...cast.powers })
    .filter(([name]) => !names.includes(name))
    .map(([name, { description }]) => ({ name, about: description }));
  // A first power brings what it takes to cast it.
  const canCast = arcaneSkill !== undefined || ARCANE_SKILLS.some((skill) => skills[skill]);
  const add = (base: string): boolean =>
    change({
      powers: [...powers, { base }],
      powerPoints: powerPoints ?? FIRST_POWER_POINTS,
      skills: canCast ? skills : { ...skills, spellcasting: "d6" },
    });
  return (
    <>
      <Owned names={names} onRemove={(place) => change({ powers: powers.toSpliced(place, 1) })} />
      <SearchList label="Add a power" choices={choices} onPick={add} />
      {powers.length > 0 && (
        <div class="fields">
          <NumberBox
            label="Power Points"
            min={0}
            max={1_000}
            value={powerPoints ?? FIRST_POWER_POINTS}
            onChange={(points) => change({ powerPoints: points })}
          />
        </div>
      )}
    </>
  );
}
