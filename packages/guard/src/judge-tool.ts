// Judges a call of an MCP server's tool, by its name and its arguments.
import { matchOwnToolRules } from './custom.ts';
import { REMOTE_APP, subScope } from './effects.ts';
import { matchCommand } from './judge.ts';
import { judgeFile } from './judge-file.ts';
import { matchesOf } from './matches.ts';
import { resolvePath, slashed } from './paths.ts';
import { type Setting, sceneOf } from './setting.ts';
import { commandsOf, deleteRequestOf, gitCommandOf } from './tools/commands.ts';
import { deletesByName } from './tools/deletions.ts';
import { fileStepsOf } from './tools/files.ts';
import { commandOfTool, statementsOf } from './tools/statements.ts';
import type { CommandStep, Step } from './tools/steps.ts';
import { isSet, MAX_OPERATIONS, type ToolCall, type ToolUse, usesOf, wordsOf } from './tools/use.ts';
import type { Verdict } from './types.ts';
import { UNREADABLE, unchecked } from './unreadable.ts';
import { jointVerdict, type Match, verdictOf } from './verdict.ts';

export const REMOTE_DELETION = {
  id: 'tool.delete',
  severity: 'high',
  reason: 'This tool deletes something on a server, which no checkpoint can bring back.',
  safer: 'Tell the user what should go, and let them confirm it.',
} as const;

const MAX_TEXT_LENGTH = 1024 * 1024;

/** Keelson's own tools only ever talk about commands, and those that are for people are not offered. */
function isKeelsons({ name, server }: ToolCall): boolean {
  const [first, ...rest] = wordsOf(server ?? name).filter((word) => word !== 'mcp' && word !== 'plugin');
  return first === 'keelson' && (server === undefined || rest.every((word) => word === 'keelson'));
}

/** The steps of a tool that stands for one known operation. They say more than its name does. */
function knownSteps(use: ToolUse): Step[] | undefined {
  const single = commandOfTool(use) ?? gitCommandOf(use);
  return single ? [single] : (deleteRequestOf(use) ?? fileStepsOf(use));
}

function judgeCommandStep(step: CommandStep, label: string, setting: Partial<Setting>): Verdict {
  const scene = sceneOf(setting);
  const { elsewhere, text, shell = 'posix' } = step;
  const start = elsewhere ? subScope(scene.scope, { elsewhere, cwd: REMOTE_APP }) : scene.scope;
  const folder = step.cwd?.replace(/^~(?=\/|$)/, () => scene.facts.home);
  const scope = folder ? { ...start, cwd: resolvePath(slashed(folder), start) } : start;
  const { matches, warnings } = matchCommand(text, shell, { ...scene, scope });
  const sure = matches.filter(({ id }) => !(step.isGuess && id === UNREADABLE.id));
  const shown = (match: Match) => (step.isStandIn ? { ...match, part: label } : match);
  return verdictOf(sure.map(shown), scene.policy, warnings);
}

function judgeStep(step: Step, label: string, setting: Partial<Setting>): Verdict {
  if (step.kind === 'file') return judgeFile(step.action, setting);
  if (step.kind === 'command') return judgeCommandStep(step, label, setting);
  const scene = sceneOf(setting);
  const call = { name: '', args: [], text: label, stdin: '', scope: scene.scope };
  return verdictOf(matchesOf([{ ...step, call }], scene), scene.policy);
}

/** The call as a message shows it: the tool, and the start of its arguments. */
function describe({ label, fields }: ToolUse): string {
  const shown = [...fields].slice(0, 8).flatMap(([key, value]) => {
    const texts = [value].flat().filter((item) => typeof item === 'string');
    return texts.length > 0 ? [`${key}=${texts.slice(0, 8).join(' ').slice(0, 1000)}`] : [];
  });
  return [label, ...shown].join(' ');
}

/** Judges a call of a tool that is not one of the host's own. What it does not recognise passes. */
export function judgeTool(call: ToolCall, setting: Partial<Setting> = {}): Verdict {
  const { policy } = sceneOf(setting);
  const { uses, isCut } = isKeelsons(call) ? { uses: [], isCut: false } : usesOf(call);
  const matches: Match[] = [];
  const steps: { step: Step; label: string }[] = [];
  for (const use of uses.filter(({ fields }) => !isSet(fields, 'dryrun validateonly'))) {
    const label = describe(use);
    const known = knownSteps(use);
    if (!known && deletesByName(use)) matches.push({ ...REMOTE_DELETION, part: label });
    for (const step of [...(known ?? []), ...statementsOf(use), ...commandsOf(use)]) steps.push({ step, label });
  }

  let room = MAX_TEXT_LENGTH;
  const fitting = steps.slice(0, MAX_OPERATIONS).filter(({ step }) => {
    room -= step.kind === 'file' ? 0 : step.text.length;
    return room >= 0;
  });
  if (isCut || fitting.length < steps.length)
    matches.push(unchecked(call.name, `it has over ${MAX_OPERATIONS} operations or 1 MB of commands`));
  const verdicts = fitting.map(({ step, label }) => judgeStep(step, label, setting));
  const own = matchOwnToolRules(call, uses, policy);
  return jointVerdict([...verdicts, verdictOf([...matches, ...own.matches], policy, own.warnings)]);
}
