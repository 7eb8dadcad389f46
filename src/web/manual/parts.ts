// What the build makes of docs/ and the README.

/** Each key narrows the one before. With none, it is the table of contents. */
export interface Place {
  readonly page?: string;
  /** A heading's anchor. */
  readonly section?: string;
  readonly passage?: string;
}

export interface Page {
  readonly html: string;
  readonly sections: readonly { readonly anchor: string; readonly title: string }[];
}

/** A paragraph, a list item, an example, a table or one of its rows. */
export interface Passage {
  readonly place: Required<Place>;
  /** The titles of its page and section. */
  readonly under: readonly [page: string, section: string];
  /** A table's is its headings. */
  readonly text: string;
  /** Of a row, its first cell. */
  readonly row?: string;
}

export interface Group {
  readonly title: string;
  readonly pages: readonly { readonly name: string; readonly title: string }[];
}

/** A place that states a rule, and the words by which the app explains that rule. */
export interface RulePlace {
  readonly place: Required<Place>;
  /** Help texts, or telling parts of them. */
  readonly says: readonly string[];
  /** Whole labels, which outrank any help text. */
  readonly labels: readonly string[];
  /** The labels of its actions. */
  readonly actions: readonly string[];
}
