// Lets through only the taps that were meant. It stands before every control, so none can forget.
//
// 1. The second of two taps in one place does nothing, unless both were on a `data-repeats` control.
// 2. A button outside the map takes no tap until it has stood still for long enough to be seen.
// 3. Enter, held or pressed twice, counts once.

const [ECHO_MS, STEADY_MS] = [800, 400];
/** How far apart, in pixels, two taps are still in one place. */
const [FINGER_REACH, MOUSE_REACH] = [24, 6];

/** @type {Map<string, {place: string, since: number}>} By the button's id. */
let places = new Map();
let press = { time: 0, kind: "" };
/** @type {{time: number, at: Point | null, id?: string} | null} A key has no place. */
let last = null;
let isSurveyDue = false;

/** Whether the last press was a mouse's. A finger that rests sends a right click too. */
export function isMouse() {
  return press.kind === "mouse";
}

/** How the player last acted, and when. */
export const input = { byKeys: false, time: 0 };

/** Where a button is, whatever has been scrolled, and what it is for. @param {HTMLElement} button */
function placeOf(button) {
  let [x, y] = [0, 0];
  for (let it = /** @type {Element | null} */ (button); it instanceof HTMLElement; ) {
    [x, y, it] = [x + it.offsetLeft, y + it.offsetTop, it.offsetParent];
  }
  return [x, y, button.offsetWidth, button.dataset.about].join();
}

function survey() {
  const buttons = [...document.querySelectorAll("button")];
  const watched = buttons.filter((it) => it.id && !it.closest("#map"));
  places = new Map(
    watched.map((button) => {
      const [known, place] = [places.get(button.id), placeOf(button)];
      return [button.id, known?.place === place ? known : { place, since: performance.now() }];
    }),
  );
}

/** Notes what has moved, with the next frame, which lays the page out anyway. */
export function watchPlaces() {
  if (isSurveyDue) return;
  isSurveyDue = true;
  requestAnimationFrame(() => {
    isSurveyDue = false;
    survey();
  });
}

/** @param {Point | null} at @param {number} time @param {HTMLElement | null} button */
function isEcho(at, time, button) {
  if (!last || time - last.time > ECHO_MS) return false;
  if (button?.id === last.id && button?.hasAttribute("data-repeats")) return false;
  // On the map Enter leads from a spot to its squares, and commits nothing.
  if (!at || !last.at) return at === last.at && !button?.closest("#map");
  const apart = Math.hypot(at[0] - last.at[0], at[1] - last.at[1]);
  return apart <= (isMouse() ? MOUSE_REACH : FINGER_REACH);
}

/** @param {HTMLElement | null} button */
function isSteady(button) {
  survey();
  const known = places.get(button?.id ?? "");
  return !known || press.time - known.since >= STEADY_MS;
}

/** @param {MouseEvent} event */
function judge(event) {
  if (!event.isTrusted || !(event.target instanceof Element)) return;
  const button = event.target.closest("button");
  /** @type {Point | null} */
  const at = event.detail ? [event.clientX, event.clientY] : null;
  if (isEcho(at, at ? press.time : event.timeStamp, button) || (at && !isSteady(button))) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { time: event.timeStamp, at, id: button?.id };
    input.time = performance.now();
  }
}

/** @param {PointerEvent} event */
function notePress(event) {
  press = { time: event.timeStamp, kind: event.pointerType };
  input.byKeys = false;
}

/** @param {KeyboardEvent} event */
function noteKey(event) {
  input.byKeys = true;
  if (event.key !== "Enter" && event.key !== " ") [last, input.time] = [null, performance.now()];
  else if (event.repeat && event.target instanceof HTMLButtonElement) event.preventDefault();
}

window.addEventListener("click", judge, true);
window.addEventListener("pointerdown", notePress, true);
window.addEventListener("keydown", noteKey, true);
window.addEventListener("resize", watchPlaces);
