#pragma once

#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QProcess>

namespace tasuki::test {

// tests/rig's stand-in for Colab, running for as long as this object lives.
class StandIn {
public:
    StandIn();
    ~StandIn();
    Q_DISABLE_COPY_MOVE(StandIn)

    // Points the Tasuki whose home this is at the stand-in.
    void configure(const QString& home) const;
    // Answers with the stand-in's state; tests/rig/standin/admin.py lists the actions.
    QJsonObject act(const QString& action, const QJsonObject& arguments = {});
    // Opens a page as another browser would, follows one of its buttons, and says where it led.
    QUrl click(const QUrl& page, const QString& button);

    [[nodiscard]] QString drive() const { return m_facts[u"drive"].toString(); }
    // The newest VM's TASUKI_SCRATCH.
    QString scratch();

private:
    static std::pair<QUrl, QByteArray> await(QNetworkReply* reply);

    QProcess m_process;
    QNetworkAccessManager m_network;
    QJsonObject m_facts;
};

// Lets Chromium run without a display's GPU, and as root, and keeps it to loopback.
void confineBrowser();

} // namespace tasuki::test
