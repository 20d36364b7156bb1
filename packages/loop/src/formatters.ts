// The project's own formatter and linter, run on a file that an agent has just edited.
import { join } from 'node:path';
import {
  type Checkpoint,
  findExecutable,
  isTrusted,
  listFolder,
  readText,
  type SensitiveSetting,
  statOf,
  writeAtomically,
} from '@keelson/core';
import { usefulPart } from './failure.ts';
import { runBounded } from './run.ts';

interface Tool {
  program: string;
  files: RegExp;
  /** Files in the project root that show that it uses the tool. */
  markers: RegExp;
  /** Text in a manifest that shows the same. */
  section?: [file: string, pattern: RegExp];
  runs: string[][];
  /** It reads stdin and prints the formatted text, since given a path it would change other files too. */
  filter?: boolean;
}

const FILE = '<file>';
const SECONDS = 20;
const SCRIPTS = /\.([cm]?[jt]sx?|vue|svelte|astro)$/;
const TOOLS: Record<string, Tool> = {
  biome: {
    program: 'biome',
    files: /\.([cm]?[jt]sx?|jsonc?|css|graphql)$/,
    markers: /^biome\.jsonc?$/,
    runs: [
      ['format', '--write', '--no-errors-on-unmatched', FILE],
      ['lint', '--no-errors-on-unmatched', '--error-on-warnings', FILE],
    ],
  },
  prettier: {
    program: 'prettier',
    files: /./,
    markers: /^(\.prettierrc|prettier\.config\.)/,
    section: ['package.json', /"prettier"\s*:/],
    runs: [['--write', '--ignore-unknown', FILE]],
  },
  eslint: {
    program: 'eslint',
    files: SCRIPTS,
    markers: /^(\.eslintrc|eslint\.config\.)/,
    section: ['package.json', /"eslintConfig"/],
    runs: [[FILE]],
  },
  ruff: {
    program: 'ruff',
    files: /\.pyi?$/,
    markers: /^\.?ruff\.toml$/,
    section: ['pyproject.toml', /^\[tool\.ruff/m],
    runs: [
      ['format', '--force-exclude', FILE],
      ['check', '--no-fix', '--force-exclude', FILE],
    ],
  },
  gofmt: { program: 'gofmt', files: /\.go$/, markers: /^go\.(mod|work)$/, runs: [['-w', FILE]] },
  rustfmt: {
    program: 'rustfmt',
    files: /\.rs$/,
    markers: /^Cargo\.toml$/,
    runs: [['--edition', '<edition>']],
    filter: true,
  },
  'dotnet-format': {
    program: 'dotnet',
    files: /\.(cs|vb)$/,
    markers: /\.(slnx?|csproj)$/,
    runs: [['format', 'whitespace', '--folder', '--include', FILE]],
  },
  psscriptanalyzer: {
    program: 'pwsh',
    files: /\.ps[md]?1$/,
    markers: /^PSScriptAnalyzerSettings\.psd1$/i,
    runs: [
      [
        '-NoProfile',
        '-Command',
        'Invoke-ScriptAnalyzer -Path $env:KEELSON_FILE -Settings ./PSScriptAnalyzerSettings.psd1 -EnableExit',
      ],
    ],
  },
};

function present({ root, env }: Checkpoint, file?: string): { setting: SensitiveSetting; tool: Tool; path: string }[] {
  const names = listFolder(root).map(({ name }) => name);
  const own = ['node_modules/.bin', '.venv/bin', '.venv/Scripts'].map((folder) => join(root, folder));
  return Object.entries(TOOLS).flatMap(([id, tool]) => {
    if (file && !tool.files.test(file)) return [];
    const isUsed =
      names.some((name) => tool.markers.test(name)) ||
      tool.section?.[1].test(readText(join(root, tool.section[0])) ?? '');
    const path = isUsed && findExecutable(tool.program, env, own);
    if (!path) return [];
    const [name, value] = [`formatters.${id}`, tool.runs.map((args) => [tool.program, ...args].join(' '))];
    return [{ setting: { name, value, trusted: isTrusted(root, env, name, value) }, tool, path }];
  });
}

/** The tools that the project uses, as settings for `keelson trust` to show. */
export const formatterSettings = (where: Checkpoint): SensitiveSetting[] =>
  present(where).map(({ setting }) => setting);

/** What the trusted tools changed or found in project files, within one time limit for all. */
export async function checkEdits(where: Checkpoint, files: readonly string[], seconds = SECONDS): Promise<string[]> {
  const { root, env } = where;
  const deadline = Date.now() + seconds * 1000;
  const reports: string[] = [];
  for (const file of files.filter((name) => statOf(join(root, name))?.isFile())) {
    for (const { tool, path } of present(where, file).filter(({ setting }) => setting.trusted)) {
      const before = readText(join(root, file), file);
      const edition = () => /^edition\s*=\s*"(\d+)"/m.exec(readText(join(root, 'Cargo.toml')) ?? '')?.[1] ?? '2021';
      for (const run of tool.runs) {
        const args = run.map((arg) => (arg === FILE ? `./${file}` : arg === '<edition>' ? edition() : arg));
        const options = {
          cwd: root,
          env: { ...env, NO_COLOR: '1', KEELSON_FILE: file },
          seconds: Math.max(0, deadline - Date.now()) / 1000,
        };
        const { exitCode, stdout, output, timedOut } = await runBounded([path, ...args], {
          ...options,
          input: tool.filter ? before : '',
        });
        if (timedOut)
          return [...reports, `Keelson stopped ${tool.program} after ${seconds} seconds, so ${file} is unchecked.`];
        const hasFindings = exitCode !== 0 || /\d+ warnings?\)/.test(output);
        if (hasFindings) reports.push(`Keelson ran ${tool.program} on ${file}:\n${usefulPart(output, 2000)}`);
        else if (tool.filter && stdout && stdout !== before && stdout.length < 1e6)
          writeAtomically(join(root, file), stdout);
        if (hasFindings) break;
      }
      if (readText(join(root, file), file) !== before)
        reports.push(`Keelson formatted ${file} with ${tool.program}. Read it again before the next edit.`);
    }
  }
  return reports;
}
