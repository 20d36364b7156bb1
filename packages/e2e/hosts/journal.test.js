// Memory that nobody asked for, carried from each real host to the next.
import { withScriptedHost } from '@keelson/probe';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { installed, occurrences } from '../test/helpers.js';
import { drive, probeOf, realHosts } from './drive.js';

const RESUMING = {
  claude: (args, session) => [...args, '--resume', session],
  codex: (args, session) => [...args.slice(0, -1), 'resume', session, '-'],
  copilot: (args, session) => [...args, `--resume=${session}`],
  gemini: (args, session) => [...args, '--resume', session],
  opencode: (args, session) => [...args, '-s', session],
};

const pairs = realHosts.map((first, index) => ({ first, second: realHosts[(index + 1) % realHosts.length] }));

test.each(pairs)(
  'what $first.name did and was told reaches $second.name, and git has only the work',
  async ({ first, second }) => {
    // It fails without a word of trouble, so only its exit code tells.
    const check = 'test -f fares.txt || { echo "the fare table is empty"; exit 3; }\n';
    const project = installed({ 'check.sh': check, 'seed.sh': 'echo 250 > fares.txt\n' }, `${first.id},${second.id}`);
    const { shell } = first.probe;
    const script = [
      shell('sh check.sh'),
      shell('sh seed.sh'),
      shell('sh check.sh'),
      'The fares are seeded. Refunds are still to do.',
    ];
    const prompt = 'Seed the fare table. Remember that the harbour closes at dusk.';
    const probe = probeOf(first, project, script);

    await withScriptedHost(probe, async ({ args, env, requests }) => {
      const options = { cwd: project.root, env, extendEnv: false, reject: false, all: true, timeout: 100_000 };
      const worked = await execa(probe.executable, args, { ...options, input: prompt });
      expect(requests.length, worked.all).toBe(4);
      const [{ session }] = project.json('journal', 'show').conversations;

      const next = await drive(second, project, ['The refunds can wait.']);
      const [told = next.output] = next.requests;
      expect(told).toContain(`Last work on this branch (${first.id}, `);
      expect(told).toContain(`Asked: ${prompt}`);
      expect(told).toContain('Changed: fares.txt');
      expect(told).toMatch(/`sh check.sh` \(.*the fare table is empty\), then passed after `sh seed.sh`/);
      expect(told).toContain('Last answer: The fares are seeded. Refunds are still to do.');
      expect(told).toContain('[preference, unchecked] the harbour closes at dusk.');
      expect(told).toMatch(/\[playbook, unchecked\] `sh check.sh` failed.* It passed after running `sh seed.sh`/);

      const resumed = await execa(probe.executable, RESUMING[first.id](args, session), { ...options, input: 'Go on.' });
      expect(requests.length, resumed.all).toBe(5);
      expect(occurrences(requests[4], '[Keelson boot]')).toBe(1);
      expect(requests[4]).toContain('The refunds can wait.');
    });
    expect(project.git('status', '--short', '--untracked-files=all').trim()).toBe('?? fares.txt');
  },
);
