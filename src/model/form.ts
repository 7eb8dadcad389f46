import type { Option } from './vocabulary.js';

/** A form as it was filled in, without its blanks. A field with options always has one of them. */
export type Values = Readonly<Record<string, string | undefined>>;

export interface Form extends Option {
  readonly help?: string;
  /** What its button says, if not its label. */
  readonly verb?: string;
  /** Needed so often that it gets a button of its own. */
  readonly handy?: boolean;
  /** It can be used while a prompt is open, and the GM's page has buttons of its own for it. */
  readonly anytime?: boolean;
  /** The game whose characters can fill in its name and the crew's five skills. */
  readonly takesCharacterOf?: string;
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
  /** It is left out unless this earlier field has one of these values. */
  readonly askedIf?: { readonly field: string; readonly isAmong: readonly string[] };
}

export interface FieldOption extends Option {
  /** The values of the followed field that it goes with. */
  readonly fits?: readonly string[];
  /** The values that picking it sets, in place of any that were typed. */
  readonly sets?: Values;
}

/** A field as it is put to someone who has made these earlier choices. Nothing, if it is not asked of them. */
export function fieldAsked(field: FormField, chosen: (field: string) => string): FormField | undefined {
  const { askedIf, follows, options } = field;
  if (askedIf && !askedIf.isAmong.includes(chosen(askedIf.field))) return undefined;
  return follows
    ? { ...field, options: options?.filter(({ fits }) => fits?.includes(chosen(follows)) ?? true) }
    : field;
}
