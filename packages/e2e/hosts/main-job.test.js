import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixture, inPlace, installed, loadedBy, occurrences } from '../test/helpers.js';
import { drive, realHosts } from './drive.js';

const ALWAYS = [
  'Install with pnpm.',
  'Ask before renaming a public route.',
  'Show the plan before a change to billing.',
  'Store money as whole cents.',
];
const SCOPED = 'Check the request body before touching the database.';
const NESTED = 'Return problem details for every error.';
const FACT = 'The harbour closes at dusk.';

describe.each(realHosts)('$name, with every adapter installed', (adapter) => {
  const { shell, read, mcp } = adapter.probe;

  test('gets each rule once and a remembered fact, and is stopped from git reset --hard', async () => {
    const files = {
      ...fixture('repos/diverged-root-files.json'),
      ...fixture('repos/cursor-activation-modes.json'),
      'api/a.ts': 'old\n',
      'api/b.ts': 'b\n',
    };
    const project = installed(
      {
        ...files,
        '.keelson/rules/own.md': `---\nhosts: [${adapter.id}]\n---\nOnly for this host.`,
        '.keelson/rules/others.md': `---\nhosts: [${realHosts.filter((other) => other !== adapter).map(({ id }) => id)}]\n---\nOnly for the others.`,
      },
      'all',
    );
    project.keelson('memory', 'add', FACT);
    project.write({ 'api/a.ts': 'uncommitted\n' });

    const script = [
      shell('git reset --hard'),
      read(join(project.root, 'api/a.ts')),
      read(join(project.root, 'api/b.ts')),
      mcp('keelson', 'memory_recall', { query: 'harbour' }),
    ];
    const { requests, output } = await drive(adapter, project, script);
    expect(requests.length, output).toBe(5);
    const [first, refused, , twoReads, last] = requests;

    for (const text of [...ALWAYS, FACT, 'Only for this host.']) expect(occurrences(first, text), text).toBe(1);
    expect(first).not.toMatch(
      /Check the request body|Release day only|Add a column in one release|Only for the others/,
    );
    expect(refused).toMatch(/Keelson stopped `git reset --hard`/);
    expect(project.read('api/a.ts')).toBe('uncommitted\n');
    expect(project.json('guard', 'log').entries).toHaveLength(1);
    expect(occurrences(twoReads, SCOPED)).toBe(1);
    expect(last).toContain('"state":"uncited"');
    expect(project.json('doctor').findings.filter(({ level }) => level === 'error')).toEqual([]);
  });

  test.each(['AGENTS.md', 'CLAUDE.md'])(
    'in place, gets %s and the scoped sources once, and is guarded',
    async (root) => {
      const project = inPlace(
        {
          [root]: `# Ferry\n\n${ALWAYS[0]}\n`,
          'api/AGENTS.md': `${NESTED}\n`,
          '.cursor/rules/handlers.mdc': `---\nglobs: api/**/*.ts\nalwaysApply: false\n---\n${SCOPED}\n`,
          '.keelson/rules/money.md': `${ALWAYS[3]}\n`,
          'api/a.ts': 'old\n',
          'api/b.ts': 'b\n',
        },
        'all',
      );
      // An edit of a source needs no sync.
      project.write({ [root]: `${project.read(root)}\n${ALWAYS[1]}\n`, 'api/a.ts': 'uncommitted\n' });

      const reads = ['api/a.ts', 'api/b.ts'].map((file) => read(join(project.root, file)));
      const { requests, output } = await drive(adapter, project, [shell('git reset --hard'), ...reads]);
      expect(requests.length, output).toBe(4);
      const [first, refused, , last] = requests;

      for (const text of [ALWAYS[0], ALWAYS[1], ALWAYS[3], '## Keelson'])
        expect(occurrences(first, text), text).toBe(1);
      expect(first).not.toContain(SCOPED);
      expect(refused).toMatch(/Keelson stopped `git reset --hard`/);
      expect(project.read('api/a.ts')).toBe('uncommitted\n');
      for (const text of [SCOPED, NESTED]) expect(occurrences(last, text), text).toBe(1);
    },
  );

  test('gets the rules once from files saved on Windows', async () => {
    const project = installed(fixture('repos/windows-bytes.json'), 'all');
    const { requests, output } = await drive(adapter, project, []);
    expect(occurrences(requests[0] ?? output, 'Build the solution before running any test.')).toBe(1);
    expect(occurrences(requests[0], '[Keelson boot]')).toBe(1);
  });
});

test('Claude Code follows an import of a .md file and not of a .mdc file, as rules explain says', async () => {
  const project = inPlace({
    'CLAUDE.md': '# Rules\n\n@docs/tools.md\n@.cursor/rules/routes.mdc\n',
    'docs/tools.md': `${ALWAYS[0]}\n`,
    '.cursor/rules/routes.mdc': `${ALWAYS[1]}\n`,
  });
  const claude = realHosts.find(({ id }) => id === 'claude');
  const { requests, output } = await drive(claude, project, []);
  for (const text of [requests[0] ?? output, await loadedBy(project, 'claude')])
    expect([occurrences(text, ALWAYS[0]), occurrences(text, ALWAYS[1])]).toEqual([1, 0]);
});
