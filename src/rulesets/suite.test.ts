import { attempt as tried } from 'es-toolkit';
import { beforeAll, describe, expect, test } from 'vitest';
import { nextRun } from '../campaign/next-run.js';
import { InputError } from '../dice/input-error.js';
import { playUnattended } from '../forecast/unattended.js';
import { factsOf } from '../kit/debrief.js';
import { isRead } from '../kit/finds.js';
import { attemptOf, moveOf } from '../kit/offers.js';
import { outcomeOf } from '../model/checks.js';
import { changesTheRun, findsIn } from '../model/finds.js';
import { playersIn } from '../model/players.js';
import { actorAt, controls, isCrew } from '../model/vocabulary.js';
import { oddsOf, workOutOdds } from '../referees/odds.js';
import { SimulatedReferee } from '../referees/simulated.js';
import { autoplay, hint } from '../run/autoplay.js';
import { deciders } from '../run/choosing.js';
import { entriesOf, logOf } from '../run/history.js';
import { awaited, promptFor, worldOf } from '../run/run.js';
import { openRun, saveRun } from '../run/saved-run.js';
import { startRun } from '../run/step.js';
import { applyCommand } from '../table/commands.js';
import { logMarkdown } from '../table/log-markdown.js';
import { seatLog } from '../views/seat-log.js';
import { viewOf } from '../views/seat-view.js';
import { RULE_SETS } from './index.js';
import { Chance } from './testing/chance.js';
import { contradictionsIn } from './testing/contradictions.js';
import { disguised, playerSeats, unknownWords } from './testing/disguise.js';
import { othersConfidences } from './testing/disguise-heist.js';
import { openOffersTo, randomPlays } from './testing/random-play.js';
import { disagreements, sumsToOne } from './testing/sampling.js';
import { shippedScenarios } from './testing/scenarios.js';

const WORDS = /\p{L}/u;
/** Some actions need rare luck, which any change of rules reshuffles. */
const MOST_UNMET = 0.15;
const ODDS_SAMPLED_PER_ACTION = 8;

