import { groupBy } from 'es-toolkit';
import { type CampaignHacker, campaignHackerOf } from '../../kit/campaign-rules.js';
import { report } from '../../kit/downtime-tasks.js';
import { dateOf, later } from '../../model/calendar.js';
import { type GameDate, monthsBetween } from '../../model/dates.js';
import type { Ledger } from '../../model/ledger.js';
import type { Referee } from '../../model/referee.js';
import type { Effect } from '../../model/view-parts.js';
import { counted, listed } from '../../model/words.js';
import { ageOf } from './programs.js';
import type { Scenario } from './scenario.js';
import { obsolescence, type Program } from './software.js';
import type { Game } from './state.js';

// Software between runs. Setting the date passes no time, so each release date is read on the calendar that gave it.

function calendarKey({ sheet }: CampaignHacker<Game>, { id, released }: Program): string {
  return `calendar/${sheet.id}/${id}/${released}`;
}

/** For programs whose dates are on the campaign's present calendar. An undated one is new on `today`. */
export function bookReleases(hacker: CampaignHacker<Game>, programs: readonly Program[], today: GameDate): void {
  for (const program of programs) {
    program.released ??= today;
    hacker.ledger.timers[calendarKey(hacker, program)] = Date.parse(hacker.ledger.began);
  }
}

export function forgetReleases({ timers }: Ledger<Game>): void {
  for (const key of Object.keys(timers)) if (key.startsWith('calendar/')) delete timers[key];
}

function firstDayFor(hacker: CampaignHacker<Game>, program: Program): GameDate {
  const booked = hacker.ledger.timers[calendarKey(hacker, program)];
  return booked === undefined ? hacker.ledger.began : new Date(booked).toISOString().slice(0, 10);
}

function monthsOld(hacker: CampaignHacker<Game>, program: Program, minutes = hacker.ledger.minutes): number {
  const today = dateOf({ began: firstDayFor(hacker, program), minutes });
  return monthsBetween(program.released ?? today, today);
}

function ageText({ scenario }: Game, months: number, { kind }: Program): string {
  // A utility meets no other program in a contest.
  const penalty = kind === 'utility' ? 0 : obsolescence(months, scenario.houseRules.obsolescence);
  if (penalty === 'useless') return 'Useless against new software.';
  return penalty < 0 ? `−${-penalty} against new software.` : 'No penalty.';
}

export function softwareOf(hacker: CampaignHacker<Game>): Effect[] {
  return hacker.sheet.software.map((program) => {
    const months = monthsOld(hacker, program);
    const value = months > 0 ? `${counted(months, 'month')} old` : 'new';
    return { label: `${program.name} ${program.complexity}`, value, help: ageText(hacker, months, program) };
  });
}

export function age(hacker: CampaignHacker<Game>, from: number, referee: Referee): void {
  const { sheet, ledger } = hacker;
  // A sheet that was changed since the run may have brought these.
  const unbooked = sheet.software.filter((program) => !(calendarKey(hacker, program) in ledger.timers));
  bookReleases(hacker, unbooked, dateOf({ ...ledger, minutes: from }));
  const textOf = (program: Program, minutes?: number): string =>
    ageText(hacker, monthsOld(hacker, program, minutes), program);
  const worse = sheet.software.filter((program) => textOf(program) !== textOf(program, from));
  for (const [text, programs] of Object.entries(groupBy(worse, (program) => textOf(program)))) {
    const names = listed(programs.map(({ name }) => name));
    report(hacker, referee, `${sheet.name}'s ${names} ${programs.length > 1 ? 'have' : 'has'} aged. ${text}`, 'bad');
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
    const hacker = campaignHackerOf(ledger, sheet.id);
    const software = sheet.software.map((program) =>
      firstDayFor(hacker, program) === ledger.began ? program : aged(program, monthsOld(hacker, program)),
    );
    return { ...sheet, software };
  });
  return { ...scenario, date, nodes, hackers };
}
