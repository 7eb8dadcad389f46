import type { Modifier } from '../../dice/roll.js';
import type { Rule } from '../../kit/action.js';
import { tell } from '../../kit/character.js';
import { standing } from '../../kit/standing-modifiers.js';
import type { Attempt } from '../../model/checks.js';
import { resultOf } from '../../model/checks.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import type { Audience } from '../../model/vocabulary.js';
import { GM_ONLY } from '../../model/vocabulary.js';
import { EVENTS } from './events.js';
import type { Fighter } from './fighter.js';
import { intruder } from './fighter.js';
import { bestProgram, monthsOlder } from './programs.js';
import type { ContestRequests, ContestTerms, QuickContest } from './quick-contest.js';
import { levelWith } from './skills.js';
import type { Kind, Program } from './software.js';
import { obsolescence } from './software.js';
import type { Hacker } from './state.js';
import type { Level, Success } from './success-roll.js';
import { modified } from './success-roll.js';

export const WORST_SHOCK = 4;
const WALKOVER_MARGIN = 5;

/** The id by which a standing modifier names a hacker's rolls against attacks. */
export const DEFEND = 'defend';

/** What one kind of contest is, whoever fights it. */
export interface ContestRules {
  readonly rule: Rule;
  readonly check: QuickContest;
  readonly hackerUses: Kind;
  readonly foeUses: Kind;
  /** What the foe does to start it. Otherwise the hacker starts it. */
  readonly against?: 'attack' | 'trace';
}

/** A Quick Contest between a hacker and one defender. */
export interface Contest extends Attempt<ContestTerms, Success, ContestRequests> {
  readonly hacker: Hacker;
  readonly foe: Fighter;
  /** The result is read from the foe's side. */
  readonly foeLeads: boolean;
  /** Those who see the foe's roll, and so the margin. */
  readonly witnesses: Audience;
  /** Whose program is too old to compete. */
  readonly outdated: { readonly fighter: Fighter; readonly program: Program } | undefined;
}

const NO_MODIFIER: Modifier = { label: '', value: 0 };

/** `modifier` is on the roll of whoever starts it. `seenBy` is the hacker, unless the GM rolls it in secret. */
export function contestBetween(
  hacker: Hacker,
  foe: Fighter,
  { rule, check, hackerUses, foeUses, against }: ContestRules,
  modifier = NO_MODIFIER,
  seenBy: Audience = [hacker.sheet.id],
): Contest {
  const { scenario, sheet } = hacker;
  const self = intruder(hacker);
  const ownProgram = bestProgram(scenario, self, hackerUses);
  const foeProgram = bestProgram(scenario, foe, foeUses);
  const rolled = against === 'attack' ? DEFEND : rule.id;

  // These are what a secret system's veil leaves in sight.
  let ownKnown = levelWith(self, ownProgram);
  let foeKnown = levelWith(foe, foeProgram);
  if (against) foeKnown = modified(modified(foeKnown, modifier), shockOf(foe));
  else ownKnown = modified(modified(ownKnown, modifier), shockOf(self));
  ownKnown = standing(rolled, sheet).reduce(modified, ownKnown);

  const gap = ownProgram && foeProgram ? monthsOlder(scenario, ownProgram, foeProgram) : 0;
  const penalty = obsolescence(Math.abs(gap), scenario.houseRules.obsolescence);
  const older = { label: 'Older software', value: penalty === 'useless' ? 0 : penalty };
  const ownLevel = standing(rolled, foe.system).reduce(modified, gap > 0 ? modified(ownKnown, older) : ownKnown);
  const foeLevel = gap < 0 ? modified(foeKnown, older) : foeKnown;
  const outdated =
    penalty === 'useless'
      ? { fighter: gap > 0 ? self : foe, program: (gap > 0 ? ownProgram : foeProgram) as Program }
      : undefined;

  const secret = Boolean(foe.system?.secret);
  const witnesses = secret ? GM_ONLY : seenBy;
  const ownRequest = (): RollRequest => {
    const aimed = `${rule.label}${hackerUses === 'intrusion' ? '' : ' on'} ${foe.name}`;
    return requestOf(self, against ? `Resist ${rule.label}` : aimed, rule, seenBy, secret, ownKnown);
  };
  const foeRequest = (): RollRequest =>
    requestOf(foe, against ? rule.label : 'Resist', rule, witnesses, secret, foeKnown);

  const foeLeads = against === 'attack';
  const walkover = outdated && ((outdated.fighter === foe) === foeLeads ? -WALKOVER_MARGIN : WALKOVER_MARGIN);
  return {
    check,
    terms: foeLeads
      ? { actor: foeLevel, opponent: ownLevel, walkover }
      : { actor: ownLevel, opponent: foeLevel, walkover },
    requests: foeLeads ? { actor: foeRequest, opponent: ownRequest } : { actor: ownRequest, opponent: foeRequest },
    secret,
    hacker,
    foe,
    foeLeads,
    witnesses,
    outdated,
  };
}

function shockOf({ condition }: Fighter): Modifier {
  return condition.shock > 0 ? { label: 'Shock', value: -Math.min(condition.shock, WORST_SHOCK) } : NO_MODIFIER;
}

function requestOf(
  { id, name }: Fighter,
  label: string,
  { help }: Rule,
  witnesses: Audience,
  veiled: boolean,
  known: Level,
): RollRequest {
  return { actor: id, label: `${name} · ${label}`, help, witnesses, veiled, unveiled: known.modifiers };
}

/** Rolls it, and tells who won. */
export function rollContest(contest: Contest, referee: Referee): Success {
  const { hacker, foe, foeLeads, witnesses, outdated } = contest;
  const result = resultOf(contest, referee);
  if (outdated) tell(hacker, referee, EVENTS.outdated(outdated.fighter, outdated.program));
  else referee.tell(EVENTS.contested(result.margin > 0 === foeLeads ? foe : hacker.sheet, result.margin), witnesses);
  return result;
}
