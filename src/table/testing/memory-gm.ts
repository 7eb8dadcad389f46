import { RULE_SETS } from '../../rulesets/index.js';
import { createGmApi } from '../gm/create-gm-api.js';
import { Library } from '../gm/library.js';
import { readUpload, uploadIn } from '../gm/upload.js';
import { hostInMemory, memoryLibraryStore } from './memory-host.js';

export function gmInMemory(shipped = {}) {
  const host = hostInMemory();
  const files = memoryLibraryStore();
  const gm = createGmApi({
    ruleSets: RULE_SETS,
    seating: host.seating,
    library: new Library(RULE_SETS, files),
    shipped,
    readUpload: async (file, fileName) => uploadIn(readUpload(RULE_SETS, await file.text(), fileName)),
  });
  async function titles() {
    const { tables, library } = await gm.lobby();
    return [...tables, ...library].map(({ title }) => title).sort();
  }
  const idOf = async (title) => (await gm.lobby()).library.find((card) => card.title === title).id;
  return { ...host, files, gm, titles, idOf, restore: (text) => gm.restore(new Blob([text]), 'all.json') };
}
