import { ClipboardPaste, FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Draft } from '../../model/scenario.js';
import type { Edit } from '../../prep/editable-file.js';
import { writtenKeys, writtenText } from '../../prep/editing/written.js';
import { useEditor } from '../editor/editor-context.js';
import { FileButton } from '../ui/file-button.js';
import { useDroppedFiles } from '../ui/files.js';
import { Picks } from '../ui/picks.js';
import { useImport } from './use-import.js';

/** Replaces the whole sheet with an archetype or a file. */
export function FreshStart(): ReactNode {
  const { rules, data, edit } = useEditor();
  const { archetypes } = rules.preparation;
  const [picked, setPicked] = useState<string>('');
  const importing = useImport(rules.id, 'Use this sheet', (sheet) => edit(replacing(data, sheet)));
  useDroppedFiles(([file]) => file && importing.open(file));

  const startFrom = (label: string): void => {
    const sheet = archetypes.find((archetype) => archetype.label === label)?.sheet;
    const name = writtenText(data, 'name');
    const isOwnName = name && archetypes.every((archetype) => archetype.sheet.name !== name);
    setPicked(label);
    edit(replacing(data, { ...sheet, ...(isOwnName && { name }) }));
  };

  return (
    <>
      <Picks
        label="Start from"
        options={archetypes.map(({ label }) => ({ id: label, label }))}
        picked={picked}
        onPick={startFrom}
      />
      <p className="muted small">
        {archetypes.find(({ label }) => label === picked)?.help ?? 'Pick one, then change what differs.'}
      </p>
      <div className="row">
        <button type="button" className="button quiet small" onClick={importing.paste}>
          <ClipboardPaste className="icon" /> Paste a stat block
        </button>
        <FileButton onFile={importing.open}>
          <FileUp className="icon" /> From a file
        </FileButton>
      </div>
      {importing.dialog}
    </>
  );
}

function replacing(data: unknown, sheet: Draft): Edit[] {
  const old = writtenKeys(data).filter((key) => key !== 'format' && key !== 'ruleset');
  const fresh = Object.entries(sheet).filter(([, value]) => !Array.isArray(value) || value.length > 0);
  return [...old.map((key) => ({ path: [key] })), ...fresh.map(([key, value]) => ({ path: [key], value }))];
}
