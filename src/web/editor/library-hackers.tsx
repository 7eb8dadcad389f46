import { BookUp, UserRoundPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Draft, Hacker, Scenario } from '../../model/scenario.js';
import { addingHacker, hackerText } from '../../prep/editing/network-edits.js';
import { loadHacker, sheetFor } from '../../prep/hacker-file.js';
import { useGm } from '../api.js';
import { useRuleSets } from '../rule-sets.js';
import { MenuButton } from '../ui/menu.js';
import { useLoaded } from '../ui/use-loaded.js';
import { useEditor } from './editor-context.js';

/** Copies hackers between a scenario and the library. The copies then go their own ways. */
export function LibraryHackers({ scenario }: { scenario?: Scenario }): ReactNode {
  const gm = useGm();
  const ruleSets = useRuleSets();
  const { rules, data, edit } = useEditor();
  const { value: lobby, reload } = useLoaded(() => gm.lobby());
  const [news, setNews] = useState('');
  const fail = ({ message }: Error): void => setNews(message);
  const kept =
    lobby?.library.filter(({ kind, ruleset, deleted }) => kind === 'hacker' && ruleset.id === rules.id && !deleted) ??
    [];

  const add = (sheet: Draft): void => edit(addingHacker(data, sheet));
  const bring = async (id: string, title: string): Promise<void> =>
    add(sheetFor(ruleSets, rules.id, loadHacker(ruleSets, (await gm.readFile(id)).text, title)));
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
