import { InputError } from '../../dice/input-error.js';
import type { CampaignHacker, DowntimeTask, Quote } from '../../kit/campaign-rules.js';
import { dollars, numberIn, report } from '../../kit/downtime-tasks.js';
import { dateOf } from '../../model/calendar.js';
import type { FieldOption, FormField, Values } from '../../model/form.js';
import type { Ledger } from '../../model/ledger.js';
import { checked } from '../../model/problems.js';
import type { Referee } from '../../model/referee.js';
import { byId } from '../../model/vocabulary.js';
import { bookReleases } from './aging.js';
import { mend, wornPrograms } from './programs.js';
import type { Sheet } from './sheet.js';
import { HIGHEST_COMPLEXITY, isBlackIce, KINDS, PROGRAMS, type Program, price, programSchema } from './software.js';
import type { Game } from './state.js';

type Purchase = DowntimeTask<CampaignHacker<Game>, Sheet>;

const HIGHEST_IN_SHOPS = 6;
const BLACK_MARKET = 'black-market';

export const blackMarket: DowntimeTask<Ledger<Game>> = {
  id: BLACK_MARKET,
  label: 'Open the black market',
  help: `Until the next run, hackers can buy Black ICE, and software above Complexity ${HIGHEST_IN_SHOPS}.`,
  fields: ({ timers }) => (BLACK_MARKET in timers ? undefined : []),
  perform({ timers, minutes }, _, referee) {
    timers[BLACK_MARKET] = minutes;
    referee.tell({ text: 'A dealer has Black ICE and rare software for sale, until the next run.' }, 'everyone');
  },
};

export function closeBlackMarket({ timers }: Ledger<Game>): void {
  delete timers[BLACK_MARKET];
}

function whyNotInShops({ kind, complexity }: Program): string | undefined {
  if (isBlackIce(kind)) return 'Black ICE is illegal';
  return complexity > HIGHEST_IN_SHOPS ? `No shop stocks software above Complexity ${HIGHEST_IN_SHOPS}` : undefined;
}

function complexityField({ deck }: Sheet): FormField {
  return { id: 'complexity', label: 'Complexity', hint: String(deck.complexity) };
}

function complexityIn({ deck }: Sheet, { complexity = String(deck.complexity) }: Values): number {
  return numberIn(complexity, 'Complexity', 1, HIGHEST_COMPLEXITY);
}

function programField(programs: readonly Program[]): FormField {
  return {
    id: 'program',
    label: 'Program',
    options: programs.map(({ id, name, complexity }) => ({ id, label: `${name} ${complexity}` })),
  };
}

function withProgram({ software }: Sheet, program: Program): Program[] {
  const isOwned = software.some(({ id }) => id === program.id);
  return isOwned ? software.map((old) => (old.id === program.id ? program : old)) : [...software, program];
}

function quoteOf(sheet: Sheet, program: Program): Quote {
  const cost = price(program.complexity);
  return {
    price: cost,
    sheet: { ...sheet, software: withProgram(sheet, program) },
    facts: [
      { label: 'Price', value: dollars(cost) },
      ...(whyNotInShops(program) ? [{ label: 'From', value: 'the black market only' }] : []),
    ],
  };
}

function install(hacker: CampaignHacker<Game>, program: Program, referee: Referee): void {
  const { sheet, now, ledger } = hacker;
  const scarce = whyNotInShops(program);
  if (scarce && !(BLACK_MARKET in ledger.timers))
    throw new InputError(`${scarce}. The GM can open the black market, under "Let time pass".`);
  const latest = { ...program, released: undefined };
  bookReleases(hacker, [latest], dateOf(ledger));
  sheet.software = withProgram(sheet, latest);
  mend(now.condition, program);
  report(
    hacker,
    referee,
    `${sheet.name} buys the latest ${program.name} ${program.complexity}, for ${dollars(price(program.complexity))}.`,
  );
}

function bought(sheet: Sheet, values: Values): Program {
  const { kind, name, skill, difficulty, attribute } = values;
  const taught = kind === 'utility' && { skill, difficulty, attribute };
  return checked(programSchema, { kind, name, complexity: complexityIn(sheet, values), ...taught }, 'The program');
}

/** Players read this list, so what only the black market sells stays off it until that opens. */
function catalogOptions({ scenario, sheet, ledger }: CampaignHacker<Game>): FieldOption[] {
  return PROGRAMS.namesIn(scenario).flatMap((listing) => {
    const entry = PROGRAMS.filled(scenario, { kind: listing });
    const program = programSchema.parse({ complexity: sheet.deck.complexity, ...entry });
    if (whyNotInShops(program) && !(BLACK_MARKET in ledger.timers)) return [];
    const { name, kind, complexity, skill, difficulty, attribute } = program;
    const sets = { name, kind, complexity: String(complexity), skill, difficulty, attribute };
    return [{ id: listing, label: `${name} (${KINDS[kind]} ${complexity})`, sets }];
  });
}

/** Spare copies are of the old release. */
function upgraded(sheet: Sheet, values: Values): Program {
  return { ...byId(sheet.software, values.program as string), complexity: complexityIn(sheet, values), spares: 0 };
}

function sale(programOf: (sheet: Sheet, values: Values) => Program): Pick<Purchase, 'quote' | 'perform'> {
  return {
    quote: (sheet, values) => quoteOf(sheet, programOf(sheet, values)),
    perform: (hacker, values, referee) => install(hacker, programOf(hacker.sheet, values), referee),
  };
}

const upgrade: Purchase = {
  id: 'upgrade',
  label: 'Upgrade a program',
  help: "This month's release, at the full price of its Complexity.",
  fields: ({ sheet }) => [programField(sheet.software), complexityField(sheet)],
  ...sale(upgraded),
};

const buy: Purchase = {
  id: 'buy',
  label: 'Buy a program',
  help: 'It replaces any program of the same name.',
  fields(hacker) {
    const stock = Object.entries(KINDS).map(([id, label]) => ({ id, label }));
    const ifStock = { field: 'kind', isAmong: Object.keys(KINDS) };
    return [
      { id: 'kind', label: 'Kind', options: [...stock, ...catalogOptions(hacker)] },
      { ...complexityField(hacker.sheet), askedIf: ifStock },
      { id: 'name', label: 'Name', hint: 'Optional', askedIf: ifStock },
      { id: 'skill', label: 'Skill', askedIf: { field: 'kind', isAmong: ['utility'] } },
    ];
  },
  ...sale(bought),
};

const reinstall: Purchase = {
  id: 'reinstall',
  label: 'Reinstall a program',
  help: 'Undoes the work of Anti-Software, from a spare copy or at its price. It is no newer than before.',
  fields: ({ sheet, now }) => [programField(wornPrograms(sheet, now.condition))],
  quote(sheet, { program }) {
    const { spares, complexity } = byId(sheet.software, program as string);
    const cost = spares > 0 ? 0 : price(complexity);
    return { price: cost, facts: [{ label: 'Price', value: spares > 0 ? 'A spare copy' : dollars(cost) }] };
  },
  perform(hacker, values, referee) {
    const { sheet, now } = hacker;
    const program = byId(sheet.software, values.program as string);
    const how = program.spares > 0 ? 'from a spare copy' : `for ${dollars(price(program.complexity))}`;
    program.spares = Math.max(0, program.spares - 1);
    mend(now.condition, program);
    report(hacker, referee, `${sheet.name} reinstalls ${program.name}, ${how}.`);
  },
};

export const PURCHASES = [upgrade, buy, reinstall];
