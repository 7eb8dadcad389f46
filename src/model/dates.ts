import { z } from 'zod';
import { expecting, typed } from './fields.js';

/** A day in the game's own calendar, as `2095-06-01`. */
export type GameDate = string;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');

const complaint = expecting('a month or a day with the year first, such as 2095-06 or 2095-06-14');

/** A bare month means its first day. Day and month as two numbers before the year could be either way round. */
export const dateField: z.ZodType<GameDate> = typed((text) => isoDate(text) ?? text, z.iso.date(complaint));

function isoDate(text: string): string | undefined {
  const parts = text
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\s,./-]+/)
    .filter(Boolean);
  const year = parts.find((part) => /^\d{4}$/.test(part));
  const named = parts.find((part) => part.length >= 3 && MONTHS.some((month) => month.startsWith(part)));
  const numbers = parts.filter((part) => part !== year && part !== named);
  if (!year || (!named && numbers.length > 1 && parts[0] !== year)) return undefined;
  const month = named ? String(MONTHS.findIndex((name) => name.startsWith(named)) + 1) : numbers.shift();
  const [day = '1', ...stray] = numbers;
  if (!month || stray.length > 0) return undefined;
  const iso = `${year}-${month.padStart(2, '0')}-${day.replace(/(st|nd|rd|th)$/, '').padStart(2, '0')}`;
  return z.iso.date().safeParse(iso).success ? iso : undefined;
}

/** Whole months from one date to another, and negative if that is backwards. */
export function monthsBetween(from: GameDate, to: GameDate): number {
  if (from === to) return 0;
  if (from > to) return 0 - monthsBetween(to, from);
  const index = (date: GameDate): number => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));
  return index(to) - index(from) - (to.slice(8) < from.slice(8) ? 1 : 0);
}
