// From what matched to one decision and one message.
import { isNegated, leadsInto, matchesPath } from './globs.ts';
import { redact } from './scan/credentials.ts';
import type { Decision, Finding, Policy, Severity, Verdict } from './types.ts';
import { display } from './unknown.ts';

export interface Match {
  id: string;
  severity: Severity;
  reason: string;
  safer: string;
  part: string;
  /** The file that it is about: relative to the project, or absolute outside it. */
  path?: string;
  risksWork?: boolean;
  /** A decision that the level does not change. */
  fixed?: Decision;
  /** No exception lifts it. */
  required?: boolean;
  /** The file of a project's own rule. */
  origin?: string;
  /** What to tell the agent, even if the call goes ahead. */
  warning?: string;
}

const DECISIONS: Record<Policy['level'], Record<Severity, Decision>> = {
  relaxed: { critical: 'deny', high: 'ask', medium: 'allow' },
  standard: { critical: 'deny', high: 'ask', medium: 'ask' },
  strict: { critical: 'deny', high: 'deny', medium: 'deny' },
};
const RANKS = { deny: 30, ask: 20, allow: 10, critical: 3, high: 2, medium: 1 };
const MAX_PART_LENGTH = 200;

function liesWhollyIn(globs: readonly string[], path: string): boolean {
  // `test` and `test/*` both reach into `!test/real`, so neither is lifted.
  const folder = path.replace(/(^|\/)[^/]*[*?[(\uE000].*$/s, '');
  return matchesPath(globs, path) && !globs.some((glob) => isNegated(glob) && leadsInto(glob.slice(1), folder));
}

/** Whether an exception lifts a rule for a path, which is relative to the project, or absolute outside it. */
export function isExcepted(policy: Pick<Policy, 'exceptions'>, id: string, path: string | undefined): boolean {
  return policy.exceptions.some(
    ({ rule, paths }) => rule === id && (!paths || (path !== undefined && liesWhollyIn(paths, path))),
  );
}

function shown(part: string): string {
  const line = redact(display(part.slice(0, 20 * MAX_PART_LENGTH)))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return line.length > MAX_PART_LENGTH ? `${line.slice(0, MAX_PART_LENGTH)}…` : line;
}

export function verdictOf(matches: readonly Match[], policy: Policy, warnings: string[] = []): Verdict {
  const distinct = new Map<string, Finding>();
  for (const { id, severity, reason, safer, part, path, risksWork = false, fixed, required, origin } of matches) {
    const lifted = severity !== 'critical' && !required && isExcepted(policy, id, path);
    const decision = lifted ? 'allow' : (fixed ?? DECISIONS[policy.level][severity]);
    const key = `${id} ${decision}`;
    if (!distinct.has(key))
      distinct.set(key, {
        rule: id,
        severity,
        decision,
        part: shown(part),
        reason,
        safer,
        risksWork,
        ...(origin && { origin }),
      });
  }
  const told = new Set(matches.flatMap(({ warning }) => warning ?? []));
  return decide([...distinct.values()], [...warnings, ...told]);
}

/** One verdict for a call that does several things. */
export function jointVerdict(verdicts: readonly Verdict[]): Verdict {
  const all = verdicts.flatMap(({ findings }) => findings);
  const isFirst = ({ rule, decision }: Finding, index: number) =>
    all.findIndex((other) => other.rule === rule && other.decision === decision) === index;
  return decide(all.filter(isFirst), [...new Set(verdicts.flatMap(({ warnings }) => warnings))]);
}

function decide(distinct: readonly Finding[], warnings: string[]): Verdict {
  const rank = ({ decision, severity }: Finding) => RANKS[decision] + RANKS[severity];
  const findings = distinct.toSorted((a, b) => rank(b) - rank(a));
  const [worst] = findings;
  if (!worst || worst.decision === 'allow') return { decision: 'allow', rule: null, reason: null, findings, warnings };
  const reason = `Keelson stopped \`${worst.part}\` (${worst.rule}). ${worst.reason} ${worst.safer}`;
  return { decision: worst.decision, rule: worst.rule, reason, findings, warnings };
}
