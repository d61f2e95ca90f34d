// The options of a new room, which are kept from one game to the next, and the rooms that they open.

import { app, prefer } from "../app.js";
import { create } from "../net/session.js";
import { t } from "../text/language.js";
import { Button, Dialog, Select, Switch } from "../ui/controls.js";
import { h, html } from "../ui/html.js";
import { RoundsChoice, usualRounds } from "./match-form.js";
import { RulesForm, defaultRules, numbers } from "./rules-form.js";

/** @import { Level, Rules, SeatRole } from "../protocol.js" */

const RACERS = [2, 3, 4, 6, 10, 20, 50, 100];

/**
 * The rules of the match that is chosen, for two.
 * @returns {Rules}
 */
export function chosenRules() {
  const { game, format, rounds } = app.preferences;
  const chosen = rounds[format];
  return { ...defaultRules(game), format, rounds: chosen === null ? undefined : (chosen ?? usualRounds(format)) };
}

/** Whether the room for a friend is to be listed in the lobby. */
export function isListed() {
  return app.preferences.listed && !app.about.public_rooms_off;
}

/**
 * Friends with no clock may take days, so nobody can claim a round from them.
 * @param {Rules} rules
 * @param {boolean | undefined} withStrangers
 * @returns {Rules}
 */
export function relaxIfPrivate(rules, withStrangers) {
  return { ...rules, relaxed: !withStrangers && !rules.turn_seconds };
}

export function playFriend() {
  const { game, format, role, racers, chat } = app.preferences;
  const rules = relaxIfPrivate({ ...chosenRules(), ...(format === "race" && { guessers: racers }) }, isListed());
  create({ game, rules, role: format === "classic" ? (role ?? "setter") : undefined, public: isListed(), chat });
}

export function playComputer() {
  const { game, format, role, level } = app.preferences;
  const rules = relaxIfPrivate(chosenRules(), false);
  create({ game, rules, role: format === "classic" ? (role ?? "guesser") : undefined, bot: level });
}

export function challengeGroup() {
  const { game } = app.preferences;
  create({ game, role: "setter", rules: { ...defaultRules(game), format: "challenge" } });
}

/** @param {{ onClose: () => void }} props */
export function Options({ onClose }) {
  const { game, language, format, rules, rounds, role, racers, level, listed, chat } = app.preferences;
  /** @param {Rules} chosen */
  function keepRules({ language: secrets, ...rest }) {
    prefer({ rules: { ...rules, [game]: secrets === language ? rest : { ...rest, language: secrets } } });
  }
  /** @type {[SeatRole | null, string][]} */
  const roles = [
    [null, t.automatic],
    ["setter", t.firstRoles.setter],
    ["guesser", t.firstRoles.guesser],
  ];
  const levels = /** @type {[Level, string][]} */ (Object.entries(t.levels));
  return h(
    Dialog,
    { title: t.optionsTitle, kind: "anchored", onClose },
    h(
      RulesForm,
      { game, rules: defaultRules(game), onChange: keepRules },
      h(RoundsChoice, {
        format,
        rounds: chosenRules().rounds ?? null,
        onChange: (length) => prefer({ rounds: { ...rounds, [format]: length } }),
      }),
      Select({ label: t.options.level, value: level, choices: levels, onChange: (level) => prefer({ level }) }),
      format === "classic" &&
        Select({ label: t.options.role, value: role, choices: roles, onChange: (role) => prefer({ role }) }),
      format === "race" &&
        Select({
          label: t.options.guessers,
          value: racers,
          choices: numbers(RACERS, racers),
          onChange: (racers) => prefer({ racers }),
        }),
      !app.about.public_rooms_off &&
        h(Switch, { label: t.options.listed, checked: listed, onChange: (listed) => prefer({ listed }) }),
      !app.about.chat_off && h(Switch, { label: t.options.chat, checked: chat, onChange: (chat) => prefer({ chat }) }),
    ),
    html`<form method="dialog" class="stack form-end">${h(Button, { type: "submit", kind: "primary" }, t.optionsDone)}</form>`,
  );
}
