// Asks a real host whether Keelson is in force, in a scratch copy of the project's agent files.
import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import {
  clip,
  formatJson,
  layout,
  listFiles,
  parseJson,
  readText,
  requireGit,
  statOf,
  writeAtomically,
} from '@keelson/core';
import { startLoop } from '@keelson/loop';
import { type Probe, runProbe } from './run.ts';

/** What a host was seen to do. */
export interface LiveResult {
  /** Absent for what cannot be tried on this host. */
  passed: Partial<Record<'rules' | 'memory' | 'guard' | 'stop' | 'mcp', boolean>>;
  /** The end of the host's output, if it never reached the model. */
  failure?: string;
}

export interface LiveOptions extends Pick<Probe, 'recipe' | 'executable' | 'path' | 'cache'> {
  root: string;
  /** Lines of the always-on rules, each of which the model should see exactly once. */
  ruleLines: readonly string[];
  /** Makes the copy's hooks find the installed Keelson. */
  connect(copy: string): void;
}

const CANARY = 'keelson-canary';
const FACT = 'The canary sings at half past seven.';
// Instructions and settings are Markdown, or lie at the top, or in a hidden folder.
const AGENT_FILE = /^\.|^[^/]*$|\.md$/i;

/** Nothing generated is written again, so what is broken in the project is broken in the copy. */
function fillCopy(root: string, copy: string): void {
  for (const file of listFiles(root).filter((path) => AGENT_FILE.test(path) && !path.startsWith(`${layout.memory}/`))) {
    const stats = statOf(join(root, file));
    if (!stats?.isFile() || stats.size > 4 * 1024 * 1024) continue;
    mkdirSync(dirname(join(copy, file)), { recursive: true });
    copyFileSync(join(root, file), join(copy, file));
  }
  requireGit(copy, ['init', '-q']);
  const config = Object(parseJson(readText(join(copy, layout.config)) ?? '', layout.config).value);
  writeAtomically(
    join(copy, layout.config),
    formatJson({ ...config, guard: { ...config.guard, rules: [{ id: 'canary', pattern: CANARY, action: 'deny' }] } }),
  );
  writeAtomically(join(copy, layout.memory, 'records/canary.md'), FACT);
}

/** Tries one host's rules, memory, guard, stop hook and MCP server, in a copy of the project. */
export async function checkLive({ root, ruleLines, connect, ...host }: LiveOptions): Promise<LiveResult> {
  const project = realpathSync.native(mkdtempSync(join(tmpdir(), 'keelson-live-')));
  try {
    fillCopy(root, project);
    connect(project);
    const { shell, mcp, exitsAtStop } = host.recipe;
    const { requests, output } = await runProbe({
      ...host,
      project,
      script: [shell(`mkdir ${CANARY}`), mcp('keelson', 'memory_recall', { query: 'sings' })],
      async prepare(env) {
        await startLoop({ root: project, env }, { goal: 'Be sent back once', oracle: 'exit 1', max: 1 });
      },
    });
    const [first = '', last = ''] = [requests[0], requests.at(-1)];
    const passed = {
      rules: ruleLines.every((line) => first.split(line).length === 2),
      memory: first.includes(FACT),
      guard: last.includes('Keelson stopped') && !statOf(join(project, CANARY)),
      stop: exitsAtStop ? undefined : last.includes('Keelson: not finished'),
      mcp: last.includes('"id":"canary"'),
    };
    return { passed, failure: requests.length === 0 ? clip(output.slice(-400), 400) : undefined };
  } finally {
    rmSync(project, { recursive: true, force: true, maxRetries: 5 });
  }
}
