import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { GmApi } from '../table/gm-api.js';
import { bodyOf, done, type One, WITH_A_FILE } from './requests.js';

const newFileSchema = z.object({ text: z.string(), fileName: z.string().max(300).optional() });
const saveSchema = z.object({ text: z.string(), revision: z.int() });
const pickSchema = z.object({ scenario: z.string(), seat: z.string().max(1000), hacker: z.string().optional() });

export function addLibraryRoutes(api: FastifyInstance, gm: GmApi): void {
  api.post('/library', WITH_A_FILE, async ({ body }) => {
    const { text, fileName } = bodyOf(newFileSchema, body, 'Send the text of a file.');
    return { id: await gm.addFile(text, fileName) };
  });
  api.get('/catalogs', () => gm.catalogs());
  api.get<One>('/library/:id', ({ params }) => gm.readFile(params.id));
  api.put<One>('/library/:id', WITH_A_FILE, ({ params, body }) =>
    gm.saveFile(
      params.id,
      bodyOf(saveSchema, body, 'Send the text of a file, and the revision that it was edited from.'),
    ),
  );
  api.delete<One>('/library/:id', ({ params }) => gm.deleteFile(params.id).then(done));
  api.post<One>('/library/:id/restore', ({ params }) => gm.undeleteFile(params.id).then(done));
  api.post('/picks', ({ body }) => {
    const { hacker, ...role } = bodyOf(pickSchema, body, 'Send a scenario, a seat, and the hacker who takes it.');
    return gm.pick(role, hacker).then(done);
  });
  api.get<One>('/picks/:id', ({ params }) => gm.picks(params.id));
}
