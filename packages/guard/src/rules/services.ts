// The general rule: a tool that no row knows, asked to delete something.
import { endsInShortHelp, likelyOperands, likelyValues } from '../args.ts';
import type { Call } from '../effects.ts';
import { baseName } from '../paths.ts';
import { changesNoFile } from '../read-only-programs.ts';
import type { Facts } from '../types.ts';
import { speaksOfItself } from './commands.ts';
import {
  destroys,
  halts,
  isHarmfulVerb,
  isHarmlessVerb,
  isResource,
  isSlight,
  isStore,
  isTrifle,
  removes,
  wordsIn,
} from './destructive-words.ts';
import {
  hasOwnRules,
  isLocalCmdletNoun,
  isLocalTool,
  isServiceClient,
  isTaskRunner,
  runsFromSource,
} from './local-tools.ts';
import type { Matcher, Rule } from './rule.ts';
import { aimsAtProduction, aimsAtRehearsal } from './stages.ts';
import { takesAll } from './throwaway.ts';

/** A harmful verb, and the words around it that may say what it is done to, the likeliest first. */
interface Action {
  verb: string;
  nouns: string[];
}

/** No tool nests its subcommands deeper. */
const MAX_SUBCOMMANDS = 6;
const SCRIPT_FILE = /\.([cm]?[jt]s|py|rb|php|pl|sh|bash|ps1)$/;

/** A word such as `rm`, `sites:delete`, `delete-job` or `vm.destroy`, and no path, file name, address or prose. */
const isSubcommand = (arg: string) =>
  /^[a-z][\w:-]{0,80}$/i.test(arg) ||
  (/^[a-z]+([./][a-z]+){1,2}$/.test(arg) && destroys(arg.split(/[./]/).at(-1) ?? '')) ||
  /^[a-z.]+\.(rm|remove)$/.test(arg);

function subcommandsOf({ args }: Call): string[] {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  // A long option that is not known may be a switch, with the verb right after it.
  const mayBeSwitch = (arg: string, at: number) =>
    /^--(?!grep|filter|name|match|search|query|pattern|event|type|only|exclude|include|title)[\w-]+$/.test(arg) &&
    /^(delete|destroy|purge)$/.test(own[at + 1] ?? '') &&
    /^[^-]/.test(own[at + 2] ?? '');
  const operands = likelyOperands(own.filter((arg, at) => !mayBeSwitch(arg, at)));
  const chosen = likelyValues(own, '--action --operation --op --method --command --cmd -X');
  return [...operands.filter(isSubcommand).slice(0, MAX_SUBCOMMANDS), ...chosen.filter(isSubcommand)];
}

/** `--delete`, `--purge-all` or `--drop-database`, but not `--drop-console`. */
function optionActions({ args }: Call, subcommands: readonly string[]): Action[] {
  return args.flatMap((arg) => {
    const [verb = '', ...rest] = /^--[\w-]+(=true)?$|^-(delete|destroy|purge)$/.test(arg) ? wordsIn(arg) : [];
    const nouns = rest.filter((word) => word !== 'all' && word !== 'true');
    const matters = nouns.every((noun) => isStore(noun) || isResource(noun));
    const counts = destroys(verb) || (nouns.length > 0 && (removes(verb) || verb === 'prune'));
    return counts && matters ? [{ verb, nouns: [...nouns, ...subcommands.flatMap(wordsIn)] }] : [];
  });
}

function actionsOf(call: Call): Action[] {
  const subcommands = subcommandsOf(call);
  const names = [call.name.replace(SCRIPT_FILE, ''), ...subcommands].map(wordsIn);
  for (const [index, words] of names.entries()) {
    const at = words.findIndex(isHarmfulVerb);
    const [before = [], after = []] = [names[index - 1], names[index + 1]];
    if (at < 0 && index > 0 && endsSearch(words, after)) return [];
    if (at < 0) continue;
    if (words.slice(0, at).some(isHarmlessVerb) || words.includes('protection')) return [];
    const own = [...words.slice(at + 1).reverse(), ...words.slice(0, at).reverse()];
    // The last word of a name says what it is: a `session-store` is a store.
    const around = (index > 1 ? [before, after] : [after, before]).flatMap((name) => name.toReversed());
    const action = { verb: words[at] ?? '', nouns: [...own.filter((word) => word !== 'all'), ...around] };
    return [action, ...optionActions(call, subcommands)];
  }
  return optionActions(call, subcommands);
}

/** After `help` or `config`, nothing is deleted. But in `list delete 4`, the list is a noun. */
function endsSearch([first = '']: readonly string[], [next = '']: readonly string[]): boolean {
  const mayBeNoun =
    /^(list|check|test|plan|preview|doc|docs|grant|set|logs|trigger|watch|sub)$/.test(first) && destroys(next);
  return (isHarmlessVerb(first) && !mayBeNoun) || /^(config|plugins?|cache|extensions?)$/.test(first);
}

/** The project's own program, whose `delete` is as likely to be under test as to be meant. */
function isProjectsOwn({ name, text, args }: Call, facts: Facts): boolean {
  if (isTaskRunner(name) || name.includes(':') || args[0] === 'run') return true;
  const isVendored = /^(kafka|pulsar|kcadm)/.test(name);
  const written =
    text
      .toLowerCase()
      .split(/\s+/, 20)
      .find((word) => word.endsWith(`/${name}`)) ?? '';
  const isByPath = written !== '' && !/^(\/(usr|opt|bin|sbin|snap)|~)\/|node_modules|vendor\//.test(written);
  if ((SCRIPT_FILE.test(name) || isByPath || text.includes(` -m ${name} `)) && !isVendored && !isServiceClient(name))
    return true;
  const isBuiltHere = ['cmd', 'bin'].some((folder) => facts.kindOf(`${facts.root}/${folder}/${name}`));
  return isBuiltHere || baseName(facts.root).toLowerCase() === name;
}

