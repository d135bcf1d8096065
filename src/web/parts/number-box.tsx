import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { grouped } from "../../common/format.js";
import { Button, Field } from "./controls.js";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  /** It is called only with a whole number within the bounds. */
  onChange(value: number): void;
}

function NumberInput({ value, min, max, onChange, ties }: Omit<Props, "label"> & { ties: object }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const isSound = (text: string): boolean => /^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  const isWrong = typed !== undefined && !isSound(typed);
  return (
    <>
      <input
        {...ties}
        type="number"
        min={min}
        max={max}
        value={typed ?? value}
        aria-invalid={isWrong}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(isSound(text) ? undefined : text);
          if (isSound(text)) onChange(Number(text));
        }}
        onBlur={() => setTyped(undefined)}
      />
      {isWrong && (
        <span class="bounds problem" role="alert">
          Still {value}. Give {min} to {grouped(max)}.
        </span>
      )}
    </>
  );
}

export const NumberBox = ({ label, hint, ...props }: Props & { hint?: string }): JSX.Element => (
  <Field label={label} hint={hint} control={(ties) => <NumberInput {...props} ties={ties} />} />
);

/** A count between − and +. `label` is what is counted. */
export function Stepper({ label, ...props }: Props): JSX.Element {
  const { value, min, max, onChange } = props;
  return (
    <div class="stepper">
      <Button name={`One ${label} fewer`} onPress={() => value > min && onChange(value - 1)}>
        −
      </Button>
      <NumberInput {...props} ties={{ "aria-label": `How many: ${label}` }} />
      <Button name={`One ${label} more`} onPress={() => value < max && onChange(value + 1)}>
        +
      </Button>
    </div>
  );
}
