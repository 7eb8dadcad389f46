import { type Action, hackerActions, type Rule } from '../../../kit/action.js';
import { characterOf, tell } from '../../../kit/character.js';
import { resultOf } from '../../../model/checks.js';
import type { Referee } from '../../../model/referee.js';
import { addOnce, type Named } from '../../../model/vocabulary.js';
import { counted } from '../../../model/words.js';
import { damageRoll, lands, type Range, STRIKE_CHECK } from '../combat-rolls.js';
import { combatBonuses, improvisedDamage, requestOf, running, shotsLeft } from '../cyberjacker.js';
import { EVENTS } from '../events.js';
import { actionsOfFoe, bonusOf, foeRequest, foesInSight, isSecret, nameSeenBy } from '../foes.js';
import { companionsOf } from '../places.js';
import { damageOf, damageText, type Program } from '../programs.js';
import type { Cyberjacker, Foe, Game } from '../state.js';
import { hasAction, ONE_ACTION, spendAction } from '../turns.js';
import { GROUPS } from './groups.js';
import { riskOfFighting } from './risks.js';

const hackerAction = hackerActions<Game>();

interface Weapon {
  readonly damage: string;
  /** The program that each attack costs a shot of. */
  readonly ammunition?: Program;
}

/** A weapon aimed at a foe, or at an administrator's deck. */
interface Aim extends Named {
  readonly foe: Foe;
  readonly pool: 'vdc' | 'dtc';
  readonly weapon: Weapon;
}

interface AttackRules extends Rule {
  /** The one that is ready, if any. */
  weapon(hacker: Cyberjacker): Weapon | undefined;
  range(hacker: Cyberjacker, foe: Foe): Range;
  closed?(hacker: Cyberjacker, aim: Aim): string | undefined;
}

function attackAction(rules: AttackRules): Action<Game> {
  const { label, help } = rules;
  return hackerAction({
    id: rules.id,
    label,
    help,
    group: GROUPS.fight,
    cost: ONE_ACTION,
    targets: (hacker: Cyberjacker) => aimsOf(hacker, rules.weapon(hacker)),
    closed: rules.closed,
    roll(hacker, { name, foe }) {
      const range = rules.range(hacker, foe);
      const defends = range === 'melee' || canDodge(hacker, foe);
      return {
        check: STRIKE_CHECK,
        terms: {
          range,
          strike: combatBonuses(hacker, 'strike'),
          defense: defends ? bonusOf(hacker, foe) : undefined,
          byFoe: false,
        },
        requests: {
          strike: () => requestOf(hacker.sheet, `${label} ${name}`, help),
          defense: () => foeRequest(hacker, foe, range === 'melee' ? 'Parry' : 'Dodge', help),
        },
        secret: defends && isSecret(hacker, foe),
      };
    },
    perform(hacker, { referee, target, attempt }): void {
      const { foe, weapon } = target;
      const dodges = attempt.terms.range === 'ranged' && attempt.terms.defense !== undefined;
      if (weapon.ammunition) hacker.now.shots.push(weapon.ammunition.id);
      const blow = resultOf(attempt, referee);
      if (dodges && blow !== 'miss') spendAction(hacker, foe.id);
      if (blow === 'defended') tell(hacker, referee, EVENTS.foeDefended(foe, dodges));
      if (!lands(blow)) return;
      const damage = damageRoll(damageOf(weapon.damage), blow);
      wound(
        hacker,
        referee,
        target,
        referee.roll(() => ({ ...requestOf(hacker.sheet, 'Damage', help), routine: true }), damage),
      );
    },
    describe(hacker, { foe, weapon: { damage, ammunition } }) {
      const shots = ammunition ? ` · ${counted(shotsLeft(hacker, ammunition), 'shot')} left` : '';
      return { takes: `${damageText(damage)}${shots}`, risk: riskOfFighting(hacker, foe) };
    },
  });
}

function aimsOf(hacker: Cyberjacker, weapon: Weapon | undefined): Aim[] {
  if (!weapon) return [];
  const aims: Aim[] = [];
  for (const foe of foesInSight(hacker)) {
    const name = nameSeenBy(hacker, foe);
    aims.push({ id: foe.id, name, foe, pool: 'vdc', weapon });
    if (foe.dtc !== undefined) aims.push({ id: `${foe.id}/deck`, name: `${name}'s deck`, foe, pool: 'dtc', weapon });
  }
  return aims;
}

function canDodge(game: Game, foe: Foe): boolean {
  return foe.kind === 'administrator' && hasAction(game, foe.id, actionsOfFoe(game, foe));
}

function isClose({ sheet }: Cyberjacker, foe: Foe): boolean {
  return foe.close.includes(sheet.id);
}

function wound(hacker: Cyberjacker, referee: Referee, { foe, pool }: Aim, amount: number): void {
  const left = Math.max(0, (foe[pool] ?? 0) - amount);
  foe[pool] = left;
  foe.gone = left === 0;
  const event = foe.gone ? EVENTS.foeBeaten(foe, hacker.sheet) : EVENTS.foeDamaged(foe, pool, amount, hacker.sheet);
  referee.tell(event, companionsOf(characterOf(hacker, foe.quarry)));
}

export const strike = attackAction({
  id: 'strike',
  label: 'Strike',
  help: 'A d20 with your combat bonus hits on 5 or more, unless the foe parries with as high a roll. A natural 20 does double damage.',
  weapon(hacker) {
    const damage = running(hacker, 'melee')?.damage;
    return damage ? { damage } : undefined;
  },
  range: () => 'melee',
  closed: (hacker, { foe }) => (isClose(hacker, foe) ? undefined : 'It is still at range.'),
});

export const shoot = attackAction({
  id: 'shoot',
  label: 'Shoot',
  help: 'A d20 with your combat bonus hits on 8 or more, at any range, for one shot of the payload. A shot cannot be parried, but an administrator will dodge.',
  weapon(hacker) {
    const program = running(hacker, 'ranged');
    return program?.damage ? { damage: program.damage, ammunition: program } : undefined;
  },
  range: () => 'ranged',
  closed: (hacker, { weapon }) =>
    shotsLeft(hacker, weapon.ammunition as Program) > 0 ? undefined : 'It is empty. Reload it, or load another.',
});

export const lashOut = attackAction({
  id: 'lash-out',
  label: 'Lash out at',
  help: 'Attacks with a program that you have turned into a weapon: as a strike if the foe is close, and as a shot if not.',
  weapon(hacker) {
    const { improvised, loaded } = hacker.now;
    return improvised.some((id) => loaded.includes(id)) ? { damage: improvisedDamage(hacker) } : undefined;
  },
  range: (hacker, foe) => (isClose(hacker, foe) ? 'melee' : 'ranged'),
});

export const closeIn = hackerAction({
  id: 'close-in',
  label: 'Close in on',
  help: 'Foes start at range. Closing takes an action, yours or theirs.',
  group: GROUPS.fight,
  cost: ONE_ACTION,
  targets: (hacker) => foesInSight(hacker).map((foe) => ({ id: foe.id, name: nameSeenBy(hacker, foe), foe })),
  applies: (hacker, { foe }) => running(hacker, 'melee') !== undefined && !isClose(hacker, foe),
  perform(hacker, { referee, target: { foe } }): void {
    addOnce(foe.close, hacker.sheet.id);
    tell(hacker, referee, EVENTS.closedIn(hacker.sheet, foe));
  },
  describe: (hacker, { foe }) => ({ risk: riskOfFighting(hacker, foe) }),
});
