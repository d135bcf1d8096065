import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../common/format.js";
import { findName } from "../../common/names.js";
import type { WrittenCharacter, WrittenSetup } from "../../systems/savage/catalog/entries.js";
import { editionOf } from "../../systems/savage/catalog/equip.js";
import { findItem, gearNames, inEdition } from "../../systems/savage/catalog/lookup.js";
import { ATTRIBUTES, SKILLS } from "../../systems/savage/rules/traits.js";
import { sheetIn } from "../fight/cast.js";
import { withChange, withName } from "../fight/characters.js";
import { useAttempt } from "../parts/attempt.js";
import { Button, type Option, Problem, Select, Switch, TextBox } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { NumberBox } from "../parts/number-box.js";
import { Powers, type SheetPart, Talents, Weapons } from "./sheet-lists.js";
import type { Fight } from "./use-fight.js";

const DICE = ["d4", "d6", "d8", "d10", "d12", ...[1, 2, 3, 4, 5, 6, 7, 8].map((bonus) => `d12+${bonus}`)];
const ARMOR_POINTS = [1, 2, 3, 4, 5, 6, 8, 10];

function Traits({ cast, character: { attributes, skills }, change }: SheetPart): JSX.Element {
  const throwing = editionOf(cast) === "swade" ? "athletics" : "throwing";
  const shown = [...new Set(["fighting", "shooting", throwing, "notice", ...Object.keys(skills)])];
  const setSkill = (name: string, die: string): boolean =>
    change({ skills: Object.fromEntries(Object.entries({ ...skills, [name]: die }).filter(([, one]) => one)) });
  return (
    <>
      <h3>Attributes</h3>
      <div class="fields dice">
        {ATTRIBUTES.map((name) => (
          <Select
            key={name}
            label={capitalised(name)}
            options={DICE}
            value={attributes[name]}
            onChange={(die) => change({ attributes: { ...attributes, [name]: die } })}
          />
        ))}
      </div>
      <h3>Skills</h3>
      <div class="fields dice">
        {shown.map((name) => (
          <Select
            key={name}
            label={capitalised(name)}
            options={[["", "None"], ...DICE]}
            value={skills[name] ?? ""}
            onChange={(die) => setSkill(name, die)}
          />
        ))}
        <Select
          label="Add a skill"
          value=""
          options={[
            ["", "Choose…"],
            ...[...SKILLS.keys()]
              .filter((name) => !shown.includes(name))
              .sort()
              .map((name): Option => [name, capitalised(name)]),
          ]}
          onChange={(name) => setSkill(name, "d6")}
        />
      </div>
    </>
  );
}

function Build({ cast, character: { armor, size, pace }, change }: SheetPart): JSX.Element {
  const names = gearNames("armour", cast);
  const options: Option[] = [
    ["", "None"],
    ...names.map(
      (name): Option => [
        name,
        `${name} (+${inEdition(findItem(name, cast)?.item ?? {}, editionOf(cast)).entry.armor})`,
      ],
    ),
    ...ARMOR_POINTS.map((points): Option => [String(points), `Armour +${points}`]),
  ];
  const worn = findName(String(armor), names) ?? String(armor || "");
  return (
    <div class="fields">
      <Select
        label="Armour"
        options={options}
        value={worn}
        onChange={(one) =>
          change({ armor: Number(one) || one || undefined, armorAt: undefined, armorMinStrength: undefined })
        }
      />
      <NumberBox label="Size" min={-4} max={30} value={size} onChange={(one) => change({ size: one })} />
      <NumberBox label="Pace" min={0} max={100} value={pace} onChange={(one) => change({ pace: one })} />
    </div>
  );
}

interface Props {
  fight: Fight;
  cast: WrittenSetup;
  name: string;
  onRename(name: string): void;
  onClose(): void;
}

/** Each change is made to the fight at once. */
export function Sheet({ fight, cast, name, onRename, onClose }: Props): JSX.Element {
  const [problem, attempt] = useAttempt();
  const [typedName, setTypedName] = useState(name);
  const character = cast.characters[name];
  const sheet = sheetIn(cast, name);
  const change = (keys: Partial<WrittenCharacter>): boolean =>
    attempt(() => fight.changeFighters(withChange(fight.text, name, keys)));
  const part = { cast, character, change };
  function rename(): void {
    if (typedName.trim() === name) return;
    attempt(() => {
      fight.change(withName(fight.text, name, typedName));
      onRename(typedName.trim());
    });
  }
  const hasOrders =
    character.tactics.actions.length > 0 ||
    character.tactics.style !== undefined ||
    character.tactics.target !== "by-style";
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="pinned">
        <p role="status">
          Parry <b>{sheet.get("Parry")}</b> · Toughness <b>{sheet.get("Toughness")}</b>{" "}
          {fight.notice && <span class="aside">{fight.notice}</span>}
        </p>
        <Problem>{problem}</Problem>
      </div>
      <div class="row">
        <TextBox label="Name" value={typedName} onChange={setTypedName} onDone={rename} />
        <Switch label="Wild Card" isOn={character.wildCard} onChange={(wildCard) => change({ wildCard })} />
      </div>
      <Traits {...part} />
      <h3>Gear</h3>
      <Build {...part} />
      <Weapons {...part} />
      <h3>Edges</h3>
      <Talents {...part} kind="edges" />
      <h3>Hindrances</h3>
      <Talents {...part} kind="hindrances" />
      <h3>Special abilities</h3>
      <Talents {...part} kind="abilities" />
      {character.fear && (
        <Button name="Remove Fear" onPress={() => change({ fear: undefined })}>
          Fear ({character.fear.penalty}) ✕
        </Button>
      )}
      {character.heavyArmor && (
        <Button name="Remove Heavy Armour" onPress={() => change({ heavyArmor: undefined })}>
          Heavy Armour ✕
        </Button>
      )}
      <h3>Powers</h3>
      <Powers {...part} />
      {hasOrders && (
        <div class="row middle">
          <span>It has tactics of its own, which come before its side's.</span>
          <Button onPress={() => change({ tactics: undefined })}>Clear its tactics</Button>
        </div>
      )}
      {character.effects.length > 0 && <p class="aside">It also has effects of its own, which the YAML view shows.</p>}
      {character.unmodelled?.length ? <p class="aside">Not simulated: {character.unmodelled.join("; ")}.</p> : null}
      <div class="row">
        <Button kind="main" onPress={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
