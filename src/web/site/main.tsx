import { startApp } from '../start-app.js';
import { SITE_EDITION } from './edition.js';
import { settleIn } from './settle-in.js';

settleIn();
startApp(SITE_EDITION);
