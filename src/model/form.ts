import type { Option } from './vocabulary.js';

/** A form as it was filled in, without its blanks. A field with options always has one of them. */
export type Values = Readonly<Record<string, string | undefined>>;

export interface Form extends Option {
  readonly help?: string;
  /** What its button says, if not its label. */
  readonly verb?: string;
  /** Needed so often that it gets a button of its own. */
  readonly handy?: boolean;
  readonly fields: readonly FormField[];
}

/** Without options, it takes text. */
export interface FormField extends Option {
  /** Shown while the field is empty. */
  readonly hint?: string;
  /** What the field holds when the form is opened. */
  readonly initial?: string;
  readonly options?: readonly FieldOption[];
  /** The earlier field whose value decides which of these options fit. */
  readonly follows?: string;
}

export interface FieldOption extends Option {
  /** The values of the followed field that it goes with. */
  readonly fits?: readonly string[];
}
