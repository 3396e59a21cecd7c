#include "targets/vertex/Gcloud.h"

#include "base/Json.h"

#include <QDateTime>
#include <QRegularExpression>

namespace tasuki {

using namespace std::chrono_literals;

bool VertexJob::wasPreempted() const
{
    static const QRegularExpression words(
        uR"(preempt|stockout|resources are insufficient|internal error)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return phase == Phase::Failed && error.contains(words);
}

VertexJob VertexJob::fromJson(const QJsonValue& json)
{
    // QUEUED, PENDING, PAUSED and any state that is new count as waiting: alive, and perhaps
    // billed.
    static const QMap<QString, Phase> phases{
        {u"RUNNING"_s, Phase::Running},     {u"UPDATING"_s, Phase::Running},
        {u"CANCELLING"_s, Phase::Ending},   {u"SUCCEEDED"_s, Phase::Succeeded},
        {u"FAILED"_s, Phase::Failed},       {u"PARTIALLY_SUCCEEDED"_s, Phase::Failed},
        {u"CANCELLED"_s, Phase::Cancelled}, {u"EXPIRED"_s, Phase::Expired}};
    const QDateTime ended = QDateTime::fromString(json[u"endTime"].toString(), Qt::ISODate);
    const QJsonValue spec = json[u"jobSpec"][u"workerPoolSpecs"][0][u"machineSpec"];
    return {{json[u"name"].toString().section(u'/', -1), json[u"labels"][u"tasuki-name"].toString(),
             spec[u"acceleratorType"].toString(spec[u"machineType"].toString()),
             ended.isValid() ? ended.toMSecsSinceEpoch() : 0},
            phases.value(json[u"state"].toString().remove(u"JOB_STATE_"_s), Phase::Waiting),
            json[u"error"][u"message"].toString()};
}

Gcloud::Gcloud(HostPath program, TargetConfig targetConfig)
    : m_program(std::move(program)), m_targetConfig(std::move(targetConfig))
{
}

QString Gcloud::mailboxOf(const QString& name)
{
    return u"tasuki-jobs/"_s + name;
}

Command Gcloud::create(const QString& name, const QStringList& runnerLine, double secondsLeft) const
{
    constexpr qint64 kSpareSeconds = 900;
    QJsonObject machine{{u"machineType"_s, m_targetConfig.machine}};
    if (!m_targetConfig.accelerator.isEmpty()) {
        machine[u"acceleratorType"] = m_targetConfig.accelerator;
        machine[u"acceleratorCount"] =
            std::max(1, static_cast<int>(m_targetConfig.acceleratorCount));
    }
    // Vertex AI expands $(NAME) in a container's arguments.
    const QJsonObject container{
        {u"imageUri"_s, m_targetConfig.image},
        {u"command"_s, toJson(QStringList{u"python3"_s})},
        {u"args"_s, toJson(QStringList(runnerLine).replaceInStrings(u"$("_s, u"$$("_s))}};
    // Tasuki does the retrying, since it can tell a failed stage from a lost machine.
    const QJsonObject scheduling{
        {u"strategy"_s, m_targetConfig.spot ? u"SPOT"_s : u"STANDARD"_s},
        {u"disableRetries"_s, true},
        {u"timeout"_s, u"%1s"_s.arg(qRound64(secondsLeft) + kSpareSeconds)}};
    QJsonObject pool{
        {u"replicaCount"_s, 1}, {u"machineSpec"_s, machine}, {u"containerSpec"_s, container}};
    if (m_targetConfig.diskGb > 0) {
        pool[u"diskSpec"] =
            QJsonObject{{u"bootDiskSizeGb"_s, static_cast<int>(m_targetConfig.diskGb)}};
    }
    QJsonObject spec{{u"scheduling"_s, scheduling}, {u"workerPoolSpecs"_s, QJsonArray() << pool}};
    if (!m_targetConfig.serviceAccount.isEmpty()) {
        spec[u"serviceAccount"] = m_targetConfig.serviceAccount;
    }
    Command command =
        jobs({u"create"_s, u"--display-name="_s + name,
              u"--labels=tasuki-client=%1,tasuki-name=%2"_s.arg(name.section(u'-', 1, 1), name),
              u"--config"_s});
    command.argv << FileArgument{u"job.yaml"_s};
    command.files[u"job.yaml"_s] = compact(spec);
    return command;
}

// gcloud applies the filter itself, to every job that the region has ever had.
Command Gcloud::list(const QString& client) const
{
    Command command = jobs({u"list"_s, u"--filter=labels.tasuki-client="_s + client});
    command.timeout = 15min;
    return command;
}

Command Gcloud::describe(const QString& job) const
{
    return jobs({u"describe"_s, job});
}

Command Gcloud::cancel(const QString& job) const
{
    Command command = jobs({u"cancel"_s, job});
    command.outlive = true;
    return command;
}

Command Gcloud::account() const
{
    return plain({u"config"_s, u"get"_s, u"account"_s});
}

Command Gcloud::lookAtBucket() const
{
    return plain({u"storage"_s, u"ls"_s, url(mailboxOf(u"none"_s))});
}

// From within the folder, since gcloud would read brackets in its path as a wildcard.
Command Gcloud::upload(const HostPath& folder, const QString& file, const QString& to) const
{
    Command command = plain({u"storage"_s, u"cp"_s, file, url(to)});
    command.argv = decltype(command.argv){u"env"_s, u"-C"_s, folder.text} + command.argv;
    command.timeout = 1h;
    return command;
}

Command Gcloud::touch(const QString& object) const
{
    Command command = plain({u"storage"_s, u"cp"_s});
    command.argv << FileArgument{u"flag"_s} << url(object);
    command.files[u"flag"_s] = "1";
    return command;
}

Command Gcloud::read(const QString& objects) const
{
    Command command = plain({u"storage"_s, u"cat"_s, url(objects)});
    command.timeout = 15min;
    return command;
}

Command Gcloud::save(const QString& object, const HostPath& to) const
{
    Command command = read(object);
    command.argv =
        decltype(command.argv){u"sh"_s, u"-c"_s, uR"(exec "$@" > "$0")"_s, to.text} + command.argv;
    return command;
}

std::optional<Message> Gcloud::problemIn(const ProcessResult& result) const
{
    const auto sign = [](Code code, const QString& pattern) {
        return std::pair(code, QRegularExpression(pattern));
    };
    static const QList signs{
        sign(Code::GcloudSignIn, uR"(gcloud auth login|UNAUTHENTICATED|HTTPError 401)"_s),
        sign(Code::VertexApiOff,
             uR"(SERVICE_DISABLED|has not been used in project|not enabled on project)"_s),
        sign(Code::VertexQuota, uR"(RESOURCE_EXHAUSTED|exceed quota)"_s),
        sign(Code::VertexPermission,
             uR"(PERMISSION_DENIED|does not have permission|HTTPError 403)"_s),
        sign(Code::NoBucket, uR"(gs://\S+ not found: 404|bucket does not exist)"_s),
        sign(Code::VertexRefused,
             uR"(INVALID_ARGUMENT|FAILED_PRECONDITION|Invalid value for|Failed to parse)"_s),
    };
    const QString said = QString::fromUtf8(result.errors);
    const QString error = said.mid(said.indexOf(u"ERROR:")).section(u')', 1).simplified().left(400);
    for (const auto& [code, pattern] : signs) {
        if (!result.succeeded() && said.contains(pattern)) {
            return Message{code, {error, m_targetConfig.project, m_targetConfig.bucket}};
        }
    }
    return result.hostFault;
}

bool Gcloud::matchedNothing(const ProcessResult& result)
{
    return result.errors.contains("matched no objects");
}

Command Gcloud::jobs(const QStringList& line) const
{
    return plain(QStringList{u"ai"_s, u"custom-jobs"_s, line.first(),
                             u"--region="_s + m_targetConfig.region, u"--format=json"_s} +
                 line.mid(1));
}

Command Gcloud::plain(const QStringList& line) const
{
    Command command{
        .argv = {m_program.text, u"--quiet"_s, u"--project="_s + m_targetConfig.project},
        // It is called every few seconds, and would leave a log file each time.
        .env = {{u"CLOUDSDK_CORE_DISABLE_FILE_LOGGING"_s, u"1"_s},
                {u"CLOUDSDK_STORAGE_PARALLEL_COMPOSITE_UPLOAD_ENABLED"_s, u"False"_s}},
        .timeout = 120s};
    command.add(line);
    return command;
}

QString Gcloud::url(const QString& object) const
{
    return u"gs://%1/%2"_s.arg(m_targetConfig.bucket, object);
}

} // namespace tasuki
