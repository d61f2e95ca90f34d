// Lets the person correct the server's guess at which cells are the words, and which the hints.

import { Dialog, Select, Switch } from "../../ui/controls.js";
import { h, html } from "../../ui/html.js";
import { useState } from "../../vendor/hooks.js";
import { c } from "../text/phrases.js";
import { read } from "./reader.js";
import { Refused } from "./sources.js";

/** @import { Language } from "../../protocol.js" */
/** @import { List } from "./list.js" */
/** @import { Query, Reading, Refusal } from "./reader.js" */

const MAX_HEADER_ROWS = 5;
const SAMPLES = 3;

/** @param {{ list: List, reading: Reading, language: Language, onChange: (list: List) => void, onClose: () => void }} props */
export function Layout({ list, reading, language, onChange, onClose }) {
  const [refused, setRefused] = useState(/** @type {Refusal & { query: Query } | null} */ (null));
  const { source, query, layout, columns, sheets } = reading;

  /** @param {Query} next */
  async function readAs(next) {
    const result = await read(source, language, next);
    setRefused("problem" in result ? { ...result, query: next } : null);
    if (!("problem" in result)) onChange({ ...list, ...result });
  }

  /** @type {(key: keyof typeof c.layout & keyof typeof layout, choices: [string, string][], kept: Query) => unknown} */
  const select = (key, choices, kept) =>
    Select({
      label: c.layout[key],
      value: `${layout[key] ?? "none"}`,
      choices,
      onChange: (value) => readAs({ ...kept, [key]: value }),
    });
  /** @type {(names: string[]) => [string, string][]} */
  const numbered = (names) => names.map((name, index) => [`${index}`, name]);
  const named = numbered(
    columns.map(({ name, samples }, index) => `${name ?? c.column(index + 1)}: ${samples.join(", ")}`),
  );
  const headers = Array.from({ length: Math.max(MAX_HEADER_ROWS, layout.header) + 1 }, (_, rows) => `${rows}`);
  // Another sheet or separator makes other columns, so the choices among the old ones are forgotten.
  return h(
    Dialog,
    { title: c.columns, kind: "anchored", onClose },
    html`
      ${sheets && select("sheet", numbered(sheets), {})}
      ${layout.separator && select("separator", Object.entries(c.separators), {})}
      ${!layout.across && select("secret", named, query)}
      ${!layout.across && select("hint", [["none", c.noHints], ...named.filter((_, index) => index !== layout.secret)], { ...query, secret: `${layout.secret}` })}
      ${select("header", numbered(headers), query)}
      ${h(Switch, { label: c.layout.across, checked: Boolean(layout.across), onChange: (across) => readAs({ ...query, across: `${across}` }) })}
      ${refused && h(Refused, { refusal: refused, onChoose: (choice) => readAs({ ...refused.query, ...choice }) })}
      <div class="sample" role="status">
        <b>${c.found(list.entries.length)}</b>
        ${list.entries.slice(0, SAMPLES).map(({ secret, hint }) => html`<p><b>${secret}</b> <small>${hint}</small></p>`)}
      </div>
      <form method="dialog" class="stack"><button class="button primary">${c.done}</button></form>
    `,
  );
}
