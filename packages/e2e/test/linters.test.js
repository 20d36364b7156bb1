// The team's own formatters and linters, the real ones, have nothing to say about what `init` adds.
import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ESLint } from 'eslint';
import * as Prettier from 'prettier';
import { describe, expect, test } from 'vitest';
import { project } from './helpers.js';

const INITS = [
  ['--yes', '--hosts', 'all'],
  ['--in-place', '--hosts', 'all'],
];

const installed = (path) => join(import.meta.dirname, '../node_modules', path);
const nodeTool =
  (path, ...args) =>
  (target) =>
    target.run(process.execPath, [installed(path), ...args], { env: { NO_COLOR: '1' } });

const formatted = new Map();

/** Most hosts get the same skills, and every run sees them again, so each text is formatted once in each style. */
function formatOnce(text, filepath, options) {
  const key = JSON.stringify([text, basename(filepath), options]);
  if (!formatted.has(key)) formatted.set(key, Prettier.format(text, { ...options, filepath }));
  return formatted.get(key);
}

/** What `prettier .` would rewrite, by file. Its command would load and warm up again for every run. */
async function prettierRewrites(target) {
  const ignorePath = ['.gitignore', '.prettierignore'].map((name) => join(target.root, name));
  const rewrites = {};
  await Prettier.clearConfigCache();
  for (const [file, text] of Object.entries(target.files(true))) {
    const filepath = join(target.root, file);
    const { ignored, inferredParser } = await Prettier.getFileInfo(filepath, { ignorePath });
    if (ignored || !inferredParser) continue;
    const options = await Prettier.resolveConfig(filepath, { editorconfig: true });
    const tidy = await formatOnce(text, filepath, options);
    if (tidy !== text) rewrites[file] = tidy;
  }
  return rewrites;
}

const asRun = (findings) => ({ exitCode: findings.length, stdout: findings.join('\n'), stderr: '' });

const BIOME = '@biomejs/biome/bin/biome';
const TOOLS = {
  prettier: {
    check: async (target) => asRun(Object.keys(await prettierRewrites(target))),
    write: async (target) => target.write(await prettierRewrites(target)),
  },
  biome: {
    check: nodeTool(BIOME, 'ci', '--error-on-warnings', '--reporter=summary', '--colors=off', '--max-diagnostics=none'),
    write: nodeTool(BIOME, 'check', '--write'),
  },
  // It only fixes what it reports, so where it passes there is nothing to write.
  eslint: {
    async check(target) {
      const results = await new ESLint({ cwd: target.root }).lintFiles('.');
      return asRun(
        results.flatMap(({ filePath, messages }) => messages.map(({ message }) => `${filePath}: ${message}`)),
      );
    },
  },
  // Given names, as by pre-commit, it reads the hidden files that it would otherwise pass over.
  codespell: {
    check: (target) => {
      const files = target.git('ls-files', '-z').split('\0').filter(Boolean);
      // The real home, since that is where `pip install --user` puts its code.
      return spawnSync('codespell', files, { cwd: target.root, encoding: 'utf8' });
    },
  },
};

const eslintConfig = `import js from '${pathToFileURL(installed('@eslint/js/src/index.js'))}';
export default [js.configs.recommended];
`;
const json = (value) => `${JSON.stringify(value)}\n`;

// The first run of the formatters puts these into each team's style.
const TEAM_FILES = {
  'package.json': json({ name: 'shop', private: true, type: 'module' }),
  'src/cart.js': 'export const total = (prices) => prices.reduce((sum, price) => sum + price, 0);\n',
  'AGENTS.md': '# Shop\n\n- Keep prices in cents.\n- Run `npm test` before a commit.\n',
  '.cursor/rules/cart.mdc':
    '---\ndescription: The cart\nglobs: src/**\nalwaysApply: false\n---\n\nNever round twice.\n',
  '.claude/settings.json': JSON.stringify({ permissions: { allow: ['Bash(npm test)'] }, hooks: { Stop: [] } }, null, 2),
  '.mcp.json': json({ mcpServers: { db: { command: 'db', args: ['serve'] } } }),
  '.gemini/settings.json': json({ context: { fileName: ['AGENTS.md'] } }),
  'opencode.jsonc': '{\n// Ours.\n"theme": "system"\n}\n',
};

