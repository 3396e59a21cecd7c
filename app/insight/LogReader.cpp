#include "insight/LogReader.h"

#include <QFile>

namespace tasuki {

LogReader::LogReader(QString path, qint64 offset) : m_path(std::move(path)), m_offset(offset) {}

QStringList LogReader::read(qint64 maxBytes)
{
    QFile file(m_path);
    if (m_path.isEmpty() || !file.open(QIODevice::ReadOnly) || !file.seek(m_offset)) {
        return {};
    }
    const QByteArray bytes = file.read(maxBytes);
    m_offset += bytes.size();
    return feed(bytes);
}

QStringList LogReader::feed(const QByteArray& bytes)
{
    QStringList lines;
    const QString text = m_decoder(bytes);
    for (const QChar letter : text) {
        take(letter, lines);
    }
    return lines;
}

qint64 LogReader::unreadBytes() const
{
    return m_path.isEmpty() ? 0 : QFile(m_path).size() - m_offset;
}

void LogReader::take(QChar letter, QStringList& lines)
{
    if (letter == u'\n') {
        lines << std::exchange(m_line, {});
        m_returned = false;
        m_escape = Escape::None;
    } else if (m_escape != Escape::None) {
        takeEscaped(letter);
    } else if (letter == u'\x1b') {
        m_escape = Escape::Started;
    } else if (letter == u'\r') {
        m_returned = true;
    } else if (letter == u'\b') {
        m_line.chop(1);
    } else if (letter >= u' ' || letter == u'\t') {
        if (std::exchange(m_returned, false)) {
            m_line.clear();
        }
        if (m_line.size() <= kMaxLineLength) {
            m_line += m_line.size() < kMaxLineLength ? letter : QChar(u'…');
        }
    }
}

void LogReader::takeEscaped(QChar letter)
{
    if (m_escape == Escape::Started) {
        m_escape = Escape::None;
        if (letter == u'[' || letter == u']') {
            m_escape = letter == u'[' ? Escape::Control : Escape::Command;
        }
    } else if (m_escape == Escape::Command && letter == u'\x1b') {
        m_escape = Escape::Started;
    } else if (m_escape == Escape::Control ? letter >= u'@' : letter == u'\a') {
        m_escape = Escape::None;
    }
}

} // namespace tasuki
