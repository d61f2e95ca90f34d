// The client's TypeScript, for a test to import.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const resolveDir = fileURLToPath(new URL("../../client/src/", import.meta.url));

/** Some code that imports from `client/src`, as one script. */
export async function compile(contents, format) {
  const stdin = { contents, resolveDir, loader: "tsx" };
  const { outputFiles } = await build({
    stdin,
    format,
    bundle: true,
    write: false,
    jsx: "automatic",
    jsxImportSource: "preact",
  });
  return outputFiles[0].text;
}

/** All that these modules export. None of them may need a browser in order to load. */
export async function importSource(...paths) {
  const script = await compile(paths.map((path) => `export * from "./${path}";`).join("\n"), "esm");
  return import(`data:text/javascript,${encodeURIComponent(script)}`);
}

/** The table of phrases in each of a language's files. */
export async function phraseTables(language) {
  const names = ["home", "room", "match", "analysis", "alone", "classes"];
  const exported = await importSource(...names.map((name) => `text/${language}/${name}`));
  return names.map((name) => exported[name]);
}

/** The page's phrases in a language, as `t`, and those of a teacher's screens, as `c`. */
export async function phrasesIn(language) {
  const { phrases } = await importSource(`screens/class/text/${language}`);
  return { t: Object.assign({}, ...(await phraseTables(language))), c: phrases };
}
