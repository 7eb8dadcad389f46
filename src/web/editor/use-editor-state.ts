import { useMemo, useState } from 'react';
import type { RuleSet } from '../../kit/rule-set.js';
import { hackerShape, scenarioShape } from '../../kit/shapes.js';
import { checkHeader } from '../../prep/checked-file.js';
import type { EditableFile } from '../../prep/editable-file.js';
import { withShorthandKept } from '../../prep/editing/form-edits.js';
import { editedWithReferences } from '../../prep/editing/reference-edits.js';
import { writtenThings } from '../../prep/editing/written.js';
import { checkHacker } from '../../prep/hacker-file.js';
import { checkScenario } from '../../prep/scenario-file.js';
import { useRuleSets } from '../rule-sets.js';
import type { Change } from './edit-history.js';
import type { EditorState } from './editor-context.js';

interface Editing extends Pick<EditorState, 'setTyping'> {
  readonly file: EditableFile;
  /** `change` gets the file as it then is, which may be newer than the one on the screen. */
  change(change: Change, visit?: symbol): void;
}

/** Reads a file afresh as it changes. */
export function useEditorState({ file: { data }, change, setTyping }: Editing, isNetwork: boolean): EditorState {
  const ruleSets = useRuleSets();
  // No file comes here without a rule set, and no form changes it.
  const rules = checkHeader(ruleSets, data).value as RuleSet;
  const shape = useMemo(() => (isNetwork ? scenarioShape(rules) : hackerShape(rules)), [rules, isNetwork]);
  const { value, problems, things } = useMemo(() => {
    if (isNetwork) return { ...checkScenario([rules], data), things: writtenThings(data, shape) };
    const hacker = checkHacker([rules], data);
    return { ...hacker, value: hacker.value?.sheet, things: [] };
  }, [rules, data, isNetwork, shape]);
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
      setTyping,
      edit: (edits, visit) =>
        change((file) => editedWithReferences(file, shape, withShorthandKept(file.data, shape, edits)), visit),
    }),
    [rules, shape, data, filled, things, problems, change, setTyping],
  );
}
