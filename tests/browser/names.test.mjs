// A class's names, as teachers paste them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./source.mjs";

const { readNames, repeated, givesAway } = await importSource("screens/class/roster/names");

const PASTES = {
  "a column, with blank lines": "Ana Ruiz\r\n\r\n  Beto  Gil \r\nCleo Paz\r\n",
  "a title and a heading": "3.º B\nAlumno/a\nAna Ruiz\nBeto Gil\nCleo Paz",
  "numbers and bullets": "1. Ana Ruiz\n2) Beto Gil\n- Cleo Paz",
  "surnames first": "Ruiz, Ana\nGil,Beto\n3. Paz, Cleo",
  "columns with a heading": "Last name\tFirst name\tTown\nRuiz\tAna\tLima\nGil\tBeto\tVigo\nPaz\tCleo\tLeón",
  "columns with none": "1\tAna\tRuiz\tF\ta@b.es\tQuinto\n2\tBeto\tGil\tM\tb@b.es\tQuinto\n3\tCleo\tPaz\tF\t\tQuinto",
  "a CSV": 'id,Name,Mark\n1,"Ruiz, Ana",7\n2,"Gil, Beto",8\n3,Cleo Paz,9',
  "a CSV of two columns": "Nombre,Apellidos\nAna,Ruiz\nBeto,Gil\nCleo,Paz",
  "one line": "Ana Ruiz, Beto Gil, Cleo Paz",
};

for (const [kind, pasted] of Object.entries(PASTES)) {
  test(`names are read from ${kind}`, () => {
    assert.deepEqual(readNames(pasted).names, ["Ana Ruiz", "Beto Gil", "Cleo Paz"]);
  });
}

test("a line that gives no name is told, and a number that tells two pupils apart stays", () => {
  assert.deepEqual(readNames("Nombre\nAna\n27\nAna 2"), { names: ["Ana", "Ana 2"], unused: ["Nombre", "27"] });
});

test("names repeat whatever their case, accents or spaces", () => {
  assert.deepEqual(repeated(["José Luis", "Ana", "joseluis", "Ana B."]), ["joseluis"]);
});

test("a list's name gives a secret away only by having it whole", () => {
  assert(givesAway("sol, el Niño, mar…", "El niño"));
  assert(!givesAway("Sistema solar", "sol"));
});
