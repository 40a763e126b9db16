import { main } from './github/main.js';

// Anything that ends the process before there is a verdict must not look like a pass.
process.exitCode = 2;
main().then((code) => {
  process.exitCode = code;
});
