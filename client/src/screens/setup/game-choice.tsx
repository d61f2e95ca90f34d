// The two games, as pictures to choose from.

import type { ComponentChildren } from "preact";
import type { Game, Next } from "../../protocol";
import { store } from "../../store";
import { t } from "../../text";
import { Toro, Vaca } from "../../ui/drawings";
import { Choices } from "../../ui/fields";
import { Figure } from "../../ui/figure";
import { Icon } from "../../ui/icon";

export function GameChoice({ game, rules, onChange }: Next & { onChange: (game: Game) => void }) {
  const scene = <Figure figure={rules.figure ?? store.preferences.figure} misses={0} limit={6} mood="saved" />;
  const herd = (
    <span class="herd">
      <Toro />
      <Vaca />
    </span>
  );
  const choices = [choice("hangman", scene), choice("toros_vacas", herd)];
  return <Choices kind="games" label={t.game} value={game} choices={choices} onChange={onChange} />;
}

function choice(game: Game, picture: ComponentChildren): [Game, ComponentChildren] {
  const face = (
    <>
      {picture}
      <b>{t.games[game]}</b>
      <span class="tick">
        <Icon name="check" />
      </span>
    </>
  );
  return [game, face];
}
