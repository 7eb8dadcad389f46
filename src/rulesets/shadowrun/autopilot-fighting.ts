import { lastRound } from '../../kit/objectives.js';
import type { Objective } from '../../model/objective.js';
import type { Move } from '../../model/vocabulary.js';
import { attackOn } from './actions/attack.js';
import { isDefense, isMedic, isShelvedDefense, isWeapon, planLoading } from './autopilot-loading.js';
import { BOXES } from './damage.js';
import { type Intruder, weaponsOf } from './icons.js';
import { type Contact, contactsOf, sensesIc, threatsTo } from './knowledge.js';
import { DETECTED } from './pool-roll.js';
import { homeOf, isHere, move } from './routes.js';
import type { Decker } from './state.js';
import { taskId } from './tasks.js';

/** With fewer turns than this before the deadline, there is no time for a fight. */
const TURNS_TO_SPARE = 2;

/** Fighting adds nothing to the tally. So it pays to crash what attacks, if time allows. */
export function planFight(icon: Intruder, goals: readonly Objective[], moves: Move[]): void {
  const { decker } = icon;
  const { state, now } = decker;
  if (now.contacts.length === 0 || !sensesIc(decker)) {
    if (icon.now.boxes >= BOXES.moderate) planHealing(icon, moves);
    return;
  }
  planLoading(icon, isShelvedDefense, moves);
  if (now.tasks.length === 0 && goals.every((goal) => isElsewhere(decker, goal))) return;
  const foes = threatsTo(decker);
  const hasTime = !state.heist && lastRound(decker) - state.round >= TURNS_TO_SPARE;
  if (foes.length > 0 && hasTime && weaponsOf(icon).length > 0) planBreakingOff(icon, moves);
  if (now.tasks.length > 0) planAttacks(icon, foes, moves);
  // Scanning IC would point out a decker who stays to whatever comes later, so it goes too.
  else if (hasTime && !goals.every((goal) => isQuick(decker, goal)))
    planAttacks(icon, [...foes, ...contactsOf(decker)], moves);
  // Reloading what has worn out takes a whole pass, which is worth less than two attacks.
  if (now.tasks.length > 0) planLoading(icon, isDefense, moves);
}

/** IC stays on its host, so a decker who is only passing through does better to press on. */
function isElsewhere(decker: Decker, goal: Objective): boolean {
  return homeOf(decker, goal) !== undefined && !isHere(decker, goal);
}

/** One roll does it, or starts a transfer that leaves the decker free to fight. */
function isQuick(decker: Decker, goal: Objective): boolean {
  return goal.do !== 'edit' && decker.now.known.assets.includes(goal.target) && isHere(decker, goal);
}

/** An Edit leaves no hand free, so one with more than this turn and the next to run is dropped. */
function planBreakingOff({ id, decker }: Intruder, moves: Move[]): void {
  for (const task of decker.now.tasks)
    if (task.kind === 'edit' && task.by === id && task.doneAt > decker.state.round + 2)
      moves.push(move('abandon', taskId(decker, task)));
}

export function planHealing(icon: Intruder, moves: Move[]): void {
  moves.push(move('medic'));
  planLoading(icon, isMedic, moves);
}

export function planAttacks(icon: Intruder, contacts: readonly Contact[], moves: Move[]): void {
  const weapons = weaponsOf(icon);
  if (weapons.length === 0) {
    if (contacts.length > 0) planLoading(icon, isWeapon, moves);
    return;
  }
  for (const foe of contacts) for (const weapon of weapons) moves.push(attackOn(foe.id, weapon));
  if (contacts.some(({ successes }) => successes < DETECTED)) moves.push(move('scan'));
}
