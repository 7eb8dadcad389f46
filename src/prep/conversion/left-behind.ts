import { compact, isEqual, pick, uniq, zip } from 'es-toolkit';
import { deviceFields } from '../../kit/assets.js';
import { fileFields, nodeFields, scenarioFields } from '../../kit/scenario-fields.js';
import { type Shape, scenarioShape, shapeAt } from '../../kit/shapes.js';
import { effectsIn, heistIn } from '../../model/heist.js';
import { FORMAT, type Scenario } from '../../model/scenario.js';
import type { Named } from '../../model/vocabulary.js';
import { listed } from '../../model/words.js';
import type { Crossing } from './crossing.js';

const CARRIED = {
  scenario: [...Object.keys(scenarioFields), ...Object.keys(heistIn({})), 'ruleset', 'nodes', 'objectives', 'hackers'],
  node: [...Object.keys(nodeFields).filter((key) => key !== 'modifiers'), 'files', 'devices'],
  file: Object.keys(fileFields),
  device: Object.keys(deviceFields),
};

/**
 * The old game's own settings, a line for each thing that has any. They are found by reading the network again without
 * them, so a key that a game gains is listed without anyone having to think of it.
 */
export function settingsLeftBehind({ scenario, from }: Crossing): string[] {
  const only = (thing: object, keys: readonly string[]): object => pick(thing as Record<string, unknown>, keys);
  const nodes = scenario.nodes.map((node) => ({
    ...only(node, CARRIED.node),
    files: node.files.map((file) => only(file, CARRIED.file)),
    devices: node.devices.map((device) => only(device, CARRIED.device)),
  }));
  const bare = from.scenarioSchema.parse({ format: FORMAT, ruleset: from.id, title: scenario.title, nodes });
  const line = (name: string, [full, stock]: [object, object], carried: string[], shape?: Shape): string | false => {
    const labels = Object.entries(full)
      .filter(([key]) => !carried.includes(key) && !from.conversion.defenses.includes(key))
      .filter(([key, value]) => !isEqual(value, Reflect.get(stock, key)))
      .map(([key, value]) => `${shapeAt(shape, [key])?.title}${entriesOf(value)}`);
    return labels.length > 0 && `${name} loses these settings of ${from.name}: ${labels.join('; ')}.`;
  };
  const whole = scenarioShape(from);
  const inNode = (...path: (string | number)[]): Shape | undefined => shapeAt(whole, ['nodes', 0, ...path]);
  return compact([
    line('The job', [scenario, bare], CARRIED.scenario, whole),
    ...zip(scenario.nodes, bare.nodes).flatMap(([node, stock]) => [
      line(node.name, [node, stock], CARRIED.node, inNode()),
      ...zip(node.files, stock.files).map((pair) => line(pair[0].name, pair, CARRIED.file, inNode('files', 0))),
      ...zip(node.devices, stock.devices).map((pair) => line(pair[0].name, pair, CARRIED.device, inNode('devices', 0))),
    ]),
  ]);
}

/** The names in a setting, in brackets, if it has any. */
function entriesOf(value: unknown): string {
  const names = compact([value].flat().map((entry) => Object(entry).name ?? Object(entry).label));
  return names.length > 0 ? ` (${listed(names)})` : '';
}

/** The people in the old defense who are nowhere in the new network. */
export function watchersLeftBehind({ scenario, from, to }: Crossing, network: unknown): string[] {
  const written = JSON.stringify(network);
  return uniq(compact(from.conversion.survey(scenario).map(({ watcher }) => watcher)))
    .filter((name) => !written.includes(JSON.stringify(name)))
    .map((name) => `${to.name} has no place for the defender ${name}.`);
}

/** Texts are carried word for word, so this says which of them speak of the old rules. */
export function textsToReread({ scenario, from }: Crossing): string[] {
  const { hook, notes } = scenario;
  const lines = textsOf(scenario).flatMap(([owner, text]) => {
    const plain = spaced(text);
    const words = from.conversion.jargon.filter((word) => plain.includes(spaced(word))).map((word) => `"${word}"`);
    return words.length > 0 ? `Words of ${from.name} are still in ${owner}: ${listed(words)}.` : [];
  });
  const reminder = `Reread ${listed(compact([hook && 'the hook', notes && "the GM's notes"]))}, written for the old defenses and hackers.`;
  return hook || notes ? [...lines, reminder] : lines;
}

/** So that only whole words match. */
function spaced(text: string): string {
  return ` ${text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;
}

function textsOf(scenario: Scenario): (readonly [owner: string, text: string])[] {
  const { hook = '', notes = '', nodes, objectives } = scenario;
  const { places, tasks } = heistIn(scenario);
  const described: readonly (Named & { readonly description?: string })[] = [...nodes, ...places, ...tasks];
  return [
    ['the hook', hook],
    ["the GM's notes", notes],
    ...described.map(({ name, description = '' }) => [`the description of "${name}"`, description] as const),
    ["an objective's text", objectives.map(({ text }) => text).join('\n')],
    [
      'what a task or a beat tells',
      effectsIn(scenario)
        .map(({ tell, text }) => tell ?? text)
        .join('\n'),
    ],
  ];
}
