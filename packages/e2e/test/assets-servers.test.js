// The team's MCP servers and ignore lists, in every host.
import { parseSettings } from '@keelson/rules';
import { expect, test } from 'vitest';
import { assetNamed, notesOf, servers, trustAndSync } from './assets.js';
import { beforeCommand, claudeHook, project, setUpInPlace } from './helpers.js';

const DB = { command: 'npx', args: ['db-mcp'], env: { DB_TOKEN: '${DB_TOKEN}', MODE: 'ro' } };
const DOCS = {
  type: 'http',
  url: 'https://docs.example.com/mcp',
  headers: { Authorization: 'Bearer ${DOCS_TOKEN}', 'X-Team': '${TEAM}' },
};
const FILES = {
  claude: ['.mcp.json', 'mcpServers'],
  codex: ['.codex/config.toml', 'mcp_servers'],
  cursor: ['.cursor/mcp.json', 'mcpServers'],
  gemini: ['.gemini/settings.json', 'mcpServers'],
  opencode: ['opencode.json', 'mcp'],
};
const ENTRIES = {
  claude: { db: DB, docs: DOCS },
  codex: {
    db: { ...DB, env: { MODE: 'ro' }, env_vars: ['DB_TOKEN'] },
    docs: { url: DOCS.url, bearer_token_env_var: 'DOCS_TOKEN', env_http_headers: { 'X-Team': 'TEAM' } },
  },
  cursor: {
    db: { type: 'stdio', ...DB, env: { DB_TOKEN: '${env:DB_TOKEN}', MODE: 'ro' } },
    docs: { url: DOCS.url, headers: { Authorization: 'Bearer ${env:DOCS_TOKEN}', 'X-Team': '${env:TEAM}' } },
  },
  gemini: { db: DB, docs: { httpUrl: DOCS.url, headers: DOCS.headers } },
  opencode: {
    db: { type: 'local', command: ['npx', 'db-mcp'], environment: { DB_TOKEN: '{env:DB_TOKEN}', MODE: 'ro' } },
    docs: {
      type: 'remote',
      url: DOCS.url,
      headers: { Authorization: 'Bearer {env:DOCS_TOKEN}', 'X-Team': '{env:TEAM}' },
    },
  },
};
const CODEX_SOURCE = `[mcp_servers.db]
command = "npx"
args = ["db-mcp"]
env_vars = ["DB_TOKEN"]
env.MODE = "ro"
[mcp_servers.docs]
url = "${DOCS.url}"
bearer_token_env_var = "DOCS_TOKEN"
env_http_headers = { X-Team = "TEAM" }
`;

function entriesOf(made, host) {
  const [file, key] = FILES[host];
  const { keelson: _, ...entries } = parseSettings(made.read(file), file)[key];
  return JSON.parse(JSON.stringify(entries));
}

test.each(Object.keys(FILES))(
  "servers written for %s reach each host in that host's syntax, and leave no trace",
  async (source) => {
    const [file, key] = FILES[source];
    const files = { [file]: source === 'codex' ? CODEX_SOURCE : servers(ENTRIES[source], key) };
    const made = await setUpInPlace(files, Object.keys(FILES).join());
    expect((await trustAndSync(made)).warnings).toEqual([]);
    for (const host of Object.keys(FILES)) expect(entriesOf(made, host), host).toEqual(ENTRIES[host]);
    made.commit();
    const clone = made.clone();
    await clone.cli('uninstall', '--yes');
    expect(clone.files()).toEqual(files);
  },
);

test('giving a server needs trust, and sync --check says the same with and without it', async () => {
  const made = await setUpInPlace({ '.mcp.json': servers({ db: DB }) }, 'claude,codex');
  async function checked() {
    made.commit();
    const [own, other] = [await made.cli('sync', '--check'), await made.clone().cli('sync', '--check')];
    expect(own.exitCode).toBe(other.exitCode);
    return own.exitCode;
  }
  expect(entriesOf(made, 'codex')).toEqual({});
  expect((await made.cli('sync')).stdout).toMatch(/Not carried\n +MCP server db\n +codex: .*keelson trust/);
  await made.cli('trust', '--yes');
  expect(await checked()).toBe(0);
  await made.cli('sync');
  expect([await checked(), entriesOf(made, 'codex').db.command]).toEqual([0, 'npx']);
  expect((await made.clone().cliJson('sync')).changes).toEqual([]);

  made.write({ '.mcp.json': made.read('.mcp.json').replace('db-mcp', 'other-mcp') });
  expect((await made.cliJson('sync')).warnings).toMatchObject([
    { message: expect.stringContaining('keeps the old one') },
  ]);
  expect([await checked(), entriesOf(made, 'codex').db.args]).toEqual([1, ['db-mcp']]);
  await trustAndSync(made);
  expect([await checked(), entriesOf(made, 'codex').db.args]).toEqual([0, ['other-mcp']]);
});

