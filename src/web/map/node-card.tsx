import { clamp } from 'es-toolkit';
import { EyeOff, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Foe } from '../../model/opposition.js';
import type { NodeView, OppositionView } from '../../views/view.js';
import { hued } from '../ui/theme.js';
import { AssetIcon } from './asset-icon.js';
import { EmblemIcon } from './emblem-icon.js';
import type { Detail } from './fit.js';
import { OppositionMark } from './opposition-mark.js';
import type { Box, Size } from './wires.js';

// The layout needs each card's size beforehand, so these numbers match map.css.
const ROW = 20;
const PADDING = 14;
const MOST_ASSETS = 5;

const LETTER = 7.4;
const SMALL_LETTER = 6.7;

/** As narrow as its words allow, so that more of the map fits a phone. */
export function briefSize({ name, caption, effects, foes = [], look }: NodeView): Size {
  const second = [caption, ...effects.map(({ label }) => label)].join(' · ').length * 0.9 + foes.length * 3;
  const letters = Math.max(name.length * 1.1 + (look ? 6 : 3), second);
  return { width: Math.min(210, Math.round(24 + letters * LETTER)), height: PADDING + ROW * 2 };
}

export function fullSize(node: NodeView): Size {
  const { assets, occupants, foes = [] } = node;
  const rows = 2 + Math.min(occupants.length, 1) + Math.min(foes.length, 1) + Math.min(assets.length, MOST_ASSETS);
  const letters = assets.map(({ name, state, facts }) => name.length + (state ?? facts[0]?.label ?? '').length);
  const width = clamp(
    Math.round(56 + Math.max(0, ...letters) * SMALL_LETTER),
    Math.max(160, briefSize(node).width),
    280,
  );
  return { width, height: PADDING + ROW * rows + (assets.length > 0 ? 9 : 0) };
}

interface NodeCardProps {
  readonly node: NodeView;
  readonly box: Box;
  readonly detail: Detail;
  /** If it is known to be here. */
  readonly opposition?: OppositionView;
  readonly onOpen: () => void;
}

export function NodeCard({ node, box, detail, opposition, onOpen }: NodeCardProps): ReactNode {
  const { name, occupants, undiscovered, look } = node;
  return (
    <button
      type="button"
      className={look?.hue === undefined ? 'node' : 'node hued themed'}
      style={look?.hue === undefined ? box : { ...box, ...hued(look.hue) }}
      title={name}
      data-occupied={occupants.length > 0}
      data-undiscovered={undiscovered}
      onClick={onOpen}
    >
      {detail === 'least' ? <NameAndMarks node={node} /> : <Rows node={node} brief={detail === 'brief'} />}
      {opposition && <OppositionMark opposition={opposition} />}
    </button>
  );
}

function NameAndMarks({ node: { name, occupants, undiscovered, foes = [] } }: { node: NodeView }): ReactNode {
  return (
    <>
      <b className="node-name">{name}</b>
      <span className="node-marks">
        {undiscovered && <EyeOff className="icon" role="img" aria-label="Not yet discovered" />}
        {occupants.map((occupant) => (
          <UserRound key={occupant} className="icon accent" role="img" aria-label={occupant} />
        ))}
        <Foes foes={foes} />
      </span>
    </>
  );
}

/** When `brief`, it leaves out the files, devices and names. */
function Rows({ node, brief }: { node: NodeView; brief: boolean }): ReactNode {
  const { name, caption, occupants, effects, undiscovered, look, foes = [] } = node;
  return (
    <>
      <span className="node-row">
        {look && <EmblemIcon emblem={look.emblem} tone="accent" />}
        <strong>{name}</strong>
        {undiscovered && <EyeOff className="icon" role="img" aria-label="Not yet discovered" />}
        {brief && occupants.length > 0 && (
          <UserRound className="icon accent" role="img" aria-label={occupants.join(', ')} />
        )}
      </span>
      <span className="node-row muted">
        <span>
          {caption}
          {effects.map(({ label, value, tone }) => (
            <b key={`${label} ${value}`} className={tone}>
              {` · ${label}`}
            </b>
          ))}
        </span>
        {brief && <Foes foes={foes} />}
      </span>
      {!brief && occupants.length > 0 && (
        <span className="node-row accent">
          <UserRound className="icon" />
          <b>{occupants.join(', ')}</b>
        </span>
      )}
      {!brief && foes.length > 0 && (
        <span className="node-row bad">
          <Foes foes={foes} />
          <b>{foes.map((foe) => foe.name).join(', ')}</b>
        </span>
      )}
      {!brief && node.assets.length > 0 && <Assets node={node} />}
    </>
  );
}

function Foes({ foes }: { foes: readonly Foe[] }): ReactNode {
  return foes.map(({ name, emblem }) => <EmblemIcon key={name} emblem={emblem} tone="bad" label={name} />);
}

function Assets({ node: { assets } }: { node: NodeView }): ReactNode {
  const shown = assets.length > MOST_ASSETS ? assets.slice(0, MOST_ASSETS - 1) : assets;
  return (
    <span className="node-assets">
      {shown.map(({ id, name, kind, state, facts, undiscovered }) => (
        <span key={id} className="node-row" data-undiscovered={undiscovered}>
          <AssetIcon kind={kind} />
          <span>{name}</span>
          <span className={`node-state ${state ? 'muted' : facts[0]?.tone}`}>{state ?? facts[0]?.label}</span>
        </span>
      ))}
      {shown.length < assets.length && <span className="node-row muted">and {assets.length - shown.length} more</span>}
    </span>
  );
}
