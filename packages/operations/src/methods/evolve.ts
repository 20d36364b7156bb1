import { resolve } from 'node:path';
import {
  clip,
  KeelsonError,
  type OperationContext,
  projectPath,
  requireConfig,
  type Schema,
  schema,
} from '@keelson/core';
import type { Proposal } from '@keelson/workflows';
import { patchedFiles, patchOf, risks, workflowSchemas } from '@keelson/workflows/data';
import { columns, define, lines, nothing, section } from '../define.ts';
import { readGivenFile } from '../given-file.ts';
import { projectOf } from '../setup/project.ts';
import { library, sessionOf } from './runs.ts';
import { validateProject } from './validate.ts';

const { text, filled, flag, choice, list, object } = schema;
const { proposal } = workflowSchemas;
const byId = { positionals: ['id'], input: object({ id: filled('A proposal.') }), output: proposal };
const outcome = ({ id, state, history }: Proposal) => lines(`${id} is ${state}.`, history.at(-1)?.detail);

/** A proposal stands only if the project is still valid with it, and the hosts' files can be written. */
const compiler = (context: OperationContext) => async () => {
  const { problems } = await validateProject(context);
  if (problems.length > 0) throw new KeelsonError(problems);
  const config = requireConfig(context.root, context.env);
  if (config.hosts.length > 0) await (await import('@keelson/install')).sync(projectOf(context));
};

const withPatch = async (stored: Proposal) => ({ ...stored, patch: await patchOf(stored) });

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

/** The new text of each file, from whichever of the three ways it was given in. */
async function filesIn(
  { patch, file, content, delete: remove }: { patch?: string; file?: string; content?: string; delete?: boolean },
  { root, cwd }: OperationContext,
): Promise<Record<string, string | undefined>> {
  if (patch && !file && !content && !remove) return patchedFiles(root, readGivenFile(cwd, patch), patch);
  if (patch || !file || Boolean(content) === Boolean(remove))
    throw new KeelsonError({ message: 'Give --patch, or --file with either --content or --delete.' });
  return { [projectPath(root, resolve(cwd, file)) ?? file]: content?.replace(/\n?$/, '\n') };
}

const evolvePropose = define({
  name: 'evolve propose',
  description: "Store a proposed change to the project's own skills, workflows, aliases or rules.",
  examples: [
    'evolve propose "Reviews keep missing migrations" --patch review.patch',
    'evolve propose "Say how money is stored" --file .keelson/rules/money.md --content "Store money as whole cents."',
  ],
  toolset: 'evolve',
  hints: { destructive: false, openWorld: false },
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
  async run({ reason, risk, ...change }, context) {
    const files = await filesIn(change, context);
    return (await library()).propose(await sessionOf(context), reason, files, risk);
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
  run: async (_, { root }) => ({
    proposals: (await library())
      .listProposals(root)
      .map(({ id, state, risk, reason }) => ({ id, state, risk, reason })),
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
  run: async ({ id }, { root }) => withPatch((await library()).readProposal(root, id)),
  render: describe,
});

const evolveApprove = define({
  ...byId,
  name: 'evolve approve',
  description: 'Sign a proposal off, exactly as it is now.',
  examples: ['evolve approve money-1a2b3c'],
  audience: 'person',
  async run({ id }, context) {
    const { readProposal, approveProposal } = await library();
    const seen = readProposal(context.root, id);
    if ((await context.confirm('Approve this?', describe(await withPatch(seen)))) === false)
      throw new KeelsonError({ message: 'Nothing was approved.' }, 'refused');
    return approveProposal(await sessionOf(context), seen);
  },
  render: ({ id }) => `Approved. Apply it with \`keelson evolve apply ${id}\`.`,
});

const evolveApply = define({
  ...byId,
  name: 'evolve apply',
  description: 'Apply a proposal, then validate and compile. A failure undoes it.',
  examples: ['evolve apply money-1a2b3c'],
  toolset: 'evolve',
  hints: { destructive: true, openWorld: false },
  run: async ({ id }, context) =>
    (await library()).applyProposal(await sessionOf(context), id, undefined, compiler(context)),
  failed: ({ state }) => state !== 'applied',
  render: outcome,
});

const evolveReject = define({
  ...byId,
  name: 'evolve reject',
  description: 'Turn a proposal down.',
  examples: ['evolve reject money-1a2b3c --reason "The linter covers it"'],
  toolset: 'evolve',
  hints: { destructive: true, openWorld: false },
  input: object({ id: filled('A proposal.') }, { reason: filled() }),
  run: async ({ id, reason = 'No reason was given.' }, context) =>
    (await library()).rejectProposal(await sessionOf(context), id, reason),
  render: outcome,
});

const evolveRollback = define({
  ...byId,
  name: 'evolve rollback',
  description: 'Undo an applied proposal, unless its files have changed since.',
  examples: ['evolve rollback money-1a2b3c'],
  toolset: 'evolve',
  hints: { destructive: true, openWorld: false },
  run: async ({ id }, context) => (await library()).rollBackProposal(await sessionOf(context), id, compiler(context)),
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
