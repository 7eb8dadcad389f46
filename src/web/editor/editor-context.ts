import { createContext, useContext } from 'react';
import type { RuleSet } from '../../kit/rule-set.js';
import type { Shape } from '../../kit/shapes.js';
import type { Path, Problem } from '../../model/problems.js';
import type { CatalogText } from '../../prep/catalog-file.js';
import type { Edit } from '../../prep/editable-file.js';
import type { Thing } from '../../prep/editing/written.js';
import type { Typing } from './open-file.js';

/** What every part of the editor works from. */
export interface EditorState {
  readonly rules: RuleSet;
  readonly shape: Shape;
  /** The file as it is written. */
  readonly data: unknown;
  /** The same once stock content has filled it out, from the last time that it could be read. */
  readonly filled: unknown;
  readonly things: readonly Thing[];
  readonly problems: readonly Problem[];
  /** The library's, for every game. */
  readonly catalogs: readonly CatalogText[];
  /** Edits from one visit to a field are one step to undo. */
  edit(edits: readonly Edit[], visit?: symbol): void;
  /** Told of text that a field has not yet passed to `edit`. */
  readonly setTyping?: (typing?: Typing) => void;
}

export const EditorContext = createContext<EditorState | undefined>(undefined);

export function useEditor(): EditorState {
  return useContext(EditorContext) as EditorState;
}

export interface FieldProps {
  readonly shape: Shape;
  readonly path: Path;
}
