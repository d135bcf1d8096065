import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Html } from "../../report/page/html.js";

interface Labelled {
  label: string;
  /** A few words under the control. */
  hint?: string;
}

/** A control under its label. `control` is given the attributes that tie the two together. */
export function Field({
  label,
  hint,
  control,
}: Labelled & { control(ties: { id: string; "aria-describedby"?: string }): JSX.Element }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {control({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export type Option = string | readonly [value: string, words: string];

interface Valued {
  value: string;
  onChange(value: string): void;
}

/** A value that is not among the options joins them, so that nothing from a link or a file is lost. */
export function Select({
  value,
  onChange,
  options,
  ...labelled
}: Labelled & Valued & { options: readonly Option[] }): JSX.Element {
  const pairs = options.map((one) => (typeof one === "string" ? [one, one] : one));
  if (!pairs.some(([one]) => one === value)) pairs.push([value, value]);
  return (
    <Field
      {...labelled}
      control={(ties) => (
        <select {...ties} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
          {pairs.map(([one, words]) => (
            <option key={one} value={one}>
              {words}
            </option>
          ))}
        </select>
      )}
    />
  );
}

/** While it has the focus it shows what was typed, even if `value` has tidied that or refused it. `onDone` follows Enter, or leaving the box. */
export function TextBox({
  value,
  onChange,
  placeholder,
  suggestions,
  onDone,
  ...labelled
}: Labelled & Valued & { placeholder?: string; suggestions?: readonly string[]; onDone?(): void }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <Field
      {...labelled}
      control={(ties) => (
        <>
          <input
            {...ties}
            type="text"
            value={typed ?? value}
            placeholder={placeholder}
            list={suggestions && `${ties.id}-list`}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            onInput={({ currentTarget }) => {
              setTyped(currentTarget.value);
              onChange(currentTarget.value);
            }}
            onChange={onDone}
            onBlur={() => setTyped(undefined)}
          />
          {suggestions && (
            <datalist id={`${ties.id}-list`}>
              {suggestions.map((one) => (
                <option key={one} value={one} />
              ))}
            </datalist>
          )}
        </>
      )}
    />
  );
}

export const Switch = ({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}): JSX.Element => (
  <label class="switch">
    <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
    {label}
  </label>
);

/** `name` is for a screen reader, where the words alone do not say what the button acts on. */
export const Button = ({
  onPress,
  name,
  kind,
  disabled,
  children,
}: {
  onPress(): unknown;
  name?: string;
  kind?: "main" | "quiet";
  disabled?: boolean;
  children: ComponentChildren;
}): JSX.Element => (
  <button type="button" class={`button ${kind ?? ""}`} aria-label={name} disabled={disabled} onClick={onPress}>
    {children}
  </button>
);

/** It is always in the page, so that a screen reader hears a message when one comes. */
export const Problem = ({ children }: { children?: ComponentChildren }): JSX.Element => (
  <div class="problem" role="alert">
    {children}
  </div>
);

/** Shows what the report code wrote. It takes only Html, in which every text has been escaped. */
export const Markup = ({ of: { markup } }: { of: Html }): JSX.Element => (
  <div dangerouslySetInnerHTML={{ __html: markup }} />
);
