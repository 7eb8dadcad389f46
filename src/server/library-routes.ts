import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { LIMITS } from '../model/limits.js';
import type { Saved } from '../table/protocol.js';
import type { Library } from './library.js';

const newFileSchema = z.object({ text: z.string(), fileName: z.string().max(300).default('the file') });
const saveSchema = z.object({ text: z.string(), revision: z.int() });

/** JSON escapes can make a file's text several times as long. */
export const WITH_A_FILE = { bodyLimit: 4 * LIMITS.scenarioBytes };

type One = { Params: { id: string } };

export function addLibraryRoutes(api: FastifyInstance, library: Library): void {
  api.post('/library', WITH_A_FILE, ({ body }) => {
    const file = newFileSchema.safeParse(body).data;
    if (!file) throw new InputError('Send the text of a file.');
    return { id: library.add(file.text, file.fileName) };
  });

  api.get('/catalogs', () => library.catalogs());

  api.get<One>('/library/:id', ({ params }) => library.read(params.id));

  api.put<One>('/library/:id', WITH_A_FILE, ({ params, body }): Saved => {
    const file = saveSchema.safeParse(body).data;
    if (!file) throw new InputError('Send the text of a file, and the revision that it was edited from.');
    const revision = library.save(params.id, file);
    return revision === undefined ? { conflict: library.read(params.id) } : { revision };
  });

  api.delete<One>('/library/:id', ({ params }): object => {
    library.setDeleted(params.id, true);
    return {};
  });

  api.post<One>('/library/:id/restore', ({ params }): object => {
    library.setDeleted(params.id, false);
    return {};
  });
}
