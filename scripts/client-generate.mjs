#!/usr/bin/env node
// Writes the protocol's types for the client.
// Usage: adivina schema | scripts/client-generate.mjs

import { writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const TYPES = new URL("../client/src/protocol.d.ts", import.meta.url);
const SCALARS = { string: "string", integer: "number", number: "number", boolean: "boolean", null: "null" };

export function declarations(schema) {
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
  writeFileSync(TYPES, declarations(JSON.parse(await text(process.stdin))));
}
