import { start } from './run/threads.js';

start(async () => (await import('./github/main.js')).main());
