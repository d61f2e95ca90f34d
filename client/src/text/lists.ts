// A class's list and its date, in words.

import { dotted } from ".";
import type { Preview } from "../protocol";
import { store } from "../store";

export function listAndDate({ title, opened_at }: Pick<Preview, "title" | "opened_at">) {
  return dotted(title, dateInWords(opened_at));
}

export function dateInWords(moment: number | null | undefined) {
  return moment ? new Date(moment).toLocaleDateString(store.preferences.language, { dateStyle: "medium" }) : "";
}
