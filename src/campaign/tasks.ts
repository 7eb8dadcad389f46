import { InputError } from '../dice/input-error.js';
import { reviewSheet } from '../edits/sheets.js';
import { type CampaignHacker, campaignHackerOf, type DowntimeTask, type Quote } from '../kit/campaign-rules.js';
import { numberIn, report } from '../kit/downtime-tasks.js';
import { submitted } from '../kit/forms.js';
import type { RuleSet } from '../kit/rule-set.js';
import { beginningFor, later, momentText, spanText, UNITS, type Unit } from '../model/calendar.js';
import { dateField } from '../model/dates.js';
import type { Values } from '../model/form.js';
import { type Ledger, purseOf, type TaskRequest } from '../model/ledger.js';
import { checked } from '../model/problems.js';
import type { Referee } from '../model/referee.js';
import type { Hacker } from '../model/scenario.js';
import { byId } from '../model/vocabulary.js';
import { counted } from '../model/words.js';

export const PASS_TIME = 'pass-time';

/** The usual ones to let pass: a label, and the form's amount and unit. */
export const SPANS = [
  ['An hour', '1', 'hour'],
  ['A night', '8', 'hour'],
  ['A day', '1', 'day'],
  ['A week', '1', 'week'],
  ['A month', '1', 'month'],
] as const;

const MOST_UNITS = 1000;

export function upkeepOf(rules: RuleSet): DowntimeTask<Ledger>[] {
  return [passTime(rules), setDate, ...(rules.campaign.upkeep ?? [])];
}

/** Refuses what would break a rule of the game. */
export function quoteFor(rules: RuleSet, task: DowntimeTask<CampaignHacker>, sheet: Hacker, values: Values): Quote {
  const quote = task.quote?.(sheet, values) ?? { facts: [] };
  if (!quote.sheet) return quote;
  const accepted = reviewSheet(rules, sheet).map(({ message }) => message);
  const changed = checked(rules.preparation.sheetSchema, quote.sheet, 'The sheet');
  const broken = reviewSheet(rules, changed).find(({ message }) => !accepted.includes(message));
  // The rest of a message says how to mend a file.
  if (broken) throw new InputError(`That breaks a rule: ${broken.message.split(';')[0]}.`);
  return quote;
}

export function performTask(rules: RuleSet, ledger: Ledger, request: TaskRequest, referee: Referee): void {
  if (request.hacker === undefined) {
    const { rule, values } = submitted(upkeepOf(rules), ledger, request.chore, request.values);
    rule.perform(ledger, values, referee);
    return;
  }
  const hacker = campaignHackerOf(ledger, request.hacker);
  const { rule, values } = submitted(rules.campaign.tasks, hacker, request.chore, request.values);
  const { minutes, price } = quoteFor(rules, rule, hacker.sheet, values);
  if (price) ledger.purchases.push({ hacker: request.hacker, price });
  if (minutes) beginProject(rules, hacker, { ...request, values }, minutes, referee);
  else rule.perform(hacker, values, referee);
  if (price) warnOfOverspending(rules, hacker, referee);
}

/** It bars nothing, since a group has other money. One that has never had loot is not keeping count here. */
function warnOfOverspending({ finds }: RuleSet, hacker: CampaignHacker, referee: Referee): void {
  const { earned, spent } = purseOf(hacker.ledger, hacker.sheet.id);
  if (earned === 0 || spent <= earned) return;
  report(
    hacker,
    referee,
    `${hacker.sheet.name} has spent ${finds.money(spent - earned)} more than their loot brought in.`,
    'bad',
  );
}

function beginProject(
  rules: RuleSet,
  hacker: CampaignHacker,
  request: TaskRequest,
  minutes: number,
  referee: Referee,
): void {
  const { ledger, sheet } = hacker;
  const busy = ledger.projects.some((project) => project.hacker === sheet.id)
    ? 'is at work on something else'
    : undefined;
  const why = rules.campaign.unfit(hacker) ?? busy;
  if (why) throw new InputError(`${sheet.name} ${why}.`);
  ledger.projects.push({
    hacker: sheet.id,
    chore: request.chore,
    values: request.values as Record<string, string>,
    due: ledger.minutes + minutes,
  });
  report(hacker, referee, `${sheet.name} sets to work, and needs ${spanText(minutes)}.`);
}

function finishProjects(rules: RuleSet, ledger: Ledger, referee: Referee): void {
  for (const project of ledger.projects.filter(({ due }) => due <= ledger.minutes)) {
    const hacker = campaignHackerOf(ledger, project.hacker);
    // A hacker who is out of action finishes the work once they have recovered.
    if (rules.campaign.unfit(hacker)) continue;
    ledger.projects = ledger.projects.filter((other) => other !== project);
    byId(rules.campaign.tasks, project.chore).perform(hacker, project.values, referee);
  }
}

function passTime(rules: RuleSet): DowntimeTask<Ledger> {
  return {
    id: PASS_TIME,
    label: 'Any other span',
    verb: 'Let it pass',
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
