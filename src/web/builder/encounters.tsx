import type { JSX } from "preact";
import { MAX_INCHES } from "../../systems/savage/input/schema/weapon.js";
import { withEncounter, withoutEncounter, withPartyKey } from "../fight/line-ups.js";
import { type Encounter, isOn, numberIn, textAt } from "../fight/outline.js";
import { setIn } from "../fight/yaml-edits.js";
import { Button, Select, Switch, TextBox } from "../parts/controls.js";
import { NumberBox } from "../parts/number-box.js";
import { COVERS, LIGHTS, RESTS } from "./labels.js";
import { type Bench, LineUpCard } from "./line-up.js";

/** What is different for the party in one encounter. */
function PartyHere({ fight, outline, encounter }: Bench & { encounter: Encounter }): JSX.Element {
  const { tree, party } = outline;
  const own = [...encounter.path, "sides", party.side];
  const isAlwaysAmbushed = isOn(tree, ...party.path, "surprised");
  const set = (key: string, value: unknown): void =>
    fight.change(withPartyKey(fight.text, outline, encounter, key, value));
  return (
    <>
      <Select
        label="Party's cover here"
        options={[["", "As usual"], ...COVERS]}
        value={textAt(tree, ...own, "cover")}
        onChange={(one) => set("cover", one || undefined)}
      />
      <Switch
        label="The party is ambushed"
        isOn={textAt(tree, ...own, "surprised") ? isOn(tree, ...own, "surprised") : isAlwaysAmbushed}
        onChange={(isTicked) => set("surprised", isTicked === isAlwaysAmbushed ? undefined : isTicked)}
      />
    </>
  );
}

function EncounterCard(props: Bench & { encounter: Encounter; place: number }): JSX.Element {
  const { fight, outline, encounter, place } = props;
  const { path, name, foes } = encounter;
  const isOfMany = path.length > 0;
  const setting = (key: string): string => textAt(outline.tree, ...path, key) || textAt(outline.tree, key);
  const set = (key: string, value: unknown): void =>
    fight.change(setIn(fight.text, [...path, key], value), String([...path, key]));
  return (
    <section class={isOfMany ? "encounter" : ""} aria-label={isOfMany ? `Encounter ${place + 1}` : undefined}>
      {isOfMany && (
        <div class="row">
          <TextBox
            label={`Name of encounter ${place + 1}`}
            value={name}
            onChange={(typed) => set("name", typed.trim() || undefined)}
          />
          {place > 0 && (
            <Select
              label="Rest before it"
              options={RESTS}
              value={setting("rest") || "none"}
              onChange={(one) => set("rest", one)}
            />
          )}
          {outline.encounters.length > 1 && (
            <Button
              kind="quiet"
              name={`Remove encounter ${place + 1}`}
              onPress={() => fight.change(withoutEncounter(fight.text, encounter))}
            >
              Remove encounter
            </Button>
          )}
        </div>
      )}
      {foes.map((lineUp) => (
        <LineUpCard key={lineUp.side} {...props} lineUp={lineUp} of={name} />
      ))}
      {outline.isSavage && (
        <div class="fields">
          <NumberBox
            label="Distance"
            hint="Table inches apart. At 0, all are in reach"
            min={0}
            max={MAX_INCHES}
            value={numberIn(setting("distance"))}
            onChange={(inches) => set("distance", inches)}
          />
          <Select
            label="Light"
            options={LIGHTS}
            value={setting("light") || "bright"}
            onChange={(one) => set("light", one)}
          />
          {isOfMany && <PartyHere {...props} />}
        </div>
      )}
    </section>
  );
}

export function Encounters(bench: Bench): JSX.Element {
  const { fight, outline } = bench;
  return (
    <>
      {outline.encounters.map((encounter, i) => (
        <EncounterCard key={i} {...bench} encounter={encounter} place={i} />
      ))}
      {outline.isSavage && (
        <div class="row middle">
          <Button onPress={() => fight.change(withEncounter(fight.text, outline))}>Add another encounter</Button>
          <span class="aside">Wounds, Bennies and Power Points carry over.</span>
        </div>
      )}
    </>
  );
}
