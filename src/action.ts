import { start } from './read/threads.js';

start(async () => (await import('./action/main.js')).main());
