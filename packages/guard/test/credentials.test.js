import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scanText } from '../src/index.ts';
import { redact, redactVariables } from '../src/redact.ts';
import { passwordOptions } from '../src/scan/command-passwords.ts';
import { tokenFormats } from '../src/scan/token-formats.ts';

// Secrets are put together here, so that this file holds nothing that a scanner would report.
const random = ['a1B2c3D4', 'e5F6g7H8'].join('');
const password = ['Tr0ub4', 'dor&3'].join('');
const reasonsIn = (text) => scanText(text, 'a.txt').map(({ reason }) => reason);

/** The shortest text that a pattern of the table takes, made of characters that change as a random one's do. */
function sampleOf({ source } = { source: '' }) {
  const repeated = (text, least) => text.repeat(Number(least));
  const filled = (_, set, least = 1) => {
    const allowed = [...'a1B2c3D4e5F6g7H8M'].filter((character) => new RegExp(set).test(character));
    return repeated(allowed.join(''), least).slice(0, least);
  };
  return source
    .replace(/\(\?:(?:[^()]|\([^()]*\))*\)(?:\?|\{0,\d\})|=\{0,2\}|-\?|\\b/g, '')
    .replace(/\(\?:([^()]*)\)\{(\d)\}/g, (_, group, times) => repeated(group, times))
    .replace(/(\[[^\]]*\]|\\[wd])(?:\{(\d+)(?:,\d+)?\})?/g, filled)
    .replaceAll('\\', '');
}

const tokens = tokenFormats.flatMap(({ name, marks, lead, rest }) =>
  marks.split(' ').map((mark) => ({ name, mark, token: sampleOf(lead) + mark + sampleOf(rest) })),
);

describe('a token', () => {
  test.each(tokens)('with $mark is named $name and masked, with nothing around it', ({ name, token }) => {
    expect(reasonsIn(token)).toEqual([`The text holds a credential (${name}).`]);
    expect(redact(`401 for ${token} today`)).toBe('401 for [secret] today');
  });

  test('is masked between any delimiters', () => {
    const before = fc.constantFrom('', ' ', '"', "'", '=', '(', '\r\n', '\uFEFF', '\\n', '\n-', '/');
    const after = fc.constantFrom('', ' ', '"', "'", ')', ',', '\r\n');
    fc.assert(
      fc.property(before, fc.constantFrom(...tokens), after, (start, { token }, end) => {
        expect(redact(start + token + end)).toBe(`${start}[secret]${end}`);
      }),
      { seed: 11, numRuns: 1000 },
    );
  });

  test.each([
    'hf_hubDownloadWithRetriesAndProgressBar',
    'sk-spinner-wandering-cubes-large-inverted',
    `cache-key-${'0a1b2c3d'.repeat(4)}`,
    're_compiled_patternForWholeLineEndin',
  ])('is not seen in the name %s', (name) => {
    expect(reasonsIn(name)).toEqual([]);
  });
});

test.each([
  'const apiKey: string = "VALUE";',
  'private readonly token?: string | undefined = `VALUE`;',
  'password: Optional[str] = "VALUE"',
  'api_key: SecretStr = SecretStr("VALUE")',
  'var apiKey string = "VALUE"',
  'secret := []byte("VALUE")',
  'const API_KEY: &\'static str = "VALUE";',
  'let token = String::from("VALUE");',
  'public string ApiKey { get; set; } = @"VALUE";',
  'static char password[] = "VALUE";',
  '#define API_TOKEN "VALUE"',
  "define('DB_PASSWORD', 'VALUE');",
  'os.environ["API_KEY"] = "VALUE"',
  'os.getenv("API_KEY", "VALUE")',
  "process.env.JWT_SECRET ?? 'VALUE'",
  'source.setPassword("VALUE");',
  '<password>VALUE</password>',
  '<add key="ApiKey" value="VALUE" />',
  'Server=db;User Id=sa;Password=VALUE;Encrypt=true',
  'ENV API_TOKEN VALUE',
  'db_pass: VALUE\r\n',
])('the secret in %s is found, and a placeholder there is not', (line) => {
  expect(reasonsIn(line.replace('VALUE', random))).toHaveLength(1);
  expect(redact(line.replace('VALUE', random))).not.toContain(random);
  expect(reasonsIn(line.replace('VALUE', 'your-value-goes-here'))).toEqual([]);
});

describe('a password in a command', () => {
  test.each(passwordOptions)('is found and masked in $example', ({ example }) => {
    const filled = (value) => example.replace('PASSWORD', () => value);
    expect(reasonsIn(filled(password))).toHaveLength(1);
    for (const value of [password, 'x@plain']) expect(redact(filled(value))).not.toMatch(/Tr0|plain/);
    for (const value of ['$DB_PASSWORD_2', 'password123', '<password>']) expect(reasonsIn(filled(value))).toEqual([]);
  });

  test.each([
    'mysql -u root -p shop_2024',
    'mysql -P3306 shop && mkdir -p build/2024a',
    'docker run -u 1000:1000 -p 8080:8080 web',
    'docker login --password-stdin registry2.shop.io',
    'sqlcmd -P "$SA_PASSWORD"',
  ])('is not seen in %s', (line) => {
    expect(redact(line)).toBe(line);
  });

  test('is masked whole in an address, with any @ in it', () => {
    expect(redact('psql postgres://app:x@y@db/shop')).toBe('psql postgres://app:[secret]@db/shop');
  });
});

test('the values of secret-named variables are masked, in the forms that programs print them in', () => {
  const env = {
    DEPLOY_TOKEN: 'plain words/here',
    DATABASE_URL: 'postgres://app:harbour-lights@db/shop',
    DB_PASSWORD: 'postgres',
    HOME: '/home/user',
    EMPTY_SECRET: undefined,
  };
  expect(redactVariables('plain words/here plain%20words%2Fhere harbour-lights postgres /home/user', env)).toBe(
    '[secret] [secret] [secret] postgres /home/user',
  );
});

test('hostile lines take linear time', () => {
  const marks = tokenFormats.map(({ marks }) => marks.split(' ')[0]).join(' ');
  const units = ['a', ' ', '-eyJ-', 'token: a', 'mysql ', 'curl -u ', '://a:', 'A_', "password='", `${marks} `];
  for (const unit of units) {
    const text = `${marks} ${unit.repeat(200_000 / unit.length)}`;
    const start = performance.now();
    redact(text);
    // A quadratic pattern needs minutes for this length.
    expect(performance.now() - start, unit).toBeLessThan(5000);
  }
}, 30_000);
