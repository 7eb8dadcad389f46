export { playBatch as default } from '../forecast/batch.js';
