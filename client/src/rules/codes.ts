// The form of a code of toros y vacas.

import type { Rules } from "../protocol";

export interface CodeForm {
  length: number;
  digits: string[];
  distinct: boolean;
}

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

/** Whether a code, or the start of one, is of a form. */
export function fits(code: string, { length, digits, distinct }: CodeForm) {
  const isRepeating = new Set(code).size < code.length;
  return code.length <= length && [...code].every((digit) => digits.includes(digit)) && !(distinct && isRepeating);
}
