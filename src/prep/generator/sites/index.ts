import { casino } from './casino.js';
import { clinic } from './clinic.js';
import { lab } from './lab.js';
import { police } from './police.js';
import { shop } from './shop.js';
import type { Site } from './site.js';
import { tower } from './tower.js';
import { warehouse } from './warehouse.js';
import { warship } from './warship.js';

/** From the softest to the best guarded. */
export const SITES: readonly Site[] = [shop, clinic, warehouse, police, lab, casino, tower, warship];
