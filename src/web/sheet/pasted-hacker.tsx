import { type ReactNode, useMemo, useState } from 'react';
import { InputError } from '../../dice/input-error.js';
import { rulesOf } from '../../kit/rule-sets.js';
import type { Draft } from '../../model/scenario.js';
import { sheetFor } from '../../prep/hacker-file.js';
import { isStatBlock, readPastedHacker } from '../../prep/import/stat-block/character.js';
import type { Corrections } from '../../prep/import/stat-block/readings.js';
import { useRuleSets } from '../rule-sets.js';
import { Sheet } from '../ui/sheet.js';
import { Remarks } from './import-preview.js';
import { AccountView, attempted, Foot, PASTED, PasteBox } from './pasting.js';

interface PastedHackerProps {
  readonly ruleset: string;
  /** The text that it opens with. */
  readonly initial: string;
  readonly verb: string;
  onSheet(sheet: Draft): void;
  onClose(): void;
}

/** Reads a stat block as it is pasted or typed, and hands the sheet over only once it is confirmed. */
export function PastedHackerSheet({ ruleset, initial, verb, onSheet, onClose }: PastedHackerProps): ReactNode {
  const ruleSets = useRuleSets();
  const rules = rulesOf(ruleSets, { ruleset });
  const [text, setText] = useState(initial);
  const [corrections, setCorrections] = useState<Corrections>({});
  const { read, refusal } = useMemo(
    () =>
      attempted(text, () => {
        if (isStatBlock(ruleSets, text, PASTED)) return readPastedHacker(rules, text, PASTED, corrections);
        throw new InputError("This is a character's file, and no stat block. Open it with From a file.");
      }),
    [ruleSets, rules, text, corrections],
  );
  const hacker = read?.hacker;
  const paste = (fresh: string): void => {
    setText(fresh);
    setCorrections({});
  };
  return (
    <Sheet title="Paste a stat block" onClose={onClose}>
      <p className="muted">A hacker for {rules.name}. Nothing is saved until you confirm.</p>
      <PasteBox text={text} onChange={paste} />
      {read && (
        <>
          <AccountView account={read} corrections={corrections} onCorrect={setCorrections} />
          <Remarks heading="Against the rules" lines={read.warnings} />
          <Remarks heading="Also" lines={read.remarks} />
        </>
      )}
      <Foot
        refusals={refusal ? [refusal] : (read?.refusals ?? [])}
        verb={verb}
        onConfirm={hacker && (() => onSheet(sheetFor(ruleSets, ruleset, hacker)))}
        onClose={onClose}
      />
    </Sheet>
  );
}
