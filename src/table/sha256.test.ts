import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { sha256 } from './sha256.js';

test("the hash is Node's own, at every length around a block's end and beyond ASCII", () => {
  const texts = [...Array.from({ length: 130 }, (_, length) => 'x'.repeat(length)), 'Zoë 李 🎲'.repeat(999)];
  expect(texts.map(sha256)).toEqual(texts.map((text) => createHash('sha256').update(text).digest('hex')));
});
