// The header of every screen: the language and, past the first screen, the way home and the theme and sound.

import { linkTo } from "../net/route";
import { visit } from "../net/session";
import { prefer, store } from "../store";
import { t } from "../text";
import { instead } from "../ui/attributes";
import { Button } from "../ui/buttons";
import { DialogButton } from "../ui/dialogs";
import { Emblem } from "../ui/drawings";
import { Choices, Switch } from "../ui/fields";
import { chime } from "../ui/tab";
import { isDark } from "../ui/theme";

const OWN_NAMES = { es: "Español", en: "English" };

export function Header() {
  const other = store.preferences.language === "es" ? "en" : "es";
  return (
    <header class="top">
      {store.route && (
        <a class="brand" href={linkTo(null)} onClick={instead(() => visit(null))}>
          <Emblem />
          <span>Adivina</span>
        </a>
      )}
      <Button
        kind="quiet"
        icon="globe"
        lang={other}
        text={OWN_NAMES[other]}
        onClick={() => prefer({ language: other })}
      />
      {store.route && (
        <DialogButton
          kind="round"
          icon={isDark() ? "moon" : "sun"}
          aria-label={t.settings}
          title={t.settings}
          heading={t.settings}
          content={() => <Settings />}
        />
      )}
    </header>
  );
}

function Settings() {
  const { theme, sound } = store.preferences;
  function setSound(sound: boolean) {
    prefer({ sound });
    if (sound) chime();
  }
  const themes: [typeof theme, string][] = [
    [null, t.themes.device],
    ["light", t.themes.light],
    ["dark", t.themes.dark],
  ];
  return (
    <>
      <Choices kind="segments" label={t.theme} value={theme} choices={themes} onChange={(theme) => prefer({ theme })} />
      <Switch label={t.sound} value={sound} onChange={setSound} />
    </>
  );
}
