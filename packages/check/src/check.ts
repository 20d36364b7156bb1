import { resolve } from 'node:path';
import type { ChangeOptions } from '@keelson/change';
import { describeProblem, type Env, findRoot, KeelsonError, landingPath, type Problem } from '@keelson/core';
import { redact, redactVariables } from '@keelson/guard/redact';
import type { ProjectOptions } from '@keelson/install';
import { baselinesOf } from './baselines.ts';
import { newDrift } from './drift.ts';
import { falseClaims, staleCitations } from './knowledge.ts';
import { type OracleRun, redOracles } from './oracles.ts';
import type { CheckResult, Outcome } from './result.ts';
import { brokenRules } from './rules.ts';
import { newSecrets } from './secrets.ts';
import { ownSettings, settingsAt } from './settings.ts';
import { openSubject, type Subject } from './subject.ts';
import { weakenings } from './weakened.ts';

/** Which change to check, and how. A host without an adapter is not checked for drift, and the result says so. */
export interface CheckOptions extends ChangeOptions, Partial<ProjectOptions>, Omit<OracleRun, 'env'> {
  /** False runs none. */
  oracles?: boolean;
  /** Trust the oracles, exceptions and baselines that `base` has, and no others of the project's. For a person to choose. */
  trustBase?: boolean;
  /** The message of the commit in hand, for its trailers. */
  message?: string;
}

/** Git gives its hooks these. They would lead git in a copy of the project, or in an oracle, to the commit in hand. */
const HOOK_VARIABLES = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_PREFIX'];

async function outsideGitHook<Result>(work: () => Promise<Result>): Promise<Result> {
  const given = Object.entries(process.env).filter(([name]) => HOOK_VARIABLES.includes(name));
  for (const [name] of given) delete process.env[name];
  try {
    return await work();
  } finally {
    Object.assign(process.env, Object.fromEntries(given));
  }
}

async function outcomesOf(subject: Subject, options: CheckOptions, env: Env): Promise<Outcome[]> {
  const { base, trustBase, message, adapters = [], knownHosts, command } = options;
  const settings = trustBase && base ? settingsAt(base, subject, env) : ownSettings(subject, env);
  const baselines = baselinesOf(subject, trustBase ? base : undefined);
  const commands = settings.oracles.map((oracle) => oracle.command);
  return [
    await newDrift(subject, { adapters, knownHosts, command, env }),
    await brokenRules(subject),
    weakenings(subject, commands, message),
    newSecrets(subject, settings.exceptions, baselines.scan),
    await staleCitations(subject),
    await falseClaims(subject, baselines.claims),
    // Last, since an oracle may change files.
    options.oracles === false ? {} : await redOracles(subject, settings, { ...options, env }),
    { problems: [...settings.problems, ...baselines.problems] },
  ];
}

function resultOf({ base, files }: Subject, outcomes: Outcome[], env: Env): CheckResult {
  const mask = (text: string) => redact(redactVariables(text, env));
  const masked = <Item extends Problem>(item: Item): Item => ({
    ...item,
    message: mask(item.message),
    ...(item.remedy && { remedy: mask(item.remedy) }),
  });
  // Two checks can trip over one faulty file.
  const distinct = <Item extends Problem>(items: Item[]) => [
    ...new Map(items.map((item) => [describeProblem(item), item])).values(),
  ];
  const findings = distinct(outcomes.flatMap((outcome) => outcome.findings ?? []));
  const failing = new Set(findings.map(describeProblem));
  const problems = distinct(outcomes.flatMap((outcome) => outcome.problems ?? []));
  return {
    base,
    changed: files.length,
    findings: findings.map(masked),
    excused: outcomes
      .flatMap(({ excused = [] }) => excused)
      .map((item) => ({ ...masked(item), reason: mask(item.reason) })),
    problems: problems.filter((problem) => !failing.has(describeProblem(problem))).map(masked),
    oracles: outcomes.flatMap(({ oracles = [] }) => oracles),
  };
}

/** Finds what a change introduced, and nothing that was there before it. It changes no file that git tracks. */
export async function checkChange(options: CheckOptions = {}): Promise<CheckResult> {
  if (options.trustBase && options.base === undefined)
    throw new KeelsonError({
      message: '--trust-base needs --base.',
      remedy: 'Name the branch whose config is to be trusted.',
    });
  const root = options.root === undefined ? findRoot('.') : landingPath(resolve(options.root));
  const variables = Object.entries(options.env ?? process.env);
  const env = Object.fromEntries(variables.filter(([name]) => !HOOK_VARIABLES.includes(name)));
  const subject = openSubject(root, options);
  try {
    const outcomes = subject.files.length > 0 ? await outsideGitHook(() => outcomesOf(subject, options, env)) : [];
    return resultOf(subject, outcomes, env);
  } finally {
    subject.close();
  }
}
