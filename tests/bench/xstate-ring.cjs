// The ring of bench-fsm.c in XState. Prints millions of transitions a second of processor time.

const { createActor, createMachine } = require('xstate');

const EVENTS = 200000;
const names = ['a', 'b', 'c', 'd', 'e'];
const states = Object.fromEntries(
  names.map((name, i) => [name, { on: { next: names[(i + 1) % names.length] } }]));
const actor = createActor(createMachine({ initial: 'a', states })).start();
const event = { type: 'next' };

let best = 0;
for (let round = 0; round < 5; round++) {
  const start = process.cpuUsage();
  for (let i = 0; i < EVENTS; i++)
    actor.send(event);
  const { user, system } = process.cpuUsage(start);
  best = Math.max(best, EVENTS / (user + system));
}
console.log(best);
