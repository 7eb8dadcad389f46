import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('../../sites', import.meta.url));

export function shippedSiteIds(): string[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => basename(file, '.yaml'));
}

export function shippedSiteTexts(): Record<string, string> {
  return Object.fromEntries(shippedSiteIds().map((id) => [id, readFileSync(join(FOLDER, `${id}.yaml`), 'utf8')]));
}
