import type { Modifier } from '../../../dice/roll.js';
import type { Action, Cost, Details } from '../../../kit/action.js';
import { actionsOf } from '../../../kit/action.js';
import { characterOf, isHacker } from '../../../kit/character.js';
import { gather } from '../../../model/quick.js';
import { connectedSystems } from '../access.js';
import type { ContestRules } from '../contest.js';
import { contestBetween } from '../contest.js';
import type { Fighter } from '../fighter.js';
import { defendersOf, intruder } from '../fighter.js';
import { fightAgainst, quarryOf, startFight, wouldStartFight } from '../fights.js';
import { rollWithLuck } from '../luck.js';
import { bestProgram } from '../programs.js';
import type { RowOf } from '../quick-contest.js';
import { ATTACK } from '../quick-contest.js';
import { dangersOf, threatFrom } from '../risks.js';
import { whyUnarmed } from '../skills.js';
import type { Offensive } from '../software.js';
import { isBlackIce, KINDS, OFFENSIVE } from '../software.js';
import type { Game, Hacker } from '../state.js';
import type { Strike } from '../strike.js';
import { ATTACK_EFFECTS, ATTACK_HELP, resolveStrike, whyUnreachable } from '../strike.js';
import type { Defender } from '../turns.js';
import { actingDefender, DEFENDER_TURN, GROUPS, HACKER_TURN } from '../turns.js';

type Attacker = Hacker | Defender;

const attackAction = actionsOf((game: Game, id): Attacker | undefined =>
  isHacker(game, id) ? characterOf(game, id) : actingDefender(game, id),
);

const AIMS: Record<Offensive, string> = {
  'anti-software': 'weakens one program for the run',
  'anti-system': 'wears the machine down until it crashes',
  zap: 'burns the person at the deck',
  wipe: 'erases part of their mind',
  program: 'rewrites their personality',
};

const ATTACKED = { isAttacked: true };

const ATTACKER_TURN: Cost<Attacker> = {
  pay(attacker, referee, perform, target): void {
    if ('fighter' in attacker) DEFENDER_TURN.pay(attacker, referee, perform, target);
    else HACKER_TURN.pay(attacker, referee, perform, target);
  },
};

/** One action for each kind of Offensive software. Hackers and defenders share them. */
export const attacks: readonly Action<Game>[] = OFFENSIVE.map((kind) => {
  const rule = { id: kind, label: KINDS[kind], help: `${ATTACK_EFFECTS[kind]} ${ATTACK_HELP}` };
  const byHacker: ContestRules<RowOf<typeof ATTACK>> = { rule, check: ATTACK, hackerUses: kind, foeUses: 'defensive' };
  const onHacker: ContestRules<RowOf<typeof ATTACK>> = {
    rule,
    check: ATTACK,
    hackerUses: 'defensive',
    foeUses: kind,
    against: 'attack',
  };
  return attackAction({
    ...rule,
    group: GROUPS.attack,
    targets: (actor) => ('fighter' in actor ? defenderStrikes(actor, kind) : hackerStrikes(actor, kind)),
    closed: (_, { hacker, attacker, victim }) =>
      (attacker.system ? undefined : whyUnarmed(hacker, kind)) ?? whyUnreachable(attacker, victim, kind),
    cost: ATTACKER_TURN,
    // Odds are read as a hacker's, so a defender's attack shows none.
    roll: (_, { hacker, victim }) => victim.system && contestBetween(hacker, victim, byHacker),
    perform(_, { referee, target: strike, attempt }): void {
      const { hacker, attacker, victim } = strike;
      if (victim.system) startFight(hacker, referee, victim.system);
      else attacker.condition.attacks++;
      const contest = attempt ?? contestBetween(hacker, attacker, onHacker, coverFrom(strike));
      resolveStrike(strike, rollWithLuck(hacker, referee, contest, attempt ? undefined : ATTACKED), referee);
    },
    describe: (_, strike) => attackDetails(strike),
  });
});

function attackDetails({ kind, hacker, victim: { system } }: Strike): Details {
  if (!system) return {};
  const threat = threatFrom(hacker, [system]);
  const combat = threat ? `Starts combat, in which you can be ${threat}` : 'Starts combat';
  return {
    takes: AIMS[kind],
    ...dangersOf(hacker, wouldStartFight(hacker, system) ? combat : undefined),
  };
}

function strikeOf(kind: Offensive, hacker: Hacker, attacker: Fighter, victim: Fighter): Strike {
  return { id: victim.id, name: victim.name, kind, hacker, attacker, victim };
}

function hackerStrikes(hacker: Hacker, kind: Offensive): Strike[] {
  const { sheet, now } = hacker;
  if (!sheet.software.some((program) => program.kind === kind)) return [];
  return gather(connectedSystems(hacker), (system) =>
    defendersOf(hacker, system)
      .filter(({ person }) => (person ? now.known.sysops.includes(system.id) : !isBlackIce(kind)))
      .map((foe) => strikeOf(kind, hacker, intruder(hacker), foe)),
  );
}

function defenderStrikes(defender: Defender, kind: Offensive): Strike[] {
  const { scenario, fighter } = defender;
  if (!bestProgram(scenario, fighter, kind)) return [];
  return quarryOf(defender, fighter).map((hacker) => strikeOf(kind, hacker, fighter, intruder(hacker)));
}

function coverFrom({ hacker, attacker }: Strike): Modifier {
  return { label: 'Partly hidden', value: -(fightAgainst(hacker.now, attacker)?.cover ?? 0) };
}
