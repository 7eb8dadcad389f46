import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function findChromium() {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

function installChromium() {
  const run = (program, ...args) =>
    execFileSync(program, args, { stdio: 'inherit', shell: process.platform === 'win32' });
  console.log('No Chrome or Chromium was found, so one is being installed. Set CHROME_PATH to use your own.');
  // A bare Debian container also lacks the libraries that a downloaded browser needs, and its package brings them.
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-qq', '--yes', '--no-install-recommends', 'chromium');
  } else {
    run('npx', 'playwright-core', 'install', 'chromium', '--no-shell');
  }
}

/** Vitest's global setup: runs once, before any test file. */
export function setup() {
  if (!findChromium()) installChromium();
  if (!findChromium()) throw new Error('The browser tests need Chrome or Chromium. Install one, or set CHROME_PATH.');
}

/** Phones come over plain HTTP, where a page has fewer powers than on localhost. This name maps to loopback. */
export const PHONE_HOST = 'table.test';

/** No other name or address resolves, so no page can reach a third party. */
const HOSTS = `MAP ${PHONE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.?`;

const FEATURES_OFF = [
  // It would announce each peer connection on the local network.
  'WebRtcHideLocalIpsWithMdns',
  // Chromium reads only the last such list, so these repeat the part of Playwright's that matters here.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

const LAUNCH_OPTIONS = {
  args: [
    '--allow-loopback-in-peer-connection',
    '--disable-background-networking',
    '--disable-component-update',
    `--disable-features=${FEATURES_OFF.join(',')}`,
    '--disable-sync',
    '--no-first-run',
    '--no-proxy-server',
    `--host-resolver-rules=${HOSTS}`,
  ],
};

export function launchChromium() {
  return chromium.launch({ ...LAUNCH_OPTIONS, executablePath: findChromium() });
}

/** A browser with a profile of its own. Others' contexts are private windows, in which no app can be installed. */
export function launchProfile(folder) {
  return chromium.launchPersistentContext(folder, { ...LAUNCH_OPTIONS, executablePath: findChromium() });
}
