// What credentials look like. Each pattern has one group, which is the secret itself.
import { anyOf, captured, compile, inOrder, onFirstUse, type Part } from './pattern.ts';

interface Shape {
  name: string;
  pattern: RegExp;
  /** For shapes that ordinary text can have too: the value has to look random. */
  needsEntropy?: boolean;
}

/** Tokens that their issuers mark with a prefix. */
const prefixed = (tokens: Record<string, Part>) => compile('dg', /\b/, captured(anyOf(tokens)));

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

function assignedSecret(): RegExp {
  const name = /secret|token|passw(?:or)?d|pwd|api[_-]?key|(?:access|private|secret|signing|encryption)[_-]?key/;
  const assignment = /["']?[ \t]{0,8}(?::=|=>|[:=])[ \t]{0,8}/;
  const opening = anyOf({ quote: /["']/, restOfLine: /(?=[\w+/=-]{16,255}[ \t]*$)/ });
  const value = /([^\s"'`]{10,255})(?=["']|[ \t]*$)/;
  return compile('dgim', name, assignment, opening, value);
}

/** Where two shapes find the same secret, the earlier one names it. */
export const credentialShapes = onFirstUse((): Shape[] => [
  { name: 'private key', pattern: privateKey() },
  { name: 'AWS access key', pattern: /\b((?:AKIA|ASIA)[A-Z\d]{16})\b/dg },
  { name: 'GitHub token', pattern: /\b(gh[pousr]_[A-Za-z\d]{36,255}|github_pat_\w{40,255})\b/dg },
  { name: 'GitLab token', pattern: /\b(gl(?:pat|dt|rt|ptt)-[\w-]{20,255})/dg },
  { name: 'Slack token', pattern: /\b(xox[abeprs]-[A-Za-z\d-]{20,255}|xapp-\d-[A-Za-z\d-]{20,255})/dg },
  { name: 'chat webhook', pattern: chatWebhook() },
  { name: 'Stripe key', pattern: /\b((?:[sr]k_live|whsec)_[A-Za-z\d]{20,255})\b/dg },
  {
    name: 'model provider key',
    pattern: prefixed({
      openAiOrAnthropic: /sk-[\w-]{32,255}/,
      groqHuggingFaceOrReplicate: /(?:gsk|hf|r8)_[A-Za-z\d]{30,255}/,
      xAi: /xai-[A-Za-z\d]{40,255}/,
    }),
    needsEntropy: true,
  },
  {
    name: 'Google key',
    pattern: prefixed({
      apiKey: /AIza[\w-]{35}/,
      clientSecret: /GOCSPX-[\w-]{28}/,
      accessToken: /ya29\.[\w-]{40,255}/,
    }),
  },
  {
    name: 'registry token',
    pattern: prefixed({
      npm: /npm_[A-Za-z\d]{36}/,
      pyPi: /pypi-AgE[\w-]{40,255}/,
      rubyGems: /rubygems_[a-f\d]{48}/,
      dockerHub: /dckr_pat_[\w-]{24,255}/,
    }),
  },
  {
    name: 'service token',
    pattern: prefixed({
      sendGrid: /SG\.[\w-]{22}\.[\w-]{43}/,
      shopify: /shp(?:at|ca|pa|ss)_[a-f\d]{32}/,
      digitalOcean: /do[por]_v1_[a-f\d]{64}/,
      hashiCorpVault: /hvs\.[\w-]{24,255}/,
      linear: /lin_api_\w{40}/,
      databricks: /dapi[a-f\d]{32}/,
      supabase: /sbp_[a-f\d]{40}/,
      age: /AGE-SECRET-KEY-1[A-Z\d]{58}/,
      telegram: /\d{8,10}:AA[\w-]{33}/,
    }),
  },
  { name: 'Azure storage key', pattern: /(?:AccountKey|SharedAccessKey)=([A-Za-z\d+/]{40,255}={0,2})/dg },
  { name: 'signed token', pattern: /\b(eyJ[\w-]{10,2000}\.eyJ[\w-]{10,4000}\.[\w-]{20,2000})/dg },
  { name: 'password in a URL', pattern: passwordInUrl() },
  { name: 'bearer token', pattern: /\b(?:Bearer|Basic) ([\w.~+/-]{24,2000}={0,2})/dg, needsEntropy: true },
  { name: 'secret value', pattern: assignedSecret(), needsEntropy: true },
]);
