// Whether a tool's name, or the action that it is asked for, deletes something that matters.
import { hasAny, isAmong, type ToolUse, textsAt, wordsOf } from './use.ts';

const DELETES = 'delete del destroy purge wipe erase expunge nuke teardown deprovision decommission unpublish';
const STORES = 'database db table collection schema keyspace dataset bucket volume disk queue topic data';
const MACHINES = 'instance cluster server vm droplet environment deployment stack service';
const HOLDINGS = 'repository repo project branch site zone domain account organization workspace secret backup';

/** Verbs that are mostly harmless (`browser_drop`, `remove_reviewer`), and the things that they do destroy. */
const DESTROYS_ONLY: Record<string, string> = {
  drop: `${STORES} column user role partition measurement`,
  truncate: STORES,
  flush: 'db database',
  clear: `${STORES} graph`,
  empty: 'bucket trash bin table',
  prune: 'volume system backup snapshot',
  reset: 'database db branch cluster data',
  terminate: MACHINES,
  uninstall: 'helm chart release',
  remove: `${STORES} ${MACHINES} ${HOLDINGS} file folder directory snapshot record`,
};

/** The ends of names that say it all. Neon resets a branch "from parent". */
const WIPES = ['flushall', 'flushdb', 'dropdb', 'flush all', 'drop all', 'reset from parent'];

/** What is quickly made again, or is kept in a bin. */
const SMALL_THINGS = [
  'label comment reaction reply draft reminder notification bookmark watcher assignee reviewer attachment link',
  'relation observation memory todo filter annotation highlight breakpoint alias',
  'tab window cookie session cache route mock pod job',
  'block line cell paragraph text symbol element shape slide layer',
].join(' ');
/** Words that make whatever they describe small, as in `delete_pending_review`. */
const SMALL_KINDS = 'browser draft pending temp temporary';
const SMALL_PHRASES = ['project item', 'sub issue', 'notification subscription'];

/** Before the verb, these talk about a deletion and do not make one. */
const ONLY_MENTIONS = 'get preview can cancel undo soft check validate simulate estimate explain describe';
const LINKS = 'from in on of by for with to';
const FILLERS = 'a an the all many one multiple batch bulk write manage tool id';
const ACTION_KEYS = 'action operation op method verb command subcommand';
const KIND_KEYS = 'kind resource resourcetype objecttype entitytype';

function singular(word: string): string {
  return word.replace(/ies$/, 'y').replace(/(?<=ch|sh|x|alias)es$|(?<!s|alia)s$/, '');
}

/** The words for what a verb acts on: those after it, or else those before it, as in `bucket_delete`. */
function objectOf(words: readonly string[], verb: number): string[] {
  const link = words.findIndex((word, index) => index > verb && isAmong(LINKS, word));
  const nouns = (part: readonly string[]) => part.filter((word) => !isAmong(FILLERS, word));
  const after = nouns(words.slice(verb + 1, link < 0 ? undefined : link));
  return after.length > 0 ? after : nouns(words.slice(0, verb));
}

function isSmall(object: readonly string[]): boolean {
  const lastTwo = object.slice(-2).join(' ');
  return isAmong(SMALL_THINGS, object.at(-1)) || hasAny(object, SMALL_KINDS) || SMALL_PHRASES.includes(lastTwo);
}

function isOnlyMentioned(words: readonly string[], verb: number): boolean {
  const before = words.slice(0, verb);
  if (hasAny(before, 'and or')) return false;
  return hasAny(before, ONLY_MENTIONS) || hasAny(words.slice(verb + 1), 'protection preview');
}

function deletesAt(words: readonly string[], verb: number, kind: readonly string[]): boolean {
  const word = words[verb] ?? '';
  if (WIPES.includes(words.slice(verb).join(' '))) return true;
  const victims = Object.hasOwn(DESTROYS_ONLY, word) ? DESTROYS_ONLY[word] : undefined;
  if ((!victims && !isAmong(DELETES, word)) || isOnlyMentioned(words, verb)) return false;
  const object = [...objectOf(words, verb), ...kind];
  // One memory is a small thing, and all of them are not.
  if (isSmall(object) && !(words.includes('all') && hasAny(object, 'memory pod'))) return false;
  return !victims || isAmong(victims, object.at(-1));
}

/** The operations that arguments name: `{action: "delete"}`, or the first field of a GraphQL mutation. */
function actionsOf({ fields }: ToolUse): string[][] {
  const actions = textsAt(fields, ACTION_KEYS).filter((text) => /^[\w.:-]{1,80}$/.test(text));
  const mutations = textsAt(fields, 'query mutation').flatMap(
    (text) => /^\s*mutation\b[^{]*\{\s*(?:\w+\s*:\s*)?(\w+)/.exec(text.slice(0, 2000))?.[1] ?? [],
  );
  return [...actions, ...mutations].map(wordsOf);
}

export const isSmallThing = (name: string): boolean => isSmall(wordsOf(name).map(singular));

export function deletesByName(use: ToolUse): boolean {
  const { words, allWords, fields } = use;
  // The reference memory server calls its notes entities.
  if (hasAny(allWords, 'browser') || (hasAny(allWords, 'memory') && words.at(-1) === 'entities')) return false;
  const kind = wordsOf(textsAt(fields, KIND_KEYS)[0] ?? '').map(singular);
  const deletes = (phrase: readonly string[]) => {
    const nouns = phrase.map(singular);
    return nouns.some((_, verb) => deletesAt(nouns, verb, kind));
  };
  // To a tool that reads, an action is something to look for, as in an audit log.
  const actions = hasAny(words, 'get list search read find describe count log logs') ? [] : actionsOf(use);
  return deletes(words) || actions.some((action) => deletes([...words, ...action]));
}
