import { filledOf, isKnownClock } from '../../heist/clocks.js';
import { isKnownPlace } from '../../kit/plan.js';
import { heistIn } from '../../model/heist.js';
import { hasDone } from '../../model/heist-state.js';
import { nodeOf } from '../../model/network.js';
import { actorAt, hackerAt } from '../../model/vocabulary.js';

/** What a team knows from casing the job: the things that its places, tasks and objectives name, and their nodes. */
export function casedIn(scenario) {
  const { places, tasks } = heistIn(scenario);
  const named = [
    ...places.flatMap(({ barredBy, watchedBy }) => [barredBy, watchedBy]),
    ...tasks.map(({ at }) => at),
    ...[...tasks, ...scenario.objectives].flatMap(({ needs }) => namesIn(needs)),
  ];
  return named.flatMap((id) => [id, nodeOf(scenario.nodes, id)?.id]);
}

function namesIn(condition) {
  if (typeof condition !== 'object') return [condition];
  return Object.values(condition).flatMap(namesIn);
}

/** The private files whose text is not this seat's to know. It goes by who has read them, and not by the notes. */
function closedFiles({ scenario, state }, seat) {
  const read = state.hackers.find(({ id }) => id === hackerAt(seat))?.known.read ?? [];
  const shared = (state.notes ?? []).filter((note) => note.shared).map(({ file }) => file);
  return scenario.nodes
    .flatMap(({ files }) => files)
    .filter((file) => file.private && !read.includes(file.id) && !shared.includes(file.id));
}

/** What is another player's alone. A lookout's words are left out, since anyone may see the same. */
export function othersConfidences(world, seat) {
  const { notes = [] } = world.state;
  const heard = notes.filter(({ holder, shared }) => shared || holder === actorAt(seat)).map(({ text }) => text);
  const tells = notes.map(({ text }) => text).filter((text) => text.startsWith('Whisper') && !heard.includes(text));
  return [...tells, ...closedFiles(world, seat).flatMap(({ text }) => text ?? [])];
}

/** Beats are the GM's, and a note is its holder's. A crew member may have seen a secret clock by keeping watch. */
export function unknownHeistWords(world, seat) {
  const { places, clocks, beats } = heistIn(world.scenario);
  const isLookout = world.state.heist?.crew.some(({ id, sightings }) => seat === `crew:${id}` && sightings > 0);
  return [
    ...beats.map(({ name }) => name),
    ...places.filter((place) => !isKnownPlace(world, place)).map(({ name }) => name),
    ...places.filter(({ id }) => !world.state.heist?.reached.includes(id)).map(({ description }) => description),
    ...clocks.filter((clock) => !isLookout && !isKnownClock(world, clock)).map(({ name }) => name),
    ...othersConfidences(world, seat),
  ];
}

/** The shape of the network stays, since the team's plan rests on it. */
export function disguiseHeist(world, seat, { knows }) {
  const { scenario, state } = world;
  const { places, tasks, clocks } = heistIn(scenario);
  const asked = [...tasks, ...scenario.objectives].flatMap(({ needs }) => namesIn(needs));
  scenario.beats = [];
  for (const task of tasks) if (!hasDone(state.heist, 'try-task', task.id)) task.failure = [];
  for (const effect of tasks.flatMap(({ success }) => success)) effect.tell &&= 'Disguised';
  for (const file of closedFiles(world, seat)) file.text = 'Disguised';
  state.notes = state.notes?.filter(({ holder, shared }) => shared || holder === actorAt(seat));
  for (const place of places) if (!isKnownPlace(world, place)) place.name = 'Disguised';
  for (const clock of clocks) {
    if (isKnownClock(world, clock)) continue;
    clock.name = 'Disguised';
    if (!asked.includes(clock.id)) clock.segments = filledOf(world, clock) + 50;
  }
  for (const node of scenario.nodes) {
    if (!knows('explored', node.id)) node.description = 'Disguised';
    for (const asset of [...node.files, ...node.devices]) if (!knows('read', asset.id)) asset.text = 'Disguised';
  }
}
