import type { ReactNode } from 'react';
import type { Forecast } from '../../forecast/tally.js';
import { linksOf } from '../../model/network.js';
import type { Node } from '../../model/scenario.js';
import { percent } from '../../model/words.js';
import { NodeSketch } from '../map/node-sketch.js';

/** Past this, names would be too small to read, so only the nodes where runs are lost are drawn. */
const MOST_NODES = 20;

export function HeatMap({ nodes, places }: { nodes: readonly Node[]; places: Forecast['places'] }): ReactNode {
  const hot = places.slice(0, MOST_NODES).map(({ id }) => id);
  const worst = places[0]?.probability ?? 1;
  const shown = nodes.length > MOST_NODES ? nodes.filter(({ id }) => hot.includes(id)) : nodes;
  return (
    <section className="stack">
      <h3 className="eyebrow">Where</h3>
      <NodeSketch
        nodes={shown}
        links={linksOf(shown)}
        label={`Runs lost: ${places.map(({ name, probability }) => `${name} ${percent(probability)}`).join(', ')}`}
        mark={(node) => {
          const lost = places.find(({ id }) => id === node.id)?.probability ?? 0;
          return { text: percent(lost), fill: `color-mix(in oklab, var(--bad) ${(35 * lost) / worst}%, var(--panel))` };
        }}
      />
    </section>
  );
}
