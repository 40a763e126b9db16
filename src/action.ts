import { start } from './run/threads.js';

start(import.meta.url, async () => (await import('./github/main.js')).main());
