import { z } from 'zod';
import { EMBLEMS } from '../model/emblems.js';
import { HIGHLIGHTS } from '../model/events.js';
import { count, ids } from '../model/state.js';
import { SWITCHES } from '../run/run.js';
import type { Patch } from './patch.js';
import type { Head, StoredEntry } from './stored-table.js';

// What a table stores besides its snapshots, which have schemas of their own. A restored file is checked by these.

const text = z.string();
const flag = z.boolean().optional();
const tone = z.enum(['good', 'bad']).optional();
const face = z.union([z.number(), text]);
const audience = z.union([ids, z.literal('everyone')]);
const modifiers = z.array(z.object({ label: text, value: z.number() }));
const draft = z.record(text, z.unknown());
/** It is checked by being applied. */
const patch = z.custom<Patch>().optional();

const glyph = z.enum(['spark', 'rise', 'crown', 'cross', 'fall', 'void']);

const die = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('numbered'), sides: count, explodes: flag, mayStop: flag, label: text.optional() }),
  z.object({ kind: z.literal('card'), deck: ids }),
  z.object({
    kind: z.literal('symbols'),
    label: text,
    color: text,
    faces: ids,
    legend: z.record(text, z.object({ name: text, glyph })),
  }),
]);

const rollReport = z.object({
  label: text,
  help: text,
  dice: z.array(z.object({ die, face, dropped: z.boolean() })),
  modifiers,
  sum: text.optional(),
  verdict: text,
  tone,
  typed: z.boolean(),
});

const line = z.object({
  text,
  tone,
  quote: text.optional(),
  scene: text.optional(),
  yours: z.object({ actor: text, text }).optional(),
  highlight: z.enum(HIGHLIGHTS).optional(),
  routine: flag,
  speaker: z.object({ name: text, emblem: z.enum(EMBLEMS) }).optional(),
  round: count,
  roll: rollReport.optional(),
  roller: text.optional(),
  whisper: z.object({ player: text, fromGm: z.boolean(), number: count }).optional(),
  between: flag,
  opensRun: flag,
});

const asked = { actor: text, label: text, help: text };

const prompt = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('choice'),
    question: z.object({
      ...asked,
      topic: text,
      about: text.optional(),
      usual: text.optional(),
    }),
    options: z.array(
      z.object({ id: text, label: text, warning: text.optional(), action: text.optional(), asks: text.optional() }),
    ),
  }),
  z.object({
    kind: z.literal('dice'),
    ask: z.object({
      ...asked,
      witnesses: audience,
      veiled: flag,
      unveiled: modifiers.optional(),
      unlogged: flag,
      routine: flag,
    }),
    dice: z.array(die),
    figures: z.array(z.object({ label: text, least: z.number(), most: z.number() })).optional(),
    forGm: flag,
  }),
]);

const answers = z.array(
  z.object({ to: text, value: z.union([text, z.array(face)]), label: text.optional(), typed: flag, short: flag }),
);

const move = z.object({ action: text, target: text.optional(), words: text.optional() });

const proposal = z.object({ sheet: draft, base: draft.optional(), declined: flag });

export const entrySchema: z.ZodType<StoredEntry> = z.object({
  base: count.optional(),
  state: patch,
  scenario: patch,
  ledger: patch,
  step: z.object({ actor: text, move, answers }).optional(),
  paused: z.object({ before: patch, prompt }).optional(),
  errand: z
    .object({ chore: text, hacker: text.optional(), values: z.record(text, text.optional()), answers })
    .optional(),
  accepted: z.object({ hacker: text, proposal }).optional(),
  told: z.array(z.array(z.object({ audience, line }))),
  decided: z.boolean(),
});

export const headSchema: z.ZodType<Head> = z.object({
  random: z.array(z.number()),
  realDice: ids,
  seated: ids.optional(),
  queued: z.array(z.object({ actor: text, move })).optional(),
  switches: z.array(z.enum(SWITCHES)).optional(),
  proposals: z.record(text, proposal).optional(),
  undone: z.array(count).optional(),
  versions: z.record(text, count),
  status: text,
  title: text.optional(),
});
