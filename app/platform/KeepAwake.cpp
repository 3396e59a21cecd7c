#include "platform/KeepAwake.h"

#include <QDebug>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace tasuki {

void KeepAwake::set(bool awake)
{
    if (std::exchange(m_isAwake, awake) == awake) {
        return;
    }
#ifdef Q_OS_WIN
    SetThreadExecutionState(awake ? ES_CONTINUOUS | ES_SYSTEM_REQUIRED : ES_CONTINUOUS);
#else
    m_inhibitor.abandon();
    if (awake) {
        Command command;
        command.add({u"systemd-inhibit"_s, u"--what=idle"_s, u"--who=Tasuki"_s,
                     u"--why=A pipeline is running"_s, u"sleep"_s, u"infinity"_s});
        m_inhibitor.start(command, [](const ProcessResult& result) {
            qInfo().noquote() << "Sleep is not inhibited:" << result.lastWords();
        });
    }
#endif
}

} // namespace tasuki
