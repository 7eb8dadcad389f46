import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { basename } from 'node:path';
import { type Benchmark, figureLine, missed } from './support/figures.js';

// Every other file in this folder is a benchmark, and exports `measure`.
const known = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.ts') && file !== 'main.ts')
  .map((file) => basename(file, '.ts'));

const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Use any of: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}`);
for (const name of named.length > 0 ? named : known) {
  console.log(`\n${name} (load average before it: ${loadavg()[0]?.toFixed(1)})`);
  const { measure }: Benchmark = await import(`./${name}.js`);
  const figures = await measure();
  console.log(figures.map(figureLine).join('\n'));
  if (figures.some(missed)) process.exitCode = 1;
}
