import { startApp } from '../start-app.js';
import { SITE_EDITION } from './edition.js';

startApp(SITE_EDITION);
