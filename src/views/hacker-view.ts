import { once } from 'es-toolkit';
import { hasJustEnded } from '../campaign/downtime.js';
import { sheetView } from '../campaign/proposals.js';
import type { Viewer } from '../kit/display.js';
import { preferred } from '../kit/preferences.js';
import type { Hacker } from '../model/scenario.js';
import type { World } from '../model/state.js';
import type { Panel } from '../model/view-parts.js';
import { byId, controls, type Seat } from '../model/vocabulary.js';
import { type Run, worldOf } from '../run/run.js';
import { perViewer } from './per-viewer.js';
import type { HackerView } from './view.js';

/** One hacker, as each seat sees them. */
export function hackerViews(run: Run, world: World, { id, name }: Hacker): (seat: Seat, viewer: Viewer) => HackerView {
  const state = byId(world.state.hackers, id);
  const exit = state.exit?.how;
  const controlsView = once(() => ({
    realDice: run.realDice.includes(id),
    ...sheetView(run, id),
    preferences: run.rules.preferences.map((preference) => ({ chosen: preferred(state, preference), ...preference })),
  }));
  const panelView = perViewer((viewer): HackerView => {
    if (viewer !== 'gm' && !viewer.includes(id)) return { id, name, exit, meters: [], effects: [], sheet: [] };
    const panelIn = (shown: World): Panel => run.rules.display.hacker(shown, id, viewer);
    const view = { id, name, exit, ...panelIn(world) };
    // Until downtime begins, the meters agree with the debrief, and show even the damage that mends by itself.
    if (hasJustEnded(run)) view.meters = panelIn(worldOf(run)).meters;
    return view;
  });
  return (seat, viewer) =>
    controls(seat, id) ? { controls: controlsView(), ...panelView(viewer) } : panelView(viewer);
}
