import { modifierTotal, nonZero, plainRoll, sumText } from '../../../dice/roll.js';
import { charactersOf } from '../../../kit/character.js';
import { isOver, lastRound } from '../../../kit/objectives.js';
import { oldClockAction } from '../../../kit/old-actions.js';
import { namedModifiers } from '../../../kit/standing-modifiers.js';
import { gather } from '../../../model/quick.js';
import type { Referee } from '../../../model/referee.js';
import { GM, GM_ONLY } from '../../../model/vocabulary.js';
import { counted } from '../../../model/words.js';
import { woundsOf } from '../icon-test.js';
import { activeIcon, hostOf, type Icon, iconsOf, personaIcon } from '../icons.js';
import { contactsOf } from '../knowledge.js';
import { Operation } from '../operation.js';
import { hackingPool, initiativeOf } from '../sheet.js';
import type { Decker, Game } from '../state.js';
import { finishTasks, tasksFinishJob } from '../tasks.js';
import { interrupt } from '../turns.js';
import { isBeaten, SAN_RULES, workOnSan } from './getting-in.js';
import { Scan } from './sensing.js';

export const nextTurn = oldClockAction<Game>(
  {
    id: 'next-turn',
    label: 'Next Combat Turn',
    help: 'Three seconds pass. Timed tasks move on, Frames act, pools refill, and initiative is rolled.',
  },
  beginTurn,
);

const PASS = 10;

function beginTurn(game: Game, referee: Referee): void {
  const { state } = game;
  for (const decker of charactersOf(game)) finishTasks(decker, referee);
  state.round++;
  if (isOver(game)) return;
  // No standing order spends the last turn, unless waiting it out wins.
  if (state.round === lastRound(game))
    for (const decker of charactersOf(game)) if (!tasksFinishJob(decker)) interrupt(decker);
  for (const decker of charactersOf(game)) runFrames(decker, referee);

  const icons = [...gather(charactersOf(game), iconsOf), ...gather(state.ic, ({ id }) => activeIcon(game, id) ?? [])];
  // The sort is stable and deckers are listed first, so they win ties.
  const scores = icons
    .map((icon) => ({ id: icon.id, score: rollInitiative(referee, icon) }))
    .sort((a, b) => b.score - a.score);
  for (const icon of icons) icon.now.pool = poolOf(game, icon);
  state.passes = [];
  for (let pass = 0; pass < passesFor(scores[0]?.score ?? 0); pass++)
    for (const { id, score } of scores) if (pass < passesFor(score)) state.passes.push(id);
  state.halfSpent = undefined;
}

/** However badly hurt, an icon gets one. */
function passesFor(score: number): number {
  return Math.max(1, Math.ceil(score / PASS));
}

function poolOf({ scenario }: Game, { role, skills, decker }: Icon): number {
  if (role === 'persona' && decker)
    return hackingPool(decker.sheet.intelligence, decker.sheet.deck.mpcp, decker.now.reality, decker.sheet.trodes);
  return role === 'ic' && scenario.houseRules.icPool ? hackingPool(skills.decking, skills.decking, 'vr', false) : 0;
}

function runFrames(decker: Decker, referee: Referee): void {
  const icon = personaIcon(decker);
  const host = hostOf(decker, icon);
  for (const frame of icon.now.programs.filter(({ kind }) => kind === 'frame')) {
    if (!host || decker.now.exit || decker.now.reality === 'plain') return;
    if (frame.operation === 'scan') new Scan(decker, icon, frame).make(referee);
    else {
      const rule = SAN_RULES[frame.operation];
      if (!isBeaten(decker, rule, host))
        workOnSan(decker, referee, rule, host, new Operation(icon, rule, host, host.name, frame));
    }
  }
}

const INITIATIVE_HELP = 'Icons act from high to low, then all scores drop by 10, and those still above 0 go again.';

function rollInitiative(referee: Referee, icon: Icon): number {
  const { role, decker } = icon;
  const { reaction, dice } =
    role === 'persona' && decker
      ? initiativeOf(decker.sheet, decker.now.reality)
      : { reaction: icon.skills.decking, dice: 2 };
  const modifiers = nonZero([
    { label: role === 'persona' ? 'Reaction' : 'Skill', value: reaction },
    { label: 'Damage', value: -woundsOf(icon) },
    ...(role === 'persona' ? namedModifiers('initiative', decker?.sheet) : []),
  ]);
  // A player throws their own initiative only when they know of something to race.
  const actor = decker && contactsOf(decker).length > 0 ? decker.sheet.id : GM;
  const unlogged = actor === GM && decker?.now.order?.action === 'wait';
  const read = (total: number): number => total + modifierTotal(modifiers);
  return referee.roll(
    {
      actor,
      label: `${icon.name} · Initiative`,
      help: INITIATIVE_HELP,
      witnesses: decker ? [decker.sheet.id] : GM_ONLY,
      unlogged,
    },
    plainRoll({
      count: dice,
      sides: 6,
      modifiers,
      read,
      explain: (total, faces) => ({
        sum: sumText(faces, modifiers),
        verdict: counted(passesFor(read(total)), 'pass', 'passes'),
      }),
    }),
  );
}
