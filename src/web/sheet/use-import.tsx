import { type ReactNode, useState } from 'react';
import type { Draft } from '../../model/scenario.js';
import { sheetFor } from '../../prep/hacker-file.js';
import { type ImportedCharacter, readCharacter, requireCharacterSize } from '../../prep/import/character-file.js';
import { useRuleSets } from '../rule-sets.js';
import { FailureSheet } from '../ui/failure-sheet.js';
import { textOf } from '../ui/files.js';
import { ImportPreview } from './import-preview.js';

export interface Importing {
  open(file: File): Promise<void>;
  readonly dialog: ReactNode;
}

/** Reads a character's file for one game, and hands the sheet over only once it has been looked at. */
export function useImport(ruleset: string, verb: string, onSheet: (sheet: Draft) => void): Importing {
  const ruleSets = useRuleSets();
  const [read, setRead] = useState<{ readonly character: ImportedCharacter; readonly sheet: Draft }>();
  const [failure, setFailure] = useState<string>();
  return {
    async open(file) {
      try {
        const character = readCharacter(ruleSets, await textOf(file, requireCharacterSize), file.name);
        setRead({ character, sheet: sheetFor(ruleSets, ruleset, character.hacker) });
      } catch (thrown) {
        setFailure((thrown as Error).message);
      }
    },
    dialog: (
      <>
        {failure && <FailureSheet failure={failure} onClose={() => setFailure(undefined)} />}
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
