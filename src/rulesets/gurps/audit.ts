import { totalWeight } from '../../dice/distribution.js';
import { modifierTotal, plainRoll, type Roll, sumText } from '../../dice/roll.js';
import type { Check } from '../../model/checks.js';
import type { RollRequest } from '../../model/referee.js';
import type { Access } from './system.js';

export const AUDIT_HELP =
  'Each week, a bogus account is found and closed on 3d at or under the Complexity, plus 2 for full access or better.';

interface Terms {
  readonly complexity: number;
  readonly account: Access;
}

export const AUDIT: Check<Terms, 'found' | 'safe', RollRequest> = {
  outcomes: [
    { id: 'found', label: 'Found', tone: 'bad' },
    { id: 'safe', label: 'Safe', tone: 'good' },
  ],
  roll: ({ complexity, account }, referee, request) => referee.roll(request, auditRoll(complexity, account)),
  outcome: (result) => result,
};

/** A plain comparison, with no automatic results. */
function auditRoll(complexity: number, account: Access): Roll<'found' | 'safe'> {
  const modifiers = account === 'limited' ? [] : [{ label: 'Full access', value: 2 }];
  const found = (total: number): boolean => total <= complexity + modifierTotal(modifiers);
  return plainRoll({
    count: 3,
    sides: 6,
    modifiers,
    read: (total) => (found(total) ? 'found' : 'safe'),
    explain: (total) => ({
      sum: `${total} against Complexity ${sumText([complexity], modifiers)}`,
      verdict: found(total) ? 'Found' : 'Safe',
      tone: found(total) ? 'bad' : 'good',
    }),
  });
}

export function auditRisk(complexity: number, account: Access): number {
  const results = auditRoll(complexity, account).distribution();
  return Number(results.get('found') ?? 0n) / Number(totalWeight(results));
}
