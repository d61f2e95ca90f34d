// The server's own words, by category. A word's hint is its category.

import { Button, Dialog, Waiting } from "../../ui/controls.js";
import { h, html } from "../../ui/html.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { call, failureOf, jsonOf } from "../http.js";
import { c } from "../text/phrases.js";
import { SHORT_LIST, draw } from "./list.js";

/** @import { Language } from "../../protocol.js" */
/** @typedef {{ name: string, words: string[] }} Category */

/** @param {{ language: Language, onList: import("./sources.js").OnList, onClose: () => void }} props */
export function BuiltIn({ language, onList, onClose }) {
  const [found, setFound] = useState(/** @type {{ categories?: Category[], problem?: string }} */ ({}));
  useEffect(() => {
    call(`words.json?language=${language}`).then(async (answer) =>
      setFound((answer?.ok && (await jsonOf(answer))) || { problem: failureOf(answer) }),
    );
  }, [language]);

  /** @type {(name: string, categories: Category[], kind?: string) => unknown} */
  const offer = (name, categories, kind) => {
    const entries = categories.flatMap(({ name: hint, words }) => words.map((secret) => ({ secret, hint })));
    const onClick = () => onList({ name, game: "hangman", language, entries: draw(entries, SHORT_LIST) });
    return h(Button, { kind, onClick }, name);
  };
  const { categories, problem } = found;
  return h(
    Dialog,
    { title: c.builtIn, kind: "anchored", onClose },
    problem && html`<p class="problem" role="alert">${problem}</p>`,
    !problem && !categories && h(Waiting, {}),
    categories &&
      html`<div class="categories">
        ${offer(c.allCategories, categories, "gold")}${categories.map((each) => offer(each.name, [each]))}
      </div>`,
  );
}
