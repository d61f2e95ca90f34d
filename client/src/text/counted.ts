// Phrases that take a number.

import type { Language } from "../protocol";

/** Makes phrases such as "1 point" and "1,200 points". */
export function counting(language: Language) {
  // Loading a locale's formats takes a slow phone a tenth of a second, and few counts need them.
  const written = (count: number) => (count < 1000 ? count : count.toLocaleString(language));
  return (one: string, many: string) => (count: number) => `${written(count)} ${count === 1 ? one : many}`;
}
