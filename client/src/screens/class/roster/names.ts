// Reads a class's names as they are pasted, and compares texts without case or accents, as the server does.

export interface PastedNames {
  names: string[];
  /** The lines that have text but gave no name, such as a heading. */
  unused: string[];
}

const GIVEN =
  /^(first|given|fore) ?names?$|^(full )?names?$|^nombres?( completo)?$|^(alumn[oa]|estudiante|pupil|student)s?(\/as?| name)?$/;
const FAMILY = /^(last|family|sur) ?names?$|^(primer |segundo )?apellidos?( \d| paterno| materno)?$/;
const BOTH =
  /^(nombres?|apellidos?|(sur)?name)( y | and |, ?)(nombres?|apellidos?|(sur|first )?name)$|^nombre del alumn/;
/** A title or two may stand over the names of the columns. */
const HEADING_ROWS = 4;

export function readNames(pasted: string): PastedNames {
  const lines = pasted.split(/[\r\n]+/).filter((line) => line.trim());
  const rows = rowsOf(lines);
  const headingAt = rows.slice(0, HEADING_ROWS).findIndex((cells) => nameColumns(cells).length > 0);
  const body = rows.slice(headingAt + 1);
  const columns = headingAt < 0 ? null : nameColumns(rows[headingAt] ?? []);
  const read = body.map((cells) => nameIn(columns?.map((column) => cells[column] ?? "") ?? likelyCells(cells, body)));
  const unused = rows.filter((_, at) => !read[at - headingAt - 1]).map((cells) => cells.join(" ").trim());
  return { names: read.filter(Boolean), unused };
}

/** One comma is that of "Surname, Name". More are those of a CSV or, on a single line, of a list. */
function rowsOf(lines: string[]) {
  const commas = (line: string) => line.replace(/"[^"]*"/g, "").split(",").length - 1;
  // "Name,Surname" over "Ana,Ruiz" is a CSV of two columns, and so is "Surname, Name" over "Ruiz, Ana".
  const isHeaded = nameColumns(lines[0]?.split(/\s*,\s*/) ?? []).length > 1;
  const isCsv =
    !lines.some((line) => /[\t;]/.test(line)) &&
    (isHeaded || lines.every((line) => commas(line) > 1 || /^\d+,|",|,"/.test(line)));
  const separator = isCsv ? /,(?=(?:[^"]*"[^"]*")*[^"]*$)/ : /[\t;]/;
  const rows = lines.map((line) => line.split(separator).map((cell) => cell.replace(/"/g, "").trim()));
  const [only, second] = rows;
  return only && !second && only.length > 2 ? only.map((cell) => [cell]) : rows;
}

/** The columns that a heading gives to names, with the surnames last. */
function nameColumns(cells: string[]) {
  const headed = (kind: RegExp) => cells.flatMap((cell, column) => (kind.test(cell.toLowerCase()) ? column : []));
  return [...headed(BOTH), ...headed(GIVEN), ...headed(FAMILY)];
}

/** Of several cells, numbers, addresses, initials and what every row repeats are no part of a name. */
function likelyCells(cells: string[], rows: string[][]) {
  if (cells.filter(Boolean).length === 1) return cells;
  const isRepeated = (cell: string, column: number) => rows.length > 2 && rows.every((row) => row[column] === cell);
  return cells.filter((cell, column) => cell.length > 1 && !/[\d@]/.test(cell) && !isRepeated(cell, column));
}

function nameIn(cells: string[]) {
  const turned = cells.map((cell) =>
    cell.replace(/^(\d+[.)º°-]*|[-•*])\s+|^\d+[.)]/, "").replace(/^([^,]+),([^,]+)$/, "$2 $1"),
  );
  const name = turned
    .join(" ")
    .replace(/[\s,]+/g, " ")
    .trim();
  return /\p{L}/u.test(name) ? name : "";
}

function plain(text: string) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** The names that differ from an earlier one only in case, accents or spaces. */
export function repeated(names: string[]) {
  const spellings = names.map((name) => plain(name).replace(/\s/g, ""));
  return [...new Set(names.filter((_, at) => spellings.indexOf(spellings[at] ?? "") < at))];
}

/** Whether a list's name has one of its secrets among its words. */
export function givesAway(listName: string, secret: string) {
  const words = (text: string) =>
    ` ${plain(text)
      .replace(/[^\p{L}\d]+/gu, " ")
      .trim()} `;
  return words(listName).includes(words(secret));
}
