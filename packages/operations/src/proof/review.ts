import { bridgeSchemas, type Job, mergeReports, parseReport, type Report, verifyReport } from '@keelson/bridge';
import {
  collecting,
  count,
  decodeText,
  describeProblem,
  dirtyFiles,
  git,
  KeelsonError,
  type OperationContext,
  type Problem,
  type Schema,
  schema,
} from '@keelson/core';
import { define, lines, problemSection, problems, section } from '../define.ts';
import { readGivenFile } from '../given-file.ts';
import { agentFor, agentsOf, prepare, runNow } from './delegate.ts';

const { text, filled, flag, integer, list, object } = schema;
const report = bridgeSchemas.findings;

function describeReport({ findings, notCovered }: Report): string {
  const described = findings.map(
    ({ severity, title, file, line, evidence, recommendation, agents, confidence, unverified }) =>
      lines(
        `\n${severity}: ${title}`,
        `  ${[file && `${file}${line ? `:${line}` : ''}`, `${confidence} confidence`, agents?.join(' and ')].filter(Boolean).join(', ')}`,
        [unverified && `Unverified. ${unverified}`, evidence, recommendation].flatMap((part) =>
          part ? [part.replace(/^/gm, '  ')] : [],
        ),
      ),
  );
  return lines(`${count(findings.length, 'finding')}.`, described, section('Not covered', notCovered));
}

/** The commit to compare with: the one given, or HEAD if there are uncommitted changes, or else where the branch left its trunk. */
function baseOf(root: string, given: string | undefined): string {
  const forkFrom = (ref: string) => git(root, ['merge-base', '--end-of-options', ref, 'HEAD'])?.trim();
  const isDirty = Boolean(dirtyFiles(root)?.length);
  const base = given
    ? forkFrom(given)
    : isDirty
      ? forkFrom('HEAD')
      : ['origin/HEAD', 'main', 'master'].map(forkFrom).find(Boolean);
  if (given && !base)
    throw new KeelsonError({
      message: `Git knows no "${given}" that shares history with HEAD.`,
      remedy: 'Check --base.',
    });
  if (base && (isDirty || base !== forkFrom('HEAD'))) return base;
  throw new KeelsonError(
    { message: 'There are no changes to review.', remedy: 'Name an earlier commit with --base.' },
    'refused',
  );
}

function reportOf(root: string, job: Job): { report: Report; reason?: string } {
  const faults: Problem[] = [];
  const parsed =
    job.state === 'done' ? collecting(faults, () => parseReport(job.answer ?? '', 'its answer')) : undefined;
  if (parsed) return { report: verifyReport(root, { ...parsed, agent: job.agent }) };
  const reason = job.reason ?? (faults.slice(0, 3).map(describeProblem).join(' ') || `It was ${job.state}.`);
  return {
    report: {
      agent: job.agent,
      scope: '',
      findings: [],
      notCovered: [`Everything, because it gave no valid report. ${reason}`],
    },
    reason,
  };
}

const reviewed = object({ jobs: list(object({ id: text(), agent: text(), valid: flag() }, { reason: text() })) });

const bridgeReview = define({
  name: 'bridge review',
  description: 'Have other agents review the current changes, blind and in parallel, and merge their findings.',
  examples: ['bridge review --agent codex,gemini', 'bridge review --agent claude --base main --security'],
  toolset: 'bridge',
  input: object(
    {},
    {
      agent: list(filled(), 'The default is every installed agent.'),
      base: filled('A branch or commit. The default is HEAD, or the trunk if all is committed.'),
      task: filled('What the change is meant to do, or what to look at.'),
      security: flag('Review for security.'),
      timeout: integer('Seconds.', 1, 86_400),
    },
  ),
  output: { ...report, properties: { ...report.properties, ...reviewed.properties } } as Schema<
    Report & { jobs: { id: string; agent: string; valid: boolean; reason?: string }[] }
  >,
  async run({ agent: named, base, task = 'Review the changes below.', security, timeout }, context) {
    const ids = new Set(
      named?.flatMap((names) => names.match(/[^\s,]+/g) ?? []) ??
        agentsOf(context).flatMap(({ id, path }) => (path ? [id] : [])),
    );
    if (ids.size === 0)
      throw new KeelsonError({ message: 'No agent is installed.', remedy: 'See `keelson bridge detect`.' });
    const agents = [...ids].map((id) => agentFor(id, context));
    const request = {
      mode: security ? 'security-pass' : 'review-only',
      task,
      against: baseOf(context.root, base),
      seconds: timeout,
    } as const;
    const results = await Promise.all(
      agents.map(async (agent) => {
        const job = await prepare(context, agent, request);
        context.progress(`${agent.id} is reviewing (${job.id})…`);
        const ended = await runNow(context, job).catch(
          (error: Error): Job => ({ ...job, state: 'failed', reason: error.message }),
        );
        return { job, ...reportOf(context.root, ended) };
      }),
    );
    return {
      ...mergeReports(results.map((result) => result.report)),
      jobs: results.map(({ job, reason }) => ({ id: job.id, agent: job.agent, valid: !reason, reason })),
    };
  },
  failed: ({ jobs }) => jobs.some(({ valid }) => !valid),
  render: describeReport,
});

const files = list(filled(), "Reports as JSON, or agents' answers that end in one. - is stdin.");

function readReport({ root, cwd }: OperationContext, file: string): Report {
  const source =
    file === '-' ? decodeText(process.getBuiltinModule('node:fs').readFileSync(0), file) : readGivenFile(cwd, file);
  return verifyReport(root, parseReport(source, file));
}

const findingsCheck = define({
  name: 'findings check',
  description: 'Check reports against the findings schema, and their files and lines against the project.',
  examples: ['findings check security.json quality.md'],
  readOnly: true,
  positionals: ['files'],
  input: object({ files }),
  output: object({ findings: integer(), problems }),
  run(input, context) {
    const found: Problem[] = [];
    const findings = input.files.flatMap((file) => {
      const own = collecting(found, () => readReport(context, file).findings) ?? [];
      for (const { title, file: place, unverified } of own)
        if (unverified)
          found.push({ file, message: `"${title}" points at ${place}. ${unverified}`, remedy: 'Correct or drop it.' });
      return own;
    });
    return { findings: findings.length, problems: found };
  },
  failed: (result) => result.problems.length > 0,
  render: (result) =>
    lines(`${count(result.findings, 'finding')} checked.`, problemSection('Problems', result.problems)),
});

const findingsMerge = define({
  name: 'findings merge',
  description: 'Combine reports into one: duplicates joined, the most severe first, and every gap kept.',
  examples: ['findings merge security.json quality.json --json > audit.json'],
  readOnly: true,
  positionals: ['files'],
  input: object({ files }),
  output: report,
  run: (input, context) => mergeReports(input.files.map((file) => readReport(context, file))),
  render: describeReport,
});

export const reviewOperations = [bridgeReview, findingsCheck, findingsMerge];
