#!/usr/bin/env node
import { main } from './cli/main.js';

// A reader that closes the pipe early, such as `head`, is not a fault.
process.stdout.on('error', () => {});
// Anything that ends the process before there is a verdict must not look like a pass.
process.exitCode = 2;
main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
