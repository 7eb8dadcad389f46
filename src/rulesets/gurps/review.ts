import { nodeOf, reachable } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import { error, type Path, type Problem, warning } from '../../model/problems.js';
import { nearest } from '../../model/words.js';
import { ageOf } from './programs.js';
import type { Scenario } from './scenario.js';
import type { Person, Sheet } from './sheet.js';
import { HIGHEST_COMPLEXITY, obsolescence, type Program } from './software.js';
import { ADVANTAGES, DISADVANTAGES, type Trait, traitCalled } from './traits.js';

export function review(scenario: Scenario): Problem[] {
  const { nodes, hackers, objectives } = scenario;
  return [
    ...(nodes.some(({ entry }) => entry) ? [] : [error(['nodes'], 'no system can be reached; give one "entry: true"')]),
    ...hackers.flatMap((sheet, index) => [
      ...reviewHacker(scenario, sheet, ['hackers', index]),
      ...reviewPerson(scenario, sheet, ['hackers', index]),
    ]),
    ...nodes.flatMap(({ software, complexity, sysop, ai, skills }, index) => [
      ...(ai === 'dedicated' && Object.keys(skills).some((skill) => skill !== 'operation')
        ? [
            warning(
              ['nodes', index, 'skills'],
              'a Dedicated AI learns no skills; give it a utility, or change its "ai"',
            ),
          ]
        : []),
      ...reviewSoftware(scenario, software, complexity, ['nodes', index]),
      ...(sysop ? reviewPerson(scenario, sysop, ['nodes', index, 'sysop']) : []),
    ]),
    ...objectives.flatMap((objective, index) => {
      const obstacle = obstacleTo(scenario, objective);
      return obstacle ? [warning(['objectives', index], `nobody can do this objective: ${obstacle}`)] : [];
    }),
  ];
}

function reviewHacker(scenario: Scenario, { name, skills, software }: Sheet, at: Path): Problem[] {
  const problems: Problem[] = [];
  if (
    !Object.hasOwn(skills, 'hacking') &&
    !software.some(({ kind, skill }) => kind === 'utility' && skill === 'hacking')
  ) {
    problems.push(
      error([...at, 'skills'], `${name} has no Computer Hacking, which has no default; add "hacking" under "skills"`),
    );
  }
  if (!software.some(({ kind }) => kind === 'intrusion')) {
    problems.push(
      warning([...at, 'software'], `Penetration needs an Intrusion program, and ${name} has none; add one`),
    );
  }
  for (const [place, program] of software.entries()) {
    const stale = obsolescence(ageOf(scenario, program), scenario.houseRules.obsolescence) === 'useless';
    if (!stale || program.kind === 'utility') continue;
    const fault = `software over nine months old is useless against new, and ${program.name} is that old`;
    problems.push(warning([...at, 'software', place, 'released'], `${fault}; change this or the scenario's "date"`));
  }
  return problems;
}

function reviewPerson(scenario: Scenario, person: Person, at: Path): Problem[] {
  const { skills, software, deck } = person;
  const slips = Object.keys(skills).flatMap((skill) => {
    const meant = nearest(skill.replace(/^computer-/, ''), ['hacking', 'operation']);
    return meant && meant !== skill
      ? [warning([...at, 'skills', skill], `nothing here uses the skill "${skill}"; did you mean "${meant}"?`)]
      : [];
  });
  return [
    ...slips,
    ...misspelled(person.advantages, ADVANTAGES, [...at, 'advantages']),
    ...misspelled(person.disadvantages, DISADVANTAGES, [...at, 'disadvantages']),
    ...reviewSoftware(scenario, software, deck.complexity, at),
  ];
}

/** A sheet may list any trait, so only one that is nearly a known one draws a warning. */
function misspelled(written: readonly string[], known: readonly Trait[], at: Path): Problem[] {
  const names = known.map(({ name }) => name);
  return written.flatMap((trait, place) => {
    const meant = !traitCalled(trait) && nearest(trait, names);
    return meant ? [warning([...at, place], `"${trait}" has no effect here; did you mean "${meant}"?`)] : [];
  });
}

function reviewSoftware(scenario: Scenario, software: readonly Program[], machine: number, owner: Path): Problem[] {
  return software.flatMap((program, place) => {
    const { id, name, kind, complexity, skill } = program;
    const at = (key: string): Path => [...owner, 'software', place, key];
    const problems: Problem[] = [];
    if (software.findIndex((other) => other.id === id) < place)
      problems.push(error(at('name'), `two programs here are called "${name}"; give one another "name"`));
    if (kind === 'utility' && !skill)
      problems.push(error(at('skill'), `a utility grants points in one skill; name it with "skill"`));
    if (kind !== 'utility' && skill)
      problems.push(warning(at('skill'), `only a utility grants a skill; remove this, or change the "kind"`));
    if (complexity > machine)
      problems.push(
        warning(
          at('complexity'),
          `a machine runs no program above its own Complexity, here ${machine}; lower ${name}'s`,
        ),
      );
    if (complexity > HIGHEST_COMPLEXITY)
      problems.push(
        warning(at('complexity'), `software is rated from 1 to ${HIGHEST_COMPLEXITY}; lower ${name}'s Complexity`),
      );
    if (program.released && program.released > scenario.date)
      problems.push(
        warning(at('released'), `${name} is not out yet on ${scenario.date}; change this or the scenario's "date"`),
      );
    return problems;
  });
}

function obstacleTo({ nodes, hackers }: Scenario, objective: Objective): string | undefined {
  const system = nodeOf(nodes, objective.target);
  const entries = nodes.filter(({ entry }) => entry);
  if (!system || !reachable(nodes, entries).has(system))
    return 'no way leads to its system; add a link to it, or give it "entry: true"';
  const armed = hackers.some(({ software }) => software.some(({ kind }) => kind === 'anti-system'));
  return objective.do === 'crash' && !armed ? 'a crash takes Anti-System software; give a hacker some' : undefined;
}
