import { type ReactNode, useState } from 'react';
import type { Draft } from '../../model/scenario.js';
import { sheetFor } from '../../prep/hacker-file.js';
import { type ImportedCharacter, readCharacter, requireCharacterSize } from '../../prep/import/character-file.js';
import { isStatBlock } from '../../prep/import/stat-block/character.js';
import { useRuleSets } from '../rule-sets.js';
import { FailureSheet } from '../ui/failure-sheet.js';
import { textOf } from '../ui/files.js';
import { ImportPreview } from './import-preview.js';
import { PastedHackerSheet } from './pasted-hacker.js';

export interface Importing {
  open(file: File): Promise<void>;
  paste(): void;
  readonly dialog: ReactNode;
}

/** Reads a character's file for one game, and hands the sheet over only once it has been looked at. */
export function useImport(ruleset: string, verb: string, onSheet: (sheet: Draft) => void): Importing {
  const ruleSets = useRuleSets();
  const [read, setRead] = useState<{ readonly character: ImportedCharacter; readonly sheet: Draft }>();
  const [failure, setFailure] = useState<string>();
  const [pasted, setPasted] = useState<string>();
  return {
    paste: () => setPasted(''),
    async open(file) {
      try {
        const text = await textOf(file, requireCharacterSize);
        if (isStatBlock(ruleSets, text, file.name)) return setPasted(text);
        const character = readCharacter(ruleSets, text, file.name);
        setRead({ character, sheet: sheetFor(ruleSets, ruleset, character.hacker) });
      } catch (thrown) {
        setFailure((thrown as Error).message);
      }
    },
    dialog: (
      <>
        {failure && <FailureSheet failure={failure} onClose={() => setFailure(undefined)} />}
        {pasted !== undefined && (
          <PastedHackerSheet
            ruleset={ruleset}
            initial={pasted}
            verb={verb}
            onSheet={onSheet}
            onClose={() => setPasted(undefined)}
          />
        )}
        {read && (
          <ImportPreview
            character={read.character}
            verb={verb}
            onConfirm={() => onSheet(read.sheet)}
            onClose={() => setRead(undefined)}
          />
        )}
      </>
    ),
  };
}
