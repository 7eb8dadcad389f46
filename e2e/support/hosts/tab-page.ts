import '../../../src/web/jitless.js';
import { LOCAL_GM, localLine } from '../../../src/web/tab/client.js';
import { GM_HERE } from '../../../src/web/tab/site-name.js';

// A page with the tab's host and no screens. All that it hears goes to the test through `tell`, in order.

const A_DAY = 86_400_000;

const lines = new Map();
const { put } = IDBObjectStore.prototype;

globalThis.harness = {
  gmSecret: () => GM_HERE,
  call(name, ...values) {
    const given = name === 'restore' ? [new Blob([values[0]]), values[1] ?? 'file.json'] : values;
    return LOCAL_GM[name](...given).then(
      (value) => ({ value }),
      ({ message }) => ({ error: message }),
    );
  },
  connect: (line) =>
    new Promise((connected) => {
      const events = ['update', 'invitations', 'offer', 'connections', 'closed'].map((name) => [
        name,
        (message) => tell(line, name, message),
      ]);
      lines.set(line, localLine({ ...Object.fromEntries(events), connected, disconnected() {} }));
    }),
  ask: (line, name, message) =>
    new Promise((resolve) =>
      lines.get(line).ask(name, message, (reply) => resolve(tell(line, 'reply', reply).then(() => reply))),
    ),
  fillDiskAt(words) {
    IDBObjectStore.prototype.put = function (...values) {
      if (words && JSON.stringify(values).includes(words)) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  },
  passDays(days) {
    const later = Date.now() + days * A_DAY;
    Date.now = () => later;
  },
};
