import { z } from 'zod';

// The content security policy forbids eval. This must run before any schema is made, so it is a module of its own.
z.config({ jitless: true });
