// What a host calls her room's list.

import { seatInUse } from "../../../net/session";
import type { State } from "../../../protocol";

export function listName({ title }: Pick<State, "title">) {
  return title ?? seatInUse()?.listName;
}
