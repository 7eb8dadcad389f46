import { styleText } from 'node:util';
import * as clack from '@clack/prompts';
import type { Line } from '../model/log.js';
import { inert, inertLine, wrapped } from './output.js';
import { lineText } from './screen.js';

export interface Item<Value> {
  readonly label: string;
  readonly value: Value;
}

// Everything drawn during play passes through here, where users' text is made inert.

const GUIDE = 3;
const NOTE_FRAME = 7;

/** `frame` is how many columns clack draws around the text. */
function room(frame = GUIDE): number {
  return (process.stdout.columns || 80) - frame;
}

function fitted(text: string, frame?: number): string {
  return wrapped(inert(text), room(frame));
}

export function showNote(title: string, body: string): void {
  clack.note(fitted(body, NOTE_FRAME), inertLine(title), { format: (row) => row });
}

export function showMessage(text: string): void {
  clack.log.message(fitted(text));
}

export function showError(text: string): void {
  clack.log.error(fitted(text));
}

export function showLines(lines: readonly Line[]): void {
  const painted = lines.flatMap((line) => {
    const rows = lineText(line, room()).split('\n');
    return line.tone ? rows.map((row) => styleText(line.tone === 'good' ? 'green' : 'red', row)) : rows;
  });
  if (painted.length > 0) clack.log.message(painted.join('\n'));
}

/** Gives nothing if the player presses Escape or Ctrl+C, as does `enter`. */
export async function pick<Value>(message: string, items: readonly Item<Value>[]): Promise<Value | undefined> {
  const options = items.map(({ label }, index) => ({ label: inertLine(label), value: index }));
  const picked = await clack.select({ message: inertLine(message), options });
  return clack.isCancel(picked) ? undefined : items[picked]?.value;
}

/** `fault` says what is wrong with an entry, which is then asked for again. */
export async function enter(
  message: string,
  placeholder: string,
  fault: (entry: string) => string | undefined,
): Promise<string | undefined> {
  const validate = (entry = ''): string | undefined => {
    const found = fault(entry);
    return found && fitted(found).replaceAll('\n', `\n${' '.repeat(GUIDE)}`);
  };
  const entered = await clack.text({ message: inertLine(message), placeholder: inertLine(placeholder), validate });
  return clack.isCancel(entered) ? undefined : entered;
}
