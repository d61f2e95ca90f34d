// Saving a browser's lists and classes to a file, and adding those of a file to them. Nothing that is here is replaced.

import { today } from "../../../rules/daily";
import { type SavedClass, type SavedList, newToken, save } from "../../../saved";
import { saveAs } from "../../../ui/files";
import { fittingClasses, keptClasses } from "../roster/saved-classes";
import { c } from "../text";
import { type Backup, MAX_BACKUP_BYTES, backupText, parseBackup } from "./backup-format";
import { fitting, keptLists } from "./saved-lists";

export interface Merged {
  lists: number;
  classes: number;
  /** The new names of those whose own was taken by something different. */
  renamed: string[];
  alreadyHere: number;
  leftOut: number;
}

export function kept(): Backup {
  return { lists: keptLists(), classes: keptClasses() };
}

export function saveBackup() {
  // Chrome holds back most kinds of download from a plain-HTTP address, but not JSON.
  saveAs(`adivina-${c.backupName}-${today()}.json`, new Blob([backupText(kept())], { type: "application/json" }));
}

export async function readBackup(file: Blob) {
  const reader = new FileReader();
  const done = new Promise((resolve) => (reader.onloadend = resolve));
  reader.readAsText(file.slice(0, MAX_BACKUP_BYTES));
  await done;
  return parseBackup(String(reader.result ?? ""), file.size);
}

export function merge(backup: Backup): Merged {
  const here = kept();
  const identified = backup.lists.map((list) => ({ ...list, id: newToken() }));
  const lists = add(here.lists, identified, listContent, fitting);
  const classes = add(here.classes, backup.classes, classContent, fittingClasses);
  save("lists", lists.all);
  save("classes", classes.all);
  return {
    lists: lists.added,
    classes: classes.added,
    renamed: [...lists.renamed, ...classes.renamed],
    alreadyHere: lists.alreadyHere + classes.alreadyHere,
    leftOut: lists.leftOut + classes.leftOut,
  };
}

function add<Item extends { name: string }>(
  here: Item[],
  brought: Item[],
  contentOf: (item: Item) => string,
  fit: (items: Item[]) => Item[],
) {
  const signature = (item: Item, name = item.name) => `${name}\n${contentOf(item)}`;
  const known = new Set(here.map((item) => signature(item)));
  const taken = new Set(here.map(({ name }) => name));
  const fresh: Item[] = [];
  const renamed = new Set<Item>();
  for (const item of brought) {
    const content = signature(item, "");
    let { name } = item;
    for (let copy = 2; taken.has(name) && !known.has(name + content); copy++) name = `${item.name} (${copy})`;
    if (taken.has(name)) continue;
    const named = { ...item, name };
    taken.add(name);
    known.add(name + content);
    fresh.push(named);
    if (name !== item.name) renamed.add(named);
  }
  const added = fit([...here, ...fresh]).slice(here.length);
  return {
    all: [...added, ...here],
    added: added.length,
    renamed: added.filter((item) => renamed.has(item)).map(({ name }) => name),
    alreadyHere: brought.length - fresh.length,
    leftOut: fresh.length - added.length,
  };
}

function listContent({ language, rules = {}, entries }: SavedList) {
  const words = entries.map(({ secret, hint, off }) => [secret, hint || "", Boolean(off)]);
  return JSON.stringify([language, rules.max_misses, rules.figure, rules.turn_seconds, words]);
}

function classContent({ pupils }: SavedClass) {
  return JSON.stringify(pupils);
}
