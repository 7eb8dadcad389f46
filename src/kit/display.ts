import type { Hunt, Opposition } from '../model/opposition.js';
import type { World } from '../model/state.js';
import type { AssetView, Fact, NodeFace, Panel } from '../model/view-parts.js';

/** Whose knowledge a view is built from: the GM's, or that of these hackers together. */
export type Viewer = 'gm' | readonly string[];

/** The game's own parts of a view. The engine asks only about what the viewer has discovered. */
export interface Display<Game extends World = World> {
  /** What one step of the clock and the deadline is called. */
  readonly round: string;
  /** Stands beside the clock, for every seat. */
  clockNote?(world: Game): string;
  /** Where hackers are before they get in, if the game puts that on the map. */
  outside?(world: Game, viewer: Viewer): Outside | undefined;
  /** It is shown to every seat, so it rests on nothing secret. */
  opposition?(world: Game): Opposition;
  hunt?(world: Game, viewer: Viewer): Hunt;
  node(world: Game, node: string, viewer: Viewer): NodeFace;
  hacker(world: Game, hacker: string, viewer: Viewer): Panel;
  /** What else the viewer can see of a file or device. */
  asset(world: Game, asset: string, viewer: Viewer): Fact[];
}

export interface Outside extends NodeFace {
  readonly guise: string;
  /** The nodes that it leads to. */
  readonly entries: readonly string[];
  /** Whoever and whatever stands there, in plain sight. */
  readonly assets?: readonly AssetView[];
}

/** The hackers whose knowledge a viewer has. */
export function witnesses<Game extends World>({ state }: Game, viewer: Viewer): Game['state']['hackers'][number][] {
  return viewer === 'gm' ? state.hackers : state.hackers.filter(({ id }) => viewer.includes(id));
}
