import { type ReactNode, useState } from 'react';
import type { View } from '../../views/view.js';
import { MapFrame } from './map-frame.js';
import { nameSize } from './name-size.js';
import { briefSize, fullSize, NodeCard } from './node-card.js';
import { NodeSheet } from './node-sheet.js';
import { OppositionPost } from './opposition-post.js';
import { Wired } from './wired.js';

const SIZES = { full: fullSize, brief: briefSize, least: nameSize };

export function NetworkMap({ view: { nodes, links, seat, opposition } }: { view: View }): ReactNode {
  const [selected, setSelected] = useState<string>();
  const opened = nodes.find(({ id }) => id === selected);
  const focus = nodes.findLast(({ occupants }) => occupants.length > 0);
  const lair = nodes.find(({ id }) => id === opposition.at);
  return (
    <>
      <MapFrame
        label="Map"
        nodes={nodes}
        links={links}
        sizes={SIZES}
        focus={focus}
        fromAfar={seat === 'crew'}
        edge={<OppositionPost opposition={opposition} place={lair?.name} />}
      >
        {({ plan, detail, zoom }) =>
          nodes.length === 0 ? (
            <p className="muted small">The map fills in as the hacker finds things.</p>
          ) : (
            <Wired plan={plan} zoom={zoom}>
              {plan.boxes.map(({ node, box }) => (
                <NodeCard
                  key={node.id}
                  node={node}
                  box={box}
                  detail={detail}
                  opposition={node === lair ? opposition : undefined}
                  onOpen={() => setSelected(node.id)}
                />
              ))}
            </Wired>
          )
        }
      </MapFrame>
      {opened && <NodeSheet node={opened} nodes={nodes} links={links} onClose={() => setSelected(undefined)} />}
    </>
  );
}
