import { expect, test } from 'vitest';
import { KeyTree } from './key-tree.js';

test('a value is found again by its own path, and by no other', () => {
  const tree = new KeyTree();
  tree.at('ab').at(1).value = 'kept';
  expect(tree.at('ab').at(1).value).toBe('kept');
  for (const path of [['ab'], ['ab', '1'], ['a', 'b', 1], [1, 'ab'], ['ab', 1, undefined]])
    expect(path.reduce((branch, key) => branch.at(key), tree).value).toBeUndefined();
});
