#pragma once

#include "logs/LogSummary.h"
#include "logs/VersionClash.h"
#include "messages/Message.h"

namespace tasuki {

// Finds why a log ended badly. An error that training outlives was no cause, and is forgotten.
class Diagnoser {
public:
    // Whether the line is worth read()'s time. `bytes` has no escape sequences.
    [[nodiscard]] bool wants(QByteArrayView bytes) const;
    void read(const QString& text, qint64 offset, std::optional<Diagnosis>& diagnosis);
    void noteLoss(bool isFinite, qint64 step, qint64 offset, std::optional<Diagnosis>& diagnosis);
    [[nodiscard]] bool isInTraceback() const { return m_isInTraceback; }

private:
    std::optional<Diagnosis> recognise(const QString& line, bool isRaised);

    VersionClashFinder m_versions;
    bool m_isInTraceback = false;
    bool m_isIgnored = false;
    bool m_isInMerge = false;
    // The next exception was raised while the last one was being handled.
    bool m_isChained = false;
    // The losses read since the error at `offset`.
    struct {
        qint64 offset = -1;
        qint64 step = Point::kNoStep;
        int readings = 0;
    } m_outlived;
    // A boxed traceback wraps its last line, and the numbers may be in the next ones.
    QString m_wrapped;
    int m_linesToJoin = 0;
};

// Adds what only the stage's id and ending show: the kernel kills for memory without a word.
std::optional<Diagnosis> diagnose(const std::optional<Diagnosis>& fromLog,
                                  const std::optional<Message>& ending,
                                  const QString& stageId = {});
// For "next error".
bool looksLikeError(const QString& text);
QList<QByteArray> errorNeedles();

} // namespace tasuki
