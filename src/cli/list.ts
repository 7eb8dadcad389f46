import { mapValues } from 'es-toolkit';
import { checksOf, formulasOf } from '../forecast/calculator.js';
import type { RuleSets } from '../kit/rule-sets.js';
import type { Formula, NamedCheck } from '../model/checks.js';
import { heistIn, isHeist } from '../model/heist.js';
import { shippedScenarios } from '../server/shipped.js';
import { columns, print, printJson } from './output.js';

interface Entry {
  readonly name: string;
  readonly summary: string;
  readonly required: readonly string[];
  readonly optional: readonly string[];
}

export function listCommand(ruleSets: RuleSets, { json }: { json?: boolean }): void {
  const scenarios = shippedScenarios(ruleSets).map(({ name, scenario }) => ({
    name,
    title: scenario.title,
    difficulty: scenario.difficulty,
    heist: isHeist(scenario) ? mapValues(heistIn(scenario), ({ length }) => length) : undefined,
  }));
  const [checks, formulas] = [entries(checksOf(ruleSets)), entries(formulasOf(ruleSets))];
  if (json) {
    printJson({ scenarios, checks, formulas });
    return;
  }
  const sections = [
    section(
      'Scenarios',
      scenarios.map(({ name, title, difficulty = '', heist }) => [
        name,
        title,
        difficulty,
        heist?.crew ? `heist, crew of ${heist.crew}` : '',
      ]),
    ),
    section('Checks, for odds and roll', checks.flatMap(rows)),
    section('Formulas, for calc', formulas.flatMap(rows)),
  ];
  print(sections.join('\n\n'));
}

function entries(known: ReadonlyMap<string, NamedCheck | Formula>): Entry[] {
  return [...known].map(([name, { summary, params }]) => {
    const keys = Object.keys(params.shape);
    const optional = keys.filter((key) => params.shape[key].safeParse(undefined).success);
    return { name, summary, required: keys.filter((key) => !optional.includes(key)), optional };
  });
}

function rows({ name, summary, required, optional }: Entry): string[][] {
  const usage = [...required.map((key) => `${key}=`), ...optional.map((key) => `[${key}=]`)].join(' ');
  return usage
    ? [
        [name, summary],
        ['', `  ${usage}`],
      ]
    : [[name, summary]];
}

function section(heading: string, cells: readonly string[][]): string {
  return [heading, ...columns(cells).map((line) => `  ${line}`)].join('\n');
}
