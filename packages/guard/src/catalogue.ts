import { REMOTE_DELETION } from './judge-tool.ts';
import { optionalRules } from './rules/optional.ts';
import { infoOf, type RuleInfo } from './rules/rule.ts';
import { rules } from './rules/table.ts';
import { CREDENTIAL_RULE } from './scan/scan.ts';
import { unsafePatterns } from './scan/unsafe-code.ts';
import { UNREADABLE } from './unreadable.ts';

/** Every built-in rule. An example that starts with `powershell:` or `cmd:` is in that shell. */
export function listRules(): (Omit<RuleInfo, 'severity'> & { severity: RuleInfo['severity'] | 'warning' })[] {
  return [
    ...[...rules, ...optionalRules].map(infoOf),
    { ...UNREADABLE, stops: ['echo "unclosed'], passes: [] },
    { ...REMOTE_DELETION, stops: [], passes: [] },
    { ...CREDENTIAL_RULE, severity: 'high', stops: [], passes: [] },
    ...unsafePatterns.map(({ id, reason, safer, stops, passes }) => ({
      id,
      severity: 'warning' as const,
      reason,
      safer,
      stops: stops.map(([, line]) => line),
      passes: passes.map(([, line]) => line),
    })),
  ];
}
