#include "platform/CheckupWords.h"

#include "words/Words.h"

namespace tasuki {

QString CheckupWords::of(Checkup::Part part)
{
    const QStringList names{u"WSL"_s,       tr("Linux distribution"), u"Python"_s,
                            u"colab CLI"_s, tr("Google sign-in"),     tr("Keychain")};
    return names.value(static_cast<qsizetype>(part));
}

QString CheckupWords::of(Checkup::Outcome outcome)
{
    return QStringList{tr("Checking…"), tr("OK"), tr("Needs you"), tr("Not checked yet")}.value(
        static_cast<qsizetype>(outcome));
}

QString CheckupWords::listOf(const QList<Checkup>& checkups)
{
    QStringList lines;
    for (const Checkup& checkup : checkups) {
        lines
            << u"%1: %2  %3"_s.arg(of(checkup.part), of(checkup.outcome), checkup.detail).trimmed();
        if (checkup.problem) {
            lines << u"    "_s + Words::inFull(*checkup.problem);
        }
    }
    return lines.join(u'\n');
}

} // namespace tasuki
