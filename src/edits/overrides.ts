import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { signed } from '../dice/roll.js';
import { checkedField, checkedForm } from '../kit/form-values.js';
import { learnOf } from '../kit/knowledge.js';
import type { RuleSet } from '../kit/rule-set.js';
import { copy } from '../model/copy.js';
import { name, text, wholeNumber, word } from '../model/fields.js';
import type { Told } from '../model/log.js';
import { nodeOf, thingsIn } from '../model/network.js';
import type { Scenario } from '../model/scenario.js';
import type { State, World } from '../model/state.js';
import { type Audience, byId, GM_ONLY, type Option } from '../model/vocabulary.js';
import { titled } from '../model/words.js';
import { type Run, withEntry } from '../run/run.js';
import { revised } from './amend.js';
import { shownValue, withWorking, workingsOf } from './workings.js';

// The GM's changes to a run. Each is an entry in the history, so it is logged and can be undone.

export const overrideSchemas = [
  z.object({ type: z.literal('help'), hacker: word, action: word.optional(), label: word, value: word }),
  z.object({ type: z.literal('set-device'), device: word, state: word }),
  z.object({ type: z.literal('reveal'), hacker: word, thing: word, hide: z.boolean() }),
  z.object({ type: z.literal('set'), path: word, value: word }),
  z.object({ type: z.literal('release') }),
] as const;

export type Override = z.infer<(typeof overrideSchemas)[number]>;

interface Change {
  readonly text: string;
  readonly audience: Audience;
  readonly state?: State;
  readonly scenario?: Scenario;
}

export function override(run: Run, command: Override): Run {
  const { entry } = run.history;
  const { text: words, audience, state = entry.state, scenario } = changeFor(run, command);
  const told: Told[] = [[{ audience, line: { round: state.round, text: words } }]];
  return withEntry(run, { state, scenario, told, decided: true });
}

function changeFor(run: Run, command: Override): Change {
  const state = copy(run.history.entry.state);
  switch (command.type) {
    case 'help':
      return help(run, state, command);
    case 'set-device':
      return setDevice(run.scenario, state, command);
    case 'reveal':
      return reveal(run.scenario, state, command);
    case 'set':
      return setWorking(run, command);
    case 'release':
      return {
        text: 'The GM tells what went on behind the screen.',
        audience: 'everyone',
        state: { ...state, released: true },
      };
  }
}

function find<Item extends { readonly id: string }>(items: readonly Item[], id: string, what: string): Item {
  const item = items.find((other) => other.id === id);
  if (!item) throw new InputError(`There is no such ${what} in this run.`);
  return item;
}

export function modifiableRolls({ modifiable, actions }: RuleSet): Option[] {
  return modifiable.map((id) => ({ id, label: actions.find((action) => action.id === id)?.label ?? titled(id) }));
}

function help({ rules, scenario }: Run, state: State, command: Override & { type: 'help' }): Change {
  const hacker = find(scenario.hackers, command.hacker, 'hacker');
  const roll = command.action === undefined ? undefined : find(modifiableRolls(rules), command.action, 'roll');
  const called = checkedField(name, command.label, "The modifier's name");
  const value = checkedField(wholeNumber(-100, 100), command.value, 'The modifier');
  if (value === 0) throw new InputError('A modifier of 0 does nothing. Make it a bonus or a penalty.');
  // A modifier is known to be spent by its label, so those for different rolls must not share one.
  const named = roll ? { label: `${called} (${roll.label})`, action: roll.id } : { label: called };
  state.helps = [...(state.helps ?? []), { hacker: hacker.id, value, ...named }];
  const which = roll ? `roll for ${roll.label}` : 'roll';
  return { text: `${hacker.name}'s next ${which} takes ${called} ${signed(value)}.`, audience: [hacker.id], state };
}

function setDevice({ nodes }: Scenario, state: State, command: Override & { type: 'set-device' }): Change {
  const device = find(
    nodes.flatMap(({ devices }) => devices),
    command.device,
    'device',
  );
  const to = checkedField(text(40), command.state, "The device's state");
  if (to === byId(state.devices, device.id).state) throw new InputError(`${device.name} is ${to} already.`);
  byId(state.devices, device.id).state = to;
  const aware = state.hackers.filter(({ known }) => known.assets.includes(device.id));
  return { text: `${device.name} is now ${to}.`, audience: aware.map(({ id }) => id), state };
}

function reveal({ nodes, hackers }: Scenario, state: State, command: Override & { type: 'reveal' }): Change {
  const hacker = find(hackers, command.hacker, 'hacker');
  const { known } = byId(state.hackers, hacker.id);
  const thing = find(thingsIn(nodes), command.thing, 'node, file or device');
  const home = nodeOf(nodes, thing.id) as Scenario['nodes'][number];
  const isKnown = (home === thing ? known.nodes : known.assets).includes(thing.id);
  if (!command.hide) {
    if (isKnown) throw new InputError(`${hacker.name} knows of ${thing.name} already.`);
    learnOf(known, nodes, thing.id);
    const where = home === thing ? '' : `, on ${home.name}`;
    return { text: `${hacker.name} learns of ${thing.name}${where}.`, audience: [hacker.id], state };
  }
  if (!isKnown) throw new InputError(`${hacker.name} has not found ${thing.name}, so there is nothing to hide.`);
  if (known.explored.includes(thing.id))
    throw new InputError(`${hacker.name} has been inside ${thing.name}. Undo that first.`);
  const gone = home === thing ? [home, ...home.files, ...home.devices].map(({ id }) => id) : [thing.id];
  for (const list of ['nodes', 'assets', 'read'] as const) known[list] = known[list].filter((id) => !gone.includes(id));
  return { text: `${thing.name} is hidden from ${hacker.name}.`, audience: GM_ONLY, state };
}

function setWorking(run: Run, { path, value }: Override & { type: 'set' }): Change {
  const { rules } = run;
  const world = { scenario: run.scenario, state: run.history.entry.state };
  const working = workingsOf(rules, world).find((other) => other.path === path);
  if (!working) throw new InputError('That is not something that can be changed in this run.');
  const { subject, label } = working;
  const field = [{ id: path.split('/').at(-1) as string, label }];
  let after: World;
  if (path.startsWith('scenario/')) after = revised(run, withWorking(world, working, value).scenario, field);
  else {
    const count = checkedField(wholeNumber(0, 10_000), value, label);
    after = { ...world, state: checkedForm(rules.stateSchema, withWorking(world, working, count).state, field) };
  }
  // Read back, since "yes" and "+3" are stored as something else.
  const now = workingsOf(rules, after).find((other) => other.path === path) ?? { ...working, value: value.trim() };
  if (now.value === working.value) throw new InputError(`${subject}: ${label} is ${shownValue(now)} already.`);
  return {
    text: `${subject}: ${label} goes from ${shownValue(working)} to ${shownValue(now)}.`,
    audience: GM_ONLY,
    state: after.state,
    scenario: after.scenario === run.scenario ? undefined : after.scenario,
  };
}
