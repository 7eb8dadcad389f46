import { isBuzzOn } from './switches.js';

/** In milliseconds, on and off by turns. A pocket can tell the two apart. */
const PATTERNS = { move: [70, 70, 70], private: [150] };

export function buzz(reason: keyof typeof PATTERNS): void {
  // A browser complains of a buzz on a page that has never been touched.
  if (isBuzzOn.get() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(PATTERNS[reason]);
}
