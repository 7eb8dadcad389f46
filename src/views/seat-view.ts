import { ledgerOf, presentWorld } from '../campaign/downtime.js';
import { formsOf } from '../edits/amend.js';
import { metersOf, scenarioSettings } from '../edits/settings.js';
import { whyUnwinnable } from '../heist/unwinnable.js';
import type { Viewer } from '../kit/display.js';
import { oppositionOf } from '../kit/opposition.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { Line } from '../model/log.js';
import { nameOfActor, playersIn } from '../model/players.js';
import type { Scenario } from '../model/scenario.js';
import { controls, GM, hackerAt, type Seat, seatOf } from '../model/vocabulary.js';
import { deciders } from '../run/choosing.js';
import { beforeLastDecision, type History, logOf } from '../run/history.js';
import { isLastRound } from '../run/last-round.js';
import { recentRolls } from '../run/past-rolls.js';
import { type Run, storedWorld, worldOf } from '../run/run.js';
import { startRun } from '../run/step.js';
import { campaignView } from './campaign-view.js';
import { debriefFor } from './debrief-view.js';
import { effectToolsView } from './effect-tools-view.js';
import { runOpening } from './ended-run.js';
import { hackerViews } from './hacker-view.js';
import { heistViews } from './heist-view.js';
import { mapViews } from './map-view.js';
import { noteViews } from './note-view.js';
import { objectiveViews } from './objective-view.js';
import { isOpening } from './opening.js';
import { oppositionView } from './opposition-view.js';
import { nextUndone } from './round-view.js';
import { turnViews } from './turn-view.js';
import type { Tools, View } from './view.js';

/** With the log, this is all that a seat ever receives of a run. */
export function viewOf(run: Run, seat: Seat): View {
  return viewsOf(run)(seat);
}

/** For several seats' views of one moment. What they have in common is worked out once. */
export function viewsOf(run: Run): (seat: Seat) => View {
  const { rules, scenario, history } = run;
  const world = worldOf(run);
  const due = deciders(run);
  const ledger = ledgerOf(run);
  const present = ledger ? presentWorld(run) : world;
  const objectives = objectiveViews(rules, world);
  const hackers = present.scenario.hackers.map((sheet) => hackerViews(run, present, sheet));
  const turns = due.map((actor) => turnViews(run, world, actor));
  const heist = heistViews(run);
  const maps = mapViews(rules, world);
  const isLast = isLastRound(history, world) || undefined;

  return (seat) => {
    const viewer = viewerAt(run, seat);
    // That the GM has dice to throw between runs would tell a player that something of theirs is still at stake.
    const isHidden = history.entry.errand && seat !== 'gm' && due[0] === GM;
    const place = due.findIndex((decider) => controls(seat, decider));
    const actor = isHidden ? undefined : due[Math.max(0, place)];
    const others = due.filter((other) => other !== actor).map((other) => nameOfActor(present.scenario, other));
    const { nodes, links } = maps(viewer, hackerAt(seat));
    const own = turns[place]?.(seat);
    return {
      seat,
      title: scenario.title,
      hook: scenario.hook,
      notes: seat === 'gm' ? scenario.notes : undefined,
      ruleset: { id: rules.id, name: rules.name, hue: rules.hue, look: rules.look },
      clock: {
        unit: rules.display.round,
        now: world.state.round,
        deadline: scenario.deadline,
        isLast,
        note: rules.display.clockNote?.(world),
      },
      awaiting: actor
        ? { name: nameOfActor(present.scenario, actor), you: place >= 0, ...(others.length > 0 && { others }) }
        : undefined,
      opening: seat === 'crew' ? isOpening(history) : undefined,
      objectives,
      nodes,
      links,
      hackers: hackers.map((viewFor) => viewFor(seat, viewer)),
      opposition: oppositionView(rules, world, viewer),
      heist: heist(seat),
      privateNotes: noteViews(world, seat),
      actions: own?.actions ?? [],
      prompt: own?.prompt,
      hint: own?.hint,
      canUndo: seat === 'gm' && beforeLastDecision(history) !== undefined,
      tools: seat === 'gm' ? toolsOf(run, due) : undefined,
      debrief: actor ? undefined : debriefFor(rules, history, seat),
      campaign: ledger && campaignView(rules, ledger, seat, viewer),
      secrets: world.state.released && !actor ? secretsOf(history) : undefined,
    };
  };
}

/** What a seat sees once a run has been set going. */
export function openingView(rules: RuleSet, scenario: Scenario, seat: Seat): View {
  return viewOf(startRun(rules, scenario, 'opening'), seat);
}

function toolsOf(run: Run, due: readonly string[]): Tools {
  const { rules, scenario, history, future = [], switches = [] } = run;
  const { state, paused } = history.entry;
  const isOver = ledgerOf(run) !== undefined;
  const players = playersIn(scenario).map(({ actor }) => actor);
  return {
    canRedo: future.length > 0,
    due: due.map((actor) => (players.includes(actor) ? seatOf(actor) : 'gm')),
    undoes: scenario.crew?.length ? nextUndone(run) : undefined,
    // A paused action has left the state half changed.
    unwinnable: isOver ? undefined : whyUnwinnable(rules, { scenario, state: paused?.before ?? state }),
    switches,
    rolls: recentRolls(history).map(({ label }) => label),
    remarks: oppositionOf(rules, worldOf(run)).remarks,
    meters: isOver ? [] : metersOf(rules, storedWorld(run)),
    // They stay after the run, since sending them again on an undo would cost megabytes on a large network.
    settings: scenarioSettings(rules, scenario),
    forms: isOver ? [] : formsOf(run),
    effects: isOver ? undefined : effectToolsView(run),
  };
}

/** What only the GM was told in the latest run. */
export function secretsOf(history: History): Line[] {
  return logOf(history, 'gm', runOpening(history).length - 1).filter(({ secret, between }) => secret && !between);
}

function viewerAt({ scenario }: Run, seat: Seat): Viewer {
  if (seat === 'gm') return 'gm';
  return scenario.hackers.map(({ id }) => id).filter((id) => id === (hackerAt(seat) ?? id));
}
