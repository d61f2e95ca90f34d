// English, for a pupil's way into a class's room, and for a device that several share.

import type { classes as spanish } from "../es/classes";

export const classes: typeof spanish = {
  whoIsPlaying: "Who is playing?",
  hasFinished: (name) => `${name} has finished, and this shows their answers. Go on only if that’s you.`,
  someoneElse: "I’m someone else",
  hereToPlay: "I’m here to play",
  runRoom: "I run this room",
  onlyForHost: (name) => `This is only for ${name}: it shows the secrets and everyone’s results.`,
  tapYourName: "Tap your name",
  sureName: (name) => `Are you ${name}? What you play will go under that name.`,
  nameMissing: "Is your name missing, or taken? Tell your teacher.",
  handOn: "Pass to someone else",
  challengeEnded: "This challenge is over.",
  endedAdvice: "It can’t be played any more. Ask for the link to the next one.",
  wasAbsent: "The round ended before your first guess. That counts as absent, not as failed.",
  howManyPlay: "How many play",
  seatsLater: "You can add seats when this round ends.",
  seatsNextRound: "The new seats open with the next round.",
};
