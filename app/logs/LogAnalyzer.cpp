#include "logs/LogAnalyzer.h"

#include "logs/Escape.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace tasuki {
namespace {

constexpr qsizetype kLongestLine = 8LL * 1024;

bool mayTellOfTraining(QByteArrayView bytes)
{
    return bytes.contains('/') || bytes.contains("oss") || bytes.contains("OSS") ||
           bytes.startsWith("Epoch");
}

// Steps that are absent, or start again with each epoch or fit, go on from the last instead.
QList<Point> inOrder(QList<Point> series, qint64 start)
{
    qint64 shift = 0;
    qint64 last = start;
    for (qsizetype i = 0; i < series.size(); ++i) {
        Point& point = series[i];
        if (i > 0 && point.step != Point::kNoStep && point.step + shift < last) {
            shift = last;
        }
        last = point.step = point.step == Point::kNoStep ? last + 1 : point.step + shift;
    }
    return series;
}

// Where the loss had to be numbered anew, another series goes by the loss printed just before it.
QList<Point> alongside(QList<Point> series, const QList<Point>& logged, const QList<Point>& ordered)
{
    for (Point& point : series) {
        const qsizetype before =
            std::ranges::upper_bound(logged, point.line, {}, &Point::line) - logged.begin() - 1;
        if (before >= 0 &&
            (point.step == Point::kNoStep || logged[before].step != ordered[before].step)) {
            point.step = ordered[before].step;
        }
    }
    return series;
}

} // namespace

void LogAnalyzer::feed(QByteArrayView bytes)
{
    const auto isBreak = [](char byte) { return byte == '\n' || byte == '\r'; };
    while (!bytes.isEmpty()) {
        const qsizetype size = std::ranges::find_if(bytes, isBreak) - bytes.begin();
        const qsizetype kept = std::min(size, kLongestLine - m_rest.size());
        m_rest += bytes.first(kept);
        m_cut += size - kept;
        if (size == bytes.size()) {
            return;
        }
        read(m_rest, bytes[size] == '\n' || bytes.sliced(size).startsWith("\r\n"));
        m_offset = bytesRead() + 1;
        m_rest.resize(0);
        m_cut = 0;
        bytes = bytes.sliced(size + 1);
    }
}

LogSummary LogAnalyzer::summary() const
{
    LogAnalyzer finished = *this;
    finished.read(m_rest, false);
    // A loss that is cut off in mid-number would be a wrong one.
    if (!m_rest.endsWith('}') && !m_rest.endsWith(']') &&
        finished.m_summary.curves.loss.size() != m_summary.curves.loss.size()) {
        finished.m_summary.curves = m_summary.curves;
    }
    return finished.m_summary;
}

void LogAnalyzer::read(QByteArrayView bytes, bool isFinal)
{
    static const QRegularExpression run(uR"(https://wandb\.ai/[\w.%\-]+/[\w.%\-]+/runs/[\w\-]+)"_s);
    const QByteArray stripped = bytes.contains('\x1b') ? withoutEscapes(bytes) : QByteArray();
    const QByteArrayView plain = bytes.contains('\x1b') ? stripped : bytes;
    const bool isTraining = mayTellOfTraining(plain);
    const bool isTrouble = m_diagnoser.wants(plain);
    if (!isTraining && !isTrouble) {
        return;
    }
    const QString text = QString::fromUtf8(plain).remove(u'\b');
    if (isTrouble) {
        m_diagnoser.read(text, m_offset, m_summary.diagnosis);
    }
    // A traceback quotes source, indented, in which `loss = 0` is no reading.
    if (isTraining && !(m_diagnoser.isInTraceback() && text.startsWith(u' '))) {
        m_training.read({text, isFinal, bytes.contains("\x1b[A") && !bytes.startsWith("\x1b[A")},
                        m_summary);
        if (const auto isFinite = m_training.lossWasFinite()) {
            m_diagnoser.noteLoss(*isFinite, m_training.step(), m_offset, m_summary.diagnosis);
        }
    }
    if (const auto match = plain.contains("/runs/") ? run.match(text) : QRegularExpressionMatch();
        match.hasMatch()) {
        m_summary.wandbRun = QUrl(match.captured());
    }
}

std::optional<LogSummary> readTrainerState(const QJsonObject& state)
{
    if (!state[u"log_history"].isArray()) {
        return std::nullopt;
    }
    LogSummary summary;
    Diagnoser diagnoser;
    for (const QJsonValue entry : state[u"log_history"].toArray()) {
        const qint64 step = entry[u"step"].toInteger(Point::kNoStep);
        for (const QString& key : entry.toObject().keys()) {
            const Point point{step, entry[key].toDouble()};
            if (key == u"loss") {
                diagnoser.noteLoss(entry[key].isDouble(), step, -1, summary.diagnosis);
            }
            if (!entry[key].isDouble()) {
                continue;
            }
            if (key == u"loss" || key == u"learning_rate") {
                (key == u"loss" ? summary.curves.loss : summary.curves.learningRate) << point;
            } else if (key.startsWith(u"eval") && key.endsWith(u"_loss")) {
                summary.curves.evaluations[key] << point;
            }
        }
    }
    if (const qint64 total = state[u"max_steps"].toInteger(); total > 0) {
        summary.progress = {state[u"global_step"].toInteger(), total};
    }
    return summary;
}

void StageCurves::append(const Curves& attempt, qint64 firstOwnStep)
{
    const qint64 end = curves.loss.isEmpty() ? 0 : curves.loss.constLast().step;
    const QList<Point> loss = inOrder(attempt.loss, end);
    const qint64 from = loss.isEmpty() ? std::numeric_limits<qint64>::max() : loss.first().step;
    const auto join = [&](QList<Point>& series, const QList<Point>& more) {
        const QList<Point> ordered = inOrder(more, end);
        const qint64 first = ordered.isEmpty() ? from : std::min(from, ordered.first().step);
        series.removeIf([first](const Point& point) { return point.step >= first; });
        series += ordered;
    };
    if (!loss.isEmpty()) {
        const qint64 seam = std::max(from, firstOwnStep);
        seams.removeIf([seam](qint64 step) { return step >= seam; });
        seams += curves.loss.isEmpty() || curves.loss.first().step >= seam ? QList<qint64>()
                                                                           : QList{seam};
    }
    join(curves.loss, loss);
    join(curves.learningRate, alongside(attempt.learningRate, attempt.loss, loss));
    for (const QString& name : curves.evaluations.keys() + attempt.evaluations.keys()) {
        join(curves.evaluations[name],
             alongside(attempt.evaluations.value(name), attempt.loss, loss));
    }
}

} // namespace tasuki
