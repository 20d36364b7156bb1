import type { ScanFinding } from './scan.ts';

function resultOf({ file, line, rule, level, reason, safer }: ScanFinding): object {
  const artifactLocation = { uri: file.split('/').map(encodeURIComponent).join('/') };
  return {
    ruleId: rule,
    level,
    message: { text: `${reason} ${safer}` },
    locations: [{ physicalLocation: { artifactLocation, region: { startLine: line } } }],
  };
}

/** A scan's findings as a SARIF 2.1.0 report. `version` is that of the tool. */
export function sarifOf(findings: readonly ScanFinding[], version?: string): object {
  const oneOfEachRule = new Map(findings.map((finding) => [finding.rule, finding])).values();
  const rules = [...oneOfEachRule].map(({ rule, reason, safer }) => ({
    id: rule,
    shortDescription: { text: reason },
    // GitHub requires this one, and takes no more than 1,024 characters.
    fullDescription: { text: `${reason} ${safer}`.slice(0, 1024) },
    help: { text: safer },
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Keelson', version, rules } }, results: findings.map(resultOf) }],
  };
}
