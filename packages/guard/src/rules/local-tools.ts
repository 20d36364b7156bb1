// The programs that the general rule for services leaves alone.
import { oneOf } from '../scan/pattern.ts';

/** What they remove can be installed, generated or built again, or is a file, which other rules judge. */
export const isLocalTool = oneOf(
  // System packages
  'apt apt-get apt-key apt-cache apt-mark aptitude dpkg nala wajig deb-get dnf dnf5 yum microdnf rpm zypper pacman yay',
  'paru pamac apk pkg pkgin opkg emerge snap flatpak brew port mas choco scoop winget nix nix-env nix-store guix',
  'nix-collect-garbage home-manager dkms add-apt-repository update-alternatives update-rc.d rc-update',
  'pkg_delete pacman-key rpmkeys eselect module omf fisher phive bob nrm',
  // Languages, and their packages and versions
  'pip pipx pipenv poetry pdm hatch rye uv conda mamba micromamba pixi pyenv virtualenv tox nox pre-commit jupyter',
  'nvm fnm n volta asdf mise rbenv rvm gem bundle cargo rustup go composer pecl cpan cpanm opam cabal stack ghcup',
  'sdk fvm dart flutter pod swift xcrun xcodebuild sdkmanager avdmanager adb dotnet nuget vcpkg conan spack tlmgr',
  'luarocks julia deno tfenv ollama cmake ctest ninja meson bazel buck2 sbt lein ccache sccache gcc clang rustc tsc',
  // Generators, and frameworks whose data commands have rows of their own
  'rails hanami ember ng nest yo hygen plop cordova ionic meteor expo alembic prisma drizzle-kit knex',
  'sequelize typeorm flyway liquibase goose dbmate migrate sqlx diesel sqlite-utils',
  // Tests, linters and bundlers
  'coverage pytest jest vitest mocha ava playwright cypress rspec phpunit behave cucumber molecule kitchen unittest eslint',
  'biome prettier ruff mypy black rubocop golangci-lint shellcheck semgrep ast-grep sg esbuild terser vite webpack',
  // Text, editors and manuals
  'echo printf cat tac head tail less more bat wc sort uniq cut tr sed gsed awk gawk jq yq xq dasel xmlstarlet xml mlr',
  'grep egrep fgrep rg ag ack fd find locate fzf diff comm tee test [ [[ man info tldr apropos whatis whereis which type',
  'vi vim nvim nano emacs emacsclient code subl hx ed open xdg-open say logger notify-send history alias unalias',
  'set unset export read declare complete compgen hash return exit sleep wait seq expr basename dirname yes look',
  'yank jtbl bfs htmlq findstr where rem title get-help get-command get-alias select-string',
  // Files and media
  'rm rmdir unlink shred wipe srm trash trash-put del del-cli erase rd rimraf truncate mv cp ln ls cd pushd mkdir touch',
  'stat file du tree chmod chown rename tar zip unzip 7z gzip xz zstd ar rsync scp robocopy stow fdupes jdupes',
  'convert magick mogrify ffmpeg exiftool exiv2 gifsicle qpdf pdftk mkvpropedit id3v2 pandoc dd mktemp',
  // This machine's own settings and processes
  'defaults dconf gsettings xattr plutil plistbuddy launchctl systemctl journalctl service loginctl sc schtasks reg',
  'ip route arp tc bridge brctl conntrack ipset iptables ip6tables nft ufw firewall-cmd netsh nmcli resolvectl ipconfig',
  'semanage passwd gpasswd usermod gpg ssh-add ssh-keygen kill pkill killall pgrep ps lsof tmux screen zellij pm2',
  'zoxide direnv atuin task todo todo.sh watson chezmoi watchman abbr cliphist buku mutagen wine uci arptables write',
  'avahi-browse balooctl kwriteconfig5 kwriteconfig6 pw-metadata distrobox-export',
);

/** Their `run` starts the project's own program, which may talk to anything. */
export const runsFromSource = oneOf('go cargo dotnet deno swift dart');

/** Their own rules know which of their verbs are harmless. */
export const hasOwnRules = oneOf(
  'git hg svn jj fossil gt gh glab keelson curl wget http https xh grpcurl',
  'docker podman nerdctl docker-compose podman-compose finch buildah sail ctr crictl kubectl oc k microk8s k3s helm',
  'aws awslocal gcloud gsutil az terraform tofu terragrunt tf pulumi vagrant rclone restic borg duplicity dvc',
  'psql mysql mariadb sqlite3 duckdb mongo mongosh redis-cli valkey-cli pg_dump mysqldump pg_restore etcdctl',
  'zfs zpool btrfs parted sfdisk sgdisk wipefs vboxmanage op vault crane gcrane skopeo regctl oras',
);

/** They run what the project defines, so only the task's name says what it does. */
export const isTaskRunner = oneOf(
  'npm pnpm yarn bun make gmake just rake mix gradle gradlew mvn mvnw nx turbo invoke inv fab cap mage poe',
  'artisan console manage.py django-admin flask ansible-playbook',
);

/** Clients of a service, to which `rm` and `remove` mean what `delete` does. */
export const isServiceClient = oneOf(
  'nats rpk kaf kafkactl pulsar-admin temporal tctl rbd rados ceph radosgw-admin linstor gluster govc lakectl',
  'modal hf huggingface-cli filen wandb mlflow kaggle prefect airflow dagster sky anyscale runpodctl replicate',
  'stripe twilio algolia sentry-cli auth0 okta contentful sanity shopify fastly akamai flarectl cli53 cloudflared',
  'now surge koyeb northflank clever scalingo dokku caprover platform upsun terminus convex appwrite upstash avn',
  'atlas ccloud xata rancher tkn argo kn tsh boundary headscale certbot kadmin samba-tool ipa occ',
  'solr zkcli.sh splunk hbase jenkins-cli keycloak',
);

/** `Remove-` cmdlets for what lasts only as long as the session, or can be installed again. */
export const isLocalCmdletNoun = oneOf(
  'item itemproperty variable module job event alias typedata service appxpackage windowsfeature windowscapability',
  'psdrive pssession psbreakpoint pssnapin psreadlinekeyhandler cimsession smbmapping printjob migration',
  'netroute netipaddress netfirewallrule mppreference',
);
