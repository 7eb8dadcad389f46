import type { ReactNode } from 'react';
import type { View } from '../../views/view.js';
import { HeistClocks, HeistDossier, HeistTasks } from '../heist/heist-dossier.js';
import { FormButton } from '../tools/form-button.js';
import { Objectives } from './briefing.js';
import { HackerCard } from './hacker.js';
import { OppositionCard } from './opposition-card.js';
import { ReferenceButtons } from './reference-buttons.js';
import type { Send } from './use-table.js';

interface DossierProps {
  readonly view: View;
  readonly send: Send;
  /** Sends a command whose result the dossier must not cover. */
  readonly sendAndShow: Send;
  /** Opens the sheet of a hacker or a crew member. */
  readonly onOpen: (id: string) => void;
  readonly onGuide?: () => void;
}

/** A laptop's left column, and a phone's Job sheet. What changes from move to move comes first, so that it needs no scrolling. */
export function Dossier({ view, send, sendAndShow, onOpen, onGuide }: DossierProps): ReactNode {
  return (
    <>
      <OppositionCard view={view} />
      <HeistClocks view={view} send={send} />
      {view.hackers.map((hacker) => (
        <HackerCard key={hacker.id} hacker={hacker} onOpen={() => onOpen(hacker.id)} />
      ))}
      <Objectives view={view} />
      <HeistDossier view={view} onOpen={onOpen} />
      <HeistTasks view={view} />
      <div className="dossier-buttons small">
        {view.tools?.forms.map((form) => form.handy && <FormButton key={form.id} form={form} send={sendAndShow} />)}
        {view.seat !== 'gm' && <ReferenceButtons view={view} onGuide={onGuide} />}
      </div>
      {view.notes && (
        <section className="stack">
          <h2 className="eyebrow">GM's notes</h2>
          <p className="muted small prose">{view.notes}</p>
        </section>
      )}
    </>
  );
}
