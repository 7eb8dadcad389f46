import { describe, expect, test } from 'vitest';
import { returnTo } from '../campaign/next-run.js';
import { InputError } from '../dice/input-error.js';
import { EFFECT_KINDS } from '../model/heist.js';
import { LIMITS } from '../model/limits.js';
import { playersIn } from '../model/players.js';
import { autoplay, hint } from '../run/autoplay.js';
import { logOf } from '../run/history.js';
import { awaited } from '../run/run.js';
import { openRun, saveRun } from '../run/saved-run.js';
import { startRun } from '../run/step.js';
import { applyCommand } from '../table/commands.js';
import { Table } from '../table/table.js';
import { viewOf } from '../views/seat-view.js';
import { RULE_SETS } from './index.js';
import { savage } from './savage/index.js';
import { Chance } from './testing/chance.js';
import { scenarioFor } from './testing/rehearsal.js';
import { shippedScenarios } from './testing/scenarios.js';

const ADA = 'hacker:ada';
const ROOK = 'crew:rook';

const NODES = [
  { name: 'Gate', links: ['Hall'], devices: [{ name: 'Hatch', kind: 'door' }] },
  { name: 'Hall', links: ['Vault'] },
  { name: 'Vault', files: [{ name: 'Ledger' }] },
];

const HEIST = {
  crew: [{ name: 'Rook' }],
  places: [{ name: 'Street' }, { name: 'Yard', from: ['Street'] }, { name: 'Shed', from: ['Yard'] }],
  tasks: [
    { name: 'Pick a pocket', at: 'Street' },
    { name: 'Dig', at: 'Shed' },
  ],
  clocks: [{ name: 'Patrol', segments: 4, secret: true }],
  beats: [
    { name: 'Torches', when: { full: 'Patrol' }, then: [{ tell: 'Boots.' }] },
    { name: 'Power cut', then: [{ tell: 'Darkness.' }, { tick: 'Patrol', by: 2 }] },
  ],
};

function started(rules, fields = {}, realDice = []) {
  const [stock] = scenarioFor(rules, { nodes: NODES }).hackers;
  const scenario = scenarioFor(rules, { nodes: NODES, hackers: [{ ...stock, id: 'ada', name: 'Ada' }], ...fields });
  return startRun(rules, scenario, 'effects', realDice, fields.crew && [ROOK]);
}

const use = (run, form, values = {}) => applyCommand(run, { type: 'form', form, values });
const act = (run, actor, action, target = undefined) => applyCommand(run, { type: 'act', actor, action, target });
const answer = (run, ...options) =>
  options.reduce((from, option) => applyCommand(from, { type: 'choose', option }), run);
const repeatedly = (run, form) => use(use(use(run, form), form), form);
const undone = (run) => applyCommand(run, { type: 'undo' });
const stateOf = (run) => run.history.entry.state;
const toolsOf = (run) => viewOf(run, 'gm').tools.effects;
const heard = (run, seat) => logOf(run.history, seat).map(({ text }) => text);
const everythingFor = (run, seat) => JSON.stringify([viewOf(run, seat), logOf(run.history, seat)]);
const reopened = (run) => openRun(run.rules, JSON.parse(JSON.stringify(saveRun(run))));

