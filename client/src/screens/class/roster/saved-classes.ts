// The classes that this browser keeps by name, the last saved first.

import { type SavedClass, load, save } from "../../../saved";

/** As many as a roster takes. */
export const MAX_PUPILS = 100;
export const MAX_CLASS_NAME = 40;
/** Several years of one teacher's classes. */
const MAX_CLASSES = 50;

export function keptClasses() {
  return load("classes") ?? [];
}

/** Keeps a class in place of any other of its name. */
export function keepClass({ name, pupils }: SavedClass) {
  const kept = { name: name.slice(0, MAX_CLASS_NAME), pupils: pupils.slice(0, MAX_PUPILS) };
  save("classes", [kept, ...othersThan(kept.name)].slice(0, MAX_CLASSES));
}

export function discardClass({ name }: SavedClass) {
  save("classes", othersThan(name));
}

function othersThan(name: string) {
  return keptClasses().filter((other) => other.name !== name);
}
