import { characterOf, charactersOf } from '../../../kit/character.js';
import { requiredDone } from '../../../kit/objectives.js';
import { clockAction } from '../../../kit/turns.js';
import type { Referee } from '../../../model/referee.js';
import {
  agentIcon,
  deckerOf,
  hostOf,
  type Icon,
  type Intruder,
  icIcon,
  intruders,
  isActive,
  isIn,
  isPersona,
  personaIcon,
} from '../icons.js';
import { rollForPasses } from '../initiative.js';
import { operation } from '../operation.js';
import { hackingPool } from '../sheet.js';
import { isLosingSignal, loseSignal } from '../signal.js';
import { interrupt } from '../standing-orders.js';
import type { Decker, Game, Running } from '../state.js';
import { answerAlarms } from '../tally.js';
import { finishTasks, tasksFinishJob } from '../tasks.js';
import { isBeaten, SAN_RULES, workOnSan } from './getting-in.js';
import { endWaits } from './passing.js';
import { makeScan, scanBy } from './scan.js';

export const nextTurn = clockAction<Game>({
  id: 'next-turn',
  label: 'Next Combat Turn',
  help: 'Three seconds pass. Timed tasks move on, Frames act, pools refill, and initiative is rolled.',
  endRound(game, referee) {
    for (const hacker of game.state.hackers)
      if (!hacker.exit && hacker.tasks.length > 0) finishTasks(deckerOf(game, hacker), referee);
    for (const { id, link } of game.scenario.hackers)
      if (link === 'wireless') checkSignal(characterOf(game, id), referee);
    if (!game.state.heist) return;
    answerAlarms(game, referee);
    endWaits(game, game.state.heist);
  },
  beginRound(game, referee) {
    const { scenario, state } = game;
    // No standing order spends the last turn, unless waiting it out wins.
    if (state.round === scenario.deadline && !requiredDone(game))
      for (const decker of charactersOf(game)) if (!tasksFinishJob(decker)) interrupt(decker);
    for (const hacker of state.hackers)
      if (!hacker.exit && (hacker.icon.programs.some(isFrame) || hacker.agent?.programs.some(isFrame)))
        runFrames(deckerOf(game, hacker), referee);

    // Deckers are listed first, so they win ties.
    const icons: Icon[] = intruders(game);
    for (const ic of state.ic) if (isActive(game, ic)) icons.push(icIcon(game, ic));
    state.passes = rollForPasses(icons, referee);
    for (const icon of icons) icon.now.pool = fullPool(icon);
    state.halfSpent = undefined;
  },
});

function checkSignal(decker: Decker, referee: Referee): void {
  if (!decker.now.exit && isLosingSignal(decker)) loseSignal(decker, referee);
}

export function fullPool(icon: Icon): number {
  if (isPersona(icon)) {
    const { sheet, now } = icon.decker;
    return hackingPool(sheet.intelligence, sheet.deck.mpcp, now.reality, sheet.trodes);
  }
  const { role, game, skills } = icon;
  return role === 'ic' && game.scenario.houseRules.icPool
    ? hackingPool(skills.decking, skills.decking, 'vr', false)
    : 0;
}

function isFrame({ kind }: Running): boolean {
  return kind === 'frame';
}

function runFrames(decker: Decker, referee: Referee): void {
  for (const rider of [personaIcon(decker), agentIcon(decker)])
    if (rider) for (const frame of rider.now.programs.filter(isFrame)) runFrame(rider, referee, frame);
}

function runFrame(rider: Intruder, referee: Referee, frame: Running): void {
  const { decker } = rider;
  const host = hostOf(rider);
  if (!host || decker.now.exit || isIn(rider, 'plain')) return;
  if (frame.operation === 'scan') {
    makeScan(rider, referee, scanBy(rider, frame));
    return;
  }
  const rule = SAN_RULES[frame.operation];
  if (!isBeaten(decker, rule, host))
    workOnSan(decker, referee, rule, host, operation(rider, rule, host, host.name, frame));
}
