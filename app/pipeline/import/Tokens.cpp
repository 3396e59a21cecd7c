#include "pipeline/import/Tokens.h"

#include <QFile>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tasuki {

std::optional<qsizetype> findToken(QByteArrayView bytes)
{
    static const QRegularExpression token(QStringLiteral(
        R"re((?:(?<![\w+/\-])|(?<=\\[nrt]|%[0-9A-F]{2})))re"
        R"re((?:hf_[A-Za-z0-9]{30,40}|gh[pousr]_[A-Za-z0-9]{36}|github_pat_\w{50,})re"
        R"re(|sk-(?:proj-|ant-)[\w\-]{30,}|sk-[A-Za-z0-9]{32,60}|AKIA[A-Z0-9]{16}|AIza[\w\-]{35})re"
        R"re(|xox[abp]-[\w\-]{20,}|ya29\.[\w\-]{40,}|wandb_v1_\w{40,})(?![\w+/]))re"
        R"re(|(?:WANDB_API_KEY|wandb.login)\W{1,8}(?:key\W{1,4})?[0-9a-f]{40}\b)re"
        R"re(|https://(?:hooks\.slack\.com/services|discord\.com/api/webhooks)/[\w/\-]{30,200})re"
        R"re(|-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\\[rn]|\W){1,40}+[\w+/]{40})re"));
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

Expected<int> findInFile(const QString& path, const Finder& find, qsizetype longest)
{
    constexpr qint64 kStep = 4LL * 1024 * 1024;
    constexpr qsizetype kLeastOverlap = 4096;
    QFile file(path);
    QByteArray bytes;
    qsizetype line = 1;
    for (bool isReadable = file.open(QIODevice::ReadOnly); isReadable && !file.atEnd();
         isReadable = file.error() == QFile::NoError) {
        // Without NULs, UTF-16 from PowerShell reads as ASCII does.
        QByteArray more = file.read(kStep);
        more.removeIf([](char byte) { return byte == '\0'; });
        bytes += more;
        if (const auto found = find(bytes)) {
            return static_cast<int>(line + bytes.first(*found).count('\n'));
        }
        const qsizetype passed =
            std::max<qsizetype>(0, bytes.size() - std::max(longest, kLeastOverlap));
        line += bytes.first(passed).count('\n');
        bytes = bytes.sliced(passed);
    }
    if (file.error() != QFile::NoError) {
        return failure(Code::UnreadableFile, {path, file.errorString()});
    }
    return 0;
}

} // namespace tasuki
