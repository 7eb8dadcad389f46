import { describe, expect, test } from 'vitest';
import { heldInPlace, rowSections } from './sections.js';

const row = (action, more = {}) => ({ move: { action }, label: action, group: { label: 'All' }, ...more });
const labels = (actions) => actions.map(({ label, closed }) => (closed ? `(${label})` : label));
const drawn = ({ sections, late }) => [...sections.map(({ actions }) => labels(actions)), labels(late)];

const after = (first, ...updates) =>
  drawn(
    updates.reduce((before, actions) => heldInPlace(before, rowSections(actions)), {
      sections: rowSections(first),
      late: [],
    }),
  );

test("an action's variants share one row", () => {
  const variants = ['sneak', 'talk'].map((way) =>
    row('assist', { move: { action: 'assist', target: way }, variant: { target: 'Ada', way } }),
  );
  expect(labels(rowSections([...variants, row('wait')])[0].actions)).toEqual(['assist', 'wait']);
});

test('a task that the job needs comes before one that it does not', () => {
  const group = { label: 'The job', first: true };
  const sections = rowSections([row('read', { group }), row('plant', { group, objective: true })]);
  expect(labels(sections.flatMap(({ actions }) => actions))).toEqual(['plant', 'read']);
});

test('a required objective comes before an optional one', () => {
  const sections = rowSections([row('snoop', { objective: true, optional: true }), row('open', { objective: true })]);
  expect(labels(sections.flatMap(({ actions }) => actions))).toEqual(['open', 'snoop']);
});

describe('a list that is held in place', () => {
  test('keeps its order when another action becomes the next step', () => {
    expect(after([row('wait'), row('go')], [row('wait'), row('go', { lead: true })])).toEqual([['wait', 'go'], []]);
  });

  test('closes an action that has gone, and opens it again if it comes back', () => {
    const both = [row('force'), row('wait')];
    expect(after(both, [row('wait')])).toEqual([['(force)', 'wait'], []]);
    expect(after(both, [row('wait')], both)).toEqual([['force', 'wait'], []]);
  });

  test('adds each new action once, after all that were there', () => {
    const updates = [
      [row('lift'), row('wait')],
      [row('read'), row('lift'), row('wait')],
    ];
    expect(after([row('wait')], ...updates)).toEqual([['wait'], ['lift', 'read']]);
  });

  test('brings an action that has opened out of its fold', () => {
    const first = [row('wait'), row('breach', { closed: 'No link.' })];
    expect(after(first, [row('wait'), row('breach')])).toEqual([['wait'], ['breach'], ['breach']]);
  });
});
