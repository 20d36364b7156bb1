// The .NET methods that PowerShell scripts call on files.
import type { Analysis, Call } from '../effects.ts';
import { slashed } from '../paths.ts';
import { redirectTo, touch } from '../programs/touch.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';

function changeFiles(name: string, args: string[], call: Call, analysis: Analysis): void {
  const [path = '', second = UNKNOWN_OUTPUT, third = ''] = args;
  const transfer = /^io\.(?:file|directory)\.(copy|move)$/.exec(name)?.[1];
  if (/^io\.(directory|file)\.delete$|filesystem\.delete(directory|file)$/.test(name)) {
    const isRecycled = args.some((arg) => /recyclebin$/i.test(arg));
    touch(analysis, isRecycled ? 'move' : 'delete', [path], call, { recursive: name.includes('directory') });
  } else if (transfer) {
    // Without the third argument, a file that is there makes the call fail.
    const spares = /^\$true$/i.test(third) ? [] : ['-n'];
    analysis.run([transfer === 'copy' ? 'cp' : 'mv', ...spares, '--', slashed(path), slashed(second)], call);
  } else if (/^io\.file\.(write|append)/.test(name)) redirectTo(analysis, path, second, name.includes('append'), call);
  else if (/^io\.file\.read/.test(name)) touch(analysis, 'read', [path], call);
}

/** Follows a static method, and returns what is known of its result. */
export function dotNetCall(method: string, args: string[], call: Call, analysis: Analysis): string {
  const name = method.toLowerCase().replace(/^system\./, '');
  if (/^io\.path\.gettemp/.test(name)) return analysis.run(['mktemp'], call);
  if (name === 'io.path.combine') return args.join('/');
  if (/scriptblock\.create$/.test(name)) return args.join('\n');
  if (name === 'environment.getfolderpath') return `${analysis.facts.home}/${args[0]}`;
  changeFiles(name, args, call, analysis);
  return UNKNOWN_OUTPUT;
}
