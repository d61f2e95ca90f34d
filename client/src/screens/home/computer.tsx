// Starting a match against the computer. Picking a level starts it, and the rules wait below for those who want them.

import { create } from "../../net/session";
import type { Level } from "../../protocol";
import { prefer, store } from "../../store";
import { dotted, t } from "../../text";
import { summarize, wayToPlay } from "../../text/summary";
import { Button } from "../../ui/buttons";
import { Switch } from "../../ui/fields";
import { playAlone } from "../alone/start";
import { formatOf } from "../setup/formats";
import { amongFriends, forTwo, lastMatch, remember } from "../setup/last-choice";
import { Levels } from "../setup/levels";
import { FormatChoice, MatchRules } from "../setup/match-form";

export function Computer() {
  const match = forTwo(lastMatch());
  const { role } = store.preferences;
  const play = (bot: Level) => create({ ...amongFriends(match), role: role ?? "guesser", bot });
  return (
    <>
      <Levels onPick={play} />
      <form method="dialog" class="stack">
        <Button type="submit" kind="quiet" text={t.playAlone} onClick={() => playAlone(match.game)} />
      </form>
      <details class="more">
        <summary>{dotted(wayToPlay(match), ...summarize(match))}</summary>
        <div class="stack">
          <FormatChoice match={match} onChange={remember} />
          {formatOf(match.rules) === "classic" && (
            <Switch
              label={t.options.hideFirst}
              value={role === "setter"}
              onChange={(hides) => prefer({ role: hides ? "setter" : null })}
            />
          )}
          <MatchRules match={match} onChange={remember} />
        </div>
      </details>
    </>
  );
}
