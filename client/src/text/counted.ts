// Phrases that take a number.

import type { Language } from "../protocol";

/** Makes phrases such as "1 point" and "1,200 points". */
export function counting(language: Language) {
  return (one: string, many: string) => (count: number) =>
    `${count.toLocaleString(language)} ${count === 1 ? one : many}`;
}
