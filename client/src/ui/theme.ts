// The page's language and theme, as the root element declares them.

import { store, subscribe, update } from "../store";

const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");

export function isDark() {
  const { theme } = store.preferences;
  return theme ? theme === "dark" : deviceIsDark.matches;
}

export function followPreferences() {
  const apply = () => {
    document.documentElement.lang = store.preferences.language;
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  };
  subscribe(apply);
  deviceIsDark.addEventListener("change", () => update({}));
  apply();
}
