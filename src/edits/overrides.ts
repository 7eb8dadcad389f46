import { InputError } from '../dice/input-error.js';
import { signed } from '../dice/roll.js';
import { applyEffect, giveModifier } from '../heist/effects.js';
import { type Amendment, among, foundIn, picked } from '../kit/amendments.js';
import { deviceState } from '../kit/assets.js';
import { checkedField } from '../kit/form-values.js';
import type { RuleSet } from '../kit/rule-set.js';
import { compiled } from '../model/compiled.js';
import { name, text, wholeNumber } from '../model/fields.js';
import { nodeById, nodeOf, thingsIn } from '../model/network.js';
import type { Node } from '../model/scenario.js';
import type { Known } from '../model/state.js';
import { byId, GM_ONLY } from '../model/vocabulary.js';

// The forms that every game has for changing a run's state. They leave its scenario as it is.

export function overrides(rules: RuleSet): Amendment[] {
  return [modifier(rules), setDevice(rules), reveal(rules), hide];
}

function modifier({ modifiable }: RuleSet): Amendment {
  const rolls = modifiable.map(({ id, label }) => ({ id, label }));
  const fields = [
    { id: 'action', label: 'Next roll for', options: [...rolls, { id: 'any', label: 'Anything, even a defense' }] },
    { id: 'label', label: 'Called', initial: "Teammate's help" },
    { id: 'value', label: 'Modifier', initial: '+1' },
  ];
  return {
    id: 'modifier',
    label: 'Modify the next roll',
    verb: 'Add it',
    fields: ({ scenario }) => [among('hacker', 'Whose', scenario.hackers), ...fields],
    perform({ scenario, state }, values, referee) {
      const hacker = picked(scenario.hackers, values.hacker);
      const roll = rolls.find(({ id }) => id === values.action);
      const called = checkedField(name, values.label, "The modifier's name");
      const value = checkedField(wholeNumber(-100, 100), values.value, 'The modifier');
      if (value === 0) throw new InputError('A modifier of 0 does nothing. Make it a bonus or a penalty.');
      // A modifier is known to be spent by its label, so those for different rolls must not share one.
      const named = roll ? { label: `${called} (${roll.label})`, actions: [roll.id] } : { label: called, actions: [] };
      giveModifier(state, { ...named, value, for: hacker.id, lasts: 'once' });
      const which = roll ? `roll for ${roll.label}` : 'roll';
      referee.tell({ text: `${hacker.name}'s next ${which} takes ${called} ${signed(value)}.` }, [hacker.id]);
    },
  };
}

const devicesIn = compiled((nodes: readonly Node[]) => nodes.flatMap(({ devices }) => devices));

function setDevice(rules: RuleSet): Amendment {
  return {
    id: 'set-device',
    label: 'Set a device',
    verb: 'Set it',
    fields({ scenario, state }) {
      const states = new Map(state.devices.map((device) => [device.id, device.state]));
      const options = devicesIn(scenario.nodes).map(({ id, name }) => ({ id, label: `${name} (${states.get(id)})` }));
      return [
        { id: 'device', label: 'Device', options },
        { id: 'state', label: 'Is now', hint: 'open, jammed, on fire…' },
      ];
    },
    perform(stage, values, referee) {
      const { id, name } = picked(devicesIn(stage.scenario.nodes), values.device);
      const to = checkedField(text(40), values.state, "The device's state");
      if (to === deviceState(stage, id)) throw new InputError(`${name} is ${to} already.`);
      applyEffect({ rules, stage, referee }, { set: id, to });
    },
  };
}

const thingOptions = compiled((nodes: readonly Node[]) =>
  thingsIn(nodes).map(({ id, name }) => {
    const home = nodeById(nodes, id);
    return { id, label: home.id === id ? name : `${name}, on ${home.name}` };
  }),
);

function knows({ nodes, assets }: Known, thing: string): boolean {
  return nodes.includes(thing) || assets.includes(thing);
}

function reveal(rules: RuleSet): Amendment {
  return {
    id: 'reveal',
    label: 'Reveal something',
    verb: 'Reveal it',
    fields: ({ scenario: { nodes, hackers } }) => [
      { id: 'thing', label: 'What', options: thingOptions(nodes) },
      among('hacker', 'To', hackers),
    ],
    perform(stage, values, referee) {
      const hacker = picked(stage.scenario.hackers, values.hacker);
      const thing = picked(thingsIn(stage.scenario.nodes), values.thing);
      const learner = byId(stage.state.hackers, hacker.id);
      if (knows(learner.known, thing.id)) throw new InputError(`${hacker.name} knows of ${thing.name} already.`);
      applyEffect({ rules, stage, referee, learners: [learner] }, { reveal: thing.id });
    },
  };
}

const hide: Amendment = {
  id: 'hide',
  label: 'Hide something',
  verb: 'Hide it',
  fields({ scenario: { nodes, hackers }, state }) {
    const found = foundIn(state);
    const options = thingOptions(nodes).filter(({ id }) => found.has(id));
    return [{ id: 'thing', label: 'What', options }, among('hacker', 'From', hackers)];
  },
  perform({ scenario: { nodes, hackers }, state }, values, referee) {
    const hacker = picked(hackers, values.hacker);
    const thing = picked(thingsIn(nodes), values.thing);
    const { known } = byId(state.hackers, hacker.id);
    if (!knows(known, thing.id))
      throw new InputError(`${hacker.name} has not found ${thing.name}, so there is nothing to hide.`);
    if (known.explored.includes(thing.id))
      throw new InputError(`${hacker.name} has been inside ${thing.name}. Undo that first.`);
    // A node takes its files and devices with it.
    const stays = (id: string): boolean => id !== thing.id && nodeOf(nodes, id)?.id !== thing.id;
    for (const list of ['nodes', 'assets', 'read'] as const) known[list] = known[list].filter(stays);
    referee.tell({ text: `${thing.name} is hidden from ${hacker.name}.` }, GM_ONLY);
  },
};
