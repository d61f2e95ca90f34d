// Lets the person correct the server's guess at which cells are the words, and which the hints.

import { useState } from "preact/hooks";
import type { List, Query, Reading, Unread } from "../../../net/lists";
import { DoneButton } from "../../../ui/dialogs";
import { Select, Switch } from "../../../ui/fields";
import { Labelled } from "../../../ui/labelled";
import { c } from "../text";
import { withEditsOf } from "./edits";
import { read } from "./list";
import { NotRead } from "./not-read";

interface ColumnsProps {
  list: List;
  reading: Reading;
  onChange: (list: List) => void;
}

type Choices = [string, string][];

const MAX_HEADER_ROWS = 5;
const SAMPLES = 3;

export function Columns({ list, reading, onChange }: ColumnsProps) {
  const [refused, setRefused] = useState<{ unread: Unread; query: Query } | null>(null);
  const { source, language, query, layout, columns, sheets } = reading;

  async function readAs(next: Query) {
    const result = await read(source, language, next);
    if ("failure" in result) return setRefused({ unread: result, query: next });
    setRefused(null);
    onChange({ ...list, ...withEditsOf(list, result) });
  }

  /** A menu for one part of the layout. Choosing from it forgets all the choices that are not `kept`. */
  function menu(part: keyof typeof layout, choices: Choices, kept: Query) {
    return (
      <Select
        label={c.layout[part]}
        value={`${layout[part] ?? "none"}`}
        choices={choices}
        onChange={(value) => readAs({ ...kept, [part]: value })}
      />
    );
  }

  const named = numbered(
    columns.map(({ name, samples }, index) => `${name ?? c.column(index + 1)}: ${samples.join(", ")}`),
  );
  const hints: Choices = [["none", c.noHints], ...named.filter((_, index) => index !== layout.secret)];
  const headers = Array.from({ length: Math.max(MAX_HEADER_ROWS, layout.header) + 1 }, (_, rows) => `${rows}`);
  return (
    <>
      {sheets && menu("sheet", numbered(sheets), {})}
      {layout.separator && menu("separator", Object.entries(c.separators), {})}
      {!layout.across && menu("secret", named, query)}
      {!layout.across && menu("hint", hints, { ...query, secret: `${layout.secret}` })}
      {menu("header", numbered(headers), query)}
      <Switch
        label={c.layout.across}
        value={Boolean(layout.across)}
        onChange={(across) => readAs({ ...query, across: `${across}` })}
      />
      {refused && <NotRead unread={refused.unread} onChoose={(choice) => readAs({ ...refused.query, ...choice })} />}
      <div class="sample" role="status">
        <b>{c.found(list.entries.length)}</b>
        {list.entries.slice(0, SAMPLES).map(({ secret, hint }) => (
          <Labelled title={secret} detail={hint} />
        ))}
      </div>
      <DoneButton />
    </>
  );
}

function numbered(names: string[]): Choices {
  return names.map((name, index) => [`${index}`, name]);
}
