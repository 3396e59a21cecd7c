#include "platform/CheckupText.h"

#include "messages/Messages.h"

namespace tasuki {

QString CheckupText::of(const Checkup& checkup)
{
    const QMap<TargetKind, QStringList> ofTarget{
        {TargetKind::Ssh, {tr("The server and its Python"), tr("Account")}},
        {TargetKind::Vertex, {tr("gcloud and the bucket"), u"Vertex AI"_s}}};
    const QStringList names =
        QStringList{u"WSL"_s, tr("Linux distribution"), u"Python"_s} +
        ofTarget.value(checkup.target, {u"colab CLI"_s, tr("Google sign-in")}) +
        QStringList{tr("Keychain")};
    return names.value(static_cast<qsizetype>(checkup.part));
}

QString CheckupText::outcomeOf(const Checkup& checkup)
{
    const QString failed = checkup.isOptional() ? tr("Absent (optional)") : tr("Needs you");
    return QStringList{tr("Checking…"), tr("OK"), failed, tr("Not checked yet")}.value(
        static_cast<qsizetype>(checkup.outcome));
}

QString CheckupText::listOf(const QList<Checkup>& checkups)
{
    QStringList lines;
    for (const Checkup& checkup : checkups) {
        lines << u"%1: %2  %3"_s.arg(of(checkup), outcomeOf(checkup), checkup.detail).trimmed();
        if (const auto remark = checkup.problem ? checkup.problem : checkup.advice) {
            lines << u"    "_s + Messages::inFull(*remark);
        }
    }
    return lines.join(u'\n');
}

} // namespace tasuki
