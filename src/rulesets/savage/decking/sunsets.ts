import { once, uniqBy } from 'es-toolkit';
import type { CampaignHacker, DowntimeTask } from '../../../kit/campaign-rules.js';
import { lacks, quietly, report } from '../../../kit/downtime-tasks.js';
import { DAY, HOUR } from '../../../model/calendar.js';
import { type Ledger, pairedWith, ticks, type Visit } from '../../../model/ledger.js';
import type { Referee } from '../../../model/referee.js';
import type { Fact } from '../../../model/view-parts.js';
import { byId, GM_ONLY } from '../../../model/vocabulary.js';
import { counted } from '../../../model/words.js';
import type { Game } from '../state.js';
import { infectedIn, isInfected, SICK, worsen } from './malware.js';
import { conditionOf, recordOf, targetOf } from './scene.js';
import type { Target } from './targets.js';

// Malware between runs. The decker is not there to see what it does, so only the GM is told.

const SUNSET = 18 * HOUR;

export function passSunsets(ledger: Ledger<Game>, from: number, referee: Referee): void {
  const sunsets = ticks(ledger, from, DAY, SUNSET);
  for (const visit of sunsets > 0 ? ledger.visits : []) {
    for (const target of infectedIn(visit).filter((one) => [undefined, SICK].includes(conditionOf(visit, one).out))) {
      const spanReferee = askingOnce(quietly(referee));
      let struck = 0;
      for (; struck < sunsets && isInfected(visit, target.id); struck++) worsen(visit, spanReferee, target);
      referee.tell(
        { text: `After ${counted(struck, 'sunset')} with Malware, ${target.name} ${healthOf(visit, target)}.` },
        GM_ONLY,
      );
    }
  }
}

/** Otherwise a victim with no Vigor die would bring a question for every day of a year. */
function askingOnce(referee: Referee): Referee {
  const choose: Referee['choose'] = (question, options) =>
    referee.choose(
      { ...question, label: `${question.label} Your answer holds for each sunset of this span.` },
      options,
    );
  return { ...referee, choose: once(choose) };
}

function healthOf(visit: Game, target: Target): string {
  const { out, fatigue } = conditionOf(visit, target);
  if (out !== SICK) return out ?? `has ${fatigue} Fatigue`;
  return 'is incapacitated, and rolls Vigor each day against death';
}

/** Whoever comes back finds the Malware, and its Fatigue. Other harm has been mended, as it has for every target. */
export function carryMalware(fresh: Game, earlier: Visit<Game>): void {
  const { scenario, state } = fresh;
  const victims = infectedIn(earlier).filter(({ id }) => targetOf(fresh, id));
  state.effects.push(...earlier.state.effects.filter(({ on }) => victims.some(({ id }) => id === on)));
  state.castings = earlier.state.castings;
  for (const [now, { withstood }] of pairedWith(fresh, earlier)) now.withstood = withstood;
  for (const victim of victims) {
    const { fatigue, out } = conditionOf(earlier, victim);
    Object.assign(recordOf(fresh, victim), { fatigue, out: out === SICK ? SICK : undefined });
    for (const [index, goal] of scenario.objectives.entries())
      if (out === SICK && goal.do === 'defeat' && goal.target === victim.id) state.done.push(index);
  }
}

export function malwareFacts(visit: Game): Fact[] {
  return infectedIn(visit).map((target) => ({ label: `Malware: ${target.name} ${healthOf(visit, target)}` }));
}

interface Victim {
  /** Also the key under which the ledger remembers it. */
  readonly id: string;
  readonly visit: Visit<Game>;
  readonly target: Target;
}

const victimKey = ({ id }: Visit, decker: string, target: string): string => `malware/${id}/${decker}/${target}`;

function victimsIn({ timers }: Ledger<Game>, visit: Visit<Game>, decker: string): Victim[] {
  return visit.scenario.targets
    .map((target) => ({ id: victimKey(visit, decker, target.id), visit, target }))
    .filter(({ id }) => id in timers);
}

export function bookVictims(ledger: Ledger<Game>, visit: Visit<Game>): void {
  const { timers, minutes } = ledger;
  for (const { id } of visit.state.hackers.flatMap((decker) => victimsIn(ledger, visit, decker.id))) delete timers[id];
  for (const { caster, on } of visit.state.effects) timers[victimKey(visit, caster, on)] = minutes;
}

/** The dead count too, or their going from the decker's page would tell of the death. */
export function leavesOutVictim(ledger: Ledger<Game>, earlier: Visit<Game>, later: Game): boolean {
  return earlier.state.hackers
    .flatMap(({ id }) => victimsIn(ledger, earlier, id))
    .some(({ target }) => lacks(later.scenario.targets, target.id));
}

/** As the decker left them, who does not learn of a death. */
export function victimsOf({ ledger, sheet }: CampaignHacker<Game>): Victim[] {
  const victims = ledger.visits.flatMap((visit) => victimsIn(ledger, visit, sheet.id));
  // Of the jobs that a victim was in, the latest holds the Malware.
  return uniqBy(victims.reverse(), ({ id }) => id).reverse();
}

export function cure({ timers }: Ledger<Game>, { id, visit: { state }, target }: Victim): void {
  delete timers[id];
  state.effects = state.effects.filter(({ on }) => on !== target.id);
}

export const liftMalware: DowntimeTask<CampaignHacker<Game>> = {
  id: 'lift-malware',
  label: 'Lift Malware',
  help: 'Its author can end it at will.',
  fields: (hacker) => [
    { id: 'victim', label: 'From', options: victimsOf(hacker).map(({ id, target }) => ({ id, label: target.name })) },
  ],
  perform(hacker, { victim }, referee) {
    const lifted = byId(victimsOf(hacker), victim as string);
    cure(hacker.ledger, lifted);
    report(hacker, referee, `${hacker.sheet.name} lifts the Malware from ${lifted.target.name}.`);
  },
};
