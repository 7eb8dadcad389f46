// One guard for the whole page, so that no button acts twice on one intent.

const PRESSABLE = 'button, a, [role=menuitem]';

/** What is meant to be pressed in quick succession: fields, steppers and the keys for typing dice. */
const REPEATABLE = 'input, textarea, select, label, [data-repeats]';

const DOUBLE_TAP = { ms: 350, pixels: 24 };

let pressed: Element | null = null;
let unanswered = 0;

/** Until this settles, the button that was last pressed cannot be pressed again. */
export function whileBusy<Value>(work: Promise<Value>): Promise<Value> {
  unanswered++;
  return work.finally(() => unanswered--);
}

/**
 * Drops the second click of a double click wherever it lands, since the first may have put another button there. Also
 * drops a held Enter, and a press of a button that is still busy.
 */
export function guardPresses(): void {
  let lastTouch: PointerEvent | undefined;
  let isSecondTap = false;
  // Not every phone counts taps in a click's `detail`.
  const onPointerUp = (event: PointerEvent): void => {
    isSecondTap = lastTouch !== undefined && isSoonAndNear(lastTouch, event);
    lastTouch = event.pointerType === 'touch' ? event : undefined;
  };
  const onClick = (event: MouseEvent): void => {
    if (within(event, REPEATABLE)) return;
    const button = within(event, PRESSABLE);
    const isDouble = event.detail > 1 || (event.detail === 1 && isSecondTap);
    if (isDouble || (button && button === pressed && unanswered > 0)) drop(event);
    else pressed = button;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter' && !within(event, 'textarea')) drop(event);
  };
  addEventListener('pointerup', onPointerUp, { capture: true });
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
}

function isSoonAndNear(first: PointerEvent, second: PointerEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
}

function within({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
