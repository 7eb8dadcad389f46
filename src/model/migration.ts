/**
 * Takes what a table stores from one version to the next. Each function gets plain JSON in the old shape, leaves it
 * as it is, and returns the new shape. The engine's touch only the common keys, and a game's only its own.
 * A new key with a default needs no function, since the schemas read the result. Once released, none is ever changed.
 */
export interface Migration {
  scenario?(scenario: object): object;
  /** `scenario` has been through this migration already. */
  state?(state: object, scenario: object): object;
  /** Its visits' scenarios and states have been through it already. */
  ledger?(ledger: object): object;
  /** For its step, prompt and lines. Its snapshots have been through it already. */
  entry?(entry: object): object;
  head?(head: object): object;
}
