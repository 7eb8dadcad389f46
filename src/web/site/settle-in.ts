import { once } from 'es-toolkit';
import { leadsElsewhere } from '../remote/own-key.js';
import { awaitInstallOffer } from './install.js';
import { acceptWaitingUpdate, countThisWindow, keepOfflineCopy } from './offline.js';
import { askToPersist } from './persistence.js';

const GM_PAGE = /^#\/gm\//;
const TABLE_OR_EDITOR = /^#\/gm\/\w+\/./;

/** Has a GM's browser keep the app and its data. A guest's fetches only what it shows, the manual and calculator too. */
export function settleIn(): void {
  countThisWindow();
  awaitInstallOffer();
  if (leadsElsewhere(location.hash)) void acceptWaitingUpdate();
  const keepApp = once(keepOfflineCopy);
  const onAddress = (): void => {
    if (GM_PAGE.test(location.hash)) void keepApp();
    if (TABLE_OR_EDITOR.test(location.hash)) void askToPersist();
  };
  addEventListener('hashchange', onAddress);
  onAddress();
}
