import { describeProblem, loadConfig, schema } from '@keelson/core';
import { advice } from '../advice.ts';
import { define, lines, section } from '../define.ts';
import { liveProblems, liveResults, liveTable, tryHosts } from './live.ts';
import { projectOf } from './project.ts';

const { text, flag, integer, choice, list, object } = schema;

const finding = object(
  { level: choice(['error', 'warning', 'fixed']), check: text(), message: advice() },
  { file: text(), line: integer(), remedy: advice() },
);

export const doctor = define({
  name: 'doctor',
  description: 'Find what is broken or out of date, and say what each host cannot enforce.',
  examples: ['doctor', 'doctor --fix', 'doctor --live'],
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
    { ok: flag(), findings: list(finding), gaps: list(object({ host: text(), gap: advice() })) },
    { live: liveResults },
  ),
  async run({ fix, live }, context) {
    const { diagnose, isSetUp } = await import('@keelson/install');
    const diagnosis = await diagnose({ ...projectOf(context), fix });
    if (!live || !isSetUp(context)) return diagnosis;
    const results = await tryHosts(context, loadConfig(context.root, context.env).config);
    const findings = [
      ...diagnosis.findings,
      ...liveProblems(results).map((problem) => ({ check: 'live', ...problem })),
    ];
    return { ...diagnosis, ok: findings.every(({ level }) => level !== 'error'), findings, live: results };
  },
  failed: ({ ok }) => !ok,
  render: ({ ok, findings, gaps, live }) =>
    lines(
      ok ? 'Nothing is broken.' : 'Something needs mending.',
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
