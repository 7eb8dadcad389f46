import { uniqBy } from 'es-toolkit';
import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { listed } from '../../model/words.js';
import type { LibraryCard, ScenarioCard } from '../../table/protocol.js';
import { Picks } from '../ui/picks.js';
import { hued } from '../ui/theme.js';
import { castable, namesIn } from './cast.js';

interface WelcomeProps {
  /** The easiest of each rule set comes first. */
  readonly scenarios: readonly ScenarioCard[];
  readonly library: readonly LibraryCard[];
  onStart(card: ScenarioCard): void;
  readonly children: ReactNode;
}

/** Stands in for the tables until there is one. */
export function Welcome({ scenarios, library, onStart, children }: WelcomeProps): ReactNode {
  const firsts = uniqBy(scenarios, ({ ruleset }) => ruleset.id);
  const [picked, setPicked] = useState<string>();
  const card = firsts.find(({ name }) => name === picked) ?? firsts[0];
  if (!card) return null;
  return (
    <section className="welcome stack hued" style={hued(card.ruleset.hue)} data-look={card.ruleset.look}>
      <h2>Play your first run in five minutes</h2>
      <p className="muted">
        There is nothing to read or set up. You play {listed(namesIn(library, castable(card)))} in{' '}
        <cite>{card.title}</cite>, the network defends itself, and a guide shows each step.
      </p>
      <Picks
        label="Your game"
        options={firsts.map(({ name, ruleset }) => ({ id: name, label: ruleset.name }))}
        picked={card.name}
        onPick={setPicked}
      />
      <div className="row">
        <button type="button" className="button primary" onClick={() => onStart(card)}>
          <Play className="icon" /> Start a guided run
        </button>
        {children}
      </div>
    </section>
  );
}
