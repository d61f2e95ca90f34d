// Pasting a class's names, and checking what was understood.

import { useState } from "preact/hooks";
import type { SavedClass } from "../../../saved";
import { t } from "../../../text";
import { VERBATIM, instead, scrolling, withValue } from "../../../ui/attributes";
import { Button } from "../../../ui/buttons";
import { Problem } from "../../../ui/feedback";
import { Field } from "../../../ui/fields";
import { MAX_NAME } from "../../name-field";
import { c } from "../text";
import { readNames, repeated } from "./names";
import { MAX_CLASS_NAME, MAX_PUPILS, discardClass, keepClass, keptClasses } from "./saved-classes";

/** Room for a hundred wide rows of a spreadsheet. */
const MAX_PASTED = 30_000;

interface ClassFormProps {
  /** The class that is being corrected. */
  earlier?: SavedClass;
  onSaved: (saved: SavedClass) => void;
  onCancel?: () => void;
}

export function ClassForm({ earlier, onSaved, onCancel }: ClassFormProps) {
  const [typedName, setName] = useState(earlier?.name ?? "");
  const [pasted, setPasted] = useState(earlier?.pupils.join("\n") ?? "");
  const { names, unused } = readNames(pasted);
  const name = typedName.trim();
  const isInUse = name !== earlier?.name && keptClasses().some((other) => other.name === name);
  const problem = problemWith(names) || (isInUse && c.classExists(name));

  function submit() {
    if (earlier) discardClass(earlier);
    keepClass({ name, pupils: names });
    onSaved({ name, pupils: names });
  }

  return (
    <form class="stack class-form" onSubmit={instead(submit)}>
      <Field
        label={c.className}
        value={typedName}
        placeholder={c.classExample}
        maxLength={MAX_CLASS_NAME}
        required
        pattern=".*\S.*"
        onInput={setName}
      />
      <label class="field">
        <span>{c.pasteNames}</span>
        <textarea
          rows={5}
          value={pasted}
          placeholder={c.namesExample}
          maxLength={MAX_PASTED}
          onInput={withValue(setPasted)}
          {...VERBATIM}
        />
      </label>
      <p role="status">
        <b>{c.namesRead(names.length)}</b> {unused.length > 0 && <small>{c.notNames(unused.join(" · "))}</small>}
      </p>
      {names.length > 0 && (
        <ul {...scrolling("chips", c.roster)}>
          {names.slice(0, MAX_PUPILS).map((each) => (
            <li>{each}</li>
          ))}
        </ul>
      )}
      <Problem text={problem} />
      <div class="row even">
        {onCancel && <Button text={t.cancel} onClick={onCancel} />}
        <Button type="submit" kind="primary" text={c.useClass} disabled={names.length === 0 || Boolean(problem)} />
      </div>
    </form>
  );
}

function problemWith(names: string[]) {
  if (names.length > MAX_PUPILS) return c.tooManyNames(MAX_PUPILS);
  const long = names.find((name) => [...name].length > MAX_NAME);
  if (long) return c.nameTooLong(long, MAX_NAME);
  const twice = repeated(names);
  return twice.length > 0 && c.namesRepeated(twice.join(", "));
}
