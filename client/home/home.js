// The first screen: your games, a game and a way to play it, and who with.

import { app, notify, prefer } from "../app.js";
import { privatePartOf, roomCode } from "../net/route.js";
import { join, offerSeat, visit } from "../net/session.js";
import { summarize } from "../rules/summary.js";
import { t } from "../text/language.js";
import { Button, Field } from "../ui/controls.js";
import { h, html, submitted } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";
import { Lobby } from "./lobby.js";
import { FormatChoice, GameChoice } from "./match-form.js";
import { Options, challengeGroup, chosenRules, isListed, playComputer, playFriend } from "./options.js";
import { Logo, NameField, Way } from "./parts.js";
import { YourGames } from "./your-games.js";

/** Room for a chat message around an invite. */
const MAX_PASTED = 1000;

export function Home() {
  const [dialog, setDialog] = useState(/** @type {"options" | "lobby" | null} */ (null));
  const onClose = () => setDialog(null);
  const { game, format } = app.preferences;
  const rules = chosenRules();
  const summary = [...summarize(game, { ...rules, format: undefined }), ...(isListed() ? [t.options.listed] : [])];
  return html`<main class="home first" aria-busy=${app.entering}>
    ${h(Logo, {})}
    ${h(YourGames, {})}
    <div class="stack">
      ${h(GameChoice, { game, figure: rules.figure, onChange: (game) => prefer({ game }) })}
      ${h(FormatChoice, { format, onChange: (format) => prefer({ format }) })}
      <div class="row">
        ${h(NameField, {})}
        ${h(Button, { icon: "sliders", onClick: () => setDialog("options") }, t.optionsTitle)}
      </div>
      <p class="chosen">${summary.join(" · ")}</p>
    </div>
    <div class="stack">
      ${h(Way, { kind: "way primary", icon: "friends", words: t.ways.friend, onClick: playFriend })}
      ${h(Way, { kind: "way gold", icon: "robot", words: t.ways.computer, onClick: playComputer })}
      ${!app.about.public_rooms_off &&
      h(Way, { kind: "way teal", icon: "search", words: t.ways.opponent, onClick: () => setDialog("lobby") })}
      <div class="groups">
        ${h(Way, { kind: "way", words: [t.guessMine[game], t.guessMineExplained], onClick: challengeGroup })}
        ${h(Way, { kind: "way", words: t.ways.class, onClick: () => visit({ mode: "class" }) })}
      </div>
      ${h(CodeForm, {})}
    </div>
    ${dialog === "options" && h(Options, { onClose })}
    ${dialog === "lobby" && h(Lobby, { game, format, language: rules.language, onClose })}
  </main>`;
}

function CodeForm() {
  const [typed, setTyped] = useState("");
  function enter() {
    const [{ seat }, room] = [privatePartOf(typed), roomCode(typed)];
    if (seat) offerSeat(seat);
    else if (room) join(room);
    else notify(t.noCode);
  }
  return html`<form class="row code-form" onSubmit=${submitted(enter)}>
    ${h(Field, {
      label: t.haveCode,
      value: typed,
      placeholder: "K7QM2X",
      required: true,
      maxlength: MAX_PASTED,
      autocapitalize: "characters",
      spellcheck: false,
      onInput: setTyped,
    })}
    ${h(Button, { type: "submit" }, t.join)}
  </form>`;
}
