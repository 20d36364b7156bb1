import { count, KeelsonError, type OperationContext, schema } from '@keelson/core';
import type { DoneVerdict, Evidence, LoopSummary } from '@keelson/loop';
import { doneVerdict, loopSummary } from '@keelson/loop/schemas';
import { advice } from '../advice.ts';
import { columns, define, lines, nothing, problemSection, problems, section } from '../define.ts';
import { memoryOf } from '../memory/open.ts';

const { text, filled, integer, choice, object } = schema;
const library = () => import('@keelson/loop');

export function evidenceLines({ command, green, at, commit, tree, uncommitted, output }: Evidence): string[] {
  const files = [
    commit ? `commit ${commit.slice(0, 12)}` : 'no commit',
    uncommitted && count(uncommitted, 'uncommitted file'),
    tree && `tree ${tree.slice(0, 12)}`,
  ];
  return section(
    `\`${command}\` was ${green ? 'green' : 'red'} at ${at.slice(0, 19)}, on ${files.filter(Boolean).join(', ')}`,
    [output || 'It printed nothing.'],
  );
}

const reasonGiven = (justification?: string) => section('The agent said', justification ? [justification] : []);

const describe = ({ goal, oracle, folder, state, failures, max, evidence, concerns, justification }: LoopSummary) =>
  lines(
    columns([
      ['Goal', goal],
      ['Oracle', folder ? `${oracle}, in ${folder}` : oracle],
      ['State', `${state}, after ${count(failures, 'red run')} with a budget of ${max}`],
    ]),
    evidence && evidenceLines(evidence),
    section('The checks changed during the loop', concerns),
    reasonGiven(justification),
  );

const describeVerdict = ({ at, message, evidence, justification }: DoneVerdict) =>
  lines(
    section(`The last stop after a change, at ${at.slice(0, 19)}`, [message]),
    evidence.filter(({ green }) => green).flatMap(evidenceLines),
    reasonGiven(justification),
  );

const loopStart = define({
  name: 'loop start',
  description: 'Keep an agent working until an oracle passes. It runs each time that the agent tries to stop.',
  examples: [
    'loop start "Fix the CSV export" --oracle "npm test"',
    'loop start "Make it build" --oracle build --max 5',
  ],
  toolset: 'loop',
  hints: { destructive: true, openWorld: true },
  positionals: ['goal'],
  input: object(
    { goal: filled(), oracle: filled("An oracle's name from the config or, on the command line, a command.") },
    {
      max: integer('How many times red may send the agent back. The default is 10.', 1, 100),
      timeout: integer('Seconds for each run. The default is 600.', 1, 840),
    },
  ),
  output: loopSummary,
  run: async ({ timeout, ...request }, context) =>
    (await library()).startLoop(context, { ...request, seconds: timeout, byName: context.caller === 'mcp' }),
  render: ({ oracle, max }) =>
    `The loop has started. \`${oracle}\` runs whenever the agent tries to stop, and can send it back ${count(max, 'time')}.\nIn a host with no stop hook, run \`keelson loop check\`.`,
});

async function playbooksFor({ evidence }: LoopSummary, context: OperationContext): Promise<string | undefined> {
  const { errorContext } = await import('@keelson/boot');
  return errorContext(await memoryOf(context), evidence?.output ?? '', { budget: 500 });
}

const loopCheck = define({
  name: 'loop check',
  description: 'Run the oracle now, as the stop hook would. It exits 0 only when the loop ends green.',
  examples: ['loop check'],
  toolset: 'loop',
  hints: { destructive: true, openWorld: true },
  input: nothing,
  output: object({ state: text(), message: advice(), loop: loopSummary }),
  async run(_, context) {
    const { loop, message, stuck } = await (await library()).checkLoop(context);
    const playbooks = stuck && (await playbooksFor(loop, context));
    return { state: loop.state, message: lines(message, playbooks), loop };
  },
  failed: ({ state }) => state !== 'done',
  render: ({ message }) => message,
});

const loopStatus = define({
  name: 'loop status',
  description: 'Show the latest loop and the last verdict on done, with their evidence.',
  examples: ['loop status'],
  readOnly: true,
  toolset: 'loop',
  input: nothing,
  output: object(
    { state: choice(['none', 'running', 'done', 'not done', 'cancelled']) },
    { loop: loopSummary, lastStop: doneVerdict, warnings: problems },
  ),
  async run(_, context) {
    const { lastVerdict, loopProblem, readLoop } = await library();
    const [loop, found] = [readLoop(context), loopProblem(context)];
    const warnings = found && [{ file: found.file, message: found.message, remedy: found.remedy }];
    if (found?.isDamaged) throw new KeelsonError(warnings ?? []);
    return { state: loop?.state ?? ('none' as const), loop, lastStop: lastVerdict(context), warnings };
  },
  render: ({ loop, lastStop, warnings = [] }) =>
    lines(
      loop ? describe(loop) : 'You have started no loop here.',
      problemSection('Warnings', warnings),
      lastStop && describeVerdict(lastStop),
    ),
});

const loopResume = define({
  name: 'loop resume',
  description: 'Take a running loop over from the conversation that it holds.',
  examples: ['loop resume'],
  toolset: 'loop',
  hints: { destructive: true, openWorld: false },
  input: nothing,
  output: loopSummary,
  run: async (_, context) => (await library()).releaseLoop(context),
  render: describe,
});

const loopCancel = define({
  name: 'loop cancel',
  description: 'End the loop without proof. An agent cannot end one that a person started.',
  examples: ['loop cancel'],
  toolset: 'loop',
  hints: { destructive: true, openWorld: false },
  input: nothing,
  output: loopSummary,
  run: async (_, context) => (await library()).cancelLoop(context),
  render: ({ goal }) => `Cancelled, with nothing proved: ${goal}`,
});

export const loopOperations = [loopStart, loopCheck, loopStatus, loopResume, loopCancel];
