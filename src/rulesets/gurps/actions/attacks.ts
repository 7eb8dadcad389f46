import type { Rule } from '../../../kit/action.js';
import { characterOf, isHacker, tell } from '../../../kit/character.js';
import type { OldAction, OldOffer } from '../../../kit/old-actions.js';
import type { Referee } from '../../../model/referee.js';
import { GM_ONLY } from '../../../model/vocabulary.js';
import { connectedSystems } from '../access.js';
import { Contest } from '../contest.js';
import {
  bestProgram,
  complexityOf,
  defenderOf,
  defendersOf,
  type Fighter,
  intruder,
  workingPrograms,
} from '../fighter.js';
import { startFight, wouldStartFight } from '../fights.js';
import { onlookersOf, Victim, zapDamage } from '../harm.js';
import { ATTACK, type Impact, rowOf } from '../results.js';
import { isBlackIce, KINDS, OFFENSIVE, type Offensive, type Program } from '../software.js';
import type { Game, Runner } from '../state.js';
import { half } from '../success-roll.js';
import type { System } from '../system.js';
import { GROUPS, turnOf } from '../turns.js';
import { defenderTurn, quarryOf } from './defenders.js';
import { whyUnarmed } from './getting-in.js';

export const ATTACK_HELP =
  'Offensive against Defensive software: win by 1 for half effect, by 3 for normal, and by 5 for maximum. A critical failure makes the defender immune.';

const EFFECTS: Record<Offensive, string> = {
  'anti-software': "Lowers one program's Complexity by its own, for the rest of the run.",
  'anti-system': "Lowers a machine's IQ by its Complexity, and crashes it at 0.",
  zap: 'Black ICE: 1d−2 burning damage for each point of Complexity, with the risk of a heart attack and a ruined deck.',
  wipe: 'Black ICE: takes its Complexity from IQ and DX. At 0 comes a coma.',
  program: 'Black ICE: inflicts 5 points of mental disadvantages for each point of Complexity.',
};

const POINTS_PER_COMPLEXITY = 5;

type Weapon = Rule & { readonly id: Offensive };

/** One action for each kind of Offensive software. Hackers and defenders share them. */
export const attacks: readonly OldAction<Game>[] = OFFENSIVE.map((id) => {
  const weapon: Weapon = { id, label: KINDS[id], help: `${EFFECTS[id]} ${ATTACK_HELP}` };
  return {
    ...weapon,
    group: GROUPS.attack,
    offers: (game, actor) =>
      isHacker(game, actor) ? hackerAttacks(characterOf(game, actor), weapon) : defenderAttacks(game, actor, weapon),
  };
});

function hackerAttacks(runner: Runner, weapon: Weapon): OldOffer[] {
  const { sheet, now } = runner;
  if (!sheet.software.some(({ kind }) => kind === weapon.id)) return [];
  const foesOn = (system: System): Fighter[] =>
    defendersOf(runner, system).filter(({ person }) =>
      person ? now.known.sysops.includes(system.id) : !isBlackIce(weapon.id),
    );
  return connectedSystems(runner).flatMap((system) =>
    foesOn(system).map((foe) => {
      const hacker = intruder(runner);
      const contest = new Contest(runner, { rule: weapon, foe, software: [weapon.id, 'defensive'] });
      return turnOf(runner, {
        target: foe,
        cost: wouldStartFight(runner, system) ? 'starts combat' : undefined,
        closed: whyUnarmed(runner, weapon.id) ?? whyUnreachable(hacker, foe, weapon.id),
        headline: {
          outcomes: ATTACK,
          secret: contest.secret,
          run: (referee) => rowOf(ATTACK, contest.roll(referee)).id,
        },
        perform(referee: Referee): void {
          startFight(runner, referee, system);
          strike({ runner, referee, weapon, attacker: hacker, defender: foe }, contest);
        },
      });
    }),
  );
}

