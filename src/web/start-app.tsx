import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './base.css';
import './looks/looks.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { App } from './app.js';
import { type Edition, EditionContext } from './edition.js';
import { isOverlay } from './links.js';
import { guardPresses } from './ui/presses.js';
import { restoreTheme } from './ui/theme.js';

export function startApp(edition: Edition): void {
  restoreTheme();
  document.documentElement.toggleAttribute('data-overlay', isOverlay());
  guardPresses();
  createRoot(document.getElementById('app') as HTMLElement).render(
    <StrictMode>
      <EditionContext value={edition}>
        <Router hook={useHashLocation}>
          <App />
        </Router>
      </EditionContext>
    </StrictMode>,
  );
}
