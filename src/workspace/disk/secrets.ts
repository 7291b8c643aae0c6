// Tells the files that usually hold secrets. They are never parsed, searched, quoted or stored.

const ENVIRONMENT_FILE = /^\.env(?:$|[.\-_])|\.env$|^\.(?:envrc|flaskenv|dev\.vars)$/i;
const EXAMPLE = /(?:^|[.\-_])(?:example|sample|template|tpl|dist|defaults|schema)(?:$|[.\-_])/i;
const SECRET_FILE = new RegExp(
  [
    /\.(?:pem|key|p8|p12|pfx|jks|keystore|ppk|tfvars|tfvars\.json|tfstate|tfstate\.backup|kubeconfig|secrets?)$/,
    /^id_(?:rsa|dsa|ecdsa|ed25519)(?:_\w+)?$/,
    /^[._](?:npmrc|yarnrc|yarnrc\.yml|pypirc|netrc|pgpass|htpasswd|git-credentials|dockercfg|my\.cnf|s3cfg|vault-token)$/,
    /^\.?(?:secrets?|credentials)(?:\.[\w-]+)?\.(?:json|ya?ml|toml|ini|properties|txt|xml)$|^(?:credentials|kubeconfig)$/,
    /^(?:service[-_]?account|client_secret).*\.json$|^(?:auth|local\.settings)\.json$/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----(?:\s|\\n)+[\w+/=]{20}/;

export const isSecretName = (fileName: string): boolean =>
  (ENVIRONMENT_FILE.test(fileName) || SECRET_FILE.test(fileName)) && !EXAMPLE.test(fileName);

export const holdsPrivateKey = (text: string): boolean => text.includes(' PRIVATE KEY') && PRIVATE_KEY.test(text);
