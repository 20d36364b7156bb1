import type { ChangedFile, Finding } from '@keelson/change';
import { checksIn, type RuleCheck } from '@keelson/rules/checks';

const isExclusion = (glob: string): boolean => glob.startsWith('!');

function holdsAsMuch(now: RuleCheck, old: RuleCheck): boolean {
  if (now.kind !== old.kind || now.pattern !== old.pattern) return false;
  const [wanted, had] = [now, old].map(({ paths }) => paths.filter((glob) => !isExclusion(glob))) as [
    string[],
    string[],
  ];
  const keepsPaths = wanted.length === 0 || (had.length > 0 && had.every((glob) => wanted.includes(glob)));
  return keepsPaths && now.paths.filter(isExclusion).every((glob) => old.paths.includes(glob));
}

/** The checks that a change takes out of the rules, or holds against other files than before. */
export function droppedChecks(files: readonly ChangedFile[]): Finding[] {
  const kept = files.flatMap(({ path, after }) => checksIn(path, after));
  return files.flatMap(({ path, from = path, before }) =>
    checksIn(from, before)
      .filter((old) => !kept.some((now) => holdsAsMuch(now, old)))
      .map(({ rule, kind, pattern }) => ({
        file: path,
        line: 1,
        message: `The check \`${kind}: ${pattern}\` of the rule "${rule}" was removed, changed or given other paths.`,
      })),
  );
}
