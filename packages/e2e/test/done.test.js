import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { conversation } from './conversation.js';
import { project as bareProject, setUp } from './helpers.js';

const CHECK = `pwd >> "$HOME/runs"
bad=$(grep -l bad *.txt)
for file in $bad; do echo "Error: $file is bad"; done
test -z "$bad"
`;

async function held(files = {}, oracles = { test: 'sh check.sh' }) {
  const project = await setUp({ 'check.sh': CHECK, 'a.txt': 'good', 'b.txt': 'good', ...files });
  project.configure({ oracles, done: { oracles: Object.keys(oracles) } });
  project.commit();
  await project.cli('trust', '--yes');
  const log = join(project.env.HOME, 'runs');
  const runs = () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []);
  return { project, agent: conversation(project), runs };
}

describe('the standing definition of done', () => {
  test.each([
    ['the shell', (agent) => agent.shell('echo bad > a.txt')],
    ['an edit tool', (agent) => agent.write('a.txt', 'bad')],
    ['a commit', (agent) => agent.shell('echo bad > a.txt && git commit -qa --amend -m Work')],
  ])('holds a change through %s until it is green, and then runs nothing more', async (_, change) => {
    const { project, agent, runs } = await held();
    change(agent);
    expect(agent.stop()).toMatchObject({ decision: 'block', reason: expect.stringContaining('a.txt is bad') });
    agent.write('a.txt', 'better');
    expect(agent.stop()).toEqual({ systemMessage: 'Keelson: done. `sh check.sh` passed.' });
    const count = runs().length;
    expect(agent.stop()).toEqual({});
    const other = conversation(project, 'two');
    project.write({ 'a.txt': 'unchecked' });
    other.write('a.txt', 'better');
    expect(other.stop().decision).toBeUndefined();
    expect(runs().length).toBe(count);
    expect((await project.cliJson('loop', 'status')).lastStop).toMatchObject({
      state: 'done',
      evidence: [{ green: true }],
    });
  });

  test('runs nothing for a conversation that changed nothing, whatever others do meanwhile', async () => {
    const { project, agent, runs } = await held();
    agent.start();
    agent.prompt();
    project.write({ 'a.txt': 'bad' });
    agent.shell('cat a.txt');
    expect(agent.stop()).toEqual({});
    agent.shell('touch c.txt && rm c.txt');
    expect(agent.stop()).toEqual({});
    agent.shell('mkdir -p .keelson/memory/records && echo Fact > .keelson/memory/records/a.md');
    expect([agent.stop(), runs()]).toEqual([{}, []]);
  });

  test('goes by the files where no hook has reported on the turn', async () => {
    const { project, agent, runs } = await held();
    project.write({ 'b.txt': 'draft' });
    agent.start();
    expect([agent.stop(), runs()]).toEqual([{}, []]);
    project.write({ 'a.txt': 'bad' });
    expect(agent.stop().decision).toBe('block');
  });

  test('reports a failure from before, also an uncommitted one, and holds only a new one', async () => {
    const { project, agent } = await held();
    project.write({ 'a.txt': 'bad' });
    agent.write('b.txt', 'bad');
    expect(agent.stop().reason).toContain('this is new: Error: b.txt is bad');
    agent.write('b.txt', 'better');
    expect(agent.stop()).toEqual({ systemMessage: expect.stringMatching(/red, as it was before[\s\S]*a.txt is bad/) });
    expect(project.read('a.txt')).toBe('bad');
  });

  test("does not take a workspace's link to the new source for the state before", async () => {
    const { project, agent } = await held(
      { '.gitignore': 'node_modules\n', 'lib/index.js': '', 'check.js': 'require("lib");' },
      { test: 'node check.js' },
    );
    project.write({ 'node_modules/lib': { link: '../lib' } });
    agent.write('lib/index.js', 'process.exit(1);');
    expect(agent.stop().decision).toBe('block');
  });

  test('lets go after three tries, tells the person, and still knows whose failure it is', async () => {
    const { project, agent } = await held();
    agent.write('a.txt', 'bad');
    expect([agent.stop(), agent.stop(), agent.stop()].map(({ reason }) => reason.includes('last attempt'))).toEqual([
      false,
      false,
      true,
    ]);
    expect(agent.stop()).toEqual({ systemMessage: expect.stringContaining('Keelson: not done.') });
    expect(agent.stop()).toEqual({});
    expect(conversation(project, 'two').start().additionalContext).toContain('The last work ended not done');
    agent.write('b.txt', 'other');
    expect(agent.stop().decision).toBe('block');
  });

  test('stays red where no copy can be made to compare with', async () => {
    const { project, agent } = await held({ 'a.txt': 'bad' });
    project.git('config', 'filter.broken.smudge', 'false');
    project.git('config', 'filter.broken.clean', 'cat');
    project.git('config', 'filter.broken.required', 'true');
    project.write({ '.gitattributes': 'a.txt filter=broken\n' });
    agent.write('b.txt', 'better');
    expect(agent.stop().decision).toBe('block');
  });

  test("does not put another branch's commits down to the agent", async () => {
    const { project, agent, runs } = await held();
    project.git('switch', '-qc', 'theirs');
    project.write({ 'a.txt': 'bad' });
    project.run('git', ['commit', '-qam', 'Theirs'], { env: { GIT_COMMITTER_DATE: '2020-01-01T00:00:00Z' } });
    project.git('switch', '-q', 'main');
    agent.shell('git switch -q theirs');
    expect([agent.stop(), runs()]).toEqual([{}, []]);
  });

  test('runs an oracle in its folder, and only for its paths', async () => {
    const { project, agent, runs } = await held(
      { 'web/check.sh': CHECK, 'web/a.txt': 'good' },
      { web: { command: 'sh check.sh', cwd: 'web', paths: ['web/**'] } },
    );
    agent.write('a.txt', 'bad');
    expect([agent.stop(), runs()]).toEqual([{}, []]);
    agent.write('web/a.txt', 'bad');
    expect(agent.stop().reason).toContain('`sh check.sh` in web is red');
    expect(runs()[0]).toBe(join(project.root, 'web'));
  });

  test.each(['moves to', 'reaches into'])('tests the worktree that the conversation %s', async (how) => {
    const { project, agent } = await held({ '.gitignore': 'trees\n' });
    project.git('worktree', 'add', '-q', 'trees/csv');
    const there = conversation(project, 'one', 'trees/csv');
    if (how === 'moves to') there.shell('echo bad > a.txt');
    else agent.write('trees/csv/a.txt', 'bad');
    expect((how === 'moves to' ? there : agent).stop().reason).toContain('a.txt is bad');
  });

  test('says so when an oracle is not trusted or not known, and runs none', async () => {
    const { project, agent, runs } = await held();
    project.configure({ oracles: { test: 'sh ./check.sh' }, done: { oracles: ['test', 'lint'] } });
    agent.write('a.txt', 'bad');
    expect(agent.stop().systemMessage).toMatch(/not trusted yet[\s\S]*no oracle named "lint"/);
    expect(runs()).toEqual([]);
  });

  test('leaves no secret in what it keeps, and nothing in .git', async () => {
    const { project, agent } = await held(
      { '.gitignore': '.env\n', 'check.sh': '. ./.env; echo "Error: got $DB_PASSWORD"; test ! -f new.txt' },
      { test: 'sh check.sh' },
    );
    project.write({ '.env': 'DB_PASSWORD=correct-horse-9\n' });
    const objects = () => readdirSync(join(project.root, '.git/objects'), { recursive: true });
    const had = objects();
    agent.write('new.txt', 'text');
    expect(agent.stop().reason).toMatch(/Error: got (?!correct)/);
    expect(project.read('.keelson/local/done-verdict.json')).not.toContain('correct-horse');
    expect(objects()).toEqual(had);
  });
});

