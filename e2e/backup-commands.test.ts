import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../src/server/testing/servers.js';
import { paydata, ROOT } from './support/commands.js';

const BACKUP = join(ROOT, 'src/table/testing/format-1.backup.json');

function fileWith(content) {
  const file = join(tempFolder(), 'all.json');
  writeFileSync(file, content);
  return file;
}

test('"restore" takes a backup, and "export --all" prints one that holds the same', async () => {
  const data = ['--data', tempFolder()];
  const { stdout } = await paydata(['restore', BACKUP, ...data]);
  expect(stdout).toContain('"Two Ways In" is restored as a new table');
  expect(stdout).toContain('Tables added: 2. Files added to the library: 3. Here already: 0.');

  const again = fileWith((await paydata(['export', '--all', ...data])).stdout);
  const { tables, files } = JSON.parse(readFileSync(again, 'utf8')).backup;
  expect([tables.length, files.length]).toEqual([2, 3]);
  expect((await paydata(['restore', again, ...data])).stdout).toContain('Here already: 5.');
});

test('"export" takes a table or --all, and not both', async () => {
  const { status, stderr } = await paydata(['export', '1', '--all', '--data', tempFolder()]);
  expect(status).not.toBe(0);
  expect(stderr).toContain('Name one table, or use --all');
});
