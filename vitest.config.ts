import { defineConfig } from 'vitest/config';

const HOUR = 3_600_000;

export default defineConfig(({ mode }) => {
  // Too slow for every change, and the second needs the package registry.
  if (mode === 'soak') return { test: { include: ['src/**/soak.test.ts'], testTimeout: HOUR } };
  if (mode === 'install')
    return { test: { include: ['release/*.test.ts'], testTimeout: HOUR / 4, hookTimeout: HOUR / 4 } };
  return {
    test: {
      maxWorkers: '100%',
      projects: [
        { test: { name: 'unit', include: ['{src,build}/**/*.test.ts'], testTimeout: 60_000 } },
        {
          test: {
            name: 'e2e',
            include: ['e2e/**/*.test.ts'],
            globalSetup: 'e2e/support/chromium.ts',
            testTimeout: 120_000,
            hookTimeout: 60_000,
            expect: { poll: { timeout: 15_000 } },
          },
        },
      ],
    },
  };
});