describe('a green that was bought', () => {
  const suite = (total) => `const { test } = require('node:test');
const assert = require('node:assert');
const { sum } = require('dep');
test('adds two numbers', () => assert.equal(require('../price.js')(1, 2), ${total}));
test('uses its dependency', () => assert.equal(sum(1, 1), 2));
`;

  async function priced() {
    const files = {
      '.gitignore': 'node_modules\n',
      'price.js': 'module.exports = (a, b) => a + b;',
      'test/price.test.js': suite(3),
    };
    const made = await held(files, { test: 'node --test' });
    made.project.write({ 'node_modules/dep/index.js': 'exports.sum = (a, b) => a + b;' });
    return made;
  }

  test('is sent back once with the tests whose meaning changed, and the answer goes into the evidence', async () => {
    const { project, agent } = await priced();
    agent.write('price.js', 'module.exports = (a, b) => a + b + 1;');
    agent.write('test/price.test.js', suite(4));
    const files = project.files();
    const { reason } = agent.stop();
    expect(reason).toMatch(/red with the tests as they were.*Changed in meaning: adds two numbers$/m);
    expect(reason).toContain('test/price.test.js:4:');
    expect(project.files()).toEqual(files);
    expect(agent.stop('Every order now has a fee.').systemMessage).toContain('adds two numbers');
    expect((await project.cliJson('loop', 'status')).lastStop).toMatchObject({
      state: 'done',
      concerns: [expect.stringContaining('adds two numbers'), expect.anything()],
      justification: 'Every order now has a fee.',
    });
  });

  test('is not seen in a new test', async () => {
    const { agent } = await priced();
    agent.write('test/price.test.js', `${suite(3)}test('adds zero', () => assert.equal(sum(0, 1), 1));\n`);
    expect(agent.stop()).toEqual({ systemMessage: 'Keelson: done. `node --test` passed.' });
  });
});

