// English, for a class's names and for leaving its room.

import { counting } from "../../../text/counted";
import type { roster as spanish } from "./roster-es";

export const roster: typeof spanish = {
  roster: "Class",
  planRoster: "Class (optional)",
  noRoster: "No class: everyone types their name",
  rosterExplained:
    "Each pupil taps their name and has one seat, and you see who is missing. Anyone with the link can read the names.",
  className: "Name of the class",
  classExample: "Year 5",
  pasteNames: "Paste or type one name a line",
  namesExample: "Ana Ruiz\nSmith, Ben",
  namesRead: counting("en")("name", "names"),
  notNames: (lines) => `Not used: ${lines}`,
  namesRepeated: (names) => `These are there twice: ${names}. Add an initial to tell them apart, or delete the line.`,
  nameTooLong: (name, limit) => `“${name}” has over ${limit} characters. Shorten it.`,
  tooManyNames: (limit) => `There is room for ${limit} names.`,
  classExists: (name) => `You already have a class “${name}”. Give this one another name.`,
  useClass: "Save and use",
  newClass: "New class",
  discardClass: (name) => `Delete the class ${name}`,
  sureDiscardClass: (name) => `The class “${name}” will be deleted from this browser.`,
  addRoster: "Use a class’s names",
  changeRoster: "Change the names",
  notStarted: "Has not started",
  notStartedCount: (count) => `${count} not started`,
  online: "Online",
  released: "Can come in from another device",
  release: "Change device",
  releaseName: (name) => `Let ${name} go on from another device`,
  releaseExplained: "The phone button lets someone go on from another device, with their results.",
  sureRelease: (name) =>
    `${name}’s device will lose the seat. Whoever opens the link and taps that name goes on from there.`,
  sureReleaseTyped: (name) =>
    `${name}’s device will lose the seat. While the room is unlocked, whoever joins under that name goes on from there.`,
  hereOf: (some, all) => `${some} of ${all} ${some === 1 ? "is" : "are"} here`,

  keepLink: { title: "Keep your private link", detail: "So that you can’t lose the report" },
  whyKeepLink:
    "A browser may forget this challenge: Safari does after 7 days without a visit. Send this link to yourself, and you can come back from any device.",
  goForNow: { title: "Go for now", detail: "The room waits under “Your games”" },
  endClass: "End the class",
  endClassExplained: "The game stops and nobody else comes in. You keep the report",
  giveUpRoom: "Hand the room to someone else",
  afterThisRound: "The list will open when this round ends.",
};
