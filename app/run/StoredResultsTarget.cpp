#include "run/StoredResultsTarget.h"

#include "base/Background.h"
#include "base/Files.h"
#include "base/Json.h"
#include "base/Overloaded.h"
#include "pipeline/bundle/Zip.h"
#include "pipeline/store/StoredFiles.h"

#include <QBuffer>
#include <QFile>

namespace tasuki {
namespace {

Expected<QJsonObject> planInBundle(const QString& path)
{
    const ZipReader zip(path);
    for (const ZipEntry& entry : zip.entries().value_or(QList<ZipEntry>())) {
        if (QBuffer text; entry.name == u"plan.json" && text.open(QIODevice::WriteOnly)) {
            return zip.copy(entry, text).map([&] { return parseObject(text.data()); });
        }
    }
    return failure(Code::ZipDamaged, {path});
}

} // namespace

bool copiesStoredResults(const RunKey& key, const Pipeline& pipeline)
{
    return key.download.isWanted() && usesColabStore(pipeline, ColabStore::Pc);
}

StoredResultsTarget::StoredResultsTarget(CopyOrder order, QString runFolder)
    : m_order(std::move(order)), m_runFolder(std::move(runFolder))
{
    m_beat.setInterval(std::chrono::milliseconds(500));
    connect(&m_beat, &QTimer::timeout, this, &StoredResultsTarget::sendNews);
}

StoredResultsTarget::~StoredResultsTarget()
{
    m_progress->isCancelled = true;
}

void StoredResultsTarget::perform(const Order& order)
{
    std::visit(Overloaded{
                   [&](const order::Prepare&) { reportLater(report::Prepared{}); },
                   [&](const order::ListMachines&) { listMachines(); },
                   [&](const order::Acquire& it) { acquire(it); },
                   [&](const order::Submit& it) { submit(it); },
                   [&](const order::Follow& it) { follow(it); },
                   [&](const order::Cancel&) {
                       m_progress->isCancelled = true;
                       reportLater(report::CancelEnded{true});
                   },
                   [&](const order::Release&) {
                       m_progress->isCancelled = true;
                       QFile::remove(leasePath());
                       reportLater(report::ReleaseEnded{});
                   },
                   [&](const order::Abandon&) { m_beat.stop(); },
                   [](const auto& /*about sign-in or consent*/) {},
               },
               order);
}

void StoredResultsTarget::fetchPiece(const QString& /*machine*/, const QString& /*name*/,
                                     const Worked& done)
{
    QTimer::singleShot(0, this, [done] { done(false); });
}

// The only flag that it is given is the second Stop's, and a copy stops at the first.
void StoredResultsTarget::raiseFlag(const QString& /*machine*/, const QString& /*name*/,
                                    const Worked& done)
{
    QTimer::singleShot(0, this, [done] { done(true); });
}

void StoredResultsTarget::listMachines()
{
    report::MachinesListed listed;
    if (const auto name = readFile(leasePath())) {
        listed.machines << Machine{u"local"_s, QString::fromUtf8(*name)};
    }
    reportLater(listed);
}

void StoredResultsTarget::acquire(const order::Acquire& acquire)
{
    using Result = report::AcquireEnded::Result;
    const auto written = writeFile(leasePath(), acquire.name.toUtf8());
    reportLater(written
                    ? report::AcquireEnded{Result::Done}
                    : report::AcquireEnded{.result = Result::NotTried, .problem = written.error()});
}

void StoredResultsTarget::submit(const order::Submit& submit)
{
    reportLater(report::SubmitEnded{.launched = true});
    if (std::exchange(m_job, submit.job) == submit.job) {
        return;
    }
    m_progress->isCancelled = true;
    m_progress = std::make_shared<CopyProgress>();
    m_shownBytes = 0;
    m_unsent.clear();
    m_stage = {};
    const auto plan = submit.windDown ? failure(Code::RunStopped)
                                      : planInBundle(m_runFolder + u'/' + kBundleName.toString());
    if (!plan) {
        finish(tl::unexpected(plan.error()));
        return;
    }
    const QJsonValue stage = (*plan)[u"stages"][0];
    m_stage = {{u"id"_s, stage[u"id"]}, {u"fingerprint"_s, stage[u"fingerprint"]}};
    m_unsent << QJsonObject{{u"event"_s, u"step"_s}, {u"step"_s, u"stages"_s}};
    publish(u"running"_s);
    inBackground(
        this,
        [order = m_order, plan, progress = m_progress] {
            return copyStoredResults(order, *plan, *progress);
        },
        [this, job = m_job](const Expected<void>& copied) {
            if (job == m_job) {
                finish(copied);
            }
        });
}

// A copy dies with its process, so another process finds no job, and submits it again.
void StoredResultsTarget::follow(const order::Follow& follow)
{
    if (follow.job != m_job) {
        reportLater(report::FollowEnded{report::FollowEnded::Why::NoJob});
        return;
    }
    m_sent = follow.events;
    m_beat.start();
}

void StoredResultsTarget::finish(const Expected<void>& copied)
{
    QJsonObject ending{{u"event"_s, u"finished"_s}, {u"result"_s, u"ok"_s}, {u"flushed"_s, true}};
    if (!copied) {
        ending[u"result"] = u"stopped"_s;
        ending[u"reason"] = toJson(copied.error());
    }
    if (!m_stage.isEmpty()) {
        publish(copied ? u"done"_s : u"interrupted"_s);
    }
    m_unsent << ending;
}

void StoredResultsTarget::publish(const QString& state)
{
    QJsonObject stage = m_stage;
    stage[u"state"] = state;
    stage[u"files"] = m_progress->files.load();
    stage[u"bytes"] = m_progress->done.load();
    m_unsent << QJsonObject{{u"event"_s, u"stages"_s}, {u"stages"_s, QJsonArray{stage}}};
}

void StoredResultsTarget::sendNews()
{
    emit received({{{u"type"_s, u"alive"_s}}});
    if (const qint64 done = m_progress->done; m_unsent.isEmpty() && done != m_shownBytes) {
        m_shownBytes = done;
        m_unsent << QJsonObject{{u"event"_s, u"bytes"_s},
                                {u"id"_s, m_stage.value(u"id")},
                                {u"done"_s, done},
                                {u"total"_s, m_progress->total.load()}};
    }
    while (m_beat.isActive() && !m_unsent.isEmpty()) {
        emit received({{{u"type"_s, u"event"_s},
                        {u"index"_s, m_sent++},
                        {u"offset"_s, 0},
                        {u"body"_s, m_unsent.takeFirst()}}});
    }
}

} // namespace tasuki
