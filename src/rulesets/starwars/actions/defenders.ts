import { nonZero } from '../../../dice/roll.js';
import { charactersOf, exitRun, tell } from '../../../kit/character.js';
import { guardsCatch } from '../../../kit/guards.js';
import { isOver } from '../../../kit/objectives.js';
import { type OldAction, oldClockAction } from '../../../kit/old-actions.js';
import type { Referee } from '../../../model/referee.js';
import { counted } from '../../../model/words.js';
import { advanceTrace, alertOf, BLACK, BLUE, isLocated, upgradesFromPoints, WHITE } from '../alerts.js';
import { lockedOut } from '../computers-check.js';
import { skillDice } from '../difficulty.js';
import { narrativeRoll, succeeded } from '../narrative-dice.js';
import { VI } from '../protocol.js';
import type { Game, Slicer } from '../state.js';
import { endTurn, GROUPS } from '../turns.js';

const HARM = 2;

const HELP =
  "Its pool, upgraded once for each Intrusion Point, against a Difficulty die for each of the slicer's ranks in Computers.";

function viAction(
  id: string,
  label: string,
  help: string,
  act: (game: Game, referee: Referee) => void,
): OldAction<Game> {
  return {
    id,
    label,
    help,
    group: GROUPS.defense,
    offers(game, actor) {
      const perform = (referee: Referee): void => {
        game.state.order = game.state.order.filter((other) => other !== VI);
        act(game, referee);
      };
      const closed = id === 'counter-slice' && !canCounter(game) ? 'It is tied up, or there is no alert.' : undefined;
      return actor === VI ? [{ closed, perform }] : [];
    },
  };
}

export function canCounter(game: Game): boolean {
  return game.state.seized === 0 && alertOf(game) >= WHITE;
}

export const counterSlice = viAction('counter-slice', 'Counter-slice', HELP, (game, referee) => {
  for (const slicer of charactersOf(game)) {
    const { connected, exit } = slicer.now;
    if (connected && !exit && (alertOf(game) >= BLUE || !isLocated(slicer.now))) hunt(slicer, referee);
  }
});

export const idle = viAction(
  'idle',
  'Do nothing',
  'With no alert, or while it is seized, the VI lets its turn pass.',
  ({ state }) => {
    state.seized = Math.max(0, state.seized - 1);
  },
);

function hunt(slicer: Slicer, referee: Referee): void {
  const { scenario, sheet, now } = slicer;
  const { name, intellect, computers } = scenario.vi;
  const upgrades = upgradesFromPoints(slicer);
  const pool = {
    ...skillDice(intellect, computers, upgrades),
    boost: 0,
    challenge: 0,
    difficulty: sheet.computers,
    setback: 0,
  };
  if (lockedOut(slicer, referee, pool)) return;
  const ask = { actor: VI, label: `${name} · Counter-slice ${sheet.name}`, help: HELP, witnesses: [sheet.id] };
  if (
    !succeeded(
      referee.roll(ask, narrativeRoll(pool, nonZero([{ label: 'Intrusion: upgrades', value: upgrades }]), true)),
    )
  )
    return;
  advanceTrace(slicer, referee);
  const alert = alertOf(slicer);
  if (alert < BLUE) return;
  const track = alert >= BLACK ? 'wounds' : 'strain';
  now[track] += HARM;
  tell(slicer, referee, `${sheet.name} suffers ${HARM} ${track}.`, 'bad');
  if (now[track] > sheet[track]) fall(slicer, referee, `was incapacitated by ${track}`);
}

function fall(slicer: Slicer, referee: Referee, how: string): void {
  exitRun(slicer, referee, false, how);
  endTurn(slicer, referee);
}

export const nextRound = oldClockAction<Game>(
  {
    id: 'next-round',
    label: 'Next round',
    help: 'Guards who are due arrive. Then each slicer makes one check, and the VI answers.',
  },
  (game, referee) => {
    const { scenario, state } = game;
    state.round++;
    if (isOver(game)) return;
    for (const slicer of charactersOf(game)) {
      if (slicer.now.guardsAt === undefined || slicer.now.guardsAt > state.round) continue;
      if (guardsCatch(slicer, referee, 'guards', counted(scenario.guards, 'round')))
        fall(slicer, referee, 'was caught by the guards');
      else slicer.now.guardsAt = state.round + scenario.guards;
    }
    state.order = [...charactersOf(game).map(({ sheet }) => sheet.id), VI];
  },
);
