import { once } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import type { GameDate } from './dates.js';
import { counted, listed } from './words.js';

// A campaign counts minutes from the midnight with which its first day began.

export const HOUR = 60;
export const DAY = 24 * HOUR;

export const UNITS = ['minute', 'hour', 'day', 'week', 'month', 'year'] as const;
export type Unit = (typeof UNITS)[number];

export interface Calendar {
  began: GameDate;
  minutes: number;
}

const MS = 60_000;
const LAST_YEAR = 9999;

function momentOf({ began, minutes }: Calendar): Date {
  return new Date(Date.parse(began) + minutes * MS);
}

export function dateOf(calendar: Calendar): GameDate {
  return momentOf(calendar).toISOString().slice(0, 10);
}

/** Setting one up takes far longer than using it. */
const dayFormat = once(() => new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' }));

/** Such as `1 January 2095, 21:00`. */
export function momentText(calendar: Calendar): string {
  const moment = momentOf(calendar);
  return `${dayFormat().format(moment)}, ${moment.toISOString().slice(11, 16)}`;
}

/** The clock's reading after a span. A month after 31 January is the last of February. */
export function later(calendar: Calendar, amount: number, unit: Unit): number {
  const moment = momentOf(calendar);
  if (unit === 'month' || unit === 'year') {
    const day = moment.getUTCDate();
    moment.setUTCMonth(moment.getUTCMonth() + amount * (unit === 'year' ? 12 : 1));
    if (moment.getUTCDate() !== day) moment.setUTCDate(0);
  } else {
    moment.setTime(moment.getTime() + amount * { minute: 1, hour: HOUR, day: DAY, week: 7 * DAY }[unit] * MS);
  }
  if (moment.getUTCFullYear() > LAST_YEAR) throw new InputError(`The calendar ends with the year ${LAST_YEAR}.`);
  return (moment.getTime() - Date.parse(calendar.began)) / MS;
}

/** The first day that makes today this date. */
export function beginningFor({ minutes }: Calendar, today: GameDate): GameDate {
  return dateOf({ began: today, minutes: -Math.floor(minutes / DAY) * DAY });
}

/** In its two largest units, such as `3 days and 4 hours`. */
export function spanText(minutes: number): string {
  const parts = [
    [Math.floor(minutes / DAY), 'day'],
    [Math.floor((minutes % DAY) / HOUR), 'hour'],
    [minutes % HOUR, 'minute'],
  ] as const;
  return listed(parts.flatMap(([count, unit]) => (count > 0 ? [counted(count, unit)] : [])).slice(0, 2));
}
