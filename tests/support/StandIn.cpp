#include "support/StandIn.h"

#include "base/Json.h"
#include "support/Suite.h"

#include <QEventLoop>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSettings>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace tasuki::test {

StandIn::StandIn()
{
    const QString environments = QStringLiteral(ENVIRONMENTS_DIR);
    const QString cli = qEnvironmentVariable("TASUKI_TEST_CLI_ENV", environments + u"/cli"_s);
    m_network.setProxy(QNetworkProxy::NoProxy);
    // See rig/preload.
    const QString preloaders = qEnvironmentVariable("STAND_IN_PRELOADERS");
    const QStringList python = preloaders.isEmpty()
                                   ? QStringList{environments + u"/rig/bin/python"_s, u"-B"_s}
                                   : QStringList{preloaders + u"/client"_s, preloaders + u"/rig"_s};
    QStringList line{u"env"_s, QStringLiteral("--chdir=" TESTS_DIR "/rig"),
                     u"STAND_IN_PRELOAD="_s + qEnvironmentVariable("STAND_IN_PRELOAD")};
    line << python << u"-m"_s << u"standin"_s << cli;
#ifdef Q_OS_WIN
    // Under Wine, the Linux paths that it answers with lead to the same files from drive Z.
    line = QStringList{u"wsl.exe"_s, u"-d"_s, u"Ubuntu"_s, u"-e"_s} + line;
#endif
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(line.first(), line.mid(1));
    while (!m_process.canReadLine()) {
        if (!m_process.waitForReadyRead(patience())) {
            qFatal("The stand-in did not start; ./dev test installs what it needs.");
        }
    }
    m_facts = parseObject(m_process.readLine());
}

StandIn::~StandIn()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

void StandIn::configure(const QString& home) const
{
    QSettings settings(home + u"/settings.ini"_s, QSettings::IniFormat);
    settings.setValue("colab_program", m_facts[u"colab"].toString());
    settings.setValue("stand_in", m_facts[u"origin"].toString());
}

QJsonObject StandIn::act(const QString& action, const QJsonObject& arguments)
{
    QNetworkRequest request(QUrl(m_facts[u"origin"].toString() + u"/rig/"_s + action));
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    return parseObject(await(m_network.post(request, compact(arguments))).second);
}

QUrl StandIn::click(const QUrl& page, const QString& button)
{
    const QString html = QString::fromUtf8(await(m_network.get(QNetworkRequest(page))).second);
    const QRegularExpression link(uR"re(id="%1" href="([^"]+)")re"_s.arg(button));
    const QUrl target(link.match(html).captured(1).replace(u"&amp;"_s, u"&"_s));
    return await(m_network.get(QNetworkRequest(page.resolved(target)))).first;
}

QString StandIn::scratch()
{
    const QJsonValue newest = act(u"state"_s)[u"vms"].toArray().last();
    return newest[u"folder"].toString() + u"/content/tasuki-vm/scratch"_s;
}

std::pair<QUrl, QByteArray> StandIn::await(QNetworkReply* reply)
{
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    reply->deleteLater();
    return {reply->url(), reply->readAll()};
}

void confineBrowser()
{
#ifdef Q_OS_UNIX
    if (geteuid() == 0) {
        qputenv("QTWEBENGINE_DISABLE_SANDBOX", "1");
    }
#endif
    qputenv("QTWEBENGINE_CHROMIUM_FLAGS",
            "--disable-background-networking --disable-component-update --disable-sync "
            "--no-pings --no-proxy-server --disable-gpu");
}

} // namespace tasuki::test
