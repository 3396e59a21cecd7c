#include "pipeline/bundle/Credentials.h"

#include "pipeline/import/Tokens.h"

#include <QRegularExpression>

namespace tasuki {
namespace {

std::optional<qsizetype> findPasswordSetting(const QByteArray& bytes)
{
    // Not MAX_TOKENS=512, PAD_TOKEN="<pad>", TEXT_KEY=text, an empty value, or a $VARIABLE.
    static const QRegularExpression setting(
        uR"re((?:pass(?:word|wd)?|secret|token|api.?key|_auth)["']?[ \t]*+[=:][ \t]*+["']?+[^\s"'$<\[{])re"
        uR"re(|_key["']?[ \t]*+[=:][ \t]*+["']?+[^\s"'$<\[{]{12})re"
        uR"re(|://[^\s/:@]++:[^\s/@$]++@)re"_s,
        QRegularExpression::CaseInsensitiveOption);
    const auto match = setting.match(QString::fromLatin1(bytes));
    return match.hasMatch() ? std::optional(match.capturedStart()) : std::nullopt;
}

bool isCredential(const QString& folder, const QString& path)
{
    static const QRegularExpression always(
        uR"((\A|/)([._]netrc|\.git-credentials|\.pgpass|\.s3cfg|\.boto|rclone\.conf|cookies\.txt)"
        uR"(|kaggle( ?\(\d+\)| - [^/]+| copy[^/]*)?\.json(\.txt)?|token\.(json|pickle)|client_secrets?[^/]*\.json|mycreds\.txt)"
        uR"(|(application_default_)?credentials\.json|service[_\-]?account([_\-]?key)?\.json)"
        uR"(|secrets?\.(env|json|toml|ya?ml)|id_(rsa|dsa|ecdsa|ed25519)|[^/]+\.(p12|pfx|ppk))"
        uR"(|\.aws/credentials|\.docker/config\.json|\.kube/config|\.kaggle/access_token)"
        uR"(|\.?huggingface/(token|stored_tokens)|gcloud/(credentials|access_tokens)\.db)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    // These as often hold plain settings, which the recipient needs.
    static const QRegularExpression sometimes(
        uR"((\.env(\.txt)?|(\A|/)(\.envrc|\.npmrc|\.pypirc|pip\.(conf|ini)|\.dvc/config\.local))\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(always) ||
           (path.contains(sometimes) && findInFile(folder + u'/' + path, findPasswordSetting) != 0);
}

} // namespace

QStringList credentialsAmong(const QString& folder, QStringList paths)
{
    paths.removeIf([&](const QString& path) { return !isCredential(folder, path); });
    return paths;
}

} // namespace tasuki
