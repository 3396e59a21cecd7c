#include "platform/Logging.h"

#include "base/Masking.h"
#include "base/Text.h"

#include <QCoreApplication>
#include <QFile>
#include <QMutex>

#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

namespace tasuki {

using namespace Qt::StringLiterals;

namespace {

constexpr size_t kFileBytes = 2UL * 1024 * 1024;
constexpr size_t kOldFiles = 3;

struct HiddenValues {
    QMutex mutex;
    QStringList values;

    QStringList all()
    {
        const QMutexLocker lock(&mutex);
        return values;
    }
};

HiddenValues& hiddenValues()
{
    static HiddenValues hidden;
    return hidden;
}

void route(QtMsgType type, const QMessageLogContext& /*context*/, const QString& said)
{
    const QString text = withoutSecrets(said, hiddenValues().all());
    const bool isRoutine = type == QtDebugMsg || type == QtInfoMsg;
    if (auto* logger = spdlog::default_logger_raw()) {
        logger->log(isRoutine ? spdlog::level::info : spdlog::level::warn, "{}",
                    toUtf8String(text));
    }
    if (type == QtFatalMsg) {
        std::ignore = std::fputs(qPrintable(text + u'\n'), stderr);
    }
}

spdlog::filename_t fileName(const QString& path)
{
#ifdef SPDLOG_WCHAR_FILENAMES
    return path.toStdWString();
#else
    return QFile::encodeName(path).toStdString();
#endif
}

} // namespace

void startLogging(const QString& home, const QString& name)
{
    try {
        const QString path = home + u"/logs/"_s + name + u".log"_s;
        spdlog::set_default_logger(
            spdlog::rotating_logger_mt("tasuki", fileName(path), kFileBytes, kOldFiles));
        spdlog::flush_on(spdlog::level::info);
        qInstallMessageHandler(route);
        qAddPostRoutine([] { qInstallMessageHandler(nullptr); });
    } catch (const spdlog::spdlog_ex& error) {
        // Messages stay on standard error; whatever else needs the home will report it.
        qWarning("No log file: %s", error.what());
    }
}

void hideFromLog(const QString& secret)
{
    HiddenValues& hidden = hiddenValues();
    const QMutexLocker lock(&hidden.mutex);
    if (!hidden.values.contains(secret)) {
        hidden.values << secret;
    }
}

} // namespace tasuki
