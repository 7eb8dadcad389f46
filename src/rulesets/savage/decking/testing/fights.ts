import { outside } from '../../testing/runs.js';
import { BACKGROUND } from '../decker.js';
import { PROGRAM_IDS } from '../programs.js';

/** She knows every program. No Bennies, so that a failure asks nothing unless a test wants it to. */
export const SPARKS = {
  name: 'Sparks',
  skills: { hacking: 'd8', science: 'd6' },
  edges: [BACKGROUND],
  rank: 'veteran',
  programs: PROGRAM_IDS,
  bennies: 0,
};

const TRAITS = { spirit: 'd8', vigor: 'd8', smarts: 'd8', strength: 'd8', hacking: 'd8' };

/** What makes the drone shoot back. */
export const ARMED = { traits: { ...TRAITS, shooting: 'd8' }, damage: '2d6' };

/** What makes it close in and strike. */
export const BRAWLER = { traits: { ...TRAITS, fighting: 'd8' }, damage: '2d6', distance: 12 };

// Hacking dice, as they fare against the drone's Firewall of 5 and against the 4 of the willing.
export const MISS = [3, 2];
export const HIT = [5, 2];
export const RAISE = [9, 2];
export const FUMBLE = [1, 1];

/** Sparks, with an unarmed Drone, a Synth and a Guard against her, and Brick at her side. */
export function fight({ drone = {}, guard = {}, hacker = {}, others = [], ...scenario } = {}, opening = {}) {
  const targets = [
    { name: 'Drone', firewall: 5, toughness: 6, traits: TRAITS, ...drone },
    { name: 'Synth', kind: 'synth', firewall: 7, toughness: 6, traits: TRAITS },
    { name: 'Guard', kind: 'person', traits: TRAITS, ...guard },
    { name: 'Brick', kind: 'person', ally: true },
  ];
  const hackers = [{ ...SPARKS, ...hacker }, ...others];
  return outside({ targets, hackers, objectives: [], ...scenario }, opening);
}

export function withEdges(...edges) {
  return { hacker: { edges: [BACKGROUND, ...edges] } };
}

/** Picks a program, its modifiers and any added targets, which rolls nothing. */
export function aim(run, program, { modifiers = [], also = [], onTheFly = false } = {}) {
  run.act(onTheFly ? 'improvise' : 'prepare', { target: program });
  for (const target of modifiers) run.act('modify', { target });
  for (const target of also) run.act('tick-target', { target });
  return run;
}

export function cast(run, program, target, faces, { choices, words, ...plan } = {}) {
  return aim(run, program, plan).act('cast', { target, faces, choices, words });
}

export function pass(run, rounds = 1) {
  for (let round = 0; round < rounds; round++) run.act('wait');
  return run;
}

/** The programs that are on someone. */
export function running(run, id) {
  return run.state.effects.filter(({ on }) => on === id).map(({ program }) => program);
}

export function standing(run, id) {
  return run.state.targets.find((target) => target.id === id);
}

/** What the scene shows of a target, by name. */
export function facts(run, id) {
  const { assets } = run.view().nodes.find((node) => node.assets.some((asset) => asset.id === id));
  return Object.fromEntries(assets.find((asset) => asset.id === id).facts.map(({ label, value }) => [label, value]));
}

export function points(run) {
  return run.view().hackers[0].meters.find(({ label }) => label === 'Points (PP)').value;
}
