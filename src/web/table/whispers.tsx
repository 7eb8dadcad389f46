import './whispers.css';
import { MessageCircle, Share2, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { LIMITS } from '../../model/limits.js';
import { actorAt, type Option } from '../../model/vocabulary.js';
import type { NoteView } from '../../views/note-view.js';
import type { View } from '../../views/view.js';
import { Form } from '../ui/form.js';
import { IconButton } from '../ui/icon-button.js';
import { Picks } from '../ui/picks.js';
import { Sheet } from '../ui/sheet.js';
import { type Inbox, useInbox } from './use-inbox.js';
import type { Send } from './use-table.js';

interface Props {
  readonly view: View;
  readonly send: Send;
}

/** Those whom the GM can whisper to, by actor. */
export function playersOf({ hackers, heist }: View): Option[] {
  return [
    ...hackers.map(({ id, name }) => ({ id, label: name })),
    ...(heist?.crew ?? []).map(({ seat, name }) => ({ id: seat, label: name })),
  ];
}

/** All that is private at a seat: its whispers and its notes. What is new shows over whatever else is open. */
export function Whispers({ view, send }: Props): ReactNode {
  const inbox = useInbox(view);
  const [openWith, setOpenWith] = useState<string>();
  const waiting = inbox.news.at(-1);
  const usual = actorAt(view.seat) ?? inbox.whispers.at(-1)?.whisper.player ?? playersOf(view)[0]?.id;
  const count = inbox.news.length;
  return (
    <>
      <button
        type="button"
        className="button whisper-button"
        aria-label={count > 0 ? `Whisper (${count} new)` : 'Whisper'}
        onClick={() => setOpenWith(waiting?.player ?? usual)}
      >
        <MessageCircle className="icon" /> <span className="wide-label">Whisper</span>
        {count > 0 && <span className="whisper-count number">{count}</span>}
      </button>
      {/* In the top layer, so that it can be read and tapped while a sheet is open. */}
      <div className="whisper-toast" aria-live="assertive" data-react-aria-top-layer>
        {waiting && !openWith && (
          <section key={waiting.key} aria-label="New in private">
            <div>
              <p className="eyebrow">{waiting.heading}</p>
              <p className="whisper-words">{waiting.words}</p>
            </div>
            {waiting.note ? (
              <ShareButton note={waiting.note} send={send} />
            ) : (
              <button type="button" className="button" onClick={() => setOpenWith(waiting.player)}>
                Reply
              </button>
            )}
            <IconButton icon={X} label="Dismiss" onClick={() => inbox.markRead([waiting])} />
          </section>
        )}
      </div>
      {openWith && (
        <Sheet title="In private" onClose={() => setOpenWith(undefined)}>
          {view.seat === 'gm' && (
            <Picks label="With" options={withNews(playersOf(view), inbox)} picked={openWith} onPick={setOpenWith} />
          )}
          <Conversation view={view} send={send} inbox={inbox} player={openWith} />
        </Sheet>
      )}
    </>
  );
}

function withNews(players: readonly Option[], { news }: Inbox): Option[] {
  return players.map(({ id, label }) => ({
    id,
    label: news.some(({ player }) => player === id) ? `${label} (new)` : label,
  }));
}

/** As many as fit above a phone's keyboard. The log has the rest. */
const RECENT_WHISPERS = 6;

function Conversation({ view, send, inbox, player }: Props & { inbox: Inbox; player: string }): ReactNode {
  const isGm = view.seat === 'gm';
  const name = playersOf(view).find(({ id }) => id === player)?.label ?? 'them';
  const notes = view.privateNotes?.filter(({ seat }) => actorAt(seat) === player) ?? [];
  const said = inbox.whispers.filter(({ whisper }) => whisper.player === player).slice(-RECENT_WHISPERS);
  const [draft, setDraft] = useState('');

  useEffect(() => {
    const shown = inbox.news.filter((news) => news.player === player);
    if (shown.length > 0) inbox.markRead(shown);
  });

  const submit = async (): Promise<void> => {
    if (!draft.trim() || !(await send({ type: 'whisper', player, text: draft }))) return;
    // What has been typed since stays.
    setDraft((typed) => (typed === draft ? '' : typed));
  };

  return (
    <>
      {notes.length > 0 && <h3 className="eyebrow">{isGm ? `What only ${name} knows` : 'What only you know'}</h3>}
      {notes.map((note) => (
        <div key={note.number} className="note">
          <p className="prose">
            {note.file && <strong>{note.file}: </strong>}
            {note.text}
          </p>
          <ShareButton note={note} send={send} />
        </div>
      ))}
      <h3 className="eyebrow">Whispers</h3>
      {/* No toast announces a whisper while this is open. */}
      <div key={player} className="stack" aria-live="polite">
        {said.map(({ whisper: { fromGm, number }, quote }) => (
          <p key={number} className="whisper prose" data-own={fromGm === isGm}>
            <strong className="small">{fromGm === isGm ? 'You' : fromGm ? 'The GM' : name}</strong> {quote}
          </p>
        ))}
      </div>
      <Form name="Whisper" verb={`Whisper to ${isGm ? name : 'the GM'}`} onSubmit={submit}>
        <input
          type="text"
          aria-label="Your whisper"
          placeholder={`Only ${isGm ? name : 'the GM'} reads this`}
          maxLength={LIMITS.whisper}
          autoComplete="off"
          required
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
        />
      </Form>
    </>
  );
}

function ShareButton({ note: { seat, number, shared }, send }: { note: NoteView; send: Send }): ReactNode {
  if (shared) return <span className="chip">Shared</span>;
  const share = (): Promise<boolean> => send({ type: 'share', holder: actorAt(seat) as string, note: number });
  return (
    <button type="button" className="button" title="Tells everyone, and the shared screen" onClick={share}>
      <Share2 className="icon" /> Share
    </button>
  );
}
