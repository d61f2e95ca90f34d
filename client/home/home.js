// The first screen: a game, three ways to play it, and a room's code.

import { app, prefer } from "../app.js";
import { Figure } from "../art/figure.js";
import { Bunting, Icon, Toro, Vaca } from "../art/icons.js";
import { roomCode } from "../net/route.js";
import { create, join, ownName, visit } from "../net/session.js";
import { seats } from "../saved.js";
import { t } from "../text/language.js";
import { Button, Field } from "../ui/controls.js";
import { useHeading } from "../ui/hooks.js";
import { html, submitted } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";
import { Lobby } from "./lobby.js";
import { DEFAULT_OPTIONS, Options, rulesOf } from "./options.js";

/** @import { Game } from "../protocol.js" */
/** @import { IconName } from "../art/icons.js" */

const RECENT_ROOMS = 3;

export function Home() {
  const [options, setOptions] = useState(DEFAULT_OPTIONS);
  const [choosing, setChoosing] = useState(false);
  const [searching, setSearching] = useState(false);
  const { game } = app.preferences;
  const rules = rulesOf(game, options);

  function playFriend() {
    const { role, party, guessers, listed, chat } = options;
    if (party) create({ game, role: "setter", rules: { ...rules, guessers }, public: listed, chat });
    else create({ game, role: role ?? "setter", rules, public: listed, chat });
  }

  function playComputer() {
    create({ game, role: options.role ?? "guesser", rules, bot: options.level });
  }

  return html`<main class="home">
    <${Logo} />
    <p class="tagline">${t.tagline}</p>
    <fieldset class="games">
      <legend class="unseen">${t.game}</legend>
      <${GameCard} game="hangman"><${Figure} figure=${app.preferences.figure} misses=${0} limit=${6} mood="saved" /><//>
      <${GameCard} game="toros_vacas"><span class="herd"><${Toro} /><${Vaca} /></span><//>
    </fieldset>
    <div class="row">
      <${NameField} />
      <${Button} icon="sliders" aria-expanded=${choosing} onClick=${() => setChoosing(!choosing)}>
        ${t.optionsTitle}
      <//>
    </div>
    ${choosing && html`<${Options} game=${game} options=${options} onChange=${setOptions} />`}
    <${Way} icon="friends" kind="primary" words=${options.party ? t.ways.party : t.ways.friend} onClick=${playFriend} />
    <${Way} icon="robot" kind="gold" words=${t.ways.computer} onClick=${playComputer} />
    <${Way} icon="search" kind="teal" words=${t.ways.opponent} onClick=${() => setSearching(true)} />
    <${CodeForm} />
    <${RecentRooms} />
    ${searching &&
    html`<${Lobby} game=${game} language=${rules.language} onClose=${() => setSearching(false)} />`}
  </main>`;
}

export function Logo() {
  return html`<${Bunting} />
    <h1 class="logo" aria-label="Adivina" tabindex="-1" ref=${useHeading(null)}>
      ${[..."ADIVINA"].map((letter) => html`<span aria-hidden="true">${letter}</span>`)}
    </h1>`;
}

export function NameField() {
  return html`<${Field}
    label=${t.yourName}
    value=${app.preferences.name}
    placeholder=${ownName()}
    maxlength="40"
    autocomplete="nickname"
    onInput=${(/** @type {string} */ name) => prefer({ name })}
  />`;
}

/** @param {{ game: Game, children: unknown }} props */
function GameCard({ game, children }) {
  return html`<label class="game-card">
    <input type="radio" name="game" checked=${app.preferences.game === game} onChange=${() => prefer({ game })} />
    ${children}
    <b>${t.games[game]}</b>
    <span class="tick"><${Icon} name="check" /></span>
  </label>`;
}

/** @param {{ icon: IconName, kind: string, words: string[], onClick: () => void }} props */
function Way({ icon, kind, words: [title, detail], onClick }) {
  return html`<${Button} kind="way ${kind}" icon=${icon} aria-busy=${app.entering} onClick=${onClick}>
    <span><b>${title}</b> <small>${detail}</small></span><${Icon} name="next" />
  <//>`;
}

function CodeForm() {
  const [typed, setTyped] = useState("");
  return html`<form class="row code-form" onSubmit=${submitted(() => join(roomCode(typed)))}>
    <${Field}
      label=${t.haveCode}
      value=${typed}
      placeholder="K7QM2X"
      required
      maxlength="200"
      autocapitalize="characters"
      spellcheck=${false}
      onInput=${setTyped}
    />
    <${Button} type="submit">${t.join}<//>
  </form>`;
}

function RecentRooms() {
  const rooms = seats().flatMap(({ room, game }) => (game ? [{ room, game }] : []));
  if (rooms.length === 0) return null;
  return html`<section class="stack tight">
    <h2 class="caption">${t.yourRooms}</h2>
    ${rooms.slice(0, RECENT_ROOMS).map(
      ({ room, game }) => html`<${Button} kind="line" onClick=${() => visit({ room, mode: "play" })}>
        <span>${t.games[game]} · ${room}</span><${Icon} name="next" />
      <//>`,
    )}
  </section>`;
}
