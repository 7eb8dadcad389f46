import type { Modifier } from '../../../dice/roll.js';
import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { gather } from '../../../model/quick.js';
import type { Referee } from '../../../model/referee.js';
import type { Move, Named } from '../../../model/vocabulary.js';
import { BOXES, FULL_MONITOR, type Level, stagedDown, stagedUp, WOUNDS, type Wound } from '../damage.js';
import { EVENTS } from '../events.js';
import { programText } from '../facts.js';
import { BIOFEEDBACK, crash, leaveMatrix, sufferShock } from '../harm.js';
import { type Icon, isIn, isIntruder, isPersona, programOf, useUp, weaponsOf } from '../icons.js';
import { type Contact, opponentsOf, whyNoLock } from '../knowledge.js';
import { SIMPLE } from '../passes.js';
import { WEAPONS } from '../programs.js';
import { interrupt, keepGoing, withStop } from '../standing-orders.js';
import type { Running } from '../state.js';
import { make, type PoolCheck, type Roller, SUCCESS_TEST, type Test } from '../success-test.js';
import { actorRolling, alertFoe, type Duel, duelOf, foeRolling, ratingOf } from './duel.js';
import { GROUPS, iconAction } from './kinds.js';
import { finishIdlePass } from './passing.js';

const ATTACK: Rule = {
  id: 'attack',
  label: 'Attack',
  help: "Decking against the target's Evasion, resisted by its Decking against the program's rating. Each 2 net successes raise the damage, and each 2 on its Bod lower it. Ten boxes crash an icon.",
};

export const DEFEND: Rule = {
  id: 'defend',
  label: 'Defend',
  help: "Decking, with any Shield's dice, against the attack program's rating.",
};
export const SOAK: Rule = {
  id: 'soak',
  label: 'Resist damage',
  help: "Bod against the program's rating less Armor. Each 2 successes lower the damage.",
};

interface Terms {
  readonly level: Level;
  readonly attack: Test;
  readonly defense: Test;
  readonly soak: Test;
}

/** `hit` is the level before Bod, which is rolled only if there is one. */
interface Damage {
  readonly hit: Level | undefined;
  readonly wound: Wound;
}

export const ATTACK_TEST: PoolCheck<Terms, Damage, Record<'attack' | 'defense' | 'soak', Roller>> = {
  outcomes: WOUNDS,
  outcome: ({ wound }) => wound,
  roll({ level, attack, defense, soak }, referee, rollers, spending) {
    const successes = SUCCESS_TEST.roll(attack, referee, rollers.attack, spending);
    const hit = stagedUp(level, successes - SUCCESS_TEST.roll(defense, referee, rollers.defense, spending));
    return { hit, wound: hit ? stagedDown(hit, SUCCESS_TEST.roll(soak, referee, rollers.soak, spending)) : 'none' };
  },
};

/** A foe, and the program to attack it with. */
interface Aim extends Named {
  readonly foe: Contact;
  readonly weapon: Running;
}

export function attackOn(foe: string, weapon: Running): Move & { readonly target: string } {
  return { action: ATTACK.id, target: `${foe}/${weapon.id}` };
}

function aimsOf(icon: Icon): Aim[] {
  const weapons = weaponsOf(icon);
  return gather(opponentsOf(icon), (foe) => weapons.map((weapon) => aimAt(icon, foe, weapon)));
}

export function aimAt({ now }: Icon, foe: Contact, weapon: Running): Aim {
  const hasChoice = now.programs.some((other) => other !== weapon && WEAPONS.includes(other.kind));
  const name = hasChoice ? `${foe.name} with ${weapon.name}` : foe.name;
  return { id: attackOn(foe.id, weapon).target, name, foe, weapon };
}

export const attack = iconAction({
  ...ATTACK,
  group: GROUPS.fight,
  targets: aimsOf,
  closed: (_, { foe }) => whyNoLock(foe),
  cost: SIMPLE,
  roll(icon, { foe, weapon: { level, rating } }) {
    const duel = duelOf(icon, foe);
    const { skills, persona } = foe.icon;
    const shield = ratingOf(programOf(foe.icon, 'shield'), 'Shield');
    const armor = ratingOf(programOf(foe.icon, 'armor'), 'Armor', -1);
    // A decker in Plain Reality has left their icon standing there.
    const decking = isIn(foe.icon, 'plain') ? 0 : skills.decking;
    const requests = {
      attack: actorRolling(duel, ATTACK),
      defense: foeRolling(duel, DEFEND, 'resist'),
      soak: foeRolling(duel, SOAK, 'soak'),
    };
    const terms = {
      level,
      attack: {
        pool: requests.attack.pool('Decking', icon.skills.decking, edgesOn(icon, foe)),
        target: persona.evasion,
      },
      defense: { pool: requests.defense.pool('Decking', decking, undefined, shield), target: rating },
      soak: { pool: requests.soak.pool('Bod', persona.bod, armor), target: rating },
    };
    return { check: ATTACK_TEST, terms, requests, secret: () => !duel.open() };
  },
  perform(icon, { referee, target: { id, foe, weapon }, attempt }) {
    const duel = duelOf(icon, foe);
    const isNews = alertFoe(duel);
    if (!icon.decker) tell(duel.decker, referee, EVENTS.icAttacked(duel.decker, icon, foe, weapon, isNews));
    const { hit, wound } = make(attempt, referee);
    if (icon.now.edges.length > 0) icon.now.edges = icon.now.edges.filter(({ against }) => against !== foe.icon.id);
    useUp(icon, weapon);
    useUp(foe.icon, programOf(foe.icon, 'shield'), 1);
    if (hit) land(duel, referee, weapon, hit, wound);
    else tell(duel.decker, referee, EVENTS.missed(foe));
    if (!isPersona(icon)) return;
    if (foe.icon.now.boxes < FULL_MONITOR) keepGoing(icon.decker, ATTACK.id, id);
    else finishIdlePass(icon);
  },
  describe: (icon, { weapon }) => ({
    takes: isPersona(icon)
      ? withStop(icon.decker, programText(weapon), 'until it crashes or you are hurt')
      : programText(weapon),
    risk: icon.decker && 'Gives you away',
  }),
});

export function edgesOn({ now: { edges } }: Icon, { icon }: Contact): Modifier[] | undefined {
  if (edges.length === 0) return undefined;
  return edges.filter(({ against }) => against === icon.id).map(({ label, value }) => ({ label, value }));
}

function land({ foe, decker, open }: Duel, referee: Referee, weapon: Running, hit: Level, wound: Wound): void {
  const { icon } = foe;
  useUp(icon, programOf(icon, 'armor'), Number(wound !== 'none'));
  icon.now.boxes = Math.min(FULL_MONITOR, icon.now.boxes + BOXES[wound]);
  tell(decker, referee, EVENTS.hit(foe, wound));
  if (isIntruder(icon) && (wound !== 'none' || weapon.kind !== 'attack')) interrupt(decker);

  if (weapon.kind !== 'attack' && icon.role === 'persona' && decker.now.reality === 'vr') {
    const track = weapon.kind === 'killjoy' ? 'stun' : 'physical';
    if (!sufferShock(decker, referee, { rule: BIOFEEDBACK, track, level: hit, power: weapon.rating, open })) {
      const how = decker.now.physical >= FULL_MONITOR ? 'was left dying by black IC' : 'was knocked out by black IC';
      leaveMatrix(decker, referee, false, how);
      return;
    }
  }
  if (icon.now.boxes < FULL_MONITOR) return;
  if (isIntruder(icon)) crash(icon, referee);
  else tell(decker, referee, EVENTS.icCrashed(foe));
}
