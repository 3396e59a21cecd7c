#include "targets/vertex/VertexTarget.h"

#include "base/Json.h"
#include "base/Overloaded.h"
#include "pipeline/bundle/Bundle.h"
#include "pipeline/store/BucketStore.h"
#include "targets/RunnerLine.h"

#include <QFile>

namespace tasuki {

using namespace std::chrono_literals;
using Acquired = report::AcquireEnded;

VertexTarget::VertexTarget(TargetSettings settings, TargetContext context)
    : m_settings(std::move(settings)), m_context(std::move(context)), m_work(m_settings.host),
      m_listing(m_settings.host), m_side(m_settings.host), m_pieces(m_settings.host)
{
    m_stopGrace.setSingleShot(true);
}

void VertexTarget::perform(const Order& order)
{
    std::visit(
        Overloaded{
            [&](const order::Prepare&) { prepare(); },
            [&](const order::ListMachines&) { listMachines(); },
            [&](const order::Acquire& it) { acquire(it); },
            [&](const order::Submit&) { reportLater(report::SubmitEnded{.launched = true}); },
            [&](const order::Follow& it) { follow(it); },
            [&](const order::Cancel& it) { cancel(it.machine); },
            // A job whose runner has finished is ending by itself, and should end as a success.
            [&](const order::Release& it) {
                release(it.machine, QDeadlineTimer(VertexNote::load(notePath()).hasFinished &&
                                                           it.machine == m_job
                                                       ? 90s
                                                       : 0s));
            },
            [&](const order::Abandon&) { abandon(); },
            [](const auto& /*about sign-in or consent*/) {},
        },
        order);
}

void VertexTarget::prepare()
{
    probeHost(
        m_work, m_settings.host, {m_settings.home, m_settings.gcloudProgram},
        [this](const Expected<HostFacts>& facts) {
            if (!facts || facts->program.text.isEmpty()) {
                emit reported(report::Prepared{
                    facts ? Message{Code::NoGcloud, {m_settings.gcloudProgram}} : facts.error()});
                return;
            }
            m_gcloud = Gcloud(facts->program, m_context.targetConfig);
            m_runFolder = facts->home / m_context.runFolder;
            // A bucket that has gone must not keep a live job from being cancelled.
            if (const VertexNote note = VertexNote::load(notePath());
                !note.name.isEmpty() && !note.isDone) {
                emit reported(report::Prepared{});
                return;
            }
            m_work.start(m_gcloud.lookAtBucket(), [this](const ProcessResult& result) {
                emit reported(report::Prepared{m_gcloud.problemIn(result)});
            });
        });
}

void VertexTarget::identify(const Identified& done)
{
    m_side.start(m_gcloud.account(), [done](const ProcessResult& result) {
        done(QString::fromUtf8(result.output).trimmed());
    });
}

void VertexTarget::listMachines()
{
    if (m_job.isEmpty() || m_mayHaveOthers) {
        listByLabel();
        return;
    }
    m_listing.start(m_gcloud.describe(m_job), [this](const ProcessResult& result) {
        const QJsonObject job = parseObject(result.output);
        result.succeeded() && !job.isEmpty() ? reportJobs(QJsonArray() << job) : listByLabel();
    });
}

// Slow in a busy region, but it finds a job though the answer to its creation was lost.
void VertexTarget::listByLabel()
{
    auto json = std::make_shared<QByteArray>();
    const Process* process =
        m_listing.start(m_gcloud.list(m_context.client), [this, json](const ProcessResult& result) {
            const QJsonDocument listed = QJsonDocument::fromJson(*json);
            result.succeeded() && listed.isArray()
                ? reportJobs(listed.array())
                : emit reported(
                      report::ListingFailed{false, result.lastWords(), m_gcloud.problemIn(result)});
        });
    connect(process, &Process::line, this, [json](const QByteArray& line) { *json += line; });
}

void VertexTarget::reportJobs(const QJsonArray& jobs)
{
    const VertexNote note = VertexNote::load(notePath());
    report::MachinesListed listed;
    bool isNoted = false;
    for (const QJsonValue entry : jobs) {
        const VertexJob job = VertexJob::fromJson(entry);
        const bool isOurs = job.machine.name == note.name && !std::exchange(isNoted, true);
        m_job = isOurs ? job.machine.id : m_job;
        m_mayHaveOthers = m_mayHaveOthers || (!isOurs && !job.isOver());
        if (!job.isOver() || (isOurs && !note.isDone)) {
            listed.machines << job.machine;
        }
    }
    emit reported(listed);
}

void VertexTarget::acquire(const order::Acquire& acquire)
{
    if (const auto saved = VertexNote{acquire.name}.save(notePath()); !saved) {
        reportLater(Acquired{.result = Acquired::Result::NotTried, .problem = saved.error()});
        return;
    }
    QStringList files{kBundleName.toString(), filesBundleOf(kBundleName.toString())};
    files.removeIf([this](const QString& name) { return !QFile::exists(inRunFolder(name)); });
    upload(acquire, files);
}

void VertexTarget::upload(const order::Acquire& acquire, QStringList files)
{
    if (files.isEmpty()) {
        create(acquire);
        return;
    }
    const QString file = files.takeFirst();
    m_work.start(m_gcloud.upload(m_runFolder, file, mailbox() + u'/' + file),
                 [=, this](const ProcessResult& result) {
                     const auto problem = m_gcloud.problemIn(result);
                     result.succeeded()
                         ? upload(acquire, files)
                         : emit reported(Acquired{problem ? Acquired::Result::NotTried
                                                          : Acquired::Result::Unknown,
                                                  result.lastWords(), 0, problem});
                 });
}

void VertexTarget::create(const order::Acquire& acquire)
{
    const QString folder = bucketMount(m_context.targetConfig) + u'/' + mailbox();
    const QStringList line =
        QStringList{folder + u'/' + kBundleName.toString()} +
        RunnerLine{m_context.root, u"/tmp/tasuki"_s, m_context.storeArguments}.plain(u"batch"_s,
                                                                                     u"job"_s) +
        QStringList{u"--seconds-left=%1"_s.arg(acquire.secondsLeft, 0, 'f', 3)};
    // Until an answer names the job, only a listing can find it.
    const bool hadOthers = std::exchange(m_mayHaveOthers, true);
    m_work.start(m_gcloud.create(acquire.name, line, acquire.secondsLeft),
                 [this, hadOthers](const ProcessResult& result) {
                     if (result.succeeded()) {
                         m_job = VertexJob::fromJson(parseObject(result.output)).machine.id;
                         m_mayHaveOthers = hadOthers;
                     }
                     const auto problem = m_gcloud.problemIn(result);
                     const auto outcome =
                         problem ? Acquired::Result::NotTried : Acquired::Result::Unknown;
                     emit reported(Acquired{result.succeeded() ? Acquired::Result::Done : outcome,
                                            result.lastWords(), 0, problem});
                 });
}

void VertexTarget::follow(const order::Follow& follow)
{
    abandon();
    m_stream = new VertexStream(m_settings.host, m_gcloud, notePath(), follow, this);
    connect(m_stream, &VertexStream::reported, this, &Target::reported);
    connect(m_stream, &VertexStream::received, this, &Target::received);
}

// A running stage is stopped by its runner, which records that. A job that has not begun has none.
void VertexTarget::cancel(const QString& job)
{
    if (VertexNote::load(notePath()).next == 0) {
        cancelOutright(job);
        return;
    }
    m_side.start(m_gcloud.touch(mailbox() + u"/flags/job.cancel"_s),
                 [=, this](const ProcessResult& flagged) {
                     if (!flagged.succeeded()) {
                         cancelOutright(job);
                         return;
                     }
                     // Nobody reads the flag in a paused or wedged job, which is billed all the
                     // same.
                     m_stopGrace.disconnect();
                     m_stopGrace.callOnTimeout(this, [=, this] { cancelOutright(job); });
                     m_stopGrace.start(3min);
                     emit reported(report::CancelEnded{true});
                 });
}

void VertexTarget::cancelOutright(const QString& job)
{
    m_side.start(m_gcloud.cancel(job), [this](const ProcessResult& result) {
        emit reported(report::CancelEnded{result.succeeded()});
    });
}

// Ends only when the job has: CANCELLING is not the end, and may yet become SUCCEEDED.
void VertexTarget::release(const QString& job, QDeadlineTimer grace)
{
    abandon();
    m_stopGrace.stop();
    m_work.start(m_gcloud.describe(job), [=, this](const ProcessResult& result) {
        const VertexJob seen = VertexJob::fromJson(parseObject(result.output));
        const auto lookAgain = [=, this] {
            QTimer::singleShot(2s, this, [=, this] { release(job, grace); });
        };
        if (VertexNote note = VertexNote::load(notePath()); seen.isOver() && job == m_job) {
            note.isDone = true;
            std::ignore = note.save(notePath());
        }
        if (seen.isOver() || !result.succeeded()) {
            emit reported(report::ReleaseEnded{});
        } else if (grace.hasExpired() && seen.phase != VertexJob::Phase::Ending) {
            m_work.start(m_gcloud.cancel(job), [this, lookAgain](const ProcessResult& asked) {
                asked.succeeded() ? lookAgain() : emit reported(report::ReleaseEnded{});
            });
        } else {
            lookAgain();
        }
    });
}

void VertexTarget::fetchPiece(const QString& /*machine*/, const QString& name, const Worked& done)
{
    m_pieces.start(m_gcloud.save(mailbox() + u'/' + name, m_runFolder / kPieceName.toString()),
                   [done](const ProcessResult& result) { done(result.succeeded()); });
}

void VertexTarget::raiseFlag(const QString& /*machine*/, const QString& name, const Worked& done)
{
    // Each machine has one job, whose runner knows it by a fixed name.
    const QString flag = name.endsWith(u".hurry") ? u"job.hurry"_s : name;
    m_pieces.start(m_gcloud.touch(mailbox() + u"/flags/"_s + flag),
                   [done](const ProcessResult& result) { done(result.succeeded()); });
}

void VertexTarget::abandon()
{
    m_work.abandon();
    if (m_stream != nullptr) {
        std::exchange(m_stream, nullptr)->abandon();
    }
}

QString VertexTarget::inRunFolder(const QString& name) const
{
    return m_settings.home + u'/' + m_context.runFolder + u'/' + name;
}

QString VertexTarget::notePath() const
{
    return inRunFolder(u"vertex.json"_s);
}

QString VertexTarget::mailbox() const
{
    return Gcloud::mailboxOf(VertexNote::load(notePath()).name);
}

} // namespace tasuki
