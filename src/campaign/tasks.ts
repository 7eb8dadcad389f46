import { InputError } from '../dice/input-error.js';
import { reviewSheet } from '../edits/sheets.js';
import { type CampaignHacker, campaignHackerOf, type DowntimeTask, type Quote } from '../kit/campaign-rules.js';
import { numberIn, report } from '../kit/downtime-tasks.js';
import { filledIn } from '../kit/form-values.js';
import type { RuleSet } from '../kit/rule-set.js';
import { beginningFor, later, momentText, spanText, UNITS, type Unit } from '../model/calendar.js';
import { dateField } from '../model/dates.js';
import type { FormField, Values } from '../model/form.js';
import type { Ledger, TaskRequest } from '../model/ledger.js';
import { checked } from '../model/problems.js';
import type { Referee } from '../model/referee.js';
import type { Hacker } from '../model/scenario.js';
import { byId } from '../model/vocabulary.js';
import { counted } from '../model/words.js';

export const PASS_TIME = 'pass-time';

const MOST_UNITS = 1000;

export function upkeepOf(rules: RuleSet): DowntimeTask<Ledger>[] {
  return [passTime(rules), setDate, ...(rules.campaign.upkeep ?? [])];
}

/** Nothing, if the chore cannot be done now. */
export function fieldsOf<Subject>(chore: DowntimeTask<Subject>, subject: Subject): FormField[] | undefined {
  const fields = chore.fields(subject);
  return fields?.some(({ options }) => options?.length === 0) ? undefined : fields;
}

/** Refuses what would break a rule of the game. */
export function quoteFor(rules: RuleSet, chore: DowntimeTask<CampaignHacker>, sheet: Hacker, values: Values): Quote {
  const quote = chore.quote?.(sheet, values) ?? { facts: [] };
  if (!quote.sheet) return quote;
  const accepted = reviewSheet(rules, sheet).map(({ message }) => message);
  const changed = checked(rules.preparation.sheetSchema, quote.sheet, 'The sheet');
  const broken = reviewSheet(rules, changed).find(({ message }) => !accepted.includes(message));
  // The rest of a message says how to mend a file.
  if (broken) throw new InputError(`That breaks a rule: ${broken.message.split(';')[0]}.`);
  return quote;
}

export function performTask(
  rules: RuleSet,
  ledger: Ledger,
  { chore: id, hacker, values: typed }: TaskRequest,
  referee: Referee,
): void {
  if (hacker === undefined) {
    const { chore, values } = opened(upkeepOf(rules), id, ledger, typed);
    chore.perform(ledger, values, referee);
    return;
  }
  const veteran = campaignHackerOf(ledger, hacker);
  const { chore, values } = opened(rules.campaign.tasks, id, veteran, typed);
  const { minutes, price } = quoteFor(rules, chore, veteran.sheet, values);
  if (price) ledger.purchases.push({ hacker, price });
  if (minutes) beginProject(rules, veteran, { chore: id, values }, minutes, referee);
  else chore.perform(veteran, values, referee);
}

function opened<Subject>(
  tasks: readonly DowntimeTask<Subject>[],
  id: string,
  subject: Subject,
  typed: Values,
): { chore: DowntimeTask<Subject>; values: Values } {
  const chore = tasks.find((known) => known.id === id);
  const fields = chore && fieldsOf(chore, subject);
  if (!chore || !fields) throw new InputError('That cannot be done now.');
  return { chore, values: filledIn(fields, typed) };
}

function beginProject(
  rules: RuleSet,
  veteran: CampaignHacker,
  { chore, values }: TaskRequest,
  minutes: number,
  referee: Referee,
): void {
  const { ledger, sheet } = veteran;
  const busy = ledger.projects.some(({ hacker }) => hacker === sheet.id) ? 'is at work on something else' : undefined;
  const hindrance = rules.campaign.unfit(veteran) ?? busy;
  if (hindrance) throw new InputError(`${sheet.name} ${hindrance}.`);
  ledger.projects.push({
    hacker: sheet.id,
    chore,
    values: values as Record<string, string>,
    due: ledger.minutes + minutes,
  });
  report(veteran, referee, `${sheet.name} sets to work, and needs ${spanText(minutes)}.`);
}

function finishProjects(rules: RuleSet, ledger: Ledger, referee: Referee): void {
  for (const project of ledger.projects.filter(({ due }) => due <= ledger.minutes)) {
    const veteran = campaignHackerOf(ledger, project.hacker);
    // The work waits for whoever is in no state to finish it.
    if (rules.campaign.unfit(veteran)) continue;
    ledger.projects = ledger.projects.filter((other) => other !== project);
    byId(rules.campaign.tasks, project.chore).perform(veteran, project.values, referee);
  }
}

function passTime(rules: RuleSet): DowntimeTask<Ledger> {
  return {
    id: PASS_TIME,
    label: 'Any other span',
    help: 'From a minute to a thousand years.',
    fields: () => [
      { id: 'amount', label: 'How many', hint: '1' },
      { id: 'unit', label: 'Of', options: UNITS.map((id) => ({ id, label: `${id}s` })) },
    ],
    perform(ledger, { amount: typed = '1', unit }, referee) {
      const amount = numberIn(typed, 'The amount', 1, MOST_UNITS);
      const from = ledger.minutes;
      ledger.minutes = later(ledger, amount, unit as Unit);
      const span = `${counted(amount, unit as Unit)} ${amount === 1 ? 'passes' : 'pass'}`;
      referee.tell({ text: `${span}. It is ${momentText(ledger)}.` }, 'everyone');
      rules.campaign.pass(ledger, from, referee);
      finishProjects(rules, ledger, referee);
    },
  };
}

const setDate: DowntimeTask<Ledger> = {
  id: 'set-date',
  label: 'Set the date',
  help: "Puts the campaign on your game's calendar. No time passes.",
  fields: () => [{ id: 'date', label: 'Today is', hint: '2095-06-14' }],
  perform(ledger, { date }, referee) {
    const today = checked(dateField, date, 'The date');
    if (today < '1000') throw new InputError('The calendar starts with the year 1000.');
    ledger.began = beginningFor(ledger, today);
    referee.tell({ text: `It is ${momentText(ledger)}.` }, 'everyone');
  },
};
