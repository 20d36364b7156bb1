// The tokens that their issuers give a form of their own, so that one can be known with no name beside it.

export interface TokenFormat {
  name: string;
  /** The fixed texts, parted by spaces, one of which every such token has. Most text has none, and costs little. */
  marks: string;
  /**
   * What follows the mark. Every repetition is bounded, which keeps the time linear. A whole token has to fit
   * `MAY_BE_TOKEN`.
   */
  rest: RegExp;
  /** What comes before the mark, where that is not the token's start. */
  lead?: RegExp;
  /** Names in code can start in the same way, so the rest has to look random. */
  isWordlike?: boolean;
}

const sourceHosts: TokenFormat[] = [
  { name: 'GitHub token', marks: 'ghp_ gho_ ghu_ ghs_ ghr_', rest: /[A-Za-z\d]{36,255}/ },
  { name: 'GitHub token', marks: 'github_pat_', rest: /\w{40,255}/ },
  {
    name: 'GitLab token',
    marks: 'glpat- gldt- glrt- glrtr- glptt- glcbt- glft- glimt- glagent- gloas- glsoat- glffct-',
    rest: /[\w-]{20,300}(?:\.[\da-z]{2,9}){0,2}/,
  },
  { name: 'GitLab runner registration token', marks: 'GR1348941', rest: /[\w-]{20}/ },
  { name: 'Atlassian token', marks: 'ATATT3 ATCTT3', rest: /[\w=-]{100,300}/ },
  { name: 'Bitbucket app password', marks: 'ATBB', rest: /[A-Za-z\d]{28,40}/, isWordlike: true },
  { name: 'Azure DevOps token', lead: /[A-Za-z\d]{75,76}/, marks: 'AZDO', rest: /[A-Za-z\d]{4,5}/ },
  { name: 'Sourcegraph token', marks: 'sgp_', rest: /(?:(?:[a-f\d]{16}|local)_)?[a-f\d]{40}/ },
  { name: 'CircleCI token', marks: 'CCIPAT_ CCIPRJ_', rest: /[A-Za-z\d]{20,24}_[a-f\d]{40}/ },
  { name: 'Buildkite token', marks: 'bkua_ bkct_ bkar_', rest: /[A-Za-z\d]{40,100}/ },
  { name: 'SonarQube token', marks: 'squ_ sqp_ sqa_', rest: /[a-f\d]{40}/ },
  { name: 'Harness token', marks: 'pat. sat.', rest: /[\w-]{22}\.[A-Za-z\d]{24}\.[A-Za-z\d]{20}/ },
];

const registries: TokenFormat[] = [
  { name: 'npm token', marks: 'npm_', rest: /[A-Za-z\d]{36}/ },
  { name: 'PyPI token', marks: 'pypi-AgE', rest: /[\w-]{40,1000}/ },
  { name: 'RubyGems key', marks: 'rubygems_', rest: /[a-f\d]{48}/ },
  { name: 'Docker Hub token', marks: 'dckr_pat_ dckr_oat_', rest: /[\w-]{24,255}/ },
  { name: 'NuGet key', marks: 'oy2', rest: /[a-z\d]{43}\b/ },
  { name: 'crates.io token', marks: 'cio', rest: /[A-Za-z\d]{32}\b/, isWordlike: true },
  { name: 'Clojars token', marks: 'CLOJARS_', rest: /[a-z\d]{60}/ },
  { name: 'Artifactory key', marks: 'AKCp', rest: /[A-Za-z\d]{69}/ },
  { name: 'Artifactory token', marks: 'cmVmdGtu', rest: /[A-Za-z\d]{56}/ },
];

