import { tell } from '../../../kit/character.js';
import type { Outcome } from '../../../model/checks.js';
import type { Referee } from '../../../model/referee.js';
import { counted } from '../../../model/words.js';
import { FULL_MONITOR, LEVELS } from '../damage.js';
import { stopAgent } from '../harm.js';
import { Test } from '../icon-test.js';
import { successRoll } from '../pool-roll.js';
import { type Design, designName, KINDS, multiplierOf, oneShotRating, programSize, sizeOf } from '../programs.js';
import { hackingPool, REALITIES, REALITY_NAMES } from '../sheet.js';
import type { Decker } from '../state.js';
import { beginTask, isUnderWay, transferTime } from '../tasks.js';
import { deckerAction, endPass, GROUPS, intruderAction, isEditing, taking } from '../turns.js';
import { isSecretHere } from './sensing.js';

/** A program that is still loading has its room set aside. */
export function freeMemory(decker: Decker): number {
  const { sheet, now } = decker;
  const coming = sheet.programs.filter(({ id }) => isUnderWay(decker, 'load', id)).map(sizeOf);
  return [...now.icon.programs.map(({ size }) => size), ...coming].reduce(
    (free, size) => free - size,
    sheet.deck.memory,
  );
}

export const load = deckerAction(
  {
    id: 'load',
    label: 'Load',
    help: "Brings a program into active memory, at its full rating. It takes its size over your deck's I/O in turns.",
  },
  GROUPS.deck,
  (icon) => {
    const { decker } = icon;
    return decker.sheet.programs
      .filter(({ id }) => !icon.now.programs.some((running) => running.id === id) && !isUnderWay(decker, 'load', id))
      .map((program) => {
        const [size, free] = [sizeOf(program), freeMemory(decker)];
        const turns = transferTime(decker, size);
        return taking(decker, icon, 'simple', {
          target: program,
          cost: `${size} Mp, ${counted(turns, 'turn')}`,
          closed: size > free ? `It needs ${size} Mp, and ${Math.max(0, free)} are free. Unload something.` : undefined,
          perform: (referee) => beginTask(icon, referee, 'load', program, turns),
        });
      });
  },
);

export const unload = deckerAction(
  {
    id: 'unload',
    label: 'Unload',
    help: 'Frees the active memory of a program, at once. Loading it again undoes any wear.',
  },
  GROUPS.deck,
  (icon) =>
    icon.now.programs.map((program) =>
      taking(icon.decker, icon, 'simple', {
        target: program,
        cost: `frees ${program.size} Mp`,
        perform(referee: Referee): void {
          icon.now.programs = icon.now.programs.filter(({ id }) => id !== program.id);
          tell(icon.decker, referee, `${icon.name} unloads ${program.name}.`);
        },
      }),
    ),
);

const DESIGNS: readonly Design[] = KINDS.filter((kind) => kind !== 'frame').flatMap((kind): Design[] =>
  kind === 'attack' ? LEVELS.map((level) => ({ kind, level })) : [{ kind, level: 'moderate' }],
);

export const ONE_SHOT = {
  id: 'one-shot',
  label: 'Improvise',
  help: 'Writes a one-shot program: Programming against its size multiplier. Its rating is your successes, up to your MPCP and what fits in free memory. It vanishes after one use.',
};

