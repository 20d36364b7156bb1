// Completion scripts hold their own table of words, so that pressing Tab never starts Node.
import { flagName, type Operation, schema } from '@keelson/core';
import { define } from '../define.ts';

const { text, choice, object } = schema;

/** What can follow each start of a command line. Longer starts come first. */
function wordsAfter(operations: readonly Operation[]): [start: string, words: string][] {
  const names = [...operations.map(({ name }) => name), 'mcp serve'];
  const nouns = [...new Set(names.map((name) => name.split(' ')[0] ?? ''))];
  const flags = ({ input, positionals = [] }: Operation) =>
    Object.entries(input.properties ?? {}).flatMap(([key, shape]) =>
      positionals.includes(key) ? (shape.enum ?? []) : [`--${flagName(key)}`],
    );
  return [
    ...operations.map((operation): [string, string] => [
      `${operation.name} `,
      [...flags(operation), '--json', '--yes', '--help'].join(' '),
    ]),
    ...nouns
      .filter((noun) => !names.includes(noun))
      .map((noun): [string, string] => [
        `${noun} `,
        names.flatMap((name) => (name.startsWith(`${noun} `) ? [name.slice(noun.length + 1)] : [])).join(' '),
      ]),
    ['', nouns.join(' ')],
  ];
}

const SCRIPTS = {
  bash: (command: string, table: [string, string][]) => `_keelson() {
  local choices
  case "\${COMP_WORDS[*]:1:$((COMP_CWORD - 1))} " in
${table.map(([start, words]) => `    "${start}"*) choices="${words}" ;;`).join('\n')}
  esac
  COMPREPLY=($(compgen -W "$choices" -- "\${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _keelson ${command}`,
  zsh: (command: string, table: [string, string][]) => `_keelson() {
  case "\${words[2,CURRENT-1]} " in
${table.map(([start, words]) => `    "${start}"*) compadd -- ${words} || _files ;;`).join('\n')}
  esac
}
compdef _keelson ${command}`,
  fish: (command: string, table: [string, string][]) => `function __keelson
  switch (string join ' ' -- (commandline -opc)[2..] '' '')
${table.map(([start, words]) => `    case '${start}*'; string split ' ' -- '${words}'`).join('\n')}
  end
end
complete -c ${command} -a '(__keelson)'`,
  powershell: (
    command: string,
    table: [string, string][],
  ) => `Register-ArgumentCompleter -Native -CommandName ${command} -ScriptBlock {
  param($word, $ast, $cursor)
  $before = ($ast.CommandElements | Select-Object -Skip 1 | Where-Object { $_.Extent.EndOffset -lt $cursor }) -join ' '
  $choices = switch -Wildcard ("$before ") {
${table.map(([start, words]) => `    '${start}*' { '${words}'; break }`).join('\n')}
  }
  $choices -split ' ' | Where-Object { $_.StartsWith($word, 'OrdinalIgnoreCase') }
}`,
};

export const completion = define({
  name: 'completion',
  description: 'Print a script that completes commands and options in your shell.',
  examples: ['completion bash > ~/.local/share/bash-completion/completions/keelson', 'completion fish | source'],
  readOnly: true,
  positionals: ['shell'],
  input: object({}, { shell: choice(['bash', 'zsh', 'fish', 'powershell'], 'The default is bash.') }),
  output: object({ script: text() }),
  run: ({ shell = 'bash' }, { installation, operations = [] }) => ({
    script: SCRIPTS[shell](installation.command, wordsAfter(operations)),
  }),
  render: ({ script }) => script,
});