const clouds: TokenFormat[] = [
  { name: 'AWS access key', marks: 'AKIA ASIA ABIA ACCA', rest: /[A-Z\d]{16}\b/ },
  { name: 'Amazon Bedrock key', marks: 'ABSK bedrock-api-key-', rest: /[A-Za-z\d+/]{100,2000}={0,2}/ },
  { name: 'Google API key', marks: 'AIza', rest: /[\w-]{35}/ },
  { name: 'Google client secret', marks: 'GOCSPX-', rest: /[\w-]{28}/ },
  { name: 'Google access token', marks: 'ya29.', rest: /(?:[a-z]\.)?[\w-]{40,2000}/ },
  { name: 'Google refresh token', marks: '1//0', rest: /[\w-]{40,255}/ },
  { name: 'Firebase messaging key', lead: /AAAA[\w-]{7}/, marks: ':APA91b', rest: /[\w-]{134}/ },
  { name: 'Microsoft Entra secret', lead: /[\w~.]{3}\d/, marks: 'Q~', rest: /[\w~.-]{31,34}/ },
  { name: 'Azure service key', lead: /[A-Za-z\d]{52}/, marks: 'JQQJ99', rest: /[A-Za-z\d]{26}/ },
  { name: 'Alibaba Cloud key', marks: 'LTAI', rest: /[A-Za-z\d]{12,22}\b/, isWordlike: true },
  { name: 'Tencent Cloud key', marks: 'AKID', rest: /[A-Za-z\d]{32}\b/ },
  { name: 'Yandex Cloud key', marks: 'AQVN', rest: /[\w-]{35,38}\b/ },
  { name: 'DigitalOcean token', marks: 'dop_v1_ doo_v1_ dor_v1_', rest: /[a-f\d]{64}/ },
  { name: 'Cloudflare token', marks: 'cfut_ cfat_ cfk_', rest: /[A-Za-z\d]{40,60}/ },
  { name: 'Cloudflare origin key', marks: 'v1.0-', rest: /[a-f\d]{24}-[a-f\d]{146}/ },
  { name: 'Heroku token', marks: 'HRKU-', rest: /[\w-]{36,100}/ },
  { name: 'Fly.io token', marks: 'fm1a_ fm1r_ fm2_', rest: /[A-Za-z\d+/]{100,2000}={0,2}/ },
  { name: 'Fly.io token', marks: 'fo1_', rest: /[\w-]{43}/ },
  { name: 'Netlify token', marks: 'nfp_ nfc_ nfo_ nfu_ nfb_', rest: /[A-Za-z\d]{36}/ },
  { name: 'Vercel token', marks: 'vcp_ vci_ vca_ vcr_ vck_', rest: /[A-Za-z\d]{24,100}/, isWordlike: true },
  { name: 'Vercel Blob token', marks: 'vercel_blob_rw_', rest: /[A-Za-z\d]{12,24}_[A-Za-z\d]{24,64}/ },
  { name: 'Render key', marks: 'rnd_', rest: /[A-Za-z\d]{28,40}\b/, isWordlike: true },
  { name: 'Scalingo token', marks: 'tk-us-', rest: /[\w-]{48}/ },
  { name: 'OpenShift token', marks: 'sha256~', rest: /[\w-]{43}/ },
  { name: 'Terraform token', lead: /[A-Za-z\d]{14}/, marks: '.atlasv1.', rest: /[\w=-]{60,100}/ },
  { name: 'Pulumi token', marks: 'pul-', rest: /[a-f\d]{40}/ },
  { name: 'Tailscale key', marks: 'tskey-', rest: /[a-z]{3,10}-[A-Za-z\d]{6,20}-[A-Za-z\d]{20,64}/ },
  { name: 'Infracost key', marks: 'ico-', rest: /[A-Za-z\d]{32}\b/, isWordlike: true },
];

const secretStores: TokenFormat[] = [
  { name: 'Vault token', marks: 'hvs. hvb. hvr.', rest: /[\w-]{24,500}/, isWordlike: true },
  { name: 'Doppler token', marks: 'dp.pt. dp.st. dp.ct. dp.sa. dp.scim.', rest: /(?:[\w-]{2,35}\.)?[A-Za-z\d]{40,44}/ },
  { name: '1Password service token', marks: 'ops_eyJ', rest: /[\w+/-]{100,2000}={0,2}/ },
  { name: '1Password secret key', marks: 'A3-', rest: /[A-Z\d]{6}-[A-Z\d]{6}-?[A-Z\d]{5}(?:-[A-Z\d]{5}){3}/ },
  { name: 'age key', marks: 'AGE-SECRET-KEY-1', rest: /[A-Z\d]{58}/ },
];

