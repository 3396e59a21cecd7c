#include "run/stopping/RunStopper.h"

#include "base/Files.h"
#include "messages/Messages.h"
#include "pipeline/bundle/Bundle.h"
#include "run/journal/KnownRuns.h"
#include "run/stopping/SpareRoom.h"

#include <QDir>

namespace tasuki {

namespace {

constexpr std::chrono::milliseconds kPingInterval{250};
// Counted in ticks, so that a sleep of the whole PC is no silence.
constexpr int kSilentTicks = 32;
// Noted in a Start's place, so that the journal stays in doubt until a search has succeeded.
constexpr QStringView kUnknownStart = u"unknown";

} // namespace

RunStopper::RunStopper(Driver& driver, RunKey key, QString home)
    : m_driver(driver), m_key(std::move(key)), m_home(std::move(home))
{
    connect(&m_timer, &QTimer::timeout, this, &RunStopper::tick);
    connect(&m_driver, &Driver::changed, this, &RunStopper::noteChange);
    connect(&m_driver, &Driver::becameIdle, this, &RunStopper::confirmRecord);
}

void RunStopper::stop()
{
    freeSpareRoomIfNeeded(m_home);
    if (m_driver.isBusy()) {
        restoreFiles();
        m_driver.stop();
    } else {
        m_mustSearch = true;
        if (m_driver.lock().isHeldElsewhere()) {
            // Its journal was lost under it, and it knows better.
            std::ignore = writeFile(m_driver.folder().stopRequest(), {});
        }
    }
    watch();
}

void RunStopper::releaseNow()
{
    m_givesUpFlush = true;
    freeSpareRoomIfNeeded(m_home);
    m_driver.releaseNow();
    watch();
}

// A limit, or the run's own end, needs the room as much as a Stop.
void RunStopper::noteChange()
{
    const SupervisorState& state = m_driver.history().state;
    const bool isWindingDown = state.isActive() && !state.isRunning();
    if (!std::exchange(m_wasWindingDown, isWindingDown) && isWindingDown) {
        freeSpareRoomIfNeeded(m_home);
    }
    m_mustSearch = m_mustSearch && !state.isActive();
}

void RunStopper::watch()
{
    m_isAsked = true;
    m_driver.attend();
    if (!m_timer.isActive()) {
        m_silentTicks = 0;
        m_timer.start(kPingInterval);
    }
}

// It goes on until the run has ended, since the other process may be suspended halfway.
void RunStopper::tick()
{
    if (m_driver.supervisor() != nullptr || !(m_driver.isBusy() || m_mustSearch)) {
        m_timer.stop();
        return;
    }
    if (const auto problem = m_driver.problem()) {
        m_timer.stop();
        emit failed(*problem);
        return;
    }
    if (!m_driver.lock().isHeldElsewhere()) {
        deliver();
        return;
    }
    const QString ping = m_driver.folder().ping();
    if (!QFile::exists(ping)) {
        const bool hasAnswered = std::exchange(m_hasPinged, writeFile(ping, {}).has_value());
        m_silentTicks = hasAnswered ? 0 : m_silentTicks;
    }
    if (++m_silentTicks > kSilentTicks) {
        emit warned({Code::RunTakenOver, {QString::number(m_driver.lock().holder())}});
        deliver();
    }
}

void RunStopper::deliver()
{
    m_silentTicks = 0;
    restoreFiles();
    if (!m_driver.takeOver()) {
        return;
    }
    // A request that was never taken is delivered here, and must not count twice.
    const bool wasWaiting = QFile::remove(m_driver.folder().stopRequest());
    const bool searches = std::exchange(m_mustSearch, false);
    if (searches) {
        m_hasSearched = true;
        m_driver.folder().noteStart(kUnknownStart.toString(), m_driver.folder().notedStartEntry());
    }
    if (searches || wasWaiting || !m_driver.history().state.isStopAsked()) {
        m_driver.stop(searches);
    }
    if (m_givesUpFlush) {
        m_driver.releaseNow();
    }
}

// What the job that flushes needs: a runner, and for a server its name and the root.
void RunStopper::restoreFiles() const
{
    const RunFolder& folder = m_driver.folder();
    QDir().mkpath(folder.file(u"logs"_s));
    if (QFileInfo(folder.bundle()).size() == 0) {
        QFile::remove(folder.bundle());
        std::ignore = writeBundle(folder.bundle(), {}, {randomId(), clientOf(m_key, m_home)});
    }
    if (!m_driver.history().root.isEmpty() || m_driver.supervisor() != nullptr) {
        return;
    }
    QJsonObject entry = folder.notedStartEntry();
    if (entry.isEmpty()) {
        Project project =
            m_key.foundId.isEmpty() ? loadProject(m_key.projectSource(), m_home) : Project();
        project.pipeline.target = m_key.target;
        if (project.root.isEmpty() && m_key.target == TargetKind::Colab) {
            project.root = kMyDrive.toString() + u"/tasuki"_s;
        }
        entry = RunHistory::startEntry(project, {});
    }
    entry[u"at"] = QDateTime::currentMSecsSinceEpoch();
    std::ignore = Journal(folder.journal()).append(entry, false);
}

// A search also ends when the target cannot be asked, and that proves nothing.
void RunStopper::confirmSearch()
{
    const RunFolder& folder = m_driver.folder();
    const SupervisorState& state = m_driver.history().state;
    const Ending ending = state.ending().value_or(Ending{{Code::RunStopped}});
    if (std::exchange(m_hasSearched, false) && ending.wasAskedFor()) {
        folder.noteStart(state.start, folder.notedStartEntry());
    } else if (folder.notedStart() == kUnknownStart) {
        emit failed({Code::StopUnconfirmed, {Messages::of(ending.reason).what}});
    }
}

// A journal that missed the end would have the next Tasuki take the run up again.
void RunStopper::confirmRecord()
{
    m_givesUpFlush = false;
    if (!std::exchange(m_isAsked, false)) {
        return;
    }
    confirmSearch();
    if (knownRun(m_key, m_home).history.state.isRunning() &&
        !writeFile(m_driver.folder().stopRequest(), {})) {
        emit warned(
            {Code::StopNotRecorded, {QDir::toNativeSeparators(m_driver.folder().journal())}});
    }
}

} // namespace tasuki
