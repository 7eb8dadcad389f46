import type { Rule } from '../../../kit/action.js';
import { characterOf, tell } from '../../../kit/character.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import type { Referee, RollRequest } from '../../../model/referee.js';
import { type Audience, addOnce, byId, GM_ONLY } from '../../../model/vocabulary.js';
import { counted } from '../../../model/words.js';
import { amountRoll, BLOWS, type Blow, exchange, type Range, type Swing } from '../combat-rolls.js';
import { combatBonuses, improvisedDamage, running, shotsLeft } from '../jacker.js';
import { companionsOf, foeSeenBy, foesInSight } from '../places.js';
import { damageOf, damageText, type Program } from '../programs.js';
import type { Foe, Game, Jacker } from '../state.js';
import { GROUPS, hasAction, jackerAction, oneAction, spendAction } from '../turns.js';

export const STRIKE: Rule = {
  id: 'strike',
  label: 'Strike',
  help: 'A d20 with your combat bonus hits on 5 or more, unless the foe parries with as high a roll. A natural 20 does double damage.',
};

const SHOOT: Rule = {
  id: 'shoot',
  label: 'Shoot',
  help: 'A d20 with your combat bonus hits on 8 or more, at any range, for one shot of the payload. A shot cannot be parried, but an administrator will dodge.',
};

export function isSecret({ scenario }: Game, { origin }: Foe): boolean {
  return byId(scenario.nodes, origin).secret;
}

export function actionsOfFoe({ scenario }: Game, foe: Foe): number {
  return scenario.houseRules.combat === 'net' ? 1 : foe.actions;
}

/** `audience` sees its dice, unless its numbers are secret. */
export function foeAsk(game: Game, foe: Foe, label: string, help: string, audience: Audience): RollRequest {
  return { actor: foe.id, label: `${foe.name} · ${label}`, help, witnesses: isSecret(game, foe) ? GM_ONLY : audience };
}

export function rollDamage(referee: Referee, ask: RollRequest, written: string, blow: Blow): number {
  const { count, sides, times } = damageOf(written);
  const doubled = blow === 'critical';
  const say = (amount: number): string => `${amount} damage${doubled ? ', after doubling' : ''}`;
  return referee.roll(ask, amountRoll(count, sides, say, [times, doubled ? 2 : 1]));
}

interface Attack {
  readonly rule: Rule;
  readonly range: Range;
  readonly damage: string;
  /** The program that it costs a shot of. */
  readonly ammunition?: Program;
  readonly closed?: string;
}

/** An administrator can be struck in person or in the deck. */
function attacksOn(jacker: Jacker, foe: Foe, attack: Attack): OldOffer[] {
  const pools = foe.dtc === undefined ? (['vdc'] as const) : (['vdc', 'dtc'] as const);
  return pools.map((pool) => attackOn(jacker, foe, pool, attack));
}

function attackOn(
  jacker: Jacker,
  foe: Foe,
  pool: 'vdc' | 'dtc',
  { rule, range, damage, ammunition, closed }: Attack,
): OldOffer {
  const { sheet, now } = jacker;
  const called = foeSeenBy(jacker, foe);
  const target = pool === 'vdc' ? called : { id: `${foe.id}/deck`, name: `${called.name}'s deck` };
  const ask = {
    actor: sheet.id,
    label: `${sheet.name} · ${rule.label} ${target.name}`,
    help: rule.help,
    witnesses: [sheet.id],
  };
  const dodges =
    range === 'ranged' && foe.kind === 'administrator' && hasAction(jacker, foe.id, actionsOfFoe(jacker, foe));
  const defense: Swing | undefined =
    range === 'melee' || dodges
      ? {
          ask: foeAsk(jacker, foe, dodges ? 'Dodge' : 'Parry', rule.help, [sheet.id]),
          modifiers: [{ label: 'Bonus', value: foe.bonus }],
          hostile: true,
        }
      : undefined;
  const run = (referee: Referee): Blow =>
    exchange(referee, range, { ask, modifiers: combatBonuses(jacker, 'strike') }, defense);
  return oneAction(jacker, {
    target,
    cost: `${damageText(damage)}${ammunition ? ` · ${counted(shotsLeft(jacker, ammunition), 'shot')} left` : ''}`,
    closed,
    headline: { outcomes: BLOWS, secret: defense !== undefined && isSecret(jacker, foe), run },
    perform(referee: Referee): void {
      if (ammunition) now.shots.push(ammunition.id);
      const blow = run(referee);
      if (dodges && blow !== 'miss') spendAction(jacker, foe.id);
      if (blow === 'defended') tell(jacker, referee, `${foe.name} ${dodges ? 'dodges' : 'parries'}.`, 'bad');
      if (blow !== 'hit' && blow !== 'critical') return;
      const amount = rollDamage(referee, { ...ask, label: `${sheet.name} · Damage` }, damage, blow);
      wound(jacker, referee, foe, pool, amount);
    },
  });
}

