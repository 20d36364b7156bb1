// Whether a query picks a secret out of structured output. It reads jq, JSONPath, JMESPath and Go templates alike.
import { isSecretName, isSettingName } from '../scan/names.ts';
import { anyOf, compile, oneOf, onFirstUse } from '../scan/pattern.ts';
import type { Density } from './content.ts';

const MAX_QUERY_LENGTH = 2000;

/** A last step that leaves names, numbers or masks. */
const summary = onFirstUse(() =>
  compile(
    '',
    anyOf({
      namesOrCounts: /(?<![.\w$])(?:keys|keys_unsorted|length|len|has|paths|leaf_paths|empty|type)\b(?! *:)/,
      masked: /map_values\("|(?:\|=|\.value *=) *"|\bdel\(/,
      beforeTheSign: /split\("="\) *(?:\| *\.?)?(?:\[0\]|first)|index \(split \. "="\) 0|sub\("=\./,
    }),
  ),
);

/** Fields that have secrets somewhere below them. */
const isHolder = oneOf(
  'data stringdata env environment variables config value values outputs result parameter parameters secretbinary',
  'items spec template containers containerdefinitions services configuration resources instances attributes',
  'auths users user fields properties',
);

const KEYWORD = /^(?:json|yaml|range|end|if|then|else|with|index|println|printf|print|as|and|or|not|table|first|last)$/;

/** The last name of each path, as `Image` is of `.Config.Image`. */
function leavesOf(query: string): string[] {
  const bare = query
    .replace(/\bselect\((?:[^()]|\([^()]*\))*\)|\[\?[^\]]*\]|\$\w+|@\w+|\\[nt.]/g, '')
    .replace(/\[["']([\w.-]+)["']\]/g, '.$1')
    .replace(/\[[\d*:]*\]/g, '')
    .replace(/\b\w+ *[(:]|\b(?:to_entries|tojson|tostring|sort|unique|base64decode)\b/g, ' ');
  const paths = bare.match(/[A-Za-z_][\w.-]*/g) ?? [];
  // `tls.key` is one name, and `key` alone is what `to_entries` calls a name. `vpc_id.value` is known by its owner.
  const leafOf = (path: string) => /(?:[\w-]+\.key|[\w-]+)(?=\.*$)/.exec(path.replace(/\.value$/i, ''))?.[0] ?? '';
  return paths.map(leafOf).filter((name) => !KEYWORD.test(name));
}

function isSecretField(name: string, density: Density): boolean {
  if (isHolder(name.toLowerCase()) || isSecretName(name)) return true;
  return density === 'dense' && !isSettingName(name) && !/^[kK]ey$|(?:At|On|_at|_on|ed)$/.test(name);
}

export function selectsSecret(query: string, density: Density): boolean {
  if (query.length > MAX_QUERY_LENGTH) return true;
  const [, value] = /range \$\w+, *(\$\w+) *:=/.exec(query) ?? [];
  if (value) return query.replace(`len ${value}`, '').split(value).length > 2;
  if (summary().test(query)) return false;
  // Each step of a jq pipeline narrows the one before it, so the last that names a field decides.
  const steps = query.includes('{{') ? [query] : query.replace(/\bselect\([^()]*\|/g, 'select(').split('|');
  const leaves = steps.map(leavesOf).findLast((names) => names.length > 0);
  return !leaves || /\{\{ *json \. *\}\}/.test(query) || leaves.some((name) => isSecretField(name, density));
}
