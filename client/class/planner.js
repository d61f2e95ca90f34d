// "Class or group": a list is brought and checked, and then played live or sent as a challenge.

import { app, prefer } from "../app.js";
import { RulesForm, defaultRules } from "../home/rules-form.js";
import { visit } from "../net/session.js";
import { summarize } from "../rules/summary.js";
import { t } from "../text/language.js";
import { Button, DialogButton, Field, IconButton } from "../ui/controls.js";
import { useHeading } from "../ui/hooks.js";
import { h, html } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";
import { busy, hostName, openRoom } from "./hosting.js";
import { MAX_LIST, SHORT_LIST, picked, randomCodes } from "./list/list.js";
import { Preview } from "./list/preview.js";
import { keep } from "./list/shelf.js";
import { Sources } from "./list/sources.js";
import { c } from "./text/phrases.js";

/** @import { Rules } from "../protocol.js" */
/** @import { List } from "./list/list.js" */
/** @typedef {{ list: List, rules: Rules }} Plan */

/**
 * It outlives the screen, so that a refused room or a look at another page loses no correction.
 * @type {Plan | null}
 */
let inHand = null;

/**
 * Goes to the planner with a list ready to be checked.
 * @param {Plan} plan
 */
export function openPlanner(plan) {
  inHand = plan;
  keep(plan.list);
  visit({ mode: "class" });
}

export function Planner() {
  const [plan, show] = useState(inHand);
  const heading = useHeading(Boolean(plan));
  /** @param {Plan | null} next */
  const setPlan = (next) => {
    if (next) keep(next.list);
    show((inHand = next));
  };
  return html`<main class="planner stack">
    <div class="planner-head">
      ${plan && h(IconButton, { icon: "back", label: c.otherList, onClick: () => setPlan(null) })}
      <h1 tabindex="-1" ref=${heading}>${plan?.list.name || c.title}</h1>
    </div>
    ${plan ? h(Checking, { plan, onChange: setPlan }) : h(Bringing, { onPlan: setPlan })}
  </main>`;
}

/** @param {{ onPlan: (plan: Plan) => void }} props */
function Bringing({ onPlan }) {
  /** @param {List} list */
  const onList = (list) => onPlan({ list, rules: { ...defaultRules("hangman"), language: list.language } });
  const onCodes = () => {
    const rules = defaultRules("toros_vacas");
    onPlan({ rules, list: { name: c.randomCodes, game: "toros_vacas", entries: randomCodes(rules, SHORT_LIST) } });
  };
  const { game } = app.preferences;
  const improvise = () => openRoom(game, defaultRules(game), "classic", []);
  return html`
    <p class="muted">${c.lead}</p>
    ${h(Sources, { onList, onCodes })}
    ${h(Button, { kind: "quiet", "aria-busy": busy, onClick: improvise }, c.noList[game])}
  `;
}

/** @param {{ plan: Plan, onChange: (plan: Plan) => void }} props */
function Checking({ plan: { list, rules }, onChange }) {
  const { game } = list;
  const entries = picked(list);
  /** @param {List} next */
  const setList = (next) => onChange({ list: next, rules });
  /** @param {Rules} next */
  const setRules = (next) => {
    const reshaped = /** @type {const} */ (["length", "digits", "distinct"]).some((key) => next[key] !== rules[key]);
    const fitted = reshaped ? { entries: randomCodes(next, entries.length) } : { language: next.language ?? undefined };
    onChange({ list: { ...list, ...fitted }, rules: next });
  };
  /** @type {(format: "classic" | "challenge", kind: string) => unknown} */
  const way = (format, kind) => {
    const [title, detail] = c.ways[format];
    const onClick = async () => (await openRoom(game, rules, format, entries)) && (inHand = null);
    return h(
      Button,
      { kind, disabled: entries.length === 0, "aria-busy": busy, onClick },
      html`<b>${title}</b> <small>${detail}</small>`,
    );
  };
  const settings = () => html`
    ${list.id && h(Field, { label: c.keptAs, value: list.name, maxLength: 80, onInput: (name) => setList({ ...list, name }) })}
    ${h(Field, { label: t.yourName, value: app.preferences.name, placeholder: c.teacher, maxLength: 40, onInput: (name) => prefer({ name }) })}
    ${h(RulesForm, { game, rules, onChange: setRules })}
    <form method="dialog" class="stack">${h(Button, { type: "submit", kind: "primary" }, c.done)}</form>
  `;
  return html`
    ${h(
      DialogButton,
      { kind: "line", icon: "sliders", heading: c.settings, content: settings },
      html`<span>
      <b>${c.settings}</b> <small>${[hostName(), ...summarize(game, rules)].join(" · ")}</small>
    </span>`,
    )}
    ${h(Preview, { list, language: rules.language ?? app.preferences.language, limit: MAX_LIST, onChange: setList })}
    <div class="launch">
      <p role="status">${c.picked[game](entries.length)}</p>
      ${way("classic", "primary")}${way("challenge", "teal")}
    </div>
  `;
}
