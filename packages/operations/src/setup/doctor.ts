import { describeProblem, loadConfig, schema } from '@keelson/core';
import type { Diagnosis } from '@keelson/install';
import { advice } from '../advice.ts';
import { define, lines, section } from '../define.ts';
import { finding, hostLines, hostState, vaultFindings } from './diagnosis.ts';
import { liveProblems, liveResults, liveTable, tryHosts } from './live.ts';
import { projectOf } from './project.ts';

const { text, flag, list, object } = schema;

function withMore(diagnosis: Diagnosis, more: Diagnosis['findings']): Diagnosis {
  const findings = [...diagnosis.findings, ...more];
  return { ...diagnosis, ok: findings.every(({ level }) => level !== 'error'), findings };
}

function headline(ok: boolean, hosts: Diagnosis['hosts']): string {
  if (!ok) return 'Something needs mending.';
  const waiting = hosts.filter(({ state }) => state !== 'working').map(({ name }) => name);
  return waiting.length > 0
    ? `Nothing is broken. Not known to be guarded: ${waiting.join(', ')}.`
    : 'Nothing is broken.';
}

export const doctor = define({
  name: 'doctor',
  description: 'Find what is broken or out of date in a project or a vault, and say whether each host is guarded.',
  examples: ['doctor', 'doctor --fix', 'doctor --live', 'doctor --scope personal'],
  input: object(
    {},
    {
      fix: flag('Do the repairs that are safe.'),
      live: flag(
        "Run each installed host against a scripted model, in a scratch copy. The project's own hooks and MCP servers start there too.",
      ),
    },
  ),
  output: object(
    {
      ok: flag(),
      findings: list(finding),
      hosts: list(hostState),
      gaps: list(object({ host: text(), gap: advice() })),
    },
    { live: liveResults },
  ),
  async run({ fix, live }, context) {
    const { diagnose, isSetUp } = await import('@keelson/install');
    const diagnosis = withMore(await diagnose({ ...projectOf(context), fix }), await vaultFindings(context));
    if (!live || !isSetUp(context)) return diagnosis;
    const results = await tryHosts(context, loadConfig(context.root, context.env).config);
    const found = liveProblems(results).map((problem) => ({ check: 'live', ...problem }));
    return { ...withMore(diagnosis, found), live: results };
  },
  failed: ({ ok }) => !ok,
  render: ({ ok, findings, hosts, gaps, live }) =>
    lines(
      headline(ok, hosts),
      section('Hosts', hostLines(hosts)),
      liveTable(live),
      ...Object.entries({ error: 'Errors', warning: 'Warnings', fixed: 'Fixed' }).map(([level, title]) =>
        section(title, findings.filter((item) => item.level === level).map(describeProblem)),
      ),
      section(
        'Not enforced',
        gaps.map(({ host, gap }) => `${host}: ${gap}`),
      ),
    ),
});
