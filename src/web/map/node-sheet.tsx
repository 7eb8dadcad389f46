import type { ReactNode } from 'react';
import type { AssetView } from '../../model/view-parts.js';
import { listed } from '../../model/words.js';
import type { LinkView, NodeView } from '../../views/view.js';
import { Chips, EffectList, FactTable } from '../ui/facts.js';
import { Sheet } from '../ui/sheet.js';
import { AssetIcon } from './asset-icon.js';

interface NodeSheetProps {
  readonly node: NodeView;
  readonly nodes: readonly NodeView[];
  readonly links: readonly LinkView[];
  readonly onClose: () => void;
}

const UNDISCOVERED = { label: 'not yet discovered' };

/** All that this seat knows of one node. */
export function NodeSheet({ node, nodes, links, onClose }: NodeSheetProps): ReactNode {
  const ends = links.flatMap(({ from, to }) => (from === node.id ? [to] : to === node.id ? [from] : []));
  const linked = nodes.filter(({ id }) => ends.includes(id)).map(({ name }) => name);
  return (
    <Sheet title={node.name} onClose={onClose}>
      <p className="row">
        <Chips facts={[{ label: node.caption }, ...(node.undiscovered ? [UNDISCOVERED] : [])]} />
        {linked.length > 0 && <span className="muted small">Links to {listed(linked)}.</span>}
      </p>
      {node.description && <p className="prose">{node.description}</p>}
      <EffectList effects={node.effects} />
      <FactTable facts={node.facts} />
      {node.assets.map((asset) => (
        <Asset key={asset.id} asset={asset} />
      ))}
    </Sheet>
  );
}

function Asset({ asset: { name, kind, state, facts, text, undiscovered } }: { asset: AssetView }): ReactNode {
  return (
    <section className="asset">
      <h3 className="row">
        <AssetIcon kind={kind} /> {name}
        <Chips facts={[...(state ? [{ label: state }] : []), ...facts, ...(undiscovered ? [UNDISCOVERED] : [])]} />
      </h3>
      {text && <blockquote className="quote small">{text}</blockquote>}
    </section>
  );
}
