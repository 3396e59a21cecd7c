#include "base/Masking.h"

#include <QBitArray>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace tasuki {

using namespace Qt::StringLiterals;

namespace {

// Anything shorter would also match other text.
constexpr qsizetype kShortestMasked = 4;
constexpr qsizetype kShortestMaskedLine = 8;

QString withinJson(const QString& text)
{
    const QByteArray array = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(array.sliced(2).chopped(2));
}

QStringList maskedFormsOf(const QString& secret)
{
    QStringList forms =
        secret.trimmed().size() < kShortestMasked ? QStringList() : spellingsOf(secret);
    for (const QString& line : secret.contains(u'\n') ? secret.split(u'\n') : QStringList()) {
        forms += line.trimmed().size() < kShortestMaskedLine ? QStringList() : spellingsOf(line);
    }
    return forms;
}

} // namespace

QString trimmedSecret(const QString& value)
{
    const auto isStray = [](QChar it) {
        return it.isSpace() || it == QChar::ByteOrderMark || it == u'\u200b';
    };
    QStringView bare = value;
    while (!bare.isEmpty() && isStray(bare.front())) {
        bare = bare.sliced(1);
    }
    while (!bare.isEmpty() && isStray(bare.back())) {
        bare.chop(1);
    }
    return bare.contains(u'\n') ? value : bare.toString();
}

QStringList spellingsOf(const QString& secret)
{
    const QString text = secret.trimmed();
    const QString json = withinJson(text);
    const QString python = QString(json).replace(uR"(\")"_s, u"\""_s);
    const QString url = QString::fromLatin1(QUrl::toPercentEncoding(text));
    QStringList spellings{text,
                          json,
                          withinJson(json),
                          python,
                          QString(python).replace(u'\'', uR"(\')"_s),
                          url,
                          QString(url).replace(u"%2F"_s, u"/"_s),
                          QString(url).replace(u"%20"_s, u"+"_s),
                          QString(text).replace(u'\'', uR"('\'')"_s),
                          QString(text).replace(u'\'', uR"('"'"')"_s)};
    spellings.removeDuplicates();
    return spellings;
}

QString withoutSecrets(const QString& text, const QStringList& secrets)
{
    // All are found before any is replaced, so that of two that overlap no end is left.
    QBitArray isSecret(text.size());
    for (const QString& secret : secrets) {
        for (const QString& form : maskedFormsOf(secret)) {
            for (qsizetype at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + 1)) {
                isSecret.fill(true, at, at + form.size());
            }
        }
    }
    QString shown;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (!isSecret.testBit(at)) {
            shown += text[at];
        } else if (at == 0 || !isSecret.testBit(at - 1)) {
            shown += u"***"_s;
        }
    }
    return shown;
}

} // namespace tasuki
