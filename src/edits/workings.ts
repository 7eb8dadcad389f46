import { memoize } from 'es-toolkit';
import { z } from 'zod';
import { COMMON_GLOSSARY } from '../kit/common-glossary.js';
import type { RuleSet } from '../kit/rule-set.js';
import { copy } from '../model/copy.js';
import type { World } from '../model/state.js';
import { titled } from '../model/words.js';

/** One value in a run that the GM can change. */
export interface Working {
  /** Its place in the world, such as `scenario/nodes/0/rating`. */
  readonly path: string;
  /** The node, hacker or other thing that it belongs to. */
  readonly subject: string;
  readonly label: string;
  readonly value: string;
  /** All that it can be, where that is a short list of words. */
  readonly choices?: readonly string[];
}

const FIXED = [
  // Changing one of these would break what refers to it.
  ...'format ruleset id name title network target do system in device terminal'.split(' '),
  // These are prose, or count only before the run.
  ...'text description hook notes scenario.difficulty position devices.state'.split(' '),
];

const SWITCH = ['on', 'off'];

/** Where a walk through the world has got to. */
interface Trail {
  readonly path: readonly string[];
  /** The path without its places in lists. */
  readonly keys: readonly string[];
  readonly subject?: string;
  readonly labels: readonly string[];
}

/** The game's meters and every setting of the scenario, in the words that the editor and the screens use. */
export function workingsOf(rules: RuleSet, { scenario, state }: World): Working[] {
  const things = [...scenario.nodes, ...scenario.hackers, ...(scenario.targets ?? [])];
  const names = new Map(things.map(({ id, name }) => [id, name]));
  const { meters = {}, fixed = [] } = rules.adjustable ?? {};
  const glossary = { ...COMMON_GLOSSARY, ...rules.preparation.glossary };
  const skipped = new Set([...FIXED, ...fixed]);

  function walk(value: unknown, trail: Trail): Working[] {
    const { path, keys, subject, labels } = trail;
    const inState = path[0] === 'state';
    if (Array.isArray(value)) {
      return value.flatMap((item, place) => {
        const name = item?.name ?? names.get(item?.id);
        if (typeof name !== 'string') return [];
        const named = subject
          ? { labels: [...(inState ? labels : labels.slice(0, -1)), name] }
          : { subject: name, labels: [] };
        return walk(item, { ...trail, ...named, path: [...path, String(place)] });
      });
    }
    if (typeof value === 'object' && value !== null) {
      const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
      return entries.flatMap(([key, part]) => {
        const within = `${keys.at(-1)}.${key}`;
        const next = { subject, path: [...path, key], keys: [...keys, key] };
        if (!inState) {
          const label = (glossary[within] ?? glossary[key])?.[0] ?? titled(key);
          return skipped.has(key) || skipped.has(within) ? [] : walk(part, { ...next, labels: [...labels, label] });
        }
        if (typeof part !== 'number') return walk(part, { ...next, labels });
        const meter = meters[within] ?? meters[key];
        return meter ? walk(part, { ...next, labels: [...labels, meter] }) : [];
      });
    }
    if (value === undefined || (inState && typeof value !== 'number')) return [];
    const working = { path: path.join('/'), subject: subject ?? 'The run', label: labels.join(' · ') };
    if (typeof value === 'boolean') return [{ ...working, value: value ? 'on' : 'off', choices: SWITCH }];
    const choices = typeof value === 'string' && choicesAt(rules, keys.slice(1));
    return [{ ...working, value: String(value), ...(choices && { choices }) }];
  }

  return Object.entries({ state, scenario }).flatMap(([key, part]) =>
    walk(part, { path: [key], keys: [key], labels: [] }),
  );
}

interface JsonSchema {
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly items?: JsonSchema;
  readonly enum?: readonly string[];
}

const jsonSchemaOf = memoize((rules: RuleSet) => z.toJSONSchema(rules.scenarioSchema, { io: 'input' }) as JsonSchema);

function choicesAt(rules: RuleSet, keys: readonly string[]): readonly string[] | undefined {
  const step = (outer: JsonSchema | undefined, key: string): JsonSchema | undefined =>
    (outer?.items ?? outer)?.properties?.[key];
  return keys.reduce(step, jsonSchemaOf(rules))?.enum;
}

/** A word from a list is shown without its hyphens. */
export function shownValue({ value, choices }: Pick<Working, 'value' | 'choices'>): string {
  return choices ? value.replaceAll('-', ' ') : value;
}

/** A copy of the world with one value replaced, and not yet checked. */
export function withWorking(world: World, { path }: Working, value: unknown): World {
  const clone = copy(world);
  const steps = path.split('/');
  const key = steps.pop() as string;
  const holder = steps.reduce(
    (part, step) => part[step] as Record<string, unknown>,
    clone as unknown as Record<string, unknown>,
  );
  holder[key] = value;
  return clone;
}