function defenderAttacks(game: Game, actor: string, weapon: Weapon): OldOffer[] {
  const foe = defenderOf(game, actor);
  if (!foe || !bestProgram(game.scenario, foe, weapon.id)) return [];
  return quarryOf(game, foe).map(({ runner, fight }) =>
    defenderTurn(game, foe, {
      target: runner.sheet,
      closed: whyUnreachable(foe, intruder(runner), weapon.id),
      perform(referee: Referee): void {
        const contest = new Contest(runner, {
          rule: weapon,
          foe,
          software: ['defensive', weapon.id],
          started: 'by-attack',
          modifiers: [{ label: 'Partly hidden', value: -fight.cover }],
        });
        foe.condition.attacks++;
        strike({ runner, referee, weapon, attacker: foe, defender: intruder(runner) }, contest);
      },
    }),
  );
}

export function whyUnreachable(attacker: Fighter, defender: Fighter, kind: Offensive): string | undefined {
  if (attacker.condition.foiledBy.includes(defender.id)) return `${defender.name} is immune to your software.`;
  if (isBlackIce(kind) && !defender.person?.neuralInterface) return `${defender.name} has no neural interface.`;
  return undefined;
}

interface Blow {
  readonly runner: Runner;
  readonly referee: Referee;
  readonly weapon: Weapon;
  readonly attacker: Fighter;
  readonly defender: Fighter;
}

function strike(blow: Blow, contest: Contest): void {
  const { runner, referee, weapon, attacker, defender } = blow;
  const { id, label } = rowOf(ATTACK, contest.make(referee));
  const [hit, miss] = attacker.system ? (['bad', 'good'] as const) : (['good', 'bad'] as const);
  const attack = `${attacker.name}'s ${weapon.label} attack`;
  if (id === 'immune') {
    attacker.condition.foiledBy.push(defender.id);
    tell(runner, referee, `${attack} fails so badly that ${defender.name} is immune from now on.`, miss);
  } else if (id === 'no-effect') {
    tell(runner, referee, `${attack} does nothing to ${defender.name}.`, miss);
  } else {
    const text = `${attack} hits ${defender.name}: ${label.toLowerCase()}.`;
    referee.tell({ text, tone: hit }, onlookersOf(runner, defender));
    inflict(blow, id);
  }
}

function inflict(blow: Blow, impact: Impact): void {
  const { runner, referee, weapon, attacker, defender } = blow;
  const victim = new Victim(runner, referee, defender);
  const complexity = complexityOf(attacker, bestProgram(runner.scenario, attacker, weapon.id) as Program);
  // An effect with no dice has no maximum above its normal one.
  const scaled = (amount: number): number =>
    impact === 'half' ? half(amount) : amount * (impact === 'double' ? 2 : 1);
  if (weapon.id === 'anti-system') victim.loseIq(scaled(complexity));
  else if (weapon.id === 'wipe') victim.wipe(scaled(complexity));
  else if (weapon.id === 'program') victim.program(scaled(complexity * POINTS_PER_COMPLEXITY));
  else if (weapon.id === 'zap') {
    const witnesses = attacker.system?.secret ? GM_ONLY : [runner.sheet.id];
    const ask = { actor: attacker.id, label: `${attacker.name} · Zap damage`, help: EFFECTS.zap, witnesses };
    victim.zap(zapDamage(referee, ask, complexity, impact));
  } else {
    const program = pickProgram(blow);
    if (program) victim.loseComplexity(program, scaled(complexity));
    else
      referee.tell({ text: `${defender.name} has no working software left to damage.` }, onlookersOf(runner, defender));
  }
}

/** A defender aims at Intrusion first, and then at Defensive software. */
function pickProgram({ runner, referee, attacker, defender }: Blow): Program | undefined {
  const programs = workingPrograms(defender);
  if (attacker.system || programs.length < 2) {
    const { scenario } = runner;
    return bestProgram(scenario, defender, 'intrusion') ?? bestProgram(scenario, defender, 'defensive') ?? programs[0];
  }
  const question = {
    actor: attacker.id,
    topic: 'program',
    label: `Which of ${defender.name}'s programs do you damage?`,
    help: 'Defensive software resists Penetration and attacks. Counter-Intrusion traces you and resists Evasion.',
  };
  const options = programs
    .toSorted((a, b) => Number(b.kind === 'defensive') - Number(a.kind === 'defensive'))
    .map(({ id, name, kind }) => ({ id, label: name === KINDS[kind] ? name : `${name} (${KINDS[kind]})` }));
  const picked = referee.choose(question, options);
  return programs.find(({ id }) => id === picked);
}
