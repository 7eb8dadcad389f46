import { type ReactNode, useMemo } from 'react';
import { linksOf, type Node } from '../../engine/scenario.js';
import { percent } from '../../engine/words.js';
import type { Forecast } from '../../forecast/tally.js';
import { planMap } from '../map/layout.js';

const LETTER = 7.4;
/** Past this, names would be too small to read, so only the nodes where runs are lost are drawn. */
const MOST_NODES = 20;

export function HeatMap({ nodes, places }: { nodes: readonly Node[]; places: Forecast['places'] }): ReactNode {
  const { width, height, boxes, wires } = useMemo(() => {
    const hot = places.slice(0, MOST_NODES).map(({ id }) => id);
    const shown = nodes.length > MOST_NODES ? nodes.filter(({ id }) => hot.includes(id)) : nodes;
    return planMap(shown, linksOf(shown), ({ name }) => ({
      width: 24 + Math.max(5, name.length) * LETTER,
      height: 46,
    }));
  }, [nodes, places]);
  const worst = places[0]?.probability ?? 1;
  const summary = places.map(({ name, probability }) => `${name} ${percent(probability)}`).join(', ');
  return (
    <section className="stack">
      <h3 className="eyebrow">Where</h3>
      <svg
        className="heat-map"
        role="img"
        aria-label={`Runs lost: ${summary}`}
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: width }}
      >
        {wires.map(({ link, path }) => (
          <path key={`${link.from} ${link.to}`} d={path} />
        ))}
        {boxes.map(({ node, box }) => {
          const lost = places.find(({ id }) => id === node.id)?.probability ?? 0;
          const fill = `color-mix(in oklab, var(--bad) ${(35 * lost) / worst}%, var(--panel))`;
          return (
            <g key={node.id} transform={`translate(${box.left} ${box.top})`}>
              <rect width={box.width} height={box.height} rx={9} style={{ fill }} />
              <text x={12} y={19}>
                {node.name}
              </text>
              <text x={12} y={36} className="number">
                {percent(lost)}
              </text>
            </g>
          );
        })}
      </svg>
    </section>
  );
}
