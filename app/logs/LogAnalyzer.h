#pragma once

#include "logs/Diagnoser.h"
#include "logs/TrainingReader.h"

namespace tasuki {

// Reads a growing log once, from its first byte, into a LogSummary.
class LogAnalyzer {
public:
    explicit LogAnalyzer(qsizetype maxPoints = 0) : m_training(maxPoints) {}
    // For divergence() alone. It passes over a healthy training's lines, so the GUI thread can use
    // it.
    static LogAnalyzer forDivergence();

    void feed(QByteArrayView bytes);
    // With the unfinished last line, which is where a live bar is.
    [[nodiscard]] LogSummary summary() const;
    [[nodiscard]] qint64 bytesRead() const { return m_offset + m_cut + m_rest.size(); }
    [[nodiscard]] const Divergence& divergence() const { return m_divergence; }

private:
    void read(QByteArrayView bytes, bool isFinal);

    TrainingReader m_training;
    Diagnoser m_diagnoser;
    Divergence m_divergence;
    bool m_skims = false;
    LogSummary m_summary;
    QByteArray m_rest;
    // Where the unfinished line begins, and how much of it was too long to keep.
    qint64 m_offset = 0;
    qint64 m_cut = 0;
};

} // namespace tasuki
