import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The manual and the shipped scenarios and sites are built into the app. */
const FOLDERS = ['build', 'docs', 'scenarios', 'sites', 'src'];
const FILES = ['README.md', 'package.json', 'package-lock.json', 'vite.config.ts'];

/** Tests, and what an editor or a file manager leaves behind. */
const NOT_BUILT = /\.test\.ts$|\/testing\/|\/\./;

/** Such as `0.1.0+3f9c2a1`. The same sources give the same name, with or without git. */
export function releaseName(): string {
  const hash = createHash('sha256');
  for (const path of [...FILES, ...FOLDERS.flatMap(sourcesIn)].sort()) {
    // Git on Windows changes the ends of lines.
    hash.update(`${path}\0${readFileSync(join(ROOT, path), 'latin1').replaceAll('\r\n', '\n')}\0`);
  }
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  return `${version}+${hash.digest('hex').slice(0, 7)}`;
}

function sourcesIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .map((path) => `${folder}/${path.replaceAll(sep, '/')}`)
    .filter((path) => !NOT_BUILT.test(path) && statSync(join(ROOT, path)).isFile());
}
