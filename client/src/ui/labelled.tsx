// A name or a title, with a line of small print.

export interface Label {
  title: string;
  detail?: string | false | null;
}

export function Labelled({ title, detail }: Label) {
  return (
    <span>
      <b>{title}</b> <small>{detail}</small>
    </span>
  );
}
