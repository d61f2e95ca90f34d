// The tab's title and icon, and the chime, which call back a player whose turn has come.

import { isAlone, stageOf } from "../rules/state";
import { store, subscribe } from "../store";
import { t } from "../text";

const CHIME_HZ = [660, 880];
const NOTE_SECONDS = 0.18;
const VOLUME = 0.25;

let speaker: AudioContext | undefined;
let wasTurn = false;

export function watchTurns() {
  subscribe(updateTab);
  document.addEventListener("visibilitychange", updateTab);
  // A page may make no sound that a tap or a key did not prepare.
  for (const type of ["click", "keydown"]) addEventListener(type, () => store.preferences.sound && wakeSpeaker());
  updateTab();
}

function updateTab() {
  const { state, preferences } = store;
  const isTurn = state !== null && stageOf(state) === "turn" && !isAlone(state);
  const calling = isTurn && document.hidden;
  if (calling && !wasTurn && preferences.sound) chime();
  wasTurn = isTurn;

  const title = state ? `${t.games[state.game]} · ${state.room} · Adivina` : "Adivina";
  document.title = calling ? `● ${t.stages.turn} · ${title}` : title;
  const [link, icon] = [document.querySelector("link[rel=icon]"), calling ? "icon-turn.svg" : "icon.svg"];
  if (link?.getAttribute("href") !== icon) link?.setAttribute("href", icon);
}

function wakeSpeaker() {
  speaker ??= new AudioContext();
  speaker.resume();
  return speaker;
}

export function chime() {
  const audio = wakeSpeaker();
  for (const [index, frequency] of CHIME_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 100, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
