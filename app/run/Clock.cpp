#include "run/Clock.h"

#include <QDateTime>
#include <QSysInfo>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <ctime>

namespace tasuki {

namespace {

// Sleep included. Linux's steady clock leaves that out; Windows' is the performance counter, which
// does not.
Millis sinceBoot()
{
#ifdef Q_OS_LINUX
    timespec time{};
    // It fails only for a clock that the kernel lacks.
    static_cast<void>(clock_gettime(CLOCK_BOOTTIME, &time));
    return time.tv_sec * 1'000 + time.tv_nsec / 1'000'000;
#else
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
#endif
}

// Empty on Windows.
const QString& bootId()
{
    static const QString id = QString::fromLatin1(QSysInfo::bootUniqueId());
    return id;
}

} // namespace

Millis Clock::now() const
{
    return m_base + sinceBoot();
}

void Clock::reset()
{
    m_base = QDateTime::currentMSecsSinceEpoch() - sinceBoot();
    m_notedLead = 0;
}

bool Clock::hasPartedFromWall() const
{
    return std::abs(now() - QDateTime::currentMSecsSinceEpoch() - m_notedLead) > 5'000;
}

QJsonObject Clock::takeNote()
{
    using namespace Qt::StringLiterals;
    m_notedLead = now() - QDateTime::currentMSecsSinceEpoch();
    return {
        {u"boot"_s, bootId()}, {u"base"_s, m_base}, {u"now"_s, now()}, {u"lead"_s, m_notedLead}};
}

void Clock::follow(const QJsonObject& note)
{
    m_notedLead = note[u"lead"].toInteger();
    if (!bootId().isEmpty() && note[u"boot"].toString() == bootId()) {
        m_base = note[u"base"].toInteger();
        m_unsureGap = 0;
        return;
    }
    // Only the wall clock spans a restart of the PC.
    const Millis byWall = QDateTime::currentMSecsSinceEpoch() + m_notedLead;
    m_base = std::max<Millis>(byWall, note[u"now"].toInteger()) - sinceBoot();
    m_unsureGap = now() - note[u"now"].toInteger();
}

} // namespace tasuki
