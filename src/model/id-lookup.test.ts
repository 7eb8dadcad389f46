import { expect, test } from 'vitest';
import { IdLookup } from './id-lookup.js';

test('the answers are the same however often it is asked', () => {
  const lookup = new IdLookup(['gate', 'vault']);
  for (let asked = 0; asked < 20; asked++)
    expect(['gate', 'hall', 'vault'].filter((id) => lookup.has(id))).toEqual(['gate', 'vault']);
});
