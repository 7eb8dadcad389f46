import { isPlainObject } from 'es-toolkit';
import { useMemo, useState } from 'react';
import type { RuleSet } from '../../kit/rule-set.js';
import { catalogShape, hackerShape, scenarioShape } from '../../kit/shapes.js';
import type { Checked } from '../../prep/checked-file.js';
import { followingEntry } from '../../prep/editing/catalog-edits.js';
import { withShorthandKept } from '../../prep/editing/form-edits.js';
import { editedWithReferences } from '../../prep/editing/reference-edits.js';
import { writtenThings } from '../../prep/editing/written.js';
import type { FileKind } from '../../prep/file-kind.js';
import type { Change } from './edit-history.js';
import type { EditorState } from './editor-context.js';

/** A file's data, and what checking it gave. */
export interface FormInput extends Checked<unknown> {
  readonly kind: Exclude<FileKind, 'site'>;
  readonly rules: RuleSet;
  readonly data: unknown;
}

interface Editing extends Partial<Pick<EditorState, 'setTyping' | 'catalogs'>> {
  /** `change` gets the file as it then is, which may be newer than the one on the screen. */
  change(change: Change, visit?: symbol): void;
}

const NO_CATALOGS: EditorState['catalogs'] = [];

const SHAPES = { scenario: scenarioShape, catalog: catalogShape, hacker: hackerShape };

/** For one kind of file and one game, since it remembers the last value that was read. */
export function useEditorState(
  { kind, rules, data, value, problems }: FormInput,
  { change, setTyping, catalogs = NO_CATALOGS }: Editing,
): EditorState {
  const shape = useMemo(() => SHAPES[kind](rules), [rules, kind]);
  const things = useMemo(() => (kind === 'scenario' ? writtenThings(data, shape) : []), [kind, data, shape]);
  const [lastRead, setLastRead] = useState(value);
  if (value && value !== lastRead) setLastRead(value);
  const filled = value ?? lastRead;
  return useMemo(
    () => ({
      rules,
      shape,
      data,
      filled,
      things,
      problems,
      catalogs,
      setTyping,
      edit: (edits, visit) =>
        change((file) => {
          // The last keys that were typed in the YAML may have broken it.
          if (!isPlainObject(file.data)) return file;
          const uses = edits.flatMap((edit) => followingEntry(rules, file.data, shape, edit));
          return editedWithReferences(file, shape, [...uses, ...withShorthandKept(file.data, shape, edits)]);
        }, visit),
    }),
    [rules, shape, data, filled, things, problems, catalogs, change, setTyping],
  );
}
