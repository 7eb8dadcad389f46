import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TableCard } from '../../table/protocol.js';
import { tableLink, useTicket } from '../links.js';
import { IconButton } from '../ui/icon-button.js';
import { Confirm } from '../ui/sheet.js';

interface SavedTablesProps {
  readonly onExport: (table: TableCard) => void;
  readonly tables: readonly TableCard[];
  readonly onDelete: (id: string) => void;
}

const RECENT = 3;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function SavedTables({ tables, onExport, onDelete }: SavedTablesProps): ReactNode {
  const { secret } = useTicket();
  const [deleting, setDeleting] = useState<TableCard>();
  const [all, setAll] = useState(false);
  const shown = all ? tables : tables.slice(0, RECENT);
  return (
    <section className="stack">
      <div className="section-top">
        <h2 className="eyebrow">Your tables</h2>
      </div>
      <ul className="saved">
        {shown.map((table) => (
          <li key={table.id}>
            <a href={tableLink(secret, table.id)}>
              <strong>{table.title}</strong>
              <span className="muted small">
                {table.status} · {WHEN.format(table.playedAt)}
              </span>
            </a>
            <IconButton icon={Download} label={`Export ${table.title}`} onClick={() => onExport(table)} />
            <IconButton icon={Trash2} label={`Delete ${table.title}`} onClick={() => setDeleting(table)} />
          </li>
        ))}
      </ul>
      {shown.length < tables.length && (
        <button type="button" className="button quiet" onClick={() => setAll(true)}>
          Show all {tables.length}
        </button>
      )}
      {deleting && (
        <Confirm
          title={`Delete ${deleting.title}?`}
          verb="Delete"
          onClose={() => setDeleting(undefined)}
          onConfirm={() => onDelete(deleting.id)}
        >
          <p>Its hackers, its runs and its log go for good, and its links stop working.</p>
        </Confirm>
      )}
    </section>
  );
}
