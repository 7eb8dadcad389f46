import { type Command, obey, stop } from './commands.js';
import { entriesOf } from './history.js';
import { LIMITS } from './limits.js';
import { awaited, type Run, worldOf } from './run.js';
import { GM } from './vocabulary.js';

/** What the autopilot would do in the place of `actor`, whom the run is waiting for. */
export function hint(run: Run, actor: string): Command {
  const { autopilot } = run.rules;
  const prompt = run.history.entry.paused?.prompt;
  if (!prompt) return { type: 'act', ...autopilot.move(worldOf(run), actor) };
  if (prompt.kind === 'dice') return { type: 'roll' };
  return { type: 'choose', option: autopilot.answer(worldOf(run), prompt.question, prompt.options) };
}

/** The autopilot plays the rest of a live run. `decisions` counts the hackers' actions and answers. */
export function autoplay(from: Run): { run: Run; decisions: number } {
  let run = from;
  let turns = 0;
  let decisions = 0;
  for (let actor = awaited(run); actor; actor = awaited(run)) {
    if (turns >= LIMITS.unattendedTurns) return { run: stop(run, 'unresolved'), decisions };
    const command = hint(run, actor);
    if (actor !== GM && command.type !== 'roll') decisions++;
    const played = run.history.length;
    run = obey(run, command);
    turns += entriesOf(run.history, played).filter(({ step, paused }) => !paused && step?.actor !== GM).length;
  }
  return { run, decisions };
}
