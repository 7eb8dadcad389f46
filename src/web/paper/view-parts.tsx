import { differenceWith, intersectionWith, isEqual } from 'es-toolkit';
import type { ReactNode } from 'react';
import { titled } from '../../model/words.js';
import type { NodeView, View } from '../../views/view.js';
import { NodeSketch } from '../map/node-sketch.js';
import { Boxes, FactLine, Part, Tracks } from './parts.js';

// These show what one seat's view holds, and nothing else.

export function Sketch({ view: { nodes, links } }: { view: View }): ReactNode {
  if (nodes.length === 0) return null;
  return (
    <NodeSketch nodes={nodes} links={links} label="Map" mark={({ caption }) => ({ text: caption, fill: 'white' })} />
  );
}

export function Job({ view: { objectives, clock } }: { view: View }): ReactNode {
  return (
    <Part title="The job">
      {objectives.map(({ text, detail, optional }) => (
        <p key={`${text} ${detail}`}>
          <Boxes /> {text}
          {detail && ` (${detail})`}
          {optional && <i> Optional.</i>}
        </p>
      ))}
      <Tracks
        meters={[
          {
            label: clock.deadline ? `${clock.unit}s to the deadline` : `${clock.unit}s`,
            value: 0,
            max: clock.deadline,
          },
        ]}
      />
    </Part>
  );
}

export function Nodes({ nodes }: Pick<View, 'nodes'>): ReactNode {
  const detailed = nodes.filter(hasDetails);
  const [first, ...rest] = detailed.map(({ facts }) => facts).filter((facts) => facts.length > 0);
  const shared =
    first && rest.length > 1 ? rest.reduce((all, facts) => intersectionWith(all, facts, isEqual), first) : [];
  const parts = detailed.map(({ id, name, description, facts, effects, assets }) => (
    <Part key={id} title={name}>
      {description && <i>{description}</i>}
      <p>
        <FactLine facts={[...differenceWith(facts, shared, isEqual), ...effects]} />
      </p>
      {assets.map((asset) => (
        <p key={asset.id}>
          <Boxes /> <b>{asset.name}</b>{' '}
          <FactLine facts={[{ label: titled(asset.kind), value: asset.state }, ...asset.facts]} />
          {asset.text && <q>{asset.text}</q>}
        </p>
      ))}
    </Part>
  ));
  return (
    <>
      {shared.length > 0 && (
        <Part title="On every node">
          <FactLine facts={shared} />
        </Part>
      )}
      {parts}
    </>
  );
}

function hasDetails({ description, facts, effects, assets }: NodeView): boolean {
  return Boolean(description) || facts.length + effects.length + assets.length > 0;
}