export const oneShot = deckerAction(ONE_SHOT, GROUPS.oneShots, (icon, rule) => {
  const { decker } = icon;
  const { mpcp } = decker.sheet.deck;
  const outcomes = Array.from(
    { length: mpcp + 1 },
    (_, rating): Outcome => ({
      id: String(rating),
      label: rating > 0 ? `Rating ${rating}` : 'Nothing',
      tone: rating > 0 ? 'good' : 'bad',
    }),
  );
  const free = freeMemory(decker);
  return DESIGNS.filter(
    (design) => !icon.now.programs.some((running) => running.rating > 0 && designName(running) === designName(design)),
  ).map((design) => {
    const multiplier = multiplierOf(design);
    const target = { id: design.kind === 'attack' ? `${design.level}-attack` : design.kind, name: designName(design) };
    const pool = { name: 'Programming', dice: icon.skills.programming };
    const test = new Test(decker, icon, {
      rule,
      label: `${rule.label} ${target.name}`,
      pool,
      purpose: 'act',
      open: true,
      roll: (all) => successRoll(all, multiplier),
    });
    const ratingFor = (successes: number): number => oneShotRating(successes, multiplier, mpcp, free);
    return taking(decker, icon, 'complex', {
      target,
      closed: free < multiplier ? 'There is no free memory for it.' : undefined,
      headline: { outcomes, secret: isSecretHere(decker), run: (referee) => String(ratingFor(test.preview(referee))) },
      perform(referee: Referee): void {
        const rating = ratingFor(test.make(referee));
        const program = {
          ...design,
          id: `one-shot/${target.id}`,
          name: `One-shot ${target.name}`,
          operation: 'scan' as const,
          rating,
          oneShot: true,
        };
        if (rating > 0) icon.now.programs.push({ ...program, size: programSize(rating, multiplier) });
        tell(
          decker,
          referee,
          rating > 0 ? `${program.name} is ready, at rating ${rating}.` : 'The code does not run.',
          rating > 0 ? 'good' : 'bad',
        );
      },
    });
  });
});

export const switchReality = deckerAction(
  {
    id: 'switch',
    label: 'Switch to',
    help: 'Full VR is fast and has the whole pool, but is hot. Enhanced Reality cannot hurt you, and has half the pool, bodily initiative and +2 on Scans. Plain Reality allows no decking. You stay open to dumpshock until the turn ends.',
  },
  GROUPS.deck,
  (icon) => {
    const { decker } = icon;
    const { state, sheet, now } = decker;
    return REALITIES.filter((reality) => reality !== now.reality).map((reality) => {
      const perform = (referee: Referee): void => {
        if (now.reality === 'vr') now.hotUntil = state.round;
        now.reality = reality;
        now.icon.pool = Math.min(
          now.icon.pool,
          hackingPool(sheet.intelligence, sheet.deck.mpcp, reality, sheet.trodes),
        );
        tell(decker, referee, `${sheet.name} switches to ${REALITY_NAMES[reality]}.`);
      };
      const editing = isEditing(icon) ? 'Not in the middle of an Edit.' : undefined;
      const closed = reality === 'er' && !sheet.transmitter ? 'It needs a transmitter.' : editing;
      return taking(
        decker,
        icon,
        'simple',
        { target: { id: reality, name: REALITY_NAMES[reality] }, closed, perform },
        true,
      );
    });
  },
);

export const startAgent = deckerAction(
  {
    id: 'start-agent',
    label: 'Start',
    help: 'From the next Combat Turn, your Agent is a second icon beside you. You decide its passes, and it joins in when you keep going at a SAN.',
  },
  GROUPS.deck,
  (icon) => {
    const { decker } = icon;
    const { agent } = decker.now;
    if (!agent || agent.running || !decker.sheet.agent) return [];
    const { name } = decker.sheet.agent;
    const perform = (referee: Referee): void => {
      agent.running = true;
      tell(decker, referee, `${icon.name} starts ${name}.`, 'good');
    };
    return [
      taking(decker, icon, 'simple', {
        target: { id: 'agent', name },
        closed: agent.boxes >= FULL_MONITOR ? 'It has crashed.' : undefined,
        perform,
      }),
    ];
  },
);

export const standDown = intruderAction(
  {
    id: 'stand-down',
    label: 'Stand down',
    help: 'Stops the Agent until you start it again. Its timed tasks are lost.',
  },
  GROUPS.now,
  (icon) => {
    const { decker } = icon;
    if (icon.role !== 'agent') return [];
    const perform = (referee: Referee): void => {
      endPass(decker, icon);
      stopAgent(icon);
      tell(decker, referee, `${icon.name} stands down.`);
    };
    return [{ cost: `this pass is ${icon.name}'s`, perform }];
  },
);
