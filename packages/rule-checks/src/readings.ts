// How a `code` pattern is read in one language. ast-grep parses a pattern as a whole file, where a Go call is a type
// conversion and a `catch` clause is an error. So a pattern is also tried inside the code that it could be part of.
import { kindOf, type Language, languageOf, type SyntaxNode, treeOf } from '@keelson/syntax';

export type Reading = { context: string; selector: string };

interface Surrounding {
  /** The pattern takes the place of `%`. */
  code: string;
  /** It counts beside an earlier one that fits. Otherwise the first to fit is the only one. */
  also?: boolean;
}

const SURROUNDINGS: Record<Language, Surrounding[]> = {
  javascript: [
    { code: '%' },
    { code: 'try {} %' },
    { code: 'class K { % }' },
    { code: '% class K {}' },
    { code: 'let k %' },
    { code: 'k = { % }', also: true },
    { code: 'type K = %', also: true },
    { code: '<k % />', also: true },
  ],
  python: [{ code: '%' }, { code: 'try:\n  pass\n%' }, { code: '%\ndef k(): pass' }, { code: 'k(%)', also: true }],
  go: [{ code: 'func k() {\n%\n}' }, { code: '%\n' }, { code: 'var k %\n', also: true }],
  rust: [{ code: '%' }, { code: 'fn k() { % }' }, { code: 'type K = %;', also: true }],
  java: [
    { code: '%' },
    { code: '%;' },
    { code: 'try {} %' },
    { code: 'class K { % }' },
    { code: '% class K {}' },
    { code: 'Object k = %;' },
  ],
};

/** Variables become names of the same length, which every grammar takes. */
const withNames = (pattern: string) => pattern.replace(/\$\$\$|\$(?=[A-Z_])/g, (signs) => 'Z'.repeat(signs.length));

function isMisread(node: SyntaxNode): boolean {
  // `$$$` may stand where no name could, as among the members of a class.
  if (kindOf(node) === 'ERROR') return !/^ZZZ\w*$/.test(node.text());
  // The parser makes up an empty token for one that is missing.
  if (node.text() === '') return kindOf(node) !== ';';
  return node.children().some(isMisread);
}

/** The innermost node that has exactly this range. */
function nodeAt(node: SyntaxNode, start: number, end: number): SyntaxNode | undefined {
  const range = node.range();
  if (range.start.index > start || range.end.index < end) return undefined;
  const inner = node.children().flatMap((child) => (child.isNamed() && nodeAt(child, start, end)) || []);
  return inner[0] ?? (range.start.index === start && range.end.index === end && node.parent() ? node : undefined);
}

function readingIn({ code }: Surrounding, pattern: string, file: string): Reading | undefined {
  const [before = '', after = ''] = code.split('%');
  const root = treeOf(file, before + withNames(pattern) + after);
  const end = before.length + pattern.length;
  // A statement takes in the semicolon that it was given.
  const node = nodeAt(root, before.length, end) ?? (after === ';' ? nodeAt(root, 0, end + 1) : undefined);
  if (!node || isMisread(root) || /comment|ERROR/.test(kindOf(node))) return undefined;
  const reading = { context: before + pattern + after, selector: kindOf(node) };
  try {
    // ast-grep selects the first node of the kind, which may be one of the surroundings.
    const selected = root.find({ rule: { kind: reading.selector } } as never);
    root.find({ rule: { pattern: reading } } as never);
    return selected?.text() === node.text() ? reading : undefined;
  } catch {
    return undefined;
  }
}

function readingsAsWritten(pattern: string, file: string, language: Language): Reading[] {
  const readings: Reading[] = [];
  for (const surrounding of SURROUNDINGS[language]) {
    const reading = (surrounding.also || readings.length === 0) && readingIn(surrounding, pattern, file);
    if (reading && !readings.some(({ selector }) => selector === reading.selector)) readings.push(reading);
  }
  return readings;
}

/** None if the pattern is not code of the file's language. */
export function readingsOf(written: string, file: string): Reading[] {
  const language = languageOf(file);
  if (!language) return [];
  // Formatters choose the semicolons and the quotes. The head of a Python block stands for any such block.
  const pattern = written
    .trim()
    .replace(/;$/, '')
    .replace(/:$/, () => ': $$$');
  const hasTwoQuotes = language === 'javascript' || language === 'python';
  const spellings = hasTwoQuotes ? [pattern.replaceAll('"', "'"), pattern.replaceAll("'", '"')] : [];
  const readings = [...new Set([pattern, ...spellings])].flatMap((each) => readingsAsWritten(each, file, language));
  return readings.length > 0 ? readings : readingsAsWritten(`${pattern};`, file, language);
}
