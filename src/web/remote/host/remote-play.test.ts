import { expect, test, vi } from 'vitest';
import { remotePlay } from './remote-play.js';
import { DEFAULT_SETTINGS } from './settings.js';

const { setRoute } = vi.hoisted(() => ({ setRoute: vi.fn() }));
vi.mock('../own-key.js', () => ({ rememberOwnKey() {} }));
vi.mock('./doors.js', () => ({
  Doors: class {
    set = setRoute;
  },
}));

test('a tab that stops hosting as it starts opens nothing, and asks its closed database for nothing more', async () => {
  const term = new AbortController();
  const get = vi.fn().mockResolvedValueOnce({ isOpen: true, settings: DEFAULT_SETTINGS });
  get.mockImplementation(async () => {
    term.abort();
    throw new Error('Another tab has taken over');
  });
  await expect(remotePlay({ settings: { get }, signal: term.signal })).rejects.toThrow('taken over');
  await new Promise(setImmediate);
  expect([get.mock.calls.length, setRoute.mock.calls.length]).toEqual([2, 0]);
});
