#include "pipeline/import/Tokens.h"

#include <QRegularExpression>
#include <QSet>

namespace tasuki {

std::optional<qsizetype> findToken(QByteArrayView bytes)
{
    static const QRegularExpression token(QStringLiteral(
        R"re((?<![\w+/\-])(?:hf_[A-Za-z0-9]{30,40}|gh[pousr]_[A-Za-z0-9]{36}|github_pat_\w{50,90})re"
        R"re(|sk-(?:proj-|ant-)[\w\-]{30,200}|sk-[A-Za-z0-9]{32,60}|AKIA[A-Z0-9]{16}|AIza[\w\-]{35})re"
        R"re(|xox[abp]-[\w\-]{20,100}|ya29\.[\w\-]{40,400}|wandb_v1_\w{40,100})(?![\w+/]))re"
        R"re(|(?:WANDB_API_KEY|wandb.login)\W{1,8}(?:key\W{1,4})?[0-9a-f]{40}\b)re"
        R"re(|https://(?:hooks\.slack\.com/services|discord\.com/api/webhooks)/[\w/\-]{30,200})re"
        R"re(|-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\W{1,4}n?[\w+/]{40})re"));
    // hf_xxxxxxxx… is how people write that a token goes here.
    constexpr qsizetype kFewestLetters = 9;
    for (const auto& match : token.globalMatch(QString::fromLatin1(bytes))) {
        const QString text = match.captured();
        if (QSet<QChar>(text.begin(), text.end()).size() >= kFewestLetters) {
            return match.capturedStart();
        }
    }
    return std::nullopt;
}

} // namespace tasuki
