import type { Rule } from '../../../kit/action.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import { changed, gather } from '../../../model/quick.js';
import type { Referee } from '../../../model/referee.js';
import { titled } from '../../../model/words.js';
import { BOXES, FULL_MONITOR, type Level, resolveAttack, WOUNDS, type Wound } from '../damage.js';
import { programText } from '../facts.js';
import { BIOFEEDBACK, crash, leaveMatrix, sufferShock } from '../harm.js';
import type { Test } from '../icon-test.js';
import { type Intruder, programOf, useUp } from '../icons.js';
import { UNKNOWN_ICON } from '../knowledge.js';
import { WEAPONS } from '../programs.js';
import type { Running } from '../state.js';
import { GROUPS, iconAction, taking } from '../turns.js';
import { Duel, opponentsOf } from './duel.js';
import { whyNoLock } from './sensing.js';

export const ATTACK: Rule = {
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

export const attack = iconAction(ATTACK, GROUPS.fight, (game, icon) => {
  const weapons = icon.now.programs.filter(({ kind }) => WEAPONS.includes(kind));
  return gather(opponentsOf(game, icon), (opponent) =>
    weapons.map((weapon) => {
      const target = {
        id: `${opponent.id}/${weapon.id}`,
        name: weapons.length > 1 ? `${opponent.name} with ${weapon.name}` : opponent.name,
      };
      return taking(
        game,
        icon,
        'simple',
        changed(attackOffer(new Duel(game, icon, opponent.icon), weapon), {
          target,
          closed: whyNoLock(opponent),
        }),
      );
    }),
  );
});

function attackOffer(duel: Duel, weapon: Running): OldOffer {
  const { actor, foe } = duel;
  const [shield, armor] = [programOf(foe, 'shield'), programOf(foe, 'armor')];
  const resolve = (throwIt: (test: Test) => number): ReturnType<typeof resolveAttack> => {
    const targetShifts = actor.now.edges
      .filter(({ against }) => against === foe.id)
      .map(({ label, value }) => ({ label, value }));
    const guard = {
      name: 'Decking',
      dice: foe.skills.decking,
      moreDice: [{ label: 'Shield', value: shield?.rating ?? 0 }],
    };
    const bod = {
      name: 'Bod',
      dice: foe.persona.bod,
      targetShifts: [{ label: 'Armor', value: -(armor?.rating ?? 0) }],
    };
    return resolveAttack(weapon.level, {
      attack: () =>
        throwIt(
          duel.test(
            actor,
            ATTACK,
            'act',
            { name: 'Decking', dice: actor.skills.decking, targetShifts },
            foe.persona.evasion,
          ),
        ),
      resist: () => throwIt(duel.test(foe, DEFEND, 'resist', guard, weapon.rating)),
      soak: () => throwIt(duel.test(foe, SOAK, 'soak', bod, weapon.rating)),
    });
  };
  return {
    cost: programText(weapon),
    headline: {
      outcomes: WOUNDS,
      secret: !duel.open,
      run: (referee) => resolve((test) => test.preview(referee)).wound,
    },
    perform(referee: Referee): void {
      duel.begin();
      if (!actor.decker) duel.say(referee, `${attackerOf(duel)} attacks ${foe.name}.`, true);
      const { hit, wound } = resolve((test) => test.make(referee));
      actor.now.edges = actor.now.edges.filter(({ against }) => against !== foe.id);
      useUp(actor, weapon);
      useUp(foe, shield, 1);
      if (!hit) {
        duel.say(referee, 'The attack misses.', false);
        return;
      }
      useUp(foe, armor, Number(wound !== 'none'));
      land(duel, referee, weapon, hit, wound);
    },
  };
}

function attackerOf(duel: Duel): string {
  const name = duel.name(duel.actor);
  return name === UNKNOWN_ICON ? 'An unknown icon' : name;
}

function land(duel: Duel, referee: Referee, weapon: Running, hit: Level, wound: Wound): void {
  const { foe, decker } = duel;
  const name = duel.name(foe);
  const struck = foe.role === 'persona' ? `${name}'s icon` : name;
  foe.now.boxes = Math.min(FULL_MONITOR, foe.now.boxes + BOXES[wound]);
  if (wound === 'none') duel.say(referee, `The attack hits, but ${struck} takes no damage.`, false);
  else
    duel.say(
      referee,
      `${struck} takes ${titled(wound)} damage, and is at ${foe.now.boxes} of ${FULL_MONITOR} boxes.`,
      true,
    );

  if (weapon.kind !== 'attack' && foe.role === 'persona' && decker.now.reality === 'vr') {
    const track = weapon.kind === 'killjoy' ? 'stun' : 'physical';
    if (
      !sufferShock(decker, referee, { rule: BIOFEEDBACK, track, level: hit, power: weapon.rating, open: duel.open })
    ) {
      leaveMatrix(
        decker,
        referee,
        false,
        decker.now.physical >= FULL_MONITOR ? 'was left dying by black IC' : 'was knocked out by black IC',
      );
      return;
    }
  }
  if (foe.now.boxes < FULL_MONITOR) return;
  if (foe.decker) crash(foe as Intruder, referee);
  else duel.say(referee, `${name} crashes.`, true);
}
