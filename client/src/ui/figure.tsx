// Hangman's two figures. With any limit from 1 to 26, every miss changes the picture.

import type { ComponentChildren } from "preact";
import type { Figure as FigureName } from "../protocol";
import { classes } from "./attributes";

type Mood = keyof typeof FACES;

interface Progress {
  misses: number;
  limit: number;
  mood: Mood;
}

/** With this limit, each miss costs a part of the body that has a name. */
export const NAMED_LIMIT = 6;
const NAMED_ORDER = ["rightLeg", "leftLeg", "rightArm", "leftArm", "trunk", "head"];
const USUAL_ORDER = [...NAMED_ORDER].reverse();
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

const FACES = {
  calm: "M-6 15v2M6 15v2M-4 23q4 3 8 0",
  worried: "M-6 16v2M6 16v2M-9 13l4-2M9 13l-4-2M-4 25q2-3 4-1t4-1",
  lost: "M-8 14l4 4m0-4l-4 4M8 14l-4 4m0-4l4 4M-3 25q3-3 6 0",
  sad: "M-9 16q3 3 6 0M9 16q-3 3-6 0M-4 26q4-5 8 0",
  saved: "M-9 17q3-5 6 0M9 17q-3-5-6 0M-5 22q5 8 10 0z",
};

const shape = (paint: string, d: string) => <path class={paint} d={d} />;
const crow = (x: number, y: number) => (
  <g transform={`translate(${x} ${y})`}>
    {shape("dark", "M-10-4l6-3q1-7 6-6t3 6Q4 0-2 0z")}
    {shape("gold", "M5-11l5 2-5 2z")}
  </g>
);

const FRAME = [
  () => shape("wood", "M84 158h64v10H84z"),
  () => shape("wood", "M108 20h11v138h-11z"),
  () => shape("wood", "M100 18h108v10H100z"),
  () => shape("wood", "M119 52l24-24h11l-35 35z"),
  () => shape("straw", "M188 16h4v34h-4z"),
];

/** What a limit above 11 adds to the frame and the body. */
const SCENERY = [
  ...[236, 250, 264, 278, 292].map((x) => () => shape("cream", `M${x} 162v-24l4-5 4 5v24z`)),
  ...[62, 82].map((x) => () => shape("wood", `M${x} 166l22-104h4l-22 104z`)),
  ...[0, 1, 2, 3, 4].map((rung) => () => shape("wood", `M${69.5 + rung * 3.8} ${146 - rung * 18}h17v4h-17z`)),
  ...[124, 146, 168].map((x) => () => crow(x, 17)),
];

/** A rag doll, with the top of its head at the origin. */
function Doll({ mood, drawn = NAMED_ORDER }: { mood: Mood; drawn?: string[] }) {
  const arm = () => (
    <g transform={`translate(-9 37) rotate(${mood === "saved" ? 125 : mood === "lost" ? 14 : 38})`}>
      <circle class="skin" cy="26" r="4.5" />
      <path class="red" d="M-4.5 0a4 4 0 019 0v23h-9z" />
    </g>
  );
  const leg = () => (
    <g transform="translate(-6 60) rotate(8)">
      <path class="blue" d="M-5 0H5v25H-5z" />
      <path class="dark" d="M5 25v6h-15q0-6 6-6z" />
    </g>
  );
  // From back to front. The doll faces the viewer, so its right is the viewer's left.
  return (
    <>
      <Part drawn={drawn.includes("rightLeg")}>{leg()}</Part>
      <Part drawn={drawn.includes("leftLeg")}>
        <g transform="scale(-1 1)">{leg()}</g>
      </Part>
      <Part drawn={drawn.includes("rightArm")}>{arm()}</Part>
      <Part drawn={drawn.includes("leftArm")}>
        <g transform="scale(-1 1)">{arm()}</g>
      </Part>
      <Part drawn={drawn.includes("trunk")}>
        <path class="red" d="M-12 40q0-8 12-8t12 8v23h-24z" />
        <g class="detail">
          <path class="blue" d="M-7 45H7v7h5v11h-24V52h5z" />
          <path d="M-6 45V34M6 45V34" />
        </g>
      </Part>
      <Part drawn={drawn.includes("head")}>
        <circle class="skin" cy="17" r="16" />
        <g class="detail">
          <path class="blush" d="M-11 22h.1M11 22h.1" />
          <path d={FACES[mood]} />
          <path class="straw" d="M-12 4q1-13 12-13T12 4z" />
          <path class="straw" d="M-23 7q23-11 46 0-23 4-46 0" />
        </g>
      </Part>
    </>
  );
}