const prettier = (options) => ({ tool: 'prettier', files: { '.prettierrc': json(options) } });
const biome = (config) => ({ tool: 'biome', files: { 'biome.json': json(config) } });
const TEAMS = {
  'Prettier with no config': { tool: 'prettier', files: {} },
  'Prettier with tabs': prettier({ useTabs: true, tabWidth: 4 }),
  'Prettier with single quotes, 120 wide': prettier({ singleQuote: true, printWidth: 120, semi: false }),
  'Prettier with four spaces, 60 wide': prettier({ tabWidth: 4, printWidth: 60, bracketSpacing: false }),
  'Prettier with EditorConfig': {
    tool: 'prettier',
    files: { '.editorconfig': 'root = true\n\n[*]\nindent_style = space\nindent_size = 4\nmax_line_length = 100\n' },
  },
  'Biome with its defaults': biome({}),
  'Biome with spaces and single quotes, 120 wide': biome({
    formatter: { indentStyle: 'space', lineWidth: 120 },
    javascript: { formatter: { quoteStyle: 'single' } },
  }),
  'ESLint with its recommended rules': { tool: 'eslint', files: { 'eslint.config.js': eslintConfig } },
  codespell: { tool: 'codespell', files: {} },
};

// It is the one tool that npm does not install. `.ci/run` does, and sets the variable.
const lacksCodespell = spawnSync('codespell', ['--version']).status !== 0 && !process.env.KEELSON_TEST_CODESPELL;

/** What a tool has to say. Empty if it passed. */
function complaints({ exitCode, status = exitCode, stdout, stderr, error }) {
  return status === 0 ? '' : `Failed: ${error?.message ?? `${stdout}\n${stderr}`}`;
}

test("Prettier's own command finds the same files to rewrite as its library", async () => {
  const target = project({ ...TEAM_FILES, ...TEAMS['Prettier with EditorConfig'].files });
  await TOOLS.prettier.write(target);
  await target.cli('init', '--in-place', '--hosts', 'all');
  const untidy = ['.claude/untidy.json', 'src/untidy.js'];
  target.write(Object.fromEntries(untidy.map((file) => [file, '[1,2]'])));
  const listed = nodeTool('prettier/bin/prettier.cjs', '--list-different', '.')(target);
  expect(listed).toEqual({ exitCode: 1, stdout: untidy.join('\n'), stderr: '' });
  expect(Object.keys(await prettierRewrites(target))).toEqual(untidy);
});

describe.each(INITS.map((args) => [args.join(' '), args]))('after init %s', (_, args) => {
  test.for(Object.keys(TEAMS))('%s still passes, and its fixes are not drift', async (team, { skip }) => {
    skip(team === 'codespell' && lacksCodespell, 'codespell is not on PATH');
    const { tool, files } = TEAMS[team];
    const { check, write } = TOOLS[tool];
    const target = project({ ...TEAM_FILES, ...files });
    await write?.(target);
    target.commit();
    const before = target.files();
    expect(complaints(await check(target)), 'before init').toBe('');

    expect(complaints(await target.cli('init', ...args)), 'init').toBe('');
    target.commit();
    expect.soft(complaints(await check(target)), 'after init').toBe('');

    await write?.(target);
    expect.soft(complaints(await target.cli('sync', '--check')), 'sync --check').toBe('');
    expect.soft(complaints(await target.cli('uninstall', '--yes')), 'uninstall').toBe('');
    expect(Object.keys(target.files())).toEqual(Object.keys(before));
    expect(target.files()).toEqual(before);
  });

  test("a later change keeps the team's style in Keelson's own files", async () => {
    const target = project({ ...TEAM_FILES, ...TEAMS['Prettier with tabs'].files });
    await TOOLS.prettier.write(target);
    expect(complaints(await target.cli('init', ...args)), 'init').toBe('');
    const manifest = target.read('.keelson/manifest.json');
    target.write({ '.keelson/config.json': target.read('.keelson/config.json').replace('"gemini",', '') });
    expect(complaints(await target.cli('sync')), 'sync').toBe('');
    expect(target.read('.keelson/manifest.json')).not.toBe(manifest);
    expect(target.read('.keelson/manifest.json')).toMatch(/^\t"version"/m);
    expect(complaints(await TOOLS.prettier.check(target))).toBe('');
  });

  test.for(['Prettier with tabs', 'Biome with its defaults'])('taking up %s later is not drift', async (team) => {
    const { tool, files } = TEAMS[team];
    const target = project(TEAM_FILES);
    expect(complaints(await target.cli('init', ...args)), 'init').toBe('');
    target.write(files);
    await TOOLS[tool].write(target);
    expect(complaints(await target.cli('sync', '--check')), 'sync --check').toBe('');
  });
});
