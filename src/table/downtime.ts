import { requireLedger } from '../campaign/downtime.js';
import { quoteFor } from '../campaign/tasks.js';
import { campaignHackerOf } from '../kit/campaign-rules.js';
import { submitted } from '../kit/forms.js';
import type { Values } from '../model/form.js';
import type { Fact } from '../model/view-parts.js';
import { percent } from '../model/words.js';
import { oddsOf } from '../referees/odds.js';
import { hint } from '../run/autoplay.js';
import { awaited, type Run } from '../run/run.js';
import { applyCommand } from './commands.js';

// What the terminal and the library need between runs, besides the commands.

/** The chance, price and time of a hacker's downtime task, as far as it has any. */
export function termsOf(run: Run, hacker: string, task: string, typed: Values): Fact[] {
  const subject = campaignHackerOf(requireLedger(run), hacker);
  const { rule, values } = submitted(run.rules.campaign.tasks, subject, task, typed);
  const { attempt, facts } = quoteFor(run.rules, rule, subject.sheet, values);
  return [...(attempt ? [{ label: 'Chance', value: percent(oddsOf(attempt).probability) }] : []), ...facts];
}

/** The autopilot answers for a downtime task that is waiting on a prompt, if one is. */
export function finishedTask(from: Run): Run {
  let run = from;
  while (run.history.entry.errand) run = applyCommand(run, hint(run, awaited(run) as string));
  return run;
}
