import type { Preparation } from '../../kit/preparation.js';
import type { Fact } from '../../model/view-parts.js';
import { BACKGROUND, isDecker, mostPoints } from './decking/decker.js';
import type { Scenario } from './scenario.js';
import { HACKER_EDGE, type Sheet, STOCK_HACKER } from './sheet.js';

export const archetypes: Preparation['archetypes'] = [
  { label: 'Netrunner', help: 'An all-rounder, with both kinds of plugs.', sheet: STOCK_HACKER },
  {
    label: 'Ghost',
    help: 'Hacks superbly from afar, and cannot take a hit.',
    sheet: {
      name: 'Ghost',
      attributes: { smarts: 'd10', vigor: 'd4' },
      skills: { hacking: 'd10', research: 'd6', notice: 'd8', electronics: 'd4' },
      edges: [HACKER_EDGE],
      plugs: 'both',
    },
  },
  {
    label: 'Combat Decker',
    help: 'Runs programs against drones in a firefight.',
    sheet: {
      name: 'Decker',
      attributes: { smarts: 'd8', vigor: 'd8' },
      skills: { hacking: 'd8', research: 'd4', notice: 'd6', electronics: 'd6', science: 'd4' },
      edges: [BACKGROUND],
      programs: ['bolt', 'stun', 'deflection'],
      plugs: 'both',
    },
  },
];

export const essentials: Preparation['essentials'] = {
  'skills.hacking': 'Hacking',
  'skills.research': 'Research',
  'skills.notice': 'Notice',
  'skills.electronics': 'Electronics',
  'attributes.smarts': 'Smarts',
  'attributes.spirit': 'Spirit',
  'attributes.vigor': 'Vigor',
  plugs: 'Plugs',
  edges: 'Edges',
};

export function derived(_: Scenario, sheet: Sheet): Fact[] {
  return [
    { label: 'Toughness', value: String(sheet.toughness) },
    { label: 'Firewall', value: String(sheet.firewall) },
    { label: 'Bennies', value: String(sheet.bennies) },
    ...(isDecker(sheet) ? [{ label: 'Program Points', value: String(mostPoints(sheet)) }] : []),
  ];
}
