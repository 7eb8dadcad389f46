import { compact } from 'es-toolkit';
import { heistIn } from '../model/heist.js';
import type { Scenario } from '../model/scenario.js';
import { counted, listed, oneLine } from '../model/words.js';
import type { ClockView, HeistView, MemberView, ObstacleView, PlaceView, TaskView } from '../views/heist-view.js';

// A heist as plain text, for the terminal.

/** Such as `2 crew members, 6 places and 1 clock`. It is empty for a scenario with none of them. */
export function contentsText(scenario: Scenario): string {
  const { crew, places, tasks, clocks, beats } = heistIn(scenario);
  const parts = Object.entries({ 'crew member': crew, place: places, task: tasks, clock: clocks, beat: beats });
  const counts = parts.flatMap(([noun, { length }]) => (length > 0 ? [counted(length, noun)] : []));
  return counts.length > 0 ? listed(counts) : '';
}

export function heistPages(heist: HeistView | undefined): [title: string, text: string][] {
  const pages = heist ? Object.entries({ 'The plan': planText(heist), 'The crew': crewText(heist) }) : [];
  return pages.filter(([, text]) => text);
}

/** Each place with its ways, people and tasks, and then the tasks that are at no place. */
function planText(heist: HeistView): string {
  const elsewhere = heist.tasks.filter(({ by, at }) => by === 'hacker' || at === undefined);
  const rows = [...heist.places.flatMap((place) => placeRows(heist, place)), ...elsewhere.map(taskText)];
  return rows.map(oneLine).join('\n');
}

function placeRows({ places, crew, tasks }: HeistView, place: PlaceView): string[] {
  const { id, name, from, barredBy, watchedBy } = place;
  const people = crew.filter(({ at }) => at === id).map((member) => `${member.name} is here`);
  const ways = places.filter((other) => from.includes(other.id)).map((other) => other.name);
  const details = compact([
    ways.length > 0 && `from ${listed(ways, 'or')}`,
    barredBy && obstacleText('barred', barredBy),
    watchedBy && obstacleText('watched', watchedBy),
    ...tasks.filter(({ by, at }) => by === 'crew' && at === id).map(taskText),
  ]);
  return [[name, ...people].join(' · '), ...details.map((detail) => `  ${detail}`)];
}

function obstacleText(how: string, { name, state, inTheWay }: ObstacleView): string {
  return `${inTheWay ? '' : 'no longer '}${how} by ${name} (${state})`;
}

function taskText({ name, by, done }: TaskView): string {
  return `[${done ? 'x' : ' '}] ${name}${by === 'hacker' ? ' (for a hacker)' : ''}`;
}

function crewText({ crew }: HeistView): string {
  return crew
    .map((member) => `${oneLine(member.name)} (${member.seated ? 'yours' : 'the autopilot'})\n  ${skillsText(member)}`)
    .join('\n');
}

function skillsText({ skills }: MemberView): string {
  return skills.map(({ label, value }) => `${label} ${value}`).join(' · ');
}

/** What changes from turn to turn: the clocks, where everyone is, and what the job needs of the hackers. */
export function situationText(heist: HeistView): string {
  const { clocks, crew, errands } = heist;
  const rows = [
    clocks.map(clockText).join(' · '),
    crew.map((member) => whereaboutsText(heist, member)).join(' · '),
    errands.length > 0 && `Needed from the hackers: ${errands.join(' · ')}`,
  ];
  return compact(rows).map(oneLine).join('\n');
}

export function whereaboutsText({ places }: HeistView, { name, at }: MemberView): string {
  const place = places.find(({ id }) => id === at);
  return place ? `${name} at ${place.name}` : name;
}

function clockText({ name, filled, segments }: ClockView): string {
  return `${name} ${filled}/${segments}`;
}
