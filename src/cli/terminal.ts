import { styleText } from 'node:util';
import * as clack from '@clack/prompts';
import type { Line } from '../engine/log.js';
import { inert } from './output.js';
import { lineText } from './screen.js';

export interface Item<Value> {
  readonly label: string;
  readonly value: Value;
}

/** Thrown when the player presses Escape or Ctrl+C. */
export class Cancelled extends Error {}

// Everything drawn during play passes through here, where users' text is made inert.

export function showNote(title: string, body: string): void {
  clack.note(inert(body), inert(title), { format: (row) => row });
}

export function showMessage(text: string): void {
  clack.log.message(inert(text));
}

export function showError(text: string): void {
  clack.log.error(inert(text));
}

export function showLines(lines: readonly Line[]): void {
  const painted = lines.map((line) => {
    const text = inert(lineText(line));
    return line.tone ? styleText(line.tone === 'good' ? 'green' : 'red', text) : text;
  });
  if (painted.length > 0) clack.log.message(painted.join('\n'));
}

export async function pick<Value>(message: string, items: readonly Item<Value>[]): Promise<Value> {
  const options = items.map(({ label }, index) => ({ label: inert(label), value: index }));
  const picked = await clack.select({ message: inert(message), options });
  if (clack.isCancel(picked)) throw new Cancelled();
  return (items[picked] as Item<Value>).value;
}

/** `fault` says what is wrong with an entry, which is then asked for again. */
export async function enter(
  message: string,
  placeholder: string,
  fault: (entry: string) => string | undefined,
): Promise<string> {
  const validate = (entry = ''): string | undefined => {
    const found = fault(entry);
    return found && inert(found);
  };
  const entered = await clack.text({ message: inert(message), placeholder, validate });
  if (clack.isCancel(entered)) throw new Cancelled();
  return entered;
}
