import { partition } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import type { RuleSet } from '../kit/rule-set.js';
import { type RuleSets, rulesOf } from '../kit/rule-sets.js';
import { compiled } from '../model/compiled.js';
import { expecting, oneOf, wholeNumber } from '../model/fields.js';
import { LIMITS } from '../model/limits.js';
import { error, type Path, type Problem, schemaProblems } from '../model/problems.js';
import { FORMAT } from '../model/scenario.js';
import { oneLine } from '../model/words.js';
import { type Finding, YamlFile } from './yaml/yaml-file.js';

// What scenario files and hacker files have in common.

export interface Checked<Value> {
  /** Absent where the data does not fit its schema. */
  readonly value?: Value;
  readonly problems: readonly Problem[];
}

/** A slip in the YAML itself has no path. */
export interface PlacedProblem extends Finding {
  readonly path?: Path;
}

export const OVER_THE_LIMIT = `over the limit of ${LIMITS.scenarioBytes / 1e6} MB for a scenario or hacker; shorten it`;

const MORE_PROBLEMS = `only ${LIMITS.problems} problems are listed; mend these to see the rest`;

const formatSchema = z.looseObject({ format: wholeNumber(1, 1_000_000) });

const exportSchema = z.looseObject({ paydata: z.enum(['table', 'backup']) });

const headerSchema = compiled((ruleSets: RuleSets) =>
  z.looseObject(
    { ruleset: oneOf(ruleSets.map(({ id }) => id)) },
    expecting('keys and values, starting with "format: 1", "ruleset" and "title"'),
  ),
);

/** If the file cannot be used, the error lists its problems, one to a line. */
export function readChecked<Value>(
  text: string,
  fileName: string,
  check: (data: unknown) => Checked<Value>,
): { value: Value; warnings: string[] } {
  requireSmallEnough(new TextEncoder().encode(text).length, fileName);
  return checkFile(new YamlFile(text), fileName, check);
}

/** As `readChecked`, for a file that is already parsed. */
export function checkFile<Value>(
  file: YamlFile,
  fileName: string,
  check: (data: unknown) => Checked<Value>,
): { value: Value; warnings: string[] } {
  const { data, findings } = file;
  const { value, problems }: Checked<Value> = data === undefined ? { problems: [] } : check(data);
  const listed = findingsOf(file, problems);
  const lines = listed.map((finding) => findingText(fileName, finding));
  if (findings.length + problems.length > LIMITS.problems) lines.push(`${fileName}: ${MORE_PROBLEMS}`);
  if (!value || listed.some(({ severity }) => severity === 'error')) throw new InputError(lines.join('\n'));
  return { value, warnings: lines };
}

/** A file's own findings and the problems in its data, by line, and no more than are listed. */
export function findingsOf(file: YamlFile, problems: readonly Problem[]): PlacedProblem[] {
  // Errors come first, so that no number of warnings hides why a file is refused.
  const [errors, warnings] = partition([...file.findings, ...problems], ({ severity }) => severity === 'error');
  return [...errors, ...warnings]
    .slice(0, LIMITS.problems)
    .map((problem) => ('path' in problem ? { ...file.locate(problem), path: problem.path } : problem))
    .sort((a, b) => a.line - b.line || a.column - b.column);
}

export function requireSmallEnough(bytes: number, fileName: string): void {
  if (bytes > LIMITS.scenarioBytes) throw new InputError(`${fileName}:1:1: this is ${OVER_THE_LIMIT}`);
}

/** The rule set that a file names, if this release can read it. */
export function checkHeader(ruleSets: RuleSets, data: unknown): Checked<RuleSet> {
  // Asked first, since a newer format may name a rule set that this release has never heard of.
  const refusal = otherFormat(data);
  if (refusal) return { problems: [refusal] };
  const { value, problems } = checkAgainst(headerSchema(ruleSets), data);
  return { value: value && rulesOf(ruleSets, value), problems };
}

/** A file of a newer release, or an export, whose formats are counted apart. */
export function otherFormat(data: unknown): Problem | undefined {
  if (exportSchema.safeParse(data).success)
    return error(
      ['paydata'],
      'this is an exported table or a backup; restore it in the lobby, or with "paydata restore"',
    );
  const format = formatSchema.safeParse(data).data?.format ?? FORMAT;
  if (format <= FORMAT) return undefined;
  return error(['format'], `format ${format} is newer than this Paydata, which reads format ${FORMAT}; update Paydata`);
}

export function checkAgainst<Value>(schema: z.ZodType<Value>, data: unknown): Checked<Value> {
  const { data: value, error: failure } = schema.safeParse(data);
  return { value, problems: failure ? schemaProblems(failure, 'the file') : [] };
}

function findingText(fileName: string, { line, column, severity, message }: Finding): string {
  return oneLine(`${fileName}:${line}:${column}: ${severity === 'warning' ? 'warning: ' : ''}${message}`);
}
