// A guesser's own notes on a board of toros y vacas. They are opinions: nothing checks them, and they forbid no guess.

export type Mark = "out" | "sure";

/** A digit anywhere in the code, as on a key, or in one slot of it, as in a past guess. */
export interface Subject {
  digit: string;
  slot?: number;
}

export type Marks = Record<string, Mark | undefined>;

export interface Notes {
  /** The guess that is being put together. */
  draft: string;
  marks: Marks;
}

export const NO_NOTES: Notes = { draft: "", marks: {} };

function keyOf({ digit, slot }: Subject) {
  return slot === undefined ? digit : `${digit}@${slot}`;
}

/** The note that shows on a digit: its slot's if it has one, and otherwise its key's. */
export function noteOn(subject: Subject, marks: Marks): Subject & { mark?: Mark } {
  const mark = marks[keyOf(subject)];
  return mark ? { ...subject, mark } : { digit: subject.digit, mark: marks[subject.digit] };
}

/** Marks a digit as out, then as certain, and then not at all. A step that would change nothing on show is skipped. */
export function withNextMark(subject: Subject, marks: Marks): Marks {
  const { [keyOf(subject)]: own, ...others } = marks;
  if (own === "sure") return others;
  return { ...others, [keyOf(subject)]: noteOn(subject, marks).mark === "out" ? "sure" : "out" };
}

/** The digit that is marked as certain in a slot. */
export function certainIn(slot: number, digits: string[], marks: Marks) {
  return digits.find((digit) => marks[keyOf({ digit, slot })] === "sure");
}
