import { uniq, uniqBy } from 'es-toolkit';
import { signed } from '../../../dice/roll.js';
import { charactersOf } from '../../../kit/character.js';
import { type Cell, type Section, section, step, table } from '../../../kit/paper.js';
import { COMA } from '../coma.js';
import { STOCK } from '../disadvantages.js';
import { type Fighter, intruder } from '../fighter.js';
import { CRIPPLING, DEATH_MULTIPLE, DECK_DESTROYED_ON, LETHAL_SHOCK, STAY_CONSCIOUS, SURVIVE } from '../harm.js';
import { bestProgram } from '../programs.js';
import { IMPACTS } from '../quick-contest.js';
import { isBlackIce, KINDS, type Offensive, type Program } from '../software.js';
import type { Game } from '../state.js';
import { pointsOf } from '../strike.js';
import { WORST_SHOCK } from '../traits.js';
import { maximumZap, ZAP_PER_DIE } from '../zap.js';
import { allDefenders, weaponsOf } from './defenders.js';

interface Weapon {
  readonly kind: Offensive;
  readonly complexity: number;
}

const EFFECTS: Record<Offensive, string[]> = {
  'anti-software': [
    "comes off one program's Complexity, and so off the skill, until it is reinstalled out of combat. At 0 it is useless.",
    'A defender aims at Intrusion, then at Defensive.',
  ],
  'anti-system': [
    "comes off the machine's IQ, and an AI's skills. An AI's initiative drops by half as much.",
    "At 0 it crashes: a system cuts off all that lies behind it, and a deck's owner is out. Until then it regains half its Complexity a minute.",
  ],
  zap: [
    `(rounded down, and at least 1) comes off HP, and off the next contest that the victim starts (at most −${WORST_SHOCK}). Roll in order:`,
    `(1) ${SURVIVE.help} At −${DEATH_MULTIPLE} × HP, death is certain.`,
    `(2) ${LETHAL_SHOCK.help}`,
    `(3) On 3d at or under ${DECK_DESTROYED_ON} the deck is destroyed, and they are out.`,
    `(4) To stay conscious: ${STAY_CONSCIOUS.help}`,
  ],
  wipe: [
    'comes off IQ, DX and every skill, and half as much off initiative.',
    `Roll ${CRIPPLING.help}`,
    `IQ or DX at 0 is a coma: they are out. Roll ${COMA.help}`,
  ],
  program: [
    'is points of mental disadvantages, which you pick now or after the run:',
    `${STOCK.map(({ name, points, effect }) => `${name} ${points}${effect ? ` (${effect})` : ''}`).join(', ')}.`,
  ],
};

/** Black ICE counts only if the other side has someone for it to hit. */
function weaponsAgainst({ scenario }: Game, attackers: readonly Fighter[], victims: readonly Fighter[]): Weapon[] {
  const hasMinds = victims.some(({ person }) => person?.neuralInterface);
  return attackers.flatMap((attacker) =>
    weaponsOf(attacker)
      .filter((kind) => hasMinds || !isBlackIce(kind))
      .map((kind) => ({ kind, complexity: (bestProgram(scenario, attacker, kind) as Program).complexity })),
  );
}

function amountsOf({ kind, complexity }: Weapon): Cell[] {
  if (kind !== 'zap') return IMPACTS.map((impact) => pointsOf(kind, complexity, impact));
  const dice = `${complexity}d${signed(ZAP_PER_DIE * complexity)}`;
  return [`(${dice}) ÷ 2`, dice, maximumZap(complexity, 'maximum'), maximumZap(complexity, 'double')];
}

export function harm(game: Game): Section {
  const [hackers, defenders] = [charactersOf(game).map(intruder), allDefenders(game)];
  const label = ({ kind, complexity }: Weapon): string => `${KINDS[kind]} ${complexity}`;
  const weapons = uniqBy(
    [...weaponsAgainst(game, defenders, hackers), ...weaponsAgainst(game, hackers, defenders)],
    label,
  ).sort((a, b) => a.kind.localeCompare(b.kind) || a.complexity - b.complexity);
  const rows = weapons.map((weapon) => [label(weapon), ...amountsOf(weapon)]);
  return section(
    'What a hit does',
    rows.length > 0 && table(['Program', 'Half', 'Normal', 'Maximum', 'Double'], rows),
    ...uniq(weapons.map(({ kind }) => kind)).map((kind) => step(KINDS[kind], ...EFFECTS[kind])),
  );
}
