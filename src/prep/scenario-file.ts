import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { expecting, oneOf, wholeNumber } from '../engine/fields.js';
import { LIMITS } from '../engine/limits.js';
import { error, type Problem, schemaProblems } from '../engine/problems.js';
import { review } from '../engine/review.js';
import { FORMAT, type Scenario } from '../engine/scenario.js';
import { RULE_SETS, rulesOf } from '../rulesets/index.js';
import { type Finding, YamlFile } from './yaml-file.js';

export interface LoadedScenario {
  readonly scenario: Scenario;
  /** Broken game rules and likely slips, each as `file:line:column: warning: …`. */
  readonly warnings: readonly string[];
}

export const OVER_THE_LIMIT = `over the limit of ${LIMITS.scenarioBytes / 1e6} MB for a scenario; shorten it`;

const formatSchema = z.looseObject({ format: wholeNumber(1, 1_000_000) });

const headerSchema = z.looseObject(
  { ruleset: oneOf(RULE_SETS.map(({ id }) => id)) },
  expecting('keys and values, starting with "format: 1", "ruleset" and "title"'),
);

/** Reads a scenario from YAML or JSON. If it cannot be run, the error lists every problem, one to a line. */
export function loadScenario(text: string, fileName = 'scenario'): LoadedScenario {
  if (typeof text !== 'string')
    throw new InputError('A scenario is loaded from its text. Read the file as UTF-8 first.');
  requireSmallEnough(new TextEncoder().encode(text).length, fileName);
  const file = new YamlFile(text);
  const { data, findings } = file.read();
  const { scenario, problems } = data === undefined ? { problems: [] } : checkScenario(data);
  const all = [...findings, ...problems.map((problem) => file.locate(problem))];
  const lines = all
    .sort((a, b) => a.line - b.line || a.column - b.column)
    .map((finding) => findingText(fileName, finding));
  if (!scenario || all.some(({ severity }) => severity === 'error')) throw new InputError(lines.join('\n'));
  return { scenario, warnings: lines };
}

export function requireSmallEnough(bytes: number, fileName: string): void {
  if (bytes > LIMITS.scenarioBytes) throw new InputError(`${fileName}:1:1: this is ${OVER_THE_LIMIT}`);
}

function checkScenario(data: unknown): { scenario?: Scenario; problems: Problem[] } {
  // Asked first, since a newer format may name a rule set that this release has never heard of.
  const format = formatSchema.safeParse(data).data?.format ?? FORMAT;
  if (format > FORMAT) {
    const message = `format ${format} is newer than this Paydata, which reads format ${FORMAT}; update Paydata`;
    return { problems: [error(['format'], message)] };
  }
  const header = headerSchema.safeParse(data);
  if (!header.success) return { problems: schemaProblems(header.error, 'the file') };
  const rules = rulesOf(header.data);
  const parsed = rules.scenarioSchema.safeParse(data);
  if (!parsed.success) return { problems: schemaProblems(parsed.error, 'the file') };
  return { scenario: parsed.data, problems: review(rules, parsed.data) };
}

function findingText(fileName: string, { line, column, severity, message }: Finding): string {
  return `${fileName}:${line}:${column}: ${severity === 'warning' ? 'warning: ' : ''}${message.replaceAll('\n', ' ')}`;
}
