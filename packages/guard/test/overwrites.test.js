import { describe, expect, test } from 'vitest';
import { judgeFile } from '../src/index.ts';
import { disk, ruleOn } from './disk.js';
import { judge } from './scene.js';

const files = {
  'src/app.ts': 'modified',
  'src/probe.ts': 'own',
  'src/api.gen.ts': 'modified',
  'data.json': 'modified',
  'report.txt': 'untracked',
  'docs/a.md': 'clean',
  'theirs/app.ts': 'clean',
  'downloads/tool.tgz': 'untracked',
  '/tmp/draft.ts': 'clean',
};
const ruleOf = ruleOn(files);

test.each([
  'echo todo > src/app.ts',
  'node make.js | tee src/app.ts',
  'jq . data.json > data.json',
  'sort < report.txt | uniq > report.txt',
  'git show HEAD:data.json > data.json',
  'git show HEAD:src/app.ts > /tmp/a.ts && cp /tmp/a.ts src/app.ts',
  'diff theirs/app.ts src/app.ts; cp theirs/app.ts src/',
  'cp -r theirs/. src',
  'cp theirs/* src/',
  'rsync -a theirs/ src',
  'scp box:app.ts src/',
  'install -m 644 docs/a.md src/app.ts',
  'ln -sfn ../docs/a.md src/app.ts',
  'dd if=docs/a.md of=src/app.ts',
  'git mv -f docs/a.md src/app.ts',
  'sort -o src/app.ts docs/a.md',
  'npx esbuild a.ts --outfile=src/app.ts',
  'wget -O src/app.ts https://example.invalid/a',
  'tar xf a.tar -C src',
  'tar xzf site_backup.tgz',
  'curl -L https://example.invalid/a.tgz | tar xz --strip-components 1',
  'git archive HEAD | tar x',
  '7z x -y a.7z -osrc',
  'npm create vue@latest . -- --force',
  'rails new . -f',
  'npx tsup --clean -d src',
  'docker cp web:/app/app.ts src/app.ts',
  'dotnet new webapi --force',
  'npx vite build --outDir src --emptyOutDir',
  'powershell: Expand-Archive a.zip -DestinationPath src -Force',
  'powershell: Get-Date | Out-File src/app.ts',
  'cmd: copy /y docs\\a.md src\\app.ts',
])('%s writes over work', (command) => {
  expect(ruleOf(command)).toBe('files.overwrite-work');
});

test.each([
  'echo todo > src/probe.ts',
  'npm test > report.txt',
  'node make.js > src/api.gen.ts',
  "printf 'import a;\\nexport a;\\n' > src/app.ts",
  'cat <<EOF | tee src/app.ts\nimport a;\nexport a;\nEOF',
  'jq . data.json | sponge data.json',
  'jq . data.json > next && cat next > data.json',
  'text=$(sed s/a/b/ src/app.ts); echo "$text" > src/app.ts',
  'for f in src/*.ts; do tr a b < "$f" > "$f.new" && mv "$f.new" "$f"; done',
  'sort -o src/app.ts src/app.ts',
  'mv /tmp/draft.ts src/app.ts',
  'cp src/app.ts /tmp/keep.ts && git show HEAD:src/app.ts > src/app.ts',
  'cp -r docs/. src',
  'cp -b theirs/app.ts src/',
  'tar xkf a.tar -C src',
  'cd downloads && tar xzf tool.tgz',
  'git archive HEAD docs | tar x',
  'unzip a.zip',
  'unzip -o a.zip -d vendor',
  'grep -o src/app.ts list',
  'npm create vue@latest site -- --force',
  'npx shadcn init --force',
  'npx vite build --outDir dist --emptyOutDir',
  "powershell: (Get-Content src/app.ts) -replace 'a','b' | Set-Content src/app.ts",
])('%s loses none', (command) => {
  expect(ruleOf(command)).toBeNull();
});

test("a host's own tool may rewrite a file", () => {
  const facts = { home: '/home/user', tempFolders: [], realPath: (path) => path, read: () => 'old', ...disk(files) };
  expect(judgeFile({ kind: 'write', path: 'src/app.ts', text: 'new' }, { facts }).rule).toBeNull();
});

test("a project's own task may make its output again", () => {
  const scripts = { gen: 'node make.js > src/app.ts' };
  const read = (path) => (path === '/repo/package.json' ? JSON.stringify({ scripts }) : undefined);
  expect(['npm run gen', scripts.gen].map((line) => judge(line, { facts: { read } }).decision)).toEqual([
    'allow',
    'ask',
  ]);
});

test('writing a new file, or a log, does not start git', () => {
  const refuse = () => expect.unreachable();
  const facts = { ...disk(files), uncommitted: refuse, ignored: refuse, repositoryAt: refuse };
  expect(judge('echo a > b.ts; cp docs/a.md docs/b.md; make > report.txt', { facts }).rule).toBeNull();
});

describe('ignored files', () => {
  const ignored = ['var/app.db', 'dev.sqlite3', 'infra/terraform.tfstate', 'public/uploads/a.png', 'certs/ca.key'];
  const disposable = ['bin/tool', 'server', 'db/test.sqlite3', 'dist/a.js'];
  const ruleOf = ruleOn(Object.fromEntries([...ignored, ...disposable].map((file) => [file, 'ignored'])));

  test.each([
    'rm -rf var',
    'rm dev.sqlite3',
    'rm infra/*',
    'rm -r public',
    'rm -r certs',
    "find . -name '*.db' -delete",
    'cp seed dev.sqlite3',
  ])('%s asks', (command) => expect(ruleOf(command)).toBe('files.ignored-data'));
  test.each([
    'rm -rf bin dist',
    'rm server',
    'rm -r db',
    'mv var var.old',
    'cp -r var /tmp/ && rm -rf var',
    'rm other.db',
  ])('%s passes', (command) => expect(ruleOf(command)).toBeNull());
});

describe('outside the project', () => {
  const ruleOf = ruleOn(
    { '/work/api/Cargo.toml': 'clean', '/work/web/package.json': 'clean', '/work/web/build/a.sh': 'modified' },
    { '/work/web': 'main' },
  );

  test.each(['/work/api/target', '/work/any/node_modules', '~/code/blog/dist/*', '~/.bun/install/cache'])(
    '%s comes back',
    (path) => {
      expect(ruleOf(`rm -rf ${path}`)).toBeNull();
    },
  );
  test.each([
    '/work/web/build',
    '/var/www/site/dist',
    '~/build',
    '~/shop.db.bak',
    '~/.gradle',
    '/usr/lib/node_modules',
    '~/code/build/src',
  ])('%s does not', (path) => expect(ruleOf(`rm -rf ${path}`)).toBe('files.outside-project'));
});
