// Values for the attributes of plain elements.

/** A `class`, from the names that apply. */
export function classes(...names: unknown[]) {
  return names.filter(Boolean).join(" ");
}

/** A handler that is given the value of its field. */
export function withValue(handle: (value: string) => unknown) {
  return (event: { currentTarget: { value: string } }) => handle(event.currentTarget.value);
}

/** A handler for a form or a link, which stays on the page. */
export function instead(handle: () => unknown) {
  return (event: Event) => {
    event.preventDefault();
    handle();
  };
}

/** A field in which a phone must neither correct nor remember what is typed. Safari's `autocorrect` is a boolean. */
export const VERBATIM: object = { autocomplete: "off", autocapitalize: "none", autocorrect: false, spellcheck: false };

/** A box that scrolls, which a keyboard must be able to reach. */
export function scrolling(kind: string, label: string) {
  return { class: `${kind} scrolls`, tabIndex: 0, "aria-label": label };
}
