// SHA-256 (FIPS 180-4), because a page served over plain HTTP has no `crypto.subtle`.

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) {
  if (PRIMES.every((prime) => n % prime !== 0)) PRIMES.push(n);
}

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) >>> 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * The digest of a text's UTF-8, as lower-case hex.
 * @param {string} text
 */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const message = new DataView(padded.buffer);
  message.setUint32(padded.length - 4, bytes.length * 8);

  let hash = INITIAL;
  for (let offset = 0; offset < padded.length; offset += 64) {
    const block = Array.from({ length: 16 }, (_, index) => message.getUint32(offset + index * 4));
    hash = compress(hash, block);
  }
  return hash.map((word) => word.toString(16).padStart(8, "0")).join("");
}

/**
 * @param {number[]} hash
 * @param {number[]} words A block, which grows into the message schedule.
 */
function compress(hash, words) {
  /** @param {number} count */
  const back = (count) => words.at(-count) ?? 0;
  while (words.length < 64) {
    const s0 = rotate(back(15), 7) ^ rotate(back(15), 18) ^ (back(15) >>> 3);
    const s1 = rotate(back(2), 17) ^ rotate(back(2), 19) ^ (back(2) >>> 10);
    words.push((back(16) + s0 + back(7) + s1) >>> 0);
  }
  const mixed = ROUNDS.reduce(([a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0], constant, index) => {
    const s1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
    const s0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
    const t1 = h + s1 + ((e & f) ^ (~e & g)) + constant + (words[index] ?? 0);
    const t2 = s0 + ((a & b) ^ (a & c) ^ (b & c));
    return [(t1 + t2) >>> 0, a, b, c, (d + t1) >>> 0, e, f, g];
  }, hash);
  return hash.map((word, index) => (word + (mixed[index] ?? 0)) >>> 0);
}