describe.each(RULE_SETS)('$id', (rules) => {
  let plays = [];
  let steps = [];
  let scenarios = [];

  beforeAll(() => {
    plays = randomPlays(rules);
    steps = plays.flatMap((play) => play.steps);
    scenarios = [...new Map(plays.map(({ name, scenario }) => [scenario, { name, scenario }])).values()];
  }, 60_000);

  describe('play', () => {
    test('random legal play always ends', () => {
      const endless = plays.filter(({ end }) => awaited(end) || worldOf(end).state.stopped);
      expect(endless.map(({ name }) => name)).toEqual([]);
    });

    test('whoever is awaited can act, and the hint is one of the things they can do', () => {
      for (const { where, before } of steps) {
        for (const actor of deciders(before)) {
          const { type, option, ...move } = hint(before, actor);
          if (type === 'act') expect(openOffersTo(before, actor).map(moveOf), where).toContainEqual(move);
          if (type === 'choose') expect(idsOf(promptFor(before, actor).options), where).toContain(option);
        }
      }
    });

    test('no debrief contradicts itself or the log, at any seat', () => {
      for (const { name, scenario, end } of plays)
        for (const seat of ['gm', 'crew', `hacker:${scenario.hackers[0].id}`])
          expect.soft(contradictionsIn(end, seat), `${name}, ${seat}`).toEqual([]);
    });

    test('every state fits the schema, with nothing left over', () => {
      for (const { name, end } of plays)
        for (const { state } of entriesOf(end.history)) expect(rules.stateSchema.parse(state), name).toEqual(state);
    });

    test('the live autopilot and the simulated one end the same way from the same seed', () => {
      for (const { name, scenario } of scenarios) {
        const { run, decisions } = autoplay(startRun(rules, scenario, name));
        expect({ ...factsOf(rules, worldOf(run)), decisions }, name).toEqual(playUnattended(rules, scenario, name));
      }
    });

    test('the random plays meet nearly every action, and type in dice', () => {
      const met = new Set([
        ...steps.flatMap(({ before }) => openMoves(before).map(({ action }) => action)),
        ...plays.flatMap(({ end }) => entriesOf(end.history).map(({ step }) => step?.move.action)),
      ]);
      const unmet = idsOf(rules.actions).filter((id) => !met.has(id));
      expect(unmet.length, `Never open: ${unmet}`).toBeLessThanOrEqual(rules.actions.length * MOST_UNMET);
      expect(steps.some(({ command }) => command.faces)).toBe(true);
    });

    test('the random plays get finds that change the run', () => {
      const found = plays
        .filter(({ built }) => built)
        .flatMap(({ scenario, end }) =>
          findsIn(scenario.nodes).filter(({ file }) => isRead(worldOf(end).state, file.id)),
        );
      expect(found.some(({ file }) => changesTheRun(file))).toBe(true);
    });

    test.runIf(rules.heist)("the random heists meet the crew's actions, and queue a move behind a prompt", () => {
      const crewSteps = plays
        .flatMap(({ end }) => entriesOf(end.history))
        .filter(({ step }) => isCrew(step?.actor ?? ''));
      const met = new Set(crewSteps.map(({ step }) => step.move.action));
      expect([...met]).toEqual(
        expect.arrayContaining(['go', 'task', 'assist', 'keep-watch', 'walk', 'wait', 'stand-by']),
      );
      // The two ways to open a door are one rule, and whim seldom picks either.
      expect(met.has('tinker') || met.has('force')).toBe(true);
      expect(steps.some(({ after }) => after.queued?.length > 0)).toBe(true);
    });
  });

  describe('history', () => {
    test('a checked scenario is valid input, and gives itself', () => {
      for (const { name, scenario } of scenarios)
        expect(rules.scenarioSchema.parse(throughJson(scenario)), name).toEqual(scenario);
    });

    test('saving and reloading after every answer changes nothing', () => {
      for (const { name, runs, steps, end } of plays.filter((_, index) => index % 2 === 0)) {
        const reloaded = steps.reduce(
          (run, { command }) => applyCommand(openRun(rules, throughJson(saveRun(run))), command),
          runs[0],
        );
        expect(saveRun(reloaded), name).toEqual(saveRun(end));
      }
    });

    test('undo restores the exact state, a pending prompt included', () => {
      for (const { where, before, after } of steps.filter(({ command }) => command.type !== 'prefer')) {
        // An answer may let queued moves be played, and each of those is a step of its own.
        const decisions = entriesOf(after.history, before.history.length).filter(({ decided }) => decided);
        if (!after.queued && !before.queued) expect(decisions, where).toHaveLength(1);
        const { history } = decisions.reduce((run) => applyCommand(run, { type: 'undo' }), after);
        expect([history.length, history.entry], where).toEqual([before.history.length, before.history.entry]);
      }
    });
  });

  describe('odds', () => {
    test("every action's odds sum to exactly 1 and agree with sampling", () => {
      const referee = new SimulatedReferee(new Chance('sampling'), undefined, { state: {} });
      const sampled = new Map();
      const checked = new Set();
      for (const { where, before } of steps) {
        for (const offer of openOffers(before).filter(attemptOf)) {
          const [action, attempt] = [offer.action, attemptOf(offer)];
          // The crew's dice never change, and each of them has a dozen offers in every round.
          const crewDice = isCrew(offer.actor.actor ?? '') && JSON.stringify([action.id, attempt.terms]);
          if (crewDice && checked.has(crewDice)) continue;
          checked.add(crewDice);
          const { outcomes } = workOutOdds(attempt);
          expect(oddsOf(attempt).outcomes, `the kept odds of ${action.id} (${where})`).toEqual(outcomes);
          const fractions = outcomes.map(({ exact }) => exact);
          expect(sumsToOne(fractions), `${action.id} (${where}): ${fractions}`).toBe(true);

          const seen = sampled.get(action) ?? new Set();
          sampled.set(action, seen);
          if (seen.size >= ODDS_SAMPLED_PER_ACTION || seen.has(String(fractions))) continue;
          seen.add(String(fractions));
          const odds = outcomes.map(({ id, probability }) => ({ outcome: id, probability }));
          const faults = disagreements(odds, () => outcomeOf(attempt, referee));
          expect(faults, `${action.id} (${where})`).toEqual([]);
        }
      }
      expect([...sampled.values()].some(({ size }) => size > 0)).toBe(true);
    });
  });

  describe('secrets', () => {
    test("changing what a seat does not know leaves that seat's view, odds, hint and errors the same", () => {
      for (const { where, before } of steps) {
        const chance = new Chance(where);
        const seat = chance.pick(playerSeats(before.scenario));
        const tries = illegalMoves(before, chance);
        const [real, other] = [before, disguised(before, seat, chance)].map((run) => experience(run, seat, tries));
        if (JSON.stringify(other) === JSON.stringify(real)) continue;
        expect(JSON.stringify(other, null, 1), `${seat} (${where})`).toBe(JSON.stringify(real, null, 1));
      }
    });

    test("a seat's log and prompts never use a name or text that it has not discovered", () => {
      for (const { where, before, after } of plays.filter(({ built }) => built).flatMap((play) => play.steps)) {
        for (const seat of playerSeats(after.scenario)) {
          const { prompt } = after.history.entry.paused ? viewOf(after, seat) : {};
          const sent = JSON.stringify([logOf(after.history, seat, before.history.length), prompt]);
          const leaked = unknownWords(worldOf(after), seat).filter((words) => sent.includes(words));
          expect(leaked, `${seat} (${where}): ${sent}`).toEqual([]);
        }
      }
    });
  });

  describe.runIf(rules.heist)('private knowledge', () => {
    const heists = () => plays.filter(({ built, scenario }) => built && scenario.crew?.length > 0);

    test('the end of a run gives none away: not its debrief, loot, released secrets, exported log or recap', () => {
      // Random play seldom gets as far as a file, and the autopilot does.
      const autoplayed = shippedScenarios(rules).map(({ name, scenario }) => ({
        name,
        end: autoplay(startRun(rules, allPrivate(scenario), name)).run,
      }));
      const ended = [...heists(), ...autoplayed];
      for (const { name, end } of ended) {
        const released = applyCommand(end, { type: 'release' });
        // A hacker may be in no state to go again.
        const [, again] = tried(() => nextRun(released, end.scenario));
        for (const seat of playerSeats(end.scenario)) {
          const view = viewOf(released, seat);
          const sent = JSON.stringify([view, viewOf(again ?? released, seat), seatLog(released, seat)]);
          const recaps = JSON.stringify(seatLog(again ?? released, seat).map(({ recap }) => recap));
          const exported = logMarkdown(view, seatLog(released, seat));
          const leaked = [
            ...othersConfidences(worldOf(end), seat).filter((words) => (sent + recaps).includes(words)),
            ...othersConfidences(worldOf(end), 'crew').filter((words) => exported.includes(words)),
          ];
          expect(leaked, `${seat} (${name})`).toEqual([]);
        }
      }
      const notes = ended.flatMap(({ end }) => worldOf(end).state.notes ?? []);
      expect(new Set(notes.map(({ file }) => (file ? 'file' : 'tell')))).toEqual(new Set(['file', 'tell']));
    });

    test('a shared note reaches every seat, and a whisper changes nothing at any third one', () => {
      for (const { name, runs } of heists()) {
        const chance = new Chance(name);
        const run = chance.pick(runs);
        const seats = playerSeats(run.scenario);
        const hearer = chance.pick(seats.slice(1));
        const whispered = applyCommand(run, { type: 'whisper', player: actorAt(hearer), text: 'Psst.' });
        for (const seat of ['gm', ...seats]) {
          const heard = logOf(whispered.history, seat, run.history.length).map(({ quote }) => quote);
          expect(heard, `${seat} (${name})`).toEqual(seat === 'gm' || seat === hearer ? ['Psst.'] : []);
          expect(viewOf(whispered, seat), `${seat} (${name})`).toEqual(viewOf(run, seat));
        }
        for (const { seat: holder, number, text } of viewOf(run, 'gm').privateNotes ?? []) {
          const { history } = applyCommand(run, { type: 'share', holder: actorAt(holder), note: number });
          for (const seat of seats) expect(logOf(history, seat).at(-1).quote, `${seat} (${name})`).toBe(text);
        }
      }
    });

    test("the debrief's story gives everyone a moment, and names nothing that the seat has not discovered", () => {
      for (const { name, end } of heists()) {
        for (const seat of playerSeats(end.scenario)) {
          const { story, moments } = viewOf(end, seat).debrief;
          const told = JSON.stringify([story, moments]);
          expect(moments, name).toHaveLength(playersIn(end.scenario).length);
          expect(blanksIn(told), name).toBeNull();
          const leaked = unknownWords(worldOf(end), seat).filter((words) => told.includes(words));
          expect(leaked, `${seat} (${name})`).toEqual([]);
        }
      }
    });
  });

  describe('words', () => {
    test('every action and preference has an id of its own, a label and help text', () => {
      for (const parts of [rules.actions, rules.preferences]) {
        expect(parts.filter(lacksWords)).toEqual([]);
        expect(idsOf(parts)).toEqual([...new Set(idsOf(parts))]);
      }
    });

    test('every prompt, meter and effect has a label and help text, and no blank is left unfilled', () => {
      for (const { name, runs } of plays) {
        for (const view of runs.map((run) => viewOf(run, 'gm'))) {
          const parts = [
            ...(view.prompt ? [view.prompt] : []),
            ...view.hackers.flatMap(({ meters, effects }) => [...meters, ...effects]),
            ...view.nodes.flatMap(({ effects }) => effects),
          ];
          expect(parts.filter(lacksWords), name).toEqual([]);
          expect(view.prompt?.options?.filter(({ label }) => !label) ?? [], name).toEqual([]);
          expect(blanksIn(view), name).toBeNull();
        }
      }
    });

    test('every roll has a label and help text, and every line of the log is filled in', () => {
      for (const { name, end } of plays) {
        const log = logOf(end.history, 'gm');
        expect(log.flatMap(({ roll }) => roll ?? []).filter(lacksWords), name).toEqual([]);
        expect(blanksIn(log), name).toBeNull();
      }
    });
  });
});