const dataServices: TokenFormat[] = [
  { name: 'Databricks token', marks: 'dapi', rest: /[a-f\d]{32}(?:-\d)?/ },
  { name: 'Supabase token', marks: 'sbp_', rest: /(?:v0_|oauth_)?[a-f\d]{40}/ },
  { name: 'Supabase secret key', marks: 'sb_secret_', rest: /[\w-]{30,60}/, isWordlike: true },
  { name: 'PlanetScale credential', marks: 'pscale_tkn_ pscale_pw_ pscale_oauth_', rest: /[\w=.-]{32,64}/ },
  { name: 'Neon key', marks: 'napi_', rest: /[a-z\d]{60,70}/ },
  { name: 'Neon password', marks: 'npg_', rest: /[A-Za-z\d]{12}\b/, isWordlike: true },
  { name: 'Aiven password', marks: 'AVNS_', rest: /[\w-]{15,40}/, isWordlike: true },
  { name: 'Pinecone key', marks: 'pcsk_', rest: /[A-Za-z\d]{5,6}_[A-Za-z\d]{60,70}/ },
  { name: 'Airtable token', marks: 'pat', rest: /[A-Za-z\d]{14}\.[a-f\d]{64}/ },
  { name: 'Prefect key', marks: 'pnu_ pnb_', rest: /[A-Za-z\d]{36}/ },
];

const modelProviders: TokenFormat[] = [
  { name: 'Anthropic key', marks: 'sk-ant-', rest: /[\w-]{32,255}/, isWordlike: true },
  { name: 'OpenRouter key', marks: 'sk-or-v1-', rest: /[a-f\d]{64}/ },
  { name: 'OpenAI key', marks: 'sk-proj- sk-svcacct- sk-admin-', rest: /[\w-]{32,255}/, isWordlike: true },
  { name: 'model provider key', marks: 'sk-', rest: /[\w-]{32,255}/, isWordlike: true },
  { name: 'Hugging Face token', marks: 'hf_ api_org_', rest: /[A-Za-z\d]{30,255}/, isWordlike: true },
  { name: 'Groq key', marks: 'gsk_', rest: /[A-Za-z\d]{30,255}/, isWordlike: true },
  { name: 'Replicate token', marks: 'r8_', rest: /[A-Za-z\d]{30,255}/, isWordlike: true },
  { name: 'xAI key', marks: 'xai-', rest: /[A-Za-z\d]{40,255}/, isWordlike: true },
  { name: 'Perplexity key', marks: 'pplx-', rest: /[A-Za-z\d]{40,56}/ },
  { name: 'NVIDIA key', marks: 'nvapi-', rest: /[\w-]{60,70}/ },
  { name: 'Cerebras key', marks: 'csk-', rest: /[a-z\d]{48}/ },
  { name: 'LangSmith key', marks: 'lsv2_pt_ lsv2_sk_', rest: /[a-f\d]{32}_[a-f\d]{10}/ },
  { name: 'Tavily key', marks: 'tvly-', rest: /(?:dev-|prod-)?[A-Za-z\d]{32}/ },
];

const payments: TokenFormat[] = [
  { name: 'Stripe key', marks: 'sk_live_ rk_live_ sk_prod_ sk_org_', rest: /[A-Za-z\d]{20,255}/ },
  { name: 'webhook signing secret', marks: 'whsec_', rest: /[A-Za-z\d+/]{20,255}={0,2}/ },
  { name: 'Square token', marks: 'sq0atp- sq0csp-', rest: /[\w-]{22,43}/ },
  { name: 'Plaid token', marks: 'access-production-', rest: /[a-f\d]{8}(?:-[a-f\d]{4}){3}-[a-f\d]{12}/ },
  { name: 'Paddle key', marks: 'pdl_live_apikey_', rest: /[a-z\d]{26}_[A-Za-z\d]{22}_[A-Za-z\d]{3}/ },
  { name: 'Flutterwave key', marks: 'FLWSECK-', rest: /[a-f\d]{32}/ },
  { name: 'Shopify token', marks: 'shpat_ shpca_ shppa_ shpss_', rest: /[a-fA-F\d]{32}/ },
  { name: 'Shippo token', marks: 'shippo_live_', rest: /[a-fA-F\d]{40}/ },
  { name: 'EasyPost key', marks: 'EZAK', rest: /[A-Za-z\d]{54}/ },
  { name: 'Duffel token', marks: 'duffel_live_', rest: /[\w=-]{43}/ },
];

