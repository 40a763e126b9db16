// The least that a check can take: Node starts, and csv-parse reads one of the two files with nothing done to its rows.
const { readFileSync } = require('node:fs');
const { Parser } = require('csv-parse');

const parser = new Parser({});
parser.push = () => true;
const bytes = readFileSync(process.argv[2]);
for (let at = 0; at < bytes.length; at += 4096) parser.write(bytes.subarray(at, at + 4096));
