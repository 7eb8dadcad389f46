import './conversion.css';
import { Pencil, Play, Save } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useGm } from '../api.js';
import { editorLink, useTicket } from '../links.js';
import { type KeptJob, keepJob } from '../lobby/generating.js';
import { useRunStarter } from '../lobby/use-run-starter.js';
import { useRuleSets } from '../rule-sets.js';

interface KeepProps {
  readonly result: KeptJob;
  onSaved?(): void;
  onBack(): void;
}

/** Saving, editing and playing all add the job to the library, and only once. */
export function KeepButtons({ result, onSaved, onBack }: KeepProps): ReactNode {
  const ruleSets = useRuleSets();
  const gm = useGm();
  const { secret } = useTicket();
  const { start, fail, dialogs } = useRunStarter();
  const kept = useRef<Promise<string>>(undefined);
  const [isSaved, setSaved] = useState(false);
  const keeping = (use: (id: string) => unknown) => async (): Promise<void> => {
    kept.current ??= keepJob(ruleSets, gm, result);
    try {
      const id = await kept.current;
      setSaved(true);
      use(id);
    } catch (thrown) {
      kept.current = undefined;
      fail(thrown as Error);
    }
  };
  return (
    <div className="row sheet-foot keep-buttons">
      <button type="button" className="button quiet" onClick={onBack}>
        Back
      </button>
      <button type="button" className="button" disabled={isSaved} onClick={keeping(() => onSaved?.())}>
        <Save className="icon" /> {isSaved ? 'Saved' : 'Save'}
      </button>
      <button type="button" className="button" onClick={keeping((id) => location.assign(editorLink(secret, id)))}>
        <Pencil className="icon" /> Edit
      </button>
      <button type="button" className="button primary" onClick={keeping((saved) => start({ saved }))}>
        <Play className="icon" /> Play
      </button>
      {dialogs}
    </div>
  );
}