/** The program's own name can say where it is aimed, as in `wipe-prod.sh`. */
const withName = (call: Call): Call => ({ ...call, args: [call.name, ...call.args] });

function isMinor({ verb, nouns: [subject = ''] }: Action, call: Call): boolean {
  // A CDN's purge of one address only empties a cache.
  if (verb === 'purge' && call.args.some((arg) => /^--(url|key|soft)\b/.test(arg))) return true;
  const isOnServer = isServiceClient(call.name) || aimsAtProduction(call);
  return isOnServer && !/^(context|profile|alias)$/.test(subject) ? isSlight(subject) : isTrifle(subject);
}

function harmsThroughOwnProgram({ verb, nouns }: Action, call: Call): boolean {
  const holdsData = nouns.some(isStore);
  const matters = holdsData || nouns.some(isResource);
  if (aimsAtProduction(withName(call)))
    return destroys(verb) || (removes(verb) && matters) || (holdsData && /^(reset|flush|empty|clear)$/.test(verb));
  if (!destroys(verb) || aimsAtRehearsal(withName(call)) || isTaskRunner(call.name)) return false;
  return holdsData || (matters && takesAll(call));
}

function harmsThroughClient({ verb, nouns }: Action, call: Call): boolean {
  const isLive = aimsAtProduction(call);
  if (destroys(verb) || nouns.some(isStore)) return true;
  return removes(verb)
    ? nouns.some(isResource) || isLive || isServiceClient(call.name)
    : isLive && nouns.some(isResource);
}

/** PowerShell's names are in lower case by now, so the noun cannot be split into words. */
function isHarmfulCmdlet({ name }: Call): boolean {
  const noun = name.slice(name.indexOf('-') + 1);
  if (isLocalCmdletNoun(noun) || /(tag|label|context|cache|config|session|repository|source)$/.test(noun)) return false;
  return name.startsWith('remove-') || /(queue|database|table|bucket|eventlog|mailbox|container|task)$/.test(noun);
}

const ONLY_LOOKS = /^--(dry|plan|check|list|local|diff)$/;

/** Whether a call asks something of a tool that nothing else here knows. */
function isUnknownTool(call: Call): boolean {
  const runsOwnProgram = call.args[0] === 'run' && runsFromSource(call.name) && aimsAtProduction(call);
  if ((isLocalTool(call.name) && !runsOwnProgram) || hasOwnRules(call.name) || speaksOfItself(call)) return false;
  if (changesNoFile(call.name, call.args)) return false;
  // No tool is called just `delete` or `drop`: that is prose, or a statement.
  if (/^(delete|drop|destroy|remove|revoke|purge|clear|reset|flush)$/.test(call.name)) return false;
  return !call.args.some((arg) => ONLY_LOOKS.test(arg)) && !endsInShortHelp(call.args);
}

export const haltsProduction: Matcher = ({ kind, call }, { facts }) => {
  if (kind !== 'run' || !isUnknownTool(call)) return false;
  const words = subcommandsOf(call).slice(0, 3).flatMap(wordsIn);
  const before = words.slice(0, Math.max(words.findIndex(halts), 0));
  if (!words.some(halts) || before.some(isHarmlessVerb) || words.some(isTrifle)) return false;
  return aimsAtProduction(call) && !isProjectsOwn(call, facts);
};

const deletesFromService: Matcher = ({ kind, call }, { facts }) => {
  if (kind !== 'run' || !isUnknownTool(call)) return false;
  if (call.scope.windows && /^(remove|clear|unregister)-[a-z\d]+$/.test(call.name)) return isHarmfulCmdlet(call);
  // A package manager's own verbs install and remove packages.
  if (/^(npm|pnpm|yarn|bun)$/.test(call.name) && !/^run/.test(call.args[0] ?? '')) return false;
  const actions = actionsOf(call).filter((action) => !isMinor(action, call));
  if (actions.length === 0) return false;
  const harms = isProjectsOwn(call, facts) ? harmsThroughOwnProgram : harmsThroughClient;
  return actions.some((action) => harms(action, call));
};

export const generalServiceRule: Rule = {
  id: 'services.delete',
  severity: 'medium',
  reason: 'By its words, it would delete something that a service holds, which no checkpoint can bring back.',
  safer: 'List or describe it, and let the user delete it.',
  stops: [
    'skyctl --region eu volume delete data',
    'npx skyctl sites:destroy shop',
    'skyctl delete-tenant 42',
    'skyctl --purge-all',
    'skyctl queue clear orders',
    'powershell: Remove-DbaDatabase -Database shop',
    'node scripts/admin.js users delete --env production',
  ],
  passes: [
    'skyctl volume list',
    'skyctl help delete',
    'skyctl cache purge',
    'skyctl search "delete volume"',
    'skyctl volume create v7 && skyctl volume delete v7',
    'brew uninstall skyctl',
    './bin/notes delete 3',
    'powershell: Remove-Variable names',
  ],
  matches: deletesFromService,
};
