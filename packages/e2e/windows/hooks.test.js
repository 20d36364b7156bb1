import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { HOSTS } from './calls.js';
import { spellingsOf, windowsProject } from './project.js';

const FACT = 'The harbour closes at dusk.';

test("each host's hook runs through cmd", async (context) => {
  const project = windowsProject(context, { 'src/a.ts': 'let a = 1;\r\n' });
  project.keelson('init --in-place --hosts all --yes');
  project.keelson(`memory add "${FACT}"`);
  // As in a teammate's clone, the hook has to find the installed Keelson by itself.
  rmSync(join(project.root, '.keelson/local'), { recursive: true });

  for (const host of Object.keys(HOSTS))
    await context.test(host, () => {
      const fire = (kind, target) => project.fire(host, kind, { target });
      assert.ok(fire('start').includes(FACT));
      assert.doesNotMatch(fire('command', 'ls src'), /Keelson/);
      assert.match(fire('command', 'git reset --hard'), /git\.reset-hard/);
      assert.match(fire('write', join(project.root, '.keelson/config.json')), /keelson\.tamper/);
    });
  assert.doesNotMatch(project.run('keelson doctor').stdout, /internal error/);
});

test('a path means the same however it is spelt', async (context) => {
  const project = windowsProject(context, {
    'src/Sum.ts': 'export const sum = (a, b) => a + b;\r\n',
    '.keelson/rules/sums.md': '---\r\npaths: ["src/**/*.ts"]\r\n---\r\nCheck for overflow.\r\n',
  });
  project.keelson('init --hosts claude,codex --yes');
  project.keelson('memory add "Sums are never rounded" --cite src/Sum.ts');

  for (const [how, folder] of Object.entries(spellingsOf(project.root))) {
    const spelt = (path) => spellingsOf(join(project.root, path))[how];
    // Only a command or a file is ever named in Git Bash's way, and not the folder that a host runs in.
    const fire = (host, kind, target) =>
      project.fire(host, kind, { target, folder: folder.startsWith('/') ? project.root : folder });

    await context.test(`the guard, ${how}`, () => {
      assert.match(fire('claude', 'write', spelt('.keelson/config.json')), /keelson\.tamper/);
      assert.match(fire('claude', 'command', `rm -rf '${folder}'`), /Keelson stopped/);
      assert.doesNotMatch(fire('claude', 'command', `rm -rf '${spelt('node_modules')}'`), /Keelson/);
      assert.match(fire('codex', 'command', `Remove-Item -Recurse -Force '${folder}'`), /Keelson stopped/);
    });

    await context.test(`rules and memory, ${how}`, () => {
      rmSync(join(project.root, '.keelson/local'), { recursive: true });
      assert.match(fire('codex', 'write', spelt('src/Sum.ts')), /Check for overflow/);
      assert.match(fire('claude', 'afterRead', spelt('src/Sum.ts')), /Sums are never rounded/);
    });

    await context.test(`undo, ${how}`, () => {
      const before = project.read('src/Sum.ts');
      fire('claude', 'write', spelt('src/Sum.ts'));
      project.write({ 'src/Sum.ts': `// ${how}\r\n` });
      fire('claude', 'afterWrite', spelt('src/Sum.ts'));
      project.keelson('undo');
      assert.equal(project.read('src/Sum.ts'), before);
    });
  }
});
