// A group's game on the big screen. It is a spectator, so it is sent no secret or letters until a round ends.

import { shortAddress } from "../../../net/route";
import { type WithState, boardCounts, guessersOf, roundNumber } from "../../../rules/state";
import { store } from "../../../store";
import { dotted, t } from "../../../text";
import { classes } from "../../../ui/attributes";
import { HUES } from "../../../ui/avatar";
import { Bunting, Confetti } from "../../../ui/drawings";
import { Icon } from "../../../ui/icon";
import { QrCode, RoomCode } from "../../../ui/sharing";
import { Code } from "../../games/answers";
import { c } from "../text";
import { Guessing } from "./guessing";
import { Podium, Top } from "./top";

/** As many names as fit in type that the back row reads. */
const ARRIVALS = 32;

export function Projector({ state }: WithState) {
  const { phase, own_pace, match, table } = state;
  if (own_pace ? phase === "finished" : match?.over) return <Final state={state} />;
  // An open challenge is all arrivals: a spectator is sent its table only at the end.
  const isGathering = own_pace || (phase === "waiting" && !table?.length);
  const InPlay = phase === "guessing" ? Guessing : Between;
  return (
    <main class={classes("projector", isGathering && "gathering")}>
      <Bunting />
      <WayIn state={state} />
      <div class="stage">{isGathering ? <Gathering state={state} /> : <InPlay state={state} />}</div>
    </main>
  );
}

function WayIn({ state: { room, locked } }: WithState) {
  if (locked) {
    return (
      <section class="card way-in">
        <Icon name="lock" />
        <h2>{c.locked}</h2>
      </section>
    );
  }
  return (
    <section class="card way-in">
      <h2>{c.scanToJoin}</h2>
      <QrCode link={store.invite} label={t.qrCode} />
      <p class="address" translate={false}>
        {shortAddress(store.invite)}
      </p>
      <RoomCode room={room} />
    </section>
  );
}

/** The latest to come are the ones who are looking for their names. */
function Gathering({ state }: WithState) {
  const { game, own_pace, match } = state;
  const guessers = guessersOf(state).filter(({ online }) => online || own_pace);
  const earlier = Math.max(0, guessers.length - ARRIVALS);
  return (
    <>
      <h1>{own_pace && match ? c.challengeOf[game](match.rounds) : t.games[game]}</h1>
      <p class="count" role="status">
        {c.present(guessers.length)}
      </p>
      <ul class="arrivals">
        {guessers.slice(earlier).map(({ player, name }, index) => (
          <li key={player} class={`hue-${(earlier + index) % HUES}`}>
            {name}
          </li>
        ))}
      </ul>
      {earlier > 0 && <p>{c.andMore(earlier)}</p>}
    </>
  );
}

function Between({ state }: WithState) {
  const { game, secret, match, phase, table = [] } = state;
  const { all, solved } = boardCounts(state);
  const heading = c.wordOf[game](roundNumber(state), match?.rounds);
  return (
    <>
      {secret == null ? (
        <h1>{heading}</h1>
      ) : (
        <h1 class="answer-was" translate={false} style={{ "--characters": secret.length }}>
          {game === "hangman" ? secret : <Code code={secret} />}
        </h1>
      )}
      <p>{phase === "finished" ? dotted(heading, c.solvedBy(solved, all)) : c.getReady}</p>
      <Top table={table} />
    </>
  );
}

function Final({ state: { table = [], secret } }: WithState) {
  return (
    <main class="projector final">
      <Bunting />
      <div class="stage">
        <h1>{c.finalResults}</h1>
        <Podium table={table} />
        {secret != null && (
          <p class="last-word">
            {t.secretWas} <b>{secret}</b>
          </p>
        )}
      </div>
      <Confetti />
    </main>
  );
}
