// The one rule for taps: a tap never lands on a control that has just appeared, and a double tap counts once.
// Controls that are meant to be tapped in quick succession, such as keys, say so with `data-rapid`.

/** Longer than the gap in a double tap, and shorter than it takes to see a control and reach for it. */
const REST_MS = 400;
const CONTROLS = "button, a, summary, .switch";
/** A second tap on one of a few choices changes nothing, so these rest only when they are new. */
const NEW_CONTROLS = `${CONTROLS}, .choices`;

const timers = new WeakMap<Element, number>();

/** The stylesheet lets no pointer reach a control that is resting, or inside something that is. */
function rest(element: Element) {
  element.setAttribute("data-resting", "");
  clearTimeout(timers.get(element));
  const wake = () => element.removeAttribute("data-resting");
  timers.set(element, setTimeout(wake, REST_MS));
}

/** Whether a tap now would be the second of a double one. */
export function isSecondTap() {
  return document.body.hasAttribute("data-resting");
}

export function guardTaps() {
  let tappedAt = -Infinity;

  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (!(node instanceof Element && (node.matches(NEW_CONTROLS) || node.querySelector(NEW_CONTROLS)))) continue;
      rest(node);
      // Even a key can end a round, and so bring other controls under the finger.
      if (performance.now() - tappedAt < REST_MS) rest(document.body);
    }
  }).observe(document.body, { childList: true, subtree: true });

  function afterTap({ target, detail }: MouseEvent) {
    const control = target instanceof Element && target.closest(CONTROLS);
    // A click made with the keyboard has no `detail`.
    if (!control || detail === 0) return;
    if (control.hasAttribute("data-rapid")) tappedAt = performance.now();
    else rest(document.body);
  }
  addEventListener("click", afterTap, { capture: true });
  // The second tap falls through to the page, where it would move the focus or select a word.
  addEventListener("mousedown", (event) => isSecondTap() && event.preventDefault());
}
