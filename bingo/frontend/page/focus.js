// Where the focus goes when the page changes under it.

const FOCUSABLE = "a, button, input, select, textarea, [tabindex]";
/** @type {HTMLElement | SVGElement | null} The element that had the focus before a move. */
let displaced = null;

/**
 * The element itself if it can take the focus, and otherwise null.
 * @type {(element: Element | null) => HTMLElement | SVGElement | null}
 */
export const focusable = (element) =>
  element instanceof HTMLElement || element instanceof SVGElement ? element : null;

/**
 * The parts of an element that Tab stops at.
 * @type {(element: Element) => HTMLElement[]}
 */
export const tabStops = (element) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll(FOCUSABLE))].filter(
    (each) => each.tabIndex >= 0 && !each.matches(":disabled") && each.getClientRects().length,
  );

/**
 * Draws, and leaves the focus on its control. If that has gone, it goes to the open sheet or the
 * answer.
 * @type {(draw: () => void) => void}
 */
export function keepingFocus(draw) {
  const active = focusable(document.activeElement);
  const had = active?.closest(".lab") ? active : displaced;
  draw();
  displaced = had?.closest("[inert]") ? had : null;
  if (!had || displaced || document.activeElement !== document.body) return;
  const instead = document.querySelector(".sheet") ?? document.querySelector(".answer");
  (had.isConnected ? had : focusable(instead))?.focus({ preventScroll: true });
}
