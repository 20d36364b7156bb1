// The commands that print credentials, and whether a call of one shows any.
import { parseArguments } from '../args.ts';
import type { Call, Effect } from '../effects.ts';
import { type CommandRow, meetsAnyRow, meetsRow } from '../rules/commands.ts';
import type { Scene } from '../rules/rule.ts';
import { type Density, type Shape, unreadContents } from './content.ts';
import { isSeen } from './flow.ts';
import { flowFrom } from './reads.ts';
import { selectsSecret } from './selectors.ts';

const OUTPUTS = {
  /** One credential, and nothing else. */
  value: { shape: 'value', density: 'dense', isSingle: true },
  /** One credential among the fields that describe it. */
  item: { shape: 'fields', density: 'dense', isSingle: true },
  /** Many secrets under their names. */
  store: { shape: 'fields', density: 'dense', isSingle: false },
  /** Mostly settings, with some secrets among them. */
  description: { shape: 'fields', density: 'sparse', isSingle: false },
  environment: { shape: 'variables', density: 'sparse', isSingle: false },
} satisfies Record<string, { shape: Shape; density: Density; isSingle: boolean }>;

export interface Printer extends CommandRow {
  prints: keyof typeof OUTPUTS;
  /** Its own options that choose fields, beside the usual ones. */
  selectedBy?: string;
}

const SELECTING = '--query --format --template --jq --field --fields -field -o --output';
const WHOLE_FORMAT = /^(?:json\w*|ya?ml\w*|text|table|tsv|csv|env|dotenv\S*|shell|docker|pretty|raw|wide|process)$/;

/** Whether the call's own options narrow its output to fields that are no secret. */
function selectsNoSecret({ args }: Call, { prints, selectedBy = '' }: Printer): boolean {
  const options = `${SELECTING} ${selectedBy}`;
  // `-json` is one option, and no cluster with `-o` in it.
  const queries = parseArguments(
    args.filter((arg) => !/^-(?!field|o)[a-z]{3}/.test(arg)),
    options,
  )
    .values(options)
    .map((query) => query.replace(/^=?(?:jsonpath[\w-]*|go-template|template|custom-columns|label)=|^=/, ''))
    .filter((query) => !WHOLE_FORMAT.test(query));
  const selectsNone = (query: string) => query === 'none' || !selectsSecret(query, OUTPUTS[prints].density);
  return queries.length > 0 && queries.every(selectsNone);
}

export function printsCredential(printers: readonly Printer[], effect: Effect, scene: Scene): boolean {
  const { kind, call } = effect;
  if (kind !== 'run' || !meetsAnyRow(printers, call)) return false;
  return printers.some((printer) => {
    if (!meetsRow(printer, call) || (printer.prints !== 'value' && selectsNoSecret(call, printer))) return false;
    const { shape, density, isSingle } = OUTPUTS[printer.prints];
    const flow = flowFrom(effect, scene, isSingle);
    return unreadContents(shape, density).every((content) => isSeen(call, content, flow));
  });
}
