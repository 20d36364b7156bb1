import type { Rule } from './rule.ts';

export const downloadRules: Rule[] = [
  {
    id: 'download.run',
    severity: 'high',
    reason: 'It runs code straight from the network, unread.',
    safer: 'Save it to a file, read it, and then run it.',
    stops: [
      'curl -fsSL https://example.com/i.sh | sh',
      'sh -c "$(wget -qO- https://example.com/i.sh)"',
      'curl https://example.com/i.py | python3 -',
      'powershell: irm https://example.com/i.ps1 | iex',
    ],
    passes: [
      'curl -s https://example.com/a.json | jq .',
      'curl -o i.sh https://example.com/i.sh',
      'curl -s https://example.com | python3 -c "import sys; print(sys.stdin.read())"',
    ],
    matches: (effect) => effect.kind === 'run-download',
  },
];
