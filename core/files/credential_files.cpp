#include "core/files/credential_files.h"

#include <QRegularExpression>

namespace retort {

bool isCredentialFile(const QString& path)
{
    constexpr auto spaced = QRegularExpression::ExtendedPatternSyntaxOption | QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression secret(R"((?:^|/) (?:
          \.env (?:[._-][^/]+)? | [^/]+\.env | \.envrc | \.flaskenv | \.Renviron
        | [._]netrc | \.pgpass | pgpass\.conf | \.my(?:login)?\.cnf | \.npmrc | \.pypirc | \.git-credentials | \.htpasswd
        | \.s3cfg | \.boto | \.databrickscfg | \.vault-token | \.httr-oauth | kubeconfig | rclone\.conf | kaggle\.json
        | id_(?:rsa|dsa|ecdsa|ed25519) [^/]*
        | [^/]+ \. (?:pem|key|ppk|p8|p12|pfx|jks|keystore|keytab|kdbx|tfvars|tfstate|tfstate\.backup)
        | (?:[^/]*[._-])? (?:credentials?|creds|secrets?) (?:\.\w+)? \. (?:json|ya?ml|toml|ini|cfg|conf|txt|properties)
        | \.?(?:credentials|secrets) | token\.(?:json|pickle) | api[_-]?keys? (?:\.(?:json|txt|ya?ml))?
        | (?:client_secret|service[_-]?account) [^/]* \.json | [^/]* access[_-]?keys\.csv
        | \.(?:ssh|gnupg|aws|azure|secrets)/.+ | \.kube/config | \.docker/config\.json | \.dbt/profiles\.yml
        ) \z)",
                                           spaced);
    static const QRegularExpression harmless(R"((?:
          (?:^|[/._-]) (?:example|sample|template|dist|schema) (?:\.\w+)? | \.pub
        | (?:^|[/._-]) (?:ca|cacerts?|certs?|chain|fullchain|bundle|pub|public|pubkey|public[_-]key) \.(?:pem|key)
        ) \z)",
                                             spaced);
    return path.contains(secret) && !path.contains(harmless);
}

} // namespace retort
