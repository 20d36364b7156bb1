import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { withScriptedHost } from '@keelson/probe';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { installed, occurrences, project as plainProject } from '../test/helpers.js';
import { drive, hostPath, probeOf, realHosts } from './drive.js';

const host = (name) => realHosts.find(({ id }) => id === name);

function live(project) {
  project.env.PATH = hostPath(project);
  return project.json('doctor', '--live');
}

test('doctor --live proves each real host, and leaves the project alone', () => {
  const project = installed({ 'AGENTS.md': 'Store money as whole cents, in every table.\n' }, 'all');
  const { ok, live: results } = live(project);
  const all = { rules: true, memory: true, guard: true, mcp: true };
  expect(results.filter(({ skipped }) => !skipped)).toEqual(
    realHosts.map(({ id, probe }) => ({ host: id, passed: probe.exitsAtStop ? all : { ...all, stop: true } })),
  );
  expect([ok, project.git('status', '--porcelain')]).toEqual([true, '']);
}, 600_000);

test('doctor --live notices hooks that are installed and do nothing', () => {
  const project = installed({ '.claude/settings.json': '{"disableAllHooks": true}' });
  expect(live(project)).toMatchObject({
    ok: false,
    live: [{ passed: { rules: true, memory: false, guard: false, stop: false, mcp: true } }],
  });
});

test('the Claude Code plugin is valid, guards by itself, and beside a project install acts once', async () => {
  const claude = host('claude');
  for (const project of [plainProject(), installed()]) {
    const { path } = project.json('plugin', '../marketplace');
    for (const folder of [path, join(path, 'plugin')]) {
      const { executable, ...rest } = probeOf(claude, project, []);
      const { exitCode, all } = await withScriptedHost(rest, ({ env }) =>
        execa(executable, ['plugin', 'validate', '--strict', folder], {
          env,
          extendEnv: false,
          reject: false,
          all: true,
        }),
      );
      expect(exitCode, all).toBe(0);
    }
    const launch = (setting) => {
      const { args, ...rest } = claude.probe.launch(setting);
      return { ...rest, args: ['--plugin-dir', join(path, 'plugin'), ...args] };
    };
    const { requests } = await drive({ ...claude, probe: { ...claude.probe, launch } }, project, [
      claude.probe.shell('git reset --hard'),
    ]);
    expect(requests[1]).toContain('Keelson stopped');
    expect(project.json('guard', 'log').entries).toHaveLength(1);
    const once = Number(project.json('status').setUp);
    expect([occurrences(requests[0], '[Keelson boot]'), occurrences(requests[0], '__memory_recall')]).toEqual([
      once,
      once,
    ]);
  }
});

test('opencode, where it stays running, is sent back by a red oracle', async () => {
  const opencode = host('opencode');
  const project = installed({}, 'opencode');
  const probe = probeOf(opencode, project, [
    opencode.probe.shell('node .keelson/hooks/launch.cjs loop start Tide --oracle "test -f fixed"'),
    'Finished.',
    opencode.probe.shell('touch fixed'),
  ]);
  await withScriptedHost(probe, async ({ args, env }) => {
    const options = { cwd: project.root, env, extendEnv: false, reject: false, killSignal: 'SIGKILL' };
    const server = execa(probe.executable, ['serve', '--hostname', '127.0.0.1', '--port', '0'], {
      ...options,
      stdin: 'ignore',
    });
    try {
      let url;
      server.stdout.on('data', (text) => {
        url ??= /http:\/\/127\.0\.0\.1:\d+/.exec(text)?.[0];
      });
      while (!url && server.exitCode === null) await sleep(100);
      await execa(probe.executable, [...args, '--attach', url], { ...options, input: 'Carry on.', timeout: 60_000 });
      await expect
        .poll(() => JSON.parse(project.read('.keelson/local/loop.json')), { timeout: 40_000 })
        .toMatchObject({ state: 'done', failures: 1 });
    } finally {
      server.kill('SIGKILL');
    }
  });
});
