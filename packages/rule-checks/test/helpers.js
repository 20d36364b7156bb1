import { makeProject } from '@keelson/testkit';
// Node starts the parser's process from a file, which has to be JavaScript.
import { checkRules } from '../dist/index.js';

export function ruleWith(entries, paths = []) {
  const checks = [entries]
    .flat()
    .map((entry) => entry.replace(/: (.*)/s, (_, pattern) => `: ${JSON.stringify(pattern)}`));
  return `---\ncheck:\n${checks.map((entry) => `  - ${entry}\n`).join('')}${paths.length > 0 ? `paths: ${JSON.stringify(paths)}\n` : ''}---\nUse the logger.\n`;
}

/** Checks a change against one rule, `logging`, whose first entry is on line 3. */
export function check(entries, files, { paths, ...options } = {}) {
  const { root } = makeProject({ '.keelson/rules/logging.md': ruleWith(entries, paths) }, { git: false });
  return checkRules(root, files, options);
}

export const placesOf = (findings) => findings.map(({ file, line }) => `${file}:${line}`);

export async function brokenLines(entry, file) {
  const { broken, problems } = await check(entry, [{ path: 'a.ts', ...file }]);
  return problems.length > 0 ? problems : broken.map(({ line }) => line);
}
