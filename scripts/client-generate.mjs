#!/usr/bin/env node
// Writes the client's files that nobody edits: the protocol's types and the vendored libraries.
// Usage: adivina schema | scripts/client-generate.mjs

import { readFileSync, writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const root = new URL("../", import.meta.url);
const SCALARS = { string: "string", integer: "number", boolean: "boolean", null: "null" };

/** The content of each generated file, by its path from the root of the repository. */
export function generate(schema) {
  return {
    "client/protocol.d.ts": declarations(schema),
    "client/vendor/preact.js": library("preact/dist/preact.mjs"),
    "client/vendor/hooks.js": library("preact/hooks/dist/hooks.mjs"),
    "client/vendor/htm.js": library("htm/dist/htm.mjs"),
    "client/vendor/sha256.js": library("fast-sha256/sha256.min.js", exporting("hash")),
    "client/vendor/uqr.js": library("uqr/dist/index.mjs"),
    "client/vendor/fast-sha256-license.txt": installed("fast-sha256/LICENSE"),
    "client/vendor/uqr-license.txt": installed("uqr/LICENSE"),
    "client/vendor/preact-license.txt": installed("preact/LICENSE"),
    "client/vendor/htm-license.txt": installed("htm/LICENSE"),
  };
}

function installed(path) {
  return readFileSync(new URL(`node_modules/${path}`, root), "utf8");
}

/** A module that loads with no import map, which the Content-Security-Policy would refuse. */
function library(path, wrap = (code) => code) {
  const { name, version, license } = JSON.parse(installed(`${path.split("/")[0]}/package.json`));
  const code = installed(path)
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/^\/\/# sourceMappingURL=.*/m, "");
  return `// ${name} ${version}, ${license}: see ${name}-license.txt\n${wrap(code.trim())}\n`;
}

/** Makes a module of a CommonJS file. */
function exporting(name) {
  return (code) => `const module = { exports: {} };\n${code}\nexport const { ${name} } = module.exports;`;
}

function declarations(schema) {
  const types = Object.entries(schema.$defs).map(
    ([name, node]) => `${comment(node, "")}export type ${name} = ${typeOf(node, "")};\n`,
  );
  return ["// Generated from `adivina schema` by scripts/client-generate.mjs.\n", ...types].join("\n");
}

function comment({ description }, indent) {
  return description ? `${indent}/** ${description.replace(/\s+/g, " ")} */\n` : "";
}

/** Every keyword of a schema constrains the same value, so their types intersect. */
function typeOf(node, indent) {
  if ("const" in node) return JSON.stringify(node.const);
  // An open list has today's words as its examples, and the page is never older than its server.
  const words = node.enum ?? node.examples;
  if (words) return words.map((word) => JSON.stringify(word)).join(" | ");
  if (node.allOf) return node.allOf.map((part) => typeOf(part, indent)).join(" & ");
  const choices = (node.oneOf ?? node.anyOf)?.map((choice) => typeOf(choice, indent));
  const parts = [
    node.$ref?.split("/").pop(),
    node.type &&
      [node.type]
        .flat()
        .map((type) => shape(type, node, indent))
        .join(" | "),
    choices && (node.type ? `(${choices.join(" | ")})` : choices.join(" | ")),
  ].filter(Boolean);
  if (parts.length === 0) throw new Error(`no TypeScript type for ${JSON.stringify(node)}`);
  return parts.join(" & ");
}

function shape(type, node, indent) {
  if (type in SCALARS) return SCALARS[type];
  if (type === "array") return `Array<${typeOf(node.items, indent)}>`;
  if (type !== "object") throw new Error(`no TypeScript type for "${type}"`);
  const inner = `${indent}  `;
  const fields = Object.entries(node.properties ?? {}).map(([name, field]) => {
    const optional = node.required?.includes(name) ? "" : "?";
    return `${comment(field, inner)}${inner}${name}${optional}: ${typeOf(field, inner)};\n`;
  });
  return `{\n${fields.join("")}${indent}}`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const files = generate(JSON.parse(await text(process.stdin)));
  for (const [path, content] of Object.entries(files)) writeFileSync(new URL(path, root), content);
}
