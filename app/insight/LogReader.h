#pragma once

#include <QStringDecoder>
#include <QStringList>

namespace tasuki {

// Turns a growing log file into the lines that a terminal would end up showing: redraws with
// \r are folded, escape sequences dropped, and bad bytes replaced.
class LogReader {
public:
    static constexpr qsizetype kMaxLineLength = 64LL * 1024;

    explicit LogReader(QString path = {}, qint64 offset = 0);

    // The lines completed by up to `maxBytes` more of the file.
    QStringList read(qint64 maxBytes);
    QStringList feed(const QByteArray& bytes);
    [[nodiscard]] QString unfinishedLine() const { return m_line; }
    [[nodiscard]] qint64 unreadBytes() const;

private:
    enum class Escape { None, Started, Control, Command };

    void take(QChar letter, QStringList& lines);
    void takeEscaped(QChar letter);

    QString m_path;
    qint64 m_offset;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QString m_line;
    bool m_returned = false;
    Escape m_escape = Escape::None;
};

} // namespace tasuki
