import { signed } from '../../dice/roll.js';
import { kindField } from '../../kit/amendments.js';
import type { CampaignHacker, DowntimeTask } from '../../kit/campaign-rules.js';
import { dollars, numberIn, report } from '../../kit/downtime-tasks.js';
import { DAY, spanText } from '../../model/calendar.js';
import type { Attempt } from '../../model/checks.js';
import { resultOf } from '../../model/checks.js';
import type { FormField, Values } from '../../model/form.js';
import { checked } from '../../model/problems.js';
import type { Lazy, Referee, RollRequest } from '../../model/referee.js';
import type { Fact } from '../../model/view-parts.js';
import { counted } from '../../model/words.js';
import { requestOf } from './cyberjacker.js';
import { install, isAwake } from './loadout.js';
import {
  type Design,
  damageOf,
  diceIn,
  GHOSTHACK_PRICE,
  KINDS,
  MOST_DECRYPTION,
  MOST_DICE,
  MOST_STEALTH,
  PROGRAMS,
  type Program,
  payload,
  priceOf,
  programSchema,
  sizeOf,
  WEAPON_SIDES,
  WRITING_DAYS,
  writingPenalty,
} from './programs.js';
import type { Sheet } from './sheet.js';
import type { SkillTerms } from './skill-roll.js';
import { SKILL_CHECK } from './skill-roll.js';
import type { Game } from './state.js';
import { isShelved, withProgram } from './storage.js';

type Kind = Design['kind'];

/** A bought program is a professional's work. */
const DEALERS_PROGRAMMING = 98;
const HIGHEST_PRICE = 1_000_000_000;
const USUAL = { decryption: '10', stealth: '40', dice: '4' };

export const WRITING_HELP = "Computer Programming, less the design's penalty.";

export function writingTerms(programming: number, penalty: number): SkillTerms {
  return { name: 'Programming', skill: programming, modifiers: [{ label: 'Design', value: penalty }] };
}

function isWeapon(kind: Kind): kind is 'melee' | 'ranged' {
  return kind === 'melee' || kind === 'ranged';
}

function fieldsFor(kind: Kind): FormField[] {
  const sides = WEAPON_SIDES.map((side) => ({ id: String(side), label: `D${side}` }));
  const tenfold = sides.map(({ id, label }) => ({ id: `${id}x10`, label: `One ${label} × 10, as ten dice` }));
  const ways = [
    { id: 'write', label: 'Write it' },
    { id: 'buy', label: 'Buy it' },
  ];
  const numbers = isWeapon(kind)
    ? [
        { id: 'dice', label: 'Damage dice', hint: USUAL.dice },
        { id: 'sides', label: 'Die', options: kind === 'ranged' ? [...sides, ...tenfold] : sides },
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
        damage: `${sides?.includes('x') ? 1 : numberIn(dice, 'The number of dice', 1, MOST_DICE)}d${sides}`,
        programming: way === 'buy' ? DEALERS_PROGRAMMING : undefined,
      }
    : { percent: numberIn((percent ?? USUAL[kind]).replace('%', ''), 'The percentage', 1, most) };
  return checked(programSchema, { kind, name, ...numbers }, 'The program');
}

function penaltyOf({ skills: { programming = 0 } }: Sheet, { kind, percent = 0, damage = '1d6' }: Program): number {
  return writingPenalty({ kind: kind as Kind, programming, percent, sides: damageOf(damage).sides });
}

function writing(sheet: Sheet, program: Program): Attempt<SkillTerms, boolean, Lazy<RollRequest>> {
  return {
    check: SKILL_CHECK,
    terms: writingTerms(sheet.skills.programming ?? 0, penaltyOf(sheet, program)),
    requests: requestOf(sheet, `Write ${program.name}`, WRITING_HELP),
  };
}

function payloadFacts({ skills }: Sheet, { kind, damage, programming = skills.programming ?? 0 }: Program): Fact[] {
  if (kind !== 'ranged' || !damage) return [];
  return [{ label: 'Payload', value: counted(payload(programming, diceIn(damageOf(damage))), 'shot') }];
}

function storageFacts(sheet: Sheet, program: Program): Fact[] {
  const namesakes = [...sheet.programs, ...sheet.shelf].filter(({ id }) => id === program.id);
  const isLeftAtHome = isShelved(withProgram(sheet, program), program);
  return [
    { label: 'Size', value: String(sizeOf(program)) },
    ...(isLeftAtHome ? [{ label: 'No room on the deck', value: 'It goes on the shelf' }] : []),
    ...namesakes.map(({ name }) => ({ label: 'Replaces', value: name })),
  ];
}

function priceIn(typed: string | undefined, least: number): number {
  return numberIn(typed?.replace(/[$,\s]/g, '') ?? String(least), 'The price', least, HIGHEST_PRICE);
}

