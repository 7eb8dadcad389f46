import { SERVED_EDITION } from '../served/edition.js';
import { startApp } from '../start-app.js';

startApp(SERVED_EDITION);
