import type { ReactNode } from 'react';
import { portable } from '../../edits/sheets.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { loadHacker } from '../../prep/hacker-file.js';
import { sheetChanges } from '../../prep/sheet-facts.js';
import type { LibraryCard } from '../../table/protocol.js';
import type { HackerView } from '../../views/view.js';
import { useGm } from '../api.js';
import { useRuleSets } from '../rule-sets.js';
import type { Send } from '../table/use-table.js';
import { Disclosure } from '../ui/disclosure.js';
import { FactTable } from '../ui/facts.js';
import { useLoaded } from '../ui/use-loaded.js';

interface LibrarySheetsProps {
  readonly hackers: readonly HackerView[];
  /** The library's hackers who can play this game. */
  readonly cards: readonly LibraryCard[];
  readonly send: Send;
}

/** A table's sheet has its purchases and its player's changes, so the library's replaces it only if the GM says so. */
export function LibrarySheets({ hackers, cards, send }: LibrarySheetsProps): ReactNode {
  const elsewhere = cards.filter(({ title }) => hackers.every(({ name }) => name !== title));
  return hackers.map((hacker) => {
    // One who has been renamed in the library is still picked for the seat.
    const card =
      cards.find(({ title }) => title === hacker.name) ??
      elsewhere.find(({ roles }) => roles?.some(({ seat }) => seat === hacker.id));
    return card && <LibrarySheet key={`${hacker.id} ${card.id}`} hacker={hacker} card={card} send={send} />;
  });
}

function LibrarySheet({ hacker, card, send }: { hacker: HackerView; card: LibraryCard; send: Send }): ReactNode {
  const [gm, ruleSets] = [useGm(), useRuleSets()];
  const rules = rulesOf(ruleSets, { ruleset: card.ruleset.id });
  const { value: sheet } = useLoaded(async () =>
    portable(rules, loadHacker(ruleSets, (await gm.readFile(card.id)).text).sheet),
  );
  const changes = sheet && hacker.controls ? sheetChanges(rules, hacker.controls.written, sheet) : [];
  if (!sheet || changes.length === 0) return null;
  return (
    <Disclosure summary={`The library has another sheet for ${hacker.name}`}>
      <div className="stack">
        <FactTable facts={changes} />
        <button
          type="button"
          className="button"
          onClick={() => send({ type: 'accept', hacker: hacker.id, sheet, unasked: true })}
        >
          Use the library's sheet for {hacker.name}
        </button>
      </div>
    </Disclosure>
  );
}
