import { ChartNoAxesColumn, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { listed, titled } from '../../engine/words.js';
import type { ScenarioCard } from '../../table/protocol.js';
import { hued } from '../ui/theme.js';

interface ShelvesProps {
  readonly scenarios: readonly ScenarioCard[];
  readonly onPick: (name: string) => void;
  readonly onForecast: (card: ScenarioCard) => void;
}

/** The shipped scenarios, one shelf to a rule set. */
export function Shelves({ scenarios, onPick, onForecast }: ShelvesProps): ReactNode {
  const rulesets = new Map(scenarios.map(({ ruleset }) => [ruleset.id, ruleset]));
  return [...rulesets.values()].map(({ id, name, hue }) => (
    <section key={id} className="stack hued" style={hued(hue)}>
      <h2 className="eyebrow accent">{name}</h2>
      <ul className="shelf">
        {scenarios
          .filter(({ ruleset }) => ruleset.id === id)
          .map((card) => (
            <Card key={card.name} card={card} onPick={() => onPick(card.name)} onForecast={() => onForecast(card)} />
          ))}
      </ul>
    </section>
  ));
}

function Card({ card, onPick, onForecast }: { card: ScenarioCard; onPick(): void; onForecast(): void }): ReactNode {
  const { title, hook, difficulty, hackers } = card;
  return (
    <li className="scenario">
      <div className="scenario-line">
        <h3>{title}</h3>
        {difficulty && <span className="chip muted">{titled(difficulty)}</span>}
      </div>
      <p className="muted small">{hook}</p>
      <div className="scenario-line">
        <span className="small">With {listed(hackers)}</span>
        <button
          type="button"
          className="button quiet square"
          aria-label={`Forecast ${title}`}
          title="Forecast"
          onClick={onForecast}
        >
          <ChartNoAxesColumn className="icon" />
        </button>
        <button type="button" className="button" aria-label={`Play ${title}`} onClick={onPick}>
          <Play className="icon accent" /> Play
        </button>
      </div>
    </li>
  );
}
