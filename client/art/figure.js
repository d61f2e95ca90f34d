// Hangman's two figures. With any limit from 1 to 26, every miss changes the picture.

import { classes, h, html } from "../ui/html.js";

/** @import { VNode } from "../vendor/preact.js" */
/** @typedef {"calm" | "worried" | "lost" | "sad" | "saved"} Mood */
/** @typedef {{ misses: number, limit: number, mood: Mood }} Progress */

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

/** @type {(kind: string, d: string) => VNode} */
const shape = (kind, d) => html`<path class=${kind} d=${d} />`;
/** @type {(x: number, y: number) => VNode} */
const crow = (x, y) =>
  html`<g transform="translate(${x} ${y})">
    ${shape("dark", "M-10-4l6-3q1-7 6-6t3 6Q4 0-2 0z")}${shape("gold", "M5-11l5 2-5 2z")}
  </g>`;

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

/**
 * A rag doll, with the top of its head at the origin.
 * @param {{ mood: Mood, drawn?: string[] }} props
 */
function Doll({ mood, drawn = NAMED_ORDER }) {
  const arm = html`<g transform="translate(-9 37) rotate(${mood === "saved" ? 125 : mood === "lost" ? 14 : 38})">
    <circle class="skin" cy="26" r="4.5" />${shape("red", "M-4.5 0a4 4 0 019 0v23h-9z")}
  </g>`;
  const leg = html`<g transform="translate(-6 60) rotate(8)">
    ${shape("blue", "M-5 0H5v25H-5z")}${shape("dark", "M5 25v6h-15q0-6 6-6z")}
  </g>`;
  const mirrored = (/** @type {unknown} */ limb) => html`<g transform="scale(-1 1)">${limb}</g>`;
  // From back to front. The doll faces the viewer, so its right is the viewer's left.
  const parts = {
    rightLeg: leg,
    leftLeg: mirrored(leg),
    rightArm: arm,
    leftArm: mirrored(arm),
    trunk: html`${shape("red", "M-12 40q0-8 12-8t12 8v23h-24z")}
      <g class="detail">${shape("blue", "M-7 45H7v7h5v11h-24V52h5z")}${shape("", "M-6 45V34M6 45V34")}</g>`,
    head: html`<circle class="skin" cy="17" r="16" />
      <g class="detail">
        <path class="blush" d="M-11 22h.1M11 22h.1" />${shape("", FACES[mood])}
        ${shape("straw", "M-12 4q1-13 12-13T12 4z")}${shape("straw", "M-23 7q23-11 46 0-23 4-46 0")}
      </g>`,
  };
  return Object.entries(parts).map(([name, part]) => h(Part, { drawn: drawn.includes(name) }, part));
}

/**
 * A part that is still to come is a faint outline.
 * @param {{ drawn: boolean, children: unknown }} props
 */
function Part({ drawn, children }) {
  return html`<g class=${classes("part", drawn ? "drawn" : "outline")}>${children}</g>`;
}

/** @param {Progress} props */
function Gallows({ misses, limit, mood }) {
  const scenery = SCENERY.slice(0, Math.max(0, limit - NAMED_LIMIT - FRAME.length));
  const set = [...FRAME.slice(0, -1), ...scenery, ...FRAME.slice(-1)];
  // A short game starts with some of the set standing, and a very short one draws several parts a miss.
  const steps = Math.max(limit, NAMED_LIMIT);
  const drawn = set.length + NAMED_LIMIT - steps + Math.floor((misses * steps) / limit);
  const body = (limit === NAMED_LIMIT ? NAMED_ORDER : USUAL_ORDER).slice(0, Math.max(0, drawn - set.length));
  return html`
    ${set.map((part, index) => h(Part, { drawn: index < drawn }, part()))}
    ${mood === "saved"
      ? html`<g transform="translate(200 78)"><g class="cheer">${h(Doll, { mood })}</g></g>`
      : html`<g transform="translate(190 52)"><g class="sway">${h(Doll, { mood, drawn: body })}</g></g>`}
  `;
}

/** @param {Progress} props */
function Tree({ misses, limit, mood }) {
  const size = limit > 16 ? 0.72 : limit > 9 ? 0.88 : 1.1;
  const apples = Array.from({ length: limit }, (_, index) => {
    // A sunflower's spiral spreads any number of apples evenly.
    const reach = Math.sqrt((limit - index - 0.6) / limit);
    const x = 135 + 54 * reach * Math.cos(index * GOLDEN_ANGLE);
    const y = 64 + 36 * reach * Math.sin(index * GOLDEN_ANGLE);
    const fallen = index < misses;
    const place = fallen ? `${x}px, ${160 + (index % 3) * 5}px` : `${x}px, ${y}px`;
    const transform = `translate(${place}) rotate(${fallen ? 70 - (index % 4) * 45 : 0}deg) scale(${size})`;
    return html`<g class=${classes("apple", fallen && "fallen")} style=${{ transform }}>
      ${shape("red", "M0-5c8-5 11 6 4 12q-2 1-4 0-2 1-4 0c-7-6-4-17 4-12")}${shape("", "M0-5q0-4 3-5")}
    </g>`;
  });
  return html`
    ${shape("wood", "M118 164q10-14 8-62h18q-2 48 8 62z")}
    ${shape("leaf", "M84 102a26 26 0 01-10-48 28 28 0 0136-32 34 34 0 0150 0 28 28 0 0136 32 26 26 0 01-10 48 34 30 0 01-51 8 34 30 0 01-51-8")}
    ${apples}
    <g transform="translate(244 90) scale(.86)">
      <g class=${classes(mood === "saved" && "cheer")}>${h(Doll, { mood: mood === "lost" ? "sad" : mood })}</g>
    </g>
  `;
}

/** @param {Progress & { figure: "gallows" | "tree", label?: string }} props */
export function Figure({ figure, label, ...progress }) {
  const described = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return html`<svg class="figure ${progress.mood}" viewBox="0 0 320 180" ...${described}>
    <g class="landscape">
      <circle class="sun" cx="40" cy="38" r="17" />
      <path class="stars" d="M-40 30h.1M10 84h.1M78 16h.1M232 22h.1M262 72h.1M304 92h.1M350 40h.1" />
      <path class="cloud" d="M236 66a9 9 0 012-18 14 14 0 0126-4 11 11 0 016 22zM-20 86a8 8 0 012-16 12 12 0 0122-2 9 9 0 014 18z" />
      <path class="far" d="M-320 150q120-60 260-10Q-30 96 60 126t140 4q70-36 160-4t280 4v60h-960z" />
      <path class="near" d="M-320 160q240 10 400-6 80-6 160 0 160 16 400 4v32h-960z" />
    </g>
    ${h(figure === "tree" ? Tree : Gallows, progress)}
  </svg>`;
}
