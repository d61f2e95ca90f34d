// "Class or group": a list is brought and checked, and then played live or sent as a challenge.

import type { List, Plan } from "../../net/lists";
import { create, visit } from "../../net/session";
import type { Rules } from "../../protocol";
import { store, update } from "../../store";
import { dotted, t } from "../../text";
import { summarize } from "../../text/summary";
import { Button, Destination, IconButton } from "../../ui/buttons";
import { DialogButton, DoneButton } from "../../ui/dialogs";
import { Field } from "../../ui/fields";
import { useHeading } from "../../ui/focus";
import { Labelled } from "../../ui/labelled";
import { NameField } from "../name-field";
import { lastRules } from "../setup/last-choice";
import { RulesForm } from "../setup/rules-form";
import { type GroupFormat, hostName, openRoom } from "./hosting";
import { MAX_LIST, codeList, picked, randomCodes, wordWithEnye } from "./list/list";
import { Preview } from "./list/preview";
import { keep, twinOf } from "./list/saved-lists";
import { Sources } from "./list/sources";
import { PlannedClass } from "./roster/planned-class";
import { c } from "./text";

const MAX_LIST_NAME = 80;

/** Goes to the planner with a list ready to be checked. One that was saved with rules keeps them. */
export function openPlanner({ list, rules }: Plan) {
  setPlan({ list, rules: list.rules ? { ...list.rules, language: list.language } : rules });
  visit({ mode: "class" });
}

function setPlan(plan: Plan | null) {
  if (plan) {
    const { max_misses, figure, turn_seconds } = plan.rules;
    keep({ ...plan.list, rules: { max_misses, figure, turn_seconds } });
  }
  update({ plan });
}

export function Planner() {
  const { plan } = store;
  return (
    <main class="planner stack">
      <div class="planner-head">
        {plan && <IconButton icon="back" label={c.otherList} onClick={() => setPlan(null)} />}
        <h1 {...useHeading(Boolean(plan))}>{plan?.list.name || c.title}</h1>
      </div>
      {plan ? <Checking {...plan} /> : <ChooseList />}
    </main>
  );
}

function ChooseList() {
  const { game } = store.preferences;
  const rules = lastRules(game);
  function onList(list: List) {
    const own = list.rules ?? twinOf(list)?.rules ?? lastRules("hangman");
    setPlan({ list, rules: { ...own, words: undefined, language: list.language } });
  }
  function onCodes() {
    const rules = lastRules("toros_vacas");
    setPlan({ list: codeList(rules), rules });
  }
  const hideOne = () => create({ game, role: "setter", rules: { ...rules, format: "challenge" } });
  return (
    <>
      <Button kind="way teal" icon="chat" onClick={hideOne}>
        <Destination title={t.guessMine[game]} detail={t.guessMineExplained} />
      </Button>
      <p class="muted">{c.lead}</p>
      <Sources onList={onList} onCodes={onCodes}>
        <Button
          kind="quiet"
          text={c.noList[game]}
          aria-busy={store.busy}
          onClick={() => openRoom({ game, rules }, "classic", [])}
        />
      </Sources>
    </>
  );
}

/** A list with `ñ` is played with its key, whatever language was chosen. */
function rulesToPlay({ list, rules }: Plan): Rules {
  return wordWithEnye(list) ? { ...rules, language: "es" } : rules;
}

function Checking(plan: Plan) {
  const { list } = plan;
  const rules = rulesToPlay(plan);
  const { game } = list;
  const entries = picked(list);
  function launchButton(format: GroupFormat, kind: string) {
    const launch = async () => (await openRoom({ game, rules }, format, entries, list.name)) && setPlan(null);
    return (
      <Button
        kind={kind}
        disabled={entries.length === 0 || entries.length > MAX_LIST}
        aria-busy={store.busy}
        onClick={launch}
      >
        <b>{c.ways[format].title}</b> <small>{c.ways[format].detail}</small>
      </Button>
    );
  }
  return (
    <>
      <DialogButton kind="line" icon="sliders" heading={c.settings} content={() => <Settings {...plan} />}>
        <Labelled title={c.settings} detail={dotted(hostName(), ...summarize({ game, rules }))} />
      </DialogButton>
      <WhySpanish {...plan} />
      <PlannedClass />
      <Preview
        list={list}
        language={rules.language ?? store.preferences.language}
        limit={MAX_LIST}
        onChange={(list) => setPlan({ ...plan, list })}
      />
      <div class="launch">
        <p role="status">{c.picked[game](entries.length)}</p>
        {launchButton("classic", "primary")}
        {launchButton("challenge", "teal")}
      </div>
    </>
  );
}

function WhySpanish({ list, rules }: Plan) {
  const word = rules.language !== "es" && wordWithEnye(list);
  return word ? <p class="muted">{c.playedWithEnye(word)}</p> : null;
}

function Settings(plan: Plan) {
  const { list, rules } = plan;
  function setRules(next: Rules) {
    const isReshaped = (["length", "digits", "distinct"] as const).some((rule) => next[rule] !== rules[rule]);
    const fitted = isReshaped
      ? { entries: randomCodes(next, picked(list).length) }
      : { language: next.language ?? undefined };
    setPlan({ list: { ...list, ...fitted }, rules: next });
  }
  return (
    <>
      {list.id && (
        <Field
          label={c.keptAs}
          value={list.name}
          maxLength={MAX_LIST_NAME}
          onInput={(name) => setPlan({ list: { ...list, name }, rules })}
        />
      )}
      <NameField placeholder={c.teacher} />
      <RulesForm game={list.game} rules={rules} onChange={setRules} />
      <WhySpanish {...plan} />
      <DoneButton />
    </>
  );
}