describe.each(RULE_SETS.filter(({ heist }) => heist))('in a $id scenario that is no heist', (rules) => {
  const asking = () => act(started(rules), 'ada', 'something-else');

  test('the alarm goes up and comes down, a step at a time', () => {
    const raised = repeatedly(started(rules), 'alarm-up');
    expect([raised, repeatedly(raised, 'alarm-down')].map((run) => toolsOf(run).isAlarmOn)).toEqual([true, false]);
  });

  test('security answers the alarm as it would in a heist', () => {
    const clocks = [{ name: 'Idle', secret: true }];
    const { id: goal } = rules.objectiveKinds.find(({ targets }) => targets.includes('file'));
    const objectives = [{ do: goal, target: 'Ledger' }];
    const story = (fields) => heard(autoplay(use(started(rules, fields), 'alarm-up')).run, 'gm');
    expect(story({ objectives })).toEqual(story({ objectives, clocks }));
  });

  test('a timer needs no values, is seen by all, and is taken back by one undo', () => {
    const run = started(rules);
    const timed = use(run, 'timer');
    expect(viewOf(timed, 'crew').heist.clocks).toMatchObject([{ name: 'Timer', segments: 4, filled: 0 }]);
    expect(undone(timed).history).toBe(run.history);
  });

  test('a secret timer changes nothing that a player receives', () => {
    const run = started(rules);
    const timed = use(use(run, 'timer', { secret: 'yes' }), 'tick', { by: '4' });
    expect(heard(timed, 'gm').at(-1)).toBe('Timer: time is up.');
    for (const seat of [ADA, 'crew']) expect(everythingFor(timed, seat)).toBe(everythingFor(run, seat));
  });

  test('each kind of effect is on the form, can be undone, and leaves a run that ends', () => {
    const run = use(started(rules), 'timer');
    const [kinds] = viewOf(run, 'gm').tools.forms.find(({ id }) => id === 'effect').fields;
    expect(kinds.options.map(({ id }) => id).sort()).toEqual(EFFECT_KINDS.toSorted());
    const { id: goal } = rules.objectiveKinds.find(({ targets }) => targets.includes('file'));
    const typed = { tell: 'Hush.', to: 'ajar', label: 'Luck', value: '1', defender: 'Wren', text: 'Over.' };
    for (const kind of EFFECT_KINDS) {
      const later = use(run, 'effect', { kind, ...typed, do: goal, target: 'ledger' });
      expect(heard(later, 'gm').length, kind).toBeGreaterThan(heard(run, 'gm').length);
      expect(undone(later).history, kind).toBe(run.history);
      expect(awaited(autoplay(reopened(later)).run), kind).toBeUndefined();
    }
  });

  test('an effect in the middle of a prompt leaves it open, and happens once its step is over', () => {
    const run = reopened(use(asking(), 'effect', { kind: 'set', to: 'ajar' }));
    expect(viewOf(run, 'gm').prompt).toEqual(viewOf(asking(), 'gm').prompt);
    expect([toolsOf(run).due, stateOf(run).devices[0].state]).toEqual([['Set Hatch to ajar'], 'locked']);
    expect(stateOf(answer(run, 'no')).devices[0].state).toBe('ajar');
  });

  test("an idea's effect happens when it works, and reaches no player before", () => {
    const staked = use(asking(), 'effect', { kind: 'tell', tell: 'A way in.', when: 'success' });
    expect(toolsOf(staked).stakes).toEqual({ success: ['Tell everyone: “A way in.”'], failure: [] });
    const ruled = reopened(answer(staked, 'no-roll', '1'));
    expect(everythingFor(ruled, ADA)).toBe(everythingFor(answer(asking(), 'no-roll', '1'), ADA));
    expect(heard(act(ruled, 'ada', 'try-idea', 'idea'), ADA)).toContain('A way in.');
  });
});

/** One of the tools that work at any time, with every choice made at random. */
function anyTool(run, chance) {
  const { id, fields } = chance.pick(viewOf(run, 'gm').tools.forms.filter(({ anytime }) => anytime));
  const pickFor = ({ options }) => (options ? chance.pick(options).id : String(chance.between(1, 3)));
  return { type: 'form', form: id, values: Object.fromEntries(fields.map((field) => [field.id, pickFor(field)])) };
}

test.each(RULE_SETS.filter(({ heist }) => heist))(
  'in $id, any effect at any moment is refused in plain words, or is undone in one step and leaves a run that plays on',
  (rules) => {
    let inPrompts = 0;
    for (const { name, scenario } of shippedScenarios(rules)) {
      const chance = new Chance(name);
      let run = startRun(
        rules,
        scenario,
        name,
        playersIn(scenario).map(({ actor }) => actor),
      );
      for (let left = 20; left > 0 && awaited(run); left--) {
        const before = run;
        try {
          run = applyCommand(before, anyTool(before, chance));
          expect(undone(run).history, name).toBe(before.history);
          if (before.history.entry.paused) inPrompts++;
        } catch (thrown) {
          if (!(thrown instanceof InputError)) throw thrown;
        }
        if (awaited(run)) run = applyCommand(run, hint(run, awaited(run)));
      }
      expect(heard(run, 'gm').join(), name).not.toContain('answers were dropped');
      rules.stateSchema.parse(stateOf(run));
    }
    expect(inPrompts).toBeGreaterThan(10);
  },
);

