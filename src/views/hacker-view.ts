import { hasJustEnded } from '../campaign/downtime.js';
import { sheetView } from '../campaign/proposals.js';
import type { Viewer } from '../kit/display.js';
import { preferred } from '../kit/preferences.js';
import type { Hacker } from '../model/scenario.js';
import type { World } from '../model/state.js';
import type { Panel } from '../model/view-parts.js';
import { byId, controls, type Seat } from '../model/vocabulary.js';
import { type Run, worldOf } from '../run/run.js';
import type { HackerView } from './view.js';

export function hackerView(run: Run, world: World, sheet: Hacker, seat: Seat, viewer: Viewer): HackerView {
  const { id, name } = sheet;
  const state = byId(world.state.hackers, id);
  const teammate = { id, name, exit: state.exit?.how, meters: [], effects: [], sheet: [] };
  if (viewer !== 'gm' && !viewer.includes(id)) return teammate;
  const panelIn = (shown: World): Panel => run.rules.display.hacker(shown, id, viewer);
  const view = { ...teammate, ...panelIn(world) };
  // Until downtime begins, the meters agree with the debrief, and show even the damage that mends by itself.
  if (hasJustEnded(run)) view.meters = panelIn(worldOf(run)).meters;
  if (!controls(seat, id)) return view;
  const preferences = run.rules.preferences.map((preference) => ({
    ...preference,
    chosen: preferred(state, preference),
  }));
  return { ...view, controls: { realDice: run.realDice.includes(id), ...sheetView(run, id), preferences } };
}
