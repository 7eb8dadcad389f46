import { modifierTotal } from '../../dice/roll.js';
import { firstOpen, type Offer, offerOf } from '../../kit/offers.js';
import { aimAt, attack, edgesOn } from './actions/attack.js';
import { ACTIONS } from './actions/index.js';
import { isParriedBy } from './actions/maneuvers.js';
import { idleAction } from './actions/passing.js';
import { scan } from './actions/scan.js';
import { BOXES } from './damage.js';
import { isLoaded, programsOwnedBy } from './hardware.js';
import { type Icon, intruders, programOf } from './icons.js';
import { awareness, type Contact, contactWith } from './knowledge.js';
import { isHalfSpent } from './passes.js';
import { DETECTED } from './pool-roll.js';
import { WEAPONS } from './programs.js';
import type { IcState, Running } from './state.js';

// What IC does when the GM leaves it to itself.

/** An attack's target number has to be this much above a maneuver's, for IC to give up half of its pass to outflanking. */
export const WORTH_OUTFLANKING = 2;

/** IC scans until its host has two successes on an intruder, and then fights. Scanning IC only ever defends itself. */
export function icMove(ic: Icon): Offer | undefined {
  const { kind, boxes } = ic.now as IcState;
  const healing = boxes >= BOXES.serious && ifOpen(ic, 'medic');
  if (healing) return healing;
  let isLooking = false;
  for (const intruder of intruders(ic.game, ic.host)) {
    if (awareness(ic, intruder.id) < DETECTED) isLooking = true;
    else if (kind !== 'scanning' || boxes > 0) {
      const foe = contactWith(ic, intruder);
      const offer = loading(ic) ?? (kind === 'scanning' ? evading(ic, foe) : fighting(ic, foe));
      if (offer) return offer;
    }
  }
  return offerOf(isLooking && !isHalfSpent(ic) ? scan : idleAction(ic), ic);
}

function loading(ic: Icon): Offer | undefined {
  for (const program of programsOwnedBy(ic)) if (!isLoaded(ic, program)) return ifOpen(ic, 'load', program.id);
  return undefined;
}

/** A maneuver takes the place of one of a pass's two attacks: the first to gain an edge, or the second to survive. */
function fighting(ic: Icon, foe: Contact): Offer | undefined {
  const weapon = nastiestWeapon(ic);
  if (!weapon) return ifOpen(ic, 'one-shot', 'moderate-attack');
  const maneuver = isHalfSpent(ic) ? defending(ic, foe) : outflanking(ic, foe);
  return maneuver ?? offerOf(attack, ic, aimAt(ic, foe, weapon));
}

function outflanking(ic: Icon, foe: Contact): Offer | undefined {
  const { evasion, sensors } = foe.icon.persona;
  const edges = edgesOn(ic, foe);
  const toAttack = evasion + (edges ? modifierTotal(edges) : 0);
  const toManeuver = sensors - (programOf(ic, 'cloak')?.rating ?? 0);
  return toAttack - toManeuver >= WORTH_OUTFLANKING ? ifOpen(ic, 'position', foe.id) : undefined;
}

function defending(ic: Icon, foe: Contact): Offer | undefined {
  const { boxes } = ic.now;
  if (boxes >= BOXES.serious) return evading(ic, foe);
  return boxes >= BOXES.moderate && !isParriedBy(foe.icon, ic) ? ifOpen(ic, 'parry', foe.id) : undefined;
}

function evading(ic: Icon, foe: Contact): Offer | undefined {
  return awareness(foe.icon, ic.id) >= DETECTED ? ifOpen(ic, 'evade', foe.id) : undefined;
}

function ifOpen({ game, id }: Icon, action: string, target?: string): Offer | undefined {
  return firstOpen(ACTIONS, game, id, [{ action, target }]);
}

function nastiestWeapon({ now }: Icon): Running | undefined {
  let nastiest: Running | undefined;
  for (const program of now.programs)
    if (WEAPONS.indexOf(program.kind) > (nastiest ? WEAPONS.indexOf(nastiest.kind) : -1)) nastiest = program;
  return nastiest;
}
