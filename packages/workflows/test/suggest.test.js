import { expect, test } from 'vitest';
import { suggestWorkflows } from '../src/index.ts';

const WORKFLOWS = {
  repair: { description: 'Mend a fault.', triggers: ['fix', 'does not', 'crash', 'error', 'wrong', 'bug'] },
  speed: { description: 'Find the time that is lost.', triggers: ['slow'] },
  divide: { description: 'Make parts.', triggers: ['break up'] },
  keys: { description: 'Rotate a certificate.', triggers: ['signing key', 'Schlüssel', '密钥轮换'], own: true },
};
const catalog = {
  workflowNames: Object.keys(WORKFLOWS),
  workflow: (name) => ({ name, own: false, ...WORKFLOWS[name] }),
};

test.for([
  ['it CRASHED', ['repair']],
  ['it doesn’t open', ['repair']],
  ['it doesnt open', ['repair']],
  ['fix the slow query', ['speed', 'repair']],
  ['break this file up', ['divide']],
  ['up to the break', []],
  ['break for lunch and then catch up', []],
  ['lunch time', []],
  ['the certificate expires', ['keys']],
  ['the key leaked', ['keys']],
  ['neuer SCHLUSSEL', ['keys']],
  ['请做密钥轮换吧', ['keys']],
  ['?!', []],
])('"%s" suggests %j', ([request, names]) => {
  expect(suggestWorkflows(catalog, request).workflows.map(({ name }) => name)).toEqual(names);
});
