// Reports from reviewers: read, checked against the real files, and merged.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  collecting,
  count,
  isRecord,
  KeelsonError,
  newerFormat,
  type Problem,
  parseJson,
  plainText,
  projectPath,
  schemaErrors,
  statOf,
} from '@keelson/core';
import { type Finding, type Report, severities } from './schemas.ts';
import validators from './schemas.ts?validators';

const SAME_PLACE_LINES = 3;

/** Models write "HIGH" for "high", and a line's number as text. */
function tidiedField(key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (key === 'severity' || key === 'confidence') return value.trim().toLowerCase();
  return key === 'line' ? Number.parseInt(value, 10) : value;
}

function tidied(finding: unknown): unknown {
  if (!isRecord(finding)) return finding;
  const fields = Object.entries(finding).filter(([, value]) => value !== null && value !== '');
  return Object.fromEntries(fields.map(([key, value]) => [key, tidiedField(key, value)]));
}

/** Reads a report: JSON alone, or the last JSON block of an answer. */
export function parseReport(source: string, file: string): Report {
  const text = plainText(source);
  const opening = [...text.matchAll(/^(?:```\w*\s*)?(?=\{)/gm)]
    .filter(({ index }) => text.includes('"findings"', index))
    .at(-1);
  const start = opening ? opening.index + opening[0].length : Math.max(0, text.indexOf('{'));
  const closing = /\}\s*```/.exec(text.slice(start));
  const end = closing ? start + closing.index + 1 : text.lastIndexOf('}') + 1;
  // Blanking the rest keeps the line numbers true.
  const { value, syntaxError, lineOf } = parseJson(
    text.slice(0, start).replace(/./g, '') + text.slice(start, end),
    file,
  );
  if (syntaxError) throw new KeelsonError(syntaxError);
  if (!isRecord(value))
    throw new KeelsonError({
      file,
      line: 1,
      message: 'There is no JSON report here.',
      remedy: 'See schemas/findings.json.',
    });
  const newer = newerFormat(file, value.version, 1);
  if (newer) throw new KeelsonError(newer);
  const report = { ...value, findings: Array.isArray(value.findings) ? value.findings.map(tidied) : value.findings };
  const problems = schemaErrors(validators.findings, report).map(({ path, message }) => ({
    file,
    line: lineOf(path.map((part) => (/^\d+$/.test(part) ? Number(part) : part))),
    message: `${path.join('.') || 'The report'} ${message}.`,
    remedy: 'Correct it.',
  }));
  if (problems.length > 0) throw new KeelsonError(problems);
  return report as Report;
}

/** Marks each finding whose file or line does not exist. */
export function verifyReport(root: string, report: Report): Report {
  function verified({ unverified: _, ...finding }: Finding): Finding {
    if (!finding.file) return finding;
    const file = projectPath(root, finding.file.replaceAll('\\', '/'));
    if (!file || !statOf(join(root, file))) return { ...finding, unverified: 'There is no such file in the project.' };
    const lines =
      finding.line && statOf(join(root, file))?.isFile()
        ? readFileSync(join(root, file), 'latin1').replace(/\n$/, '').split('\n').length
        : 0;
    return {
      ...finding,
      file,
      unverified: (finding.line ?? 0) > lines ? `The file has ${count(lines, 'line')}.` : undefined,
    };
  }
  return { ...report, findings: report.findings.map(verified) };
}

/** Counts the findings in the reports that `read` gives for `files`, and lists all that is wrong with them. */
export function checkReports(
  root: string,
  files: readonly string[],
  read: (file: string) => string,
): { findings: number; problems: Problem[] } {
  const problems: Problem[] = [];
  let total = 0;
  for (const file of files) {
    const findings = collecting(problems, () => verifyReport(root, parseReport(read(file), file)).findings) ?? [];
    total += findings.length;
    for (const { title, file: place, unverified } of findings.filter((finding) => finding.unverified))
      problems.push({ file, message: `"${title}" points at ${place}. ${unverified}`, remedy: 'Correct or drop it.' });
  }
  return { findings: total, problems };
}

function isSame(one: Finding, other: Finding): boolean {
  if (one.file !== other.file || !one.unverified !== !other.unverified) return false;
  const [a, b] = [one, other].map(
    ({ title }) =>
      new Set(
        title
          .toLowerCase()
          .match(/[\p{L}\p{N}]{3,}/gu)
          ?.map((word) => word.slice(0, 5)),
      ),
  ) as [Set<string>, Set<string>];
  const overlap = [...a].filter((word) => b.has(word)).length / Math.max(1, Math.min(a.size, b.size));
  return one.line && other.line
    ? Math.abs(one.line - other.line) <= SAME_PLACE_LINES && overlap >= 0.5
    : overlap >= 0.8;
}

/** One report, most severe first. What several agents found is listed once, and every gap in coverage is kept. */
export function mergeReports(reports: readonly Report[]): Report {
  const all = reports
    .flatMap(({ agent, findings }) => findings.map((finding) => ({ ...finding, agents: finding.agents ?? [agent] })))
    .sort(
      (a, b) =>
        Number(Boolean(a.unverified)) - Number(Boolean(b.unverified)) ||
        severities.indexOf(a.severity) - severities.indexOf(b.severity),
    );
  const merged: typeof all = [];
  const byFile = new Map<string | undefined, typeof all>();
  for (const finding of all) {
    const near = byFile.get(finding.file) ?? [];
    // An agent that lists two things means two things.
    const twin = near.find(
      (other) => isSame(finding, other) && !finding.agents.some((agent) => other.agents.includes(agent)),
    );
    if (twin) {
      twin.agents = [...twin.agents, ...finding.agents];
      twin.recommendation ??= finding.recommendation;
      if (!twin.evidence.includes(finding.evidence))
        twin.evidence += `\n${finding.agents.join(', ')}: ${finding.evidence}`;
    } else {
      merged.push(finding);
      byFile.set(finding.file, [...near, finding]);
    }
  }
  return {
    version: 1,
    agent: [...new Set(reports.map(({ agent }) => agent))].join(', '),
    scope: [...new Set(reports.map(({ scope }) => scope).filter(Boolean))].join('; '),
    findings: merged,
    notCovered: reports.flatMap(({ agent, notCovered }) => notCovered.map((gap) => `${agent}: ${gap}`)),
  };
}
