// The name that this browser's player goes by.

import { prefer, store } from "../store";
import { t } from "../text";
import { nickname } from "../text/names";
import { Field, type FieldProps } from "../ui/fields";

export const MAX_NAME = 40;

export function NameField(props: Partial<FieldProps>) {
  return (
    <Field
      label={t.yourName}
      value={store.preferences.name}
      placeholder={nickname()}
      maxLength={MAX_NAME}
      autocomplete="nickname"
      onInput={(name) => prefer({ name })}
      {...props}
    />
  );
}
