import { useMemo, useState } from 'react';
import type { RuleSet } from '../../kit/rule-set.js';
import { catalogShape, hackerShape, scenarioShape } from '../../kit/shapes.js';
import { checkCatalog, finderAmong } from '../../prep/catalog-file.js';
import { checkHeader } from '../../prep/checked-file.js';
import type { EditableFile } from '../../prep/editable-file.js';
import { withShorthandKept } from '../../prep/editing/form-edits.js';
import { editedWithReferences } from '../../prep/editing/reference-edits.js';
import { writtenThings } from '../../prep/editing/written.js';
import type { FileKind } from '../../prep/file-kind.js';
import { checkHacker } from '../../prep/hacker-file.js';
import { checkScenario } from '../../prep/scenario-file.js';
import { useRuleSets } from '../rule-sets.js';
import type { Change } from './edit-history.js';
import type { EditorState } from './editor-context.js';

interface Editing extends Partial<Pick<EditorState, 'setTyping' | 'catalogs'>> {
  readonly file: EditableFile;
  /** `change` gets the file as it then is, which may be newer than the one on the screen. */
  change(change: Change, visit?: symbol): void;
}

const NO_CATALOGS: EditorState['catalogs'] = [];

const SHAPES = { scenario: scenarioShape, catalog: catalogShape, hacker: hackerShape };

/** Reads a file afresh as it changes. */
export function useEditorState(
  { file: { data }, change, setTyping, catalogs = NO_CATALOGS }: Editing,
  kind: Exclude<FileKind, 'site'>,
): EditorState {
  const ruleSets = useRuleSets();
  // No file comes here without a rule set, and no form changes it.
  const rules = checkHeader(ruleSets, data).value as RuleSet;
  const shape = useMemo(() => SHAPES[kind](rules), [rules, kind]);
  const find = useMemo(() => finderAmong([rules], catalogs), [rules, catalogs]);
  const { value, problems, things } = useMemo(() => {
    if (kind === 'scenario') return { ...checkScenario([rules], data, find), things: writtenThings(data, shape) };
    if (kind === 'catalog') return { ...checkCatalog([rules], data), things: [] };
    const hacker = checkHacker([rules], data);
    return { ...hacker, value: hacker.value?.sheet, things: [] };
  }, [rules, data, kind, shape, find]);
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
        change((file) => editedWithReferences(file, shape, withShorthandKept(file.data, shape, edits)), visit),
    }),
    [rules, shape, data, filled, things, problems, catalogs, change, setTyping],
  );
}
