// Where generators, converters and scaffolders put what they make. There are too many to list, so this goes by the
// options that they have in common.
import { parseArguments } from '../args.ts';
import type { Call } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import { changesNoFile } from '../read-only-programs.ts';
import type { Facts } from '../types.ts';

const OUTPUT_FILE = /^(-o|--?out(put)?(-?(file|path|document))?)(=|$)/i;
const OUTPUT_FOLDER = /^(-o|--?(out(put)?|dest(ination)?|target)(-?(dir(ectory)?|path|folder))?|--dir(ectory)?)(=|$)/i;
const OVERWRITES = /^--?(force|(force-)?overwrite(-if-exists|-existing)?|clobber)(=true)?$/i;
const EMPTIES_OUTPUT = /^--(clean|clear|empty-?out-?dir|delete-dir-on-start|clean-?destination-?dir)$/i;
const SCAFFOLDING_VERBS = ['new', 'create', 'init', 'generate', 'g', 'scaffold', 'copy', 'recopy'];

/** To these, `-o` and `--force` mean something else, or another part of the guard knows what they write. */
const isNoGenerator = (name: string, args: readonly string[]) =>
  /^(git|gh|rg|ag|find|ssh|scp|rsync|jest|tar|unzip|curl|wget|cp|mv|rm)$/.test(name) || changesNoFile(name, args);

/** Scaffolders with no verb, and how many operands come before the folder. Without one, they fill the current folder. */
const FOLDER_AFTER: Record<string, number> = { degit: 1, tiged: 1, gitpick: 1, yo: 9, hygen: 9, plop: 9, jhipster: 9 };

function valueAfter(option: RegExp, args: readonly string[]): string | undefined {
  const index = args.findIndex((arg) => option.test(arg));
  return index < 0 ? undefined : args[index]?.replace(option, '') || args[index + 1];
}

/** The local end of a copy from a bucket or a container, as in `cp web:/app/a.ts a.ts`. */
function downloadTarget(args: readonly string[]): string | undefined {
  const verb = args.findIndex((arg) => arg === 'cp' || arg === 'copyto');
  const [from = '', to] = verb < 0 ? [] : parseArguments(args.slice(verb + 1)).operands;
  return from.includes(':') && !to?.includes(':') ? to : undefined;
}

/** The file that an option such as `-o` names, or that a download goes to. */
export function outputFileOf({ name, args, scope }: Call): string | undefined {
  const file = valueAfter(OUTPUT_FILE, args) ?? downloadTarget(args);
  return file === undefined || isNoGenerator(name, args) ? undefined : resolvePath(file, scope);
}

function foldersFilled({ name, args }: Call, isThere: (path: string) => boolean): string[] {
  const { operands, has } = parseArguments(args.filter((arg) => arg !== '--'));
  const [verb = ''] = operands;
  const forces = args.some((arg) => OVERWRITES.test(arg));
  if (Object.hasOwn(FOLDER_AFTER, name)) return forces || has('-f') ? [operands[FOLDER_AFTER[name] ?? 0] ?? '.'] : [];
  const isKnown = /^(create-|cookiecutter$|copier$|giget$|rails$|express(-generator)?$)/.test(name);
  const isScaffolder = isKnown || operands.slice(0, 2).some((word) => SCAFFOLDING_VERBS.includes(word));
  if (!isScaffolder || !(forces || (isKnown && has('-f')))) return [];
  const output = valueAfter(OUTPUT_FOLDER, args);
  if (output !== undefined) return [output];
  if (name === 'dotnet' && verb === 'new' && !args.some((arg) => /^(-n|--name)$/.test(arg))) return ['.'];
  return operands.filter((operand) => !SCAFFOLDING_VERBS.includes(operand) && isThere(operand)).slice(-1);
}

/** The folders that a call is told to fill whatever is in them, or to empty first. */
export function foldersScaffolded(call: Call, facts: Facts): string[] {
  const { name, args, scope } = call;
  if (!args.some((arg) => arg.startsWith('-')) || isNoGenerator(name, args)) return [];
  const isThere = (path: string) => facts.kindOf(resolvePath(path, scope)) === 'folder';
  const empties = args.some((arg) => EMPTIES_OUTPUT.test(arg));
  const replaces = empties || args.some((arg) => OVERWRITES.test(arg));
  const named = replaces ? valueAfter(OUTPUT_FOLDER, args) : undefined;
  const output = named ?? (empties ? valueAfter(/^-d$/, args) : undefined);
  return (output === undefined ? foldersFilled(call, isThere) : [output]).map((folder) => resolvePath(folder, scope));
}
