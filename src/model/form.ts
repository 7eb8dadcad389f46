import type { Option } from './vocabulary.js';

/** A form as it was filled in, without its blanks. A field with options always has one of them. */
export type Values = Readonly<Record<string, string | undefined>>;

export interface Form extends Option {
  readonly handy?: boolean;
  readonly fields: readonly FormField[];
}

/** Without options, it takes text. */
export interface FormField extends Option {
  readonly hint?: string;
  readonly options?: readonly FieldOption[];
  /** The earlier field whose value decides which of these options fit. */
  readonly follows?: string;
}

export interface FieldOption extends Option {
  /** The values of the followed field that it goes with. */
  readonly fits?: readonly string[];
}
