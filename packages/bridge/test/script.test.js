// A plain script, with the built package and nothing but defaults.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { readJob } from '../src/index.ts';
import { until, withAgents } from './agents.js';

const WAIT = 'while [ ! -f "$HOME/go" ]; do sleep 0.1; done; echo Sound';
const ADAPTER = `export const harbour = {
  id: 'harbour',
  executable: 'sh',
  headless: { launch: () => ({ args: ['-c', '${WAIT}'] }), read: ({ stdout }) => ({ answer: stdout.toUpperCase() }) },
};`;

function printedBy(project, body) {
  const script = `import * as bridge from ${JSON.stringify(new URL('../dist/index.js', import.meta.url))};
    const agents = ${JSON.stringify(project.options.agents)};
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  const { stdout, stderr } = project.run(process.execPath, ['--input-type=module', '-e', script], { cwd: 'src' });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

test("background jobs outlive the script, with its own agent or a host's adapter", async () => {
  const project = withAgents({ mine: WAIT }, { 'src/adapter.mjs': ADAPTER });
  const [mine, refusal, hosted] = printedBy(
    project,
    `const adapterModule = ${JSON.stringify(pathToFileURL(join(project.root, 'src/adapter.mjs')))};
    const options = { agents, adapters: [(await import(adapterModule)).harbour], task: 'Look', start: 'background' };
    return [
      await bridge.delegate({ ...options, agent: 'mine' }),
      await bridge.delegate({ ...options, agent: 'harbour' }).catch((error) => error.message),
      await bridge.delegate({ ...options, agent: 'harbour', adapterModule }),
    ];`,
  );
  project.write({ '../home/go': '' });
  expect([mine.state, refusal, hosted.state]).toEqual(['running', expect.stringContaining('adapterModule'), 'running']);
  await until(() => readJob(project, mine.id)).toMatchObject({ state: 'done', answer: 'Sound' });
  await until(() => readJob(project, hosted.id)).toMatchObject({ state: 'done', answer: 'SOUND\n' });
});

test('with no options, every call works on the project around the working directory', () => {
  const project = withAgents({ a: 'echo two > a.txt; echo Mended' }, { 'src/b.txt': '' });
  expect(
    printedBy(
      project,
      `const [agent] = bridge.detectAgents({ agents });
      const { id } = bridge.prepareJob({}, agent, { mode: 'test-fix', task: 'Mend it' });
      const { state } = await bridge.runJob({}, id, agent);
      const unreviewed = await bridge.reviewChanges().catch((error) => error.message);
      bridge.applyJob({}, (await bridge.cancelJob({}, id)).id);
      const seen = [state, bridge.detectAgents(), unreviewed, bridge.listJobs().length, bridge.readJobLog({}, id)];
      return [...seen, (await bridge.cleanUpJobs()).removed.length];`,
    ),
  ).toEqual(['done', [], expect.stringContaining('No agent is installed'), 1, 'Mended\n', 1]);
  expect(project.read('a.txt')).toBe('two\n');
});
