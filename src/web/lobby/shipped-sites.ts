import { mapKeys } from 'es-toolkit';
import { loadSites } from '../../prep/generator/sites/site-file.js';

// Imported late, so that only a GM who generates something loads the sites.

const TEXTS = import.meta.glob<string>('../../../sites/*.yaml', { query: '?raw', import: 'default', eager: true });

export const SHIPPED_SITES = loadSites(mapKeys(TEXTS, (_, path) => path.replace(/^.*\/|\.yaml$/g, '')));
