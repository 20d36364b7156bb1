import { join, resolve } from 'node:path';
import {
  clip,
  errorMessage,
  KeelsonError,
  type OperationContext,
  plainText,
  projectPath,
  readText,
  requireConfig,
  type Schema,
  schema,
  writablePath,
} from '@keelson/core';
import {
  applyProposal,
  approveProposal,
  listProposals,
  type Proposal,
  propose,
  readProposal,
  rejectProposal,
  risks,
  rollBackProposal,
  workflowSchemas,
} from '@keelson/workflows';
import { columns, define, lines, nothing, section } from '../define.ts';
import { readGivenFile } from '../given-file.ts';
import { projectOf } from '../setup/project.ts';
import { sessionOf } from './runs.ts';
import { validateProject } from './validate.ts';

const { text, filled, flag, choice, list, object } = schema;
const { proposal } = workflowSchemas;
const byId = { positionals: ['id'], input: object({ id: filled('A proposal.') }), output: proposal };
const outcome = ({ id, state, history }: Proposal) => lines(`${id} is ${state}.`, history.at(-1)?.detail);

const compiler = (context: OperationContext) => async () => {
  const { problems } = await validateProject(context);
  if (problems.length > 0) throw new KeelsonError(problems);
  const config = requireConfig(context.root, context.env);
  if (config.hosts.length > 0) await (await import('@keelson/install')).sync(projectOf(context));
};

async function withPatch(stored: Proposal): Promise<Proposal & { patch: string }> {
  const { createTwoFilesPatch } = await import('diff');
  const patches = stored.changes.map(({ path, before, after }) =>
    createTwoFilesPatch(
      before === undefined ? '/dev/null' : `a/${path}`,
      after === undefined ? '/dev/null' : `b/${path}`,
      before ?? '',
      after ?? '',
    ),
  );
  return { ...stored, patch: patches.join('').replace(/^=+\n/gm, '') };
}

const describe = ({ id, state, risk, reason, history, patch }: Proposal & { patch: string }) =>
  lines(
    `${id} is ${state}, of ${risk} risk: ${reason}`,
    section(
      'History',
      history.map(({ at, step, detail }) => `${at.slice(0, 10)} ${step}${detail ? `: ${detail}` : ''}`),
    ),
    '',
    patch.trimEnd(),
  );

