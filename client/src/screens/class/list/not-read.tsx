// Why nothing was read, and the readings to choose from if it could mean several things.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Query, Unread } from "../../../net/lists";
import { t } from "../../../text";
import { Button } from "../../../ui/buttons";
import { Problem } from "../../../ui/feedback";
import { Icon } from "../../../ui/icon";
import { Labelled } from "../../../ui/labelled";
import { whyUnread } from "../text";

export function NotRead({ unread, onChoose }: { unread: Unread; onChoose: (query: Query) => void }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [unread]);
  return (
    <div ref={box} class="stack tight">
      <Problem text={whyUnread(unread)} />
      {unread.choices?.map(({ query, entries }) => (
        <Button kind="line" onClick={() => onChoose(Object.fromEntries(new URLSearchParams(query)))}>
          <span>
            {entries.map(({ secret, hint }) => (
              <Labelled title={secret} detail={hint && `${t.hint}: ${hint}`} />
            ))}
          </span>
          <Icon name="next" />
        </Button>
      ))}
    </div>
  );
}
