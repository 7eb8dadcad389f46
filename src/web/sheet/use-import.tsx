import { type ReactNode, useState } from 'react';
import { rulesOf } from '../../kit/rule-sets.js';
import type { Draft } from '../../model/scenario.js';
import { type Arrival, readCharacter, requireCharacterSize } from '../../prep/character-file.js';
import { sheetFor } from '../../prep/hacker-file.js';
import { sheetFacts } from '../../prep/sheet-facts.js';
import { useRuleSets } from '../rule-sets.js';
import { FactTable } from '../ui/facts.js';
import { FailureSheet } from '../ui/failure-sheet.js';
import { textOf } from '../ui/files.js';
import { Confirm } from '../ui/sheet.js';
import { wordLabel } from '../ui/word-label.js';

export interface Importing {
  open(file: File): Promise<void>;
  readonly dialog: ReactNode;
}

/** Reads a character's file for one game, and hands the sheet over only once it has been looked at. */
export function useImport(ruleset: string, verb: string, onSheet: (sheet: Draft) => void): Importing {
  const ruleSets = useRuleSets();
  const [read, setRead] = useState<{ readonly arrival: Arrival; readonly sheet: Draft }>();
  const [failure, setFailure] = useState<string>();
  return {
    async open(file) {
      try {
        const arrival = readCharacter(ruleSets, await textOf(file, requireCharacterSize), file.name);
        setRead({ arrival, sheet: sheetFor(ruleSets, ruleset, arrival.hacker) });
      } catch (thrown) {
        setFailure((thrown as Error).message);
      }
    },
    dialog: (
      <>
        {failure && <FailureSheet failure={failure} onClose={() => setFailure(undefined)} />}
        {read && (
          <ArrivalSheet
            arrival={read.arrival}
            verb={verb}
            onConfirm={() => onSheet(read.sheet)}
            onClose={() => setRead(undefined)}
          />
        )}
      </>
    ),
  };
}

interface ArrivalSheetProps {
  readonly arrival: Arrival;
  readonly verb: string;
  onConfirm(): void;
  onClose(): void;
}

export function ArrivalSheet({ arrival, ...confirm }: ArrivalSheetProps): ReactNode {
  const ruleSets = useRuleSets();
  const { hacker, sheet, tool, filled, left, warnings } = arrival;
  const rules = rulesOf(ruleSets, hacker);
  return (
    <Confirm title={hacker.sheet.name} {...confirm}>
      <p className="muted">{`A hacker for ${rules.name}${tool ? `, from ${tool}` : ''}. Nothing is saved yet.`}</p>
      <Remarks heading="Filled in" lines={filled} />
      <Remarks heading="Against the rules" lines={warnings} />
      <Remarks heading="Left out" lines={left} />
      <h3 className="eyebrow">The sheet</h3>
      <FactTable
        facts={sheetFacts(rules, sheet).map(({ label, value = '' }) => ({
          label,
          value: value === sheet.name ? value : wordLabel(value),
        }))}
      />
    </Confirm>
  );
}

function Remarks({ heading, lines }: { heading: string; lines: readonly string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <section>
      <h3 className="eyebrow">{heading}</h3>
      {lines.map((line) => (
        <p key={line} className="small">
          {line}
        </p>
      ))}
    </section>
  );
}
