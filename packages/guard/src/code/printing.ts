// Code that prints the environment or a file of settings, as the commands that would do the same.
import { byName } from '../effects.ts';
import { touch } from '../programs/touch.ts';
import type { Follow } from './code.ts';
import { stringsIn } from './text.ts';

/** Calls that only change how a value is shown. */
const FORMATTING = /^(?:dict|str|JSON\.stringify|json\.dumps)\(([^,]*)(?:,.*)?\)$/;
const ENVIRONMENT = /^(?:(?:os\.)?environ|(?:process|Bun)\.env|ENV|\$_ENV|(?:os\.)?getenv)(.*)$/;
const WHOLE = /^(\(\)|\.(to_h|inspect|items\(\)|copy\(\)))?$/;
const ONE_VARIABLE = /^(?:\.([A-Z]\w*)|(?:\.get|\.fetch)?[[(](§\d+)[\])])$/;
const LOADED_SETTINGS = /(^|\.)dotenv_values\([^()]*\)$|\.config\([^()]*\)\.parsed$/;

const prints: Follow = ({ args, call }, code) => {
  for (const arg of args.map((each) => FORMATTING.exec(each)?.[1] ?? each)) {
    const [file = '.env'] = stringsIn(arg, code).filter((text) => text !== 'dotenv');
    if (LOADED_SETTINGS.test(arg)) touch(code.analysis, 'read', [file], call);
    const [, rest] = ENVIRONMENT.exec(arg) ?? [];
    if (rest === undefined) continue;
    const [one, name, quoted = ''] = ONE_VARIABLE.exec(rest) ?? [];
    if (one || WHOLE.test(rest)) code.analysis.run(['printenv', ...(name ? [name] : stringsIn(quoted, code))], call);
  }
};

export const printCalls = byName<Follow>({ 'print pprint log dir puts pp echo print_r var_dump': prints });
