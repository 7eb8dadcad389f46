import react from '@vitejs/plugin-react';
import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { installable } from './build/installable.js';
import { manual } from './build/manual/plugin.js';
import { releaseName } from './build/release.js';
import { RULE_SETS } from './src/rulesets/index.js';

const BOTH: UserConfig = {
  plugins: [react(), manual(import.meta.dirname, RULE_SETS)],
  define: { 'import.meta.env.PAYDATA_RELEASE': JSON.stringify(releaseName()) },
  build: { emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 800 },
  // So that a worker can import one game at a time.
  worker: { format: 'es' },
  logLevel: 'warn',
};

/** What `paydata serve` serves. */
const SERVED: UserConfig = { root: 'src/web', build: { outDir: '../../dist/web' } };

/** The static site. Its addresses are relative, so that it works under any path. */
const SITE: UserConfig = {
  root: 'src/web/site',
  base: './',
  plugins: [installable()],
  build: { outDir: '../../../dist/site' },
};

export default defineConfig(({ mode }) => mergeConfig(BOTH, mode === 'site' ? SITE : SERVED));
