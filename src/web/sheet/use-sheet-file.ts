import { isEqual, omit } from 'es-toolkit';
import { type Dispatch, type SetStateAction, useState } from 'react';
import { plainest, withChange } from '../../edits/sheets.js';
import type { RuleSet } from '../../kit/rule-set.js';
import type { Draft } from '../../model/scenario.js';
import { EditableFile } from '../../prep/editable-file.js';
import { hackerText } from '../../prep/editing/network-edits.js';

export interface SheetFile {
  readonly file: EditableFile;
  readonly change: Dispatch<SetStateAction<EditableFile>>;
  readonly sheet: Draft;
  /** The sheet has changed at the table since the form was opened. */
  readonly isOvertaken: boolean;
}

/** What is typed over `current`. When that changes at the table, the typed changes move over to the new one. */
export function useSheetFile(rules: RuleSet, current: Draft): SheetFile {
  const [file, change] = useState(() => fileOf(rules, current));
  const [base, setBase] = useState(current);
  const [isOvertaken, setOvertaken] = useState(false);
  const sheet = omit(file.data as Draft, ['format', 'ruleset']);
  // A sheet that does not parse cannot be merged, so this waits until it does.
  if (!isEqual(base, current) && isReadable(rules, sheet)) {
    change(fileOf(rules, withChange(rules, current, { base, sheet })));
    setBase(current);
    setOvertaken(true);
  }
  return { file, change, sheet, isOvertaken };
}

function isReadable({ preparation }: RuleSet, sheet: Draft): boolean {
  return preparation.sheetSchema.safeParse(sheet).success;
}

/** Two sound changes can add up to a fault, such as too many programs, which the form then shows. */
function fileOf(rules: RuleSet, sheet: Draft): EditableFile {
  return new EditableFile(hackerText(rules.id, isReadable(rules, sheet) ? plainest(rules, sheet) : sheet));
}
