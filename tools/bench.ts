// npm run bench [-- command|notes|nx]. Exits 1 where a ratio is over its bound. Run it on an idle machine.
import os from 'node:os';
import { benchCommand } from './bench/command';
import { printRow } from './bench/measure';
import { benchNotes } from './bench/notes';
import { benchNx } from './bench/nx';

const PARTS = new Map([
  ['command', benchCommand],
  ['notes', benchNotes],
  ['nx', benchNx],
]);

const [asked] = process.argv.slice(2);
if (asked !== undefined && !PARTS.has(asked)) {
  console.error(`Usage: npm run bench [-- ${[...PARTS.keys()].join('|')}]`);
  process.exit(2);
}

console.log(
  `${os.availableParallelism()} cores, ${os.cpus()[0]?.model}, ${os.type()}, Node ${process.versions.node}\n`,
);
printRow('Ratio', 'Measured', 'At most', 'Medians', 'Peak memory');
printRow('---', '---', '---', '---', '---');
for (const [name, bench] of PARTS) if ((asked ?? name) === name) bench();
