// The form of a code of toros y vacas.

import type { Rules } from "../protocol";

export interface CodeForm {
  length: number;
  digits: string[];
  distinct: boolean;
}

/** An empty slot of a draft, before a filled one. */
const GAP = " ";

/** A room says its `alphabet`. Rules that are still being chosen have only a range, such as "1-6". */
export function codeForm({ length, digits, distinct }: Rules, alphabet?: string): CodeForm {
  const [first = 1, last = 6] = digits?.split("-").map(Number) ?? [];
  return {
    length: length ?? 4,
    digits: [...(alphabet ?? "0123456789".slice(first, last + 1))],
    distinct: distinct ?? false,
  };
}

export function randomCode({ length, digits, distinct }: CodeForm) {
  let code = "";
  for (const random of crypto.getRandomValues(new Uint32Array(length))) {
    const free = digits.filter((digit) => !distinct || !code.includes(digit));
    code += free[random % free.length];
  }
  return code;
}

/** Whether a code, or a draft of one, is of a form. */
export function fits(code: string, { length, digits, distinct }: CodeForm) {
  const filled = [...code].filter((digit) => digit !== GAP);
  const isRepeating = new Set(filled).size < filled.length;
  return code.length <= length && filled.every((digit) => digits.includes(digit)) && !(distinct && isRepeating);
}

export function slotsOf({ length }: CodeForm) {
  return Array.from({ length }, (_, slot) => slot);
}

export function digitIn(draft: string, slot: number) {
  return draft[slot] === GAP ? undefined : draft[slot];
}

/** A draft with one slot filled or, with no digit, emptied. */
export function withDigit(draft: string, slot: number, digit = GAP) {
  return (draft.padEnd(slot, GAP).slice(0, slot) + digit + draft.slice(slot + 1)).trimEnd();
}