const messaging: TokenFormat[] = [
  { name: 'Slack token', marks: 'xoxa- xoxb- xoxc- xoxe- xoxp- xoxr- xoxs-', rest: /[A-Za-z\d-]{20,255}/ },
  { name: 'Slack token', marks: 'xapp-', rest: /\d-[A-Za-z\d-]{20,255}/ },
  { name: 'Telegram bot token', lead: /(?:bot)?\d{8,10}/, marks: ':AA', rest: /[\w-]{33}/ },
  {
    name: 'Discord bot token',
    lead: /[MNO][A-Za-z\d]{23,25}/,
    marks: '.G .X .Y',
    rest: /[\w-]{5}\.[\w-]{27,38}\b/,
    isWordlike: true,
  },
  { name: 'Meta access token', marks: 'EAA', rest: /[B-Za-z][A-Za-z\d]{100,400}/, isWordlike: true },
  { name: 'Twilio key', marks: 'SK', rest: /[a-f\d]{32}\b/ },
  { name: 'SendGrid key', marks: 'SG.', rest: /[\w-]{22}\.[\w-]{43}/ },
  { name: 'Mailgun key', marks: 'key-', rest: /[a-f\d]{32}\b/ },
  { name: 'Mailchimp key', lead: /[a-f\d]{32}/, marks: '-us', rest: /\d{1,2}\b/ },
  { name: 'Brevo key', marks: 'xkeysib- xsmtpsib-', rest: /[a-f\d]{64}-[A-Za-z\d]{16}/ },
  { name: 'Resend key', marks: 're_', rest: /[A-Za-z\d]{8}_[A-Za-z\d]{24}\b/, isWordlike: true },
];

const monitoring: TokenFormat[] = [
  { name: 'Sentry token', marks: 'sntryu_ sntrya_ sntryi_', rest: /[a-f\d]{64}/ },
  { name: 'Sentry token', marks: 'sntrys_eyJ', rest: /[\w+/=]{60,400}/ },
  { name: 'Grafana token', marks: 'glsa_', rest: /[A-Za-z\d]{32}_[a-fA-F\d]{8}/ },
  { name: 'Grafana token', marks: 'glc_ eyJrIjoi', rest: /[A-Za-z\d+/]{32,400}={0,2}/, isWordlike: true },
  { name: 'New Relic key', marks: 'NRAK- NRII- NRIQ- NRAA-', rest: /[\w-]{27,32}/ },
  { name: 'Dynatrace token', marks: 'dt0c01. dt0s01. dt0s02.', rest: /[A-Za-z\d]{8,24}\.[A-Za-z\d]{64}/ },
  { name: 'PostHog key', marks: 'phx_', rest: /[A-Za-z\d]{40,60}/ },
];

const workTools: TokenFormat[] = [
  { name: 'Linear key', marks: 'lin_api_ lin_oauth_', rest: /[A-Za-z\d]{40,64}/ },
  { name: 'Notion token', marks: 'ntn_ secret_', rest: /[A-Za-z\d]{43,46}\b/, isWordlike: true },
  { name: 'Figma token', marks: 'figd_ figu_', rest: /[\w-]{40,60}/ },
  { name: 'Postman key', marks: 'PMAK-', rest: /[a-fA-F\d]{24}-[a-fA-F\d]{34}/ },
  { name: 'HubSpot token', marks: 'pat-na1- pat-na2- pat-eu1-', rest: /[a-f\d]{8}(?:-[a-f\d]{4}){3}-[a-f\d]{12}/ },
  { name: 'Dropbox token', marks: 'sl.', rest: /(?:u\.)?[\w-]{130,2000}/ },
  { name: 'Contentful token', marks: 'CFPAT-', rest: /[\w-]{40,64}/ },
  { name: 'Mapbox token', marks: 'sk.eyJ', rest: /[\w-]{20,300}\.[\w-]{20,30}/ },
  { name: 'Typeform token', marks: 'tfp_', rest: /[\w=.-]{40,70}/, isWordlike: true },
  { name: 'Frame.io token', marks: 'fio-u-', rest: /[\w=-]{64}/ },
  { name: 'ReadMe key', marks: 'rdme_', rest: /[a-z\d]{70}/ },
  { name: 'Adobe client secret', marks: 'p8e-', rest: /[\w-]{32}\b/, isWordlike: true },
  { name: 'Apify token', marks: 'apify_api_', rest: /[A-Za-z\d]{36}/ },
];

/** Where two formats fit one token, the earlier names it. */
export const tokenFormats: TokenFormat[] = [
  ...sourceHosts,
  ...registries,
  ...clouds,
  ...secretStores,
  ...dataServices,
  ...modelProviders,
  ...payments,
  ...messaging,
  ...monitoring,
  ...workTools,
  { name: 'signed token', marks: 'eyJ', rest: /[\w-]{10,600}\.eyJ[\w-]{10,4000}\.[\w-]{20,2000}/ },
];
