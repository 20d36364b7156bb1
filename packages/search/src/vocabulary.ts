// What a few documents cannot show: which words turn up whatever the subject, and which mean the same.
import { stemOf } from './terms.ts';
import { isStopWord } from './words.ts';

/** Words that say nothing of the subject. */
const EMPTY = {
  replies: `yes yeah yep no nope not ok okay sure fine good great nice cool perfect right wrong thanks thank please sorry hi
    hello hey hmm continue proceed ahead stop wait try lgtm sounds seems`,
  contractions: 'd ll m re ve don doesn didn isn aren wasn wouldn shouldn couldn haven hasn cannot',
  requests: `add change check create explain find fix get give go help implement keep know let look make mean move need put
    remove run say see set show start take tell think update use want work write come happen finish`,
  things: `code file function line error bug issue problem thing way idea part stuff time case example step question
    something anything nothing everything someone somebody everyone people project`,
  qualities: `new old first last next previous one two three few many much less little bit lot big small long better best bad
    different instead now still already always never ever sometimes maybe really actually even every another else well like`,
  links:
    'up down out off over under back away through without between until since though whether either must may per via',
  german: `aber als auch auf aus bei bitte danke das dass dem den der ein eine einen es für ich im ist ja kann mach mit nein
    nicht noch oder sie sind und von weiter wie wir wird zu`,
  french: 'au avec ce dans de des du en est et il je la le les merci ne oui pas pour que qui sur un une',
  spanish: 'con del el gracias las lo los para por se si una y',
  chinese: '谢谢 继续 好的 可以 这个 那个 一下 一个 我们 什么 怎么 为什 没有 不是 问题 需要 使用 帮我 现在 如果',
};

/** Words that any project uses, in one sense or another. Two texts share one of them by chance. */
const COMMON = {
  software: `app application argument array base block body branch build button call class client command comment commit
    component config content context data default detail diff directory doc document entry event exit export feature field
    flag folder format handle header helper id import index info input install item key label level library link list load
    local logic loop main match merge message method mode model module name number object option output package page
    parameter path pattern plan point print process program property pull push read record refactor reference rename repo
    report request response result return review root rule save script section send server service setting source src state
    status string structure style support switch system table task test text title tool type user value variable version view`,
  actions: `accept agree allow answer appear apply ask avoid become begin break bring call cause choose clean clear close
    compare complete confirm consider contain convert copy count cover cut decide define depend describe draft drop edit end
    ensure enter expect fail fall feel fill follow hold improve include leave live lose mark matter mention miss note open
    pass pick place play prefer provide reach receive reduce repeat replace require share sit skip sort split stay suggest
    summarize switch talk turn understand verify`,
  others: `able above across ago almost along amount around available below bottom correct couple current day early easy
    empty enough exactly existing extra far fast final free full general half hard high hour important inside kind large
    late left likely low minute missing month morning multiple night normal often original outside past person piece possible
    quick quite rather ready real reason recent rest second separate several short side similar simple single size soon
    special specific team today together tomorrow top total true twice usual week whole word year yesterday yet`,
};

/** Each row is one thing, as people shorten it or put it otherwise. */
const SYNONYMS = `admin administrator, alert alarm, async asynchronous, auth authentication authenticate, arg argument,
  bump upgrade, cert certificate, ci pipeline, config configuration, cred credential, cron schedule,
  db database, delete erase wipe purge, dep dependency, deploy deployment rollout release, dev development,
  dialog modal popup, dir directory folder, disappear vanish, doc documentation, dupe duplicate,
  email mail, endpoint route, env environment, flaky intermittent, freeze hang stuck deadlock,
  i18n translation localization, image picture photo, init initialize initialise, ios iphone ipad, js javascript, k8s kubernetes,
  lib library, lint linter, login signin, logout signout, mac macos macbook osx, mock stub, msg message,
  param parameter, password passwd, perf performance, pg postgres postgresql, pkg package, prod production,
  py python, race concurrent, reboot restart, regex regexp, repo repository, revert rollback undo,
  signup registration, slow sluggish latency, spec test, ssl tls, sync synchronize, temp temporary tmp,
  ts typescript, util utility, var variable, color colour, behavior behaviour, license licence`;

// The commonest words of a language are its shortest, and Japanese writes its grammar in hiragana.
const SHORT_OR_GRAMMAR = /^(?:[\u0370-\u06ff]{1,3}|\d{1,2}|.)$|[\u3041-\u309f]/;

const stemsIn = (text: string): string[] => [...new Set(text.trim().split(/\s+/).map(stemOf))];

function readVocabulary() {
  const rows = SYNONYMS.split(',').map(stemsIn);
  return {
    empty: new Set(Object.values(EMPTY).flatMap(stemsIn)),
    common: new Set(Object.values(COMMON).flatMap(stemsIn)),
    synonyms: new Map(rows.flatMap((row) => row.map((stem) => [stem, row]))),
  };
}
let vocabulary: ReturnType<typeof readVocabulary> | undefined;

/** How much a word says of a text's subject, and the terms that stand for it. */
export function senseOf(word: string): { kind: 'stop' | 'empty' | 'common' | 'telling'; terms: string[] } {
  vocabulary ??= readVocabulary();
  const stem = stemOf(word);
  const terms = vocabulary.synonyms.get(stem) ?? [stem];
  if (!stem || isStopWord(word)) return { kind: 'stop', terms };
  if (SHORT_OR_GRAMMAR.test(word) || vocabulary.empty.has(stem)) return { kind: 'empty', terms };
  return { kind: vocabulary.common.has(stem) ? 'common' : 'telling', terms };
}
