import type { Report, Review } from '@keelson/bridge';
import { schemas } from '@keelson/bridge/schemas';
import { count, type OperationContext, type Schema, schema } from '@keelson/core';
import { advice } from '../advice.ts';
import { define, lines, problemSection, problems, section } from '../define.ts';
import { pipedText, readGivenFile } from '../given-file.ts';
import { bridgeOf } from './bridge.ts';

const { text, filled, flag, integer, list, object } = schema;
const library = () => import('@keelson/bridge');
const report = schemas.findings;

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

const reviewed = object(
  { jobs: list(object({ id: text(), agent: text(), valid: flag() }, { reason: advice() })) },
  {
    base: text('The commit that the files were compared with.'),
    cut: list(text(), 'The files whose changes did not fit in the prompt.'),
  },
);

export const reviewOutput = {
  ...report,
  properties: { ...report.properties, ...reviewed.properties },
} as Schema<Review>;
export const describeReview = (review: Review): string =>
  lines(review.base && `Compared with ${review.base.slice(0, 12)}.`, describeReport(review));

const bridgeReview = define({
  name: 'bridge review',
  description:
    'Have other agents review the branch with its uncommitted work, blind and in parallel, and merge their findings.',
  examples: ['bridge review --agent codex,gemini', 'bridge review --agent claude --base main --security'],
  toolset: 'bridge',
  hints: { destructive: false, openWorld: true },
  input: object(
    {},
    {
      agent: list(filled(), 'The default is every installed agent.'),
      base: filled('A branch or commit. The default is where the branch left the default branch.'),
      task: filled('What the change is meant to do, or what to look at.'),
      security: flag('Review for security.'),
      timeout: integer('Seconds.', 1, 86_400),
    },
  ),
  output: reviewOutput,
  run: async ({ agent, timeout, ...request }, context) =>
    (await library()).reviewChanges({
      ...request,
      ...bridgeOf(context),
      reviewers: agent?.flatMap((names) => names.match(/[^\s,]+/g) ?? []),
      seconds: timeout,
    }),
  failed: ({ jobs }) => jobs.some(({ valid }) => !valid),
  render: describeReview,
});

const files = list(filled(), "Reports as JSON, or agents' answers that end in one. - is stdin.");

async function readerOf(sources: readonly string[], context: OperationContext): Promise<(file: string) => string> {
  const piped = sources.includes('-') ? await pipedText(context) : '';
  return (file) => (file === '-' ? piped : readGivenFile(context.cwd, file));
}

const findingsCheck = define({
  name: 'findings check',
  description: 'Check reports against the findings schema, and their files and lines against the project.',
  examples: ['findings check security.json quality.md'],
  readOnly: true,
  positionals: ['files'],
  input: object({ files }),
  output: object({ findings: integer(), problems }),
  run: async (input, context) =>
    (await library()).checkReports(context.root, input.files, await readerOf(input.files, context)),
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
  async run(input, context) {
    const read = await readerOf(input.files, context);
    const { mergeReports, parseReport, verifyReport } = await library();
    return mergeReports(input.files.map((file) => verifyReport(context.root, parseReport(read(file), file))));
  },
  render: describeReport,
});

export const reviewOperations = [bridgeReview, findingsCheck, findingsMerge];
