import { expect, test } from 'vitest';
import { spokenBy } from '../model/telling.js';
import { lineText } from './screen.js';

test("a line's scene comes before its text, and a remark is quoted under its speaker", () => {
  expect(lineText({ round: 1, scene: 'The lock gives.', text: 'Hatch is now open.' }, 80)).toBe(
    'The lock gives. Hatch is now open.',
  );
  expect(lineText(spokenBy({ name: 'Rex', emblem: 'dog' }, 'Woof.', 1), 80)).toBe('Rex says:\n    | Woof.');
});
