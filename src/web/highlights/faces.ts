import type { Highlight } from '../../model/events.js';

/** Each figure is two paths in a square of 48: one that stands still, and one that moves. */
export const FACES: Record<Highlight, readonly [word: string, still: string, moving: string]> = {
  in: ['Inside', 'M11 23h26v18H11zM24 29v6', 'M17 23V13a7 7 0 0 1 14 0v2'],
  alarm: ['Alarm', 'M10 41h28M15 41V28a9 9 0 0 1 18 0v13M24 27v6', 'M24 6v6M9 12l4 4M39 12l-4 4M3 27h6M39 27h6'],
  ice: [
    'Incoming',
    'M24 15l8 9-8 9-8-9z',
    'M24 3l18 10v22L24 45 6 35V13zM24 3v7M24 38v7M6 13l7 4M42 13l-7 4M6 35l7-4M42 35l-7-4',
  ],
  trace: ['Trace', 'M24 21a3 3 0 1 0 .01 0', 'M24 9a15 15 0 1 0 .01 0M24 3v11M24 34v11M3 24h11M34 24h11'],
  door: ['Way open', 'M6 42h36M12 42V6h24v36', 'M12 6l14 5v35l-14-4M21 25v3'],
  objective: ['Objective', 'M24 3l21 21-21 21L3 24z', 'M15 24l6 7 12-13'],
  'last-round': ['Last', 'M24 10a17 17 0 1 0 .01 0M19 4h10M24 4v6M38 12l3-3', 'M24 27V15'],
  out: ['Out', 'M27 15V6H7v36h20v-9', 'M18 24h25M36 17l7 7-7 7'],
  down: ['Down', 'M2 26h4l4-15 6 27 4-18 3 6', 'M23 26h23'],
};
