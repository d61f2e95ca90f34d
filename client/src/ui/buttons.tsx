// Buttons.

import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { classes } from "./attributes";
import { Icon, type IconName } from "./icon";
import { type Label, Labelled } from "./labelled";

export interface ButtonProps extends Omit<ButtonHTMLAttributes, "class"> {
  icon?: IconName;
  /** Its classes, such as "primary big". */
  kind?: string;
  /** What it says, unless it has children. */
  text?: string;
  /** Whether it takes taps in quick succession. */
  rapid?: boolean;
}

export function Button({ icon, kind, text, rapid, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classes("button", kind)} data-rapid={rapid} {...rest}>
      {icon && <Icon name={icon} />}
      {text ?? children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return <Button kind="round" aria-label={label} title={label} {...rest} />;
}

/** What a wide button that leads somewhere shows: a title, a line under it, and an arrow. */
export function Destination({ children, ...label }: Label & { children?: ComponentChildren }) {
  return (
    <>
      <Labelled {...label} />
      {children}
      <Icon name="next" />
    </>
  );
}
