import { expect } from 'vitest';

/** Reloads a page with a record, in `senses`, of all that it shows, says and plays. The browser's own parts still run. */
export async function withSenses(page) {
  await page.addInitScript(() => {
    window.senses = { banners: [], covered: [], heard: [], buzzes: 0, audio: [], sources: [], loudest: 0 };
  });
  for (const sense of [watch, listen, hear, feel]) await page.addInitScript(sense);
  await page.reload();
  return page;
}

export function sensed(page, sense) {
  return expect.poll(() => page.evaluate((name) => senses[name], sense));
}

/** The kind of each banner, and the names of the parts of the screen that a banner lay over. */
function watch() {
  const overlap = (a, b) => a.top < b.bottom - 1 && b.top < a.bottom - 1 && a.left < b.right && b.left < a.right;
  const sizes = new ResizeObserver(([{ target }]) => {
    if (!target.isConnected) return;
    const band = target.querySelector('.highlight-band').getBoundingClientRect();
    for (const part of document.querySelectorAll('[aria-label=Map], [aria-label=Log], [aria-label="What to do"]')) {
      const isNew = !senses.covered.includes(part.ariaLabel);
      if (isNew && overlap(band, part.getBoundingClientRect())) senses.covered.push(part.ariaLabel);
    }
  });
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (!node.matches?.('.highlight')) continue;
      senses.banners.push(node.dataset.kind);
      sizes.observe(node.firstElementChild);
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Whatever comes into a live region of any kind, as a screen reader would be told it. */
function listen() {
  const observer = new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      const parent = type === 'characterData' ? target.parentElement : target;
      const region = parent?.closest?.('[aria-live], [role=status], [role=alert], [role=log], output');
      if (!region || region.ariaLive === 'off') continue;
      senses.heard.push(...(type === 'characterData' ? [target] : [...addedNodes]).map((node) => node.textContent));
    }
  });
  const everything = { childList: true, characterData: true, subtree: true };
  observer.observe(document, everything);
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    observer.observe(root, everything);
    return root;
  };
}

/** The state of each audio context, the kinds of source that were started, and the loudest sample sent to the speaker. */
function hear() {
  const { connect } = AudioNode.prototype;
  window.AudioContext = class extends AudioContext {
    meter = this.createScriptProcessor(4096, 1, 1);
    constructor() {
      super();
      const place = senses.audio.push(this.state) - 1;
      this.addEventListener('statechange', () => senses.audio.splice(place, 1, this.state));
      this.meter.onaudioprocess = ({ inputBuffer }) => {
        senses.loudest = Math.max(senses.loudest, ...inputBuffer.getChannelData(0));
      };
      connect.call(this.meter, this.destination);
    }
  };
  AudioNode.prototype.connect = function (to) {
    if (this instanceof AudioScheduledSourceNode) senses.sources.push(this.constructor.name);
    if (to === this.context.destination) connect.call(this, this.context.meter);
    return connect.call(this, to);
  };
}

function feel() {
  const vibrate = navigator.vibrate.bind(navigator);
  navigator.vibrate = (pattern) => {
    senses.buzzes++;
    return vibrate(pattern);
  };
}
