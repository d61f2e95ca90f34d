#!/usr/bin/env node
// Bundles client/src and client/public into client/dist. With --watch, it does so again at each change.

import { mkdirSync, readFileSync, readdirSync, rmSync, watch, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("../", import.meta.url));
const [SOURCE, PUBLIC] = ["src", "public"].map((folder) => join(ROOT, "client", folder));
export const DIST = join(ROOT, "client/dist");

/** The server has browsers keep whatever is in `assets/` for good. */
const OPTIONS = {
  absWorkingDir: ROOT,
  outdir: DIST,
  entryNames: "assets/[name]-[hash]",
  chunkNames: "assets/[name]-[hash]",
  bundle: true,
  minify: true,
  charset: "utf8",
  metafile: true,
  write: false,
};
const PAGE = {
  entryPoints: ["client/src/main.tsx"],
  format: "esm",
  splitting: true,
  target: ["ios15.4", "chrome100", "firefox115"],
};
const CLASS_STYLES = { entryPoints: ["client/src/styles/class.css"], target: PAGE.target };
const AGE_CHECK = { entryPoints: ["client/src/supported.js"], target: "es5" };

/** The content of each file of the bundle, by its path in `client/dist`. */
export async function bundle() {
  const parts = await Promise.all([PAGE, CLASS_STYLES, AGE_CHECK].map((options) => build({ ...OPTIONS, ...options })));
  const [page] = parts;
  const built = parts.flatMap(({ outputFiles }) => outputFiles);
  return new Map([
    ...filesIn(PUBLIC),
    ...built.map(({ path, contents }) => [nameIn(DIST, path), Buffer.from(contents)]),
    ["index.html", Buffer.from(indexPage(Object.assign({}, ...parts.map(({ metafile }) => metafile.outputs))))],
    ["licenses.txt", Buffer.from(licences(Object.keys(page.metafile.inputs)))],
  ]);
}

export function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  return new Map(paths.map((path) => [nameIn(folder, path), readFileSync(path)]));
}

function nameIn(folder, path) {
  return relative(folder, path).replaceAll(sep, "/");
}

/** Names the hashed files. What the script imports is named too, so that it comes with it and not after it. */
function indexPage(outputs) {
  const address = (path) => nameIn(DIST, join(ROOT, path));
  const outputOf = (options) =>
    Object.keys(outputs).find((path) => outputs[path].entryPoint === options.entryPoints[0]);
  const { cssBundle, imports } = outputs[outputOf(PAGE)];
  const shared = imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
  const scripts = [outputOf(PAGE), ...shared].map((path) => `<script type="module" src="${address(path)}"></script>`);
  return readFileSync(join(SOURCE, "index.html"), "utf8")
    .replace("styles/index.css", address(cssBundle))
    .replace('<script type="module" src="main.tsx"></script>', scripts.join("\n    "))
    .replace("styles/class.css", address(outputOf(CLASS_STYLES)))
    .replace("supported.js", address(outputOf(AGE_CHECK)));
}

/** The notice of each package that the bundle has code from. */
function licences(inputs) {
  const packages = new Set(inputs.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const notices = [...packages].sort().map((name) => {
    const read = (file) => readFileSync(join(ROOT, "node_modules", name, file), "utf8");
    const { version, license } = JSON.parse(read("package.json"));
    return `${name} ${version}, under ${license}\n\n${read("LICENSE").trim()}\n`;
  });
  return notices.join("\n\n");
}

async function write() {
  const files = await bundle();
  rmSync(DIST, { recursive: true, force: true });
  for (const [name, content] of files) {
    mkdirSync(dirname(join(DIST, name)), { recursive: true });
    writeFileSync(join(DIST, name), content);
  }
  console.log(`Wrote ${files.size} files to client/dist.`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (process.argv.includes("--watch")) {
    // esbuild prints its own errors, and the next change may mend them.
    const tryToWrite = () => write().catch((error) => error.errors || console.error(error));
    let last = tryToWrite();
    for (const folder of [SOURCE, PUBLIC]) watch(folder, { recursive: true }, () => (last = last.then(tryToWrite)));
  } else {
    await write();
  }
}
