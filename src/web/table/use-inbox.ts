import { use, useEffect, useState } from 'react';
import { type Line, latestChapter, type Whisper } from '../../model/log.js';
import { actorAt } from '../../model/vocabulary.js';
import type { NoteView } from '../../views/note-view.js';
import type { View } from '../../views/view.js';
import { buzz } from '../highlights/buzz.js';
import { useTicket } from '../links.js';
import { SeatLogContext } from '../log/seat-log.js';

type WhisperedLine = Line & { readonly whisper: Whisper };

/** A whisper or a note that this seat has yet to look at. */
export interface News {
  /** It stays the same through an undo or a reload, and holds none of the words. */
  readonly key: string;
  /** The actor at whose seat it is. */
  readonly player: string;
  readonly heading: string;
  readonly words: string;
  readonly note?: NoteView;
}

export interface Inbox {
  readonly whispers: readonly WhisperedLine[];
  readonly news: readonly News[];
  markRead(read: readonly News[]): void;
}

/** What has been read is remembered in the browser, so that a phone that was asleep or reloaded misses nothing. */
export function useInbox(view: View): Inbox {
  const { lines, runStart = 0 } = use(SeatLogContext);
  const { secret, table = secret.slice(0, 6) } = useTicket();
  const storageKey = `paydata-read-${table}-${view.seat}`;
  const [read, setRead] = useState(() => localStorage.getItem(storageKey)?.split(' ') ?? []);
  const whispers = latestChapter(lines).filter((line): line is WhisperedLine => line.whisper !== undefined);
  const all = [...noteNews(view, runStart), ...whisperNews(view, whispers)];
  const news = all.filter(({ key }) => !read.includes(key));

  const newest = news.at(-1)?.key;
  useEffect(() => {
    if (newest) buzz('private');
  }, [newest]);

  const markRead = (seen: readonly News[]): void => {
    const keys = all.map(({ key }) => key).filter((key) => read.includes(key) || seen.some((one) => one.key === key));
    localStorage.setItem(storageKey, keys.join(' '));
    setRead(keys);
  };
  return { whispers, news, markRead };
}

/** What has been answered was read, on this device or another. */
function whisperNews({ seat }: View, whispers: readonly WhisperedLine[]): News[] {
  const isOwn = ({ fromGm }: Whisper): boolean => fromGm === (seat === 'gm');
  const answered = new Map(
    whispers.flatMap(({ whisper }) => (isOwn(whisper) ? [[whisper.player, whisper.number]] : [])),
  );
  return whispers
    .filter(({ whisper }) => whisper.number > (answered.get(whisper.player) ?? 0))
    .map(({ whisper: { player, number }, text, quote = '' }) => ({
      key: `${player}/${number}`,
      player,
      heading: seat === 'gm' ? text : 'The GM whispers to you:',
      words: quote,
    }));
}

/** The GM knew it all beforehand. */
function noteNews({ seat, privateNotes = [] }: View, runStart: number): News[] {
  const player = actorAt(seat);
  if (!player) return [];
  return privateNotes
    .filter(({ shared }) => !shared)
    .map((note) => ({
      // An undo can put another note in its place.
      key: `note/${runStart}/${note.number}/${note.text.length}`,
      player,
      heading: note.file ? `${note.file}, for your eyes only:` : 'Only you know this:',
      words: note.text,
      note,
    }));
}
