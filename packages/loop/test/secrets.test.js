import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { usefulPart } from '../src/failure.ts';
import { checkLoop, readLoop, startLoop } from '../src/index.ts';

// Put together here, so that this file holds nothing that a scanner would report.
const token = ['ghp', 'a1B2c3D4e5F6'.repeat(3)].join('_');
const plain = 'harbour-lights';

function projectWithSecret(files) {
  const project = makeProject(files);
  return { root: project.root, env: { ...project.env, DEPLOY_TOKEN: plain } };
}

test.each([`GITHUB_TOKEN=${token} node check.js`, `node check.js ${plain}`])(
  'an oracle with a credential in it starts no loop (%#)',
  async (oracle) => {
    const where = projectWithSecret();
    await expect(startLoop(where, { goal: 'Ship', oracle })).rejects.toThrow('The oracle holds a credential.');
    expect(readLoop(where)).toBeUndefined();
  },
);

test('what an oracle prints is kept without its secrets, known by shape or by name', async () => {
  const script = `console.log('Error: 401 for', '${token}', 'and', process.env.DEPLOY_TOKEN); process.exit(1)`;
  const where = projectWithSecret({ 'check.js': script });
  await startLoop(where, { goal: 'Ship', oracle: 'node check.js' });
  await checkLoop(where);
  expect(readLoop(where).evidence.output).toBe('Error: 401 for [secret] and [secret]');
});

test('a secret is masked before its line is cut, and through its colours', () => {
  expect(usefulPart(`${'. '.repeat(190)}${token}`)).not.toContain('ghp_');
  expect(usefulPart(`\u001B[31m${token}\u001B[0m`)).toBe('[secret]');
});
