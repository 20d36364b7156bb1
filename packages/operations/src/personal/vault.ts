import { KeelsonError, type OperationContext, schema } from '@keelson/core';
import { recordTypes } from '@keelson/memory/data';
import { advice } from '../advice.ts';
import { columns, define, lines, nothing, section } from '../define.ts';
import { pipedText, readGivenFile } from '../given-file.ts';
import { isProject } from '../setup/outside.ts';
import { logOf, vaultMemory } from './scope.ts';

const { text, filled, flag, choice, list, object } = schema;
const library = () => import('@keelson/vault');
const captureId = filled("A capture's id, or its start.");

async function textToCapture(
  given: string | undefined,
  file: string | undefined,
  context: OperationContext,
): Promise<string> {
  if (file) return readGivenFile(context.cwd, file);
  return given && given !== '-' ? given : pipedText(context);
}

const captureOperation = define({
  name: 'capture',
  description: "Keep a raw thought in the user's personal vault, with secrets masked.",
  examples: [
    'capture "I like small pull requests"',
    'capture --title "Planning call" --file meeting.txt',
    'capture < transcript.txt',
  ],
  toolset: 'vault',
  hints: { destructive: false, openWorld: false },
  positionals: ['text'],
  input: object(
    {},
    { text: filled(), title: filled('A few words to know it by.'), file: filled('On the command line: a text file.') },
  ),
  output: object({ id: text() }),
  async run({ text: given, title, file }, context) {
    if (file && (given || context.caller === 'mcp'))
      throw new KeelsonError({ message: 'A file is for the command line, and in place of the text.' });
    const log = await logOf(context);
    const source = await textToCapture(given, file, context);
    return { id: (await library()).capture(log, source, context.caller, { title }) };
  },
  render: ({ id }) => `Captured ${id}.`,
});

async function usualDestination(type: string, context: OperationContext): Promise<string> {
  if (type === 'skill' || type === 'preference') throw new KeelsonError({ message: '"destination" is missing.' });
  const vault = await vaultMemory(context);
  if (isProject(context) && vault.root !== context.root)
    return (await import('@keelson/memory')).packDestination(vault, context.root);
  throw new KeelsonError({
    message: 'There is no project here whose pack could take this.',
    remedy: 'Give a destination, such as projects/<name>.',
  });
}

const draftOperation = define({
  name: 'draft',
  description: 'Store a tidy version of a capture, for a person to approve.',
  examples: [
    'draft 1a2b --intent "A review habit" --text "Keep pull requests small." --missing "How small?" --type preference --destination preferences/reviews',
    'draft 1a2b --intent "Write release notes. Use before a release." --text "List what users will notice." --type skill --destination release-notes',
    'draft 1a2b --intent "Ship CSV export" --text "Next: add the button." --type handoff',
  ],
  toolset: 'vault',
  hints: { destructive: false, openWorld: false },
  positionals: ['capture'],
  input: object(
    {
      capture: captureId,
      intent: filled("What was meant. It is a skill's description, and a handoff's goal."),
      text: filled('The clean draft.'),
      type: choice([...recordTypes, 'skill', 'handoff']),
    },
    {
      destination: filled(
        "A file under memory/records, or the name of a skill. The default is this project's pack, except for a skill or a preference.",
      ),
      missing: list(filled(), 'What is still unknown.'),
    },
  ),
  output: object({ id: text(), capture: text(), destination: text() }),
  async run({ capture, ...draft }, context) {
    const log = await logOf(context);
    const destination = draft.destination ?? (await usualDestination(draft.type, context));
    return (await library()).addDraft(log, capture, { ...draft, destination });
  },
  render: ({ capture, destination }) =>
    `Drafted for ${destination}. A person can now run: keelson vault approve ${capture.slice(0, 8)}`,
});

const vaultShow = define({
  name: 'vault show',
  description: 'Read a capture in full.',
  examples: ['vault show 1a2b3c4d'],
  readOnly: true,
  toolset: 'vault',
  positionals: ['id'],
  input: object({ id: captureId }),
  output: object(
    { id: text(), at: text(), text: text() },
    { title: text(), draft: text('The text of its latest draft.') },
  ),
  run: async ({ id }, context) => (await library()).showCapture(await logOf(context), id),
  render: (capture) => capture.text,
});

const vaultApprove = define({
  name: 'vault approve',
  description: "Make a candidate for curation from a capture's latest draft, or from the capture as it is.",
  examples: ['vault approve 1a2b3c4d'],
  audience: 'person',
  positionals: ['id'],
  input: object({ id: captureId }),
  output: object({ path: text() }),
  async run({ id }, context) {
    const path = await (await library()).approveCapture(
      await vaultMemory(context),
      await logOf(context),
      id,
      async (candidate) => (await context.confirm('Approve this?', candidate)) !== false,
    );
    if (!path) throw new KeelsonError({ message: 'Nothing was approved.' }, 'refused');
    return { path };
  },
  render: ({ path }) => `Wrote ${path}. \`keelson vault curate\` applies it.`,
});

const vaultDiscard = define({
  name: 'vault discard',
  description: 'Take a capture out of review. It stays in the log.',
  examples: ['vault discard 1a2b3c4d'],
  positionals: ['id'],
  input: object({ id: captureId }),
  output: object({ id: text() }),
  async run({ id }, context) {
    (await library()).discardCapture(await logOf(context), id);
    return { id };
  },
  render: ({ id }) => `Discarded ${id}.`,
});

const placed = { id: text(), target: text() };
const vaultCurate = define({
  name: 'vault curate',
  description: 'Apply the approved candidates on a dated branch, with a report.',
  examples: ['vault curate', 'vault curate --pr'],
  input: object({}, { pr: flag('Push that branch, and open a pull request with gh.') }),
  output: object(
    { applied: list(object(placed)), skipped: list(object({ ...placed, reason: advice() })) },
    { branch: text(), report: text(), pullRequest: text() },
  ),
  run: async ({ pr }, context) => (await library()).curate(await vaultMemory(context), { pullRequest: pr }),
  render: ({ applied, skipped, branch, pullRequest }) =>
    lines(
      branch ? `Review and merge ${pullRequest ?? `the vault's branch ${branch}`}` : 'There is nothing to curate.',
      section('Applied', columns(applied.map(({ id, target }) => [id, target]))),
      section(
        'Skipped',
        skipped.map(({ target, reason }) => `${target}: ${reason}`),
      ),
    ),
});

const vaultInstallPlugin = define({
  name: 'vault install-plugin',
  description: 'Put the capture plugin for Obsidian in the vault.',
  examples: ['vault install-plugin'],
  input: nothing,
  output: object({ files: list(text()) }),
  run: async (_, context) => ({ files: await (await library()).installPlugin(context) }),
  render: () =>
    'Installed. In Obsidian, switch Keelson Capture on under Community plugins, and give it a code from `keelson vault invite`.',
});

export const vaultOperations = [
  captureOperation,
  draftOperation,
  vaultShow,
  vaultApprove,
  vaultDiscard,
  vaultCurate,
  vaultInstallPlugin,
];
