import { count, type Infer, schema } from '@keelson/core';
import { define, lines, nothing, problemSection, problems, section } from '../define.ts';
import { readGivenFile } from '../given-file.ts';
import { changeLines, changesSchema, summarise } from '../setup/changes.ts';
import { projectOf } from '../setup/project.ts';
import {
  admission,
  changed,
  cite,
  describeAdmission,
  id,
  noteInput,
  noteOf,
  recordFields,
  restoredLines,
} from './notes.ts';
import { opened, placesOf } from './open.ts';

const { text, filled, flag, integer, choice, list, object } = schema;
const MAX_IMPORT_BYTES = 256 * 1024 * 1024;

export const memoryAdd = define({
  name: 'memory add',
  description: 'Remember something for every later conversation. It waits in the inbox if a check fails.',
  examples: [
    'memory add "Refunds are retried three times" --cite src/refund.ts:40-52',
    'memory add "Staging shares its queue" --type gotcha --tag infra',
    'memory add "Refunds are retried five times" --supersedes refunds-are-retried-3f9a1c',
  ],
  toolset: 'default',
  hints: { destructive: false, openWorld: false },
  batch: true,
  positionals: ['text'],
  input: noteInput,
  output: admission,
  async run(input, context) {
    const { remember, memory } = await opened(context);
    return remember(memory, await noteOf(input, context));
  },
  render: describeAdmission,
});

export const memoryConfirm = define({
  name: 'memory confirm',
  description: 'Say that you checked a record and it still holds. Its citations are pinned again.',
  examples: [
    'memory confirm refunds-are-retried-3f9a1c',
    'memory confirm refunds-are-retried-3f9a1c --cite src/retry.ts:8-20',
  ],
  toolset: 'default',
  hints: { destructive: true, openWorld: false },
  positionals: ['id'],
  input: object({ id }, { cite: list(filled(), 'Where the code is now, as FILE:FROM-TO or FILE#symbol.') }),
  output: object({ id: text(), confirmations: integer(), cites: list(text()), suggestRule: flag() }),
  async run(input, context) {
    const { confirmRecord, memory } = await opened(context);
    return confirmRecord(memory, input.id, await placesOf(context, input.cite));
  },
  render: ({ id: name, confirmations, cites, suggestRule }) =>
    lines(
      `Confirmed ${name} (${count(confirmations, 'time')})${cites.length > 0 ? `, citing ${cites.join(', ')}` : ''}.`,
      suggestRule && `A person could make it a rule: \`keelson memory promote ${name}\`.`,
    ),
});

export const memoryAmend = define({
  name: 'memory amend',
  description: 'Correct a record, turn it into a gotcha or retract it, or settle an assumption. The reason is kept.',
  examples: [
    'memory amend retries-3f9a1c --as correct --text "Five times" --reason "Raised in March"',
    'memory amend cache-is-warm-77b0e2 --as invalidated --reason "Measured cold"',
  ],
  toolset: 'default',
  hints: { destructive: true, openWorld: false },
  positionals: ['id'],
  input: object(
    { id, as: choice(['correct', 'gotcha', 'retract', 'validated', 'invalidated', 'refined']), reason: filled() },
    { text: filled('The new text.'), cite },
  ),
  output: changed,
  async run({ id: name, cite: cites, ...amendment }, context) {
    const { amendRecord, memory } = await opened(context);
    return amendRecord(memory, name, { ...amendment, cites: await placesOf(context, cites) });
  },
  render: ({ id: name, path, restored }) => lines(`Amended ${name}: ${path}`, restoredLines(restored)),
});

export const memoryEdit = define({
  name: 'memory edit',
  description: "Change a record's text or fields.",
  examples: [
    'memory edit deploys-91c2d0 --append "Fridays are frozen."',
    'memory edit deploys-91c2d0 --section Rollback --replace "Revert the tag." --checksum 1a2b',
  ],
  toolset: 'memory',
  hints: { destructive: true, openWorld: false },
  positionals: ['id'],
  input: object(
    { id },
    {
      append: filled('Text to add at the end.'),
      replace: text('New text for the whole record, or for what --find or --section names.'),
      find: filled('Text that is in the record once.'),
      section: filled('A heading.'),
      checksum: filled('From `memory show`. The edit is refused if the record has changed since.'),
      ...recordFields,
    },
  ),
  output: changed,
  async run({ id: name, tag, path, cite: cites, ...edit }, context) {
    const { editRecord, memory } = await opened(context);
    return editRecord(memory, name, { ...edit, tags: tag, paths: path, cites: await placesOf(context, cites) });
  },
  render: ({ id: name, checksum }) => `Edited ${name}. Its checksum is now ${checksum}.`,
});

