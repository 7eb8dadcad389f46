import type { RuleSets } from '../kit/rule-sets.js';
import { FORMAT } from '../model/scenario.js';
import { oneLine } from '../model/words.js';
import { hackerText } from '../prep/editing/network-edits.js';
import { openCharacter } from './files.js';
import { complain, print, printJson } from './output.js';

export function importCommand(ruleSets: RuleSets, file: string, { json }: { readonly json?: boolean }): void {
  const { hacker, sheet, lifted, left } = openCharacter(ruleSets, file);
  for (const group of left) complain(oneLine(`${file}: Left out. ${group}`));
  if (json) printJson({ format: FORMAT, ruleset: hacker.ruleset, ...sheet, name: hacker.sheet.name, ...lifted });
  else print(hackerText(hacker.ruleset, sheet).trimEnd());
}