describe('a timer', () => {
  const waited = (run, rounds) => Array.from({ length: rounds }).reduce((from) => act(from, 'ada', 'wait'), run);

  test('counts rounds from when it was started, and then does what the GM chose', () => {
    const run = use(waited(started(savage), 3), 'timer', { name: 'Lift', segments: '2', then: 'alarm' });
    expect([1, 2].map((rounds) => toolsOf(waited(run, rounds)).isAlarmOn)).toEqual([false, true]);
    expect(heard(waited(run, 2), ADA)).toContain('Lift: time is up.');
  });

  test('can be given any effect for when it is full', () => {
    const run = use(use(started(savage), 'timer'), 'effect', { kind: 'set', to: 'open', when: 'full:timer' });
    expect([3, 4].map((rounds) => stateOf(waited(run, rounds)).devices[0].state)).toEqual(['locked', 'open']);
  });

  test('is gone on a return to the network, while a kept task and the written clocks stay', () => {
    const asking = act(use(started(savage, HEIST), 'timer'), ROOK, 'something-else');
    const kept = answer(
      use(asking, 'effect', { kind: 'tick', tick: 'timer', when: 'success' }),
      'no-roll',
      'keep',
      '1',
    );
    const { clocks, beats, tasks } = returnTo(applyCommand(kept, { type: 'end' }), 'test').scenario;
    expect([clocks, beats].map((list) => list.map(({ id }) => id))).toEqual([['patrol'], ['torches', 'power-cut']]);
    expect(tasks.at(-1)).toMatchObject({ id: 'something-else', success: [] });
  });

  test('gets a name of its own, up to the limit on clocks', () => {
    const run = Array.from({ length: LIMITS.clocks }).reduce((from) => use(from, 'timer'), started(savage));
    expect(run.scenario.clocks.slice(0, 2).map(({ name }) => name)).toEqual(['Timer', 'Timer 2']);
    expect(() => use(run, 'timer')).toThrow('There is room for only 20 clocks');
  });
});

describe('a beat', () => {
  const heist = (fields) => started(savage, { ...HEIST, ...fields });
  const statusOf = (run, place = 0) => toolsOf(run).beats[place].status;

  test('is fired with all its effects, which one undo takes back', () => {
    const run = heist();
    const fired = use(run, 'beat', { beat: 'power-cut' });
    expect([heard(fired, ROOK).at(-1), statusOf(fired, 1)]).toEqual(['Darkness.', 'fired']);
    expect(toolsOf(fired).beats[0]).toMatchObject({ status: 'near', why: '“Patrol” has 2 segments to go' });
    expect(undone(fired).history).toBe(run.history);
  });

  test('that was fired early does not happen again by itself', () => {
    const run = use(use(heist(), 'beat', { beat: 'torches' }), 'tick', { by: '4' });
    expect(heard(run, ROOK).filter((line) => line === 'Boots.')).toHaveLength(1);
  });

  test('that is held waits, unknown to every player, and happens on its release', () => {
    const held = use(use(heist(), 'beat', { do: 'hold' }), 'tick', { by: '4' });
    expect(toolsOf(held).beats[0]).toMatchObject({ status: 'held', why: 'its condition holds' });
    for (const seat of [ADA, ROOK, 'crew']) expect(everythingFor(held, seat)).toBe(everythingFor(heist(), seat));
    expect(heard(use(held, 'beat', { do: 'release' }), ROOK)).toContain('Boots.');
  });

  test("fired while a player holds their dice, happens once, after the roll, and does not move that player's version", () => {
    const rolling = act(started(savage, HEIST, [ROOK]), ROOK, 'keep-watch');
    const command = { type: 'form', form: 'beat', values: { beat: 'power-cut' } };
    const table = new Table(rolling);
    table.order('gm', { version: 0, command }).commit();
    expect(table.catchUp(ROOK).version).toBe(0);
    table.order(ROOK, { version: 0, command: { type: 'roll', faces: [2, 2] } }).commit();
    const lines = table.catchUp(ROOK).log.lines.map(({ text }) => text);
    expect(lines.slice(lines.indexOf('Rook sees nothing of use.') + 1)).toEqual(['Darkness.']);
  });

  test.each([
    [{ round: 3 }, 'round 3 has begun', 'it is 2 rounds off'],
    [{ round: 4 }, 'round 4 has begun', undefined],
    [{ entered: 'Gate' }, 'a hacker has entered Gate', 'Ada has found Gate'],
    [{ read: 'Ledger' }, 'a hacker has read Ledger', undefined],
    [{ reached: 'Yard' }, 'the crew has reached Yard', 'Rook is next to Yard'],
    [{ reached: 'Shed' }, 'the crew has reached Shed', undefined],
    [{ done: 'Pick a pocket' }, '“Pick a pocket” is done', 'Rook can try “Pick a pocket”'],
    [{ done: 'Dig' }, '“Dig” is done', undefined],
    [{ alarm: true }, 'the alarm is on', undefined],
    [
      { all: [{ round: 1 }, { alarm: true }] },
      'round 1 has begun and the alarm is on',
      'all that is missing is that the alarm is on',
    ],
    [{ all: [{ round: 9 }, { alarm: false }] }, 'round 9 has begun and the alarm is off', undefined],
    [{ any: [{ located: true }, { round: 2 }] }, 'a hacker has been traced or round 2 has begun', 'it is 1 round off'],
    [{ not: { device: 'Hatch', is: 'locked' } }, 'not (Hatch is locked)', undefined],
  ])('that waits for %j says so, and whether it is near', (condition, when, why) => {
    const [beat] = toolsOf(heist({ beats: [{ name: 'Twist', when: condition }] })).beats;
    expect(beat).toMatchObject({ when, why, status: why ? 'near' : 'waiting' });
  });
});

