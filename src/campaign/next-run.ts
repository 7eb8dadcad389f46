import { pickBy } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import { checkedScenario } from '../edits/review.js';
import { campaignHackersOf } from '../kit/campaign-rules.js';
import { momentText } from '../model/calendar.js';
import { copy } from '../model/copy.js';
import { heistIn } from '../model/heist.js';
import { type Ledger, latest, networkOf, networksIn, pairedWith, visitsTo } from '../model/ledger.js';
import { LIMITS } from '../model/limits.js';
import type { Scenario } from '../model/scenario.js';
import { byId, crewActor } from '../model/vocabulary.js';
import { listed } from '../model/words.js';
import type { Entry } from '../run/history.js';
import { requireNoPrompt } from '../run/playing.js';
import { type Run, withEntry } from '../run/run.js';
import { isSeated, withoutAbsent } from '../run/seated.js';
import { playOn } from '../run/step.js';
import { castWith, type Team } from './casting.js';
import { requireLedger } from './downtime.js';
import { withoutTimers } from './timers.js';

/** The table's hackers and crew take on another job, with whatever their earlier runs have left. */
export function nextRun(run: Run, job: Scenario): Run {
  const { rules } = run;
  requireNoPrompt(run);
  const ledger = requireLedger(run);
  if (job.ruleset !== rules.id) throw new InputError(`This table plays ${rules.name}. Pick a scenario for that game.`);
  const network = networkOf(job);
  if (visitsTo(ledger, network).length === 0 && networksIn(ledger).length >= LIMITS.networks)
    throw new InputError(`A table keeps at most ${LIMITS.networks} networks. Start a new table for this one.`);

  const staffed = checkedScenario(rules, castWith(rules, job, teamOf(run, ledger)));
  const scenario = rules.campaign.prepare?.(staffed, ledger) ?? staffed;
  const fresh = { scenario, state: rules.start(scenario) };
  for (const [now, was] of pairedWith(fresh, latest(ledger))) now.preferences = { ...was.preferences };
  // Copied, so that the new state shares nothing with the ledger.
  const clone = copy(ledger);
  rules.campaign.carryIn(fresh, clone, visitsTo(clone, network));

  const absences = campaignHackersOf(ledger).flatMap((hacker) => {
    const why = rules.campaign.unfit(hacker);
    if (why) byId(fresh.state.hackers, hacker.sheet.id).exit = { byChoice: true, how: `${why}, and stays behind` };
    return why ? [`${hacker.sheet.name} ${why}`] : [];
  });
  if (absences.length === scenario.hackers.length)
    throw new InputError(`Nobody can go: ${listed(absences)}. Let time pass, or see to it on their page.`);

  const line = { round: 0, text: `It is ${momentText(ledger)}.`, opensRun: true };
  const entry: Entry = {
    state: fresh.state,
    ledger: { ...ledger, open: true },
    scenario,
    told: [[{ audience: 'everyone', line }]],
    decided: true,
  };
  // A declined sheet that its player has not changed by now is dropped.
  const proposals = run.proposals && (pickBy(run.proposals, ({ declined }) => !declined) as Run['proposals']);
  return playOn(withEntry({ ...withoutAbsent(run), proposals }, entry));
}

export function returnTo(run: Run, network: string): Run {
  const visit = visitsTo(requireLedger(run), network).at(-1);
  if (!visit) throw new InputError('This table has never been to that network.');
  return nextRun(run, withoutTimers(visit.scenario, run.history));
}

/** Of the crew, only those whom people play come along. */
function teamOf(run: Run, ledger: Ledger): Team {
  const crew = heistIn(run.scenario).crew.filter(({ id }) => isSeated(run, crewActor(id)));
  return { hackers: latest(ledger).scenario.hackers, crew };
}
