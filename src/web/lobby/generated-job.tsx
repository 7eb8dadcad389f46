import { xor } from 'es-toolkit';
import { Lock, LockOpen } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { heistIn } from '../../model/heist.js';
import { linksOf } from '../../model/network.js';
import { listed, titled } from '../../model/words.js';
import { PARTS, type Part } from '../../prep/generator/seeds.js';
import { loadScenario } from '../../prep/scenario-file.js';
import { tuningText } from '../../prep/tuning/tuning-text.js';
import { NodeSketch } from '../map/node-sketch.js';
import { useRuleSets } from '../rule-sets.js';
import type { GeneratorResult } from './generating.js';

interface JobProps {
  readonly result: GeneratorResult;
  readonly locked: readonly Part[];
  /** Absent during a reroll, which has already been told what to keep. */
  onLock?(parts: readonly Part[]): void;
}

/** What the generator made, part by part, each with a lock. */
export function GeneratedJob({ result: { text, parts, tuning, aim }, locked, onLock }: JobProps): ReactNode {
  const ruleSets = useRuleSets();
  const { scenario } = useMemo(() => loadScenario(ruleSets, text), [ruleSets, text]);
  const { title, nodes } = scenario;
  const { crew, places } = heistIn(scenario);
  return (
    <>
      <h3>{title}</h3>
      <p className={tuning.reached ? 'muted small' : 'bad'} role="status">
        {tuningText(tuning, aim)}
      </p>
      <p className="muted small">Lock what you like, and reroll the rest.</p>
      <ul className="story-parts" aria-label="Parts">
        {PARTS.map((part) => (
          <li key={part}>
            <p>
              <b className="eyebrow">{titled(part)}</b> {parts[part]}
            </p>
            <button
              type="button"
              className="button square quiet"
              aria-label={`Lock the ${part}`}
              title={`Keep the ${part} when rerolling`}
              aria-pressed={locked.includes(part)}
              disabled={!onLock}
              onClick={() => onLock?.(xor(locked, [part]))}
            >
              {locked.includes(part) ? <Lock className="icon" /> : <LockOpen className="icon" />}
            </button>
          </li>
        ))}
      </ul>
      <NodeSketch nodes={nodes} links={linksOf(nodes)} label={`Nodes: ${nodes.map(({ name }) => name).join(', ')}`} />
      {crew.length > 0 && (
        <p>
          <b>Crew:</b> {listed(crew.map(({ name }) => name))}. <b>Places:</b> {listed(places.map(({ name }) => name))}.
        </p>
      )}
    </>
  );
}
