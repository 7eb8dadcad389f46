import { compact, differenceWith, groupBy, isEqual, pick, uniq, zip } from 'es-toolkit';
import { deviceFields } from '../../kit/assets.js';
import type { Place } from '../../kit/preparation.js';
import { fileFields, nodeFields, scenarioFields } from '../../kit/scenario-fields.js';
import { scenarioShape, shapeAt } from '../../kit/shapes.js';
import { effectsIn, heistIn } from '../../model/heist.js';
import { type Link, linksOf, nodeById } from '../../model/network.js';
import type { Path } from '../../model/problems.js';
import type { Asset, Draft, Scenario } from '../../model/scenario.js';
import type { Named } from '../../model/vocabulary.js';
import { listed } from '../../model/words.js';
import type { Crossing } from './crossing.js';

const CARRIED = {
  scenario: [...Object.keys(scenarioFields), ...Object.keys(heistIn({})), 'ruleset', 'nodes', 'objectives', 'hackers'],
  node: [...Object.keys(nodeFields).filter((key) => key !== 'modifiers'), 'files', 'devices'],
  files: Object.keys(fileFields),
  devices: Object.keys(deviceFields),
};

/**
 * The old game's own settings, a line for each. They are found by reading the network again without them, so a key that
 * a game gains is listed without anyone having to think of it.
 */
export function settingsLeftBehind({ scenario, from }: Crossing): string[] {
  const bare = from.scenarioSchema.parse(withoutSettings(scenario));
  const whole = scenarioShape(from);
  const lostFrom = (name: string, [full, stock]: [object, object], carried: readonly string[], path: Path) =>
    Object.entries(full)
      .filter(([key]) => !carried.includes(key) && !from.conversion.defenses.includes(key))
      .filter(([key, value]) => !isEqual(value, Reflect.get(stock, key)))
      .map(([key, value]) => ({ label: shapeAt(whole, [...path, key])?.title ?? key, owner: name + entriesOf(value) }));
  const lost = [
    ...lostFrom('the job', [scenario, bare], CARRIED.scenario, []),
    ...zip(scenario.nodes, bare.nodes).flatMap(([node, stock]) => [
      ...lostFrom(node.name, [node, stock], CARRIED.node, ['nodes', 0]),
      ...(['files', 'devices'] as const).flatMap((key) =>
        zip<Asset, Asset>(node[key], stock[key]).flatMap((pair) =>
          lostFrom(pair[0].name, pair, CARRIED[key], ['nodes', 0, key, 0]),
        ),
      ),
    ]),
  ];
  return Object.entries(groupBy(lost, ({ label }) => label)).map(
    ([label, owners]) => `The setting "${label}" is left off ${listed(owners.map(({ owner }) => owner))}.`,
  );
}

function withoutSettings({ format, ruleset, title, nodes }: Scenario): Draft {
  const only = (thing: object, keys: readonly string[]): Draft => pick(thing as Draft, keys);
  const bare = nodes.map((node) => ({
    ...only(node, CARRIED.node),
    files: node.files.map((file) => only(file, CARRIED.files)),
    devices: node.devices.map((device) => only(device, CARRIED.devices)),
  }));
  return { format, ruleset, title, nodes: bare };
}

/** The names in a setting, in brackets, if it has any. */
function entriesOf(value: unknown): string {
  const names = compact([value].flat().map((entry) => Object(entry).name ?? Object(entry).label));
  return names.length > 0 ? ` (${listed(names)})` : '';
}

/** Where the old game's links were not the ways that a hacker could go. */
export function linksRedrawn({ scenario: { nodes }, from }: Crossing, places: readonly Place[]): string[] {
  const [old, now] = [linksOf(nodes), linksOf(places.map(({ name: id, links }) => ({ id, links })))];
  const ends = (link: Link): string => listed([link.from, link.to].map((id) => nodeById(nodes, id).name));
  return [
    ...differenceWith(old, now, isEqual).map(
      (link) => `${ends(link)} are unlinked, since ${from.name} let nobody go that way.`,
    ),
    ...differenceWith(now, old, isEqual).map(
      (link) => `${ends(link)} are linked, since ${from.name} let a hacker go that way.`,
    ),
  ];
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
    return words.length > 0 ? `Reword ${owner}, which may refer to the rules of ${from.name}: ${listed(words)}.` : [];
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
