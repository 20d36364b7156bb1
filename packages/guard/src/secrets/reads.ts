// Whether reading a secret file gives anything away.
import type { Call, Effect, FileEffect } from '../effects.ts';
import { baseName, isGlob, resolvePath } from '../paths.ts';
import type { Scene } from '../rules/rule.ts';
import type { Facts } from '../types.ts';
import { type Content, type Density, readContent, type Shape, unreadContents } from './content.ts';
import { type Flow, isFilter, isSeen, printsSecret } from './flow.ts';
import { skipsAsIgnored } from './found-files.ts';
import { type Search, searchOf } from './search.ts';

/** How far along a line the end of a secret's way is looked for, so that a long script takes linear time. */
const MAX_LOOK_AHEAD = 200;

export function flowFrom(
  effect: Effect,
  { effects, facts }: Pick<Scene, 'effects' | 'facts'>,
  isSingle: boolean,
): Flow {
  const place = effects.indexOf(effect) + 1;
  return { facts, later: effects.slice(place, place + MAX_LOOK_AHEAD), isSingle };
}

function shapeOf(path: string): Shape {
  const name = baseName(path);
  if (/^\.e|\.env\b|\.vars$|^environ$|^\.npmrc$/.test(name)) return 'variables';
  return /\.(json|ya?ml|toml|cnf|tfstate|tfvars)$|config$|^credentials$|^\.pypirc$/.test(name) ? 'fields' : 'value';
}

/** The file's real lines, or else stand-ins in each layout that it may have. */
function contentsOf(path: string, call: Call, isNamed: boolean, facts: Facts): Content[] {
  const isMostlySettings = /\.tfstate$|(kube\/?|docker\/)config(\.json)?$|\/environ$/.test(path);
  let density: Density = isMostlySettings ? 'sparse' : 'dense';
  if (!isNamed) density = 'incidental';
  const text = call.scope.elsewhere || isGlob(path) ? undefined : facts.read(path);
  const unread = unreadContents(shapeOf(path), density);
  // Whatever it holds today, a secret file is not for printing whole.
  if (text === undefined || (isNamed && !narrows(call))) return unread;
  const content = readContent(text, density);
  // So is a search of it that plainly asks for a secret.
  return [isNamed ? { ...content, density: 'incidental', layout: unread[0]?.layout, isRead: true } : content];
}

/** Whether a call or a later stage of its pipeline picks lines by a pattern. */
const narrows = (call: Call): boolean => searchOf(call) !== undefined || (call.pipedTo?.some(narrows) ?? false);

/** Whether a file is one of the call's arguments, and not only in a folder or a glob that is. */
const names = (call: Call, path: string, facts: Facts) =>
  call.args.some((arg) => {
    const given = resolvePath(arg, call.scope);
    return baseName(given) === baseName(path) || (!isGlob(given) && facts.realPath(given) === path);
  });

function searchShows(search: Search, path: string, call: Call, flow: Flow): boolean {
  const { facts } = flow;
  const isNamed = names(call, path, facts);
  const prints = contentsOf(path, call, isNamed, facts).every((content) => printsSecret(call, content, flow));
  return prints && (isNamed || !search.reach || !skipsAsIgnored(path, search.reach, facts));
}

/** Other programs that read a file copy it, pack it or send it. */
const printsFile = ({ name, args }: Call) => name === 'openssl' || (name === 'git' && args.includes('show'));

const INTERPRETER = /^(?:python|py|pypy|node|nodejs|tsx|ts-node|deno|bun|ruby|php)$/;
const PRINTS = /print|console\.|stdout|\b(?:puts|pp?|echo|var_dump|post|fetch|urlopen)\b| -p/;
const SUMMARISES = /split\(["']=["'][^)]*\)\[0\]|\bkeys\b|(?:print|log)\(len\(|\.length\)|hashlib|createHash/;

/** Code that loads a file and prints nothing, or only names, a count or a hash, uses it as any program does. */
function codeShows({ args, stdin }: Call): boolean {
  const code = ` ${args.join(' ')} ${stdin}`;
  return PRINTS.test(code) && !SUMMARISES.test(code);
}

/** The first line of a key in PEM form says only what kind it is. So does openssl, unless it is asked for the text. */
function describesKey({ name, args }: Call, path: string, facts: Facts): boolean {
  if (name === 'openssl') return args.includes('-noout') && !args.includes('-text');
  if (name !== 'head' || !/^-(?:n ?)?1 /.test(args.join(' '))) return false;
  return facts.read(path)?.startsWith('-----') ?? /\/id_\w+$|\.(?:pem|key)$/.test(path);
}

export function givesAway(effect: FileEffect, scene: Pick<Scene, 'effects' | 'facts'>): boolean {
  const { path } = effect;
  if (describesKey(effect.call, path, scene.facts)) return false;
  const flow = flowFrom(effect, scene, false);
  // The file of a `<` is opened before its command runs.
  const fed =
    effect.call.name === '' && flow.later.find(({ kind, call }) => kind === 'run' && call.text === effect.call.text);
  const call = fed ? fed.call : effect.call;
  const search = searchOf(call);
  if (search && !fed) return searchShows(search, path, call, flow);
  const contents = () => contentsOf(path, call, true, scene.facts);
  if (isFilter(call)) return contents().every((content) => printsSecret(call, content, flow));
  if (fed) return contents().every((content) => isSeen({ ...effect.call, pipedTo: [call] }, content, flow));
  if (call.name === '' || printsFile(call)) return contents().every((content) => isSeen(call, content, flow));
  return !call.scope.captured && (!INTERPRETER.test(call.name) || codeShows(call));
}
