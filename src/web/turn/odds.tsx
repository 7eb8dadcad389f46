import type { ReactNode } from 'react';
import { percent } from '../../model/words.js';
import type { ActionView } from '../../views/view.js';
import { DieFace } from '../log/die-face.js';

type Props = Pick<ActionView, 'odds'>;

/** Longer fractions tell a reader nothing. */
const LONGEST_FRACTION = 19;

export function OddsBar({ odds }: Props): ReactNode {
  if (!odds) return null;
  if (odds === 'unknown') return <span className="odds muted small">odds unknown</span>;
  return (
    <span className="odds">
      <strong className="number">{percent(odds.probability)}</strong>
      <Bar share={odds.probability} tone="accent" />
    </span>
  );
}

export function Pool({ odds }: Props): ReactNode {
  if (typeof odds !== 'object' || !odds.pool) return null;
  return (
    <span className="pool">
      {odds.pool.map((die, place) => (
        <DieFace key={place} die={die} />
      ))}
    </span>
  );
}

export function OddsTable({ odds }: Props): ReactNode {
  if (!odds) return null;
  if (odds === 'unknown') return <p className="muted">The odds rest on numbers that you do not know yet.</p>;
  return (
    <table className="outcomes">
      <caption className="muted small">Exact odds, before rerolls and the defenders' reply</caption>
      <tbody>
        {odds.outcomes.map(({ id, label, tone, probability, exact }) => (
          <tr key={id}>
            <th scope="row">{label}</th>
            <td>
              <Bar share={probability} tone={tone} />
            </td>
            <td className="number">{percent(probability, 1)}</td>
            <td className="number muted small">{exact.length <= LONGEST_FRACTION && exact}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Bar({ share, tone }: { share: number; tone: string }): ReactNode {
  return (
    <span className={`share ${tone}`}>
      <i style={{ width: `${share * 100}%` }} />
    </span>
  );
}
