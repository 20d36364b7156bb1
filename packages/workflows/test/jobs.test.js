import { KeelsonError, trustSetting } from '@keelson/core';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { patchedFiles, patchOf } from '../src/data.ts';
import {
  advance,
  applyProposal,
  currentStep,
  listLenses,
  openSession,
  oracleWarnings,
  propose,
  startWorkflow,
  suggestWorkflows,
} from '../src/index.ts';

const SKILL = '.keelson/skills/ship/SKILL.md';

function setUp(config, files = {}) {
  const project = makeProject({ '.keelson/config.json': JSON.stringify(config), ...files });
  const session = openSession(project);
  onTestFinished(session.close);
  const gated = (oracle) =>
    startWorkflow(
      project.root,
      { names: ['one'] },
      { workflow: () => ({ steps: [{ id: 'prove', guidance: 'Do it.', gate: { oracle } }] }) },
    );
  return { ...project, session, gated };
}

test('a gate runs its oracle only once that is trusted', async () => {
  const project = setUp({ oracles: { unit: 'test -f green' } });
  const run = await project.gated('unit');
  expect(oracleWarnings(run, project)).toEqual([expect.stringContaining('"unit"')]);
  await expect(advance(project.session)).rejects.toThrow('not trusted');
  trustSetting(project.root, project.env, 'oracles.unit', 'test -f green');
  expect(oracleWarnings(run, project)).toEqual([]);
  await expect(advance(project.session)).rejects.toThrow('is red');
  project.write({ green: '' });
  expect(currentStep(await advance(project.session)).id).toBe('conclude');
});

test('a gate cannot give a command of its own', async () => {
  const { session, gated } = setUp({});
  await gated('exit 0');
  await expect(advance(session)).rejects.toThrow('no oracle named');
});

test("a session and a proposal follow the project's profile", async () => {
  const [hobby, enterprise] = [setUp({}), setUp({ profile: 'enterprise' })];
  const apply = async ({ session }) =>
    applyProposal(session, (await propose(session, 'Ship sooner', { [SKILL]: 'Ship.\n' })).id, undefined, () => {});
  expect([hobby.session.gate, enterprise.session.gate]).toEqual([{ signOff: false }, { signOff: true }]);
  expect((await apply(hobby)).state).toBe('applied');
  await expect(apply(enterprise)).rejects.toThrow('needs sign-off');
});

test("a proposal's patch gives its files back, and one that does not fit is named", async () => {
  const gone = '.keelson/skills/old/SKILL.md';
  const { root, session, write } = setUp({}, { [SKILL]: 'Ship.\n', [gone]: 'Old.\n' });
  const files = { [SKILL]: 'Ship today.\n', [gone]: undefined, '.keelson/rules/new.md': 'New.\n' };
  const patch = await patchOf(await propose(session, 'Tidy up', files));
  expect(await patchedFiles(root, patch)).toStrictEqual(files);
  write({ [SKILL]: 'Wait.\n' });
  await expect(patchedFiles(root, patch, 'a.patch')).rejects.toThrow(/^a\.patch: .*does not fit/);
});

test('a catalog is searched and listed past what cannot be read', () => {
  const entries = {
    speed: { description: 'Find what is slow.', triggers: ['latency'], kind: 'colour' },
    release: { description: 'Ship a version.', kind: 'role' },
  };
  function read(name) {
    if (!entries[name]) throw new KeelsonError({ message: 'It is broken.' });
    return { name, own: false, ...entries[name] };
  }
  const names = ['speed', 'broken', 'release'];
  const catalog = { workflowNames: names, lensNames: names, workflow: read, lens: read };
  const problems = [{ message: 'It is broken.' }];
  expect(suggestWorkflows(catalog, 'high latency')).toMatchObject({ workflows: [{ name: 'speed' }], problems });
  expect(listLenses(catalog)).toMatchObject({ lenses: [{ name: 'release' }, { name: 'speed' }], problems });
  expect(listLenses(catalog, 'colour').lenses).toMatchObject([{ name: 'speed' }]);
});

test('with no options, every call works on the project around the working directory', () => {
  const config = { aliases: { R: 'memory recall' } };
  const project = makeProject({ '.keelson/config.json': JSON.stringify(config), 'src/a.js': '' });
  const script = `
    import * as flows from ${JSON.stringify(new URL('../dist/index.js', import.meta.url))};
    import { readAliases } from ${JSON.stringify(new URL('../dist/data.js', import.meta.url))};
    const session = flows.openSession();
    const { root } = session.memory;
    const steps = [{ id: 'agree', guidance: 'Ask.', gate: { signOff: true } }];
    await flows.startWorkflow(root, { names: ['one'] }, { workflow: () => ({ steps }) });
    const run = await flows.signOff(root, await flows.advance(session));
    const seen = [root, run.steps[0].signedOff, flows.oracleWarnings(run), readAliases().get('r').command];
    console.log(JSON.stringify([...seen, (await flows.cancelRun(session)).state]));
    session.close();`;
  const { stdout, stderr } = project.run(process.execPath, ['--input-type=module', '-e', script], { cwd: 'src' });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual([project.root, 'Test', [], 'memory recall', 'cancelled']);
});
