// Fields, switches and menus, each with its label.

import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { withValue } from "./attributes";

export interface FieldProps extends Omit<InputHTMLAttributes, "onInput"> {
  label: string;
  onInput: (value: string) => void;
}

interface ChoiceProps<Value, Face> {
  label: string;
  value: Value;
  choices: [Value, Face][];
  onChange: (value: Value) => void;
}

export function Field({ label, onInput, ...rest }: FieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input autocomplete="off" onInput={withValue(onInput)} {...rest} />
    </label>
  );
}

export function Switch({ label, value, onChange }: Omit<ChoiceProps<boolean, never>, "choices">) {
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

export function Select<Value>({ label, value, choices, onChange }: ChoiceProps<Value, string>) {
  function choose(text: string) {
    const choice = choices.find(([each]) => String(each) === text);
    if (choice) onChange(choice[0]);
  }
  return (
    <label class="field">
      <span>{label}</span>
      <select value={String(value)} onChange={withValue(choose)}>
        {choices.map(([each, name]) => (
          <option value={String(each)}>{name}</option>
        ))}
      </select>
    </label>
  );
}

/** A few choices side by side, of which one is picked. */
export function Choices<Value>(props: ChoiceProps<Value, ComponentChildren> & { kind: string }) {
  const { label, kind, value, choices, onChange } = props;
  return (
    <fieldset class={`choices ${kind}`}>
      <legend class="unseen">{label}</legend>
      {choices.map(([each, face]) => (
        <label>
          <input type="radio" name={label} checked={each === value} onChange={() => onChange(each)} />
          <span class="face">{face}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** A menu of numbers in order. It includes the present one, which another client may have chosen. */
export function numbers(offered: readonly number[], present?: number | null, name: (value: number) => string = String) {
  const values = new Set(present ? [...offered, present] : offered);
  return [...values].sort((a, b) => a - b).map((value): [number, string] => [value, name(value)]);
}

export function range(first: number, last: number) {
  return numbers(Array.from({ length: last - first + 1 }, (_, step) => first + step));
}
