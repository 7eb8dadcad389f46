import { loadScenario } from '../../index.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { Seating } from '../../table/seating.js';
import { memoryStore } from '../../table/testing/memory-host.js';
import { Guards } from '../guards.js';
import { pipeHost } from '../pipe-page.js';
import { servePipe } from '../serve-pipe.js';

export const RELEASE = '1.0.0';

/** A host as a browser tab runs it, but in memory. `close` is what a reload does to its pipes. */
export function hostTab({ store = memoryStore(), limits } = {}) {
  const seating = new Seating(
    RULE_SETS,
    pipeHost(store, () => ({})),
    () => 'seed',
  );
  const guards = new Guards(limits);
  const pipes = [];
  return {
    store,
    seating,
    serve(pipe, options) {
      pipes.push(pipe);
      return servePipe(seating, pipe, { guards, release: RELEASE, ...options });
    },
    async newTable(text) {
      const id = await seating.tables.create(loadScenario(text).scenario);
      const links = await store.links(id);
      return { id, tickets: Object.fromEntries(links.map(({ seat, secret }) => [seat.split(':').at(-1), { secret }])) };
    },
    close() {
      for (const pipe of pipes) pipe.close();
    },
  };
}
