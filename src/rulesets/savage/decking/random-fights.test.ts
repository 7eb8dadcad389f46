import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { moveOf } from '../../../kit/offers.js';
import { logOf } from '../../../run/history.js';
import { awaited, promptFor } from '../../../run/run.js';
import { startRun } from '../../../run/step.js';
import { applyCommand } from '../../../table/commands.js';
import { viewOf } from '../../../views/seat-view.js';
import { Chance } from '../../testing/chance.js';
import { openOffersTo } from '../../testing/random-play.js';
import { scenarioFor } from '../../testing/rehearsal.js';
import { savage } from '../index.js';
import { FOE_PROGRAMS } from './foe-casting.js';
import { PROGRAM_IDS } from './programs.js';
import { SPARKS } from './testing/fights.js';

// The suite that every game shares picks among all actions, and so seldom gets far into a fight.

const FIGHTS = 12;
const COMMANDS = 150;
const DULL = [
  'cancel',
  'take-out',
  'end-effect',
  'lift',
  'something-else',
  'ping',
  'identify',
  'multi-action',
  'hold',
  'rest',
];
const TRAITS = { spirit: 'd4', vigor: 'd6', smarts: 'd4', strength: 'd6', hacking: 'd8', fighting: 'd4' };

function randomFight(chance) {
  const somePrograms = (ids) => chance.several(0, 3, () => chance.pick(ids));
  const targets = range(5).map((place) => ({
    name: `Target ${place}`,
    kind: chance.pick(['drone', 'synth', 'synth', 'person']),
    ally: place === 4,
    wildCard: chance.oneIn(2),
    unplugged: chance.oneIn(8),
    running: somePrograms(PROGRAM_IDS),
    programs: somePrograms(FOE_PROGRAMS),
    distance: chance.oneIn(2) ? 30 : undefined,
    ...(chance.oneIn(5) ? {} : { toughness: 9, damage: '1d4', traits: { ...TRAITS, shooting: 'd4' } }),
  }));
  // Small dice, for Backlash and Backfire.
  const decker = { ...SPARKS, skills: { hacking: 'd4+5', science: 'd4' }, programPoints: 200, bennies: 20, armor: 4 };
  return scenarioFor(savage, {
    nodes: [{ name: 'Lab' }],
    houseRules: { actionCards: chance.oneIn(2) },
    targets,
    hackers: [decker, { ...decker, name: 'Flux' }],
  });
}

/** Each kind of action is as likely as any other, however many targets it has. */
function randomCommand(run, chance) {
  const actor = awaited(run);
  const prompt = promptFor(run, actor);
  if (prompt) return { type: 'choose', option: chance.pick(prompt.options).id };
  const open = openOffersTo(run, actor).map(moveOf);
  const lively = open.filter(({ action }) => !DULL.includes(action));
  const action = chance.pick([...new Set((lively.length > 0 ? lively : open).map((move) => move.action))]);
  return { type: 'act', ...chance.pick(open.filter((move) => move.action === action)) };
}

test.each(range(FIGHTS))('random fight %i keeps a valid state, and leaves no blank in a view or the log', (seed) => {
  const chance = new Chance(`fight ${seed}`);
  const start = startRun(savage, randomFight(chance), `fight ${seed}`);
  let run = applyCommand(start, { type: 'switch', which: 'defenders', on: seed % 3 === 0 });
  const shown = [];
  for (let left = COMMANDS; left > 0 && awaited(run); left--) {
    run = applyCommand(run, randomCommand(run, chance));
    const { state } = run.history.entry;
    expect(savage.stateSchema.parse(state)).toEqual(state);
    if (left % 25 === 0) shown.push(viewOf(run, 'gm'));
  }
  expect(JSON.stringify([shown, logOf(run.history, 'gm')])).not.toMatch(/undefined|NaN|\[object /);
});