test("a record in the manifest is no trust: it writes nothing that the host's file lacks", async () => {
  const made = await setUpInPlace({ '.mcp.json': servers({ db: DB }) }, 'claude,codex');
  await trustAndSync(made);
  made.git('checkout', '.codex/config.toml');
  made.commit();
  const clone = made.clone();
  await clone.cli('sync');
  expect(entriesOf(clone, 'codex')).toEqual({});
});

test('keys and comments that people added survive a change of the source', async () => {
  const made = await setUpInPlace(
    {
      '.mcp.json': servers({ db: DB }),
      '.gemini/settings.json': '{\n  // Ours.\n  "theme": "dark",\n  "hooks": { "AfterTool": [] }\n}\n',
    },
    'claude,codex,gemini',
  );
  await trustAndSync(made);
  made.write({
    '.codex/config.toml': made
      .read('.codex/config.toml')
      .replace('[mcp_servers.db]', '$&\n# It starts slowly.\nstartup_timeout_sec = 60'),
    '.gemini/settings.json': made
      .read('.gemini/settings.json')
      .replace('"db": {', '$&\n      // It starts slowly.\n      "timeout": 60,'),
    '.mcp.json': made.read('.mcp.json').replace('"db-mcp"', '"db-mcp", "-v"').replace('"MODE"', '"KIND"'),
  });
  await trustAndSync(made);
  const changed = { args: ['db-mcp', '-v'] };
  expect(entriesOf(made, 'codex').db).toEqual({
    ...ENTRIES.codex.db,
    ...changed,
    env: { KIND: 'ro' },
    startup_timeout_sec: 60,
  });
  expect(entriesOf(made, 'gemini').db).toEqual({
    ...DB,
    ...changed,
    env: { DB_TOKEN: '${DB_TOKEN}', KIND: 'ro' },
    timeout: 60,
  });
  expect(made.read('.codex/config.toml')).toContain('# It starts slowly.');
  expect(made.read('.gemini/settings.json')).toMatch(/\/\/ Ours\.[\s\S]*\/\/ It starts slowly\./);
  expect((await made.cli('sync', '--check')).exitCode).toBe(0);
});

const SECRET = ['q7Zr', '4Lm2', 'Xv9K', 'd3Bn', '8Tw5', 'Hc6P'].join('');
const SECRET_PLACES = {
  env: { command: 'x', env: { API_KEY: SECRET } },
  weak: { command: 'x', env: { DB_PASSWORD: 'harbour' } },
  fallback: { command: 'x', env: { TOKEN: `\${TOKEN:-${SECRET}}` } },
  header: { url: DOCS.url, headers: { Authorization: `Bearer ${SECRET}` } },
  flag: { command: 'x', args: ['--api-key', SECRET] },
  joined: { command: 'x', args: [`--token=${SECRET}`] },
  docker: { command: 'docker', args: ['run', '-e', `GITHUB_TOKEN=${SECRET}`] },
  remote: { command: 'mcp-remote', args: ['--header', `X-Api-Key: ${SECRET}`] },
  address: { command: 'x', args: ['postgres://app:harbour@db/fares'] },
  query: { url: `${DOCS.url}?key=${SECRET}` },
  path: { url: `https://hooks.example.com/s/${SECRET}/mcp` },
};
const HARMLESS = {
  passed: {
    command: 'docker',
    args: ['run', '-e', 'GITHUB_TOKEN', '--token-ttl', '60'],
    env: { GITHUB_TOKEN: '${GITHUB_TOKEN}' },
  },
  local: { command: 'x', env: { DATABASE_URL: 'postgres://localhost/fares', USE_AUTH: 'true' } },
  variable: {
    command: 'x',
    args: ['--api-key', '${KEY}', 'postgres://app:${PASSWORD}@db/fares', '--header', 'Authorization: Bearer ${T}'],
  },
};

test('a literal secret is never copied or shown, wherever it is', async () => {
  const made = await setUpInPlace({ '.mcp.json': servers({ ...SECRET_PLACES, ...HARMLESS }) }, 'claude,gemini');
  const shown = [await made.cli('trust', '--yes'), await made.cli('sync'), await made.cli('status')].map(
    ({ stdout }) => stdout,
  );
  expect(Object.keys(entriesOf(made, 'gemini')).sort()).toEqual(Object.keys(HARMLESS).sort());
  const { '.mcp.json': _, ...others } = made.files(true);
  expect(
    [...shown, ...Object.values(others)].filter((text) => text.includes(SECRET) || text.includes('harbour')),
  ).toEqual([]);
  expect(notesOf(await assetNamed(made, 'env'), 'gemini')).toContain('literal secret in env.API_KEY');
});

