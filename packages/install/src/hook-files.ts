// The files under `.keelson/hooks`, which keep the guard working in a clone where Keelson is not installed.
import { type Adapter, formatJson, globPattern, layout, type Rule } from '@keelson/core';
import { GUARDED_FILE } from '@keelson/guard-project/hook';
import type { RuleCheck } from '@keelson/rules';
import { type HookRule, rulesFileOf } from './runtime/hook.ts';
import launcher from './runtime/launch.cjs?standalone';
import runtime from './runtime/packed.ts?standalone';
import { committedScript } from './scripts.ts';

export interface HookFile {
  file: string;
  text: string;
  /** Empty when every host needs it. */
  hosts: string[];
  /** Lines in any order. With none, there is no need to write the file. */
  isList?: boolean;
}

type Delivered = Rule & Pick<HookRule, 'unlessPresent' | 'ifPresent' | 'unlessStartedIn'>;

function hookRule({ file, when, paths, unlessPresent, ifPresent, unlessStartedIn }: Delivered): HookRule {
  const patterns = (excluded: boolean) =>
    paths.filter((glob) => glob.startsWith('!') === excluded).map((glob) => globPattern(glob.replace(/^!/, '')).source);
  const except = patterns(true);
  const scope = when === 'always' ? {} : { match: patterns(false), except: except.length > 0 ? except : undefined };
  return { file, ...scope, unlessPresent, ifPresent, unlessStartedIn };
}

/** The guard takes its `command` checks from this list. The others are named, so that a hook knows that there are some. */
function listOf(checks: readonly RuleCheck[]): string {
  const lines = checks.map(({ rule, file, kind, pattern, quote, required }) =>
    JSON.stringify({ rule, file, [kind]: pattern, quote: kind === 'command' ? quote : undefined, required }),
  );
  return [...new Set(lines)].map((line) => `${line}\n`).join('');
}

/** `rulesFor` gives the rules that a host's hook has to deliver. `guarded` lists the hook files of every host. */
export function hookFiles(
  adapters: readonly Adapter[],
  rulesFor: (host: string) => Rule[],
  guarded: readonly string[],
  checks: readonly RuleCheck[] = [],
): HookFile[] {
  const file = (name: string, text: string, ...hosts: string[]) => ({ file: `${layout.hooks}/${name}`, text, hosts });
  const described = new Map<Rule, string>();
  const describe = (rule: Rule) => described.get(rule) ?? described.set(rule, JSON.stringify(hookRule(rule))).get(rule);
  const perHost = adapters.flatMap(({ id, codecScript }) => {
    const lines = rulesFor(id).map((rule) => `${describe(rule)}\n`);
    const rules: HookFile = { ...file(rulesFileOf(id), lines.join(''), id), isList: true };
    return [file(`${id}.codec.cjs`, committedScript(codecScript), id), rules];
  });
  return [
    file('launch.cjs', committedScript(launcher)),
    file('runtime.cjs', committedScript(runtime)),
    file(GUARDED_FILE, formatJson({ version: 1, files: [...new Set(guarded)].sort() })),
    file('.gitattributes', '* linguist-generated\n*.jsonl merge=union\n*.sh text eol=lf\n'),
    { file: layout.checks, text: listOf(checks), hosts: [], isList: true },
    ...perHost,
  ];
}
