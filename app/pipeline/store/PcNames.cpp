#include "pipeline/store/PcNames.h"

#include "base/Files.h"

#include <QRegularExpression>
#include <QStringList>

namespace tasuki {

namespace {

// No name has a zero byte, so this character itself can begin what only makes a name distinct.
constexpr char16_t kFirstEscape = 0xF000;
constexpr char16_t kLastEscape = 0xF0FF;

bool isEscapedByte(QChar c)
{
    return c.unicode() >= kFirstEscape && c.unicode() <= kLastEscape;
}

QChar escapedByte(char byte)
{
    return {static_cast<char16_t>(kFirstEscape + static_cast<unsigned char>(byte))};
}

} // namespace

QString pcNameOf(const QByteArray& vmName)
{
    QString name = QString::fromUtf8(vmName);
    if (vmNameOf(name) != vmName) {
        name.clear();
        for (const char byte : vmName) {
            const bool isAscii = static_cast<unsigned char>(byte) < 0x80;
            name += isAscii ? QChar::fromLatin1(byte) : escapedByte(byte);
        }
    }
    // Each match is one character: of a device's name, the first.
    static const QRegularExpression unfit(
        uR"([\\<>:"|?*\x00-\x1f]|[. ]\z|)"
        uR"(\A(?i:(?=(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9\xb9\xb2\xb3]) *(\.|\z))).)"_s);
    for (auto matches = unfit.globalMatch(QString(name)); matches.hasNext();) {
        QChar& found = name[matches.next().capturedStart()];
        found = escapedByte(found.toLatin1());
    }
    return name;
}

QString distinctPcNameOf(const QByteArray& vmName)
{
    return pcNameOf(vmName) + QChar(kFirstEscape) + shortHash(vmName).first(8);
}

QByteArray vmNameOf(const QString& pcName)
{
    QByteArray name;
    QString plain;
    for (const QChar c : pcName.left(pcName.indexOf(QChar(kFirstEscape)))) {
        if (isEscapedByte(c)) {
            name += plain.toUtf8() + static_cast<char>(c.unicode() - kFirstEscape);
            plain.clear();
        } else {
            plain += c;
        }
    }
    return name + plain.toUtf8();
}

QString pcPathOf(const QString& vmPath)
{
    QStringList parts = vmPath.split(u'/');
    for (QString& part : parts) {
        part = pcNameOf(part.toUtf8());
    }
    return parts.join(u'/');
}

} // namespace tasuki
