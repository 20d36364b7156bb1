// Checks that content is well formed, and that all it mentions exists.
import { join, posix } from 'node:path';
import {
  collecting,
  estimateTokens,
  flagName,
  lineAt,
  type Operation,
  type Problem,
  plainText,
  presetOf,
  readText,
  statOf,
} from '@keelson/core';
import { stepsOf } from '@keelson/workflows';
import { type Faults, readSkills, readSpecialists, type Skill } from './described.ts';
import { type Methods, readMethods } from './methods.ts';
import type { Hosts } from './proofread/team.ts';

export interface Validation extends Faults {
  counts: Record<'skills' | 'specialists' | 'workflows' | 'lenses', number>;
}

type Command = Pick<Operation, 'name' | 'input'>;
const STANDARD_KEYS = ['license', 'compatibility', 'metadata', 'allowed-tools'];
const EVERYWHERE = ['json', 'yes', 'help', 'batch', 'version'];

/** What is wrong with the words after `keelson`, if anything. */
export function commandFault(line: string, commands: readonly Command[]): string | undefined {
  const words = (line.split(/ (?:--|[|>;#]|&&)(?: |$)/)[0] ?? '')
    .replace(/"[^"]*"|'[^']*'|<[^>]*>/g, '_')
    .replace(/-C \S+|^(--(json|yes) )+/g, '')
    .trim()
    .split(/\s+/);
  const command = [2, 1]
    .map((length) => commands.find(({ name }) => name === words.slice(0, length).join(' ')))
    .find(Boolean);
  const isHelp =
    /^(_|--help|--version|mcp serve)$/.test(words.join(' ')) ||
    (words[1] === '--help' && commands.some(({ name }) => name.startsWith(`${words[0]} `)));
  if (!command) return isHelp ? undefined : `There is no command "keelson ${words.slice(0, 2).join(' ')}".`;
  const known = [...EVERYWHERE, ...Object.keys(command.input.properties ?? {}).map(flagName)];
  const unknown = words.find((word) => /^--\w/.test(word) && !known.includes(word.replace(/^--(no-)?|=.*/g, '')));
  return unknown && `"keelson ${command.name}" has no option ${unknown}.`;
}

function mentionFaults(
  text: string,
  commands: readonly Command[],
  methods: Methods,
): [part: string, message: string][] {
  const fenced = [...text.matchAll(/^\s*```[\s\S]*?^\s*```/gm)].flatMap(([block]) => [
    ...block.matchAll(/^\s*(?:\$ )?keelson +(.+)/gm),
  ]);
  return [...text.matchAll(/`keelson\s+([^`]+)`/g), ...fenced].flatMap(([whole, line = '']) => {
    const [, noun, name = ''] = /^(workflow|lens) (?:start|show) ([\p{L}\d][\p{L}\d-]*)/u.exec(line) ?? [];
    const isMissing = noun && !(noun === 'lens' ? methods.lensNames : methods.workflowNames).includes(name);
    const fault = isMissing ? `There is no ${noun} "${name}".` : commandFault(line, commands);
    return fault ? [[whole.trim(), fault]] : [];
  });
}

function linkFaults(
  root: string,
  { body, extras, file, own }: Skill,
  skills: Skill[],
): [part: string, message: string][] {
  const links = body.replace(/```[\s\S]*?```|`[^`\n]*`/g, '').matchAll(/\]\((?![a-z]+:|#)([^)\s#]+)[^)]*\)/gi);
  return [...links].flatMap(([whole, target = '']) => {
    const path = posix.normalize(target.replaceAll('%20', ' '));
    // In a host's folder, the stock skills lie beside the project's own.
    const isToSkill = skills.some(({ name }) => path === `../${name}/SKILL.md`);
    return isToSkill || Object.hasOwn(extras, path) || (own && statOf(join(root, file, '..', path)))
      ? []
      : [[whole, `The link to ${target} leads nowhere.`]];
  });
}

/** Checks the stock content and the project's. `commands` are those that exist. */
export function validateContent(root: string, commands: readonly Command[]): Validation {
  const faults: Faults = { problems: [], warnings: [] };
  const { problems, warnings } = faults;
  const [skills, specialists, methods] = [
    readSkills(root, undefined, faults),
    readSpecialists(root, undefined, faults),
    readMethods(root),
  ];
  const workflows = methods.workflowNames.flatMap((name) => collecting(problems, () => methods.workflow(name)) ?? []);
  const lenses = methods.lensNames.flatMap((name) => collecting(problems, () => methods.lens(name)) ?? []);
  function report({ file, own }: Pick<Skill, 'file' | 'own'>, found: [string, string][]): void {
    const text = own && found.length > 0 ? plainText(readText(join(root, file), file) ?? '') : '';
    // The project cannot correct a preset's text.
    for (const [part, message] of found)
      (presetOf(file) ? warnings : problems).push({
        file,
        line: lineAt(text, Math.max(0, text.indexOf(part))),
        message,
        remedy: 'Correct it.',
      });
  }
  for (const entry of [...skills, ...specialists, ...lenses])
    report(entry, mentionFaults(entry.body, commands, methods));
  for (const skill of skills) {
    report(skill, linkFaults(root, skill, skills));
    for (const { key, line } of skill.fields.filter((field) => !STANDARD_KEYS.includes(field.key))) {
      warnings.push({
        file: skill.file,
        line,
        message: `"${key}" is not in the Agent Skills specification, so some hosts ignore it.`,
      });
    }
    if (estimateTokens(skill.body) > 6000)
      warnings.push({ file: skill.file, message: 'This skill is long.', remedy: 'Move detail into files beside it.' });
  }
  for (const workflow of workflows) {
    report(workflow, mentionFaults(workflow.steps.map(({ guidance }) => guidance).join('\n'), commands, methods));
    const unfolding: Problem[] = [];
    collecting(unfolding, () => stepsOf(workflow.name, methods));
    problems.push(...unfolding.filter(({ file }) => !file).map((problem) => ({ file: workflow.file, ...problem })));
  }
  return {
    ...faults,
    counts: {
      skills: skills.length,
      specialists: specialists.length,
      workflows: workflows.length,
      lenses: lenses.length,
    },
  };
}

/**
 * Finds unclosed fences, placeholder descriptions and references to skills that do not exist: in the content, the
 * rules, and the hosts' own folders. Only what is certain, and in a file under `.keelson/`, is a problem.
 */
export async function proofreadContent(root: string, hosts: Hosts): Promise<Faults> {
  // The Markdown parser is slow to load, and nothing else here needs it.
  return (await import('./proofread/proofread.ts')).proofread(root, hosts);
}
