import { FileUp } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { rulesOf } from '../../kit/rule-sets.js';
import { requireCharacterSize } from '../../prep/import/character-file.js';
import { readMember, refusalsOf, valuesOf } from '../../prep/import/crew-member.js';
import type { Corrections } from '../../prep/import/stat-block/readings.js';
import { useRuleSets } from '../rule-sets.js';
import { FileButton } from '../ui/file-button.js';
import { textOf } from '../ui/files.js';
import { Sheet } from '../ui/sheet.js';
import { AccountView, attempted, Foot, PASTED, PasteBox } from './pasting.js';

export interface PastedMemberProps {
  readonly ruleset: string;
  /** Only the numbers are wanted. */
  readonly keepsName?: boolean;
  /** By `name` and the crew's skills. */
  onRead(values: Record<string, string>): void;
  onClose(): void;
}

interface Source {
  readonly name: string;
  readonly text: string;
  /** Why the file could not be opened. */
  readonly failure?: string;
}

export function PastedMemberSheet({ ruleset, keepsName, onRead, onClose }: PastedMemberProps): ReactNode {
  const ruleSets = useRuleSets();
  const rules = rulesOf(ruleSets, { ruleset });
  const [{ name, text, failure }, setSource] = useState<Source>({ name: PASTED, text: '' });
  const [corrections, setCorrections] = useState<Corrections>({});
  const { read, refusal = failure } = useMemo(
    () => attempted(text, () => readMember(ruleSets, text, name, rules)),
    [ruleSets, rules, text, name],
  );
  const take = (source: Source): void => {
    setSource(source);
    setCorrections({});
  };
  const open = (file: File): Promise<void> =>
    textOf(file, requireCharacterSize).then(
      (text) => take({ name: file.name, text, failure: text.trim() ? undefined : `${file.name} is empty.` }),
      ({ message }: Error) => take({ name: file.name, text: '', failure: message }),
    );
  const account = read && { ...read, readings: read.readings.filter(({ key }) => !keepsName || key !== 'name') };
  const values = account && valuesOf(account, corrections);
  return (
    <Sheet title="Bring a character" onClose={onClose}>
      <div className="row">
        <p className="muted grow">{name === PASTED ? `Any character for ${rules.name}.` : `From ${name}.`}</p>
        <FileButton onFile={open}>
          <FileUp className="icon" /> From a file
        </FileButton>
      </div>
      {(name === PASTED || !read) && (
        <PasteBox text={name === PASTED ? text : ''} onChange={(text) => take({ name: PASTED, text })} />
      )}
      {account && <AccountView account={account} corrections={corrections} onCorrect={setCorrections} />}
      <Foot
        refusals={refusal ? [refusal] : refusalsOf(rules, values ?? {})}
        verb="Use these numbers"
        onConfirm={values && (() => onRead(values))}
        onClose={onClose}
      />
    </Sheet>
  );
}
