// The form of a code of toros y vacas.

/** @import { Rules } from "../protocol.js" */
/** @typedef {{ length: number, digits: string[], distinct: boolean }} Form */

/**
 * @param {Rules} rules
 * @returns {Form}
 */
export function codeForm({ length, digits, distinct }) {
  const [first = 1, last = 6] = digits?.split("-").map(Number) ?? [];
  return {
    length: length ?? 4,
    digits: Array.from({ length: last - first + 1 }, (_, index) => String(first + index)),
    distinct: distinct ?? false,
  };
}

/** @param {Form} form */
export function randomCode({ length, digits, distinct }) {
  let code = "";
  for (const random of crypto.getRandomValues(new Uint32Array(length))) {
    const free = digits.filter((digit) => !distinct || !code.includes(digit));
    code += free[random % free.length];
  }
  return code;
}
