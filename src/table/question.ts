import { controls, isCrew, type Seat } from '../model/vocabulary.js';
import { deciders } from '../run/choosing.js';
import type { Entry, History } from '../run/history.js';
import { promptFor, type Run } from '../run/run.js';

/** The decision or the dice that a run is waiting for. */
export interface Question {
  readonly actor: string;
  readonly paused: Entry['paused'];
  /** Two questions can read alike, so one is known by its pause, or else by the actor's own step before it. */
  readonly identity: object | undefined;
}

/** One for each actor who has something to decide. The first is the one that the GM can answer. */
export function questionsIn(run: Run): Question[] {
  return deciders(run).map((actor) => {
    const paused = promptFor(run, actor) && run.history.entry.paused;
    return { actor, paused, identity: paused ?? lastStepOf(actor, run.history) };
  });
}

/** A crew member's standing order takes its steps while they are choosing, and leaves their question open. */
function lastStepOf(actor: string, history: History): Entry | undefined {
  const isTheirs = ({ step, decided }: Entry): boolean => step?.actor === actor && (decided || !isCrew(actor));
  let link: History | undefined = history;
  while (link && !isTheirs(link.entry)) link = link.earlier;
  return link?.entry;
}

/** The one that is this seat's to answer. */
export function putTo(seat: Seat, questions: readonly Question[]): Question | undefined {
  return questions.find(({ actor }) => controls(seat, actor));
}

/** Whether it is still open, as it is after a narration. */
export function isStillOpen(before: Question | undefined, after: Question | undefined): boolean {
  return after !== undefined && after.actor === before?.actor && after.identity === before.identity;
}

/** Whether a seat would see the difference for certain: a turn that has come or gone, or another prompt. */
export function looksDifferent(before: Question | undefined, after: Question | undefined): boolean {
  return before?.actor !== after?.actor || before?.paused !== after?.paused;
}
