// Choosing the game, the way to play and the rules from inside a room, which keeps its people.

import { useState } from "preact/hooks";
import { send, tell } from "../../net/requests";
import type { Game, Next, State } from "../../protocol";
import {
  type WithState,
  can,
  groupSetter,
  isAlone,
  isAmongStrangers,
  isMatchAtStake,
  opponent,
  upcoming,
} from "../../rules/state";
import { explain, t } from "../../text";
import { Button } from "../../ui/buttons";
import { DialogButton } from "../../ui/dialogs";
import { focusNextStep } from "../../ui/focus";
import { formatOf } from "./formats";
import { GameChoice } from "./game-choice";
import {
  amongFriends,
  amongStrangers,
  following,
  forOne,
  forTwo,
  lastRules,
  remember,
  rememberRules,
} from "./last-choice";
import { FormatChoice, MatchRules } from "./match-form";
import { RulesForm } from "./rules-form";

/** Before the first secret of a match, its host picks the way to play with one tap. */
function isFormatOnShow(state: State) {
  const { phase, round, match, secret } = state;
  const isFirstRound = match ? match.played === 0 : round === 1;
  return phase !== "finished" && isFirstRound && secret == null && can(state, "configure") && !groupSetter(state);
}

/** A change would discard a secret that someone else has set. */
function hasRivalSet({ players, you }: State) {
  return players.some(({ ready, bot, player }) => ready && !bot && player !== you.player);
}

/** Once two people have played a round, the page offers a change only on a result, where the guest can agree to it. */
function mayChange(state: State) {
  const other = opponent(state);
  const hasBegun = Boolean(other && !other.bot && state.table?.length);
  return can(state, "configure") && (state.phase === "finished" || !(hasBegun || hasRivalSet(state)));
}

export function WayToPlay({ state }: WithState) {
  if (!isFormatOnShow(state)) return null;
  const choose = async (match: Next) => tell(await configure(state, match));
  return (
    <fieldset disabled={hasRivalSet(state)}>
      <FormatChoice match={state} onChange={choose} />
    </fieldset>
  );
}

export function ChangeGameButton({ state, kind }: WithState & { kind?: string }) {
  if (!mayChange(state)) return null;
  return (
    <DialogButton
      kind={kind}
      icon="sliders"
      text={t.changeGame}
      heading={t.changeGame}
      content={(close) => <ChangeGame state={state} onDone={close} />}
    />
  );
}

function ChangeGame({ state, onDone }: WithState & { onDone: () => void }) {
  const [match, setMatch] = useState(following(upcoming(state)));
  const [problem, setProblem] = useState("");
  const { game, rules } = match;
  const alone = isAlone(state);

  function setGame(game: Game) {
    const { format, rounds, guessers, turn_seconds } = rules;
    const ofGame = game === state.game ? following(state).rules : lastRules(game);
    setMatch({ game, rules: { ...ofGame, format, rounds, guessers, turn_seconds } });
  }

  async function apply() {
    const outcome = await configure(state, match);
    if (outcome !== "done") return setProblem(explain(outcome));
    onDone();
    focusNextStep();
  }

  return (
    <>
      <GameChoice {...match} onChange={setGame} />
      {!groupSetter(state) && !alone && !isFormatOnShow(state) && <FormatChoice match={match} onChange={setMatch} />}
      {state.list || state.own_pace || alone ? (
        <RulesForm {...match} withWords={alone} onChange={(rules) => setMatch({ game, rules })} />
      ) : (
        <MatchRules match={match} withSeats={!opponent(state)?.bot} onChange={setMatch} />
      )}
      <div class="stack tight form-end">
        <p class={problem ? "problem" : "muted"} role="status">
          {problem || consequence(state, match)}
        </p>
        <Button kind="primary" text={t.applyChange} onClick={apply} />
      </div>
    </>
  );
}

function consequence(state: State, { rules }: Next) {
  if (state.phase !== "finished" && state.secret != null) return t.secretDiscarded;
  if (!state.table || isAlone(state)) return "";
  const isSameMatch = formatOf(rules) === formatOf(state.rules) && (rules.rounds ?? undefined) === state.rules.rounds;
  if (isSameMatch && !state.match?.over) return t.matchGoesOn;
  return isMatchAtStake(state) ? `${t.matchRestarts} ${t.rivalKeepsLead}` : t.matchRestarts;
}

/** What is chosen for a match among equals is where the next one starts from. */
async function configure(state: State, chosen: Next) {
  const match = opponent(state)?.bot ? forTwo(chosen) : chosen;
  const { game, rules } = forCompany(state, match);
  const reply = await send({ type: "configure", round: state.round, game, rules });
  if (reply.type === "error") return reply;
  // A language or a list of words that merely came with the room is no choice.
  const chosenOr = (rule: "language" | "words") =>
    match.rules[rule] === following(upcoming(state)).rules[rule] ? lastRules(game) : match.rules;
  const kept = {
    game,
    rules: { ...match.rules, language: chosenOr("language").language, words: chosenOr("words").words },
  };
  if (isAlone(state)) rememberRules(kept);
  else if (!groupSetter(state)) remember(kept);
  return "done";
}

/** A teacher's room stays relaxed, and its words are held to no dictionary. */
function forCompany(state: State, match: Next) {
  if (isAlone(state)) return forOne(match);
  if (groupSetter(state)) return { ...match, rules: { ...match.rules, relaxed: true } };
  return isAmongStrangers(state) ? amongStrangers(match) : amongFriends(match);
}