function idsOf(items) {
  return items.map(({ id }) => id);
}

function allPrivate(scenario) {
  const copy = structuredClone(scenario);
  for (const file of copy.nodes.flatMap(({ files }) => files)) file.private = true;
  return copy;
}

function throughJson(value) {
  return JSON.parse(JSON.stringify(value));
}

function lacksWords({ label = '', help = '' }) {
  return !WORDS.test(label) || !WORDS.test(help);
}

function blanksIn(value) {
  return JSON.stringify(value).match(/(\bundefined\b|\bNaN\b|\bInfinity\b|\[object |":null\b).{0,120}/g);
}

function openOffers(run) {
  return deciders(run).flatMap((actor) => openOffersTo(run, actor));
}

function openMoves(run) {
  return openOffers(run).map(moveOf);
}

/** Guesses at things that may be hidden, as a curious player might send them. */
function illegalMoves(run, chance) {
  const targets = idsOf(run.scenario.nodes.flatMap((node) => [node, ...node.files, ...node.devices]));
  const open = openMoves(run);
  return chance
    .several(6, 6, () => ({ action: chance.pick(run.rules.actions).id, target: chance.pick(targets) }))
    .filter((move) => !open.some(({ action, target }) => action === move.action && target === move.target));
}

/** All that a seat can learn without playing on. */
function experience(run, seat, tries) {
  const view = viewOf(run, seat);
  const actor = deciders(run).find((decider) => controls(seat, decider));
  if (!actor) return { view };
  return { view, hint: hint(run, actor), errors: tries.map((move) => refusalOf(run, { ...move, actor })) };
}

function refusalOf(run, move) {
  try {
    applyCommand(run, { type: 'act', ...move });
    return 'accepted';
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
