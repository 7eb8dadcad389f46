import type { ReactNode } from 'react';
import { rulesOf } from '../../kit/rule-sets.js';
import type { ImportedCharacter } from '../../prep/import/character-file.js';
import { sheetFacts } from '../../prep/sheet-facts.js';
import { useRuleSets } from '../rule-sets.js';
import { FactTable } from '../ui/facts.js';
import { Confirm } from '../ui/sheet.js';
import { wordLabel } from '../ui/word-label.js';

interface ImportPreviewProps {
  readonly character: ImportedCharacter;
  readonly verb: string;
  onConfirm(): void;
  onClose(): void;
}

export function ImportPreview({ character, ...confirm }: ImportPreviewProps): ReactNode {
  const ruleSets = useRuleSets();
  const { hacker, sheet, tool, filled, left, warnings } = character;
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

export function Remarks({ heading, lines }: { heading: string; lines: readonly string[] }): ReactNode {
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
