// Where a list comes from: those that this browser keeps, a paste, a file, the built-in words or random codes.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Category, type List, builtInWords } from "../../../net/lists";
import type { Language } from "../../../protocol";
import { store, update } from "../../../store";
import { choicesOf, t } from "../../../text";
import { Button, Destination } from "../../../ui/buttons";
import { ConfirmButton, DialogButton } from "../../../ui/dialogs";
import { Problem, Waiting } from "../../../ui/feedback";
import { Select } from "../../../ui/fields";
import { c } from "../text";
import { Backups, Opened } from "./backups";
import { useBringing } from "./bringing";
import { SHORT_LIST, draw } from "./list";
import { OwnWords } from "./own-words";
import { discard, keptLists } from "./saved-lists";

interface SourcesProps {
  /** A room has its language already. */
  language?: Language | null;
  onList: (list: List) => void;
  /** A room offers no codes in place of its words. */
  onCodes?: () => void;
  /** Other ways to play. */
  children?: ComponentChildren;
}

const LISTS_AT_FIRST = 3;

export function Sources({ language: fixed, onList, onCodes, children }: SourcesProps) {
  const [chosen, setChosen] = useState(fixed);
  const language = chosen ?? store.preferences.language;
  const bringing = useBringing(language, onList);
  const { opened } = bringing;
  return (
    <>
      <YourLists onList={onList} />
      <OwnWords {...bringing} />
      <div class="tiles">
        <DialogButton
          icon="list"
          text={c.builtIn}
          heading={c.builtIn}
          content={() => <BuiltIn language={language} onList={onList} />}
        />
        {onCodes && <Button icon="dice" text={c.randomCodes} onClick={onCodes} />}
      </div>
      {!fixed && (
        <Select label={c.listLanguage} value={language} choices={choicesOf(t.languages)} onChange={setChosen} />
      )}
      {children}
      <Backups onFile={(file) => bringing.bring(file, "backup")} />
      {opened && (
        <Opened
          outcome={opened.outcome}
          onReadAsWords={() => bringing.readWords(opened.source)}
          onClose={bringing.close}
        />
      )}
    </>
  );
}

function YourLists({ onList }: SourcesProps) {
  const lists = keptLists();
  const [shown, setShown] = useState(LISTS_AT_FIRST);
  if (lists.length === 0) return null;
  function remove(list: List) {
    discard(list);
    update({});
  }
  return (
    <section class="stack tight your-lists">
      <h2 class="caption">{c.yourLists}</h2>
      <ul class="stack tight">
        {lists.slice(0, shown).map((list) => (
          <li key={list.id} class="row">
            <Button kind="line" onClick={() => onList(list)}>
              <Destination title={list.name} detail={c.count.hangman(list.entries.length)} />
            </Button>
            <ConfirmButton
              kind="round quiet"
              icon="trash"
              aria-label={c.discardList(list.name)}
              action={c.discard}
              question={c.sureDiscard(list.name)}
              onConfirm={() => remove(list)}
            />
          </li>
        ))}
      </ul>
      {lists.length > shown && <Button kind="quiet" text={t.more} onClick={() => setShown(Infinity)} />}
    </section>
  );
}

/** The server's own words, by category. A word's hint is its category. */
function BuiltIn({ language, onList }: SourcesProps & { language: Language }) {
  const [{ categories, failure }, setFound] = useState<Awaited<ReturnType<typeof builtInWords>>>({});
  useEffect(() => void builtInWords(language).then(setFound), [language]);
  if (!categories) return failure ? <Problem text={failure} /> : <Waiting />;

  function choose(name: string, from: Category[]) {
    const entries = from.flatMap(({ name: hint, words }) => words.map((secret) => ({ secret, hint })));
    onList({ name, game: "hangman", language, entries: draw(entries, SHORT_LIST) });
  }
  return (
    <div class="categories">
      <Button kind="gold" text={c.allCategories} onClick={() => choose(c.allCategories, categories)} />
      {categories.map((category) => (
        <Button text={category.name} onClick={() => choose(category.name, [category])} />
      ))}
    </div>
  );
}