/** A part that is still to come is a faint outline. */
function Part({ drawn, children }: { drawn: boolean; children: ComponentChildren }) {
  return <g class={classes("part", drawn ? "drawn" : "outline")}>{children}</g>;
}

function Gallows({ misses, limit, mood }: Progress) {
  const scenery = SCENERY.slice(0, Math.max(0, limit - NAMED_LIMIT - FRAME.length));
  const set = [...FRAME.slice(0, -1), ...scenery, ...FRAME.slice(-1)];
  // A short game starts with some of the set standing, and a very short one draws several parts a miss.
  const steps = Math.max(limit, NAMED_LIMIT);
  const drawn = set.length + NAMED_LIMIT - steps + Math.floor((misses * steps) / limit);
  const body = (limit === NAMED_LIMIT ? NAMED_ORDER : USUAL_ORDER).slice(0, Math.max(0, drawn - set.length));
  const saved = mood === "saved";
  return (
    <>
      {set.map((part, index) => (
        <Part drawn={index < drawn}>{part()}</Part>
      ))}
      <g transform={saved ? "translate(200 78)" : "translate(190 52)"}>
        <g class={saved ? "cheer" : "sway"}>
          <Doll mood={mood} drawn={saved ? undefined : body} />
        </g>
      </g>
    </>
  );
}

function Tree({ misses, limit, mood }: Progress) {
  const size = limit > 16 ? 0.72 : limit > 9 ? 0.88 : 1.1;
  const apples = Array.from({ length: limit }, (_, index) => {
    // A sunflower's spiral spreads any number of apples evenly.
    const reach = Math.sqrt((limit - index - 0.6) / limit);
    const x = 135 + 54 * reach * Math.cos(index * GOLDEN_ANGLE);
    const y = 64 + 36 * reach * Math.sin(index * GOLDEN_ANGLE);
    const fallen = index < misses;
    const place = fallen ? `${x}px, ${160 + (index % 3) * 5}px` : `${x}px, ${y}px`;
    const transform = `translate(${place}) rotate(${fallen ? 70 - (index % 4) * 45 : 0}deg) scale(${size})`;
    return (
      <g class={classes("apple", fallen && "fallen")} style={{ transform }}>
        <path class="red" d="M0-5c8-5 11 6 4 12q-2 1-4 0-2 1-4 0c-7-6-4-17 4-12" />
        <path d="M0-5q0-4 3-5" />
      </g>
    );
  });
  return (
    <>
      <path class="wood" d="M118 164q10-14 8-62h18q-2 48 8 62z" />
      <path
        class="leaf"
        d="M84 102a26 26 0 01-10-48 28 28 0 0136-32 34 34 0 0150 0 28 28 0 0136 32 26 26 0 01-10 48 34 30 0 01-51 8 34 30 0 01-51-8"
      />
      {apples}
      <g transform="translate(244 90) scale(.86)">
        <g class={classes(mood === "saved" && "cheer")}>
          <Doll mood={mood === "lost" ? "sad" : mood} />
        </g>
      </g>
    </>
  );
}

/** With no `label` it is decoration. */
export function Figure({ figure, label, ...progress }: Progress & { figure: FigureName; label?: string }) {
  return (
    <svg class={`figure ${progress.mood}`} viewBox="0 0 320 180" role="img" aria-label={label} aria-hidden={!label}>
      <g class="landscape">
        <circle class="sun" cx="40" cy="38" r="17" />
        <path class="stars" d="M-40 30h.1M10 84h.1M78 16h.1M232 22h.1M262 72h.1M304 92h.1M350 40h.1" />
        <path
          class="cloud"
          d="M236 66a9 9 0 012-18 14 14 0 0126-4 11 11 0 016 22zM-20 86a8 8 0 012-16 12 12 0 0122-2 9 9 0 014 18z"
        />
        <path class="far" d="M-320 150q120-60 260-10Q-30 96 60 126t140 4q70-36 160-4t280 4v60h-960z" />
        <path class="near" d="M-320 160q240 10 400-6 80-6 160 0 160 16 400 4v32h-960z" />
      </g>
      {figure === "tree" ? <Tree {...progress} /> : <Gallows {...progress} />}
    </svg>
  );
}
