import { playBatch } from '../../forecast/batch.js';

/** Plays on this thread. */
export const HERE = { players: [async (batch) => playBatch(batch)] };
