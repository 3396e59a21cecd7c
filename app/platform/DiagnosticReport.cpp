#include "platform/DiagnosticReport.h"

#include "base/Files.h"
#include "base/Masking.h"
#include "messages/Language.h"
#include "pipeline/import/Tokens.h"
#include "pipeline/store/Store.h"
#include "platform/CheckupText.h"
#include "platform/Webhook.h"
#include "run/journal/Journal.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

namespace tasuki {
namespace {

constexpr qint64 kTailBytes = 100LL * 1024;

QString sectionOf(const QString& home, const QString& name)
{
    QFile file(home + u'/' + name);
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    if (file.size() > kTailBytes && file.seek(file.size() - kTailBytes)) {
        file.readLine(); // A line cut in the middle could hide what masking looks for.
    }
    return u"\n== %1\n%2"_s.arg(name, QString::fromUtf8(file.readAll()));
}

} // namespace

void saveDiagnosticReport(const QString& path, const QString& home, const QList<Checkup>& checkups,
                          Secrets& secrets, QObject* asker,
                          const std::function<void(const Expected<void>&)>& done)
{
    const LanguageScope english(u"en"_s);
    QString text = u"Tasuki %1, Qt %2, %3\n\n%4\n"_s.arg(
        QStringLiteral(TASUKI_VERSION), QString::fromLatin1(qVersion()),
        QSysInfo::prettyProductName(), CheckupText::listOf(checkups));
    for (const QString& name :
         {u"settings.ini"_s, u"logs/tasuki.log"_s, u"logs/tasuki-cli.log"_s}) {
        text += sectionOf(home, name);
    }
    QStringList names{kWebhookSecret.toString()};
    for (const RunKey& key : listedRuns(home)) {
        const RunFolder folder(home, key);
        text += sectionOf(home, QDir(home).relativeFilePath(folder.journal()));
        RunHistory history;
        for (const QJsonObject& entry :
             Journal(folder.journal()).readNew().value_or(QList<QJsonObject>())) {
            history.apply(entry);
        }
        names += secretsOf(history.pipeline);
    }
    secrets.fetch(names, asker, [=](const Secrets::Values& values) {
        done(writeFile(path, maskedForSharing(text, values.values()).toUtf8()));
    });
}

QString maskedForSharing(QString text, const QStringList& secrets)
{
    static const QRegularExpression link(uR"re((https?://)(?:[^\s/@"]*@)?([\w.\-:]+)[^\s"]*)re"_s);
    static const QRegularExpression assigned(
        uR"re(((?:token|secret|password|api.?key|bearer)\\*["']?[\s=:]+\\*["']?)[\w.\-/+=]{12,})re"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression address(uR"(([\w.+\-])[\w.+\-]{0,64}(@[\w\-]+\.[\w.\-]+))"_s);
    text = withoutSecrets(text, secrets);
    text.replace(link, uR"(\1\2/***)"_s)
        .replace(assigned, uR"(\1***)"_s)
        .replace(address, uR"(\1***\2)"_s);
    QByteArrayList lines = text.toUtf8().split('\n');
    for (QByteArray& line : lines) {
        if (const auto at = findToken(line)) {
            line = line.first(*at) + "***";
        }
    }
    return QString::fromUtf8(lines.join('\n'));
}

} // namespace tasuki
