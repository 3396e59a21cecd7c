#include "base/Text.h"

#include <QRegularExpression>
#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <iconv.h>
#endif

namespace tasuki {

using namespace Qt::StringLiterals;

namespace {

std::optional<QString> decodeUnicode(const QByteArray& bytes)
{
    auto encoding = QStringDecoder::encodingForData(bytes);
    if (!encoding && bytes.size() > 1 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        encoding = bytes[0] == '\0' ? QStringDecoder::Utf16BE : QStringDecoder::Utf16LE;
    }
    QStringDecoder decoder(encoding.value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

// Western, Chinese and Korean code pages often decode as Shift_JIS too. Its kana and common
// kanji begin with bytes that those hardly use, and never in these pairs.
bool readsAsJapanese(const QByteArray& bytes)
{
    static const QRegularExpression letters(
        uR"([\x81-\x9f]([\x80-\xfc]|[\x40-\x7e][\x81-\x9f]))"_s);
    return QString::fromLatin1(bytes).contains(letters);
}

} // namespace

std::optional<QString> decodeText(const QByteArray& bytes)
{
    auto text = decodeUnicode(bytes);
    if (!text && readsAsJapanese(bytes)) {
        text = decodeShiftJis(bytes);
    }
    if (!text || text->contains(QChar(u'\0'))) {
        return std::nullopt;
    }
    // A file joined from two, or saved twice by careless tools, has more than one mark.
    while (text->startsWith(QChar::ByteOrderMark)) {
        text->remove(0, 1);
    }
    text->replace(u"\r\r\n"_s, u"\n"_s).replace(u"\r\n"_s, u"\n"_s);
    return text->contains(u'\n') ? *text : text->replace(u'\r', u'\n');
}

std::optional<QString> decodeShiftJis(const QByteArray& bytes)
{
    QString text(bytes.size(), Qt::Uninitialized);
#ifdef Q_OS_WIN
    const int size = static_cast<int>(bytes.size());
    const int length = MultiByteToWideChar(932, MB_ERR_INVALID_CHARS, bytes.constData(), size,
                                           reinterpret_cast<wchar_t*>(text.data()), size);
    return length > 0 || size == 0 ? std::optional(text.first(length)) : std::nullopt;
#else
    QByteArray input = bytes;
    char* from = input.data();
    char* to = reinterpret_cast<char*>(text.data());
    auto unread = static_cast<size_t>(input.size());
    size_t room = 2 * unread;
    iconv_t converter = iconv_open("UTF-16LE", "CP932");
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    return unread == 0 ? std::optional(text.chopped(static_cast<qsizetype>(room / 2)))
                       : std::nullopt;
#endif
}

std::string toUtf8String(QStringView text)
{
    const QByteArray bytes = text.toUtf8();
    return {bytes.begin(), bytes.end()};
}

} // namespace tasuki
