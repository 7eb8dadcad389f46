import { partition, uniqBy } from 'es-toolkit';
import { launchChromium } from '../e2e/support/chromium.js';
import { byId } from '../src/model/vocabulary.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { shippedScenarios } from '../src/server/testing/shipped.js';
import type { Figure } from './support/figures.js';
import { PAYDATA, withServer } from './support/servers.js';

/** Timed in a lobby with an empty cache, from the click until 2,000 runs are shown, on each game's first standard scenario and its heist. */
export function measure(): Promise<Figure[]> {
  return withServer(PAYDATA, async ({ link }) => {
    const scenarios = shippedScenarios().map(({ scenario }) => scenario);
    const browser = await launchChromium();
    try {
      const figures: Figure[] = [];
      const [heists, hacks] = partition(scenarios, ({ crew = [] }) => crew.length > 0);
      const standard = hacks.filter(({ difficulty }) => difficulty === 'standard');
      for (const { title, ruleset } of [
        ...uniqBy([...standard, ...hacks], (scenario) => scenario.ruleset),
        ...heists,
      ]) {
        const { name } = byId(RULE_SETS, ruleset);
        const page = await browser.newPage();
        await page.goto(link);
        const button = page.getByRole('button', { name: `Forecast ${title}` });
        const value = await button.evaluate(async (element: HTMLElement) => {
          const start = performance.now();
          element.click();
          while (!document.querySelector('.forecast-progress')?.textContent?.startsWith('2,000 runs')) {
            if (performance.now() - start > 60_000) throw new Error('The forecast did not finish.');
            await new Promise((later) => setTimeout(later, 10));
          }
          return performance.now() - start;
        });
        figures.push({ label: `${name}: ${title}`, value, unit: 'ms', atMost: 1000 });
        await page.close();
      }
      return figures;
    } finally {
      await browser.close();
    }
  });
}
