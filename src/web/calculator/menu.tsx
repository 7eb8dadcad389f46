import { Dices, Sigma } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Game } from '../../forecast/catalog.js';
import { hued } from '../ui/theme.js';

interface MenuProps {
  readonly games: readonly Game[];
  readonly chosen: string;
  choose(id: string): void;
}

/** All in view on a laptop, and one select on a phone. */
export function Menu({ games, chosen, choose }: MenuProps): ReactNode {
  return (
    <nav aria-label="Checks and formulas">
      <select aria-label="Check or formula" value={chosen} onChange={({ target }) => choose(target.value)}>
        {games.map(({ name, calculations }) => (
          <optgroup key={name} label={name}>
            {calculations.map(({ id, title, kind }) => (
              <option key={id} value={id}>
                {kind === 'formula' ? `${title} (formula)` : title}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      {games.map(({ name, hue, calculations }) => (
        <section key={name} className="hued" style={hued(hue)} aria-label={name}>
          <p className="eyebrow accent">{name}</p>
          <ul>
            {calculations.map(({ id, title, kind, summary }) => (
              <li key={id}>
                <button type="button" title={summary} aria-current={id === chosen} onClick={() => choose(id)}>
                  {kind === 'check' ? <Dices className="icon" /> : <Sigma className="icon" />}
                  {title}
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </nav>
  );
}
