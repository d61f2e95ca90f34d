// What surrounds every screen: the header, and notices.

import { app, prefer } from "../app.js";
import { Icon } from "../art/icons.js";
import { linkTo } from "../net/route.js";
import { visit } from "../net/session.js";
import { setLanguage, t } from "../text/language.js";
import { Button, IconButton } from "./controls.js";
import { html } from "./html.js";

export const systemDark = matchMedia("(prefers-color-scheme: dark)");

export function isDark() {
  return app.preferences.theme ? app.preferences.theme === "dark" : systemDark.matches;
}

/** @param {Event} event */
function goHome(event) {
  event.preventDefault();
  visit(null);
}

export function Header() {
  const other = app.preferences.language === "es" ? "en" : "es";
  const dark = isDark();
  return html`<header class="top">
    ${app.route &&
    html`<a class="brand" href=${linkTo(null)} onClick=${goHome}><img src="icon.svg" alt="" />Adivina</a>`}
    <${Button} kind="quiet" icon="globe" lang=${other} onClick=${() => setLanguage(other).then(() => prefer({ language: other }))}>
      ${other === "es" ? "Español" : "English"}
    <//>
    <${IconButton}
      icon=${dark ? "sun" : "moon"}
      label=${dark ? t.lightTheme : t.darkTheme}
      onClick=${() => prefer({ theme: dark ? "light" : "dark" })}
    />
  </header>`;
}

export function Notices() {
  return html`<div class="notices" role="alert">
    ${app.offline && html`<p class="notice offline"><${Icon} name="offline" />${t.reconnecting}</p>`}
    ${app.notice && html`<p class="notice" key=${app.notice}>${app.notice.text}</p>`}
  </div>`;
}
