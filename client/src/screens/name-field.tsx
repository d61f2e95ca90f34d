// The name that this browser's player goes by.

import { useEffect, useState } from "preact/hooks";
import { act } from "../net/requests";
import { type WithState, ownSeat } from "../rules/state";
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

/** Nothing was asked on the way in, so a host who has never given a name is asked here, for the invite to carry it. */
export function HostName({ state: { room } }: WithState) {
  const [isNameless] = useState(!store.preferences.name);
  function rename() {
    const name = store.preferences.name.trim();
    if (isNameless && name && store.state?.room === room && ownSeat(store.state)?.name !== name)
      act({ type: "rename", name });
  }
  // The room may move on, and the field go, while the name is still being typed.
  useEffect(() => rename, []);
  return isNameless ? <NameField onChange={rename} /> : null;
}
