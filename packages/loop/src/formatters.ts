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
import { projectAt, type Where } from './where.ts';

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
const EDITION = '<edition>';
const SECONDS = 20;
/** Longer output may have been cut by the runner. */
const MAX_FILTERED = 1e6;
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
    runs: [['--edition', EDITION]],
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

interface Installed {
  setting: SensitiveSetting;
  tool: Tool;
  path: string;
}

/** The tools that the project is configured for and has. With `file`, only those that read it. */
function present({ root, env }: Checkpoint, file?: string): Installed[] {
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
export const formatterSettings = (where: Where = {}): SensitiveSetting[] =>
  present(projectAt(where)).map(({ setting }) => setting);

function filledIn(argument: string, root: string, file: string): string {
  if (argument === FILE) return `./${file}`;
  if (argument !== EDITION) return argument;
  return /^edition\s*=\s*"(\d+)"/m.exec(readText(join(root, 'Cargo.toml')) ?? '')?.[1] ?? '2021';
}

/** What one tool changed or found in one file. Undefined if the time ran out. */
async function runTool(
  { root, env }: Checkpoint,
  { tool, path }: Installed,
  file: string,
  deadline: number,
): Promise<string[] | undefined> {
  const before = readText(join(root, file), file);
  const reports: string[] = [];
  for (const run of tool.runs) {
    const args = run.map((argument) => filledIn(argument, root, file));
    const { exitCode, stdout, output, timedOut } = await runBounded([path, ...args], {
      cwd: root,
      env: { ...env, NO_COLOR: '1', KEELSON_FILE: file },
      seconds: Math.max(0, deadline - Date.now()) / 1000,
      input: tool.filter ? before : '',
    });
    if (timedOut) return undefined;
    if (exitCode !== 0 || /\d+ warnings?\)/.test(output)) {
      reports.push(`Keelson ran ${tool.program} on ${file}:\n${usefulPart(output, 2000)}`);
      break;
    }
    const isWhole = stdout !== '' && stdout.length < MAX_FILTERED;
    if (tool.filter && isWhole && stdout !== before) writeAtomically(join(root, file), stdout);
  }
  if (readText(join(root, file), file) !== before)
    reports.push(`Keelson formatted ${file} with ${tool.program}. Read it again before the next edit.`);
  return reports;
}

/** What the trusted tools changed or found in project files, within one time limit for all. */
export async function checkEdits(where: Where, files: readonly string[], seconds = SECONDS): Promise<string[]> {
  const project = projectAt(where);
  const deadline = Date.now() + seconds * 1000;
  const reports: string[] = [];
  for (const file of files.filter((name) => statOf(join(project.root, name))?.isFile())) {
    for (const installed of present(project, file).filter(({ setting }) => setting.trusted)) {
      const found = await runTool(project, installed, file, deadline);
      const { program } = installed.tool;
      if (!found) return [...reports, `Keelson stopped ${program} after ${seconds} seconds, so ${file} is unchecked.`];
      reports.push(...found);
    }
  }
  return reports;
}
