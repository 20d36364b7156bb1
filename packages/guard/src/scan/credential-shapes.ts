// What credentials look like. The secret runs from the start of a pattern's first group to the end of its last.
import { beforePassword, passwordOptions } from './command-passwords.ts';
import { anyOf, captured, compile, inOrder, type Marked, onFirstUse, whereMarked } from './pattern.ts';
import { type TokenFormat, tokenFormats } from './token-formats.ts';

interface Shape {
  name: string;
  pattern: RegExp;
  /** For shapes that ordinary text can have too: what the value has to look like. */
  looksLike?: 'random' | 'password';
}

const compiled = new Map<TokenFormat, Shape>();

function shapeOf(format: TokenFormat): Shape {
  const { name, marks, rest, lead = '', isWordlike } = format;
  // A token is no part of a longer name, but may follow an escape such as `\n`.
  const start = /(?<!(?<!\\)\w|\w-)/;
  const mark = marks.replaceAll('.', '\\.').replaceAll(' ', '|');
  const built = compiled.get(format) ?? {
    name,
    // Looking for the mark first, and back from there, is many times faster than trying each place as a start.
    pattern: compile('dg', mark, `(?<=${inOrder(start, captured(lead, mark))})`, captured(rest)),
    looksLike: isWordlike ? 'random' : undefined,
  };
  compiled.set(format, built);
  return built;
}

function privateKey(): RegExp {
  const opening = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/;
  // In code, a key is often cut into strings, or has its line breaks escaped.
  const lineBreak = /\s|\\[rn]/;
  const filler = anyOf({ lineBreak, betweenStrings: /["'+,]/, header: /[\w-]+: .*/ });
  const firstLine = /[A-Za-z\d+/=]{40,}/;
  const nextLine = inOrder(`${inOrder(lineBreak)}{1,20}`, /[A-Za-z\d+/=]{4,}/);
  return compile('dg', opening, `(?:${filler}){1,40}`, captured(firstLine, `(?:${nextLine})*`));
}

function chatWebhook(): RegExp {
  const address = anyOf({
    slack: /hooks\.slack\.com\/services\/T\w{6,20}\/B\w{6,20}/,
    slackWorkflow: /hooks\.slack\.com\/(?:workflows|triggers)\/T\w{6,20}(?:\/\w{6,24}){1,2}/,
    teams: /webhook\.office\.com\/webhookb2\/[\w@-]{36,80}\/IncomingWebhook/,
    discord: /discord(?:app)?\.com\/api\/webhooks\/\d{10,24}/,
  });
  return compile('dg', address, /\/([\w-]{20,255})/);
}

function passwordInUrl(): RegExp {
  const harmlessHost = anyOf({
    thisMachine: /localhost|127\.0\.0\.1/,
    withoutDomain: /[\w-]+[:/\s'"]/,
    example: /(?:[\w.-]*\.)?example\./,
  });
  return compile('dg', /:\/\/[^\s/:@'"]{0,100}:/, /([^\s/@'"]{6,200})@/, `(?!${harmlessHost})`);
}

function secretName(): string {
  return anyOf({
    word: /secret|token|passw(?:or)?d|passphrase|pwd|[_.-]pass/,
    key: /(?:api|access|private|secret|signing|encryption|master|account|auth|license)[_-]?key(?:[_-]?base)?/,
  });
}

/** What stands between a name and its value, in each language. */
function assignment(): string {
  const gap = /[ \t]{0,8}/;
  const type = anyOf({
    afterColon: /\??: ?[\w&'.[\]<>|? ]{1,40}?/,
    afterSpace: / (?:string|\[\]byte|As String)/,
    array: /\[\d{0,4}\]/,
    property: / \{ get;[\w; ]{0,20}\}/,
  });
  return anyOf({
    plain: inOrder(/["']?\]?/, gap, /:=|=>|\?=|[:=]/, gap),
    typed: inOrder(type, gap, '=', gap),
    fallback: /["']?[\])]? (?:\|\||\?\?|or) /,
    setter: /\(/,
    secondArgument: /(?<=(?:define|env|get|put|set|setProperty|setdefault)\(["'][\w.]{1,60})["'], ?/,
    directive: /(?<=(?:#define|ENV) \w{1,60}) {1,8}/,
    attribute: /" value=/,
  });
}

function assignedSecret(): RegExp {
  const wrapper = /(?:String::from|SecretStr|\[\]byte|Some)\(|[@brL]/;
  const opening = anyOf({ quote: inOrder(`${inOrder(wrapper)}?`, /["'`]/), restOfLine: /(?=[\w+/=-]{16,255}[ \t]*$)/ });
  const value = /([^\s"'`]{10,255})(?=["'`]|[ \t]*$)/;
  return compile('dgim', secretName(), assignment(), opening, value);
}

const SECRET_NAME_MARKS = 'secret token pass pwd key';

const shape = (marks: string, name: string, pattern: () => RegExp, looksLike?: Shape['looksLike']): Marked<Shape> => [
  marks,
  () => ({ name, pattern: pattern(), looksLike }),
];

const otherShapes = whereMarked(() => [
  shape('hooks.slack webhook', 'chat webhook', chatWebhook),
  shape('key=', 'Azure storage key', () => /(?:AccountKey|SharedAccessKey)=([A-Za-z\d+/]{40,255}={0,2})/dg),
  shape('sig=', 'signed address', () => /[?&]sig=([A-Za-z\d%]{40,120}%3D)/dg),
  shape('://', 'password in a URL', passwordInUrl),
  shape('bearer basic', 'bearer token', () => /\b(?:Bearer|Basic) ([\w.~+/-]{24,2000}={0,2})/dg, 'random'),
  shape(SECRET_NAME_MARKS, 'secret value', assignedSecret, 'random'),
  shape(SECRET_NAME_MARKS, 'secret value', () => compile('dgi', secretName(), />([^\s<]{10,255})<\//), 'random'),
  shape(
    'password= pwd=',
    'password in a connection string',
    () => /; ?(?:password|pwd)=([^\s;"']{8,255})/dgi,
    'password',
  ),
  ...passwordOptions.map((option) => {
    const pattern = () => compile('dg', beforePassword(option), /["']?([^\s"'`]{8,255})/);
    return shape(option.marks, 'password in a command', pattern, 'password');
  }),
]);

const keyShape = onFirstUse((): Shape => ({ name: 'private key', pattern: privateKey() }));

/** Every token format fits this. Little other text does, so the marks are looked for only there. */
const MAY_BE_TOKEN = /[\w.~+/:=-]{16,}/g;

function formatsIn(text: string): TokenFormat[] {
  const candidates = text.match(MAY_BE_TOKEN)?.join(' ');
  return candidates
    ? tokenFormats.filter(({ marks }) => marks.split(' ').some((mark) => candidates.includes(mark)))
    : [];
}

/** The shapes that a text may have. Where two find the same secret, the earlier one names it. */
export function shapesFor(text: string): Shape[] {
  return [...(text.includes('PRIVATE KEY') ? [keyShape()] : []), ...formatsIn(text).map(shapeOf), ...otherShapes(text)];
}
