// Handing the person a file.

/** Time for the browser to begin saving a file, before the file's memory is freed. */
const SAVING_MS = 60_000;

export function saveAs(name: string, file: Blob) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}
