// English, for a list's warnings and for the copy of a teacher's lists.

import { counting } from "../../../text/counted";
import type { listPhrases as spanish } from "./lists-es";

const counted = counting("en");
const lists = counted("list", "lists");
const classes = counted("class", "classes");

export const listPhrases: typeof spanish = {
  quoted: (text) => `“${text}”`,
  toCheck: counted("thing to check", "things to check"),
  warnings: {
    maybe_heading: { what: "Looks like a heading", advice: "If it is one, untick it." },
    maybe_two_parts: {
      what: "Looks like a word with its hint",
      advice: "Split them with the pencil, or choose the separator in “Columns”.",
    },
    duplicate: { what: "Comes more than once", advice: "Untick the one you don’t need." },
    hint_has_secret: { what: "The hint gives the word away", advice: "Change the hint with the pencil." },
    damaged_accents: {
      what: "The accents look damaged",
      advice: "Correct them with the pencil, or save the file as .xlsx or “CSV UTF-8” and bring it again.",
    },
    odd_row: { what: "Isn’t like the other lines", advice: "Check its word and its hint." },
    unsure_columns: {
      what: "It isn’t clear which column has the words",
      advice: "If the words or the hints aren’t the ones you meant, change them in “Columns”.",
    },
  },
  maybeEntry: {
    what: "Taken for a heading",
    advice: "If it’s a word to play, choose fewer heading rows in “Columns”.",
  },
  mayBeMore: "There may be more that aren’t marked.",
  isFine: "It’s fine",
  playedWithEnye: (word) => `“${word}” has an Ñ, so the list will be played with the Spanish keyboard.`,
  noEnyeKey: (word) =>
    `“${word}” has an Ñ, but this room is in English, where N will do. To play with Ñ, open a new room with the list.`,

  backups: "A copy of your lists and classes",
  whyBackUp:
    "They’re only in this browser, which may erase them. Save them to a file to keep them or take them to another.",
  haveBackup: "If you saved one in another browser, open it here.",
  saveBackup: "Save a copy",
  openBackup: "Open a copy",
  backupName: "lists",
  backupOpened: "Copy opened",
  added: (list, group) =>
    list + group === 0
      ? "Nothing was added."
      : `Added ${[list && lists(list), group && classes(group)].filter(Boolean).join(" and ")}.`,
  alreadyHere: counted("was here already.", "were here already."),
  keptBoth: (names) => `Whatever had the same name as one of yours, but was different, was added beside it: ${names}.`,
  leftOut: (count) =>
    `${count} ${count === 1 ? "doesn’t" : "don’t"} fit in this browser. Delete what you no longer use, and open the copy again.`,
  backupNotOpened: "Not opened",
  backupFaults: {
    foreign: "That file isn’t a copy saved by Adivina.",
    too_large: "It’s over 8 MB, and no copy saved by Adivina is that large.",
    newer: "The copy is from a newer version of Adivina. This server needs an update to open it.",
    encoding: "Another program has damaged the copy’s accents. Use the original file, or save it as UTF-8.",
    broken: "The copy is incomplete or damaged. Save it again from the browser that has the lists.",
    bad_value: "The copy has been changed, and one of its values isn’t valid:",
    empty: "The copy has no lists or classes in it.",
  },
  readAsWords: "Read it as a list of words",
};
