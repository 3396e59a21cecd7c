#include "run/Run.h"

#include "base/Background.h"
#include "base/Files.h"
#include "pipeline/bundle/Bundle.h"

#include <QDir>

namespace tasuki {

namespace {

// Tells this run from its namesakes: on this PC, and at the same path on another.
RunContext withClient(RunContext context, const RunKey& key)
{
    const QByteArray where = QSysInfo::machineUniqueId() + QSysInfo::machineHostName().toUtf8() +
                             context.target.home.toUtf8();
    context.policy.client = shortHash(where + key.id().toLatin1()).first(10);
    return context;
}

} // namespace

Run::Run(const RunKey& key, RunContext context, QObject* parent)
    : QObject(parent), m_key(key), m_context(withClient(std::move(context), key)),
      m_driver(key, m_context)
{
    connect(&m_driver, &Driver::changed, this, [this] {
        if (isUnderway()) {
            m_inspected.reset();
        }
        emit changed();
    });
}

void Run::reconfigure(RunContext context)
{
    m_context = withClient(std::move(context), m_key);
    m_driver.reconfigure(m_context.target);
}

void Run::refresh()
{
    if (m_context.awaitsDistro) {
        return;
    }
    const ProjectSource source = m_key.projectSource();
    const auto load = [source, home = m_context.target.home,
                       inspects = traits().inspectable && !m_key.download.isWanted()] {
        const Project project = loadProject(source, home);
        return std::pair(project, inspects && project.errors.isEmpty() ? statusBundle(project)
                                                                       : QByteArray());
    };
    inBackground(this, load, [this, turn = ++m_refreshes](const auto& loaded) {
        if (turn == m_refreshes) {
            m_project = loaded.first;
            findSecrets(loaded.second);
        }
    });
}

void Run::findSecrets(const Expected<QByteArray>& statusBundle)
{
    const QStringList names = m_project.pipeline.secrets;
    if (names.isEmpty() || traits().hasOwnSecrets || !m_project.errors.isEmpty()) {
        m_missingSecrets.clear();
        inspect(statusBundle);
        return;
    }
    m_context.secrets->fetch(names, this,
                             [=, this, turn = m_refreshes](const Secrets::Values& values) {
                                 if (turn == m_refreshes) {
                                     m_missingSecrets = namesWithoutValue(names, values);
                                     inspect(statusBundle);
                                 }
                             });
}

void Run::inspect(const Expected<QByteArray>& bundle)
{
    m_inspectionProblem = bundle ? std::nullopt : std::optional(bundle.error());
    if (!bundle || bundle->isEmpty()) {
        m_inspector.reset();
        endRefresh();
        return;
    }
    m_inspector = makeTarget(m_key.target, m_context.target,
                             {.root = m_project.root,
                              .targetConfig = m_project.pipeline.targetConfig,
                              .storeArguments = storeOf(m_project.pipeline).runnerArguments()});
    m_inspector->inspect(*bundle, [this, turn = m_refreshes](const Expected<QJsonArray>& stages) {
        if (stages) {
            m_inspected.emplace();
            m_inspectedAt = QDateTime::currentMSecsSinceEpoch();
            for (const QJsonValue json : *stages) {
                StageState state = StageState::fromJson(json);
                state.saved = history().states.value(state.id).saved;
                m_inspected->insert(state.id, state);
            }
        } else {
            m_inspectionProblem = stages.error();
        }
        if (turn == m_refreshes) {
            endRefresh();
        }
    });
}

void Run::endRefresh()
{
    m_isLoaded = true;
    emit changed();
    emit refreshed();
}

QList<Message> Run::errors() const
{
    QList<Message> errors = m_project.errors;
    for (const auto& problem : {m_driver.problem(), m_inspectionProblem}) {
        if (problem) {
            errors << *problem;
        }
    }
    return errors;
}

bool Run::isUnderway() const
{
    return history().state.isActive() && history().state.holdUntil() == 0;
}

const Pipeline& Run::pipeline() const
{
    const bool isUnreadable = !m_isLoaded || m_project.pipeline.stages.isEmpty();
    return isUnderway() || isUnreadable ? history().pipeline : m_project.pipeline;
}

QString Run::name() const
{
    return pipeline().name.isEmpty() ? QDir(m_key.source).dirName() : pipeline().name;
}

QString Run::spelt(const QString& destination) const
{
    return m_key.download.isWanted() ? QDir::toNativeSeparators(destination)
                                     : store().spelt(destination);
}

StageStates Run::states() const
{
    if (m_inspected) {
        return withEdits(m_project, *m_inspected);
    }
    if (isUnderway() || !m_isLoaded || !m_project.errors.isEmpty()) {
        return history().states;
    }
    return withEdits(m_project,
                     history().root == m_project.root ? history().states : StageStates());
}

Millis Run::confirmedAt() const
{
    if (m_inspected) {
        return m_inspectedAt;
    }
    return isUnderway() || history().root == m_project.root ? history().confirmedAt : 0;
}

bool Run::statesAreCached() const
{
    const bool isFollowed = m_driver.supervisor() != nullptr || m_driver.isDrivenElsewhere();
    const bool isLive = isFollowed && !history().signalIsLost && history().step > JobStep::Checks;
    return !m_inspected && !isLive;
}

QList<StagePlan> Run::planFor(const Selection& selection) const
{
    const bool freshMachine = traits().rented && history().state.machine().isEmpty();
    // What a download has to fetch is known only once it has looked.
    return planStart(pipeline(), m_key.download.isWanted() ? StageStates() : states(), selection,
                     freshMachine);
}

void Run::start(const Selection& selection)
{
    if (m_isStarting) {
        return;
    }
    m_isStarting = true;
    if (const QList<Message> problems = errors(); !problems.isEmpty()) {
        endStart(problems.first());
        return;
    }
    if (!m_missingSecrets.isEmpty()) {
        endStart(Message{Code::MissingSecret, {m_missingSecrets.join(u", ")}});
        return;
    }
    if (const auto listed = m_driver.folder().list(); !listed) {
        endStart(listed.error());
        return;
    }
    if (!m_driver.reserve()) {
        endStart(m_driver.problem().value_or(Message{Code::RootBusy, {m_project.root}}));
        return;
    }
    const PlanOptions options{randomId(), m_context.policy.client, selection,
                              static_cast<double>(m_context.policy.patience) / 1000,
                              static_cast<double>(m_context.stallTime) / 1000};
    const auto freeze = [path = m_driver.folder().bundle(), project = m_project, options] {
        return writeBundle(path, project, options);
    };
    Project project = m_project;
    project.pipeline.highMem = project.pipeline.highMem || selection.upgrade.highMem;
    if (!selection.upgrade.gpu.isEmpty()) {
        project.pipeline.gpus = {selection.upgrade.gpu};
    }
    inBackground(this, freeze, [this, project, options](const Expected<void>& frozen) {
        if (frozen) {
            m_driver.start(project, options);
            endStart(std::nullopt);
        } else {
            endStart(frozen.error());
            m_driver.cancelReservation();
        }
    });
    emit changed();
}

void Run::endStart(const std::optional<Message>& problem)
{
    m_isStarting = false;
    if (problem) {
        emit refused(*problem);
    } else {
        emit started();
    }
    emit changed();
}

} // namespace tasuki
