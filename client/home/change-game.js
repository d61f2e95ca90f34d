// The first screen's choices again, for a host who keeps the room and its people.

import { inWords, send } from "../net/moves.js";
import { t } from "../text/language.js";
import { Button, Dialog } from "../ui/controls.js";
import { h, html } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";
import { FormatChoice, GameChoice, RoundsChoice, usualRounds } from "./match-form.js";
import { relaxIfPrivate } from "./options.js";
import { RulesForm, defaultRules } from "./rules-form.js";

/** @import { Game, Rules, State } from "../protocol.js" */
/** @import { MatchFormat } from "./match-form.js" */

/** @param {{ state: State, onClose: () => void }} props */
export function ChangeGame({ state, onClose }) {
  const [{ game, rules }, setChosen] = useState(state.next ?? { game: state.game, rules: state.rules });
  const [problem, setProblem] = useState("");
  const format = rules.format ?? "classic";
  const setRules = (/** @type {Rules} */ rules) => setChosen({ game, rules });

  /** @param {Game} game */
  function setGame(game) {
    const { rounds, guessers, turn_seconds } = rules;
    const ofGame = game === state.game ? state.rules : defaultRules(game);
    setChosen({ game, rules: { ...ofGame, format, rounds, guessers, turn_seconds } });
  }

  /** @param {MatchFormat} format */
  function setFormat(format) {
    const rounds = format === (state.rules.format ?? "classic") ? state.rules.rounds : usualRounds(format);
    setRules({ ...rules, format, rounds, guessers: undefined });
  }

  async function apply() {
    const { round } = state;
    const reply = await send({ type: "configure", round, game, rules: relaxIfPrivate(rules, state.public) });
    if (reply.type !== "error") onClose();
    else setProblem(inWords(reply));
  }

  const restarts = format !== (state.rules.format ?? "classic") || rules.rounds !== state.rules.rounds;
  const isMatch = format !== "challenge" && !state.list;
  return h(
    Dialog,
    { title: t.changeGame, kind: "anchored", onClose },
    h(GameChoice, { game, figure: rules.figure, onChange: setGame }),
    isMatch && !state.seats && h(FormatChoice, { format, onChange: setFormat }),
    h(
      RulesForm,
      { game, rules, onChange: setRules },
      isMatch &&
        h(RoundsChoice, {
          format,
          rounds: rules.rounds ?? null,
          onChange: (rounds) => setRules({ ...rules, rounds: rounds ?? undefined }),
        }),
    ),
    html`<div class="stack tight form-end">
      <p class=${problem ? "problem" : "muted"} role="status">
        ${problem || (restarts || state.match?.over ? t.matchRestarts : t.matchGoesOn)}
      </p>
      ${h(Button, { kind: "primary", onClick: apply }, t.applyChange)}
    </div>`,
  );
}
