// The game's name in toy blocks, under its bunting.

import { Bunting } from "../../ui/drawings";
import { useHeading } from "../../ui/focus";

export function Logo() {
  return (
    <>
      <Bunting />
      <h1 class="logo" aria-label="Adivina" {...useHeading()}>
        {[..."ADIVINA"].map((letter) => (
          <span aria-hidden="true">{letter}</span>
        ))}
      </h1>
    </>
  );
}
