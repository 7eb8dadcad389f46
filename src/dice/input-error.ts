/** A mistake that the person can mend. Its message says what to change. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
