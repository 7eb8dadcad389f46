import { uniqBy } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import { among } from '../kit/amendments.js';
import { checkedForm } from '../kit/form-values.js';
import { effectSchema } from '../kit/heist-fields.js';
import { EFFECT_SUBJECTS, effectLabel, NEW_STATE } from '../kit/heist-glossary.js';
import type { RuleSet } from '../kit/rule-set.js';
import { compiled } from '../model/compiled.js';
import type { FormField, Values } from '../model/form.js';
import { EFFECT_KINDS, type EffectKind, type HeistEffect, heistIn } from '../model/heist.js';
import { thingsIn } from '../model/network.js';
import { playersIn } from '../model/players.js';
import type { Draft, Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import type { Named } from '../model/vocabulary.js';
import { objectiveFields, objectiveFrom } from './objective-form.js';

// The fields for any one effect, and the effect that they make. The first field says which of the others are asked.

/** Stands for a key that is left out. No name can give this id. */
const UNSAID = '*';

type Fields = readonly (readonly [kinds: readonly EffectKind[], field: FormField])[];

function choice(id: string, label: string, labels: Record<string, string>, more: readonly Named[] = []): FormField {
  return among(
    id,
    label,
    uniqBy([...Object.entries(labels).map(([key, name]) => ({ id: key, name })), ...more], (option) => option.id),
  );
}

function fieldsIn(rules: RuleSet, scenario: Scenario): Fields {
  const { nodes, hackers } = scenario;
  const { places, clocks } = heistIn(scenario);
  const secrets = [...places, ...clocks].filter(({ secret }) => secret);
  const rolls = rules.modifiable.map(({ id, label }) => ({ id, name: label }));
  const listeners = { all: 'Everyone', crew: 'The crew', hackers: 'The hackers', self: 'Whoever has the idea' };
  return [
    [['tell'], { id: 'tell', label: EFFECT_SUBJECTS.tell }],
    [['tell'], choice('listener', effectLabel('to'), listeners, playersIn(scenario))],
    [['alarm'], choice('alarm', EFFECT_SUBJECTS.alarm, { up: 'Up', down: 'Down' })],
    [['alarm'], choice('at', effectLabel('at'), { [UNSAID]: 'Where the hackers are' }, nodes)],
    [
      ['set'],
      among(
        'set',
        EFFECT_SUBJECTS.set,
        nodes.flatMap(({ devices }) => devices),
      ),
    ],
    [['set'], { id: 'to', label: NEW_STATE, hint: 'open, looped, disabled…' }],
    [['reveal'], choice('reveal', EFFECT_SUBJECTS.reveal, {}, [...secrets, ...thingsIn(nodes)])],
    [['modifier'], choice('for', effectLabel('modifier.for'), { hackers: 'Every hacker' }, hackers)],
    [['modifier'], { id: 'label', label: effectLabel('modifier.label'), initial: 'Circumstances' }],
    [['modifier'], { id: 'value', label: effectLabel('modifier.value'), initial: '+1' }],
    [['modifier'], choice('roll', effectLabel('modifier.actions'), { [UNSAID]: 'Any roll' }, rolls)],
    [['modifier'], choice('lasts', effectLabel('modifier.lasts'), { once: 'For one roll', run: 'For the run' })],
    [['tick'], among('tick', EFFECT_SUBJECTS.tick, clocks)],
    [['tick'], { id: 'by', label: effectLabel('by'), initial: '+1' }],
    [['defender'], { id: 'defender', label: EFFECT_SUBJECTS.defender, hint: "stock ICE, or a sysop's name" }],
    [['defender', 'entry', 'link'], among('node', EFFECT_SUBJECTS.entry, nodes)],
    [['link'], among('other', 'To', nodes.toReversed())],
    ...objectiveFields(rules, scenario).map((field) => [['objective'], field] as const),
    [['end'], choice('end', EFFECT_SUBJECTS.end, { lost: 'Lost', won: 'Won' })],
    [['end'], { id: 'text', label: effectLabel('text'), hint: 'optional' }],
  ];
}

/** They are the same objects from one view to the next. A kind with nothing to pick from is left out. */
const fieldsOf = compiled((rules: RuleSet) =>
  compiled((scenario: Scenario): readonly FormField[] => {
    const fields = fieldsIn(rules, scenario);
    const lacking = fields.flatMap(([kinds, { options }]) => (options?.length === 0 ? kinds : []));
    const possible = (kinds: readonly EffectKind[]): EffectKind[] => kinds.filter((kind) => !lacking.includes(kind));
    const options = possible(EFFECT_KINDS).map((id) => ({ id, label: effectLabel(id) }));
    const asked = fields.filter(([kinds]) => possible(kinds).length > 0);
    return [
      { id: 'kind', label: 'Effect', options },
      ...asked.map(([kinds, field]) => ({ ...field, askedIf: { field: 'kind', isAmong: kinds } })),
    ];
  }),
);

export function effectFields(rules: RuleSet, scenario: Scenario): readonly FormField[] {
  return fieldsOf(rules)(scenario);
}

const schemaOf = compiled(({ objectiveKinds }: RuleSet) => effectSchema(objectiveKinds.map(({ id }) => id)));

export function effectFrom(rules: RuleSet, world: World, values: Values): HeistEffect {
  const effect = checkedForm(schemaOf(rules), draftOf(rules, world, values), effectFields(rules, world.scenario));
  const { link, modifier, by } = effect;
  if (link && link[0] === link[1]) throw new InputError('A link joins two different nodes. Pick another for one end.');
  if (modifier?.value === 0 || by === 0) throw new InputError('0 changes nothing. Make it more or less.');
  return effect;
}

/** A blank that has to be filled in is kept as one, so that its refusal says so. */
function draftOf(rules: RuleSet, world: World, values: Values): Draft {
  const { tell = '', to = '', label = '', value = '', defender = '', node, at, roll, lasts } = values;
  switch (values.kind as EffectKind) {
    case 'tell':
      return { tell, to: values.listener };
    case 'alarm':
      return { alarm: values.alarm, ...(at !== UNSAID && { at }) };
    case 'set':
      return { set: values.set, to };
    case 'reveal':
      return { reveal: values.reveal };
    case 'modifier':
      return { modifier: { label, value, actions: roll === UNSAID ? [] : [roll], for: values.for, lasts } };
    case 'tick':
      return { tick: values.tick, by: values.by ?? 1 };
    case 'defender':
      return { defender, at: node };
    case 'entry':
      return { entry: node };
    case 'link':
      return { link: [node, values.other] };
    case 'objective':
      return { objective: objectiveFrom(rules, world, values) };
    case 'end':
      return { end: values.end, ...(values.text && { text: values.text }) };
  }
}
