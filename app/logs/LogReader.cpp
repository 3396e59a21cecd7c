#include "logs/LogReader.h"

namespace tasuki {

QStringList LogReader::feed(const QByteArray& bytes)
{
    QStringList lines;
    const QString text = m_decoder(bytes);
    for (const QChar letter : text) {
        take(letter, lines);
    }
    return lines;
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
