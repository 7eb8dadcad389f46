import { stringify } from 'yaml';
import { InputError } from '../dice/input-error.js';
import { checkedField } from '../kit/form-values.js';
import type { RuleSet } from '../kit/rule-set.js';
import { type RuleSets, rulesOf } from '../kit/rule-sets.js';
import { oneOf } from '../model/fields.js';
import { type Draft, FORMAT } from '../model/scenario.js';
import { oneLine } from '../model/words.js';
import { hackerText } from '../prep/editing/network-edits.js';
import { sheetFor } from '../prep/hacker-file.js';
import { readCharacter, requireCharacterSize } from '../prep/import/character-file.js';
import { entryFor, readMember, valuesOf } from '../prep/import/crew-member.js';
import { isStatBlock, readPastedHacker } from '../prep/import/stat-block/character.js';
import { quote } from '../prep/import/stat-block/filling.js';
import { type Account, stated } from '../prep/import/stat-block/readings.js';
import { readText, withNoticesPrinted } from './files.js';
import { complain, print, printJson } from './output.js';

interface ImportOptions {
  readonly ruleset?: string;
  readonly crew?: boolean;
  readonly json?: boolean;
}

const STANDARD_INPUT = 'standard input';

export async function importCommand(ruleSets: RuleSets, source: string, options: ImportOptions): Promise<void> {
  const { ruleset, crew, json } = options;
  const rules = ruleset === undefined ? undefined : gameCalled(ruleSets, ruleset);
  const file = source === '-' ? STANDARD_INPUT : source;
  const text = source === '-' ? await standardInput() : readText(file, requireCharacterSize);
  const tell = (notices: readonly string[]): void => {
    for (const notice of notices) complain(oneLine(`${file}: ${notice}`));
  };
  const printHacker = (game: string, sheet: Draft, forJson?: Draft): void =>
    json
      ? printJson({ format: FORMAT, ruleset: game, ...sheet, ...forJson })
      : print(hackerText(game, sheet).trimEnd());

  if (crew) {
    const account = readMember(ruleSets, text, file, rules);
    tell(sentencesOf(account));
    const entry = entryFor(valuesOf(account));
    if (json) printJson(entry);
    else print(stringify([entry]).trimEnd());
  } else if (rules && isStatBlock(ruleSets, text, file)) {
    const pasted = readPastedHacker(rules, text, file);
    if (!pasted.hacker) throw new InputError(oneLine(`${file}: ${pasted.refusals.join('; ')}`));
    tell([...sentencesOf(pasted), ...pasted.remarks]);
    tell(pasted.warnings.map((warning) => `warning: ${warning}`));
    printHacker(rules.id, sheetFor(ruleSets, rules.id, pasted.hacker));
  } else {
    const character = readCharacter(ruleSets, text, file);
    const { hacker, sheet, lifted, left } = character;
    // It refuses a hacker of another game.
    if (rules) sheetFor(ruleSets, rules.id, hacker);
    withNoticesPrinted(character, file);
    tell(left.map((group) => `Left out. ${group}`));
    printHacker(hacker.ruleset, sheet, { name: hacker.sheet.name, ...lifted });
  }
}

function gameCalled(ruleSets: RuleSets, name: string): RuleSet {
  const ruleset = checkedField(oneOf(ruleSets.map(({ id }) => id)), name, '--ruleset');
  return rulesOf(ruleSets, { ruleset });
}

async function standardInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin) {
    bytes += chunk.length;
    requireCharacterSize(bytes, STANDARD_INPUT);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString('utf8');
}

function sentencesOf({ readings, doubts, unknown }: Account): string[] {
  const stock = readings.filter(({ words }) => !words).map(stated);
  return [
    ...readings.flatMap(({ label, value, words }) => (words ? [`Read. ${label} ${value}, from ${quote(words)}.`] : [])),
    ...(stock.length > 0 ? [`Stock values. ${stock.join('; ')}.`] : []),
    ...doubts.map((doubt) => `Not taken. ${doubt}`),
    ...(unknown.length > 0 ? [`Not understood. ${unknown.map(quote).join(', ')}.`] : []),
  ];
}
