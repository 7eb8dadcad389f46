import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import '../base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { App } from '../app.js';
import { guardPresses } from '../ui/presses.js';
import { restoreTheme } from '../ui/theme.js';

restoreTheme();
guardPresses();
createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <Router hook={useHashLocation}>
      <App />
    </Router>
  </StrictMode>,
);
