import type { TimelineView, Undone } from '@keelson/checkpoints';
import { describeTimeline, describeUndo, hasFailed } from '@keelson/checkpoints/report';
import { schema } from '@keelson/core';
import { define } from '../define.ts';

const { text, filled, flag, choice, list, object } = schema;

const withReason = object({ path: text(), reason: text() });
const caller = { host: text(), call: text('Absent for changes that were made between calls.') };

const timelineFields = {
  steps: list(
    object(
      {
        id: text(),
        at: text(),
        files: list(object({ path: text(), change: choice(['created', 'changed', 'deleted']) })),
      },
      caller,
    ),
    'With --list, newest first.',
  ),
  skipped: list(withReason, 'With --list: what is not kept.'),
  deleted: list(
    object({ root: text(), id: text() }),
    'With --list: deleted worktrees, and the step that brings each back.',
  ),
  folder: text('With --list: where the checkpoints are.'),
};

const undoneFields = {
  id: text('The step that the files go back to before.'),
  ...caller,
  files: list(object({ path: text(), action: choice(['restore', 'remove']) })),
  conflicts: list(text(), 'Files that were edited afterwards, outside any call.'),
  left: list(withReason, 'Files that cannot be brought back.'),
  head: text('Where HEAD was before, if it has moved.'),
  applied: flag(),
  saved: text('The step that takes this undo back.'),
  diff: text(),
};

export const undo = define({
  name: 'undo',
  description: "Put the files back as they were before an agent's call. The index and HEAD stay as they are.",
  examples: ['undo', 'undo --list', 'undo --dry-run', "undo 20260304-101500-123 --path 'src/**'"],
  positionals: ['id'],
  input: object(
    {},
    {
      id: filled('A step of the timeline. The default is the last call that changed something.'),
      list: flag('Show the timeline: the host, the call and the files of each step.'),
      path: list(filled(), "Only the files that match this glob, from the project's root."),
      dryRun: flag('Show the diff, and change nothing.'),
    },
  ),
  output: object({}, { ...undoneFields, ...timelineFields }),
  async run({ id, list: isList, path: paths, dryRun }, { root, env, confirm }) {
    const checkpoints = (await import('@keelson/checkpoints')).openCheckpoints({ root, env });
    if (isList) return checkpoints.timeline({ id, paths });
    const undone = checkpoints.undo({ id, paths, dryRun });
    if (dryRun || undone.conflicts.length === 0) return undone;
    const isAgreed = await confirm('Replace those edits? They are kept first.', describeUndo(undone));
    return isAgreed ? checkpoints.undo({ id: undone.id, paths, overwrite: true }) : undone;
  },
  failed: (output) => !output.steps && hasFailed(output as Undone),
  render: (output) => (output.steps ? describeTimeline(output as TimelineView) : describeUndo(output as Undone)),
});
