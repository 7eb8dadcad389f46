import { isPlainObject } from 'es-toolkit';

export const FILE_KINDS = ['scenario', 'catalog', 'hacker', 'site'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

const TITLE_KEYS: Record<FileKind, string> = { scenario: 'title', catalog: 'name', hacker: 'name', site: 'site' };

/** By its keys alone, since a file may be half done. */
export function kindOf(data: unknown): FileKind {
  if (!isPlainObject(data)) return 'hacker';
  if ('nodes' in data || 'title' in data) return 'scenario';
  if ('catalog' in data) return 'catalog';
  return !('ruleset' in data) && ('site' in data || 'vaults' in data) ? 'site' : 'hacker';
}

/** The key that names a file of this kind. */
export function titleKeyOf(kind: FileKind): string {
  return TITLE_KEYS[kind];
}