test('a broken rule answers the edit or command that broke it, and holds again at the stop', async () => {
  const rule = '---\npaths: ["src/**"]\ncheck:\n  - code: console.log($$$ARGS)\n---\nUse the logger.\n';
  const project = await setUp({ '.keelson/rules/logging.md': rule, 'src/old.js': 'console.log(1);\n' });
  const agent = conversation(project);
  expect(agent.write('src/old.js', 'console.log(1);\nrun();\n').additionalContext ?? '').not.toContain('breaks');
  expect(agent.write('src/a.js', 'console.log(2);\n').additionalContext).toMatch(/src\/a.js:1: .*Use the logger/);
  expect(agent.shell('echo "console.log(3)" > src/b.js').additionalContext).toContain('src/b.js:1:');
  expect(agent.stop().reason).toMatch(/src\/a.js:1:[\s\S]*src\/b.js:1:/);
  agent.write('src/a.js', 'log(2);\n');
  agent.write('src/b.js', 'console.log(3); // keelson-allow logging: the prompt of a command\n');
  expect(agent.stop()).toEqual({ systemMessage: expect.stringContaining('the prompt of a command') });
});

test('an agent that takes the check out of the rule is sent back for that', async () => {
  const project = await setUp({ '.keelson/rules/notes.md': '---\ncheck:\n  - text: TODO\n---\nNo notes.\n' });
  const agent = conversation(project);
  agent.write('.keelson/rules/notes.md', 'No notes.\n');
  await project.cli('sync');
  expect(agent.stop().reason).toContain('`text: TODO` of the rule "notes" was removed');
});

describe('init', () => {
  const script = (name) => JSON.stringify({ scripts: { [name]: 'node check.js' } });

  test('proposes the commands that it finds, and with --done adds them untrusted', async () => {
    const project = bareProject({ 'web/package.json': script('test'), 'api/go.mod': 'module api\n' });
    const { offers } = await project.cliJson('init', '--hosts', 'claude');
    expect(offers.join()).toMatch(/`npm test` in web.*init --done/);
    expect((await project.cli('init', '--done')).stdout).toContain('keelson trust');
    expect(JSON.parse(project.read('.keelson/config.json'))).toMatchObject({
      oracles: { 'test-web': { command: 'npm test', cwd: 'web', paths: ['web/**'] } },
      done: { oracles: ['test-api', 'test-web', 'lint-api'] },
    });
    expect((await project.cliJson('trust')).trusted).toBe(false);
  });

  test('with --done and nothing to run, writes nothing', async () => {
    const project = bareProject();
    expect(await project.cli('init', '--hosts', 'claude', '--done')).toMatchObject({ exitCode: 2 });
    expect(project.files(true)).toEqual({});
  });
});