export const memoryMove = define({
  name: 'memory move',
  description: 'Move a record to a folder or name under records/, or bring it back from the archive. Its id stays.',
  examples: ['memory move deploys-91c2d0 operations'],
  toolset: 'memory',
  hints: { destructive: true, openWorld: false },
  positionals: ['id', 'to'],
  input: object({ id, to: filled('A folder, or a name that ends in .md.') }),
  output: changed,
  async run(input, context) {
    const { moveRecord, memory } = await opened(context);
    return moveRecord(memory, input.id, input.to);
  },
  render: ({ id: name, path }) => `Moved ${name} to ${path}.`,
});

export const memoryArchive = define({
  name: 'memory archive',
  description: 'Take a record or a waiting note out of recall, and keep its file.',
  examples: ['memory archive deploys-91c2d0 --reason "The service is gone"'],
  toolset: 'memory',
  hints: { destructive: true, openWorld: false },
  positionals: ['id'],
  input: object({ id }, { reason: filled() }),
  output: changed,
  async run({ id: name, reason }, context) {
    const { archiveRecord, memory } = await opened(context);
    return archiveRecord(memory, name, reason);
  },
  render: ({ id: name, path, restored }) => lines(`Archived ${name}: ${path}`, restoredLines(restored)),
});

export const memoryApprove = define({
  name: 'memory approve',
  description: 'Sign off waiting notes, which makes them records unless their cited code has changed.',
  examples: ['memory approve refunds-are-retried-3f9a1c'],
  audience: 'person',
  positionals: ['ids'],
  input: object({ ids: list(id) }),
  output: object({ notes: list(admission) }),
  async run({ ids }, context) {
    const { approveNotes, memory } = await opened(context);
    return { notes: await approveNotes(memory, ids) };
  },
  failed: ({ notes }) => notes.some(({ outcome }) => outcome === 'waiting'),
  render: ({ notes }) => lines(notes.map(describeAdmission)),
});

export const memoryPromote = define({
  name: 'memory promote',
  description: 'Turn a record into a rule, and sync. A record with paths becomes a rule for those paths.',
  examples: ['memory promote money-is-in-cents-5d11ab'],
  audience: 'person',
  positionals: ['id'],
  input: object({ id }),
  output: object({ id: text(), rule: text(), changes: changesSchema }),
  async run(input, context) {
    const { promoteRecord, memory } = await opened(context);
    const { written, ...promoted } = await promoteRecord(memory, input.id, async (file, rule) => {
      const [{ formatRule }, { sync }] = await Promise.all([import('@keelson/rules'), import('@keelson/install')]);
      return sync({ ...projectOf(context), writes: { [file]: formatRule(rule) } });
    });
    return { ...promoted, changes: summarise(written.changes) };
  },
  render: ({ id: name, rule, changes }) =>
    lines(`${name} is now the rule ${rule}.`, section('Written', changeLines(changes))),
});

export const memoryImport = define({
  name: 'memory import',
  description: 'Store records as given, from JSON Lines of {body, id?, title?, type?, created?, author?, thread?}.',
  examples: ['memory import notes.jsonl'],
  audience: 'person',
  positionals: ['file'],
  input: object({ file: filled() }),
  output: object({ imported: integer(), unchanged: integer(), skipped: problems }),
  async run({ file }, context) {
    const { importRecords, memory } = await opened(context);
    const source = readGivenFile(context.cwd, file, MAX_IMPORT_BYTES);
    return importRecords(memory, source, file);
  },
  failed: ({ skipped }) => skipped.length > 0,
  render: ({ imported, unchanged, skipped }) =>
    lines(
      `Imported ${count(imported, 'record')}${unchanged > 0 ? `; ${unchanged} were there already` : ''}.`,
      problemSection('Skipped', skipped),
    ),
});

export const consolidation = object({
  notes: list(admission),
  merged: list(object({ id: text(), into: text() })),
  orphans: list(text()),
  summarised: integer(),
});

export const memoryConsolidate = define({
  name: 'memory consolidate',
  description:
    "Promote a trunk's notes, retry the inbox, merge duplicates, archive orphaned tasks and bound the archive.",
  examples: ['memory consolidate'],
  toolset: 'memory',
  hints: { destructive: true, openWorld: false },
  input: nothing,
  output: consolidation,
  async run(_, context) {
    const { consolidate, memory } = await opened(context);
    return consolidate(memory);
  },
  render: describeConsolidation,
});

export function describeConsolidation({ notes, merged, orphans, summarised }: Infer<typeof consolidation>): string {
  return (
    lines(
      notes.map(describeAdmission),
      merged.map(({ id: name, into }) => `Merged ${name} into ${into}.`),
      orphans.map((branch) => `Archived the task of ${branch}, whose branch is gone.`),
      summarised > 0 && `Reduced ${count(summarised, 'archived file')} to a line each.`,
    ) || 'There is nothing to consolidate.'
  );
}
