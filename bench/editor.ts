import { launchChromium } from '../e2e/support/chromium.js';
import { EditableFile } from '../src/prep/editable-file.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { startServer } from '../src/server/server.js';
import { type Figure, percentile } from './support/figures.js';
import { withFolder } from './support/servers.js';

const NODES = 100;
const EDITS = 15;

const nodes = Array.from({ length: NODES }, (_, index) => ({
  name: `Node ${index}`,
  links: index > 0 ? [`Node ${Math.floor((index - 1) / 3)}`] : [],
  files: [{ name: `File ${index}`, text: 'Something worth reading.' }],
  devices: [{ name: `Door ${index}`, kind: 'door' }],
}));

const { text } = EditableFile.of({
  format: 1,
  ruleset: 'savage',
  title: 'Large',
  nodes,
  objectives: [{ do: 'download', target: 'File 50' }],
});

/** Timed in the page, from a click to the next painted frame. */
export function measure(): Promise<Figure[]> {
  return withFolder(async (data) => {
    const server = await startServer(RULE_SETS, { port: 0, data });
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.goto(server.gmLink);
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        page.getByRole('button', { name: 'Import', exact: true }).click(),
      ]);
      await chooser.setFiles({ name: 'large.yaml', mimeType: 'text/plain', buffer: Buffer.from(text) });
      await page.getByRole('link', { name: /^Large/ }).click();
      const median = async (locate: (edit: number) => ReturnType<typeof page.locator>): Promise<number> => {
        const times = [];
        for (let edit = 0; edit < EDITS; edit++) {
          times.push(
            await locate(edit).evaluate(async (element: HTMLElement) => {
              const start = performance.now();
              element.click();
              await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
              return performance.now() - start;
            }),
          );
        }
        return percentile(times, 50);
      };
      return [
        {
          label: 'Selecting a node',
          value: await median((edit) => page.locator('.react-flow__node').nth(edit)),
          unit: 'ms',
          atMost: 100,
        },
        {
          label: 'Changing a value',
          value: await median(() => page.getByLabel('Starting alarm')),
          unit: 'ms',
          atMost: 100,
        },
        {
          label: 'Adding a node',
          value: await median(() => page.getByRole('button', { name: 'Add a node' })),
          unit: 'ms',
          atMost: 100,
        },
      ];
    } finally {
      await browser.close();
      await server.close();
    }
  });
}
