import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { crewActionsOf } from '../../src/heist/actions/index.js';
import type { RuleSet } from '../../src/kit/rule-set.js';
import { type Shape, scenarioShape } from '../../src/kit/shapes.js';
import type { Passage, RulePlace } from '../../src/web/manual/parts.js';

const FILE = 'rule-places.yaml';

const names = z.array(z.string().min(1)).default([]);

/** What one passage explains. docs/adding-a-rule-set.md describes each key. */
const explained = z.strictObject({
  actions: names,
  crew: names,
  calculations: names,
  preferences: names,
  fields: names,
  labels: names,
  says: names,
});

/** By `page#section`, and then by a passage's first words. */
const listing = z.record(z.string(), z.record(z.string(), explained));

/** A game's own places, and then those that all games share. */
export function readRulePlaces(root: string, rules: RuleSet, passages: readonly Passage[]): RulePlace[] {
  const files = [`src/rulesets/${rules.id}/${FILE}`, ...(rules.heist ? [`src/heist/${FILE}`] : []), `src/kit/${FILE}`];
  const listed = files
    .filter((file) => existsSync(join(root, file)))
    .flatMap((file) => rulePlacesIn(file, readFileSync(join(root, file), 'utf8'), rules, passages));
  return [...listed, ...houseRulePlaces(rules, passages)];
}

export function rulePlacesIn(file: string, text: string, rules: RuleSet, passages: readonly Passage[]): RulePlace[] {
  const fail = (problem: string): never => {
    throw new Error(`${file}: ${problem}`);
  };
  const each = <Part>(ids: readonly string[], find: (id: string) => Part | undefined): Part[] =>
    ids.map((id) => find(id) ?? fail(`${rules.name} has no "${id}".`));
  const among = <Part extends { id: string }>(ids: readonly string[], parts: () => readonly Part[]): Part[] =>
    each(ids, (id) => parts().find((part) => part.id === id));
  const calculations = [...rules.checks, ...rules.formulas];

  return Object.entries(listing.parse(parse(text))).flatMap(([section, entries]) =>
    Object.entries(entries).map(([opening, entry]) => {
      const [passage, rival] = passagesAt(passages, section, opening);
      if (!passage || rival) return fail(`exactly one passage of ${section} has to begin with "${opening}".`);
      const actions = [...among(entry.actions, () => rules.actions), ...among(entry.crew, () => crewActionsOf(rules))];
      const says = [
        ...[...actions, ...among(entry.preferences, () => rules.preferences)].map(({ help }) => help),
        ...each(entry.calculations, (id) => calculations.find(({ name }) => name === id)?.summary),
        ...each(entry.fields, (path) => fieldAt(rules, path)?.description),
        ...entry.says,
      ];
      return { place: passage.place, says, labels: entry.labels, actions: actions.map(({ label }) => label) };
    }),
  );
}

/** These need no listing, since each has a row that begins with its key. */
function houseRulePlaces(rules: RuleSet, passages: readonly Passage[]): RulePlace[] {
  return Object.entries(fieldAt(rules, 'houseRules')?.properties ?? {}).flatMap(([key, { description }]) => {
    const [row] = passagesAt(passages, `${rules.id}#house-rules`, `${key} ·`);
    return row && description ? [{ place: row.place, says: [description], labels: [], actions: [] }] : [];
  });
}

function passagesAt(passages: readonly Passage[], section: string, opening: string): Passage[] {
  return passages.filter(({ place, text }) => `${place.page}#${place.section}` === section && text.startsWith(opening));
}

/** `path` passes through lists, as in `nodes.rating`. */
function fieldAt(rules: RuleSet, path: string): Shape | undefined {
  return path
    .split('.')
    .reduce<Shape | undefined>((shape, key) => (shape?.items ?? shape)?.properties?.[key], scenarioShape(rules));
}
