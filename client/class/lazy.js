// A teacher's screens, each fetched when it is first drawn. The rest of the page imports only this.

import { lazy } from "../lazy.js";

const CODES = "styles/games.css";
const LISTS = "class/list/list.css";
const HOSTING = [LISTS, "class/desk/desk.css", "class/report/report.css"];
const SCREEN = "class/projector/projector.css";

export const Planner = lazy(async () => (await import("./planner.js")).Planner, CODES, LISTS);
export const Desk = lazy(async () => (await import("./desk/desk.js")).Desk, ...HOSTING);
export const HostTools = lazy(async () => (await import("./desk/tools.js")).HostTools, ...HOSTING);
export const Projector = lazy(async () => (await import("./projector/projector.js")).Projector, CODES, SCREEN);
