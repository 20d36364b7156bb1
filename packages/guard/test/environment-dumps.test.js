import { expect, test } from 'vitest';
import { judge } from './scene.js';

test.each([
  'env',
  'env | grep -i token',
  'kubectl exec web -- env',
  'export -p | grep SECRET',
  'declare -p API_KEY',
  'cmd: set',
  'powershell: $env:API_KEY',
  'node -p process.env',
  'node -e "console.log(process.env.API_KEY)"',
  'python -c "import os; print(dict(os.environ))"',
  `python -c "from dotenv import dotenv_values; print(dotenv_values('.env'))"`,
])('%s shows secrets', (command) => {
  expect(judge(command).rule).toMatch(/^secrets\./);
});

test.each([
  'env | cut -d= -f1',
  'env | grep -i proxy',
  'env -i',
  'env A=1 make',
  'export API_KEY',
  'export API_KEY=$(gh auth token)',
  'declare -a names=()',
  'cmd: set PATH',
  'powershell: if ($env:API_KEY) { "set" }',
  'powershell: $env:API_KEY.Length',
  'node -p process.env.NODE_ENV',
  'node -e "console.log(Object.keys(process.env), process.env.API_KEY.length)"',
  `python -c "import os; print(os.getenv('API_KEY') is None)"`,
])('%s shows none', (command) => {
  expect(judge(command).rule).toBeNull();
});

test('a search of a named secret file is judged by what it asks for, and by what it would print', () => {
  const facts = { read: (path) => (path === '/repo/.env' ? 'THEME=dark\nDB_PASSWORD=hunter2hunter2\n' : undefined) };
  const rules = ['grep TOKEN .env', 'grep -A1 THEME .env', 'grep THEME .env'].map(
    (line) => judge(line, { facts }).rule,
  );
  expect(rules).toEqual(['secrets.read', 'secrets.read', null]);
});
