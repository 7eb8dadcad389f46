import { type Viewer, witnesses } from '../kit/display.js';
import { isSharedFile } from '../kit/notes.js';
import type { RuleSet } from '../kit/rule-set.js';
import { compiled } from '../model/compiled.js';
import { linksOf } from '../model/network.js';
import type { Asset, DataFile, Node } from '../model/scenario.js';
import type { Known, World } from '../model/state.js';
import type { AssetView, Fact, NodeFace } from '../model/view-parts.js';
import { byId } from '../model/vocabulary.js';
import { findFacts } from './find-view.js';
import { perViewer } from './per-viewer.js';
import type { NodeView, View } from './view.js';

/** No name can give this id. */
const OUTSIDE = '@outside';

type Inside = Pick<NodeView, 'description' | 'undiscovered' | 'assets'>;

type MapView = Pick<View, 'nodes' | 'links'>;

const privateAssetsIn = compiled((nodes: readonly Node[]) =>
  nodes.flatMap(({ files, devices }): Asset[] => [...files, ...devices]).filter((asset) => asset.private),
);

/** `hacker` is the one whose own map it is, which alone has the text of the private files that they have read. */
export function mapViews(rules: RuleSet, world: World): (viewer: Viewer, hacker?: string) => MapView {
  const common = perViewer((viewer) => mapView(rules, world, viewer, false));
  const hasReadInPrivate = (hacker: string): boolean =>
    privateAssetsIn(world.scenario.nodes).some(({ id }) =>
      witnesses(world, [hacker]).some(({ known }) => known.read.includes(id)),
    );
  return (viewer, hacker) =>
    hacker && hasReadInPrivate(hacker) ? mapView(rules, world, viewer, true) : common(viewer);
}

/** The map is built by adding what has been discovered. The GM's has the rest too, marked as such. */
function mapView(rules: RuleSet, world: World, viewer: Viewer, isReader: boolean): MapView {
  const records = witnesses(world, viewer).map(({ known }) => known);
  const learned = (what: keyof Known): Set<string> => new Set(records.flatMap((known) => known[what]));
  const known = {
    nodes: learned('nodes'),
    explored: learned('explored'),
    assets: learned('assets'),
    read: learned('read'),
  };
  const knows = (what: keyof Known, id: string): boolean => known[what].has(id);
  const sees = (what: keyof Known, id: string): boolean => viewer === 'gm' || knows(what, id);

  const hasText = ({ id, private: isPrivate }: Asset): boolean => {
    if (viewer === 'gm' || !isPrivate) return sees('read', id);
    return (isReader && knows('read', id)) || isSharedFile(world.state, id);
  };

  const privacyOf = (asset: Asset): Fact[] =>
    asset.private && hasText(asset) ? [{ label: isSharedFile(world.state, asset.id) ? 'shared' : 'private' }] : [];

  const deviceStates = new Map(world.state.devices.map(({ id, state }) => [id, state]));

  const assetView = (asset: DataFile, kind: string, state?: string): AssetView => ({
    id: asset.id,
    name: asset.name,
    kind,
    state,
    text: hasText(asset) ? asset.text : undefined,
    facts: [
      ...rules.display.asset(world, asset.id, viewer),
      ...findFacts(rules, world.scenario, asset, hasText(asset)),
      ...privacyOf(asset),
    ],
    undiscovered: !knows('assets', asset.id),
  });

  const faceView = (
    id: string,
    name: string,
    { guise = name, occupants, ...face }: NodeFace,
    inside: Inside,
  ): NodeView => ({
    id,
    name: guise,
    ...face,
    occupants: occupants.map((hacker) => byId(world.scenario.hackers, hacker).name),
    undiscovered: inside.undiscovered,
    assets: inside.assets,
    description: inside.description,
  });

  const nodeView = ({ id, name, description, files, devices }: Node): NodeView =>
    faceView(id, name, rules.display.node(world, id, viewer), {
      description: sees('explored', id) ? description : undefined,
      undiscovered: !knows('nodes', id),
      assets: [
        ...files.filter((file) => sees('assets', file.id)).map((file) => assetView(file, 'file')),
        ...devices
          .filter((device) => sees('assets', device.id))
          .map((device) => assetView(device, device.kind, deviceStates.get(device.id))),
      ],
    });

  const nodes = world.scenario.nodes.filter(({ id }) => sees('nodes', id));
  const links = linksOf(world.scenario.nodes)
    .filter(({ from, to }) => sees('nodes', from) && sees('nodes', to))
    .filter(({ from, to }) => sees('explored', from) || sees('explored', to))
    .map(({ from, to }) => ({ from, to, undiscovered: !knows('explored', from) && !knows('explored', to) }));
  const outside = rules.display.outside?.(world, viewer);
  if (!outside) return { nodes: nodes.map(nodeView), links };
  const { entries, assets = [], ...face } = outside;
  const ways = entries
    .filter((to) => sees('nodes', to))
    .map((to) => ({ from: OUTSIDE, to, undiscovered: !knows('nodes', to) }));
  return {
    nodes: [faceView(OUTSIDE, face.guise, face, { undiscovered: false, assets }), ...nodes.map(nodeView)],
    links: [...ways, ...links],
  };
}