function buying({ name }: Program, price: number): string {
  return `buys ${name}, for ${dollars(price)}`;
}

/** `how` follows the hacker's name. */
function acquire(hacker: CampaignHacker<Game>, referee: Referee, program: Program, how: string): void {
  const holdings = withProgram(hacker.sheet, program);
  const where = isShelved(holdings, program) ? ' The deck has no room, so it goes on the shelf.' : '';
  install(hacker, holdings);
  report(hacker, referee, `${hacker.sheet.name} ${how}.${where}`, 'good');
}

function bench(kind: Kind): DowntimeTask<CampaignHacker<Game>, Sheet> {
  return {
    id: kind,
    label: `Design a ${isWeapon(kind) ? `${kind} weapon` : `${kind} program`}`,
    help: 'Writing takes one roll, once the time has passed. It replaces any program of the same name.',
    fields: (hacker) => (isAwake(hacker) ? fieldsFor(kind) : undefined),
    quote(sheet, values) {
      const program = designed(kind, values);
      const [price = 0, minutes] = [priceOf(program), WRITING_DAYS[kind] * DAY];
      const facts = [
        { label: 'Penalty to write', value: `${signed(penaltyOf(sheet, program))}%` },
        { label: 'Time to write', value: spanText(minutes) },
        { label: 'Price to buy', value: dollars(price) },
        ...payloadFacts(sheet, program),
        ...storageFacts(sheet, program),
      ];
      const terms = values.way === 'buy' ? { price } : { minutes, attempt: writing(sheet, program) };
      return { facts, sheet: { ...sheet, ...withProgram(sheet, program) }, ...terms };
    },
    perform(hacker, values, referee) {
      const { sheet } = hacker;
      const program = designed(kind, values);
      const isBought = values.way === 'buy';
      if (!isBought && !resultOf(writing(sheet, program), referee))
        return report(hacker, referee, `${program.name} does not work, and ${sheet.name} has to start again.`, 'bad');
      const how = isBought ? buying(program, priceOf(program) ?? 0) : `finishes ${program.name}, and it works`;
      acquire(hacker, referee, program, how);
    },
  };
}

/** For the kinds that the rules give no way to write. */
function dealer(
  kind: 'ghosthack' | 'miscellaneous',
  label: string,
  help: string,
  least: number,
): DowntimeTask<CampaignHacker<Game>, Sheet> {
  const offered = ({ name, text }: Values): Program => checked(programSchema, { kind, name, text }, 'The program');
  const fields = [
    { id: 'name', label: 'Name', hint: KINDS[kind] },
    ...(kind === 'miscellaneous' ? [{ id: 'text', label: 'What it does' }] : []),
    { id: 'price', label: 'Price, in $', hint: String(least) },
  ];
  return {
    id: kind,
    label,
    help,
    fields: (hacker) => (isAwake(hacker) ? fields : undefined),
    quote(sheet, values) {
      const program = offered(values);
      const price = priceIn(values.price, least);
      const facts = [{ label: 'Price to buy', value: dollars(price) }, ...storageFacts(sheet, program)];
      return { facts, sheet: { ...sheet, ...withProgram(sheet, program) }, price };
    },
    perform(hacker, values, referee) {
      const program = offered(values);
      acquire(hacker, referee, program, `gets ${program.name}`);
    },
  };
}

/** Only for the GM, since a catalog may hold what the players have yet to find. */
const fromCatalog: DowntimeTask<CampaignHacker<Game>> = {
  id: 'catalog-program',
  label: 'Give a program from the catalog',
  help: 'Players cannot see your catalog. It replaces any program of the same name.',
  forGm: true,
  fields: ({ scenario }) => [
    { ...kindField([], PROGRAMS.namesIn(scenario)), label: 'Program' },
    { id: 'price', label: 'Price, in $', hint: '0' },
  ],
  perform(hacker, { kind, price: typed }, referee) {
    const { ledger, scenario, sheet } = hacker;
    const program = checked(programSchema, PROGRAMS.filled(scenario, { kind }), 'The program');
    const price = priceIn(typed, 0);
    if (price > 0) ledger.purchases.push({ hacker: sheet.id, price });
    acquire(hacker, referee, program, price > 0 ? buying(program, price) : `gets ${program.name}`);
  },
};

export const WORKSHOP = [
  ...(['decryption', 'stealth', 'ranged', 'melee'] as const).map(bench),
  dealer('miscellaneous', 'Get a miscellaneous program', 'Agree with the GM what it does, and what it costs.', 0),
  dealer(
    'ghosthack',
    'Buy ghosthacking software',
    'It is rare and illegal, so the GM says whether anyone sells it, and for how much.',
    GHOSTHACK_PRICE,
  ),
  fromCatalog,
];
