import { join } from 'node:path';
import { makeProject, readHistory, toJsonLines } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { copilot } from '../src/index.ts';

const event = (type, data, more) => ({ type, data, ...more });
const sent = (content, data, more) => event('user.message', { content, transformedContent: 'Always', ...data }, more);
const call = (toolName, input, end) => [
  event('tool.execution_start', { toolCallId: 'call', toolName, arguments: input }),
  event('tool.execution_complete', { toolCallId: 'call', ...end }),
];
const gives = (content) => ({ success: true, result: { content } });
const refused = { success: false, error: { message: 'Denied' } };
const log = (cwd, events) => toJsonLines([event('session.start', { context: { cwd } }), ...events.flat()]);

async function stepsOf(...events) {
  const project = makeProject({}, { git: false });
  project.write({
    '../moved/session-state/own/events.jsonl': log(project.root, events),
    '../moved/session-state/other/events.jsonl': log(`${project.root}-old`, events),
  });
  const env = { COPILOT_HOME: join(project.root, '../moved') };
  const { conversations } = await readHistory(copilot, project, { env });
  expect(conversations.map(({ id }) => id)).toEqual(['own']);
  return conversations[0].steps;
}

test('events give the steps, and the exit code says whether a command failed', async () => {
  expect(
    await stepsOf(
      sent('Fix it'),
      event('assistant.message', { content: 'Looking.', toolRequests: [{}] }),
      call('bash', { command: 'make' }, gives('no rule\n<exited with exit code 2>\n\nFrom a hook')),
      call('bash', { command: 'rm -r src' }, refused),
      call('edit', { path: 'never' }, refused),
      call('apply_patch', '*** Begin Patch\n*** Delete File: gone\n*** End Patch', gives('')),
      call('powershell', { command: 'make' }, { ...gives('built'), shellExecution: { exitCode: 0 } }),
      call('bash', { command: 'serve' }, gives('started')),
      event('assistant.message', { content: 'Fixed.', toolRequests: [] }),
    ),
  ).toEqual([
    { kind: 'prompt', text: 'Fix it' },
    { kind: 'command', command: 'make', failed: true, output: 'no rule\n' },
    { kind: 'change', path: expect.stringMatching(/project.gone$/) },
    { kind: 'command', command: 'make', failed: false, output: 'built' },
    { kind: 'command', command: 'serve', failed: undefined, output: 'started' },
    { kind: 'answer', text: 'Fixed.' },
  ]);
});

test('only what the person typed and did not take back is a prompt', async () => {
  const steps = await stepsOf(
    sent('Always review', { source: 'skill-review' }),
    sent('Always go on', { isAutopilotContinuation: true }),
    sent('Always search', {}, { agentId: 'helper' }),
    sent('<system_notification>Done</system_notification>'),
    sent('And the docs', { delivery: 'steering' }),
    event('permission.completed', { result: { kind: 'denied-interactively-by-user', feedback: 'Use pnpm' } }),
    sent('Cut', {}, { id: 'cut' }),
    event('session.snapshot_rewind', { upToEventId: 'cut' }),
  );
  expect(steps.map(({ text }) => text)).toEqual(['And the docs', 'Use pnpm']);
});
