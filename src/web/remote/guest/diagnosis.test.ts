import { expect, test } from 'vitest';
import { RemoteFailure } from '../../../remote/failures.js';
import { RelayError } from '../../../remote/relay-trouble.js';
import { diagnose } from './diagnosis.js';

const [empty, down] = [new RelayError('noHost'), new RelayError('unreachable')];

test.each([
  [{ direct: 'no-signalling' }, /^No signalling relay can be reached/],
  [{ direct: 'nobody' }, /^The GM’s tab is not there/],
  [{ direct: 'no-path' }, /no direct path.*Paydata relay or a TURN server/],
  [{ direct: 'unavailable' }, /cannot make direct connections/],
  [{ direct: 'no-signalling', relay: empty }, /^The GM’s tab is not there/],
  [{ direct: 'no-path', relay: empty }, /no direct path.*not at the relay/],
  [{ direct: 'no-path', relay: down }, /no direct path.*The relay cannot be reached/],
  [{ relay: down }, /^The relay cannot be reached/],
  [{ relay: empty }, /^The GM’s tab is not there/],
  [{}, /^The GM’s tab is not there/],
  [{ direct: 'nobody', refusal: new RemoteFailure('impostor') }, /could not prove to be the GM/],
  [{ relay: empty, refusal: new RemoteFailure('old-host') }, /Ask the GM to update/],
])('a search that found %o says %s', (findings, words) => {
  expect(diagnose(findings, true)).toMatch(words);
});

test('with no network, no server is blamed', () => {
  expect(diagnose({ direct: 'no-signalling', relay: down }, false)).toMatch(/^This device has no network/);
});
