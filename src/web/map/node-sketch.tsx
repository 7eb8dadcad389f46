import './node-sketch.css';
import type { ReactNode } from 'react';
import type { Named } from '../../model/vocabulary.js';
import { planMap } from './layout.js';

interface NodeSketchProps<Node> {
  readonly nodes: readonly Node[];
  readonly links: readonly { readonly from: string; readonly to: string }[];
  readonly label: string;
  /** A line under a node's name, and its color. */
  readonly mark?: (node: Node) => { readonly text: string; readonly fill: string };
}

const LETTER = 7.4;
const DIGIT = 8;

/** A small picture of a network. */
export function NodeSketch<Node extends Named>({ nodes, links, label, mark }: NodeSketchProps<Node>): ReactNode {
  const { width, height, boxes, wires } = planMap(nodes, links, (node) => ({
    width: 24 + Math.max(Math.max(5, node.name.length) * LETTER, (mark?.(node).text.length ?? 0) * DIGIT),
    height: mark ? 46 : 29,
  }));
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
