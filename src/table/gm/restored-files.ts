import type { StoredFile } from '../host.js';
import type { MovedFile } from './library.js';
import { holderOf, withRole } from './roles.js';

/** The library with what it lacks of a backup's files and picks. A pick that is made here stands. */
export function withRestored(here: readonly StoredFile[], restored: readonly MovedFile[]): readonly MovedFile[] {
  const ids = new Map<string, string>();
  let files: readonly MovedFile[] = here;
  for (const file of restored) {
    const known = standIn(file, here);
    const id = known?.id ?? (here.some((other) => other.id === file.id) ? crypto.randomUUID() : file.id);
    ids.set(file.id, id);
    // What goes into the bin gets its full time there.
    if (!known)
      files = [...files, { ...file, id, roles: undefined, deletedAt: isInUse(file) ? undefined : Date.now() }];
  }
  for (const file of restored)
    for (const { scenario, seat } of file.roles ?? []) {
      const [role, hacker] = [{ scenario: ids.get(scenario) ?? scenario, seat }, ids.get(file.id)];
      const holder = holderOf(files, role);
      const isFree = !holder || (isInUse(file) && !isInUse(holder));
      const isSeated = files.some(
        ({ id, roles }) => id === hacker && roles?.some((it) => it.scenario === role.scenario),
      );
      if (isFree && !isSeated) files = withRole(files, role, hacker);
    }
  return files;
}

/** A copy in the bin does not stand in for a file that was in use. */
function standIn(file: MovedFile, here: readonly StoredFile[]): StoredFile | undefined {
  const able = isInUse(file) ? here.filter(isInUse) : here;
  return able.find(({ id }) => id === file.id) ?? able.find(({ text }) => text === file.text);
}

function isInUse({ deletedAt }: MovedFile): boolean {
  return deletedAt === undefined;
}
