import type { JSX } from "preact";
import { BENEFITS, type HomeMade, OCCASIONS } from "../fight/questions.js";
import { Button, Select, TextBox } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { NumberBox } from "../parts/number-box.js";

const MOST_EFFECTS = 6;
const FIRST_EFFECT = { benefit: "Damage", by: 2, occasion: "Always" };

export const FIRST_EDGE: HomeMade = { name: "My Edge", effects: [FIRST_EFFECT] };

export const isHomeMade = (value: unknown): value is HomeMade =>
  typeof (value as HomeMade | null)?.name === "string" && Array.isArray((value as HomeMade).effects);

interface Props {
  character: string;
  edge: HomeMade;
  onChange(edge: HomeMade): void;
  onPrice(): void;
  onClose(): void;
}

export function EdgeForm({ character, edge, onChange, onPrice, onClose }: Props): JSX.Element {
  const { name, effects } = edge;
  const setEffects = (next: HomeMade["effects"]): void => onChange({ name, effects: next });
  return (
    <Dialog title={`Price an Edge for ${character}`} onClose={onClose}>
      <p class="aside">The fight is played with your Edge and without it, and with a few known Edges to compare.</p>
      <TextBox label="Edge's name" value={name} onChange={(typed) => onChange({ name: typed, effects })} />
      {effects.map((effect, i) => {
        const set = (key: string) => (value: unknown) => setEffects(effects.with(i, { ...effect, [key]: value }));
        return (
          <div class="row" key={i}>
            <NumberBox label="Adds" min={-10} max={10} value={effect.by} onChange={set("by")} />
            <Select label="To" options={Object.keys(BENEFITS)} value={effect.benefit} onChange={set("benefit")} />
            <Select label="When" options={Object.keys(OCCASIONS)} value={effect.occasion} onChange={set("occasion")} />
            {effects.length > 1 && (
              <Button kind="quiet" name={`Remove effect ${i + 1}`} onPress={() => setEffects(effects.toSpliced(i, 1))}>
                Remove
              </Button>
            )}
          </div>
        );
      })}
      <div class="row">
        <Button kind="main" disabled={name.trim() === ""} onPress={onPrice}>
          Price it
        </Button>
        <Button disabled={effects.length >= MOST_EFFECTS} onPress={() => setEffects([...effects, FIRST_EFFECT])}>
          Add another effect
        </Button>
      </div>
    </Dialog>
  );
}
