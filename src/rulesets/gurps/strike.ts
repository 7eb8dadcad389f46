import { tell } from '../../kit/character.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import type { Named } from '../../model/vocabulary.js';
import { byId, GM_ONLY } from '../../model/vocabulary.js';
import { possessive } from '../../model/words.js';
import { EVENTS } from './events.js';
import type { Fighter } from './fighter.js';
import { onlookersOf, Victim } from './harm.js';
import { bestProgram, complexityOf, workingPrograms } from './programs.js';
import type { ATTACK, Impact, RowOf } from './quick-contest.js';
import type { Offensive, Program } from './software.js';
import { isBlackIce, KINDS } from './software.js';
import type { Hacker } from './state.js';
import { half } from './success-roll.js';
import { ZAP_DAMAGE } from './zap.js';

export const ATTACK_HELP =
  'Offensive against Defensive software: win by 1 for half effect, by 3 for normal, and by 5 for maximum. A critical failure makes the defender immune.';

export const ATTACK_EFFECTS: Record<Offensive, string> = {
  'anti-software': "Lowers one program's Complexity by its own, for the rest of the run.",
  'anti-system': "Lowers a machine's IQ by its Complexity, and crashes it at 0.",
  zap: 'Black ICE: 1d−2 burning damage for each point of Complexity, with the risk of a heart attack and a ruined deck.',
  wipe: 'Black ICE: takes its Complexity from IQ and DX. At 0 comes a coma.',
  program: 'Black ICE: inflicts 5 points of mental disadvantages for each point of Complexity.',
};

const POINTS_PER_COMPLEXITY = 5;

/** One attack, by a hacker or on one. Its id and name are the victim's. */
export interface Strike extends Named {
  readonly kind: Offensive;
  readonly hacker: Hacker;
  readonly attacker: Fighter;
  readonly victim: Fighter;
}

export function whyUnreachable(attacker: Fighter, victim: Fighter, kind: Offensive): string | undefined {
  if (attacker.condition.foiledBy.includes(victim.id)) return `${victim.name} is immune to your software.`;
  if (isBlackIce(kind) && !victim.person?.neuralInterface) return `${victim.name} has no neural interface.`;
  return undefined;
}

export function resolveStrike(strike: Strike, { id }: RowOf<typeof ATTACK>, referee: Referee): void {
  const { kind, hacker, attacker, victim } = strike;
  if (id === 'immune') {
    attacker.condition.foiledBy.push(victim.id);
    tell(hacker, referee, EVENTS.foiled(attacker, kind, victim));
  } else if (id === 'no-effect') {
    tell(hacker, referee, EVENTS.missed(attacker, kind, victim));
  } else {
    referee.tell(EVENTS.hit(attacker, kind, victim, id), onlookersOf(hacker, victim));
    inflict(strike, id, referee);
  }
}

function inflict(strike: Strike, impact: Impact, referee: Referee): void {
  const { kind, hacker, attacker } = strike;
  const victim = new Victim(hacker, referee, strike.victim);
  const complexity = complexityOf(attacker, bestProgram(hacker.scenario, attacker, kind) as Program);
  if (kind === 'anti-system') victim.loseIq(pointsOf(kind, complexity, impact));
  else if (kind === 'wipe') victim.wipe(pointsOf(kind, complexity, impact));
  else if (kind === 'program') victim.program(pointsOf(kind, complexity, impact));
  else if (kind === 'zap') victim.zap(ZAP_DAMAGE.roll({ complexity, impact }, referee, () => zapRequest(strike)));
  else {
    const program = pickProgram(strike, referee);
    if (program) victim.loseComplexity(program, pointsOf(kind, complexity, impact));
    else referee.tell(EVENTS.foundNoSoftware(strike.victim), onlookersOf(hacker, strike.victim));
  }
}

/** An effect with no dice has no maximum above its normal one. */
export function pointsOf(kind: Exclude<Offensive, 'zap'>, complexity: number, impact: Impact): number {
  const amount = kind === 'program' ? complexity * POINTS_PER_COMPLEXITY : complexity;
  return impact === 'half' ? half(amount) : amount * (impact === 'double' ? 2 : 1);
}

function zapRequest({ hacker, attacker }: Strike): RollRequest {
  const witnesses = attacker.system?.secret ? GM_ONLY : [hacker.sheet.id];
  return { actor: attacker.id, label: `${attacker.name} · Zap damage`, help: ATTACK_EFFECTS.zap, witnesses };
}

/** A defender aims at Intrusion first, and then at Defensive software. */
function pickProgram({ hacker: { scenario }, attacker, victim }: Strike, referee: Referee): Program | undefined {
  const programs = workingPrograms(victim);
  if (attacker.system || programs.length < 2)
    return bestProgram(scenario, victim, 'intrusion') ?? bestProgram(scenario, victim, 'defensive') ?? programs[0];
  const question = {
    actor: attacker.id,
    topic: 'program',
    label: `Which of ${possessive(victim.name)} programs do you damage?`,
    help: 'Defensive software resists Penetration and attacks. Counter-Intrusion traces you and resists Evasion.',
  };
  const options = programs
    .toSorted((a, b) => Number(b.kind === 'defensive') - Number(a.kind === 'defensive'))
    .map(({ id, name, kind }) => ({ id, label: name === KINDS[kind] ? name : `${name} (${KINDS[kind]})` }));
  return byId(programs, referee.choose(question, options));
}
