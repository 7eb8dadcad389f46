import './node-sketch.css';
import { type ReactNode, useMemo } from 'react';
import { linksOf, type Node } from '../../engine/scenario.js';
import { planMap } from './layout.js';

interface NodeSketchProps {
  readonly nodes: readonly Node[];
  readonly label: string;
  /** A line under a node's name, and its color. */
  readonly mark?: (node: Node) => { readonly text: string; readonly fill: string };
}

const LETTER = 7.4;

/** A small picture of a network. */
export function NodeSketch({ nodes, label, mark }: NodeSketchProps): ReactNode {
  const tall = mark ? 46 : 29;
  const { width, height, boxes, wires } = useMemo(
    () =>
      planMap(nodes, linksOf(nodes), ({ name }) => ({ width: 24 + Math.max(5, name.length) * LETTER, height: tall })),
    [nodes, tall],
  );
  return (
    <svg
      className="node-sketch"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${width} ${height}`}
      style={{ maxWidth: width }}
    >
      {wires.map(({ link, path }) => (
        <path key={`${link.from} ${link.to}`} d={path} />
      ))}
      {boxes.map(({ node, box }) => {
        const { text, fill = 'var(--raised)' } = mark?.(node) ?? {};
        return (
          <g key={node.id} transform={`translate(${box.left} ${box.top})`}>
            <rect width={box.width} height={box.height} rx={9} style={{ fill }} />
            <text x={12} y={19}>
              {node.name}
            </text>
            <text x={12} y={36} className="number">
              {text}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
