import type { Prompt } from '../model/prompt.js';
import { controls, type Seat } from '../model/vocabulary.js';
import { deciders } from '../run/choosing.js';
import type { Entry, History } from '../run/history.js';
import { promptFor, type Run } from '../run/run.js';

/** The decision or the dice that a run is waiting for. */
export interface Question {
  readonly actor: string;
  readonly prompt: Prompt | undefined;
  /** Two questions can read alike, so one is known by its prompt, or else by the actor's own decision before it. */
  readonly identity: object | undefined;
}

/** One for each actor who has something to decide. The first is the one that the GM can answer. */
export function questionsIn(run: Run): Question[] {
  return deciders(run).map((actor) => {
    const prompt = promptFor(run, actor);
    return { actor, prompt, identity: prompt ?? lastDecisionOf(actor, run.history) };
  });
}

/** A standing order's steps do not count, since it is others who set them off. */
function lastDecisionOf(actor: string, history: History): Entry | undefined {
  let link: History | undefined = history;
  while (link && !(link.entry.decided && link.entry.step?.actor === actor)) link = link.earlier;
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
  return before?.actor !== after?.actor || before?.prompt !== after?.prompt;
}
