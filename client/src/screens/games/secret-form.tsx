// Choosing a secret for either game, and correcting it.

import { useState } from "preact/hooks";
import { setSecret } from "../../net/moves";
import { type Delivery, send, tell } from "../../net/requests";
import type { Failure } from "../../net/socket";
import { codeForm, randomCode } from "../../rules/codes";
import type { WithState } from "../../rules/state";
import { store } from "../../store";
import { explain, t } from "../../text";
import { VERBATIM, classes, instead } from "../../ui/attributes";
import { Button, IconButton } from "../../ui/buttons";
import { Problem } from "../../ui/feedback";
import { Field } from "../../ui/fields";
import { Keypad } from "./keypad";
import { PeekButton, SecretText } from "./secret";

interface SecretFormProps extends WithState {
  /** What is done with the secret, if it is not the round's own. */
  onSet?: (secret: string, hint?: string) => Promise<Delivery>;
}

interface FormProps extends WithState {
  /** What the button that hides it says. */
  action: string;
  problem: string | null;
  onSubmit: (secret: string, hint?: string) => void;
}

/** The server judges the secret, and its reason for a refusal shows under the form. Offline, the secret waits its turn. */
export function SecretForm({ state, onSet = (secret, hint) => setSecret(state, secret, hint) }: SecretFormProps) {
  const [refusal, setRefusal] = useState<Failure | null>(null);
  const [sending, setSending] = useState(false);
  async function onSubmit(secret: string, hint?: string) {
    if (sending) return;
    setSending(true);
    const delivery = await onSet(secret, hint);
    setSending(false);
    setRefusal(typeof delivery === "object" ? delivery : null);
  }
  const action = sending && store.offline ? t.sending : t.setSecret;
  const form = { state, action, problem: refusal && explain(refusal), onSubmit };
  // A code that was begun under other rules may not fit these.
  return state.game === "hangman" ? (
    <WordForm {...form} />
  ) : (
    <CodeForm key={JSON.stringify(codeForm(state.rules))} {...form} />
  );
}

/** The secret that the viewer has set, covered. It can be changed until guessing begins. */
export function OwnSecret({ state }: WithState) {
  const { game, secret, phase, list } = state;
  const [shown, setShown] = useState(false);
  const [changing, setChanging] = useState(false);
  if (secret == null) return null;

  async function change(secret: string, hint?: string) {
    const delivery = await setSecret(state, secret, hint);
    if (delivery === "done") setChanging(false);
    return delivery;
  }

  const isChangeable = (phase === "waiting" || phase === "setting") && !list;
  if (changing && isChangeable) {
    return (
      <>
        <SecretForm state={state} onSet={change} />
        <Button kind="quiet" text={t.keepSecret} onClick={() => setChanging(false)} />
      </>
    );
  }
  return (
    <div class="card own-secret">
      <p>{shown ? <SecretText game={game} secret={secret} /> : t.secretReady}</p>
      <PeekButton shown={shown} onChange={setShown} />
      {isChangeable && <IconButton icon="edit" label={t.changeSecret} onClick={() => setChanging(true)} />}
    </div>
  );
}

function WordForm({ state, action, problem, onSubmit }: FormProps) {
  const [word, setWord] = useState(state.secret ?? "");
  const [hint, setHint] = useState(state.hint ?? "");
  const [drawnHint, setDrawnHint] = useState("");
  const [shown, setShown] = useState(false);
  const { language } = state.rules;

  async function draw() {
    const reply = await send({ type: "random_word" });
    if (reply.type === "error") tell(reply);
    if (reply.type !== "word") return;
    setWord(reply.secret);
    setHint(reply.hint ?? "");
    setDrawnHint(reply.hint ?? "");
    setShown(true);
  }

  function type(text: string) {
    setWord(text);
    if (hint === drawnHint) setHint("");
  }

  const placeholder = language && language !== store.preferences.language ? t.inLanguage[language] : "";
  // Not a password field: those turn off dead keys on some systems, and offer to save the word.
  return (
    <form class="card stack tight" onSubmit={instead(() => onSubmit(word, hint.trim() || undefined))}>
      <div class="row">
        <Field
          label={t.secretWord}
          class={classes(!shown && "masked")}
          value={word}
          placeholder={placeholder}
          aria-invalid={Boolean(problem)}
          data-next-step
          onInput={type}
          {...VERBATIM}
        />
        <PeekButton shown={shown} onChange={setShown} />
      </div>
      <Field label={t.optionalHint} value={hint} onInput={setHint} />
      <div class="row even secret-actions">
        <Button icon="dice" text={t.randomWord} onClick={draw} />
        <Button type="submit" kind="primary" icon="lock" text={action} />
      </div>
      <Problem text={problem} />
    </form>
  );
}

function CodeForm({ state, action, problem, onSubmit }: FormProps) {
  const form = codeForm(state.rules, state.alphabet);
  const [code, setCode] = useState("");
  const [shown, setShown] = useState(false);

  function draw() {
    setCode(randomCode(form));
    setShown(true);
  }

  return (
    <section class="card stack">
      <div class="spread">
        <h2>{t.secretCode}</h2>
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
        onSubmit={() => onSubmit(code)}
      />
      <Problem text={problem} />
    </section>
  );
}
