import type { RuleSet } from '../../../kit/rule-set.js';
import type { RuleSets } from '../../../kit/rule-sets.js';
import { messagesOf } from '../../../model/problems.js';
import { FORMAT } from '../../../model/scenario.js';
import { checkHacker, type LoneHacker } from '../../hacker-file.js';
import { importCharacter } from '../character-file.js';
import { isPlainText } from './plain-text.js';
import { type Corrections, readStatBlock, type StatBlock } from './readings.js';

export interface PastedHacker extends StatBlock {
  /** Absent while anything is refused. */
  readonly hacker?: LoneHacker;
  /** The game rules that the sheet breaks. */
  readonly warnings: readonly string[];
}

/** Whether it is neither another tool's file nor one of Paydata's own. */
export function isStatBlock(ruleSets: RuleSets, text: string, fileName: string): boolean {
  return !importCharacter(ruleSets, text, fileName) && isPlainText(text);
}

export function readPastedHacker(
  rules: RuleSet,
  text: string,
  fileName: string,
  corrections?: Corrections,
): PastedHacker {
  const block = readStatBlock(rules, text, fileName, corrections);
  const { value, problems } = checkHacker([rules], { format: FORMAT, ruleset: rules.id, ...block.sheet });
  const refusals = [...block.refusals, ...messagesOf(problems, 'error')];
  return {
    ...block,
    refusals,
    hacker: refusals.length > 0 ? undefined : value,
    warnings: messagesOf(problems, 'warning'),
  };
}