async function patchedFiles(
  { root, cwd }: OperationContext,
  file: string,
): Promise<Record<string, string | undefined>> {
  const { parsePatch, applyPatch } = await import('diff');
  const source = readGivenFile(cwd, file);
  const files: Record<string, string | undefined> = {};
  try {
    for (const patch of parsePatch(plainText(source))) {
      const [from, to] = [patch.oldFileName, patch.newFileName].map((name) =>
        !name || name === '/dev/null' ? undefined : writablePath(root, name.replace(/^[ab]\//, '')),
      );
      const after = applyPatch(from ? plainText(readText(join(root, from), from) ?? '') : '', patch);
      if (after === false) throw new Error(`It does not fit ${from}.`);
      if (from) files[from] = undefined;
      if (to) files[to] = after;
    }
  } catch (error) {
    throw new KeelsonError({
      file,
      message: `This patch cannot be used. ${errorMessage(error)}`,
      remedy: 'Make it with `git diff`.',
    });
  }
  return files;
}

const evolvePropose = define({
  name: 'evolve propose',
  description: "Store a proposed change to the project's own skills, workflows, aliases or rules.",
  examples: [
    'evolve propose "Reviews keep missing migrations" --patch review.patch',
    'evolve propose "Say how money is stored" --file .keelson/rules/money.md --content "Store money as whole cents."',
  ],
  toolset: 'evolve',
  positionals: ['reason'],
  input: object(
    { reason: filled() },
    {
      patch: filled('A file with a unified diff.'),
      file: filled('One file to write or delete.'),
      content: filled('Its whole new text.'),
      delete: flag(),
      risk: choice(risks, 'It is never lower than its files make it.'),
    },
  ),
  output: proposal,
  async run({ reason, patch, file, content, delete: remove, risk }, context) {
    if (patch ? file || content || remove : !file || !content === !remove)
      throw new KeelsonError({ message: 'Give --patch, or --file with either --content or --delete.' });
    const files = patch
      ? await patchedFiles(context, patch)
      : { [projectPath(context.root, resolve(context.cwd, file ?? '')) ?? `${file}`]: content?.replace(/\n?$/, '\n') };
    return propose(sessionOf(context), reason, files, risk);
  },
  render: ({ id, risk }) => `Proposed ${id}, of ${risk} risk. Nothing changes until \`keelson evolve apply ${id}\`.`,
});

const evolveList = define({
  name: 'evolve list',
  description: 'List the proposals.',
  examples: ['evolve list'],
  readOnly: true,
  toolset: 'evolve',
  input: nothing,
  output: object({ proposals: list(object({ id: text(), state: text(), risk: text(), reason: text() })) }),
  run: (_, { root }) => ({
    proposals: listProposals(root).map(({ id, state, risk, reason }) => ({ id, state, risk, reason })),
  }),
  render: ({ proposals }) =>
    lines(columns(proposals.map(({ id, state, risk, reason }) => [id, state, risk, clip(reason, 60)]))) ||
    'There are no proposals.',
});

const evolveShow = define({
  ...byId,
  name: 'evolve show',
  description: 'Show a proposal, with its patch and history.',
  examples: ['evolve show money-1a2b3c'],
  readOnly: true,
  toolset: 'evolve',
  output: { ...proposal, properties: { ...proposal.properties, patch: text() } } as Schema<
    Proposal & { patch: string }
  >,
  run: ({ id }, { root }) => withPatch(readProposal(root, id)),
  render: describe,
});

const evolveApprove = define({
  ...byId,
  name: 'evolve approve',
  description: 'Sign a proposal off, exactly as it is now.',
  examples: ['evolve approve money-1a2b3c'],
  audience: 'person',
  async run({ id }, context) {
    const seen = readProposal(context.root, id);
    if ((await context.confirm('Approve this?', describe(await withPatch(seen)))) === false)
      throw new KeelsonError({ message: 'Nothing was approved.' }, 'refused');
    return approveProposal(sessionOf(context), seen);
  },
  render: ({ id }) => `Approved. Apply it with \`keelson evolve apply ${id}\`.`,
});

const evolveApply = define({
  ...byId,
  name: 'evolve apply',
  description: 'Apply a proposal, then validate and compile. A failure undoes it.',
  examples: ['evolve apply money-1a2b3c'],
  toolset: 'evolve',
  run: ({ id }, context) =>
    applyProposal(sessionOf(context), id, requireConfig(context.root, context.env).profile, compiler(context)),
  failed: ({ state }) => state !== 'applied',
  render: outcome,
});

const evolveReject = define({
  ...byId,
  name: 'evolve reject',
  description: 'Turn a proposal down.',
  examples: ['evolve reject money-1a2b3c --reason "The linter covers it"'],
  toolset: 'evolve',
  input: object({ id: filled('A proposal.') }, { reason: filled() }),
  run: ({ id, reason = 'No reason was given.' }, context) => rejectProposal(sessionOf(context), id, reason),
  render: outcome,
});

const evolveRollback = define({
  ...byId,
  name: 'evolve rollback',
  description: 'Undo an applied proposal, unless its files have changed since.',
  examples: ['evolve rollback money-1a2b3c'],
  toolset: 'evolve',
  run: ({ id }, context) => rollBackProposal(sessionOf(context), id, compiler(context)),
  render: outcome,
});

export const evolveOperations = [
  evolvePropose,
  evolveList,
  evolveShow,
  evolveApprove,
  evolveApply,
  evolveReject,
  evolveRollback,
];
