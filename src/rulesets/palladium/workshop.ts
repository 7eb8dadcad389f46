import { type Modifier, type Roll, signed } from '../../dice/roll.js';
import { DAY, spanText } from '../../engine/campaign/calendar.js';
import type { Chore, Veteran } from '../../engine/campaign/campaign-rules.js';
import { dollars, numberIn } from '../../engine/campaign/chore-parts.js';
import { tell } from '../../engine/character.js';
import { checked } from '../../engine/problems.js';
import type { Referee } from '../../engine/referee.js';
import type { Values } from '../../engine/rule-set.js';
import type { Fact, FormField } from '../../engine/view.js';
import {
  type Design,
  damageOf,
  KINDS,
  MOST_DECRYPTION,
  MOST_DICE,
  MOST_STEALTH,
  type Program,
  payload,
  priceOf,
  programSchema,
  WEAPON_SIDES,
  WRITING_DAYS,
  writingPenalty,
} from './programs.js';
import type { Sheet } from './sheet.js';
import { PASS_FAIL, skillRoll } from './skill-roll.js';
import type { Game } from './state.js';

type Kind = Design['kind'];

/** A bought program is a professional's work. */
const DEALERS_PROGRAMMING = 98;
const MOST_PROGRAMS = 30;
const USUAL = { decryption: '10', stealth: '40', dice: '4' };

export function writingRoll(programming: number, penalty: number): Roll<boolean> {
  const modifiers: Modifier[] = penalty === 0 ? [] : [{ label: 'Design', value: penalty }];
  return skillRoll({ name: 'Programming', skill: programming, modifiers });
}

function isWeapon(kind: Kind): kind is 'melee' | 'ranged' {
  return kind === 'melee' || kind === 'ranged';
}

function fieldsFor(kind: Kind): FormField[] {
  const sides = WEAPON_SIDES.map((side) => ({ id: String(side), label: `D${side}` }));
  const ways = [
    { id: 'write', label: 'Write it' },
    { id: 'buy', label: 'Buy it' },
  ];
  const numbers = isWeapon(kind)
    ? [
        { id: 'dice', label: 'Damage dice', hint: USUAL.dice },
        { id: 'sides', label: 'Die', options: sides },
      ]
    : [{ id: 'percent', label: kind === 'stealth' ? 'Prowl, in %' : 'Bonus, in %', hint: USUAL[kind] }];
  return [
    ...numbers,
    { id: 'name', label: 'Name', hint: KINDS[kind] },
    { id: 'way', label: 'And then', options: ways },
  ];
}

function designed(kind: Kind, { name, percent, dice = USUAL.dice, sides, way }: Values): Program {
  const most = kind === 'stealth' ? MOST_STEALTH : MOST_DECRYPTION;
  const numbers = isWeapon(kind)
    ? {
        damage: `${numberIn(dice, 'The number of dice', 1, MOST_DICE)}d${sides}`,
        programming: way === 'buy' ? DEALERS_PROGRAMMING : undefined,
      }
    : { percent: numberIn((percent ?? USUAL[kind]).replace('%', ''), 'The percentage', 1, most) };
  return checked(programSchema, { kind, name, ...numbers }, 'The program');
}

function penaltyOf({ skills: { programming = 0 } }: Sheet, { kind, percent = 0, damage = '1d6' }: Program): number {
  return writingPenalty({ kind: kind as Kind, programming, percent, sides: damageOf(damage).sides });
}

function writes(sheet: Sheet, program: Program, referee: Referee): boolean {
  const ask = {
    actor: sheet.id,
    label: `${sheet.name} · Write ${program.name}`,
    help: "Computer Programming, less the design's penalty.",
    witnesses: [sheet.id],
  };
  return referee.roll(ask, writingRoll(sheet.skills.programming ?? 0, penaltyOf(sheet, program)));
}

/** It comes first, so that it is the one of its kind that the deck runs. */
function withProgram({ programs }: Sheet, program: Program): Program[] {
  return [program, ...programs.filter(({ id }) => id !== program.id)];
}

function shots({ skills }: Sheet, { kind, damage = '', programming = skills.programming ?? 0 }: Program): Fact[] {
  return kind === 'ranged'
    ? [{ label: 'Payload', value: `${payload(programming, damageOf(damage).count)} shots` }]
    : [];
}

function bench(kind: Kind): Chore<Veteran<Game>, Sheet> {
  return {
    id: kind,
    label: `Design a ${isWeapon(kind) ? `${kind} weapon` : `${kind} program`}`,
    help: 'Writing takes one roll, once the time has passed. It replaces any program of the same name.',
    fields: () => fieldsFor(kind),
    quote(sheet, values) {
      const program = designed(kind, values);
      const [price = 0, minutes] = [priceOf(program), WRITING_DAYS[kind] * DAY];
      const facts = [
        { label: 'Penalty to write', value: `${signed(penaltyOf(sheet, program))}%` },
        { label: 'Time to write', value: spanText(minutes) },
        { label: 'Price to buy', value: dollars(price) },
        ...shots(sheet, program),
      ];
      const run = (referee: Referee): string => (writes(sheet, program, referee) ? 'success' : 'failure');
      const terms =
        values.way === 'buy' ? { price } : { minutes, headline: { outcomes: PASS_FAIL, secret: false, run } };
      return { facts, sheet: { ...sheet, programs: withProgram(sheet, program) }, ...terms };
    },
    perform(veteran, values, referee) {
      const { sheet } = veteran;
      const program = designed(kind, values);
      const isBought = values.way === 'buy';
      if (!isBought && !writes(sheet, program, referee))
        return tell(veteran, referee, `${program.name} does not work, and ${sheet.name} has to start again.`, 'bad');
      sheet.programs = withProgram(sheet, program).slice(0, MOST_PROGRAMS);
      const how = isBought
        ? `buys ${program.name}, for ${dollars(priceOf(program) ?? 0)}`
        : `finishes ${program.name}, and it works`;
      tell(veteran, referee, `${sheet.name} ${how}.`, 'good');
    },
  };
}

export const WORKSHOP = (['decryption', 'stealth', 'ranged', 'melee'] as const).map(bench);
