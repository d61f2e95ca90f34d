// Opening a room of one, with the rules that were last chosen.

import { create } from "../../net/session";
import type { Game, Language } from "../../protocol";
import { forOne, lastRules } from "../setup/last-choice";

export function playAlone(game: Game, language?: Language) {
  create({ ...forOne({ game, rules: { ...lastRules(game), ...(language && { language }) } }), chat: false });
}
