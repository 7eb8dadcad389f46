import { compact, uniq } from 'es-toolkit';
import { numeral, signed } from '../../../dice/roll.js';
import { arrivalsIn, type Block, step, table, WRITE_IN } from '../../../kit/paper.js';
import { nodeById } from '../../../model/network.js';
import { counted } from '../../../model/words.js';
import { aiOf, defendersOf, type Fighter, initiativeOf, sysopOf } from '../fighter.js';
import { ageOf, bestProgram } from '../programs.js';
import { reinforcing } from '../reinforcements.js';
import { type Scenario, scenarioSchema } from '../scenario.js';
import { skillWith } from '../skills.js';
import { isOffensive, KINDS, type Kind, type Offensive } from '../software.js';
import { type Game, start } from '../state.js';
import { half } from '../success-roll.js';
import { type Bonus, traitModifiers } from '../traits.js';

/** Those at the start, and each again as a heist would leave it. */
export function allDefenders(game: Game): Fighter[] {
  const reinforced = arrivalsIn(game.scenario).map((arrival) => {
    const scenario = scenarioSchema.parse(reinforcing.amend(game.scenario, arrival));
    const later = { scenario, state: start(scenario) };
    const system = nodeById(scenario.nodes, arrival.node);
    const sysop = sysopOf(later, system);
    if (sysop?.name === arrival.name) return { ...sysop, name: `${sysop.name}, once brought in` };
    return { ...aiOf(later, system), name: `${system.name}, once given ${arrival.name}` };
  });
  return [...game.scenario.nodes.flatMap((system) => defendersOf(game, system)), ...reinforced];
}

/** In the order in which a defender uses them. */
export function weaponsOf({ software }: Fighter): Offensive[] {
  return uniq(software.map(({ kind }) => kind).filter(isOffensive));
}

/** Such as `19 (Night Nurse 4, 2 months old)`. */
export function skillText(scenario: Scenario, fighter: Fighter, kind: Kind): string {
  const skill = numeral(skillWith(scenario, fighter, kind));
  const program = bestProgram(scenario, fighter, kind);
  if (!program) return skill;
  const age = ageOf(scenario, program);
  const name = program.name === KINDS[kind] ? '' : `${program.name} `;
  return `${skill} (${name}${program.complexity}${age === 0 ? '' : `, ${counted(age, 'month')} old`})`;
}

export function attacksText(scenario: Scenario, fighter: Fighter): string {
  return weaponsOf(fighter)
    .map((kind) => `${KINDS[kind]} ${skillText(scenario, fighter, kind)}`)
    .join(', ');
}

const HT_ROLLS: readonly [Bonus, string][] = [
  ['health', 'HT rolls'],
  ['survival', 'rolls against death'],
  ['consciousness', 'staying conscious'],
];

export function bodyText(fighter: Fighter): string {
  const { person, machine } = fighter;
  if (!person) return '';
  const traits = HT_ROLLS.flatMap(([bonus, rolls]) =>
    traitModifiers(fighter, bonus).map(({ label, value }) => `${label} ${signed(value)} on ${rolls}`),
  );
  const { iq, dx, ht, hp, neuralInterface } = person;
  return compact([
    `IQ ${iq}, DX ${dx}, HT ${ht}, HP ${hp}`,
    fighter.system && `deck IQ ${machine.iq}`,
    !neuralInterface && 'no neural interface',
    ...traits,
  ]).join(', ');
}

export function defenses(game: Game): Block[] {
  const { scenario } = game;
  const rows = allDefenders(game).map((fighter) => {
    const { name, person, system, machine } = fighter;
    return [
      person ? `${name} (sysop of ${system?.name})` : name,
      numeral(initiativeOf(fighter)),
      skillText(scenario, fighter, 'defensive'),
      skillText(scenario, fighter, 'counter-intrusion'),
      attacksText(scenario, fighter),
      person ? bodyText(fighter) : `IQ ${machine.iq}, regains ${half(machine.complexity)} a minute`,
      WRITE_IN,
    ];
  });
  return [
    table(
      ['Defender', 'Initiative', 'Defensive', 'Counter-Intrusion', 'Attacks, in rotation', 'Attributes', 'Harm'],
      rows,
    ),
    step('Each skill', "includes its program's Complexity, which is in brackets."),
  ];
}
