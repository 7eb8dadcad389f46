import '../jitless.js';
import { expose } from 'comlink';
import { playBatch } from '../../forecast/batch.js';

expose(playBatch);
