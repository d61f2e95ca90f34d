// Remembers a tab's seat across a reload, and across nothing else: after Back or a link, someone else may be playing.

import { store } from "../store";

const KEY = "adivina.playing";

/** The token that this tab was playing with, if the page has just been reloaded. */
export function tokenBeforeReload() {
  addEventListener("pagehide", () => inSession((storage) => storage.setItem(KEY, store.token ?? "")));
  const token = inSession((storage) => storage.getItem(KEY));
  inSession((storage) => storage.removeItem(KEY));
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (arrival?.type === "reload" && token) || undefined;
}

/** Where storage is blocked, a reload asks who is playing. */
function inSession<Result>(use: (storage: Storage) => Result) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
