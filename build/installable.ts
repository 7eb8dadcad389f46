import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const PAGE_COLOR = '#0f1217';

/** Adds the manifest, and a service worker that keeps the whole app. src/web/site/offline.ts registers it. */
export function installable(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    manifest: {
      name: 'Paydata',
      short_name: 'Paydata',
      description: 'Runs the hacking scene of a tabletop role-playing game in five minutes.',
      categories: ['games'],
      theme_color: PAGE_COLOR,
      background_color: PAGE_COLOR,
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      // Every page needs the Latin fonts. Other alphabets are kept once a name has used them.
      globPatterns: ['index.html', 'assets/*.{js,css,svg,png}', 'assets/*-latin-wght-*.woff2'],
      runtimeCaching: [{ urlPattern: /\.woff2$/, handler: 'CacheFirst', options: { cacheName: 'paydata-fonts' } }],
      // So that the first visit can go offline without a reload. A later release still waits to be asked.
      clientsClaim: true,
      // Routes stand after the `#`, and other pages under the site's path are not ours.
      navigateFallback: null,
      // Chats add their own to a link.
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
    },
  });
}
