#include "targets/vertex/VertexStream.h"

#include "base/Files.h"
#include "base/Json.h"

namespace tasuki {

using namespace std::chrono_literals;

namespace {

constexpr int kNoteFormat = 1;
constexpr int kFileDigits = 7;
// Each call of gcloud costs more than a second of CPU.
constexpr std::chrono::seconds kPollPause = 4s;

} // namespace

VertexNote VertexNote::load(const QString& path)
{
    const QJsonObject json = parseObject(readFile(path).value_or(QByteArray()));
    return {json[u"name"].toString(), json[u"next"].toInt(), json[u"finished"].toBool(),
            json[u"done"].toBool()};
}

Expected<void> VertexNote::save(const QString& path) const
{
    if (const int format =
            parseObject(readFile(path).value_or(QByteArray())).value(u"format").toInt();
        format > kNoteFormat) {
        return failure(Code::NewerFormat,
                       {path, QString::number(format), QString::number(kNoteFormat)});
    }
    return writeFile(path, compact({{u"format"_s, kNoteFormat},
                                    {u"name"_s, name},
                                    {u"next"_s, next},
                                    {u"finished"_s, hasFinished},
                                    {u"done"_s, isDone}}));
}

VertexStream::VertexStream(const Host& host, Gcloud gcloud, QString notePath, order::Follow follow,
                           QObject* parent)
    : QObject(parent), m_gcloud(std::move(gcloud)), m_notePath(std::move(notePath)),
      m_note(VertexNote::load(m_notePath)), m_cursor(std::move(follow)), m_slot(host)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &VertexStream::read);
    // There is no connection to be silent. The signal is that Google still answers.
    connect(&m_pulse, &QTimer::timeout, this, [this] {
        if (!m_sinceContact.hasExpired(60'000)) {
            emit received({{{u"type"_s, u"alive"_s}}});
        }
    });
    m_sinceContact.start();
    m_pulse.start(2s);
    read();
}

void VertexStream::abandon()
{
    m_isAbandoned = true;
    m_slot.abandon();
    m_pause.stop();
    m_pulse.stop();
    disconnect();
    deleteLater();
}

// One call reads ten files, or a hundred when catching up on a night.
void VertexStream::read()
{
    const int open = m_isBehind ? 2 : 1;
    const QString digits =
        u"%1"_s.arg(m_note.next, kFileDigits, 10, QChar(u'0')).chopped(open) + QString(open, u'?');
    m_readFrom = m_note.next;
    m_file = -1;
    const Process* process =
        m_slot.start(m_gcloud.read(Gcloud::mailboxOf(m_note.name) + u"/frames/"_s + digits),
                     [this](const ProcessResult& result) { endRead(result); });
    connect(process, &Process::line, this, &VertexStream::take);
}

void VertexStream::take(const QByteArray& line)
{
    const auto frame = m_isAbandoned ? std::nullopt : decodeFrame(line);
    if (!frame) {
        return;
    }
    m_sinceContact.start();
    if (frame->type() == u"file") {
        m_file = frame->header[u"number"].toInt();
    } else if (m_file == m_note.next && frame->type() == u"file_end") {
        ++m_note.next;
    } else if (m_file == m_note.next) {
        deliver(*frame);
    }
}

void VertexStream::deliver(Frame frame)
{
    const int index = frame.header[u"index"].toInt();
    if (index > m_cursor.events) {
        // A power cut has cost the journal its last entries, so the files are read again.
        m_note.next = 0;
        m_file = m_readFrom = -1;
    }
    if (index != m_cursor.events) {
        return;
    }
    if (frame.type() == u"log") {
        frame.payload.remove(
            0, std::max<qint64>(0, m_cursor.offset - frame.header[u"offset"].toInteger()));
        frame.header[u"offset"] = m_cursor.offset;
        m_cursor.offset += frame.payload.size();
    } else {
        const QString event = frame.header.value(u"body")[u"event"].toString();
        frame.header[u"offset"] = m_cursor.offset;
        m_cursor.offset = event.startsWith(u"attempt_") ? 0 : m_cursor.offset;
        ++m_cursor.events;
        m_note.hasFinished = event == u"finished";
        std::ignore = m_note.hasFinished ? m_note.save(m_notePath) : Expected<void>();
    }
    emit received(frame);
}

void VertexStream::endRead(const ProcessResult& result)
{
    const bool hasNews = m_note.next > m_readFrom;
    if (hasNews) {
        std::ignore = m_note.save(m_notePath);
        m_isBehind = m_note.next % 10 == 0 && m_note.next - m_readFrom > 2;
        m_pause.start(m_isBehind || m_ended ? 0s : kPollPause);
    } else if (!result.succeeded() && !Gcloud::matchedNothing(result) &&
               !m_gcloud.problemIn(result)) {
        emit reported(report::FollowEnded{});
    } else if (m_ended) {
        // It was over before this read began, so everything that it wrote has been seen.
        conclude(*m_ended);
    } else {
        describe();
    }
}

void VertexStream::describe()
{
    m_slot.start(m_gcloud.describe(m_cursor.machine), [this](const ProcessResult& result) {
        const QJsonObject json = parseObject(result.output);
        if (json.isEmpty()) {
            emit reported(report::FollowEnded{});
            return;
        }
        const VertexJob job = VertexJob::fromJson(json);
        m_sinceContact.start();
        m_ended = job.isOver() ? std::optional(job) : std::nullopt;
        m_pause.start(job.isOver() ? 0s : kPollPause);
        if (job.phase == VertexJob::Phase::Waiting && !std::exchange(m_hasSaidWaiting, true)) {
            emit reported(report::Noticed{{Code::JobQueued}});
        }
    });
}

// For a job that is over though its runner never said so.
void VertexStream::conclude(const VertexJob& job)
{
    using Phase = VertexJob::Phase;
    const bool hasBegun = m_note.next > 0;
    if (job.wasPreempted() || job.phase == Phase::Succeeded ||
        (job.phase == Phase::Failed && hasBegun)) {
        m_note.isDone = true;
        std::ignore = m_note.save(m_notePath);
        emit reported(report::FollowEnded{});
        return;
    }
    Message reason{job.phase == Phase::Expired ? Code::Budget : Code::RunStopped};
    if (job.phase == Phase::Failed) {
        reason = {job.error.contains(u"quota", Qt::CaseInsensitive) ? Code::VertexQuota
                                                                    : Code::JobFailed,
                  {job.error}};
    }
    const QJsonObject event{
        {u"event"_s, u"finished"_s}, {u"reason"_s, toJson(reason)}, {u"flushed"_s, true}};
    deliver({{{u"type"_s, u"event"_s}, {u"index"_s, m_cursor.events}, {u"body"_s, event}}});
}

} // namespace tasuki
