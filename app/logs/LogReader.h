#pragma once

#include <QStringDecoder>
#include <QStringList>

namespace tasuki {

// Turns a log into lines for a pipe, where nothing can be redrawn: those made with
// \r are folded, escape sequences dropped, and bad bytes replaced.
class LogReader {
public:
    static constexpr qsizetype kMaxLineLength = 64LL * 1024;

    // The lines that these bytes complete.
    QStringList feed(const QByteArray& bytes);
    [[nodiscard]] QString unfinishedLine() const { return m_line; }

private:
    enum class Escape { None, Started, Control, Command };

    void take(QChar letter, QStringList& lines);
    void takeEscaped(QChar letter);

    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QString m_line;
    bool m_returned = false;
    Escape m_escape = Escape::None;
};

} // namespace tasuki
