// What shows of a secret: its hint, a peek for whoever set it, and the secret itself once it is out.

import type { Game } from "../../protocol";
import { commitmentTo } from "../../rules/commitment";
import type { WithState } from "../../rules/state";
import { store } from "../../store";
import { t } from "../../text";
import { Button, IconButton } from "../../ui/buttons";
import { DialogButton } from "../../ui/dialogs";
import { Code } from "./answers";
import { Unlisted } from "./unknown-word";

interface SecretProps {
  game?: Game | null;
  secret?: string | null;
}

export function Hint({ hint }: { hint?: string | null }) {
  if (!hint) return null;
  return (
    <p class="hint">
      <b>{t.hint}</b> <span dir="auto">{hint}</span>
    </p>
  );
}

export function PeekButton({
  shown,
  labelled,
  onChange,
}: {
  shown: boolean;
  labelled?: boolean;
  onChange: (shown: boolean) => void;
}) {
  const label = shown ? t.hideSecret : t.showSecret;
  const button = { icon: shown ? "hide" : "eye", onClick: () => onChange(!shown) } as const;
  return labelled ? <Button kind="quiet" text={label} {...button} /> : <IconButton label={label} {...button} />;
}

export function SecretText({ game, secret }: SecretProps & { secret: string }) {
  return game === "toros_vacas" ? <Code code={secret} /> : <b translate={false}>{secret}</b>;
}

export function SecretWas({ game, secret }: SecretProps) {
  if (secret == null) return null;
  return (
    <p class="secret">
      <small>{t.secretWas}</small> <SecretText game={game} secret={secret} />
    </p>
  );
}

/**
 * The secret of a board that has ended, held to the first commitment that the page saw in its round.
 * One that the dictionary lacks gets no shield, which would seem to vouch for it.
 */
export function Revealed({ state: { game, round, secret, salt, commitment, unlisted } }: WithState) {
  if (secret == null) return null;
  const promised = store.sealed?.round === round ? store.sealed.commitment : commitment;
  const isKept = salt && commitmentTo(salt, secret) === promised;
  const proof = () => (
    <>
      <p>{t.commitmentHow}</p>
      <code>{`SHA-256(${salt}:${secret}) ${isKept ? "=" : "≠"} ${promised}`}</code>
    </>
  );
  return (
    <>
      <div class="secret">
        <small>{t.secretWas}</small>{" "}
        <span>
          <SecretText game={game} secret={secret} />
          {isKept && !unlisted && (
            <DialogButton
              kind="round quiet seal"
              icon="shield"
              aria-label={t.commitmentKept}
              title={t.commitmentKept}
              heading={t.commitmentKept}
              content={proof}
            />
          )}
        </span>
      </div>
      {unlisted && <Unlisted />}
      {salt && !isKept && (
        <div role="alert">
          <DialogButton kind="quiet broken" text={t.commitmentBroken} heading={t.commitmentBroken} content={proof} />
        </div>
      )}
    </>
  );
}
