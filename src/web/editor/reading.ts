import { isPlainObject } from 'es-toolkit';
import { useMemo, useState } from 'react';
import type { RuleSet } from '../../kit/rule-set.js';
import { type CatalogText, finderAmong } from '../../prep/catalog-file.js';
import { type Checked, checkHeader, findingsOf, type PlacedProblem } from '../../prep/checked-file.js';
import type { EditableFile } from '../../prep/editable-file.js';
import { type FileKind, kindOf } from '../../prep/file-kind.js';
import { isLoneHacker, type LoneHacker } from '../../prep/hacker-file.js';
import { checkAs } from '../../prep/library-card.js';
import { outlineOf } from '../../prep/mending.js';
import { useRuleSets } from '../rule-sets.js';
import type { FormInput } from './use-editor-state.js';

/** What the editor makes of a file's text. */
export interface Reading {
  readonly kind: FileKind;
  /** The game that the text names, even while it is broken. */
  readonly rules?: RuleSet;
  /** As `paydata validate` lists them. */
  readonly findings: readonly PlacedProblem[];
  /** From the last time that the text was sound YAML and named a game. A site has no forms. */
  readonly forms?: FormInput;
  /** The forms cannot show the text as it is now. */
  readonly isAhead: boolean;
}

export function useReading(file: EditableFile, catalogs: readonly CatalogText[]): Reading {
  const ruleSets = useRuleSets();
  const kind = useKind(file);
  const find = useMemo(() => finderAmong(ruleSets, catalogs), [ruleSets, catalogs]);
  const { rules, findings, forms } = useMemo(() => {
    const { data } = file;
    const checked: Checked<unknown> = data === undefined ? { problems: [] } : checkAs(kind, ruleSets, data, find);
    const rules = checkHeader(ruleSets, outlineOf(file, file.text)).value;
    return {
      rules,
      findings: findingsOf(file.parsed, checked.problems),
      forms: rules && isPlainObject(data) ? formInput(kind, rules, data, checked) : undefined,
    };
  }, [file, kind, ruleSets, find]);
  const [lastForms, setLastForms] = useState(forms);
  if (forms && forms !== lastForms) setLastForms(forms);
  return { kind, rules, findings, forms: kind === 'site' ? undefined : (forms ?? lastForms), isAhead: !forms };
}

function formInput(kind: FileKind, rules: RuleSet, data: unknown, checked: Checked<unknown>): FormInput | undefined {
  if (kind === 'site') return undefined;
  const value = kind === 'hacker' ? (checked.value as LoneHacker | undefined)?.sheet : checked.value;
  return { kind, rules, data, value, problems: checked.problems };
}

/** A file stays of its kind until its keys clearly say another, and so while it is half typed. */
function useKind({ data, text }: EditableFile): FileKind {
  const [last, setLast] = useState(() => kindOf(outlineOf({ data }, text)));
  const isClear = isPlainObject(data) && (kindOf(data) !== 'hacker' || isLoneHacker(data));
  const kind = isClear ? kindOf(data) : last;
  if (kind !== last) setLast(kind);
  return kind;
}
