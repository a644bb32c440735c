// A control that appears under the pointer ignores the second half of a double tap, which was meant
// for the control that was there before.

const [QUICK, NEAR] = [600, 20]; // Milliseconds between two taps, and pixels.
const CONTROL = "a, button, input, select, textarea, label, summary, [role=button]";

/** @type {{at: number, x: number, y: number, areas: Map<Element, DOMRect>} | null} */
let first = null;
let ignoring = false;

/**
 * Whether a press soon after the first, and near it, is on a control that was not there then.
 * @type {(event: PointerEvent) => boolean}
 */
function isStray({ target, timeStamp, clientX: x, clientY: y }) {
  const control = target instanceof Element && target.closest(CONTROL);
  if (!first || !control || timeStamp - first.at > QUICK) return false;
  if (Math.hypot(x - first.x, y - first.y) > NEAR) return false;
  const { left = 0, right = -1, top = 0, bottom = -1 } = first.areas.get(control) ?? {};
  return !(left - 1 <= x && x <= right + 1 && top - 1 <= y && y <= bottom + 1);
}

/** @type {(event: Event) => void} */
function swallow(event) {
  if (!ignoring) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.type === "click") ignoring = false;
}

addEventListener(
  "pointerdown",
  (event) => {
    ignoring = isStray(event);
    if (ignoring) return swallow(event);
    const controls = [...document.querySelectorAll(`.lab :is(${CONTROL})`)];
    const areas = new Map(controls.map((each) => [each, each.getBoundingClientRect()]));
    first = { at: event.timeStamp, x: event.clientX, y: event.clientY, areas };
  },
  true,
);
for (const type of ["mousedown", "input", "click"]) addEventListener(type, swallow, true);
for (const type of ["keydown", "pointercancel"]) {
  addEventListener(
    type,
    () => {
      ignoring = false;
    },
    true,
  );
}
