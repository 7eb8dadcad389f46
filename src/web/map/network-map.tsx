import { type ReactNode, useState } from 'react';
import type { View } from '../../views/view.js';
import { MapFrame } from './map-frame.js';
import { briefSize, fullSize, NodeCard } from './node-card.js';
import { NodeSheet } from './node-sheet.js';
import { Wired } from './wired.js';

const SIZES = { full: fullSize, brief: briefSize };

export function NetworkMap({ view: { nodes, links, seat } }: { view: View }): ReactNode {
  const [selected, setSelected] = useState<string>();
  const opened = nodes.find(({ id }) => id === selected);
  const focus = nodes.findLast(({ occupants }) => occupants.length > 0);
  return (
    <>
      <MapFrame label="Map" nodes={nodes} links={links} sizes={SIZES} focus={focus} fromAfar={seat === 'crew'}>
        {(plan, { brief, zoom }) =>
          nodes.length === 0 ? (
            <p className="muted small">The map fills in as the hacker finds things.</p>
          ) : (
            <Wired plan={plan} zoom={zoom}>
              {plan.boxes.map(({ node, box }) => (
                <NodeCard key={node.id} node={node} box={box} brief={brief} onOpen={() => setSelected(node.id)} />
              ))}
            </Wired>
          )
        }
      </MapFrame>
      {opened && <NodeSheet node={opened} nodes={nodes} links={links} onClose={() => setSelected(undefined)} />}
    </>
  );
}
