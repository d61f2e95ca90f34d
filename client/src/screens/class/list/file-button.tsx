// A button that opens the browser's chooser of files.

import type { TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import { Button, type ButtonProps } from "../../../ui/buttons";

export function FileButton({ onFile, ...button }: ButtonProps & { onFile: (file: File) => void }) {
  const picker = useRef<HTMLInputElement>(null);
  function pick({ currentTarget: input }: TargetedEvent<HTMLInputElement>) {
    const [file] = input.files ?? [];
    // Emptied, so that the same file can be picked again once it is mended.
    input.value = "";
    if (file) onFile(file);
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()} {...button} />
      <input ref={picker} type="file" hidden onChange={pick} />
    </>
  );
}
