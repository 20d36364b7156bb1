// What a name says about what it does: a subcommand, an option, a URL's last part, or a GraphQL field.
import { oneOf } from '../scan/pattern.ts';

/** No name is longer, and the rest of a longer text is not looked at. */
const MAX_NAME_LENGTH = 200;

/** The words of `delete-bucket`, `deleteBucket` or `bucket:delete2`, in lower case and without digits. */
export function wordsIn(name: string): string[] {
  const spaced = name.slice(0, MAX_NAME_LENGTH).replace(/([a-z])(?=[A-Z])|([A-Z])(?=[A-Z][a-z]{2})/g, '$1$2 ');
  return spaced.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** A test for nouns that may be in the plural. */
function anyNoun(...lines: string[]): (word: string) => boolean {
  const has = oneOf(...lines);
  return (word) => [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].some(has);
}

const isFinalVerb = oneOf(
  'delete destroy purge wipe erase nuke obliterate annihilate expunge terminate drop truncate',
  'teardown decommission deprovision unregister deregister undefine undeploy unpublish yank revoke flushall flushdb',
  'deluser userdel delnode dropdb dropdatabase droptable zeroize',
);
/** Some tools join the verb to its noun, as in `deletetable`. */
const JOINED_VERB =
  /^(delete|destroy|purge)(?!d|r$|ed|er|s$|ing|able)[a-z]|^(?!un|no|soft|auto|on)[a-z]+(?<!un)(delete|purge)$/;

/** It says "gone for good", whatever the tool. */
export const destroys = (word: string): boolean => isFinalVerb(word) || JOINED_VERB.test(word);

/** It deletes in a service's tool, and in many others only takes an entry off a list. */
export const removes = oneOf('remove rm del rmdir rb');

/** It loses data only where its noun holds some. */
export const empties = oneOf(
  'reset flush clear empty prune clean cleanup forget expire discard reinit reinstall recreate gc',
);

export const isHarmfulVerb = (word: string): boolean => destroys(word) || removes(word) || empties(word);

/** After one of these, a harmful verb is only spoken of: `help delete`, `create-delete-marker`. */
export const isHarmlessVerb = oneOf(
  'get list ls show describe help explain search find grep lookup count check validate verify lint test preview plan',
  'create add new generate gen g make scaffold init install require set put edit update rename enable',
  'restore recover undo cancel can is no not without skip prevent allow deny grant',
  'docs doc man info status print echo say ask cat read open completion examples',
  'pub publish send produce sub subscribe consume listen trigger emit tail watch logs',
);

/** It holds data, or other things that do. */
export const isStore = anyNoun(
  'database db data dataset datastore table collection keyspace schema index indices warehouse catalog',
  'bucket volume disk storage filesystem pool snapshot backup archive vault keychain keyring registry',
  'queue topic stream subject exchange cluster namespace tenant org organization organisation infra infrastructure',
  'everything eventdata realm',
);

/** Something that people or other systems depend on. */
export const isResource = anyNoun(
  'account user customer member team project workspace site app application service instance server vm machine',
  'node droplet deployment stack function pipeline domain dns zone record certificate cert secret credential',
  'document doc object subscription monitor dashboard flag gateway network release artifact mailbox order invoice',
);

/** Made again for nothing, wherever it is. */
export const isSlight = anyNoun(
  'cache label comment reaction assignee reviewer watcher star pin bookmark draft reminder',
  'session lock cookie scroll pit cart tmp temp silence invalidation transient',
);

/** A tool's own setting, or a piece of what it edits. On a server, the same word can mean somebody's work. */
const isLocalMatter = anyNoun(
  'config configuration setting preference alias plugin extension addon theme template context profile',
  'tag notification todo task dependency dep toolchain completion hook shim link',
  'line column row char word text whitespace duplicate unused window pane tab breakpoint',
);

export const isTrifle = (word: string): boolean => isSlight(word) || isLocalMatter(word);

/** It takes something out of service, and loses no data. */
export const halts = oneOf('stop halt shutdown poweroff suspend pause disable deactivate down drain kill');

/** Whether a name such as `volumeDelete` or `remove_user` is that of an action which loses something that matters. */
export function isDestructiveName(name: string): boolean {
  const words = wordsIn(name);
  const others = words.filter((word) => !isHarmfulVerb(word));
  if (isHarmlessVerb(words[0] ?? '') || others.some((word) => /^(protection|preview|soft|password)$/.test(word)))
    return false;
  if (
    isSlight(others.findLast((word) => !/^(by|id|ids|v|all|one|many)$/.test(word)) ?? '') ||
    isSlight(others[0] ?? '')
  )
    return false;
  if (words.some(destroys)) return true;
  if (words.some(removes) && !words.includes('from')) return others.some((word) => isStore(word) || isResource(word));
  return words.some(empties) && others.some(isStore);
}
