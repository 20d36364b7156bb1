// The rows that a parametrized test is run with.
import { numberFrom } from '../terms/literals.ts';
import { argumentsOf, fieldOf, nameOf, part, type Term, term, within } from '../terms/term.ts';

/** Each row is bound to `pattern`, as in a loop. */
export interface Table {
  pattern: Term;
  rows: Term;
}

const list = (items: readonly Term[]): Term => term('list', '', items);
const names = (text: string): Term[] => text.split(',').map((name) => term('name', name.trim()));
const patternOf = (parameters: readonly Term[]): Term =>
  parameters.length === 1 && parameters[0] ? parameters[0] : list(parameters);

function csvRow(line: string, place: Term['place']): Term {
  const cells = line.split(',').map((written) => {
    const cell = written.trim();
    if (cell === 'true' || cell === 'false') return term('constant', cell);
    return /^-?[\d.]+$/.test(cell) ? numberFrom(cell) : term('string', cell.replace(/^'|'$/g, ''));
  });
  return { ...patternOf(cells.map((cell) => ({ ...cell, place }))), place };
}

function csvRows(value: Term): Term[] {
  const lines = within(value).filter(({ kind }) => kind === 'string');
  return lines.flatMap(({ text, place }) =>
    text.split('\n').flatMap((line) => (line.trim() ? csvRow(line, place) : [])),
  );
}

function tableOfTag(tag: Term, test: Term): Table[] {
  const args = argumentsOf(tag);
  const [first, second] = args;
  const pattern = patternOf(part(test, 0).parts.filter(({ text }) => text !== 'self'));
  switch (nameOf(tag)) {
    case 'parametrize': {
      if (!first || !second) return [];
      const columns = first.kind === 'list' ? first.parts.flatMap(({ text }) => names(text)) : names(first.text);
      return [{ pattern: patternOf(columns), rows: second }];
    }
    case 'expand':
      return first ? [{ pattern, rows: first }] : [];
    case 'CsvSource':
      return first ? [{ pattern, rows: list(csvRows(fieldOf(args, 'value', 'textBlock') ?? first)) }] : [];
    case 'ValueSource':
      return first ? [{ pattern, rows: part(first, 1) }] : [];
    case 'MethodSource':
      return [{ pattern, rows: term('call', '', [term('name', first?.text ?? test.text)]) }];
    default:
      return [];
  }
}

/** From decorators, annotations and attributes. */
export function tablesOfTags(test: Term): Table[] {
  const tags = test.tags ?? [];
  const parameters = part(test, 0);
  const cases = tags.filter((tag) => ['case', 'test_case'].includes(nameOf(tag)));
  if (cases.length === 0) return tags.flatMap((tag) => tableOfTag(tag, test));
  return [{ pattern: list(parameters.parts), rows: list(cases.map((tag) => list(argumentsOf(tag)))) }];
}

/** Jest's table in a template: a line of headings, and then one value after another. */
function templateRows(template: Term): Term {
  const columns = names(part(template, 0).text.trim().replaceAll('|', ','));
  const cells = template.parts.filter((cell) => cell.kind !== 'string' || !/^[\s|]*$/.test(cell.text)).slice(1);
  const row = (start: number) =>
    list(columns.map((column, index) => term('pair', '', [column, ...cells.slice(start + index, start + index + 1)])));
  return list(cells.flatMap((_, index) => (index % columns.length === 0 ? [row(index)] : [])));
}

/** From `test.each(rows)(name, callback)`. */
export function tableOfEach(rows: Term, callback: Term): Table {
  const pattern = patternOf(part(callback, 0).parts);
  return { pattern, rows: rows.text === 'template' ? templateRows(rows) : rows };
}
