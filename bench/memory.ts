import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Figure } from './support/figures.js';

const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const REPORTER = new URL('support/peak-memory.js', import.meta.url).href;

/** The most that `paydata simulate` holds, its two workers included. */
export async function measure(): Promise<Figure[]> {
  return [await peakOf(100_000), await peakOf(1_000_000)];
}

async function peakOf(runs: number): Promise<Figure> {
  const args = ['simulate', 'docking-bay', '--runs', String(runs), '--workers', '2', '--seed', 'bench'];
  const { stderr } = await promisify(execFile)(process.execPath, ['--import', REPORTER, COMMAND, ...args]);
  return {
    label: `Peak memory in ${runs.toLocaleString('en')} runs`,
    value: (Number(stderr) * 1024) / 1e6,
    unit: 'MB',
    atMost: 200,
  };
}
