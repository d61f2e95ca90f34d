// The classes that this browser keeps by name, the last saved first.

import { type SavedClass, load, save } from "../../../saved";

/** As many as a roster takes. */
export const MAX_PUPILS = 100;
export const MAX_CLASS_NAME = 40;
/** Many years of one teacher's classes, and a small part of what a browser stores for a site. */
const MAX_KEPT_CHARACTERS = 200_000;

export function keptClasses() {
  return load("classes") ?? [];
}

/** Keeps a class in place of any other of its name. */
export function keepClass({ name, pupils }: SavedClass) {
  const kept = { name: name.slice(0, MAX_CLASS_NAME), pupils: pupils.slice(0, MAX_PUPILS) };
  save("classes", fittingClasses([kept, ...othersThan(kept.name)]));
}

export function fittingClasses(classes: SavedClass[]) {
  let size = 0;
  return classes.filter((each) => (size += JSON.stringify(each).length) <= MAX_KEPT_CHARACTERS);
}

export function discardClass({ name }: SavedClass) {
  save("classes", othersThan(name));
}

function othersThan(name: string) {
  return keptClasses().filter((other) => other.name !== name);
}
