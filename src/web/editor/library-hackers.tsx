import { BookUp, UserRoundPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Draft, Hacker, Scenario } from '../../model/scenario.js';
import { listed, slug } from '../../model/words.js';
import { seatsIn } from '../../prep/cast-file.js';
import { addingHacker, hackerText } from '../../prep/editing/network-edits.js';
import { loadHacker, sheetFor } from '../../prep/hacker-file.js';
import { holderOf } from '../../table/gm/roles.js';
import { useGm } from '../api.js';
import { hackersFor, pickedFor } from '../lobby/cast.js';
import { HackerPicks } from '../lobby/hacker-picks.js';
import { useRuleSets } from '../rule-sets.js';
import { MenuButton } from '../ui/menu.js';
import { useEditor } from './editor-context.js';
import { useCast } from './use-cast.js';

/** Who takes each seat. Without a library hacker to pick, there is nothing to ask. */
export function SeatPicks(): ReactNode {
  const { rules, data } = useEditor();
  const { id: scenario, library, warnings, reload } = useCast();
  const seats = seatsIn(rules, data);
  const taken = seats.filter(({ id }) => holderOf(library, { scenario, seat: id }));
  if (taken.length === 0 && hackersFor(library, rules.id).length === 0) return null;
  return (
    <section className="stack seat-picks" aria-label="Who plays">
      <HackerPicks
        job={{ scenario, ruleset: rules.id, seats }}
        library={library}
        warnings={warnings}
        onPicked={reload}
      />
      {taken.length > 0 && (
        <p className="muted help">
          What is written below for {listed(taken.map(({ name }) => name))} is kept for when you go back. The picked
          hacker starts where they would.
        </p>
      )}
    </section>
  );
}

/** Adds a seat for an archetype or a library hacker, or copies one of the scenario's own to the library. */
export function LibraryHackers({ scenario }: { scenario?: Scenario }): ReactNode {
  const gm = useGm();
  const ruleSets = useRuleSets();
  const { rules, data, edit } = useEditor();
  const { id: file, library, reload } = useCast();
  const [news, setNews] = useState('');
  const fail = ({ message }: Error): void => setNews(message);
  const seats = seatsIn(rules, data);
  const seated = pickedFor(library, { scenario: file, seats });
  const kept = hackersFor(library, rules.id).filter((card) => !seated.includes(card));

  const add = (sheet: Draft): void => edit(addingHacker(data, sheet));
  const bring = async (id: string, title: string): Promise<void> => {
    const hacker = loadHacker(ruleSets, (await gm.readFile(id)).text, title);
    add(sheetFor(ruleSets, rules.id, hacker));
    await gm.pick({ scenario: file, seat: slug(hacker.sheet.name) }, id);
    await reload();
  };
  const keep = async (sheet: Hacker): Promise<void> => {
    await gm.addFile(hackerText(rules.id, sheetFor(ruleSets, rules.id, { ruleset: rules.id, sheet })));
    setNews(`${sheet.name} is in the library.`);
    await reload();
  };
  return (
    <div className="row">
      <MenuButton items={rules.preparation.archetypes.map(({ label, sheet }) => [label, () => add(sheet)])}>
        <UserRoundPlus className="icon" /> Add an archetype
      </MenuButton>
      {kept.length > 0 && (
        <MenuButton items={kept.map(({ id, title }) => [title, () => bring(id, title).catch(fail)])}>
          <UserRoundPlus className="icon" /> Add from the library
        </MenuButton>
      )}
      {scenario && (
        <MenuButton items={scenario.hackers.map((sheet) => [sheet.name, () => keep(sheet).catch(fail)])}>
          <BookUp className="icon" /> Keep in the library
        </MenuButton>
      )}
      <p className="muted small" role="status">
        {news}
      </p>
    </div>
  );
}
