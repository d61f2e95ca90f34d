// What surrounds every screen: the header with its settings, and notices.

import { app, notify, prefer } from "../app.js";
import { Icon } from "../art/icons.js";
import { Choices } from "../home/choices.js";
import { reloadWhenOnline } from "../lazy.js";
import { linkTo } from "../net/route.js";
import { visit } from "../net/session.js";
import { chime } from "../tab.js";
import { explain, setLanguage, t } from "../text/language.js";
import { useState } from "../vendor/hooks.js";
import { Button, Dialog, IconButton, Switch } from "./controls.js";
import { h, html } from "./html.js";

/** @import { Language } from "../protocol.js" */

export const systemDark = matchMedia("(prefers-color-scheme: dark)");

export function isDark() {
  return app.preferences.theme ? app.preferences.theme === "dark" : systemDark.matches;
}

/** @param {Event} event */
function goHome(event) {
  event.preventDefault();
  visit(null);
}

/** @param {Language} language */
async function speak(language) {
  try {
    await setLanguage(language);
  } catch {
    if (app.offline) return notify(explain("offline"));
    reloadWhenOnline();
  }
  prefer({ language });
}

export function Header() {
  const [setting, setSetting] = useState(false);
  const other = app.preferences.language === "es" ? "en" : "es";
  const otherName = html`<span>${other === "es" ? "Español" : "English"}</span>`;
  return html`<header class="top">
    ${app.route &&
    html`<a class="brand" href=${linkTo(null)} onClick=${goHome}><img src="icon.svg" alt="" /><span>Adivina</span></a>`}
    ${h(Button, { kind: "quiet", icon: "globe", lang: other, onClick: () => speak(other) }, otherName)}
    ${h(IconButton, { icon: isDark() ? "moon" : "sun", label: t.settings, onClick: () => setSetting(true) })}
    ${setting && h(Settings, { onClose: () => setSetting(false) })}
  </header>`;
}

/** @param {{ onClose: () => void }} props */
function Settings({ onClose }) {
  /** @param {boolean} sound */
  function setSound(sound) {
    prefer({ sound });
    if (sound) chime();
  }
  /** @type {[typeof app.preferences.theme, string][]} */
  const themes = [
    [null, t.themes.device],
    ["light", t.themes.light],
    ["dark", t.themes.dark],
  ];
  return h(
    Dialog,
    { title: t.settings, onClose },
    Choices({
      legend: t.theme,
      kind: "segments",
      value: app.preferences.theme,
      choices: themes,
      onChange: (theme) => prefer({ theme }),
    }),
    h(Switch, { label: t.sound, checked: app.preferences.sound, onChange: setSound }),
  );
}

export function Notices() {
  return html`<div class="notices" role="alert">
    ${app.offline && html`<p class="notice offline">${h(Icon, { name: "offline" })} ${t.reconnecting}</p>`}
    ${app.notice && html`<p class="notice" key=${app.notice}>${app.notice.text}</p>`}
  </div>`;
}
