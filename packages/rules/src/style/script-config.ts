// A Prettier config in JavaScript or JSON5. It is never run, so only what is written out plainly can be known.
import type { Options } from './sources.ts';

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/;
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const TOKEN = new RegExp(`${STRING.source}|${COMMENT.source}|[\\w$]+|\\.{3}|\\S`, 'g');
const KEYWORDS = new Map([
  ['true', true],
  ['false', false],
]);

const isString = (token: string) => /^["']./.test(token);
const unquoted = (token: string) => (isString(token) ? token.slice(1, -1) : token);

/** The tokens of the value that starts at `start`, with all that its brackets hold. */
function valueAt(tokens: string[], start: number): string[] {
  let end = start;
  let depth = 0;
  do {
    if (tokens[end] === '[' || tokens[end] === '{') depth += 1;
    if (tokens[end] === ']' || tokens[end] === '}') depth -= 1;
    end += 1;
  } while (depth > 0 && end < tokens.length);
  return tokens.slice(start, end);
}

function overridesIn(tokens: string[]): Options[] {
  const overrides: Options[] = [];
  for (let at = tokens.indexOf('{'); at >= 0; at = tokens.indexOf('{', at)) {
    const override = valueAt(tokens, at);
    const options = literalsIn(override, false);
    overrides.push({ ...options, options });
    at += override.length;
  }
  return overrides;
}

/** The value of a string, number or boolean. Anything else would have to be run. */
function scalarOf(token: string): string | boolean | undefined {
  return isString(token) || /^\d+$/.test(token) ? unquoted(token) : KEYWORDS.get(token);
}

function literalsIn(tokens: string[], isTop: boolean): Options {
  const options: Options = {};
  for (let at = 0; at < tokens.length; at += 1) {
    if (tokens[at + 1] !== ':') continue;
    const key = unquoted(tokens[at] ?? '');
    const first = tokens[at + 2] ?? '';
    const scalar = scalarOf(first);
    if (scalar !== undefined) options[key] = scalar;
    if (first === '[') {
      const list = valueAt(tokens, at + 2);
      options[key] = isTop && key === 'overrides' ? overridesIn(list) : list.filter(isString).map(unquoted);
      at += list.length;
    }
  }
  return options;
}

/** `isPartial` when more options come from a module that it loads. */
export function readScriptConfig(text: string): { options: Options; isPartial: boolean } {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
  const loaded = tokens.filter(
    (token, at) => isString(token) && (tokens[at - 1] === 'from' || tokens[at - 2] === 'require'),
  );
  const shared = loaded.find((name) => !/^(prettier$|node:)|plugin/.test(unquoted(name)));
  // The config is itself formatted, so its own quotes show what the shared part asks for.
  const guessed = shared === undefined ? {} : { singleQuote: shared.startsWith("'") };
  return { options: { ...guessed, ...literalsIn(tokens, true) }, isPartial: shared !== undefined };
}
