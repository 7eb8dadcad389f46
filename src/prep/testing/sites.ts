import { shippedSiteTexts } from '../../server/shipped-sites.js';
import { loadSites } from '../generator/sites/site-file.js';

export const SITES = loadSites(shippedSiteTexts());
