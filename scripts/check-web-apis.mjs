#!/usr/bin/env node
// Fails if the client uses a web API that one of the oldest supported browsers lacks. TypeScript
// says what each name is, such as `HTMLFormElement.requestSubmit`, and MDN's data says since when.
// Usage: scripts/check-web-apis.mjs [FILE...]

import { createRequire } from "node:module";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const OLDEST = { safari_ios: 15.4, chrome: 100, firefox: 115 };

const { api } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const root = fileURLToPath(new URL("../", import.meta.url));
const { config } = ts.readConfigFile(`${root}tsconfig.json`, ts.sys.readFile);
const project = ts.parseJsonConfigFileContent(config, ts.sys, root);
const files = process.argv.length > 2 ? process.argv.slice(2) : project.fileNames;
const program = ts.createProgram(files, project.options);
const checker = program.getTypeChecker();

/** MDN's entry for a name, if the name is the browser's. */
function entryFor(name) {
  const declarations = checker.getSymbolAtLocation(name)?.declarations ?? [];
  if (!declarations.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()))) return null;
  if (name.parent.name !== name) return api[name.text] ?? api.Window[name.text];
  const owner = name.parent.expression;
  if (!owner) return null;
  const type = checker.getTypeAtLocation(owner).getNonNullableType();
  const members = lineage(type).map((each) => api[each]?.[name.text]);
  return api[owner.getText()]?.[`${name.text}_static`] ?? members.find(Boolean) ?? api[name.text];
}

/** The names of a type and of all that it inherits from. */
function lineage(type) {
  const parents = type.types ?? type.getBaseTypes() ?? [];
  return [type.symbol?.name, ...parents.flatMap(lineage)];
}

function browsersWithout({ __compat: { support } }) {
  const hasIt = (oldest) => (record) =>
    !(record.flags || record.prefix || record.alternative_name) &&
    parseFloat(String(record.version_added).replace("≤", "")) <= oldest &&
    !(parseFloat(record.version_removed) <= oldest);
  return Object.entries(OLDEST)
    .filter(([browser, oldest]) => ![support[browser]].flat().some(hasIt(oldest)))
    .map((browser) => browser.join(" "));
}

function check(node, file) {
  const entry = ts.isIdentifier(node) && entryFor(node);
  // A file that asks `"share" in navigator` has a way to do without it.
  const lacking = entry?.__compat && !file.text.includes(`"${node.text}" in `) ? browsersWithout(entry) : [];
  if (lacking.length > 0) {
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    console.error(`${relative(root, file.fileName)}:${line + 1}: ${node.text} is not in ${lacking.join(", ")}`);
    process.exitCode = 1;
  }
  ts.forEachChild(node, (child) => check(child, file));
}

for (const file of files.map((name) => program.getSourceFile(name))) check(file, file);
