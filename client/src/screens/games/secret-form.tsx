// Choosing a secret for either game, and correcting it.

import { useState } from "preact/hooks";
import { type TypedSecret, setSecret } from "../../net/moves";
import { type Delivery, send, tell } from "../../net/requests";
import type { Failure } from "../../net/socket";
import { codeForm, fits, randomCode } from "../../rules/codes";
import type { WithState } from "../../rules/state";
import { type Draft, NO_ROOM, draftOf, store, update } from "../../store";
import { explain, t } from "../../text";
import { VERBATIM, classes, instead } from "../../ui/attributes";
import { Button, IconButton } from "../../ui/buttons";
import { Problem } from "../../ui/feedback";
import { Field } from "../../ui/fields";
import { lastRules } from "../setup/last-choice";
import { Keypad } from "./keypad";
import { PeekButton, SecretText } from "./secret";
import { UnknownWord } from "./unknown-word";

export type SetSecret = (typed: TypedSecret) => Promise<Delivery>;

interface SecretFormProps extends WithState {
  /** What is done with the secret, if it is not the round's own. */
  onSet?: SetSecret;
  heading?: string;
}

interface FormProps extends WithState {
  heading?: string;
  /** What the button that hides it says. */
  action: string;
  refusal: Failure | null;
  onChange: (change: Partial<Draft>) => void;
  onSubmit: (typed: TypedSecret) => void;
}

/** The server judges the secret, and its reason for a refusal shows under the form. Offline, the secret waits its turn. */
export function SecretForm({ state, heading, onSet = (typed) => setSecret(state, typed) }: SecretFormProps) {
  const [refusal, setRefusal] = useState<Failure | null>(null);
  const [sending, setSending] = useState(false);
  async function onSubmit(typed: TypedSecret) {
    if (sending) return;
    setSending(true);
    const delivery = await onSet(typed);
    setSending(false);
    setRefusal(typeof delivery === "object" ? delivery : null);
    if (delivery === "done") update({ draft: NO_ROOM.draft });
  }
  function onChange(change: Partial<Draft>) {
    update({ draft: { ...store.draft, ...change } });
    setRefusal(null);
  }
  const action = sending && store.offline ? t.sending : t.setSecret;
  const Form = state.game === "hangman" ? WordForm : SecretCodeForm;
  return <Form {...{ state, heading, action, refusal, onChange, onSubmit }} />;
}

/** The secret that the viewer has set, covered. It can be changed until guessing begins. */
export function OwnSecret({ state, onSet = (typed) => setSecret(state, typed) }: SecretFormProps) {
  const { game, secret, hint, phase, list } = state;
  const [shown, setShown] = useState(false);
  const [changing, setChanging] = useState(false);
  if (secret == null) return null;

  const edit = (isEditing: boolean) => {
    update({ draft: isEditing ? draftOf(game, { secret, hint }) : NO_ROOM.draft });
    setChanging(isEditing);
  };

  async function change(typed: TypedSecret) {
    const delivery = await onSet(typed);
    if (delivery === "done") setChanging(false);
    return delivery;
  }

  const isChangeable = (phase === "waiting" || phase === "setting") && !list;
  if (changing && isChangeable) {
    return (
      <>
        <SecretForm state={state} onSet={change} />
        <Button kind="quiet" text={t.keepSecret} onClick={() => edit(false)} />
      </>
    );
  }
  return (
    <div class="card own-secret">
      <p>{shown ? <SecretText game={game} secret={secret} /> : t.secretReady}</p>
      <PeekButton shown={shown} onChange={setShown} />
      {isChangeable && <IconButton icon="edit" label={t.changeSecret} onClick={() => edit(true)} />}
    </div>
  );
}

function WordForm({ state, heading, action, refusal, onChange, onSubmit }: FormProps) {
  const { word, hint } = store.draft;
  const [drawnHint, setDrawnHint] = useState("");
  const [shown, setShown] = useState(false);
  const { language } = state.rules;

  async function draw() {
    // Nobody chose the rules of a quick match, so there the setter's own choice holds.
    const words = state.rules.words ?? (state.quick ? lastRules("hangman").words : "children");
    const reply = await send({ type: "random_word", language, words });
    if (reply.type === "error") tell(reply);
    if (reply.type !== "word") return;
    onChange({ word: reply.secret, hint: reply.hint ?? "" });
    setDrawnHint(reply.hint ?? "");
    setShown(true);
  }

  const type = (word: string) => onChange({ word, hint: hint === drawnHint ? "" : hint });
  const submit = (anyway?: boolean) => onSubmit({ secret: word, hint: hint.trim() || undefined, anyway });
  const placeholder = language && language !== store.preferences.language ? t.inLanguage[language] : "";
  // Not a password field: those turn off dead keys on some systems, and offer to save the word.
  return (
    <form class="card stack tight" onSubmit={instead(() => submit())}>
      {heading && <h2>{heading}</h2>}
      <div class="row">
        <Field
          label={t.secretWord}
          class={classes(!shown && "masked")}
          value={word}
          placeholder={placeholder}
          aria-invalid={Boolean(refusal)}
          data-next-step
          onInput={type}
          {...VERBATIM}
        />
        <PeekButton shown={shown} onChange={setShown} />
      </div>
      <Field label={t.optionalHint} value={hint} onInput={(hint) => onChange({ hint })} />
      <div class="row even secret-actions">
        <Button icon="dice" text={t.randomWord} onClick={draw} />
        <Button type="submit" kind="primary" icon="lock" text={action} />
      </div>
      {refusal?.word ? (
        <UnknownWord word={refusal.word} rules={state.rules} onInsist={() => submit(true)} />
      ) : (
        <Problem text={refusal && explain(refusal)} />
      )}
    </form>
  );
}

function SecretCodeForm({ state, heading, action, refusal, onChange, onSubmit }: FormProps) {
  const form = codeForm(state.rules, state.alphabet);
  // A code that was begun under other rules may not fit these.
  const code = fits(store.draft.code, form) ? store.draft.code : "";
  const setCode = (code: string) => onChange({ code });
  const [shown, setShown] = useState(false);

  function draw() {
    setCode(randomCode(form));
    setShown(true);
  }

  return (
    <section class="card stack">
      <div class="spread">
        <h2>{heading ?? t.secretCode}</h2>
        <div class="row">
          <IconButton icon="dice" label={t.randomCode} onClick={draw} />
          <PeekButton shown={shown} onChange={setShown} />
        </div>
      </div>
      <Keypad
        form={form}
        code={code}
        hidden={!shown}
        action={action}
        onChange={setCode}
        onSubmit={() => onSubmit({ secret: code })}
      />
      <Problem text={refusal && explain(refusal)} />
    </section>
  );
}
