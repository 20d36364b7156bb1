import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { checkClaims } from '../src/index.ts';

const BROKEN = [
  'The entry is `src/gone.ts`.',
  'Old things are in `legacy/`.',
  'Run `npm run deploy`.',
  'See [setup](docs/setup.md).',
  'See [above](#nowhere).',
  'Call `oldTotal()`.',
  'It requires Node 16.',
  'We use React 17.',
];
const SOUND = [
  'The entry is `src/a.ts:1`, see [it](./src/a.ts#L1) and [this](#the-título).',
  'Create `src/yours.ts`, and pass `application/json` to `someLibraryCall()`.',
  'Plugins go in `src/plugins/`.',
  'The report is `src/out.html`. Run `npm run build`. [Issues](../../issues)',
  'It requires Node 20 or later, and uses React 18. Call `newTotal()`.',
];

test('each kind of broken claim is found at its line, and sound ones are left alone', () => {
  const project = makeProject({
    '.gitignore': '*.html',
    'package.json': '{"scripts": {"build": "x"}, "engines": {"node": ">=20"}, "dependencies": {"react": "^18.2.0"}}',
    'src/a.ts': 'oldTotal();\n',
    'legacy/x.js': '',
    'README.md': `\uFEFF${[...BROKEN, '# The título', ...SOUND].join('\r\n\r\n')}`,
    'CHANGELOG.md': BROKEN.join('\n\n'),
    '.keelson/rules/a.md': 'Always call `checkAccess()` first.',
  });
  project.write({ 'src/a.ts': 'newTotal();\n' });
  rmSync(join(project.root, 'legacy'), { recursive: true });
  project.commit();
  expect(checkClaims(project).claims.map(({ file, line, kind }) => `${file}:${line} ${kind}`)).toEqual([
    '.keelson/rules/a.md:1 symbol',
    ...['path', 'path', 'script', 'link', 'link', 'symbol', 'version', 'version'].map(
      (kind, index) => `README.md:${2 * index + 1} ${kind}`,
    ),
  ]);
});
