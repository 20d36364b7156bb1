// The one invariant, over generated trees. Each statement is a unique token, so it can be followed wherever it goes.
import { existsSync, realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import { adapters } from '@keelson/bundle';
import { check, install, uninstall } from '@keelson/install';
import { explainRules } from '@keelson/rules';
import { makeProject } from '@keelson/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const IDS = adapters.map(({ id }) => id);
const RUNS = Number(process.env.KEELSON_TEST_RUNS ?? 25);

const HEADERS = {
  'AGENTS.md': [''],
  'CLAUDE.md': [''],
  'GEMINI.md': [''],
  'AGENTS.override.md': [''],
  'TEAM.md': [''],
  '.claude/CLAUDE.md': [''],
  '.cursorrules': [''],
  '.windsurfrules': [''],
  '.github/copilot-instructions.md': [''],
  'api/AGENTS.md': [''],
  'api/CLAUDE.md': [''],
  'web/GEMINI.md': [''],
  'web/ui/AGENTS.md': [''],
  '.claude/rules/style.md': ['', 'paths: ["api/**"]'],
  '.cursor/rules/style.mdc': ['alwaysApply: true', 'globs: api/**', 'description: Styling', 'alwaysApply: false'],
  'web/.cursor/rules/style.mdc': ['alwaysApply: true', 'globs: *.css'],
  '.github/instructions/style.instructions.md': ['applyTo: "**"', 'applyTo: "api/**"', 'description: Styling'],
  '.windsurf/rules/style.md': ['trigger: always_on', 'trigger: glob\nglobs: api/**'],
  '.agents/rules/style.md': ['trigger: always_on', 'trigger: glob\nglobs: "**/*.go"'],
};

const SETTINGS = [
  { '.codex/config.toml': 'project_doc_fallback_filenames = ["TEAM.md"]\n' },
  { '.gemini/settings.json': '{"context":{"fileName":["AGENTS.md","TEAM.md"]}}\n' },
  { 'opencode.json': '{"instructions":["TEAM.md",".cursor/rules/*.mdc"]}\n' },
  { '.mcp.json': '{"mcpServers":{"docs":{"command":"docs"}}}\n' },
  { '.gitignore': '.cursor/rules/keelson*\n.claude/rules/\n' },
];

const from = (file, target) => posix.relative(posix.dirname(file), target);

/** What a file may hold besides its own statement. */
const EXTRAS = {
  shared: () => 'Always follow token-shared here.',
  link: (file, token) => `Read [${token}-link](${from(file, 'docs/guide.md')}) first.`,
  import: (file) => `@${from(file, 'docs/more.md')}`,
  importOfAgents: (file) => (file.endsWith('CLAUDE.md') ? `@${from(file, 'AGENTS.md')}` : ''),
  fence: () => '```md\n<!-- keelson:end -->\n```',
  foreign: (_, token) => `<!-- BEGIN:other -->\nKeep ${token}-foreign in mind.\n<!-- END:other -->`,
};

const instructionFile = fc.record({
  file: fc.constantFrom(...Object.keys(HEADERS)),
  header: fc.nat(3),
  title: fc.constantFrom('', '# Shop', '## Style'),
  extras: fc.subarray(Object.keys(EXTRAS), { maxLength: 2 }),
  isCrlf: fc.boolean(),
});

const situation = fc.record({
  files: fc.uniqueArray(instructionFile, { selector: ({ file }) => file, maxLength: 6 }),
  settings: fc.subarray(SETTINGS, { maxLength: 2 }),
  claudeIs: fc.constantFrom('itself', 'itself', 'a link', 'a twin'),
  hosts: fc.oneof(fc.constant(IDS), fc.subarray(IDS, { minLength: 1 })),
});

const plainFile = (file, more) => ({ file, header: 0, title: '', extras: [], isCrlf: false, ...more });
const forAllHosts = (files, settings = []) => [{ files, settings, claudeIs: 'itself', hosts: IDS }];

/** Trees that a short run is unlikely to come upon. */
const RARE = [
  // The import leads nowhere until `init` writes AGENTS.md, which Gemini reads already.
  forAllHosts([plainFile('.claude/CLAUDE.md', { extras: ['importOfAgents'] })], [SETTINGS[1]]),
  // Two files say the same under different headings, and Claude reads one of them.
  forAllHosts([
    plainFile('AGENTS.md', { extras: ['shared'] }),
    plainFile('.agents/rules/style.md', { title: '## Style', extras: ['shared'] }),
  ]),
];

function treeOf({ files, settings, claudeIs }) {
  const tree = Object.assign({ 'docs/guide.md': 'A guide.\n', 'docs/more.md': 'Mind token-more too.\n' }, ...settings);
  for (const [index, { file, header, title, extras, isCrlf }] of files.entries()) {
    const token = `token-${index}`;
    const frontmatter = HEADERS[file][header % HEADERS[file].length];
    const parts = [title, `Obey ${token}-own at all times.`, ...extras.map((name) => EXTRAS[name](file, token))];
    const text = `${frontmatter && `---\n${frontmatter}\n---\n`}${parts.filter(Boolean).join('\n\n')}\n`;
    tree[file] = isCrlf ? text.replaceAll('\n', '\r\n') : text;
  }
  if (tree['AGENTS.md'] && claudeIs !== 'itself')
    tree['CLAUDE.md'] = claudeIs === 'a link' ? { link: 'AGENTS.md' } : tree['AGENTS.md'];
  return tree;
}

const optionsFor = ({ root, env }) => ({ root, env, adapters });

/** For each host, one entry for each time that a token reaches it, with the condition. */
function arrivalsIn(project) {
  const hooked = (id) => {
    const list = `.keelson/hooks/${id}.rules.jsonl`;
    const lines = existsSync(join(project.root, list)) ? project.read(list).trim().split('\n') : [];
    return lines.map((line) => JSON.parse(line)).filter((rule) => Object.keys(rule).length === 1);
  };
  const tokensIn = (file, when) => (project.read(file).match(/token-[\w-]+/g) ?? []).map((token) => `${when} ${token}`);
  const reports = explainRules({ root: project.root, adapters, hosts: IDS });
  return reports.map(({ id, files }) => ({
    id,
    files,
    loaded: files.flatMap(({ file, when }) => tokensIn(file, when)),
    hooked: hooked(id).flatMap(({ file }) => tokensIn(file, 'always')),
  }));
}

const times = (entries, entry) => entries.filter((other) => other === entry).length;

function brokenLinks(project, files) {
  const realFile = (file) => posix.relative(project.root, realpathSync(join(project.root, file)));
  return files.flatMap(({ file }) =>
    [...project.read(file).matchAll(/\[token-\d+-link\]\((.+?)\)/g)]
      .filter(([, target]) => posix.join(posix.dirname(realFile(file)), target) !== 'docs/guide.md')
      .map(([link]) => `${file}: ${link}`),
  );
}

async function holdsFor(given, inPlace) {
  const project = makeProject(treeOf(given));
  const [original, before] = [project.files(), arrivalsIn(project)];
  project.write({ '.keelson/config.json': '{"version":1,"skills":[],"specialists":[]}\n' });
  await install({ ...optionsFor(project), hosts: given.hosts, inPlace });

  const after = arrivalsIn(project);
  for (const [index, { id, loaded }] of before.entries()) {
    const now = after[index];
    for (const entry of new Set(loaded)) {
      expect(times(now.loaded, entry), `${id} keeps ${entry}`).toBeGreaterThan(0);
      if (entry.startsWith('always'))
        expect(times([...now.loaded, ...now.hooked], entry), `${id}: ${entry}`).toBeLessThanOrEqual(
          times(loaded, entry),
        );
    }
    expect(brokenLinks(project, now.files)).toEqual([]);
  }
  if (inPlace) {
    const texts = Object.entries(original).filter(([file, text]) => file in HEADERS && typeof text === 'string');
    for (const [file, text] of texts) expect(project.read(file).startsWith(text), `${file} is as it was`).toBe(true);
  }

  expect((await install(optionsFor(project))).changes, 'a second init').toEqual([]);
  project.commit();
  expect(await check(optionsFor(project.clone())), 'a clone').toMatchObject({ drift: [], conflicts: [] });
  await uninstall(optionsFor(project));
  expect(project.files()).toEqual(original);
}

test.each([
  ['in place', true],
  ['by moving', false],
])(
  'adopted %s, every host loads all that it did, as it did, and once',
  (_, inPlace) =>
    fc.assert(
      fc.asyncProperty(situation, (given) => holdsFor(given, inPlace)),
      { seed: Number(process.env.KEELSON_TEST_SEED ?? 7), numRuns: RUNS + RARE.length, examples: RARE },
    ),
  RUNS * 10_000,
);
