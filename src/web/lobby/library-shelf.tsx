import { isPlainObject } from 'es-toolkit';
import { ArchiveRestore, Ellipsis, Play, Plus, Sparkles, Upload, UserRound, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '../../model/limits.js';
import { counted, listed, titled } from '../../model/words.js';
import { EditableFile } from '../../prep/editable-file.js';
import { blankCatalog, blankScenario, hackerText } from '../../prep/editing/network-edits.js';
import { titleKeyOf } from '../../prep/file-kind.js';
import { type LoneHacker, loadHacker } from '../../prep/hacker-file.js';
import type { LoadedScenario } from '../../prep/scenario-file.js';
import { castScenario, readScenario } from '../../table/gm/read-scenario.js';
import type { LibraryCard, Lobby } from '../../table/protocol.js';
import { useGm } from '../api.js';
import { unsavedEdits } from '../editor/unsaved-edits.js';
import { editorLink, useTicket } from '../links.js';
import { PrintButton } from '../paper/print-button.js';
import { useRuleSets } from '../rule-sets.js';
import { FileButton } from '../ui/file-button.js';
import { download } from '../ui/files.js';
import { IconButton } from '../ui/icon-button.js';
import { MenuButton } from '../ui/menu.js';
import { hued } from '../ui/theme.js';
import { addCopy, castable, namesIn, pickedFor, usesOf } from './cast.js';
import { AbsentHackers } from './hacker-picks.js';
import { useUploads } from './use-uploads.js';

interface LibraryProps {
  readonly lobby: Lobby;
  onPlay(id: string): void;
  onCast(card: LibraryCard): void;
  /** Adds a file to the library, and opens it. */
  onEdit(text: string): Promise<void>;
  onRestore(file: File): Promise<void>;
  /** Opens the generator at one of the library's sites. */
  onGenerate(site: string): void;
  onConvert(card: LibraryCard): void;
  /** Reports a failure, and shows the library afresh. */
  attempt(work: Promise<unknown>): void;
}

export function LibraryShelf(props: LibraryProps): ReactNode {
  const ruleSets = useRuleSets();
  const gm = useGm();
  const { lobby, onEdit, onRestore, attempt } = props;
  const cards = lobby.library;
  const [kept, deleted] = [cards.filter((card) => !card.deleted), cards.filter((card) => card.deleted)];
  const { upload, dialog } = useUploads(onRestore, attempt);
  return (
    <section className="stack">
      <div className="section-top">
        <h2 className="eyebrow">Your library</h2>
        <MenuButton items={ruleSets.map((rules) => [rules.name, () => attempt(onEdit(blankScenario(rules)))])}>
          <Plus className="icon" /> New scenario
        </MenuButton>
        <MenuButton
          items={ruleSets.map(({ id, name, preparation }) => [
            name,
            () => attempt(onEdit(hackerText(id, preparation.stockHacker))),
          ])}
        >
          <Plus className="icon" /> New hacker
        </MenuButton>
        <MenuButton items={ruleSets.map(({ id, name }) => [name, () => attempt(onEdit(blankCatalog(id)))])}>
          <Plus className="icon" /> New catalog
        </MenuButton>
        <FileButton multiple onFile={upload}>
          <Upload className="icon" /> Import
        </FileButton>
      </div>
      {kept.length === 0 && (
        <p className="muted small">
          The scenarios and hackers that you make are kept here, with catalogs of your own ICE and gear. Import takes a
          scenario, a site for the generator, or a character from another tool. You can also drop the file on this page.
        </p>
      )}
      {kept.length > 0 && (
        <ul className="saved">
          {kept.map((card) => (
            <Entry key={card.id} card={card} {...props} />
          ))}
        </ul>
      )}
      {deleted.length > 0 && (
        <details>
          <summary className="muted small">
            Deleted ({deleted.length}), and kept for {LIMITS.daysInTheBin} days
          </summary>
          <ul>
            {deleted.map(({ id, title }) => (
              <li key={id}>
                <button type="button" className="button quiet" onClick={() => attempt(gm.undeleteFile(id))}>
                  <ArchiveRestore className="icon" /> Bring back {title}
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
      {dialog}
    </section>
  );
}

function Entry({
  card,
  lobby,
  onPlay,
  onCast,
  onConvert,
  onGenerate,
  attempt,
}: LibraryProps & { card: LibraryCard }): ReactNode {
  const ruleSets = useRuleSets();
  const gm = useGm();
  const { secret } = useTicket();
  const { id, kind, title, ruleset, difficulty, crew, errors = 0 } = card;
  const { library } = lobby;
  const job = castable(card);
  const uses = kind === 'hacker' ? usesOf(lobby, card) : [];
  const withText = (use: (text: string) => unknown) => (): void =>
    attempt(gm.readFile(id).then(({ text }) => use(text)));
  const save = (text: string): void => download(title, text);
  const copyOf = (text: string): string => {
    const file = new EditableFile(text);
    const value = `${title.slice(0, kind === 'site' ? 30 : 70)} (copy)`;
    return isPlainObject(file.data) ? file.edited([{ path: [titleKeyOf(kind)], value }]).text : text;
  };
  const load = async (): Promise<LoneHacker | LoadedScenario> => {
    if (kind === 'hacker') return loadHacker(ruleSets, (await gm.readFile(id)).text, title);
    return readScenario(ruleSets, gm, id, title);
  };
  const href = editorLink(secret, id);
  return (
    <li className="hued" style={hued(ruleset.hue)}>
      <a href={href}>
        <strong>{title}</strong>
        <span className="muted small">
          <span className="accent">{ruleset.name}</span> · {titled((kind === 'scenario' && difficulty) || kind)}
          {crew && ` · Heist for a crew of ${crew}`}
        </span>
        {pickedFor(library, job).length > 0 && <span className="small">With {listed(namesIn(library, job))}</span>}
        <AbsentHackers job={job} library={library} />
        {uses.length > 0 && <span className="small">Picked for {listed(uses)}</span>}
        {kind === 'hacker' && errors === 0 && uses.length === 0 && (
          <span className="muted small">To play, press Pick on a job</span>
        )}
        {errors > 0 && <span className="bad small">{counted(errors, 'error')} to mend</span>}
        {unsavedEdits(id) && <span className="bad small">Open it to save your last edits</span>}
      </a>
      {errors > 0 && <IconButton icon={Wrench} label={`Mend ${title}`} onClick={() => location.assign(href)} />}
      {kind === 'scenario' && errors === 0 && (
        <IconButton icon={Play} label={`Play ${title}`} onClick={() => onPlay(id)} />
      )}
      {kind === 'site' && errors === 0 && (
        <IconButton icon={Sparkles} label={`Generate from ${title}`} onClick={() => onGenerate(id)} />
      )}
      {job.seats.length > 0 && (
        <IconButton icon={UserRound} label={`Pick hackers for ${title}`} onClick={() => onCast(card)} />
      )}
      {(kind === 'scenario' || kind === 'hacker') && errors === 0 && (
        <PrintButton name={`Print ${title}`} load={load} />
      )}
      <MenuButton
        label={`More for ${title}`}
        items={[
          ['Duplicate', withText((text) => addCopy(gm, library, job, copyOf(text)))],
          ...(kind === 'scenario' ? [['Convert to another game', () => onConvert(card)] as const] : []),
          [
            'Download',
            kind === 'scenario'
              ? () => attempt(castScenario(ruleSets, gm, id).then(({ text }) => save(text)))
              : withText(save),
          ],
          ['Delete', () => attempt(gm.deleteFile(id))],
        ]}
      >
        <Ellipsis className="icon" />
      </MenuButton>
    </li>
  );
}
