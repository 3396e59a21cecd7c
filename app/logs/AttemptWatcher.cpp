#include "logs/AttemptWatcher.h"

#include "base/Background.h"
#include "base/Json.h"
#include "logs/LogAnalyzer.h"
#include "logs/RecordedHistory.h"

#include <QFile>
#include <QFileInfo>
#include <QSet>

namespace tasuki {
namespace {

// More than any chart has pixels for.
constexpr qsizetype kChartPoints = 20'000;
constexpr qint64 kSliceBytes = 4LL * 1024 * 1024;
constexpr int kMeasurementsFormat = 1;

} // namespace

struct AttemptWatcher::Work {
    QString log;
    QString measurements;
    LogAnalyzer analyzer{kChartPoints};
    qint64 measurementsRead = 0;
    QMap<int, RecordedHistory> histories;
    QSet<int> byEpoch;
    AttemptSummary result;

    [[nodiscard]] bool isBehind() const
    {
        return QFileInfo(log).size() > analyzer.bytesRead() ||
               QFileInfo(measurements).size() > measurementsRead;
    }

    void readOn()
    {
        if (QFile file(log); file.open(QIODevice::ReadOnly) && file.seek(analyzer.bytesRead())) {
            analyzer.feed(file.read(kSliceBytes));
        }
        result.summary = analyzer.summary();
        QFile file(measurements);
        if (!file.open(QIODevice::ReadOnly) || !file.seek(measurementsRead)) {
            return;
        }
        for (QByteArray line = file.readLine(); !line.isEmpty(); line = file.readLine()) {
            const QJsonObject entry = parseObject(line);
            measurementsRead += line.size();
            if (entry[u"format"].toInt() != kMeasurementsFormat) {
                continue;
            }
            add(entry);
        }
        for (const auto& [training, history] : histories.asKeyValueRange()) {
            result.recorded[training] = history.curves();
            result.recorded[training].countsEpochs = byEpoch.contains(training);
        }
    }

    void add(const QJsonObject& entry)
    {
        if (!entry[u"log_history"].isArray()) {
            result.metrics.addSample(entry);
            return;
        }
        const int training = entry[u"training"].toInt();
        if (!histories.contains(training)) {
            histories.insert(training, RecordedHistory(kChartPoints));
        }
        if (entry[u"unit"] == u"epoch"_s) {
            byEpoch << training;
        }
        histories[training].add(entry[u"log_history"].toArray());
    }
};

AttemptWatcher::AttemptWatcher(QObject* parent) : QObject(parent)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &AttemptWatcher::advance);
}

AttemptSummary AttemptWatcher::look(const QString& log, const QString& measurements)
{
    Subject& subject = m_subjects[log];
    const bool isNew = !subject.work;
    if (isNew) {
        subject.work = std::make_shared<Work>(Work{log, measurements});
    }
    subject.isDue = true;
    if (isNew) {
        m_timer.start(QFileInfo(log).size() > kSliceBytes ? kFirstScreenMs : 0);
    } else if (!m_timer.isActive()) {
        m_timer.start(400);
    }
    return subject.known;
}

// One slice at a time, so that a huge log neither holds a pool thread nor delays the others.
void AttemptWatcher::advance()
{
    for (auto it = m_subjects.begin(); it != m_subjects.end() && !m_isWorking; ++it) {
        if (!std::exchange(it->isDue, false) || !it->work->isBehind()) {
            continue;
        }
        m_isWorking = true;
        inBackground(
            this,
            [work = it->work] {
                work->readOn();
                return work->result;
            },
            [this, log = it.key()](const AttemptSummary& result) {
                Subject& subject = m_subjects[log];
                subject.known = result;
                estimateTimeLeft(subject);
                const bool isFarBehind =
                    QFileInfo(log).size() - subject.work->analyzer.bytesRead() > kSliceBytes;
                subject.isDue = true;
                m_isWorking = false;
                m_timer.start(isFarBehind ? 0 : 400);
                if (!isFarBehind) {
                    emit changed();
                }
            });
    }
}

// "step 5/100" says nothing of time, so the pace is taken from watching it.
void AttemptWatcher::estimateTimeLeft(Subject& subject)
{
    auto& progress = subject.known.summary.progress;
    if (!progress || progress->secondsLeft) {
        return;
    }
    if (!subject.sinceFirstStep.isValid() || progress->done < subject.firstStep) {
        subject.sinceFirstStep.start();
        subject.firstStep = progress->done;
    } else if (progress->done > subject.firstStep && subject.sinceFirstStep.hasExpired(3000)) {
        progress->secondsLeft = static_cast<double>(subject.sinceFirstStep.elapsed()) / 1000 *
                                static_cast<double>(progress->total - progress->done) /
                                static_cast<double>(progress->done - subject.firstStep);
    }
}

} // namespace tasuki