function wound(jacker: Jacker, referee: Referee, foe: Foe, pool: 'vdc' | 'dtc', amount: number): void {
  const left = Math.max(0, (foe[pool] ?? 0) - amount);
  foe[pool] = left;
  foe.gone = left === 0;
  const fate = foe.kind === 'administrator' ? 'is thrown out of the Link' : 'is destroyed';
  const text = foe.gone
    ? `${foe.name} ${fate} by ${jacker.sheet.name}.`
    : `${foe.name}${pool === 'dtc' ? "'s deck" : ''} takes ${amount} damage from ${jacker.sheet.name}.`;
  referee.tell({ text, tone: 'good' }, companionsOf(characterOf(jacker, foe.quarry)));
}

export const strike = jackerAction(STRIKE, GROUPS.fight, (jacker, rule) => {
  const damage = running(jacker, 'melee')?.damage;
  if (!damage) return [];
  return foesInSight(jacker).flatMap((foe) => {
    const closed = foe.close.includes(jacker.sheet.id) ? undefined : 'It is still at range.';
    return attacksOn(jacker, foe, { rule, range: 'melee', damage, closed });
  });
});

export const shoot = jackerAction(SHOOT, GROUPS.fight, (jacker, rule) => {
  const weapon = running(jacker, 'ranged');
  if (!weapon?.damage) return [];
  const closed = shotsLeft(jacker, weapon) > 0 ? undefined : 'It is empty. Reload it, or load another.';
  const attack: Attack = { rule, range: 'ranged', damage: weapon.damage, ammunition: weapon, closed };
  return foesInSight(jacker).flatMap((foe) => attacksOn(jacker, foe, attack));
});

export const lashOut = jackerAction(
  {
    id: 'lash-out',
    label: 'Lash out at',
    help: 'Attacks with a program that you have turned into a weapon: as a strike if the foe is close, and as a shot if not.',
  },
  GROUPS.fight,
  (jacker, rule) => {
    const { sheet, now } = jacker;
    if (!now.improvised.some((id) => now.loaded.includes(id))) return [];
    return foesInSight(jacker).flatMap((foe) =>
      attacksOn(jacker, foe, {
        rule,
        range: foe.close.includes(sheet.id) ? 'melee' : 'ranged',
        damage: improvisedDamage(jacker),
      }),
    );
  },
);

export const closeIn = jackerAction(
  { id: 'close-in', label: 'Close in on', help: 'Foes start at range. Closing takes an action, yours or theirs.' },
  GROUPS.fight,
  (jacker) => {
    const { id, name } = jacker.sheet;
    const distant = running(jacker, 'melee') ? foesInSight(jacker).filter(({ close }) => !close.includes(id)) : [];
    return distant.map((foe) =>
      oneAction(jacker, {
        target: foeSeenBy(jacker, foe),
        perform(referee: Referee): void {
          addOnce(foe.close, id);
          tell(jacker, referee, `${name} closes in on ${foe.name}.`);
        },
      }),
    );
  },
);
