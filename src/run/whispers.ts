import { InputError } from '../dice/input-error.js';
import { checkedField } from '../kit/form-values.js';
import { text } from '../model/fields.js';
import { LIMITS } from '../model/limits.js';
import type { Line, Whisper } from '../model/log.js';
import { type Player, playersIn } from '../model/players.js';
import { only } from '../model/vocabulary.js';
import { appended, type Entry, entriesOf, type History, timeOfLine } from './history.js';
import { at, type Run } from './run.js';

// A whisper is talk at the table, and no step of the game. What has been read cannot be taken back, so Undo passes
// over it and leaves it in the log, and it does not cost the GM a Redo.

type WhisperedLine = Line & { readonly whisper: Whisper };

/** Between the GM and one player, at any time. */
export function whisper(run: Run, actor: string, fromGm: boolean, words: string): Run {
  const player = playerIn(run.history, actor);
  if (!player) throw new InputError('There is no such player to whisper to.');
  const line = {
    ...timeOfLine(run.history),
    text: fromGm ? `The GM whispers to ${player.name}:` : `${player.name} whispers to the GM:`,
    quote: checkedField(text(LIMITS.whisper), words, 'The whisper'),
    whisper: { player: actor, fromGm, number: latestNumber(run.history, actor) + 1 },
  };
  const history = withWhisper(run.history, line);
  return at(run, history, run.future && rebuiltOn(history, run.history, run.future));
}

/**
 * The run taken back to `earlier`, with the whispers since then moved to that moment. One stays behind with a player
 * whose arrival is undone, since whoever next comes under their name is somebody new.
 */
export function rewound(run: Run, earlier: History): Run {
  const stays = (entry: Entry): boolean => {
    const line = whisperIn(entry);
    return line !== undefined && playerIn(earlier, line.whisper.player) !== undefined;
  };
  const undone = entriesOf(run.history, earlier.length);
  const { future = [] } = run;
  if (!undone.some(stays)) return at(run, earlier, [run.history, ...future]);
  const history = undone
    .filter(stays)
    .map((entry) => whisperIn(entry) as WhisperedLine)
    .reduce(withWhisper, earlier);
  const redone = undone.filter((entry) => !stays(entry)).reduce(appended, history);
  return at(run, history, [redone, ...rebuiltOn(redone, run.history, future)]);
}

export function whisperIn({ told }: Entry): WhisperedLine | undefined {
  const line = told[0]?.[0]?.line;
  return line?.whisper && (line as WhisperedLine);
}

/** Its entry repeats the one before, so that an open prompt stays open. */
function withWhisper(history: History, { round: _, between: __, ...said }: WhisperedLine): History {
  const { state, step, errand, paused } = history.entry;
  const prompt = paused && { step, errand, paused };
  const told = [[{ audience: only(said.whisper.player), line: { ...said, ...timeOfLine(history) } }]];
  return appended(history, { state, ...prompt, told, decided: false });
}

/** Each redo as it would be if it went on from `history` in place of `was`. */
function rebuiltOn(history: History, was: History, future: readonly History[]): History[] {
  const rebuilt: History[] = [];
  for (const [place, redone] of future.entries()) {
    const added = entriesOf(redone, (future[place - 1] ?? was).length);
    rebuilt.push(added.reduce(appended, rebuilt.at(-1) ?? history));
  }
  return rebuilt;
}

function playerIn({ scenario }: History, actor: string): Player | undefined {
  return playersIn(scenario).find((player) => player.actor === actor);
}

function latestNumber(history: History, actor: string): number {
  for (let link: History | undefined = history; link; link = link.earlier) {
    const said = whisperIn(link.entry)?.whisper;
    if (said?.player === actor) return said.number;
  }
  return 0;
}
