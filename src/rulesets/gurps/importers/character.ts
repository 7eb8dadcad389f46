import { pickBy } from 'es-toolkit';
import { crewNumbers } from '../../../kit/crew-numbers.js';
import { type Imported, leftOut } from '../../../kit/importing.js';
import { slug } from '../../../model/words.js';
import { CREW_SOURCES } from '../crew.js';
import { STOCK_HACKER } from '../sheet.js';
import { OPERATION_DEFAULT } from '../skills.js';
import { sortedTraits, type WrittenTrait } from './traits.js';

export interface Skill {
  readonly name: string;
  readonly level: number;
}

/** What any tool knows of a GURPS character. */
export interface Character {
  readonly name: string | undefined;
  readonly attributes: Readonly<Record<'iq' | 'dx' | 'ht' | 'hp', number>>;
  readonly perception: number | undefined;
  readonly skills: readonly Skill[];
  readonly traits: readonly WrittenTrait[];
}

export function imported({ name, attributes, perception, skills, traits }: Character): Imported {
  // A skill can be listed once for each tech level.
  const bestFirst = skills.toSorted((a, b) => b.level - a.level);
  const best = (id: string): number | undefined =>
    bestFirst.find((skill) => slug(skill.name) === `computer-${id}`)?.level;
  const hacking = best('hacking') ?? STOCK_HACKER.skills.hacking;
  const operation = best('operation') ?? Math.max(1, attributes.iq + OPERATION_DEFAULT);
  const others = skills.map((skill) => skill.name).filter((skill) => !/^computer (hacking|operation)$/i.test(skill));
  const { others: idleTraits, ...played } = sortedTraits(traits);
  const rolled = perception ? [...bestFirst, { name: 'Perception', level: perception }] : bestFirst;
  return {
    sheet: {
      name: name || STOCK_HACKER.name,
      ...attributes,
      skills: { hacking, operation },
      ...pickBy(played, (names) => names.length > 0),
    },
    filled: [
      ...(name ? [] : [`The sheet has no name, so it is "${STOCK_HACKER.name}".`]),
      ...(best('hacking') ? [] : [`The sheet has no Computer Hacking, so it is the stock ${hacking}.`]),
      ...(best('operation')
        ? []
        : [`The sheet has no Computer Operation, so it defaults to IQ−4, which is ${operation}.`]),
      'The deck, its programs and the neural interface are stock ones.',
    ],
    left: [
      ...leftOut('Skills that netrunning does not call for', others),
      ...leftOut('Traits that change no roll in a run', idleTraits),
    ],
    lifted: { operation, hacking },
    crew: crewNumbers(
      CREW_SOURCES,
      rolled.map((skill) => ({ name: skill.name, level: String(skill.level) })),
    ),
  };
}
