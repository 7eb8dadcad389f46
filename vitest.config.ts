import { defineConfig } from 'vitest/config';

const HOUR = 3_600_000;

const IN_A_BROWSER = {
  globalSetup: 'e2e/support/chromium.ts',
  hookTimeout: 60_000,
  expect: { poll: { timeout: 15_000 } },
};

export default defineConfig(({ mode }) => {
  // Too slow for every change, and the second needs the package registry.
  if (mode === 'soak') return { test: { include: ['src/**/soak.test.ts'], testTimeout: HOUR } };
  if (mode === 'install') {
    // Packing builds dist/ anew, which the site's test serves.
    return { test: { ...IN_A_BROWSER, include: ['release/*.test.ts'], testTimeout: HOUR / 4, fileParallelism: false } };
  }
  return {
    test: {
      maxWorkers: '100%',
      projects: [
        { test: { name: 'unit', include: ['{src,build}/**/*.test.ts'], testTimeout: 60_000 } },
        { test: { ...IN_A_BROWSER, name: 'e2e', include: ['e2e/**/*.test.ts'], testTimeout: 120_000 } },
      ],
    },
  };
});