describe("an idea's effects", () => {
  const asking = () => act(started(savage, HEIST, [ROOK]), ROOK, 'something-else');
  const staked = () =>
    use(use(asking(), 'effect', { tell: 'Yours.', listener: 'self', when: 'success' }), 'effect', {
      kind: 'tick',
      when: 'failure',
    });
  const rolled = (run, faces) => applyCommand(run, { type: 'roll', faces });
  const outcomeOf = (run) => [heard(run, ROOK).includes('Yours.'), viewOf(run, 'gm').heist.clocks[0].filled];

  test.each([
    ['tried once', ['1'], 'try-idea', 'idea'],
    ['kept as a task', ['keep', '1'], 'task', 'something-else'],
  ])('follow the roll, when it is %s', (_, time, action, target) => {
    const trying = act(answer(staked(), 'sneak', '1', ...time), ROOK, action, target);
    expect([rolled(trying, [2, 5]), rolled(trying, [2, 2])].map(outcomeOf)).toEqual([
      [true, 0],
      [false, 1],
    ]);
    expect(heard(rolled(trying, [2, 5]), ADA)).not.toContain('Yours.');
  });

  test("are the GM's to undo, and no step of the player's", () => {
    expect([asking(), staked()].map((run) => viewOf(run, 'gm').tools.undoes)).toEqual(['Rook', undefined]);
  });

  test('happen at once after "yes, no roll"', () => {
    expect(outcomeOf(answer(staked(), 'no-roll', '0'))).toEqual([true, 0]);
  });

  test('go with an idea that is refused, and never to the next', () => {
    const next = act(answer(staked(), 'no'), ROOK, 'something-else');
    expect(toolsOf(next).stakes).toEqual({ success: [], failure: [] });
  });
});

test.each([
  ['effect', { kind: 'tell' }, 'Words cannot be left empty.'],
  ['effect', { kind: 'set' }, 'New state cannot be left empty.'],
  [
    'effect',
    { kind: 'link', node: 'gate', other: 'gate' },
    'A link joins two different nodes. Pick another for one end.',
  ],
  ['effect', { kind: 'modifier', label: 'Luck', value: '0' }, '0 changes nothing. Make it more or less.'],
  ['effect', { tell: 'Hush.', when: 'success' }, 'When has to be now or full:patrol.'],
  ['alarm-down', {}, 'The alarm can go no lower.'],
  ['tick', { by: '-1' }, 'That would leave the clock as it is.'],
  ['tick', { by: 'lots' }, 'By cannot be "lots"; make it a whole number from -100 to 100.'],
  ['timer', { segments: '0' }, 'Segments cannot be 0; make it a whole number from 1 to 100.'],
  ['beat', { do: 'release' }, '“Torches” is not held.'],
  ['beat', { beat: 'power-cut', do: 'hold' }, '“Power cut” happens only when you fire it.'],
])("the %s form refuses %j in the form's own words", (form, values, message) => {
  expect(() => use(started(savage, HEIST), form, values)).toThrow(new InputError(message));
});

test('a form that could change a paused roll still waits for the prompt', () => {
  const asking = act(started(savage), 'ada', 'something-else');
  expect(() => use(asking, 'alarm')).toThrow('The open prompt has to be answered first.');
});
