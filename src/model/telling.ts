import { hash } from '../dice/random.js';
import type { Words } from './events.js';
import type { Line } from './log.js';
import type { Foe, Opposition } from './opposition.js';

export function lineOf({ scenes, provokes: _, ...words }: Words, round: number): Line {
  const scene = scenes && drawn(scenes, words.text, round);
  return { round, ...words, ...(scene && { scene }) };
}

export function remarkOn({ provokes, text }: Words, opposition: Opposition, round: number): Line | undefined {
  const remark = provokes && drawn(opposition.remarks[provokes] ?? [], text, round);
  return remark ? spokenBy(opposition, remark, round) : undefined;
}

export function spokenBy({ name, emblem }: Foe, quote: string, round: number): Line {
  return { round, text: `${name} says:`, quote, speaker: { name, emblem } };
}

/** By what its reader is told anyway, so that the draw uses no dice and gives nothing away. Each round takes the next. */
function drawn(options: readonly string[], text: string, round: number): string | undefined {
  return options[((hash(text, 1) >>> 0) + round) % options.length];
}
