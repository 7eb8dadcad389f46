import { groupBy } from 'es-toolkit';
import { type CampaignHacker, campaignHackerOf } from '../../kit/campaign-rules.js';
import { tell } from '../../kit/character.js';
import { dateOf, later } from '../../model/calendar.js';
import { type GameDate, monthsBetween } from '../../model/dates.js';
import type { Ledger } from '../../model/ledger.js';
import type { Referee } from '../../model/referee.js';
import type { Effect } from '../../model/view-parts.js';
import { counted, listed } from '../../model/words.js';
import { ageOf } from './fighter.js';
import type { Scenario } from './scenario.js';
import { obsolescence, type Program } from './software.js';
import type { Game } from './state.js';

// Software between runs. Setting the date passes no time, so each release date is read on the calendar that gave it.

function calendarKey({ sheet }: CampaignHacker<Game>, { id, released }: Program): string {
  return `calendar/${sheet.id}/${id}/${released}`;
}

/** For programs whose dates are on the campaign's present calendar. An undated one is new on `today`. */
export function bookReleases(veteran: CampaignHacker<Game>, programs: readonly Program[], today: GameDate): void {
  for (const program of programs) {
    program.released ??= today;
    veteran.ledger.timers[calendarKey(veteran, program)] = Date.parse(veteran.ledger.began);
  }
}

export function forgetReleases({ timers }: Ledger<Game>): void {
  for (const key of Object.keys(timers)) if (key.startsWith('calendar/')) delete timers[key];
}

function firstDayFor(veteran: CampaignHacker<Game>, program: Program): GameDate {
  const booked = veteran.ledger.timers[calendarKey(veteran, program)];
  return booked === undefined ? veteran.ledger.began : new Date(booked).toISOString().slice(0, 10);
}

function monthsOld(veteran: CampaignHacker<Game>, program: Program, minutes = veteran.ledger.minutes): number {
  const today = dateOf({ began: firstDayFor(veteran, program), minutes });
  return monthsBetween(program.released ?? today, today);
}

function ageText({ scenario }: Game, months: number, { kind }: Program): string {
  // A utility meets no other program in a contest.
  const penalty = kind === 'utility' ? 0 : obsolescence(months, scenario.houseRules.obsolescence);
  if (penalty === 'useless') return 'Useless against new software.';
  return penalty < 0 ? `−${-penalty} against new software.` : 'No penalty.';
}

export function softwareOf(veteran: CampaignHacker<Game>): Effect[] {
  return veteran.sheet.software.map((program) => {
    const months = monthsOld(veteran, program);
    const value = months > 0 ? `${counted(months, 'month')} old` : 'new';
    return { label: `${program.name} ${program.complexity}`, value, help: ageText(veteran, months, program) };
  });
}

export function age(veteran: CampaignHacker<Game>, from: number, referee: Referee): void {
  const { sheet, ledger } = veteran;
  // A sheet that was changed since the run may have brought these.
  const unbooked = sheet.software.filter((program) => !(calendarKey(veteran, program) in ledger.timers));
  bookReleases(veteran, unbooked, dateOf({ ...ledger, minutes: from }));
  const textOf = (program: Program, minutes?: number): string =>
    ageText(veteran, monthsOld(veteran, program, minutes), program);
  const worse = sheet.software.filter((program) => textOf(program) !== textOf(program, from));
  for (const [text, programs] of Object.entries(groupBy(worse, (program) => textOf(program)))) {
    const names = listed(programs.map(({ name }) => name));
    tell(veteran, referee, `${sheet.name}'s ${names} ${programs.length > 1 ? 'have' : 'has'} aged. ${text}`, 'bad');
  }
}

/** Defenders keep up: their programs stay as old as the scenario made them. */
export function broughtUpToDate(scenario: Scenario, ledger: Ledger<Game>): Scenario {
  const date = dateOf(ledger);
  const aged = (program: Program, months: number): Program => {
    const calendar = { began: date, minutes: 0 };
    return { ...program, released: dateOf({ ...calendar, minutes: later(calendar, -months, 'month') }) };
  };
  const shifted = (software: readonly Program[]): Program[] =>
    software.map((program) => aged(program, ageOf(scenario, program)));
  const nodes = scenario.nodes.map((system) => ({
    ...system,
    software: shifted(system.software),
    sysop: system.sysop && { ...system.sysop, software: shifted(system.sysop.software) },
  }));
  const hackers = scenario.hackers.map((sheet) => {
    const veteran = campaignHackerOf(ledger, sheet.id);
    const software = sheet.software.map((program) =>
      firstDayFor(veteran, program) === ledger.began ? program : aged(program, monthsOld(veteran, program)),
    );
    return { ...sheet, software };
  });
  return { ...scenario, date, nodes, hackers };
}
