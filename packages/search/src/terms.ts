// Words as the index stores them: without accents or endings.
import { stemmer } from 'stemmer';
import { wordsOf } from './words.ts';

// A question says "did they meet" where its answer says "met", and no suffix rule joins the two.
const IRREGULAR = new Map(
  (
    'begin began begun,break broke broken,bring brought,build built,buy bought,catch caught,child children,choose chose chosen,' +
    'come came,draw drew drawn,drive drove driven,eat ate eaten,fall fell fallen,feel felt,find found,fly flew flown,' +
    'forget forgot forgotten,freeze froze frozen,get got gotten,give gave given,go went gone goes,grow grew grown,hear heard,' +
    'hide hid hidden,hold held,index indices,keep kept,know knew known,lose lost,make made,mean meant,meet met,pay paid,' +
    'run ran,say said,see saw seen,sell sold,send sent,speak spoke spoken,spend spent,take took taken,teach taught,tell told,' +
    'think thought,throw threw thrown,win won,write wrote written'
  )
    .split(',')
    .flatMap((forms) => forms.split(' ').map((form, _, [base = '']) => [form, base] as const)),
);
const MAX_REMEMBERED = 100_000;
const MAX_WORD = 80;
const stems = new Map<string, string>();

export function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem !== undefined) return stem;
  const plain = word
    .slice(0, MAX_WORD)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replaceAll('ß', 'ss');
  stem = /^[a-z]+$/.test(plain) ? stemmer(IRREGULAR.get(plain) ?? plain) : plain;
  if (stems.size >= MAX_REMEMBERED) stems.clear();
  stems.set(word, stem);
  return stem;
}

/** A text's terms, each between spaces of its own so that counting one needs no parsing. */
export function indexedText(text = ''): { text: string; length: number } {
  const terms = wordsOf(text, 'index').map(stemOf);
  return { text: ` ${terms.join(' ')} `, length: terms.length };
}

export function occurrences(indexed: string, term: string): number {
  const wanted = ` ${term} `;
  let found = 0;
  for (let at = indexed.indexOf(wanted); at >= 0; at = indexed.indexOf(wanted, at + term.length + 1)) found += 1;
  return found;
}