test.each([
  ['codex', '.mcp.json', { type: 'sse', url: DOCS.url }, 'no SSE'],
  ['codex', '.mcp.json', { command: 'x', args: ['${HOME}/a'] }, 'only as a whole header'],
  ['antigravity', '.mcp.json', DB, 'nothing like ${DB_TOKEN}'],
  ['opencode', '.mcp.json', { command: 'x', args: ['{file:~/.netrc}'] }, 'plain text'],
  ['claude', '.cursor/mcp.json', { command: 'x', env: { A: '${input:a}' } }, 'nothing like ${input:a}'],
  ['claude', '.gemini/settings.json', { command: 'x', excludeTools: ['drop'] }, 'tools to leave out'],
  ['claude', '.cursor/mcp.json', { command: 'x', disabled: true }, 'switched off'],
  ['claude', '.cursor/mcp.json', { command: 'x', args: 'y' }, '"args" is of the wrong kind'],
])('%s does not get what it would run differently: %s %j', async (host, file, entry, reason) => {
  const made = await setUpInPlace({ [file]: servers({ odd: entry }) }, host);
  await trustAndSync(made);
  const odd = await assetNamed(made, 'odd');
  expect([odd.hosts[host], notesOf(odd, host)]).toEqual(['missing', expect.stringContaining(reason)]);
});

test('twins in two syntaxes are one server, and two different ones are a conflict', async () => {
  const made = await setUpInPlace(
    {
      '.mcp.json': servers({ db: DB, docs: DOCS }),
      '.cursor/mcp.json': servers({ db: ENTRIES.cursor.db, docs: { url: 'https://other.example.com' } }),
    },
    'claude,cursor,gemini',
  );
  expect((await trustAndSync(made)).warnings).toMatchObject([
    { message: expect.stringContaining('Conflict: the server "docs"') },
  ]);
  expect(entriesOf(made, 'gemini')).toEqual({ db: DB });
});

const LISTS = {
  '.cursorignore': '\uFEFF# Private\r\ncustomers/\r\n*.dump\r\n!sample.dump',
  '.geminiignore': 'exports/\n',
};
const DATA = { 'customers/a.csv': 'x\n', 'exports/a.csv': 'x\n', 'a.dump': 'x\n', 'sample.dump': 'x\n' };

test("ignore lists become one in each host's own file, and go back to their bytes", async () => {
  const made = await setUpInPlace(LISTS, 'cursor,gemini,windsurf');
  const patterns = (file) =>
    made
      .read(file)
      .split(/\r?\n/)
      .filter((line) => /^[^#\uFEFF]/.test(line));
  const all = ['customers/', '*.dump', '!sample.dump', 'exports/'];
  for (const file of ['.cursorignore', '.geminiignore', '.devinignore']) expect(patterns(file), file).toEqual(all);

  made.write({ '.geminiignore': made.read('.geminiignore').replace('exports/', 'logs/') });
  await made.cli('sync');
  expect(patterns('.cursorignore').at(-1)).toBe('logs/');
  await made.cli('uninstall', '--yes');
  expect(made.files()).toEqual({ ...LISTS, '.geminiignore': 'logs/\n' });
});

test('the guard enforces the lists where a host has none, in a clone with no Keelson installed', async () => {
  const made = (await setUpInPlace({ ...LISTS, ...DATA }, 'claude')).clone();
  const reading = (file) =>
    claudeHook(made, 'PreToolUse-Bash', { tool_name: 'Read', tool_input: { file_path: `${made.root}/${file}` } });
  expect(Object.keys(DATA).filter((file) => reading(file).permissionDecision)).toEqual([
    'customers/a.csv',
    'exports/a.csv',
    'a.dump',
  ]);
  expect(beforeCommand(made, 'cd customers && head a.csv').permissionDecisionReason).toContain('paths.ignored');
  expect(beforeCommand(made, 'git add a.dump && wc -l exports/*').permissionDecision).toBeUndefined();
  expect(beforeCommand(made, 'echo > .cursorignore').permissionDecisionReason).toContain('keelson.tamper');
});

test("the list under .keelson counts in any project, and a host's own only where assets are carried", async () => {
  const made = project({ ...LISTS, ...DATA, '.keelson/ignore': 'sample.dump\n' });
  await made.cli('init', '--hosts', 'codex');
  const decisions = ['cat sample.dump', 'cat a.dump'].map(
    (command) => made.json('guard', 'check', '--', command).decision,
  );
  expect(decisions).toEqual(['ask', 'allow']);
});

test('a linked file gets a server once, and an ignore list never reaches .gitignore through a link', async () => {
  const made = await setUpInPlace(
    {
      '.gemini/settings.json': servers({ db: DB }),
      '.devin/mcp_config.json': { link: '../.mcp.json' },
      '.devin/config.json': '{ "read_config_from": { "claude": false } }',
      '.mcp.json': servers({}),
      '.gitignore': 'dist\n',
      '.devinignore': { link: '.gitignore' },
      '.geminiignore': 'exports/\n',
    },
    'claude,gemini,windsurf',
  );
  expect((await trustAndSync(made)).warnings).toEqual([]);
  expect([entriesOf(made, 'claude'), made.read('.gitignore')]).toEqual([{ db: DB }, 'dist\n']);
  expect((await made.cli('sync', '--check')).exitCode).toBe(0);
});
