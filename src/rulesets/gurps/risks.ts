import type { Details } from '../../kit/action.js';
import { roundsUntil } from '../../kit/turns.js';
import { defendersOf } from './fighter.js';
import { fightWith } from './fights.js';
import { workingPrograms } from './programs.js';
import { isOffensive } from './software.js';
import type { Hacker } from './state.js';
import type { System } from './system.js';
import { isLocated } from './tracing.js';

// What a button says of its dangers, from what the hacker knows.

export function isLastTurn(hacker: Hacker): boolean {
  return roundsUntil(hacker, hacker.now.cutAt) <= 1;
}

/** The dangers of any turn but leaving. `risk` is the action's own, which is told in place of a fix's. */
export function dangersOf(hacker: Hacker, risk?: string): Pick<Details, 'risk' | 'warning'> {
  if (isLastTurn(hacker))
    return {
      risk: 'The authorities arrive after this turn',
      warning: 'The authorities will reach you before you have another turn to leave in.',
    };
  const threat = threatFrom(hacker, hunters(hacker));
  return { risk: risk ?? (threat && `You can be ${threat} meanwhile`) };
}

function hunters({ scenario, now }: Hacker): System[] {
  return scenario.nodes.filter((system) => fightWith(now, system));
}

/** What these systems could do with a fix, as it follows "you can be". */
export function threatFrom(hacker: Hacker, systems: readonly System[]): string | undefined {
  if (systems.length === 0) return undefined;
  const { now } = hacker;
  // An AI attacks only once it has located the hacker.
  const isArmed = systems.some((system) =>
    defendersOf(hacker, system).some(
      (foe) =>
        (foe.person ? now.known.sysops.includes(system.id) : isLocated(now)) &&
        (system.secret || workingPrograms(foe).some(({ kind }) => isOffensive(kind))),
    ),
  );
  if (isLocated(now)) return isArmed ? 'attacked' : undefined;
  return isArmed ? 'traced and attacked' : 'traced';
}
