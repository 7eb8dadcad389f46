import { tell } from '../../../kit/character.js';
import { learnOf } from '../../../kit/knowledge.js';
import { events, good } from '../../../model/events.js';
import type { Referee } from '../../../model/referee.js';
import { type Choice, GM, type Named } from '../../../model/vocabulary.js';
import { oneLine } from '../../../model/words.js';
import type { Runner } from '../runner.js';
import { GROUPS, ONE_ACTION, runnerAction } from '../turns.js';
import { strengthOn } from './effects.js';
import { announce } from './events.js';

// Programs whose result only the GM knows.

const EVENTS = events({
  questioned: ({ name }: Named, words: string) => `${name} asks the entity: “${words}”`,
  toldAloud: () => 'The GM says what comes of it.',
  learned: ({ name }: Named, network: Named) => good(`${name} learns of ${network.name}.`),
});

const ALOUD: Choice = { id: 'aloud', label: 'I will say it aloud' };
const TYPED: Choice = { id: 'typed', label: 'Type the answer…', asks: 'What comes of it?' };

/** A player's words, or `otherwise` where the autopilot has none. */
export function said(words: string | undefined, otherwise: string): string {
  return oneLine(words ?? '').trim() || otherwise;
}

/** The GM picks an outcome that the rules can apply, or narrates. Gives the outcome, if any. */
export function askGm<Outcome extends Choice>(
  referee: Referee,
  label: string,
  outcomes: readonly Outcome[],
  usual: string = ALOUD.id,
): Outcome | undefined {
  const question = { actor: GM, topic: 'program', label, help: 'Everyone reads what you type.', usual };
  const answer = referee.choose(question, [...outcomes.map(({ id, label }) => ({ id, label })), TYPED, ALOUD]);
  if (answer === ALOUD.id) announce(referee, EVENTS.toldAloud());
  return outcomes.find(({ id }) => id === answer);
}

/** An answer may put a network on the hacker's map. */
export function askWhatIsLearned(runner: Runner, referee: Referee, label: string): void {
  const { scenario, sheet, now } = runner;
  const unknown = scenario.nodes
    .filter(({ id }) => !now.known.nodes.includes(id))
    .map((network) => ({ id: `reveal/${network.id}`, label: `Reveal ${network.name}`, network }));
  const { network } = askGm(referee, label, unknown) ?? {};
  if (!network) return;
  learnOf(now.known, scenario.nodes, network.id);
  tell(runner, referee, EVENTS.learned(sheet, network));
}

export function readObject(runner: Runner, referee: Referee, { name }: Named, raised: boolean): void {
  const grade = raised ? 'in detail' : 'vaguely';
  askWhatIsLearned(runner, referee, `${runner.sheet.name} reads the past of ${name}, ${grade}. What does it show?`);
}

export const question = runnerAction({
  id: 'question',
  label: 'Question the entity…',
  help: 'While Divination runs, each action puts one question to an entity of the datanet, for which the GM answers.',
  group: GROUPS.programs,
  applies: (runner) => strengthOn(runner, runner.sheet.id, 'divination') > 0,
  cost: ONE_ACTION,
  perform(runner, { referee, words }): void {
    const { sheet } = runner;
    const asked = said(words, 'What should I know?');
    const entity = strengthOn(runner, sheet.id, 'divination') > 1 ? 'a forthcoming entity' : 'an entity';
    tell(runner, referee, EVENTS.questioned(sheet, asked));
    askWhatIsLearned(runner, referee, `${sheet.name} asks ${entity}: “${asked}” What is the answer?`);
  },
  describe: () => ({ asks: 'What do you ask?' }),
});
