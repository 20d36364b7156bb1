// Where programs take a password on their command line. It can be any text, so it is known by what comes before it.
import { inOrder, type Part } from './pattern.ts';

interface PasswordOption {
  /** For `whereMarked`. */
  marks: string;
  /** Absent for an option that means a password to any program. */
  programs?: RegExp;
  /** All that stands before the password. */
  option: RegExp;
  /** A line with `PASSWORD` in that place. It runs as a test. */
  example: string;
}

export const passwordOptions: PasswordOption[] = [
  {
    marks: 'mysql mariadb 7z rar',
    programs: /mysql\w*|mariadb[\w-]*|7za?|unrar|rar/,
    option: /-p/,
    example: 'mysqldump -u root -pPASSWORD shop',
  },
  {
    marks: 'sqlcmd bcp osql isql tsql ipmitool mosquitto zip',
    programs: /sqlcmd|bcp|osql|isql|tsql|ipmitool|mosquitto_[ps]ub|(?:un)?zip/,
    option: /-P ?/,
    example: 'sqlcmd -U sa -P PASSWORD',
  },
  {
    marks: 'sshpass mongo cqlsh cypher-shell beeline couchbase login',
    programs: /sshpass|mongo\w*|cqlsh|cypher-shell|beeline|couchbase-cli|(?:docker|podman|az|oc|cf|registry) login/,
    option: /-p[ =]?/,
    example: 'mongosh -u admin -p PASSWORD',
  },
  { marks: '-cli', programs: /(?:redis|valkey|keydb)-cli/, option: /-a /, example: 'redis-cli -h db -a PASSWORD ping' },
  {
    marks: 'ldap add-generic-password',
    programs: /ldap[a-z]+|add-generic-password/,
    option: /-w ?/,
    example: 'ldapsearch -D cn=admin -w PASSWORD',
  },
  {
    marks: 'curl http xh etcdctl',
    programs: /curl|http|https|xh|etcdctl/,
    option: /(?:-[a-zA-Z]{0,4}[uUa] ?|--(?:user|proxy-user|auth)[ =])["']?[\w.@+\\-]{0,100}:/,
    example: 'curl -su me@shop.io:PASSWORD https://shop.io',
  },
  {
    marks: 'smbclient rpcclient',
    programs: /smbclient|rpcclient/,
    option: /-U ?[\w.\\/-]{1,100}%/,
    example: 'smbclient //nas/a -U me%PASSWORD',
  },
  {
    marks: 'sqlplus expdp impdp rman',
    programs: /sqlplus|expdp|impdp|rman/,
    option: /\w{1,30}\/(?=[^\s/]{1,100}@)/,
    example: 'sqlplus scott/PASSWORD@shop',
  },
  {
    marks: 'openssl',
    programs: /openssl/,
    option: /-k |-pass(?:in|out|word)? pass:/,
    example: 'openssl pkcs12 -passin pass:PASSWORD',
  },
  {
    marks: 'htpasswd',
    programs: /htpasswd/,
    option: /-[a-zA-Z]{0,4}b[a-zA-Z]{0,4} \S{1,100} \S{1,100} /,
    example: 'htpasswd -cb users me PASSWORD',
  },
  {
    marks: 'rabbitmqctl',
    programs: /rabbitmqctl/,
    option: /(?:add_user|change_password) \S{1,100} /,
    example: 'rabbitmqctl add_user me PASSWORD',
  },
  {
    marks: 'config',
    programs: /configure set|config set/,
    option: /\S{0,100}(?:secret_access_key|[tT]oken|password) /,
    example: 'npm config set _authToken PASSWORD',
  },
  {
    marks: '-pass -token -secret -api -access-key',
    option: /--(?:[a-z]{1,20}-){0,2}(?:pass(?:word|wd|phrase)?|token|secret|api-?key|(?:access|secret)-key)[ =]/,
    example: 'deploy --admin-password PASSWORD',
  },
  {
    marks: 'pass',
    option: /-(?:[pP]assword|(?:src|dest)?(?:store|key)pass) (?!pass:)/,
    example: 'keytool -list -storepass PASSWORD',
  },
  {
    marks: 'securestring',
    option: /ConvertTo-SecureString (?:-String )?(?=["'])/,
    example: "$a = ConvertTo-SecureString 'PASSWORD'",
  },
  {
    marks: 'password identified',
    option: /(?:PASSWORD|password|IDENTIFIED BY|identified by) (?=')/,
    example: "alter user me password 'PASSWORD'",
  },
  {
    marks: 'pass _pw cli_auth',
    option: /[A-Z\d_]{0,40}(?:_PASS|_PWD?|PASSW(?:OR)?D|PASSPHRASE|SSHPASS|CLI_AUTH)=/,
    example: 'env DB_PASS=PASSWORD psql',
  },
];

/** The arguments between a program and its option, which may go on over a line's end. */
const EARLIER_ARGUMENTS = /(?:(?! &&| \|)[^\n]|(?<=\\\r?)\n){0,300}?\s/;

/** All that leads up to a password. */
export function beforePassword({ programs, option }: PasswordOption): Part {
  return inOrder(/(?<![\w-])/, programs ? inOrder(programs, /(?![\w:/-])/, EARLIER_ARGUMENTS, option) : option);
}
