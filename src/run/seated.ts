import { playersIn } from '../model/players.js';
import { addOnce } from '../model/vocabulary.js';
import { hint } from './autoplay.js';
import { play } from './playing.js';
import { promptFor, type Run } from './run.js';
import { playOn } from './step.js';

// Whether a person plays a crew member is outside the history, as their dice are. So an undo unseats nobody.

export function isSeated({ seated = [] }: Run, actor: string): boolean {
  return seated.includes(actor);
}

export function withSeated(run: Run, actor: string): Run {
  const seated = [...(run.seated ?? [])];
  addOnce(seated, actor);
  return { ...run, seated };
}

/** The autopilot takes over at once, even in the middle of their action. */
export function handBack(from: Run, actor: string): Run {
  let run = keeping(from, (other) => other !== actor);
  while (promptFor(run, actor)) run = play(run, hint(run, actor));
  return playOn(run);
}

/** One whose arrival was undone stays seated for the sake of redo. But whoever comes under their name is somebody new. */
export function withoutAbsent(run: Run): Run {
  const present = playersIn(run.scenario).map(({ actor }) => actor);
  return keeping(run, (actor) => present.includes(actor));
}

function keeping(run: Run, stays: (actor: string) => boolean): Run {
  return { ...run, seated: run.seated?.filter(stays), realDice: run.realDice.filter(stays) };
}
