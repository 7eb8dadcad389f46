import type { Modifier } from '../../dice/roll.js';
import type { Rule } from '../../kit/action.js';
import { tell } from '../../kit/character.js';
import { distractionOf } from '../../kit/helps.js';
import { standing } from '../../kit/standing-modifiers.js';
import type { Attempt, Outcome } from '../../model/checks.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import { type Audience, GM_ONLY } from '../../model/vocabulary.js';
import { EVENTS } from './events.js';
import { type Fighter, intruder } from './fighter.js';
import { alertOn } from './fights.js';
import { bestProgram, monthsOlder } from './programs.js';
import type { ContestRequests, ContestTerms, QuickContest } from './quick-contest.js';
import { levelWith } from './skills.js';
import { type Kind, obsolescence, type Program } from './software.js';
import type { Hacker } from './state.js';
import { modified } from './success-roll.js';
import { shockPenalty } from './traits.js';

export const WALKOVER_MARGIN = 5;

/** The id by which a standing modifier names a hacker's rolls against attacks. */
export const DEFEND = 'defend';

/** What one kind of contest is, whoever fights it. */
export interface ContestRules<Row extends Outcome> {
  readonly rule: Rule;
  readonly check: QuickContest<Row>;
  readonly hackerUses: Kind;
  readonly foeUses: Kind;
  /** What the foe does to start it. Otherwise the hacker starts it. */
  readonly against?: 'attack' | 'trace';
}

export type Contest<Row extends Outcome> = Attempt<ContestTerms, Row, ContestRequests>;

const NO_MODIFIER: Modifier = { label: '', value: 0 };

/**
 * A Quick Contest between a hacker and one defender. `modifier` is on the roll of whoever starts it.
 * `seenBy` is the hacker, unless the GM rolls it in secret.
 */
export function contestBetween<Row extends Outcome>(
  hacker: Hacker,
  foe: Fighter,
  rules: ContestRules<Row>,
  modifier = NO_MODIFIER,
  seenBy: Audience = [hacker.sheet.id],
): Contest<Row> {
  const { rule, check, hackerUses, foeUses, against } = rules;
  const { scenario, sheet } = hacker;
  const self = intruder(hacker);
  const ownProgram = bestProgram(scenario, self, hackerUses);
  const foeProgram = bestProgram(scenario, foe, foeUses);
  const rolled = against === 'attack' ? DEFEND : rule.id;

  // A witness sees this much of each level even where the system is secret.
  let ownKnown = levelWith(self, ownProgram);
  let foeKnown = levelWith(foe, foeProgram);
  if (against) foeKnown = modified(modified(foeKnown, modifier), shockOf(foe));
  else ownKnown = modified(modified(ownKnown, modifier), shockOf(self));
  ownKnown = standing(rolled, sheet).reduce(modified, ownKnown);
  foeKnown = distractionOf(hacker, foe.id).reduce(modified, foeKnown);
  if (hacker.state.alerts && foe.system && hackerUses === 'intrusion' && !against)
    ownKnown = modified(ownKnown, { label: 'Alert', value: -alertOn(hacker, foe.system) });

  const gap = ownProgram && foeProgram ? monthsOlder(scenario, ownProgram, foeProgram) : 0;
  const penalty = obsolescence(Math.abs(gap), scenario.houseRules.obsolescence);
  const older = { label: 'Older software', value: penalty === 'useless' ? 0 : penalty };
  const ownLevel = standing(rolled, foe.system).reduce(modified, gap > 0 ? modified(ownKnown, older) : ownKnown);
  const foeLevel = gap < 0 ? modified(foeKnown, older) : foeKnown;

  const foeLeads = against === 'attack';
  const walkover = penalty === 'useless' ? (gap > 0 === foeLeads ? WALKOVER_MARGIN : -WALKOVER_MARGIN) : undefined;
  const secret = Boolean(foe.system?.secret);
  const foeSeenBy = secret ? GM_ONLY : seenBy;

  const request = (fighter: Fighter): RollRequest => ({
    actor: fighter.id,
    label: `${fighter.name} · ${fighter === foe ? foeLabel(rules) : hackerLabel(rules, foe)}`,
    help: rule.help,
    witnesses: fighter === foe ? foeSeenBy : seenBy,
    routine: fighter === foe && !against,
    veiled: secret,
    unveiled: (fighter === foe ? foeKnown : ownKnown).modifiers,
  });
  const announce = (referee: Referee, margin: number): void => {
    if (walkover === undefined) referee.tell(EVENTS.contested(margin > 0 === foeLeads ? foe : self, margin), foeSeenBy);
    else tell(hacker, referee, EVENTS.outdated(gap > 0 ? self : foe, (gap > 0 ? ownProgram : foeProgram) as Program));
  };
  return {
    check,
    terms: { actor: foeLeads ? foeLevel : ownLevel, opponent: foeLeads ? ownLevel : foeLevel, walkover },
    requests: { actor: () => request(foeLeads ? foe : self), opponent: () => request(foeLeads ? self : foe), announce },
    secret,
  };
}

function shockOf(fighter: Fighter): Modifier {
  const penalty = shockPenalty(fighter);
  return penalty > 0 ? { label: 'Shock', value: -penalty } : NO_MODIFIER;
}

function hackerLabel({ rule, hackerUses, against }: ContestRules<Outcome>, foe: Fighter): string {
  return against ? `Resist ${rule.label}` : `${rule.label}${hackerUses === 'intrusion' ? '' : ' on'} ${foe.name}`;
}

function foeLabel({ rule, against }: ContestRules<Outcome>): string {
  return against ? rule.label : 'Resist';
}
