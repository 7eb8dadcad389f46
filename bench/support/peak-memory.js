// Loaded into a command under measurement, which then ends by writing its peak memory, in kB, to standard error.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS));
