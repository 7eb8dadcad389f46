import { type ReactNode, useState } from 'react';
import { finderAmong } from '../../prep/catalog-file.js';
import { hackerText } from '../../prep/editing/network-edits.js';
import { sheetFor } from '../../prep/hacker-file.js';
import { type ImportedCharacter, importCharacter, requireCharacterSize } from '../../prep/import/character-file.js';
import { refusePlainText } from '../../prep/import/stat-block/plain-text.js';
import { requireNoErrors } from '../../prep/library-card.js';
import { isMendable } from '../../prep/mending.js';
import { isRestorable } from '../../table/restorable.js';
import { useGm } from '../api.js';
import { editorLink, useTicket } from '../links.js';
import { useRuleSets } from '../rule-sets.js';
import { ImportPreview } from '../sheet/import-preview.js';
import { Findings } from '../ui/failure-sheet.js';
import { textOf, useDroppedFiles } from '../ui/files.js';
import { Sheet } from '../ui/sheet.js';

/** Enough of a file to tell an exported table or a backup by. */
const START = 200;

interface FaultyFile {
  readonly id: string;
  readonly fileName: string;
  readonly findings: readonly string[];
}

export interface Uploads {
  upload(file: File): void;
  readonly dialog: ReactNode;
}

/** Paydata's own files go straight into the library, or among the tables. Other tools' are shown first, one at a time. */
export function useUploads(restore: (file: File) => Promise<void>, attempt: (work: Promise<unknown>) => void): Uploads {
  const gm = useGm();
  const { secret } = useTicket();
  const ruleSets = useRuleSets();
  const [waiting, setWaiting] = useState<readonly ImportedCharacter[]>([]);
  const [faulty, setFaulty] = useState<readonly FaultyFile[]>([]);
  const add = async (file: File): Promise<void> => {
    if (isRestorable(await file.slice(0, START).text())) return restore(file);
    const text = await textOf(file, requireCharacterSize);
    const character = importCharacter(ruleSets, text, file.name);
    if (character) setWaiting((others) => [...others, character]);
    else await addOwn(text, file.name);
  };
  const addOwn = async (text: string, fileName: string): Promise<void> => {
    refusePlainText(text, fileName);
    // What cannot be mended is refused for its errors.
    if (!isMendable(text)) requireNoErrors(ruleSets, text, fileName, () => undefined);
    const id = await gm.addFile(text, fileName);
    const find = finderAmong(ruleSets, await gm.catalogs());
    try {
      requireNoErrors(ruleSets, text, fileName, find);
    } catch (thrown) {
      setFaulty((others) => [...others, { id, fileName, findings: (thrown as Error).message.split('\n') }]);
    }
  };
  const upload = (file: File): void => attempt(add(file));
  useDroppedFiles((files) => files.map(upload));

  const [character] = waiting;
  const save = ({ hacker }: ImportedCharacter): void =>
    attempt(gm.addFile(hackerText(hacker.ruleset, sheetFor(ruleSets, hacker.ruleset, hacker))));
  const dialog = character && (
    <ImportPreview
      character={character}
      verb="Save to the library"
      onConfirm={() => save(character)}
      onClose={() => setWaiting((all) => all.slice(1))}
    />
  );
  const [first] = faulty;
  const report = first && (
    <Sheet title="Imported, with errors" onClose={() => setFaulty((all) => all.slice(1))}>
      <p>{first.fileName} is in your library, and can be played once it is mended.</p>
      <Findings lines={first.findings} />
      <div className="row sheet-foot">
        <a className="button primary" href={editorLink(secret, first.id)}>
          Open it in the editor
        </a>
      </div>
    </Sheet>
  );
  return { upload, dialog: dialog ?? report };
}
