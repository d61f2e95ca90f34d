// The top of the table between words, and the podium at the end.

import { type Line, type Step, leaders } from "../../../rules/leaders";
import { dotted, t } from "../../../text";
import { classes } from "../../../ui/attributes";
import { Icon } from "../../../ui/icon";
import { c } from "../text";

/** What fits on 1280 by 720 in type that the back row reads. */
const IN_TOP = { steps: 5, names: 6 };
const ON_PODIUM = { steps: 3, names: 5 };
const ALONE_ON_PODIUM = { steps: 1, names: 18 };
/** More names than this go in columns. */
const IN_A_LINE = 3;
/** The characters that a line of a podium's step holds, in its smallest type. */
const NAME_LINE = 22;

export function Top({ table }: { table: Line[] }) {
  return (
    <ol class="top-table" aria-label={c.table}>
      {leaders(table, IN_TOP).map((step) => (
        <li class={`medal-${step.place}`}>
          <b class="medal">{step.place}</b>
          <span class={classes("names", step.names.length > IN_A_LINE && "many")}>{namesOn(step)}</span>
          <span>{figuresOf(step)}</span>
        </li>
      ))}
    </ol>
  );
}

export function Podium({ table }: { table: Line[] }) {
  const isWide = table.filter(({ place }) => place === 1).length > ON_PODIUM.names;
  const steps = leaders(table, isWide ? ALONE_ON_PODIUM : ON_PODIUM);
  if (steps.length === 0) return <p class="count">{c.wellPlayed}</p>;
  return (
    <ol class={classes("podium", isWide && "shared")} aria-label={c.table}>
      {steps.map((step, index) => (
        <li class={`medal-${index + 1}`}>
          <span class="names" style={{ "--lines": linesFor(step) }}>
            {namesOn(step)}
          </span>
          <span class="block">
            <b>
              {index === 0 && <Icon name="trophy" />}
              {step.place}
            </b>
            <span>{figuresOf(step)}</span>
          </span>
        </li>
      ))}
    </ol>
  );
}

/** A long name takes two lines, and the type shrinks as the lines add up. */
function linesFor({ names }: Step) {
  return names.reduce((lines, name) => lines + Math.ceil(name.length / NAME_LINE), 0) || 1;
}

function namesOn({ names, count }: Step) {
  const nameless = count > 1 ? c.tied(count) : c.wellPlayed;
  return (names.length > 0 ? names : [nameless]).map((name) => <b>{name}</b>);
}

function figuresOf({ solved, misses }: Step) {
  return dotted(c.solvedCount(solved), t.misses(misses));
}
