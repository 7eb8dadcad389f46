import { InputError } from '../dice/input-error.js';

/** A fault of ours may mention hidden things, so its details go to the GM's console and never to a seat. */
export function publicMessage(thrown: unknown): string {
  if (thrown instanceof InputError) return thrown.message;
  console.error(thrown);
  return "Paydata hit a fault of its own, and nothing was changed. The details are in the GM's terminal or browser console.";
}
