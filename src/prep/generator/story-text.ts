import { compact, mapValues } from 'es-toolkit';
import { counted } from '../../model/words.js';
import { roomAs } from './layout.js';
import type { Part } from './seeds.js';
import { type Story, told } from './story.js';

export function hookOf(story: Story, heistHook?: string): string {
  const { target, complication, client } = story;
  const hiring = `The job comes from {client}, ${client.who}. ${client.terms}`;
  return told(story, compact([target.hook, heistHook, hiring, complication.hook]).join(' '));
}

export function notesOf(story: Story, heistNotes?: string): string {
  const { opponent, twist, layout } = story;
  const clue = `the ${twist.clue.name}, in ${roomAs(layout, twist.clue.at).name}`;
  const notes = [
    `{boss} runs {site}, {client} is paying, and {friend} has the most to lose. The defender is {opponent}, who ${opponent.manner.habit}.`,
    routesOf(story),
    `The twist is in ${clue}: “${twist.clue.text}” ${twist.note}`,
    heistNotes,
  ];
  return told(story, compact(notes).join('\n'));
}

/** A line on each part, for a GM who is choosing what to keep. */
export function summaryOf(story: Story): Record<Part, string> {
  const { client, target, complication, twist, opponent, layout } = story;
  const lines = {
    client: `{client}, ${client.who}. ${client.terms}`,
    target: `${target.hook} ${target.goal}.`,
    complication: complication.hook,
    twist: `${twist.name}. ${twist.clue.text}`,
    opponent: `{opponent}, who ${opponent.manner.habit}.`,
    layout: `${counted(layout.rooms.length, 'node')}. ${routesOf(story)}`.trim(),
  };
  return mapValues(lines, (line) => told(story, line));
}

function routesOf({ layout: { quiet, loot, shortcut, isolated } }: Story): string {
  if (!quiet || !loot) return '';
  return compact([
    !isolated && `The quick way in is {loud}, and the quiet one is ${quiet.name}.`,
    `The password is in {side}, and the loot in ${loot.name}.`,
    shortcut && `${shortcut[0].name} hides a shortcut to {beyond}.`,
  ]).join(' ');
}
