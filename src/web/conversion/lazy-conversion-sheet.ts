import { lazyWithRules } from '../rule-sets.js';

export const ConversionSheet = lazyWithRules(
  async () => (await import('./conversion-sheet.js')).ConversionSheet,
  'sheet',
);
